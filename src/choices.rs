//! What a player decides before a game.

use serde::{Deserialize, Serialize};
use wuzi_arena::Level;
use wuzi_rules::{NamedOpening, Protocol, Rule, Size};
use wuzi_table::{FoulPolicy, Setup, TimeControl};

use crate::opponents::Contender;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Computer,
    Friends,
    Watch,
    Lan,
}

impl Mode {
    pub const ALL: [Mode; 4] = [Mode::Computer, Mode::Friends, Mode::Watch, Mode::Lan];
    /// Those whose table is in this window.
    pub const LOCAL: [Mode; 3] = [Mode::Computer, Mode::Friends, Mode::Watch];

    /// In file names and message keys.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Computer => "computer",
            Mode::Friends => "friends",
            Mode::Watch => "watch",
            Mode::Lan => "lan",
        }
    }
}

const fn level(number: u8) -> Level {
    Level::new(number).expect("it is on the ladder")
}

/// The first level of each band, and the band's message key.
const STRENGTHS: [(Level, &str); 5] = [
    (level(1), "strength-beginner"),
    (level(3), "strength-novice"),
    (level(6), "strength-club"),
    (level(9), "strength-expert"),
    (level(10), "strength-master"),
];

/// The name of the nearest strength that is not above `level`.
pub fn strength_key(level: Level) -> &'static str {
    STRENGTHS.iter().rfind(|&&(named, _)| named <= level).unwrap_or(&STRENGTHS[0]).1
}

/// The person's seat against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    First,
    Second,
    Random,
}

impl Side {
    /// Whether it is the first seat this time.
    pub fn opens(self) -> bool {
        if self == Side::Random { rand::random() } else { self == Side::First }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Empty,
    Named(NamedOpening),
    Balanced,
}

impl Start {
    pub fn suits(self, protocol: Protocol) -> bool {
        match self {
            Start::Empty => true,
            // Their third stone must lie outside the square that all 26 lie in.
            Start::Named(_) => !matches!(protocol, Protocol::Pro | Protocol::LongPro),
            Start::Balanced => protocol == Protocol::Free,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub rule: Rule,
    /// Renju ignores it.
    pub size: Size,
    pub protocol: Protocol,
    pub start: Start,
    pub fouls: FoulPolicy,
    pub time: TimeControl,
    pub strict: bool,
    pub side: Side,
    /// Of any computer that `entrants` does not name.
    pub level: Level,
    /// The opponent, or all who are watched.
    pub entrants: Vec<Contender>,
    /// For each pair of those who are watched.
    pub games: usize,
    pub computer_resigns: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            rule: Rule::Freestyle,
            size: Size::STANDARD,
            protocol: Protocol::Free,
            start: Start::Empty,
            fouls: FoulPolicy::Blocked,
            time: TimeControl::Unlimited,
            strict: false,
            side: Side::First,
            level: STRENGTHS[1].0,
            entrants: Vec::new(),
            games: 1,
            computer_resigns: false,
        }
    }
}

impl Choices {
    /// From an empty board, two strong players only show that Black wins.
    pub fn for_watching() -> Choices {
        Choices { start: Start::Balanced, level: STRENGTHS[3].0, ..Choices::default() }
    }

    pub fn entrant(&self, index: usize) -> Contender {
        self.entrants.get(index).cloned().unwrap_or(Contender::Level(self.level))
    }

    pub fn set_entrant(&mut self, index: usize, contender: Contender) {
        self.entrants.resize(self.entrants.len().max(index + 1), Contender::Level(self.level));
        self.entrants[index] = contender;
    }

    pub fn is_series(&self) -> bool {
        self.games > 1 || self.entrants.len() > 2
    }

    /// The start, unless the protocol rules it out.
    pub fn start(&self) -> Start {
        if self.start.suits(self.protocol) { self.start } else { Start::Empty }
    }

    /// A balanced opening takes a search, so it is not in here yet.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.rule);
        if self.rule == Rule::Renju {
            setup.fouls = self.fouls;
        } else {
            setup.size = self.size;
        }
        (setup.protocol, setup.time, setup.strict) = (self.protocol, self.time, self.strict);
        if let Start::Named(opening) = self.start() {
            setup.stones = opening.stones(setup.size).into();
        }
        setup
    }

    /// `None` is a custom game.
    pub fn preset(&self) -> Option<&'static Preset> {
        let setup = self.setup();
        let agreed = (setup.rule, setup.protocol, setup.fouls);
        PRESETS
            .iter()
            .find(|preset| (preset.rule, preset.protocol, preset.fouls) == agreed && setup.size == Size::STANDARD)
    }

    pub fn adopt(&mut self, preset: &Preset) {
        (self.rule, self.protocol, self.fouls, self.size) =
            (preset.rule, preset.protocol, preset.fouls, Size::STANDARD);
        // Beginners like to finish their five; club players expect a resignation.
        self.computer_resigns = preset.protocol != Protocol::Free;
    }
}

#[derive(Debug, PartialEq)]
pub struct Preset {
    pub key: &'static str,
    rule: Rule,
    protocol: Protocol,
    fouls: FoulPolicy,
}

const fn preset(key: &'static str, rule: Rule, protocol: Protocol, fouls: FoulPolicy) -> Preset {
    Preset { key, rule, protocol, fouls }
}

pub static PRESETS: [Preset; 5] = [
    preset("preset-casual", Rule::Freestyle, Protocol::Free, FoulPolicy::Blocked),
    preset("preset-gomoku-championship", Rule::Standard, Protocol::Swap2, FoulPolicy::Blocked),
    preset(
        "preset-traditional-renju",
        Rule::Renju,
        Protocol::Traditional { swap: false, fifths: false },
        FoulPolicy::Claimed,
    ),
    preset("preset-renju-fifths", Rule::Renju, Protocol::Yamaguchi, FoulPolicy::Blocked),
    preset("preset-renju-championship", Rule::Renju, Protocol::Taraguchi10, FoulPolicy::Blocked),
];
