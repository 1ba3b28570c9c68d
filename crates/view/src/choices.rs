//! What a player decides before a game.

use std::{mem::discriminant, path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};
use wuzi_arena::{Character, Level};
use wuzi_rules::{Color, NamedOpening, Opening, Protocol, Rule, Size, Task};
use wuzi_table::{FoulPolicy, Setup, TimeControl};
use wuzi_text::Text;

/// The times that are offered, in seconds: for a whole game, as its increment, and for one move.
pub const MAIN_SECONDS: &[u64] = &[30, 60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200];
pub const INCREMENT_SECONDS: &[u64] = &[1, 2, 3, 5, 10, 15, 20, 30, 60];
pub const MOVE_SECONDS: &[u64] = &[5, 10, 15, 20, 30, 45, 60, 120, 300];

pub const FOUL_POLICIES: [FoulPolicy; 3] = [FoulPolicy::Blocked, FoulPolicy::Loses, FoulPolicy::Claimed];

/// Each kind of clock with its name. `current` stands for its own kind.
pub fn clock_options(current: TimeControl, text: &Text) -> [(TimeControl, String); 4] {
    let main = Duration::from_secs(600);
    let kinds = [
        (TimeControl::Unlimited, "clock-none"),
        (TimeControl::SuddenDeath { main }, "clock-sudden-death"),
        (TimeControl::Fischer { main, increment: Duration::from_secs(5) }, "clock-fischer"),
        (TimeControl::PerMove { limit: Duration::from_secs(30) }, "clock-per-move"),
    ];
    kinds.map(|(kind, key)| (if discriminant(&kind) == discriminant(&current) { current } else { kind }, text.get(key)))
}

/// Each opening protocol with its name. The traditional one is a single entry, whatever its switches.
pub fn protocol_options(current: Protocol, text: &Text) -> Vec<(Protocol, String)> {
    let mut families = Protocol::ALL.to_vec();
    families.dedup_by_key(|protocol| protocol.family());
    let option =
        |family: Protocol| (if family.family() == current.family() { current } else { family }, text.protocol(family));
    families.into_iter().map(option).collect()
}

/// The message key of the choice of a side, and its options. Where colours can be swapped, it says only who begins.
pub fn side_options(protocol: Protocol, text: &Text) -> (&'static str, [(Side, String); 3]) {
    let has_swap = Opening::new(protocol).steps_left().iter().any(|step| matches!(step.task, Task::Choose(_)));
    let (key, first, second) = if has_swap {
        ("setup-opener", text.get("player-you"), text.get("side-opponent"))
    } else {
        ("setup-side", text.color(Color::Black), text.color(Color::White))
    };
    (key, [(Side::First, first), (Side::Second, second), (Side::Random, text.get("side-random"))])
}

/// A computer opponent as the player picks it, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contender {
    #[serde(rename = "level")]
    Character(Character),
    /// The default profile's name is empty.
    Classic(String),
    #[serde(rename = "outside")]
    External(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Computer,
    Friends,
    Watch,
    Lan,
}

impl Mode {
    pub const ALL: [Mode; 4] = [Mode::Computer, Mode::Friends, Mode::Watch, Mode::Lan];
    /// The modes whose table is refereed in this window.
    pub const LOCAL: [Mode; 3] = [Mode::Computer, Mode::Friends, Mode::Watch];

    /// The mode's name in file names and message keys.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Computer => "computer",
            Mode::Friends => "friends",
            Mode::Watch => "watch",
            Mode::Lan => "lan",
        }
    }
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
    /// Whether the person takes the first seat. A random side is drawn anew at each call.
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
            // In these protocols the third stone must lie outside the square that holds all 26 openings.
            Start::Named(_) => !matches!(protocol, Protocol::Pro | Protocol::LongPro),
            Start::Balanced => protocol == Protocol::Free,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub rule: Rule,
    /// Ignored in Renju, which is always played on 15×15.
    pub size: Size,
    pub protocol: Protocol,
    pub start: Start,
    pub fouls: FoulPolicy,
    pub time: TimeControl,
    pub strict: bool,
    pub side: Side,
    /// The level of any computer that `entrants` does not name.
    pub level: Level,
    /// The opponent, or all who are watched.
    pub entrants: Vec<Contender>,
    /// The number of games for each pair of watched entrants.
    pub games: usize,
    pub computer_resigns: bool,
    /// The coach helps in the game against the computer.
    pub guided: bool,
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
            level: Level::LOWEST,
            entrants: Vec::new(),
            games: 1,
            computer_resigns: false,
            guided: false,
        }
    }
}

impl Choices {
    /// From an empty board, two strong players only show that Black wins.
    pub fn for_watching() -> Choices {
        let entrants = [Character::Tiger, Character::Dragon].map(Contender::Character).into();
        Choices { start: Start::Balanced, entrants, games: 4, ..Choices::default() }
    }

    pub fn entrant(&self, index: usize) -> Contender {
        self.entrants.get(index).cloned().unwrap_or(Contender::Character(self.level.into()))
    }

    pub fn set_entrant(&mut self, index: usize, contender: Contender) {
        self.entrants.resize(self.entrants.len().max(index + 1), Contender::Character(self.level.into()));
        self.entrants[index] = contender;
    }

    pub fn is_series(&self) -> bool {
        self.games > 1 || self.entrants.len() > 2
    }

    /// The start, unless the protocol rules it out.
    pub fn start(&self) -> Start {
        if self.start.suits(self.protocol) { self.start } else { Start::Empty }
    }

    /// The table's rules. A balanced opening takes a search, so its stones are added later.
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

    /// The preset that these choices match, or `None` for a custom game.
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

/// The pace of a watched game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// As fast as the programs think.
    Full,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Full];

    pub fn message_key(self) -> &'static str {
        match self {
            Speed::Slow => "speed-slow",
            Speed::Normal => "speed-normal",
            Speed::Fast => "speed-fast",
            Speed::Full => "speed-full",
        }
    }

    pub fn scaled(self, pause: Duration) -> Duration {
        match self {
            Speed::Slow => pause * 3,
            Speed::Normal => pause,
            Speed::Fast => pause / 4,
            Speed::Full => Duration::ZERO,
        }
    }
}
