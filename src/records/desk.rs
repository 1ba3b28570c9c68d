//! Opening, saving and exporting. Files and dialogs are errands, and nothing replaces unsaved edits without asking.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_record::{Format, Record};
use wuzi_rules::Size;
use wuzi_text::Text;

use super::{
    Export, Product, Viewer,
    chores::{Outcome, browse, open, paste, print, write},
    export::Made,
    viewer::{Edition, Home},
};
use crate::{
    errand::Errand,
    notices::Notices,
    pacing::Pacing,
    settings::{Settings, Words},
    storage::Storage,
};

const RECENT_FILES: usize = 8;

#[derive(Message, Clone, Debug)]
pub enum FileOrder {
    New(Size),
    /// Asks which file to open.
    Browse,
    Open(PathBuf),
    Paste(String),
    /// A record that has no file of its own.
    Show(Box<Record>),
    /// Another game of the open collection.
    Pick(usize),
    /// Closes the record, so that the program can end.
    Quit,
    Save,
    SaveAs,
    Export(Box<Export>),
    /// Hands a game sheet to the system's viewer.
    Print(Box<Export>),
    Answer(Unsaved),
}

/// What to do with unsaved edits that an order would replace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaved {
    Save,
    Discard,
    Cancel,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Opened {
    /// The viewer has another record.
    Record,
    /// It has the edits that a crash left unsaved.
    Recovered,
    /// Nothing unsaved stands in the way of quitting.
    WayOut,
}

#[derive(Resource, Default)]
pub struct Desk {
    errand: Option<Errand<Outcome>>,
    printing: Option<Errand<Outcome>>,
    /// The order that waits for an errand, or for the question about unsaved edits.
    held: Option<FileOrder>,
    /// A save or an export that waits for an errand.
    queued: Option<FileOrder>,
    /// The viewer's edition that the player was ready to part with.
    given_up: Option<Edition>,
}

impl Desk {
    pub fn is_busy(&self) -> bool {
        self.errand.is_some()
    }

    /// Whether the player must say what becomes of their edits.
    pub fn is_asking(&self) -> bool {
        self.held.is_some() && self.errand.is_none()
    }
}

#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    commands: Commands<'w, 's>,
    viewer: Option<ResMut<'w, Viewer>>,
    settings: ResMut<'w, Settings>,
    words: Res<'w, Words>,
    pacing: ResMut<'w, Pacing>,
    opened: MessageWriter<'w, Opened>,
}

impl Surroundings<'_, '_> {
    fn show(&mut self, viewer: Viewer) {
        self.commands.insert_resource(viewer);
        self.opened.write(Opened::Record);
    }

    fn unsaved(&self) -> Option<Edition> {
        self.viewer.as_ref().filter(|viewer| viewer.editor.is_dirty()).map(|viewer| viewer.edition())
    }

    fn remember(&mut self, path: &Path) {
        // The settings are text, which not every path is.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.settings.recent.retain(|recent| *recent != path);
            self.settings.recent.insert(0, path);
            self.settings.recent.truncate(RECENT_FILES);
        }
    }

    /// `work` gets the language, and the folder that a dialog should start in.
    fn errand(&self, work: impl FnOnce(&Text, Option<&Path>) -> Outcome + Send + 'static) -> Option<Errand<Outcome>> {
        let (language, last) = (self.words.language(), self.settings.recent.first().cloned());
        Some(Errand::spawn(&self.pacing, move || work(&Text::new(language), last.as_deref().and_then(Path::parent))))
    }

    fn save(&self, may_overwrite: bool) -> Option<Errand<Outcome>> {
        let viewer = self.viewer.as_ref()?;
        let (state, home) = (viewer.edition(), viewer.home.clone().filter(|_| may_overwrite));
        let (record, product) = (viewer.record().clone(), Product::Record(Format::Sgf));
        let export = Export { record, node: Record::ROOT, product, numbers: true, sheet: self.settings.sheet };
        self.errand(move |text, folder| {
            let home = home.filter(Home::is_ours).map(|home| home.path);
            write(&export, home, text, folder, |made| Outcome::Saved(made, state))
        })
    }
}

pub(super) fn take_orders(
    mut orders: MessageReader<FileOrder>,
    mut desk: ResMut<Desk>,
    storage: Res<Storage>,
    mut around: Surroundings,
) {
    let is_dirty = |around: &Surroundings| around.unsaved().is_some();
    let is_free = !desk.is_busy();
    let resumed = desk.queued.take_if(|_| is_free).or_else(|| desk.held.take_if(|_| is_free && !is_dirty(&around)));
    for order in resumed.into_iter().chain(orders.read().cloned()) {
        around.pacing.stir();
        storage.settle();
        let (order, discards) = match order {
            FileOrder::Answer(Unsaved::Save) => (Some(FileOrder::Save), false),
            FileOrder::Answer(answer) => (desk.held.take().filter(|_| answer == Unsaved::Discard), true),
            order => (Some(order), false),
        };
        let Some(order) = order else { continue };
        let replaces =
            !matches!(order, FileOrder::Save | FileOrder::SaveAs | FileOrder::Export(_) | FileOrder::Print(_));
        // A dialog that was left open must not keep the program from ending.
        let must_wait = desk.is_busy() && (is_dirty(&around) || !matches!(order, FileOrder::Quit));
        if must_wait || (replaces && is_dirty(&around) && !discards) {
            *(if replaces { &mut desk.held } else { &mut desk.queued }) = Some(order);
            continue;
        }
        desk.given_up = around.unsaved();
        match order {
            FileOrder::New(size) => around.show(Viewer::new(Record::new(size))),
            FileOrder::Show(record) => around.show(Viewer::new(*record)),
            FileOrder::Pick(index) => around.viewer.iter_mut().for_each(|viewer| viewer.pick(index)),
            FileOrder::Quit => {
                around.commands.remove_resource::<Viewer>();
                around.opened.write(Opened::WayOut);
            }
            FileOrder::Browse => desk.errand = around.errand(browse),
            FileOrder::Open(path) => desk.errand = around.errand(|text, _| open(path, text)),
            FileOrder::Paste(pasted) => desk.errand = around.errand(move |text, _| paste(&pasted, text)),
            FileOrder::Save | FileOrder::SaveAs => desk.errand = around.save(matches!(order, FileOrder::Save)),
            FileOrder::Export(export) => {
                desk.errand = around.errand(move |text, folder| write(&export, None, text, folder, Outcome::Exported))
            }
            FileOrder::Print(export) => {
                let path = storage.folders.data.join("printed").join(export.record.info.file_stem() + ".pdf");
                // The system's viewer may not return until it is closed, so this one is not waited for.
                desk.printing = around.errand(move |text, _| print(&export, path, text));
            }
            FileOrder::Answer(_) => {}
        }
    }
}

pub(super) fn finish_errands(
    mut desk: ResMut<Desk>,
    mut notices: ResMut<Notices>,
    storage: Res<Storage>,
    mut around: Surroundings,
) {
    let Some(outcome) = Errand::finish(&mut desk.errand).or_else(|| Errand::finish(&mut desk.printing)) else { return };
    around.pacing.stir();
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_in_library = |path: &Path| path.starts_with(storage.folders.games());
    match outcome {
        Outcome::Cancelled => {}
        Outcome::Failed { title, lines } => notices.alert(around.words.get(title), lines),
        // More edits were made while the dialog was open, or the file was being read.
        Outcome::Read { viewer, path, .. } if around.unsaved().is_some_and(|edits| Some(edits) != desk.given_up) => {
            desk.held = Some(path.map_or_else(|| FileOrder::Show(Box::new(viewer.record().clone())), FileOrder::Open));
        }
        Outcome::Read { viewer, path, warnings } => {
            desk.queued = None;
            path.iter().filter(|path| !is_in_library(path)).for_each(|path| around.remember(path));
            around.show(*viewer);
            if !warnings.is_empty() {
                notices.alert(around.words.get("file-warnings"), warnings);
            }
        }
        Outcome::Saved(Made { path, .. }, edition) => {
            if let Some(viewer) = around.viewer.as_mut().filter(|viewer| viewer.serial == edition.serial) {
                if viewer.edition() == edition {
                    viewer.editor.mark_saved();
                }
                viewer.name = viewer.collection.as_ref().and(viewer.name.clone()).or(Some(name(&path)));
                viewer.home = Some(Home::at(path.clone()));
            }
            if is_in_library(&path) {
                notices.toast = Some(around.words.get("file-saved-in-library"));
            } else {
                notices.toast = Some(around.words.with("file-saved", [("name", name(&path).into())]));
                around.remember(&path);
            }
        }
        Outcome::Exported(Made { path, losses }) => {
            let saved = around.words.with("file-saved", [("name", name(&path).into())]);
            match losses {
                Some(losses) => notices.alert(around.words.get("file-exported"), [saved, losses]),
                None => notices.toast = Some(saved),
            }
        }
    }
}
