//! My games.

use bevy::prelude::*;
use wuzi_record::UnreadableFile;
use wuzi_rules::Size;
use wuzi_ui::screens::library::{self, Action, View};

use super::{Actions, AddScreen, ScreenUi, UiAction};
use crate::{
    navigation::{Screen, entered, showing},
    notices::Notices,
    pacing::Pacing,
    records::{FileCommand, Library},
    schedule::Phase,
    settings::{Localizer, Settings},
    storage::Storage,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<Action, _, _, _>(showing(Screen::Library), show, apply);
    // The home screen shows the latest games too.
    for screen in [Screen::Library, Screen::Home] {
        let refresh = |mut library: ResMut<Library>, storage: Res<Storage>, pacing: Res<Pacing>| {
            library.refresh(&storage, &pacing)
        };
        app.add_systems(Update, refresh.run_if(entered(screen)).in_set(Phase::Present));
    }
}

fn unreadable(library: &Library) -> &[UnreadableFile] {
    library.found.iter().flatten().next().map_or(&[], |listing| &listing.unreadable)
}

fn show(mut ui: ScreenUi<Action>, library: Res<Library>, settings: Res<Settings>, text: Res<Localizer>) -> Result {
    let view = View {
        games: library.all(),
        shown: library.shown(),
        selected: library.selected(),
        filter: library.filter(),
        scores: &library.scores,
        unlisted: match &library.found {
            None => Some(text.get("library-loading")),
            Some(found) => found.as_ref().err().map(|error| text.system_error(error)),
        },
        unreadable_files: unreadable(&library).len(),
        can_undo: library.can_undo(),
        recent_files: &settings.recent,
    };
    ui.show(|ui| library::show(ui, &view))
}

fn apply(
    mut actions: Actions<Action>,
    (mut library, mut notices): (ResMut<Library>, ResMut<Notices>),
    (storage, pacing, text): (Res<Storage>, Res<Pacing>, Res<Localizer>),
    mut files: MessageWriter<FileCommand>,
) {
    for UiAction(action) in actions.read() {
        let selected = library.selected_game().map(|game| game.path.clone());
        match action {
            Action::Filter(filter) => library.set_filter(filter.clone()),
            Action::Select(place) => library.select(*place),
            Action::Open => _ = files.write_batch(selected.map(FileCommand::Open)),
            Action::Continue => _ = files.write_batch(selected.map(FileCommand::Resume)),
            Action::Export => _ = files.write_batch(selected.map(FileCommand::OfferExport)),
            Action::Delete => library.delete_selected(&storage, &pacing),
            Action::Undo => library.undo(&storage, &pacing),
            Action::ExplainUnreadable => {
                let lines = unreadable(&library)
                    .iter()
                    .take(100)
                    .map(|file| format!("{}\n{}", file.path.display(), text.problem(&file.problem)));
                notices.alert(text.get("file-unread"), lines);
            }
            Action::NewRecord => _ = files.write(FileCommand::New(Size::STANDARD)),
            Action::Browse => _ = files.write(FileCommand::Browse),
            Action::OpenFile(path) => _ = files.write(FileCommand::Open(path.clone())),
        }
    }
}
