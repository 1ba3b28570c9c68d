//! What is known about a game, apart from its moves.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{ByColor, Color, Protocol, Rule};
use wuzi_table::{FoulPolicy, TimeControl};

/// What is known about a game apart from its moves. A text field is empty where nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// The rule, or `None` if the file names none that Wuzi knows.
    pub rule: Option<Rule>,
    /// The opening protocol, or `None` if the file names none that Wuzi knows.
    pub protocol: Option<Protocol>,
    /// The players' names, by the colours that they finished with.
    pub players: ByColor<String>,
    /// The players' ranks or ratings, as the file writes them.
    pub ranks: ByColor<String>,
    /// The result, or `None` if the game is unfinished or its result is unknown.
    pub result: Option<GameResult>,
    /// The name of the game or problem.
    pub title: String,
    /// The tournament or match that the game belongs to.
    pub event: String,
    /// The round within the event.
    pub round: String,
    /// The town or site where the game was played.
    pub place: String,
    /// The date as `2026-01-31`, or in whatever form another program wrote it.
    pub date: String,
    /// The local time of day, as `18:40:20`.
    pub time: String,
    /// The time that each player had.
    pub time_control: TimeControl,
    /// How the game came about, if Wuzi saved it.
    pub origin: Origin,
    pub(crate) table: Option<TableState>,
    /// How many moves were on the board in the link or code that the record came from.
    pub(crate) shown_moves: Option<usize>,
}

/// The result of a finished game, as a record states it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    /// The colour that won, or `None` for a draw.
    pub winner: Option<Color>,
    /// How the game was won, in SGF's words: empty for a five or a draw, or `Resign`, `Time`, `Forfeit` or any other
    /// text.
    pub manner: String,
}

/// How a game that Wuzi saved came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Who played the game, or `None` if the record does not say.
    pub kind: Option<GameKind>,
    /// The colour that this machine's player finished with.
    pub me: Option<Color>,
    /// Who filled the seats, in whatever form the program that saved the game reads back.
    pub seats: String,
}

/// The way that a saved game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GameKind {
    /// A person played against the computer.
    Computer,
    /// Two people played at one machine.
    TwoPlayers,
    /// The user watched the game without playing in it.
    Watched,
    /// The game was played in a LAN lobby.
    Lan,
}

/// What is needed, beside the moves and the game information, to resume a game at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TableState {
    pub fouls: FoulPolicy,
    pub strict: bool,
    /// How many of the first moves were prepared, not played.
    pub prepared: usize,
    /// The number of wrong claims by White, the only side that may claim.
    pub wrong_claims: u8,
    /// What the running clock showed when the game was saved.
    pub running_clock: Option<Duration>,
}

impl GameResult {
    /// Creates a win for `winner`, or a draw if it is `None`.
    pub fn new(winner: Option<Color>) -> GameResult {
        GameResult { winner, manner: String::new() }
    }
}

impl GameKind {
    /// Every kind of saved game.
    pub const ALL: &[GameKind] = &[GameKind::Computer, GameKind::TwoPlayers, GameKind::Watched, GameKind::Lan];

    /// Returns the name that stands for this kind in files.
    pub fn name(self) -> &'static str {
        match self {
            GameKind::Computer => "computer",
            GameKind::TwoPlayers => "two-players",
            GameKind::Watched => "watched",
            GameKind::Lan => "lan",
        }
    }
}

impl GameInfo {
    /// How many of the first moves were on the board before the players began.
    pub fn prepared_moves(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.prepared)
    }

    /// Sets the date and the time of day.
    pub fn set_time(&mut self, when: &jiff::ZonedDateTime) {
        (self.date, self.time) = (when.strftime("%Y-%m-%d").to_string(), when.strftime("%H:%M:%S").to_string());
    }

    /// A name to offer in a save dialog, without an extension. It is safe on every system, whatever the players are
    /// called.
    pub fn file_stem(&self) -> String {
        let title = if self.names_a_player() { "" } else { &self.title };
        let parts = [&self.date, title, &self.players[Color::Black], &self.players[Color::White]];
        let words = parts.into_iter().flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
        // The prefix avoids names such as CON, which Windows reserves.
        let stem = ["wuzi"].into_iter().chain(words.filter(|word| !word.is_empty())).collect::<Vec<_>>().join("-");
        stem.chars().take(60).collect()
    }

    /// Calls `visit` with each text that a viewer shows. They are held to [`crate::Limit::FieldCharacters`].
    pub(crate) fn visit_texts(&mut self, mut visit: impl FnMut(&mut String)) {
        let details =
            [&mut self.title, &mut self.event, &mut self.round, &mut self.place, &mut self.date, &mut self.time];
        for text in details.into_iter().chain(self.result.as_mut().map(|result| &mut result.manner)) {
            visit(text);
        }
        for color in Color::ALL {
            visit(&mut self.players[color]);
            visit(&mut self.ranks[color]);
        }
    }

    /// Splits text such as `2021.11.04 18:40:20` into the date and the time. Text of any other shape becomes the date.
    pub(crate) fn read_date(&mut self, text: &str) {
        let (day, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
        let has_time = time.parse::<jiff::civil::Time>().is_ok();
        match day.replace(['.', '/'], "-").parse::<jiff::civil::Date>() {
            Ok(date) if day.len() == 10 && (has_time || time.is_empty()) => {
                self.date = date.to_string();
                if has_time {
                    self.time = time.into();
                }
            }
            _ => self.date = text.into(),
        }
    }

    /// Sets the rule and the protocol from a name such as `Soosyrv-8` or `Freestyle15_1`. Returns whether it found a
    /// rule.
    pub(crate) fn read_rule(&mut self, name: &str) -> bool {
        let plain: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        let has_word = |word: &str| name.split(|c: char| !c.is_alphanumeric()).any(|w| w.eq_ignore_ascii_case(word));
        let has = |parts: &[&str]| parts.iter().any(|part| plain.contains(part));
        let renju_protocol = [
            (has(&["soosyrv8", "soosõrv8", "索索夫8"]), Protocol::Soosyrv8),
            (has(&["taraguchi10", "塔拉山口10"]), Protocol::Taraguchi10),
            (has(&["yamaguchi"]) || plain.starts_with("山口"), Protocol::Yamaguchi),
            (has_word("rif"), Protocol::Rif),
        ];
        let renju_protocol = renju_protocol.into_iter().find_map(|(named, protocol)| named.then_some(protocol));
        let rule = if has(&["freestyle", "fastgame", "无禁"]) {
            Some(Rule::Freestyle)
        } else if renju_protocol.is_some()
            || has(&["renju", "连珠", "連珠", "有禁", "soosyrv", "taraguchi", "tarannikov", "sakata"])
        {
            Some(Rule::Renju)
        } else if has(&["standard", "exactfive", "exact5"]) {
            Some(Rule::Standard)
        } else {
            name.trim().parse().ok().and_then(Rule::from_gomocup_code)
        };
        let protocol = renju_protocol.or(has(&["swap2"]).then_some(Protocol::Swap2));
        (self.rule, self.protocol) = (rule.or(self.rule), self.protocol.or(protocol));
        rule.is_some()
    }
}
