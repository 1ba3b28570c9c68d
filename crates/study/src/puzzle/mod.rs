//! Puzzles whose answers are proved.

mod attempt;
mod compose;
mod hint;
mod notation;
mod rating;
mod theme;

use std::{fmt, sync::LazyLock};

pub use attempt::{Attempt, Failure, PuzzleResult, Refutation, Response};
pub use hint::{Hint, Idea};
use jiff::civil::Date;
pub use notation::BadPuzzle;
pub use rating::Grade;
use serde::{Deserialize, Serialize};
pub use theme::Theme;
use wuzi_rules::{Point, Position};

use crate::fingerprint;

/// A position with a proven win to find, or a single defence. `Display` and `FromStr` convert it to and from one line
/// of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: PuzzleId,
    kind: PuzzleKind,
    position: Position,
    moves: u32,
    rating: u16,
    solution: Vec<Point>,
    themes: Vec<Theme>,
}

/// Identifies a puzzle. It is a hash of the position alone, so it is the same in every release and for every rotation
/// and reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PuzzleId(u64);

/// What a puzzle asks the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Win by continuous fours (VCF).
    Fours,
    /// Win by threats that are not all fours (VCT).
    Threats,
    /// Find the one move that holds, where every other loses by force.
    Defence,
    /// Win as White by a four that Black may not block.
    FoulTrap,
    /// Stop an open three. Any block that holds is right.
    Block,
}

impl PuzzleKind {
    /// Every kind of puzzle.
    pub const ALL: &[PuzzleKind] =
        &[PuzzleKind::Fours, PuzzleKind::Threats, PuzzleKind::Defence, PuzzleKind::FoulTrap, PuzzleKind::Block];

    /// Whether the player makes one move that holds, rather than several that win.
    pub fn is_defensive(self) -> bool {
        matches!(self, PuzzleKind::Defence | PuzzleKind::Block)
    }

    /// The kind's name in a puzzle's line of text.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleKind::Fours => "fours",
            PuzzleKind::Threats => "threats",
            PuzzleKind::Defence => "defence",
            PuzzleKind::FoulTrap => "foul-trap",
            PuzzleKind::Block => "block",
        }
    }
}

impl Puzzle {
    /// The most moves that a puzzle may take. The solver could not judge a longer one while a player waits.
    pub const MAX_MOVES: u32 = 8;

    /// The built-in puzzles, the easiest first.
    pub fn shipped() -> &'static [Puzzle] {
        static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read_all(include_str!("../../data/puzzles.txt")));
        &SHIPPED
    }

    /// The puzzles of the first release. They are kept for the players who have solved them, or must try them again.
    pub(crate) fn retired() -> &'static [Puzzle] {
        static RETIRED: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| read_all(include_str!("../../data/retired-puzzles.txt")));
        &RETIRED
    }

    /// The puzzle of the day, which is the same for everyone and of medium difficulty. None repeats until all have been
    /// used.
    pub fn daily(day: Date) -> &'static Puzzle {
        static MIDDLING: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| {
            let is_middling = |puzzle: &&Puzzle| (Grade::Easy..=Grade::Hard).contains(&puzzle.grade());
            let mut middling: Vec<&Puzzle> = Puzzle::shipped().iter().filter(is_middling).collect();
            middling.sort_by_key(|puzzle| puzzle.id);
            middling
        });
        MIDDLING[(day.duration_since(Date::MIN).as_hours() / 24) as usize % MIDDLING.len()]
    }

    /// The id under which the player's results are stored.
    pub fn id(&self) -> PuzzleId {
        self.id
    }

    /// What the puzzle asks the player to do.
    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    /// The shapes that the solution makes or stops.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The starting position, with the player to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves the player needs for the five. In a defence, it is the most that the opponent needs after a wrong
    /// move.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The estimated difficulty, on an Elo scale that starts at 400.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// The band of difficulty that the rating falls in.
    pub fn grade(&self) -> Grade {
        Grade::of(self.rating)
    }

    /// Both sides' moves up to the five, or the one defence.
    pub fn solution(&self) -> &[Point] {
        &self.solution
    }
}

fn read_all(lines: &str) -> Vec<Puzzle> {
    lines.lines().map(|line| Puzzle::read(line).expect("the built-in puzzles are valid")).collect()
}

impl PuzzleId {
    pub(crate) fn of(position: &Position) -> PuzzleId {
        PuzzleId(fingerprint::under_symmetry(position) >> 16)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<PuzzleId, Self::Error> {
        u64::from_str_radix(&text, 16).map(PuzzleId)
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> String {
        id.to_string()
    }
}
