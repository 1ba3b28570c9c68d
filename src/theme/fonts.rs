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
    /// The language whose forms of Chinese characters are in use.
    language: Language,
    /// The fonts that have been loaded for each language. Their memory is never freed, so none is loaded twice.
    loaded: Vec<(Language, Fonts)>,
    missing: MissingCharacters,
    /// The characters that wait for the next search for a fallback.
    unsearched: BTreeSet<char>,
    loading: Option<BackgroundTask<Vec<FontInsert>>>,
}

impl SystemFonts {
    /// Searches while the window opens, so that the first frame has its fonts.
    pub fn search(language: Language) -> SystemFonts {
        let search = thread::spawn(move || {
            let mut database = Database::new();
            database.load_system_fonts();
            let fonts = Fonts::new(&database, language);
            (database, fonts)
        });
        SystemFonts { search: Some(search), language, ..default() }
    }

    fn fonts_for(&mut self, language: Language) -> Fonts {
        let known = self.loaded.iter().find(|(loaded, _)| *loaded == language).map(|(_, fonts)| fonts.clone());
        known.unwrap_or_else(|| {
            let fonts = Fonts::new(&self.database, language);
            self.loaded.push((language, fonts.clone()));
            fonts
        })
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
    let (system, language) = (&mut *system, text.language());
    let Some(Ok((database, fonts))) = system.search.take().map(JoinHandle::join) else {
        if language.needs_system_font() && std::mem::replace(&mut system.language, language) != language {
            context.set_fonts(system.fonts_for(language).definitions);
            system.missing = default();
        }
        return;
    };
    system.loaded.push((system.language, fonts.clone()));
    if !fonts.has_chinese && language.needs_system_font() {
        *text = Localizer::new(Some(Language::English));
        notices.alert(text.get("language-missing"), [text.get("language-no-font")]);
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
