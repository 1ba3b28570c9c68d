//! A lobby as one person sees it: its wall and its people, its club night, a table that waits for a player, and a
//! challenge.

mod class;
mod dialog;
mod lesson;
mod members;
mod people;
mod projector;
mod sheets;
mod tournament;
mod wall;

use std::{collections::HashSet, time::Duration};

pub use class::{ClassState, ClassView, Pupil, slide_board};
pub use dialog::{ClubDialog, Confirm, GameForm, PuzzleForm, Question, TournamentForm};
pub use lesson::{ClassMenu, LessonView, ProblemDetail};
pub use members::{MemberReport, MemberRow, MembersView, roster_error};
pub use people::PersonRow;
pub use projector::{Projected, Projection, ProjectorView};
use serde::{Deserialize, Serialize};
pub use sheets::{Document, Sheet};
pub use tournament::{PairingRow, StandingRow, TournamentBody, TournamentPage, TournamentView, tie_break_name};
pub use wall::{SeatLine, TableCard};
use wuzi_net::{
    Lobby,
    wire::{ChatText, HostRequest, PersonId, Request, Room, TableId, TableInfo},
};
use wuzi_table::Seat;
use wuzi_text::Text;

use crate::{
    Button,
    board::BoardView,
    chat::ChatView,
    labels::{rules_line, setup_details, sitter_name},
};

/// All that the lobby's views are made from.
#[derive(Clone)]
pub struct LobbyState<'a> {
    pub lobby: &'a Lobby,
    pub muted: &'a HashSet<PersonId>,
    pub is_interrupted: bool,
    /// A refusal or a declined challenge, for as long as it is shown.
    pub notice: Option<String>,
    /// The tab that the reader has chosen, if they have.
    pub tab: Option<Tab>,
    /// The time on the lobby's clock.
    pub now: Duration,
}

/// A page of the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    Boards,
    /// Without a page, it shows what is going on now.
    Tournament(Option<TournamentPage>),
    /// The whole class's work, or that on the problem with this index.
    Lesson(Option<usize>),
    /// The roster, or one member's report.
    Members(Option<PersonId>),
}

/// What the rules that a person is about to choose are for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Open,
    Challenge(PersonId),
    FixRules,
    Pair,
    /// The game or games of a host's [`GameForm`].
    Arrange,
    Tournament,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LobbyAction {
    Sit(TableId),
    Watch(TableId),
    Decline(TableId),
    ChooseRules(Purpose),
    FreeRules,
    AllowChat(bool),
    Mute(Vec<PersonId>),
    Unmute(Vec<PersonId>),
    Remove(PersonId),
    Say(Room, ChatText),
    /// A request that needs no further question.
    Send(Request),
    Open(ClubDialog),
    Show(Tab),
    Project(Projection),
    /// Goes back to the table where the reader sits.
    Return,
    /// Shows the lobby to a host who stays seated.
    ShowLobby,
    /// Shows a pupil the teacher's board, or the problems.
    ShowClass,
    /// Puts the analysis board on every screen, or ends that.
    Teach(bool),
    /// Sets the analysis board's position as a problem.
    SetOwnProblem,
    ImportMembers,
    Export(Document),
}

impl From<HostRequest> for LobbyAction {
    fn from(request: HostRequest) -> LobbyAction {
        LobbyAction::Send(request.into())
    }
}

impl From<ClubDialog> for LobbyAction {
    fn from(dialog: ClubDialog) -> LobbyAction {
        LobbyAction::Open(dialog)
    }
}

/// What the chosen tab holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    /// The tables, in an order that does not change.
    Boards(Vec<TableCard>),
    Tournament(TournamentView),
    Lesson(LessonView),
    Members(MembersView),
}

/// Someone asks the host for a member's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimView {
    pub question: String,
    pub answers: Vec<Button<LobbyAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyView {
    pub name: String,
    /// The tournament in a few words.
    pub details: Vec<String>,
    pub open_table: Button<LobbyAction>,
    /// For a host: pausing all games, and announcing.
    pub pause: Option<Button<LobbyAction>>,
    pub announce: Option<Button<LobbyAction>>,
    /// What can be shown on a projector.
    pub projections: Vec<Button<LobbyAction>>,
    /// Each tab's first page, with its name.
    pub tabs: Vec<(Tab, String)>,
    /// The first page of the chosen tab.
    pub tab: Tab,
    pub claim: Option<ClaimView>,
    /// The row over the tables. It is empty for everyone but the host.
    pub host_buttons: Vec<Button<LobbyAction>>,
    /// The line over the content: a notice, the reader's part in the tournament, or the fixed rules.
    pub status: String,
    pub is_status_urgent: bool,
    pub content: Content,
    /// The reader comes first, and the others by name.
    pub people: Vec<PersonRow>,
    /// Empty until a round has begun.
    pub standings: Vec<StandingRow>,
    /// What the standings' two figures are.
    pub standings_legend: String,
    pub chat: ChatView,
}

/// A table where no game has begun yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingView {
    pub title: String,
    pub details: Vec<String>,
    pub headline: String,
    pub notice: Option<String>,
    pub about: String,
    pub sit: Option<Button<LobbyAction>>,
    pub may_seat_computer: bool,
    pub board: BoardView,
    pub chat: ChatView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeView {
    pub table: TableId,
    pub title: String,
    pub lines: Vec<String>,
}

/// The name of whoever waits at a table with a free seat.
fn owner_name(table: &TableInfo, text: &Text) -> String {
    Seat::ALL.into_iter().find_map(|seat| Some(sitter_name(table.sitters[seat].as_ref()?, text))).unwrap_or_default()
}

fn button(text: &Text, key: &str, action: impl Into<LobbyAction>) -> Button<LobbyAction> {
    Button::new(text.get(key), action)
}

fn named(text: &Text, key: &str, name: impl ToString) -> String {
    text.with(key, [("name", name.to_string().into())])
}

impl<'a> LobbyState<'a> {
    /// A connected lobby at its first tab.
    pub fn new(lobby: &'a Lobby, muted: &'a HashSet<PersonId>) -> LobbyState<'a> {
        LobbyState { lobby, muted, is_interrupted: false, notice: None, tab: None, now: Duration::ZERO }
    }

    /// Whether the reader has a host's controls, in a lobby that has a club night.
    fn runs_club(&self) -> bool {
        self.lobby.am_host() && self.lobby.club.is_supported
    }

    pub(crate) fn tabs(&self, text: &Text) -> Vec<(Tab, String)> {
        let (club, is_host) = (&self.lobby.club, self.runs_club());
        let tabs = [
            (true, Tab::Boards, "club-boards"),
            (is_host || club.tournament.is_some(), Tab::Tournament(None), "club-tournament"),
            (is_host || club.lesson.is_some() || !club.problems.is_empty(), Tab::Lesson(None), "club-lesson"),
            (is_host, Tab::Members(None), "club-members"),
            (!is_host && !club.roster.members.is_empty(), Tab::Members(None), "club-your-name"),
        ];
        tabs.into_iter().filter(|&(is_offered, ..)| is_offered).map(|(_, tab, key)| (tab, text.get(key))).collect()
    }

    pub(crate) fn status(&self, text: &Text) -> (String, bool) {
        let lobby = self.lobby;
        let urgent = self.is_interrupted.then(|| text.get("lan-interrupted")).or(self.notice.clone());
        let urgent =
            urgent.or_else(|| lobby.club.is_paused.then(|| text.get("club-paused"))).or_else(|| self.my_round(text));
        let fixed = lobby
            .policy
            .rules
            .as_ref()
            .map(|rules| text.with("lan-rules-fixed", [("rules", rules_line(rules, text).into())]));
        (urgent.clone().or(fixed).unwrap_or_default(), urgent.is_some())
    }

    /// The page to show, and the first page of its tab. Someone who is not on the roster begins by picking a name.
    pub(crate) fn shown_tab(&self, tabs: &[(Tab, String)]) -> (Tab, Tab) {
        let (lobby, roster) = (self.lobby, &self.lobby.club.roster);
        let is_unknown = !lobby.am_host() && !roster.members.is_empty() && roster.name_of(lobby.me).is_none();
        let wanted = self.tab.unwrap_or(if is_unknown { Tab::Members(None) } else { Tab::Boards });
        let first_page =
            tabs.iter().map(|&(tab, _)| tab).find(|tab| std::mem::discriminant(tab) == std::mem::discriminant(&wanted));
        first_page.map_or((Tab::Boards, Tab::Boards), |first_page| (wanted, first_page))
    }

    pub fn view(&self, text: &Text) -> LobbyView {
        let (lobby, tabs) = (self.lobby, self.tabs(text));
        let (page, tab) = self.shown_tab(&tabs);
        let (status, is_status_urgent) = self.status(text);
        let (is_paused, is_host) = (lobby.club.is_paused, self.runs_club());
        let pause =
            button(text, if is_paused { "club-resume-all" } else { "club-pause-all" }, HostRequest::Pause(!is_paused));
        LobbyView {
            name: lobby.name.as_str().into(),
            details: self.tournament_details(text),
            open_table: match lobby.is_playing(lobby.me) {
                true => button(text, "club-return", LobbyAction::Return).primary(),
                false => button(text, "lan-open-table", LobbyAction::ChooseRules(Purpose::Open)).primary(),
            },
            pause: is_host.then(|| if is_paused { pause.primary() } else { pause }),
            announce: is_host
                .then(|| button(text, "club-announce", ClubDialog::Ask(Question::Announcement, String::new()))),
            projections: self.projections(text),
            tabs,
            tab,
            claim: self.claim(text),
            host_buttons: if lobby.am_host() { self.host_buttons(text) } else { Vec::new() },
            status,
            is_status_urgent,
            content: match page {
                Tab::Boards => Content::Boards(self.wall(text)),
                Tab::Tournament(page) => Content::Tournament(self.tournament(page, text)),
                Tab::Lesson(problem) => Content::Lesson(self.lesson(problem, text)),
                Tab::Members(member) => Content::Members(self.members(member, text)),
            },
            people: self.people(text),
            standings: self.standings(),
            standings_legend: self.standings_legend(text),
            chat: ChatView::of(self, Room::Lobby, text),
        }
    }

    /// Whether the reader has muted this person. Nobody can mute a host.
    pub(crate) fn has_muted(&self, person: PersonId) -> bool {
        self.muted.contains(&person) && !self.lobby.people.get(&person).is_some_and(|person| person.is_host)
    }

    /// `None` unless the reader is at a table.
    pub fn waiting(&self, text: &Text) -> Option<WaitingView> {
        let (lobby, table) = (self.lobby, self.lobby.my_table()?);
        let is_seated = table.seat_of(lobby.me).is_some();
        let headline = match table.invited.and_then(|person| lobby.people.get(&person)) {
            _ if self.is_interrupted => text.get("lan-interrupted"),
            Some(invited) => text.with("lan-waiting-for", [("name", invited.name.as_str().into())]),
            None if is_seated => text.get("lan-waiting-for-anyone"),
            None => text.with("lan-is-waiting", [("name", owner_name(table, text).into())]),
        };
        Some(WaitingView {
            title: text.rule(table.setup.rule),
            details: setup_details(&table.setup, text),
            headline,
            notice: self.notice.clone(),
            about: text.with("lan-waiting-about", [("number", table.id.0.into())]),
            sit: lobby.may_sit(table).then(|| Button::new(text.get("lan-sit"), LobbyAction::Sit(table.id)).primary()),
            may_seat_computer: is_seated,
            board: BoardView::alternating(table.setup.size, &table.setup.stones),
            chat: ChatView::of(self, Room::Table, text),
        })
    }

    /// The first challenge that waits for the reader's answer. One from a muted person is not shown.
    pub fn challenge(&self, text: &Text) -> Option<ChallengeView> {
        let lobby = self.lobby;
        let is_muted = |table: &TableInfo| {
            let mut sitters = Seat::ALL.into_iter().filter_map(|seat| table.sitters[seat].as_ref()?.person());
            sitters.any(|person| self.has_muted(person))
        };
        let is_open = |table: &&TableInfo| table.invited == Some(lobby.me) && lobby.may_sit(table) && !is_muted(table);
        let table = lobby.tables.values().find(is_open).filter(|_| !self.is_interrupted)?;
        let opener = if table.free_seat() == Some(Seat::First) { "lan-you-open" } else { "lan-they-open" };
        Some(ChallengeView {
            table: table.id,
            title: text.with("lan-challenged", [("name", owner_name(table, text).into())]),
            lines: vec![rules_line(&table.setup, text), text.get(opener)],
        })
    }

    pub(crate) fn mute_button(&self, people: Vec<PersonId>, text: &Text) -> Button<LobbyAction> {
        if people.iter().any(|person| self.muted.contains(person)) {
            Button::new(text.get("lan-unmute"), LobbyAction::Unmute(people))
        } else {
            Button::new(text.get("lan-mute"), LobbyAction::Mute(people))
        }
    }

    fn host_buttons(&self, text: &Text) -> Vec<Button<LobbyAction>> {
        let policy = &self.lobby.policy;
        let buttons = [
            Some(("lan-pair", LobbyAction::ChooseRules(Purpose::Pair))),
            self.runs_club().then(|| ("club-arrange", ClubDialog::Game(GameForm::default()).into())),
            Some(match policy.rules {
                Some(_) => ("lan-free-rules", LobbyAction::FreeRules),
                None => ("lan-fix-rules", LobbyAction::ChooseRules(Purpose::FixRules)),
            }),
            Some((if policy.chat { "lan-chat-off" } else { "lan-chat-on" }, LobbyAction::AllowChat(!policy.chat))),
        ];
        buttons.into_iter().flatten().map(|(key, action)| button(text, key, action)).collect()
    }
}
