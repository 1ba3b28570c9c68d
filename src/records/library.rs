//! My games: the folder of saved games as it was last listed, and what the player has picked out of it.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use wuzi_record::{Deleted, Filter, GameStore, Listing, SavedGame, Score, scores};

use crate::{notices::Notices, pacing::Pacing, settings::Localizer, storage::Storage, tasks::BackgroundTask};

/// What a change to the folder has done.
enum Changed {
    Deleted(PathBuf, Deleted),
    Restored(PathBuf),
}

#[derive(Resource, Default)]
pub struct Library {
    listing: Option<BackgroundTask<io::Result<Listing>>>,
    changing: Option<BackgroundTask<io::Result<Changed>>>,
    /// `None` until the folder has been listed.
    pub found: Option<io::Result<Listing>>,
    filter: Filter,
    /// The indices of the games that pass the filter.
    shown: Vec<usize>,
    /// The player's results in those games.
    pub scores: Vec<Score>,
    /// The chosen game's place in `shown`.
    selected: Option<usize>,
    /// The file to choose once the next listing is ready.
    wanted: Option<PathBuf>,
    /// The games that can be brought back, the latest last.
    deleted: Vec<Deleted>,
}

impl Library {
    /// The old list stays until the new one is ready.
    pub fn refresh(&mut self, storage: &Storage, pacing: &Pacing) {
        let store = storage.games();
        self.listing = Some(storage.after_writes(pacing, move || store.list()));
    }

    /// Every saved game, the latest first.
    pub fn all(&self) -> &[SavedGame] {
        self.found.iter().flatten().next().map_or(&[], |listing| &listing.games)
    }

    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn set_filter(&mut self, filter: Filter) {
        let chosen = self.selected_game().map(|game| game.path.clone());
        self.filter = filter;
        self.apply_filter(chosen, 0);
    }

    /// Chooses the game in this file if it is shown, or else the one at `place`.
    fn apply_filter(&mut self, chosen: Option<PathBuf>, place: usize) {
        self.shown = self.filter.apply(self.all());
        self.scores = scores(self.shown.iter().map(|&index| &self.all()[index]));
        let is_chosen =
            |&index: &usize| Some(self.all()[index].path.as_os_str()) == chosen.as_ref().map(|path| path.as_os_str());
        self.select(self.shown.iter().position(is_chosen).unwrap_or(place));
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected_game(&self) -> Option<&SavedGame> {
        self.all().get(*self.shown.get(self.selected?)?)
    }

    /// Chooses the game at this place, or the last.
    pub fn select(&mut self, place: usize) {
        self.selected = self.shown.len().checked_sub(1).map(|last| place.min(last));
    }

    fn change(
        &mut self,
        storage: &Storage,
        pacing: &Pacing,
        change: impl FnOnce(GameStore) -> io::Result<Changed> + Send + 'static,
    ) {
        let store = storage.games();
        self.changing.get_or_insert_with(|| storage.after_writes(pacing, move || change(store)));
    }

    pub fn delete_selected(&mut self, storage: &Storage, pacing: &Pacing) {
        if let Some(path) = self.selected_game().map(|game| game.path.clone()) {
            self.change(storage, pacing, move |store| {
                store.delete(&path).map(|deleted| Changed::Deleted(path, deleted))
            });
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undo(&mut self, storage: &Storage, pacing: &Pacing) {
        if let Some(deleted) = self.deleted.last().cloned() {
            self.change(storage, pacing, move |store| store.restore(&deleted).map(Changed::Restored));
        }
    }
}

pub(super) fn finish_tasks(
    mut library: ResMut<Library>,
    (storage, text): (Res<Storage>, Res<Localizer>),
    (mut notices, mut pacing): (ResMut<Notices>, ResMut<Pacing>),
) {
    if let Some(found) = BackgroundTask::finish(&mut library.listing) {
        let chosen = library.wanted.take().or_else(|| Some(library.selected_game()?.path.clone()));
        library.found = Some(found);
        library.apply_filter(chosen, 0);
        pacing.request_redraw();
    }
    match BackgroundTask::finish(&mut library.changing) {
        Some(Ok(Changed::Deleted(path, deleted))) => {
            library.deleted.push(deleted);
            if let Some(Ok(listing)) = &mut library.found {
                listing.games.retain(|game| game.path != path);
            }
            let place = library.selected.unwrap_or(0);
            library.apply_filter(None, place);
            notices.toast = Some(text.get("library-deleted"));
        }
        Some(Ok(Changed::Restored(path))) => {
            library.deleted.pop();
            library.wanted = Some(path);
            library.refresh(&storage, &pacing);
        }
        Some(Err(error)) => notices.alert(text.get("library-failed"), [text.problem(&error.into())]),
        None => return,
    }
    pacing.request_redraw();
}
