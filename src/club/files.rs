//! Importing a roster, and saving the club's tables and games.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use wuzi_club::{RosterRow, read_roster, write_csv};
use wuzi_diagram::{Paper, Table, table_pdf};
use wuzi_net::wire::TournamentState;
use wuzi_record::{Folders, Format, ReadOptions, decode_any_text, is_read_only, read_limited, write_atomically};
use wuzi_server::TournamentGames;
use wuzi_text::Text;
use wuzi_view::{
    labels::{file_stem, joined},
    lobby::{ClubDialog, Document, LobbyState, Sheet, roster_error},
};

use super::Forms;
use crate::{
    lan::Lan,
    notices::Notices,
    pacing::Pacing,
    records::{SaveDialog, TargetRequest, file_name, pick_file},
    settings::Localizer,
    tasks::BackgroundTask,
};

/// Without it, Excel reads a CSV file in the system's legacy encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// `Ok(None)` if the player cancelled. Every error is a sentence.
type Job<T> = Option<BackgroundTask<Result<Option<T>, String>>>;

#[derive(Resource, Default)]
pub struct ClubFiles {
    importing: Job<Vec<RosterRow>>,
    /// It ends in a sentence on what was saved.
    exporting: Job<String>,
}

enum Contents {
    Csv(Sheet),
    Pdf(Sheet, Paper),
    Games(Box<TournamentState>, Folders),
}

impl Contents {
    /// The file's bytes, and how many games are missing from it.
    fn encode(self, text: &Text) -> Result<(Vec<u8>, usize), String> {
        match self {
            Contents::Csv(sheet) => Ok(([BYTE_ORDER_MARK, &write_csv(&sheet.rows)].concat(), 0)),
            Contents::Pdf(Sheet { title, about, legend, rows, name_columns }, paper) => {
                let about = joined([about, legend]);
                let table = Table { title: &title, about: &about, rows: &rows, name_columns: &name_columns };
                Ok((table_pdf(table, paper, text).map_err(|error| error.sentence(text))?, 0))
            }
            Contents::Games(state, folders) => {
                let games = TournamentGames::load(&state, &folders);
                if games.records.is_empty() {
                    return Err(text.with("club-games-missing", [("count", state.games().len().into())]));
                }
                let written =
                    wuzi_record::write(&games.records, Format::Sgf).map_err(|error| text.write_error(&error))?;
                Ok((written.bytes, games.missing))
            }
        }
    }

    fn save(self, path: &Path, text: &Text) -> Result<String, String> {
        let name = || [("name", file_name(path).into())];
        if is_read_only(path) {
            return Err(text.with("file-read-only", name()));
        }
        let (bytes, missing) = self.encode(text)?;
        write_atomically(path, &bytes).map_err(|error| {
            text.with(
                "file-unwritten-about",
                [("path", path.display().to_string().into()), ("cause", text.system_error(&error).into())],
            )
        })?;
        let missing = (missing > 0).then(|| text.with("club-games-missing", [("count", missing.into())]));
        Ok([text.with("file-saved", name())].into_iter().chain(missing).collect::<Vec<_>>().join("\n"))
    }
}

fn read_members(path: &Path, text: &Text) -> Result<Vec<RosterRow>, String> {
    let (bytes, mut options) = (read_limited(path).map_err(|error| text.system_error(&error))?, ReadOptions::default());
    options.language = Some(text.language().tag().into());
    let decoded = decode_any_text(&bytes, &options).ok_or_else(|| text.get("club-import-not-text"))?;
    read_roster(&decoded).map_err(|error| roster_error(&error, text))
}

impl ClubFiles {
    /// Asks for the file, unless it is given.
    pub fn import(&mut self, path: Option<std::path::PathBuf>, text: Arc<Text>, pacing: &Pacing) {
        self.importing.get_or_insert_with(|| {
            BackgroundTask::spawn(pacing, move || {
                let picked = path.map_or_else(
                    || pick_file(&text, None, Some(("club-spreadsheets", &["csv", "tsv", "txt"]))),
                    |path| Ok(Some(path)),
                )?;
                picked.map(|path| read_members(&path, &text)).transpose()
            })
        });
    }

    pub fn export(
        &mut self,
        document: Document,
        state: &LobbyState,
        (paper, folders): (Paper, Folders),
        (text, dialog, pacing): (Arc<Text>, SaveDialog, &Pacing),
    ) {
        let extension = document.extension();
        let (title, contents) = match (state.sheet(document, &text), &state.lobby.club.tournament) {
            (Some(sheet), _) if extension == "pdf" => (sheet.title.clone(), Contents::Pdf(sheet, paper)),
            (Some(sheet), _) => (sheet.title.clone(), Contents::Csv(sheet)),
            (None, Some(tournament)) => (tournament.name.to_string(), Contents::Games(tournament.clone(), folders)),
            (None, None) => return,
        };
        let stem = file_stem(&title);
        self.exporting.get_or_insert_with(|| {
            BackgroundTask::spawn(pacing, move || {
                let picked = dialog.0(&text, &TargetRequest { stem, extension, ..default() })?;
                picked.map(|path| contents.save(&path, &text)).transpose()
            })
        });
    }
}

pub(super) fn finish(
    (mut files, mut forms, lan): (ResMut<ClubFiles>, ResMut<Forms>, Option<Res<Lan>>),
    (text, mut notices): (Res<Localizer>, ResMut<Notices>),
) {
    match BackgroundTask::finish(&mut files.exporting).and_then(Result::transpose) {
        Some(Ok(sentence)) => notices.toast = Some(sentence),
        Some(Err(reason)) => notices.alert(text.get("file-unwritten"), [reason]),
        None => {}
    }
    let imported = BackgroundTask::finish(&mut files.importing).and_then(Result::transpose);
    if let Some((rows, state)) = imported.zip(lan.as_ref().and_then(|lan| lan.state(&text))) {
        match rows.and_then(|rows| state.import(rows, &text)) {
            Ok(confirm) => forms.open = Some(ClubDialog::Confirm(confirm)),
            Err(reason) => notices.alert(text.get("club-import-failed"), [reason]),
        }
    }
}
