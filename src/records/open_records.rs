//! The records that are open behind the one on the board.

use bevy::prelude::*;
use wuzi_ui::screens::desk::RecordId;

use super::Viewer;

#[derive(Resource, Default)]
pub struct OtherRecords(Vec<Viewer>);

impl OtherRecords {
    /// The one that was on the board longest ago comes first.
    pub fn iter(&self) -> impl Iterator<Item = &Viewer> + Clone {
        self.0.iter()
    }

    pub(super) fn push(&mut self, viewer: Viewer) {
        self.0.push(viewer);
    }

    /// Takes out the latest record that passes.
    pub(super) fn take(&mut self, passes: impl Fn(&Viewer) -> bool) -> Option<Viewer> {
        self.0.iter().rposition(passes).map(|place| self.0.remove(place))
    }

    /// Puts `new` on the board, and keeps the record that was there unless it is untouched and empty. A record without
    /// edits also gives way to the same file, and a game from the explorer to the next.
    pub fn open(&mut self, current: &mut Viewer, new: Viewer) {
        self.0.push(std::mem::replace(current, new));
        self.0.retain(|old| {
            let is_replaced = (old.path.is_some() && old.path == current.path) || (old.is_found && current.is_found);
            old.editor.is_dirty() || !(is_replaced || old.is_blank())
        });
    }

    pub fn switch_to(&mut self, current: &mut Viewer, id: RecordId) {
        if let Some(wanted) = self.take(|other| other.id == id) {
            self.0.push(std::mem::replace(current, wanted));
        }
    }
}
