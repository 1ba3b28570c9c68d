//! What a guest does on their page.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{ChatText, Name, Opponent, Request, Room};
use wuzi_rules::Point;
use wuzi_table::Seat;

use super::{Effect, File, Guest, Setting, Tab, dialog::Dialog, memory::MAX_MUTED};
use crate::{
    lobby::{ClubDialog, Document, LobbyAction, Purpose},
    table::TableAction,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FormId {
    /// A name, and a password if the lobby has one.
    Join,
    Say(Room),
    /// The answer to the dialog's question.
    Answer,
}

/// The page makes the first five itself. It sends the others back as its buttons hold them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Aim(Point),
    Place(Point),
    Submit(FormId, Vec<String>),
    Choose(Setting, usize),
    CloseDialog,
    JoinAs(Name),
    Leave,
    Show(Tab),
    /// Shows the teacher's board or the problems, or leaves them.
    Class(bool),
    Problem(usize),
    /// Hides the banner.
    Dismiss,
    ChooseComputer,
    UnfoldRules,
    OpenTable,
    SeatComputer,
    OpenChat,
    OpenMenu,
    DownloadGame,
    Lobby(Box<LobbyAction>),
    Table(TableAction),
}

impl From<LobbyAction> for Action {
    fn from(action: LobbyAction) -> Action {
        Action::Lobby(Box::new(action))
    }
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Action {
        Action::Table(action)
    }
}

impl Guest {
    /// A button that the latest page does not offer does nothing: it was pressed too late, or never existed.
    pub fn act(&mut self, action: Action, now: Duration) {
        self.advance(now);
        match action {
            Action::Aim(point) => self.aim_at(point),
            Action::Place(point) if self.is_in_class => self.place_in_class(point),
            Action::Place(point) => self.place(point),
            Action::Submit(form, values) => self.submit(form, &values),
            Action::Choose(setting, index) => self.choose(setting, index),
            Action::CloseDialog => self.dialog = None,
            _ if !self.offered.contains(&action) => {}
            Action::JoinAs(name) => self.join(name, None),
            Action::Leave => self.leave(),
            Action::Show(tab) => self.tab = tab,
            Action::Class(is_in_class) => (self.is_in_class, self.aim, self.dialog) = (is_in_class, None, None),
            Action::Problem(index) => (self.memory.pupil.problem, self.aim) = (index, None),
            Action::Dismiss => self.banner = None,
            Action::ChooseComputer => {
                self.choose_rules(Opponent::Computer { level: self.memory.choices.level.number() })
            }
            Action::UnfoldRules => {
                if let Some(Dialog::Rules { is_unfolded, .. }) = &mut self.dialog {
                    *is_unfolded = true;
                }
            }
            Action::OpenTable => self.open_table(),
            Action::SeatComputer => self.request(Request::SeatComputer { level: self.memory.choices.level.number() }),
            Action::OpenChat => self.dialog = Some(Dialog::Chat),
            Action::OpenMenu => self.dialog = Some(Dialog::Menu),
            Action::DownloadGame => self.download_game(),
            Action::Lobby(action) => self.act_in_lobby(*action),
            Action::Table(action) => self.act_at_table(action),
        }
    }

    fn submit(&mut self, form: FormId, values: &[String]) {
        let first = values.first().map_or("", String::as_str);
        match (form, &self.dialog) {
            (FormId::Join, _) if let Ok(name) = Name::new(first) => self.join(name, values.get(1).cloned()),
            _ if self.lobby.is_none() => {}
            (FormId::Say(room), _) if let Ok(text) = ChatText::new(first) => self.request(Request::Say { room, text }),
            (FormId::Answer, Some(Dialog::Ask(question, _))) if let Some(request) = question.request(first) => {
                self.request(request);
                self.dialog = None;
            }
            _ => {}
        }
    }

    pub(super) fn act_in_lobby(&mut self, action: LobbyAction) {
        match action {
            LobbyAction::Sit(table) => self.request(Request::Sit(table)),
            LobbyAction::Watch(table) => self.request(Request::Watch(table)),
            LobbyAction::Decline(table) => self.request(Request::Decline(table)),
            LobbyAction::Send(request) => self.request(request),
            LobbyAction::Open(ClubDialog::Ask(question, typed)) => self.dialog = Some(Dialog::Ask(question, typed)),
            LobbyAction::ChooseRules(Purpose::Challenge(person)) => self.choose_rules(Opponent::Person(person)),
            LobbyAction::ChooseRules(_) => self.choose_rules(Opponent::Anyone),
            LobbyAction::Mute(people) => {
                self.memory.muted.retain(|person| !people.contains(person));
                self.memory.muted.splice(..0, people);
                self.memory.muted.truncate(MAX_MUTED);
            }
            LobbyAction::Unmute(people) => self.memory.muted.retain(|person| !people.contains(person)),
            LobbyAction::Export(document) => self.export(document),
            // The others are a host's.
            _ => {}
        }
        self.muted = self.memory.muted.iter().copied().collect();
    }

    fn choose_rules(&mut self, opponent: Opponent) {
        self.dialog = Some(Dialog::Rules { opponent, is_unfolded: false });
    }

    fn open_table(&mut self) {
        let Some(Dialog::Rules { mut opponent, .. }) = self.dialog.take() else { return };
        let choices = &self.memory.choices;
        if let Opponent::Computer { level } = &mut opponent {
            *level = choices.level.number();
        }
        let seat = if choices.side.opens() { Seat::First } else { Seat::Second };
        self.request(Request::Open { setup: choices.setup(), seat, opponent });
    }

    fn export(&mut self, document: Document) {
        let Some(sheet) = self.state().and_then(|state| state.sheet(document, self.text())) else { return };
        // Without the byte-order mark, Excel reads the names in the system's legacy encoding.
        let text = format!("\u{feff}{}", String::from_utf8_lossy(&wuzi_club::write_csv(&sheet.rows)));
        self.effects.push(Effect::Download(File::named(&sheet.title, document.extension(), text)));
    }
}

impl File {
    pub(super) fn named(title: &str, extension: &str, text: String) -> File {
        File { name: format!("{}.{extension}", crate::labels::file_stem(title)), text }
    }
}
