//! My games: the folder of saved games as it was last listed, and what the player has picked out of it.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use wuzi_record::{Deleted, Filter, GameStore, Listing, SavedGame, Score, scores};

use crate::{errand::Errand, pacing::Pacing};

#[derive(Resource, Default)]
pub struct Library {
    listing: Option<Errand<io::Result<Listing>>>,
    /// `None` until the folder has been listed.
    pub found: Option<io::Result<Listing>>,
    filter: Filter,
    /// The games that pass the filter.
    shown: Vec<usize>,
    /// In those games.
    pub scores: Vec<Score>,
    pub selected: Option<PathBuf>,
    /// The latest last.
    deleted: Vec<Deleted>,
}

impl Library {
    /// The old list stays until the new one is ready.
    pub fn refresh(&mut self, store: GameStore, pacing: &Pacing) {
        self.listing = Some(Errand::spawn(pacing, move || store.list()));
    }

    pub fn all(&self) -> &[SavedGame] {
        self.found.iter().flatten().next().map_or(&[], |listing| &listing.games)
    }

    pub fn shown(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.shown.iter().map(|&index| &self.all()[index])
    }

    pub fn shown_at(&self, place: usize) -> Option<&SavedGame> {
        self.all().get(*self.shown.get(place)?)
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn set_filter(&mut self, filter: Filter) {
        self.shown = filter.apply(self.all());
        (self.filter, self.scores) = (filter, scores(self.shown()));
        if self.selection().is_none() {
            self.select(0);
        }
    }

    /// With its place among those shown.
    pub fn selection(&self) -> Option<(usize, &SavedGame)> {
        self.shown()
            .enumerate()
            .find(|(_, game)| Some(game.path.as_os_str()) == self.selected.as_ref().map(|path| path.as_os_str()))
    }

    /// The one at this place, or the last.
    pub fn select(&mut self, place: usize) {
        let index = self.shown.get(place).or(self.shown.last());
        self.selected = index.map(|&index| self.all()[index].path.clone());
    }

    pub fn delete_selected(&mut self, store: &GameStore) -> io::Result<()> {
        let Some((place, path)) = self.selection().map(|(place, game)| (place, game.path.clone())) else {
            return Ok(());
        };
        self.deleted.push(store.delete(&path)?);
        self.found.iter_mut().flatten().for_each(|listing| listing.games.retain(|game| game.path != path));
        self.set_filter(self.filter.clone());
        self.select(place);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undo(&mut self, store: GameStore, pacing: &Pacing) -> io::Result<()> {
        if let Some(deleted) = self.deleted.last() {
            self.selected = Some(store.restore(deleted)?);
            self.deleted.pop();
            self.refresh(store, pacing);
        }
        Ok(())
    }
}

pub(super) fn finish_listing(mut library: ResMut<Library>, mut pacing: ResMut<Pacing>) {
    if let Some(found) = Errand::finish(&mut library.listing) {
        library.found = Some(found);
        let filter = library.filter.clone();
        library.set_filter(filter);
        pacing.stir();
    }
}
