//! The characters, the Classic profiles and the external engines.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wuzi_arena::classic::Profile;
use wuzi_text::Text;
use wuzi_ui::screens::opponents::{self, Action, View};
use wuzi_view::choices::Mode;

use super::{Actions, AddScreen, ScreenUi, UiAction, classic::ClassicEditor};
use crate::{
    navigation::{Navigate, Screen, showing},
    notices::{Alert, Notices},
    opponents::PlayerRating,
    pacing::Pacing,
    records::pick_file,
    roster::Roster,
    session::Begin,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::BackgroundTask,
};

enum Added {
    Profile(String, Profile),
    Engine(PathBuf),
}

/// The file dialog that is open. Its result is `None` if it was cancelled.
#[derive(Resource, Default)]
struct Adding(Option<BackgroundTask<Result<Option<Added>, Alert>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Adding>().add_screen::<Action, _, _, _>(
        showing(Screen::Opponents),
        show,
        (apply, finish_adding),
    );
}

fn show(mut ui: ScreenUi<Action>, player: Res<PlayerRating>, roster: Res<Roster>, settings: Res<Settings>) -> Result {
    let view = View {
        rating: &player.rating,
        stars: &player.stars,
        choices: settings.choices(Mode::Computer),
        profiles: roster.names().cloned().collect(),
        engines: &settings.engines,
        engine_time: settings.engine_time(),
    };
    ui.show(|ui| opponents::show(ui, &view))
}

fn apply(
    mut actions: Actions<Action>,
    (mut settings, mut editor, mut adding): (ResMut<Settings>, ResMut<ClassicEditor>, ResMut<Adding>),
    (text, pacing): (Res<Localizer>, Res<Pacing>),
    mut navigate: MessageWriter<Navigate>,
) {
    for UiAction(action) in actions.read() {
        match action.clone() {
            Action::Play(contender) => {
                settings.choices_mut(Mode::Computer).set_entrant(0, contender);
                navigate.write(Navigate::Start(Begin::New(Mode::Computer)));
            }
            Action::Choose(choices) => *settings.choices_mut(Mode::Computer) = choices,
            Action::Options(mode) => _ = navigate.write(Navigate::To(Screen::Setup(mode))),
            Action::EditProfile(name) => {
                editor.name = name;
                navigate.write(Navigate::To(Screen::Classic));
            }
            Action::ImportProfile | Action::AddEngine => {
                let (text, add) =
                    (text.shared(), if *action == Action::AddEngine { pick_engine } else { pick_profile });
                adding.0.get_or_insert_with(|| BackgroundTask::spawn(&pacing, move || add(&text)));
            }
            Action::RemoveEngine(path) => settings.remove_engine(&path),
            Action::EngineTime(time) => settings.engine_time_ms = time.as_millis() as u64,
        }
    }
}

fn finish_adding(
    mut adding: ResMut<Adding>,
    (mut roster, mut settings, mut notices): (ResMut<Roster>, ResMut<Settings>, ResMut<Notices>),
    storage: Res<Storage>,
) {
    match BackgroundTask::finish(&mut adding.0) {
        Some(Ok(Some(Added::Profile(name, profile)))) => _ = roster.add(&name, profile, &storage),
        Some(Ok(Some(Added::Engine(path)))) if !settings.engines.contains(&path) => settings.engines.push(path),
        Some(Err(alert)) => notices.alerts.push_back(alert),
        _ => {}
    }
}

fn pick(text: &Text, kind: Option<(&str, &[&str])>) -> Result<Option<PathBuf>, Alert> {
    pick_file(text, None, kind).map_err(|reason| Alert { title: text.get("file-unread"), lines: vec![reason] })
}

fn pick_profile(text: &Text) -> Result<Option<Added>, Alert> {
    let read =
        pick(text, Some(("opponents-profiles", &["toml"])))?.map(|path| Roster::read(&path, text)).transpose()?;
    Ok(read.map(|(name, profile)| Added::Profile(name, profile)))
}

fn pick_engine(text: &Text) -> Result<Option<Added>, Alert> {
    let Some(path) = pick(text, None)? else { return Ok(None) };
    match check_engine(&path) {
        Ok(()) => Ok(Some(Added::Engine(path))),
        Err(key) => {
            Err(Alert { title: text.get("engine-not-usable"), lines: vec![path.display().to_string(), text.get(key)] })
        }
    }
}

/// The error is a message key.
fn check_engine(path: &Path) -> Result<(), &'static str> {
    // The settings are stored as text, which not every path is.
    path.to_str().ok_or("engine-odd-path")?;
    #[cfg(unix)]
    if path.metadata().is_ok_and(|file| std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 == 0) {
        return Err("engine-not-executable");
    }
    Ok(())
}
