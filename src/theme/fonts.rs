//! Finds the system's fonts, and loads one for each script when it first appears on screen.

use std::{
    collections::BTreeSet,
    sync::Arc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPreUpdateSet, EguiPrimaryContextPass, egui::epaint::text::FontInsert};
use fontdb::Database;
use wuzi_text::Language;
use wuzi_ui::fonts::{Fonts, MissingCharacters, fallbacks};

use crate::{notices::Notices, pacing::Pacing, schedule::Layer, settings::Localizer, tasks::BackgroundTask};

#[derive(Resource, Default)]
pub struct SystemFonts {
    search: Option<JoinHandle<(Database, Fonts)>>,
    database: Arc<Database>,
    pub has_chinese: bool,
    missing: MissingCharacters,
    /// The characters that wait for the next search for a fallback.
    unsearched: BTreeSet<char>,
    loading: Option<BackgroundTask<Vec<FontInsert>>>,
}

impl SystemFonts {
    /// Searches while the window opens, so that the first frame has its fonts.
    pub fn search() -> SystemFonts {
        let search = thread::spawn(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            let fonts = Fonts::new(&database);
            (database, fonts)
        });
        SystemFonts { search: Some(search), ..default() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, install.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass));
    app.add_systems(EguiPrimaryContextPass, load_fallbacks.in_set(Layer::Last));
}

fn install(
    mut contexts: EguiContexts,
    mut system: ResMut<SystemFonts>,
    mut text: ResMut<Localizer>,
    mut notices: ResMut<Notices>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let Some(Ok((database, fonts))) = system.search.take().map(JoinHandle::join) else { return };
    if !fonts.has_chinese && text.language() == Language::Chinese {
        *text = Localizer::new(Some(Language::English));
        notices.alert(text.get("language-zh-missing"), [text.get("language-no-font")]);
    }
    (system.database, system.has_chinese) = (Arc::new(database), fonts.has_chinese);
    context.set_fonts(fonts.definitions);
    // The board's sprites must follow any zoom, so only the setting changes it.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

fn load_fallbacks(
    mut contexts: EguiContexts,
    mut system: ResMut<SystemFonts>,
    (text, mut notices, mut pacing): (Res<Localizer>, ResMut<Notices>, ResMut<Pacing>),
    mut has_warned: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let missing = system.missing.collect(context);
    // Names, chat and comments may be Chinese whatever the window's language.
    let lacks_chinese =
        !system.has_chinese && missing.iter().any(|character| ('\u{4e00}'..='\u{9fff}').contains(character));
    if lacks_chinese && !std::mem::replace(&mut *has_warned, true) {
        notices.toast = Some(text.get("language-no-font"));
        pacing.request_redraw();
    }
    system.unsearched.extend(missing);
    for font in BackgroundTask::finish(&mut system.loading).unwrap_or_default() {
        context.add_font(font);
        pacing.request_redraw();
    }
    if system.loading.is_none() && !system.unsearched.is_empty() {
        let (database, wanted) = (system.database.clone(), std::mem::take(&mut system.unsearched));
        system.loading = Some(BackgroundTask::spawn(&pacing, move || fallbacks(&database, wanted)));
    }
    Ok(())
}
