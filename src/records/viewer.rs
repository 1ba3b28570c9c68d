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
use wuzi_record::{Collection, EditError, Editor, Format, Record, Summary, TextEncoding};
use wuzi_rules::{Point, Position, Rule, Size};
use wuzi_text::Text;
use wuzi_ui::screens::{
    desk::RecordId,
    export::{FileType, PaperSize},
    viewer::Tool,
};

use super::Export;

/// The file that Save writes without asking.
#[derive(Clone, Debug)]
pub struct SaveTarget {
    pub path: PathBuf,
    /// The encoding of its text, if it is a RenLib library. Any other file is SGF.
    pub library: Option<TextEncoding>,
    modified: Option<SystemTime>,
}

impl SaveTarget {
    /// It reads the file's time, so it runs in the background.
    pub fn at(path: PathBuf) -> SaveTarget {
        SaveTarget { modified: path.metadata().and_then(|file| file.modified()).ok(), path, library: None }
    }

    pub fn of_library(path: PathBuf, encoding: TextEncoding) -> SaveTarget {
        SaveTarget { library: Some(encoding), ..SaveTarget::at(path) }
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
    pub id: RecordId,
    /// Tells this record from the one before, even within one file.
    pub serial: u64,
    pub editor: Editor,
    /// The name of the file that it came from.
    pub name: Option<String>,
    /// That file.
    pub(super) path: Option<PathBuf>,
    /// That file and the encoding in which it was read, if it holds text.
    pub source: Option<(PathBuf, TextEncoding)>,
    pub(super) target: Option<SaveTarget>,
    /// The player's usual rule, for a record that names none.
    usual_rule: Rule,
    /// A file of several games, and which of them this is.
    pub collection: Option<(Arc<Collection>, usize)>,
    pub tool: Tool,
    /// Whether it is a copy of a game that the explorer found.
    pub is_found: bool,
}

fn next_serial() -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(0);
    SERIALS.fetch_add(1, Ordering::Relaxed)
}

/// Renju is played on the standard board only.
fn rule_for(size: Size, usual_rule: Rule) -> Rule {
    if usual_rule == Rule::Renju && size != Size::STANDARD { Rule::Freestyle } else { usual_rule }
}

fn editor_for(record: Record) -> Editor {
    let (start, mut editor) = (record.initial_node(), Editor::new(record));
    editor.go_to(start);
    editor
}

impl Viewer {
    pub fn new(record: Record, usual_rule: Rule) -> Viewer {
        Viewer {
            id: RecordId(next_serial()),
            serial: next_serial(),
            path: None,
            is_found: false,
            editor: editor_for(record),
            name: None,
            source: None,
            target: None,
            usual_rule,
            collection: None,
            tool: Tool::Move,
        }
    }

    /// An empty board.
    pub fn blank(size: Size, usual_rule: Rule) -> Viewer {
        let mut record = Record::new(size);
        record.info.rule = Some(rule_for(size, usual_rule));
        Viewer::new(record, usual_rule)
    }

    /// `path` is `None` for pasted text.
    pub(super) fn of(collection: Collection, path: Option<&Path>, usual_rule: Rule) -> Option<Viewer> {
        let (name, source) = (path.map(super::file_name), path.map(PathBuf::from).zip(collection.text_encoding()));
        if collection.game_count() > 1 {
            let first = Viewer::new(collection.record(0)?.into_owned(), usual_rule);
            return Some(Viewer {
                name,
                source,
                path: path.map(PathBuf::from),
                collection: Some((Arc::new(collection), 0)),
                ..first
            });
        }
        // Saving over any other file would lose what was skipped, or change its format under its old name.
        let (format, encoding) = (collection.format(), collection.encoding());
        let whole = path.filter(|path| collection.warnings().is_empty() && Format::of_path(path) == Some(format));
        let target = whole.and_then(|path| match format {
            Format::Sgf => Some(SaveTarget::at(path.into())),
            Format::RenLib => Some(SaveTarget::of_library(path.into(), encoding)),
            _ => None,
        });
        let path = path.map(PathBuf::from);
        Some(Viewer { name, source, path, target, ..Viewer::new(collection.into_record(0)?, usual_rule) })
    }

    /// Whether it is a new record with nothing in it.
    pub(super) fn is_blank(&self) -> bool {
        let root = self.record().node(Record::ROOT);
        self.name.is_none()
            && self.collection.is_none()
            && root.first_child().is_none()
            && root.notes().setup.is_empty()
    }

    /// What a list of the open records calls it.
    pub fn title(&self, text: &Text) -> String {
        let name = match &self.name {
            Some(name) if self.record().info.origin.kind.is_none() || self.collection.is_some() => name.clone(),
            None if !self.record().info.names_a_player() => text.get("viewer-untitled"),
            _ => wuzi_view::labels::record_title(&Summary::of(self.record()), text),
        };
        if self.editor.is_dirty() { format!("• {name}") } else { name }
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

    /// The record's rule, or the player's usual one where it names none.
    pub fn rule(&self) -> Rule {
        self.record().info.rule.unwrap_or(rule_for(self.record().size(), self.usual_rule))
    }

    pub fn position(&self) -> Position {
        self.editor.view().position(self.rule())
    }

    /// The position at the cursor, to be exported.
    pub fn export(&self, paper: PaperSize) -> Export {
        let problems =
            self.collection.as_ref().filter(|_| self.record().problem_node().is_some()).map(|(all, _)| all.clone());
        Export { problems, rule: self.rule(), ..Export::new(self.record().clone(), self.editor.cursor(), paper) }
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
