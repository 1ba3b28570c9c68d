//! The record that is open. It stays open behind other screens until another takes its place.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::SystemTime,
};

use bevy::prelude::Resource;
use wuzi_record::{Collection, EditError, Editor, Format, Mark, Record};
use wuzi_rules::{Color, Point, Position, Rule};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    Stone(Color),
    Mark(Mark),
    Label,
}

/// The file that Save writes without asking.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    modified: Option<SystemTime>,
}

impl Home {
    pub fn at(path: PathBuf) -> Home {
        Home { modified: path.metadata().and_then(|file| file.modified()).ok(), path }
    }

    /// Whether nobody else has written the file since.
    pub fn is_ours(&self) -> bool {
        Home::at(self.path.clone()).modified == self.modified
    }
}

/// One record after a certain edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edition {
    pub serial: u64,
    revision: u64,
}

#[derive(Resource)]
pub struct Viewer {
    /// Tells this record from the one before.
    pub serial: u64,
    pub editor: Editor,
    /// Of the file that it came from.
    pub name: Option<String>,
    pub(super) home: Option<Home>,
    /// A file of several games, and which of them this is.
    pub collection: Option<(Collection, usize)>,
    pub tool: Tool,
}

fn next_serial() -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(0);
    SERIALS.fetch_add(1, Ordering::Relaxed)
}

/// A game opens at its end, and a library of variations at its start.
fn editor_for(record: Record) -> Editor {
    let is_library = record.main_line().take(4).any(|id| record.node(id).is_fork()) && record.info.result.is_none();
    let (end, mut editor) = (record.end(), Editor::new(record));
    editor.go_to(if is_library { Record::ROOT } else { end });
    editor
}

impl Viewer {
    pub fn new(record: Record) -> Viewer {
        Viewer {
            serial: next_serial(),
            editor: editor_for(record),
            name: None,
            home: None,
            collection: None,
            tool: Tool::Move,
        }
    }

    /// `path` is `None` for pasted text.
    pub(super) fn of(collection: Collection, path: Option<&Path>) -> Option<Viewer> {
        let name = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        if collection.game_count() > 1 {
            let first = collection.record(0)?.into_owned();
            return Some(Viewer { name, collection: Some((collection, 0)), ..Viewer::new(first) });
        }
        // Saving over any other file would lose what was skipped, or change its format under its old name.
        let is_whole = collection.format() == Format::Sgf && collection.warnings().is_empty();
        let home = path
            .filter(|path| is_whole && Format::of_path(path) == Some(Format::Sgf))
            .map(|path| Home::at(path.into()));
        Some(Viewer { name, home, ..Viewer::new(collection.into_record(0)?) })
    }

    /// To another game of the collection.
    pub(super) fn pick(&mut self, index: usize) {
        let Some((collection, shown)) = &mut self.collection else { return };
        if let Some(record) = collection.record(index) {
            (self.editor, self.serial, self.home, *shown) =
                (editor_for(record.into_owned()), next_serial(), None, index);
        }
    }

    pub fn edition(&self) -> Edition {
        Edition { serial: self.serial, revision: self.editor.revision() }
    }

    pub fn record(&self) -> &Record {
        self.editor.record()
    }

    /// Whether Save writes to a file in this folder.
    pub fn is_saved_in(&self, folder: &Path) -> bool {
        self.home.as_ref().is_some_and(|home| home.path.starts_with(folder) && home.is_ours())
    }

    /// Freestyle where the record names none.
    pub fn rule(&self) -> Rule {
        self.record().info.rule.unwrap_or_default()
    }

    pub fn position(&self) -> Position {
        self.editor.view().position(self.rule())
    }

    pub fn click(&mut self, point: Point) -> Result<(), EditError> {
        match self.tool {
            Tool::Move => self.editor.play(point),
            Tool::Stone(color) => {
                let is_there = self.editor.view().board.stone(point) == Some(color);
                self.editor.set_stone(point, (!is_there).then_some(color))
            }
            Tool::Mark(mark) => self.editor.toggle_mark(point, mark),
            Tool::Label => self.editor.toggle_label(point),
        }
    }
}
