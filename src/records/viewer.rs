//! The record that is open. It stays open behind other screens until another takes its place.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::SystemTime,
};

use bevy::prelude::Resource;
use wuzi_record::{Collection, EditError, Editor, Format, Record};
use wuzi_rules::{Point, Position, Rule};
use wuzi_ui::screens::{
    export::{FileType, PaperSize},
    viewer::Tool,
};

use super::Export;

/// The file that Save writes without asking.
#[derive(Clone, Debug)]
pub struct SaveTarget {
    pub path: PathBuf,
    modified: Option<SystemTime>,
}

impl SaveTarget {
    /// It reads the file's time, so it runs in the background.
    pub fn at(path: PathBuf) -> SaveTarget {
        SaveTarget { modified: path.metadata().and_then(|file| file.modified()).ok(), path }
    }

    /// Whether nobody else has written the file since.
    pub fn is_ours(&self) -> bool {
        SaveTarget::at(self.path.clone()).modified == self.modified
    }
}

/// One record after a certain edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revision {
    pub serial: u64,
    edits: u64,
}

#[derive(Resource)]
pub struct Viewer {
    /// Tells this record from the one before.
    pub serial: u64,
    pub editor: Editor,
    /// The name of the file that it came from.
    pub name: Option<String>,
    pub(super) target: Option<SaveTarget>,
    /// A file of several games, and which of them this is.
    pub collection: Option<(Arc<Collection>, usize)>,
    pub tool: Tool,
}

fn next_serial() -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(0);
    SERIALS.fetch_add(1, Ordering::Relaxed)
}

fn editor_for(record: Record) -> Editor {
    let (start, mut editor) = (record.initial_node(), Editor::new(record));
    editor.go_to(start);
    editor
}

impl Viewer {
    pub fn new(record: Record) -> Viewer {
        Viewer {
            serial: next_serial(),
            editor: editor_for(record),
            name: None,
            target: None,
            collection: None,
            tool: Tool::Move,
        }
    }

    /// `path` is `None` for pasted text.
    pub(super) fn of(collection: Collection, path: Option<&Path>) -> Option<Viewer> {
        let name = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        if collection.game_count() > 1 {
            let first = collection.record(0)?.into_owned();
            return Some(Viewer { name, collection: Some((Arc::new(collection), 0)), ..Viewer::new(first) });
        }
        // Saving over any other file would lose what was skipped, or change its format under its old name.
        let is_whole = collection.format() == Format::Sgf && collection.warnings().is_empty();
        let target = path
            .filter(|path| is_whole && Format::of_path(path) == Some(Format::Sgf))
            .map(|path| SaveTarget::at(path.into()));
        Some(Viewer { name, target, ..Viewer::new(collection.into_record(0)?) })
    }

    /// Turns to another game of the collection.
    pub(super) fn pick(&mut self, index: usize) {
        let Some((collection, shown)) = &mut self.collection else { return };
        if let Some(record) = collection.record(index) {
            (self.editor, self.serial, self.target, *shown) =
                (editor_for(record.into_owned()), next_serial(), None, index);
        }
    }

    pub fn revision(&self) -> Revision {
        Revision { serial: self.serial, edits: self.editor.revision() }
    }

    pub fn record(&self) -> &Record {
        self.editor.record()
    }

    /// Whether Save writes to a file in this folder.
    pub fn is_saved_in(&self, folder: &Path) -> bool {
        self.target.as_ref().is_some_and(|target| target.path.starts_with(folder))
    }

    /// The record's rule, or freestyle where it names none.
    pub fn rule(&self) -> Rule {
        self.record().info.rule.unwrap_or_default()
    }

    pub fn position(&self) -> Position {
        self.editor.view().position(self.rule())
    }

    /// The position at the cursor, to be exported.
    pub fn export(&self, paper: PaperSize) -> Export {
        let problems =
            self.collection.as_ref().filter(|_| self.record().problem_node().is_some()).map(|(all, _)| all.clone());
        Export { problems, ..Export::new(self.record().clone(), self.editor.cursor(), paper) }
    }

    /// A game sheet of the whole line, wherever the cursor is on it.
    pub fn printout(&self, paper: PaperSize) -> Export {
        let record = self.record().line_to(self.editor.line().last().copied().unwrap_or(Record::ROOT));
        Export { node: record.end(), record, ..self.export(paper).with_type(FileType::Pdf) }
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
