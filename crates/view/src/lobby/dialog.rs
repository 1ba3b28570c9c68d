//! What a host or a guest fills in, and the requests that come of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_club::{Change, Format, Regulations};
use wuzi_net::wire::{ChatText, HostRequest, Name, NewMember, PersonId, Pin, Request};
use wuzi_rules::{Color, Protocol, Rule};
use wuzi_table::{BySeat, Seat, Setup, Start, TimeControl};

use super::LobbyAction;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClubDialog {
    /// One line to type, and what is typed so far.
    Ask(Question, String),
    Confirm(Confirm),
    Tournament(TournamentForm),
    Game(GameForm),
    Puzzles(PuzzleForm),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Announcement,
    OwnName,
    NameOf(PersonId),
    PinOf(PersonId),
    NewMember,
    NewEntrant,
}

impl Question {
    /// The message keys of the dialog's title and of its button. The title's has an `-about` beside it.
    pub fn keys(self) -> [&'static str; 2] {
        match self {
            Question::Announcement => ["club-announcement", "club-announce"],
            Question::OwnName | Question::NameOf(_) => ["club-new-name", "notice-ok"],
            Question::PinOf(_) => ["club-your-pin", "notice-ok"],
            Question::NewMember => ["club-new-member", "club-add"],
            Question::NewEntrant => ["club-new-entrant", "club-enter"],
        }
    }

    pub fn max_chars(self) -> usize {
        match self {
            Question::Announcement => ChatText::MAX_CHARS,
            Question::PinOf(_) => Pin::MAX_CHARS,
            _ => Name::MAX_CHARS,
        }
    }

    /// `None` while the answer is blank, where that is no answer.
    pub fn request(self, answer: &str) -> Option<Request> {
        let name = Name::new(answer).ok();
        Some(match self {
            Question::Announcement => HostRequest::Announce(ChatText::new(answer).ok()?).into(),
            Question::OwnName => Request::Rename(name?),
            Question::NameOf(person) => HostRequest::Rename(person, name?).into(),
            Question::PinOf(member) => Request::Claim { member, pin: Pin::new(answer).ok() },
            Question::NewMember => {
                HostRequest::AddMembers(vec![NewMember { name: name?, pin: None, rating: None }]).into()
            }
            Question::NewEntrant => HostRequest::EnterByName(name?).into(),
        })
    }
}

/// A question before requests that cannot be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confirm {
    pub title: String,
    pub lines: Vec<String>,
    pub yes: String,
    pub requests: Vec<Request>,
}

impl Confirm {
    pub(super) fn new(title: String, about: String, yes: String, request: HostRequest) -> Confirm {
        Confirm { title, lines: vec![about], yes, requests: vec![request.into()] }
    }
}

impl From<Confirm> for LobbyAction {
    fn from(confirm: Confirm) -> LobbyAction {
        ClubDialog::Confirm(confirm).into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentForm {
    /// `None` for a tournament that exists, of which only the regulations can change.
    pub name: Option<String>,
    pub regulations: Regulations,
    pub started_rounds: usize,
}

impl TournamentForm {
    pub(super) fn new(name: String) -> TournamentForm {
        TournamentForm {
            name: Some(name),
            regulations: Regulations::new(Format::Swiss { rounds: 5 }),
            started_rounds: 0,
        }
    }

    /// `setup` is the rules for a new tournament. `None` while its name is blank.
    pub fn request(&self, setup: Setup) -> Option<HostRequest> {
        let regulations = self.regulations.clone();
        Some(match &self.name {
            Some(name) => HostRequest::NewTournament { name: Name::new(name).ok()?, setup, regulations },
            None => HostRequest::ChangeTournament(Change::Regulate(regulations)),
        })
    }
}

/// A game that the host arranges, or one for every pair of the room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameForm {
    /// `None` pairs everyone.
    pub players: Option<BySeat<PersonId>>,
    /// Whether play begins from the analysis board's position.
    pub uses_position: bool,
    /// The stones that Black has before the first move.
    pub handicap: usize,
    /// Each seat's time, where that is not the same.
    pub minutes: Option<BySeat<u16>>,
}

impl GameForm {
    /// Where the handicap stones go, from the centre. No two share a line, so none is a threat by itself.
    const HANDICAP: [(i32, i32); 4] = [(-1, -2), (1, 2), (2, -1), (-2, 1)];
    pub const MAX_HANDICAP: usize = GameForm::HANDICAP.len();

    pub fn is_complete(&self) -> bool {
        self.players.is_none_or(|players| players.first != players.second)
    }

    /// `setup` is the rules that the host has chosen, and `position` a game from the analysis board.
    pub fn request(&self, mut setup: Setup, position: Option<Setup>) -> HostRequest {
        if let Some(position) = position.filter(|_| self.uses_position) {
            (setup.rule, setup.size, setup.protocol) = (position.rule, position.size, Protocol::Free);
            (setup.start, setup.stones) = (position.start, position.stones);
        } else if self.handicap > 0 {
            let center = setup.size.center();
            let point = |&(right, up)| wuzi_rules::Point::new(center.column() + right, center.row() + up);
            let stones =
                GameForm::HANDICAP.iter().take(self.handicap).filter_map(point).map(|point| (point, Color::Black));
            (setup.protocol, setup.stones) = (Protocol::Free, Vec::new());
            setup.start = Some(Start { stones: stones.collect(), to_move: Color::Black });
        }
        let mut extra_seconds = BySeat::default();
        if let Some(minutes) = self.minutes {
            let shared = minutes.first.min(minutes.second);
            let (main, increment) = (Duration::from_mins(shared.into()), setup.time.increment());
            setup.time = if increment.is_zero() {
                TimeControl::SuddenDeath { main }
            } else {
                TimeControl::Fischer { main, increment }
            };
            extra_seconds = BySeat::from_fn(|seat: Seat| (minutes[seat] - shared).saturating_mul(60));
        }
        HostRequest::StartGames { players: self.players, setup, extra_seconds }
    }
}

/// Which of Wuzi's own puzzles go to the class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleForm {
    /// An index into [`wuzi_study::Theme::ALL`], or `None` for any.
    pub theme: Option<usize>,
    /// An index into [`wuzi_study::Grade::ALL`].
    pub grade: usize,
    pub rule: Rule,
    pub count: usize,
}

impl PuzzleForm {
    /// The puzzles that there are to choose from.
    pub fn puzzles(&self) -> impl Iterator<Item = &'static wuzi_study::Puzzle> + use<> {
        let mut filter = wuzi_study::PuzzleFilter::default();
        filter.theme = self.theme.and_then(|index| wuzi_study::Theme::ALL.get(index).copied());
        (filter.grade, filter.rule) = (wuzi_study::Grade::ALL.get(self.grade).copied(), Some(self.rule));
        wuzi_study::Puzzle::shipped().iter().filter(move |puzzle| filter.accepts(puzzle))
    }
}
