//! The thirteen opponents: how much each searches, how it errs, and what it likes.

use serde::{Deserialize, Serialize};
use wuzi_engine::Limits;

use super::{Level, Manner, oversight::Oversight};

/// The twelve animals of the zodiac from the weakest up, and then Wuzi at full strength. Each is a fixed amount of
/// search, so it plays the same on every machine.
///
/// It is stored as the number of its [`Level`], or else by its [name](Character::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub enum Character {
    /// Level 1, which overlooks most threats.
    Rabbit,
    /// Level 2, which overlooks rows with a gap.
    Goat,
    /// Level 3, which stays beside the opponent's last stone.
    Pig,
    /// Level 4, which likes open threes.
    Rooster,
    /// Level 5, which likes rows with a gap.
    Rat,
    /// Level 6, which blocks early.
    Dog,
    /// Level 7, which builds on several lines at once.
    Ox,
    /// Level 8, which likes fours.
    Horse,
    /// Level 9, which plays away from the opponent's last stone.
    Monkey,
    /// It likes quiet moves.
    Snake,
    /// It keeps the opponent answering threats.
    Tiger,
    /// It likes diagonals.
    Dragon,
    /// Level 10, which has no taste but the best move.
    Wuzi,
}

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub nodes: u64,
    /// The deepest search, in plies.
    max_depth: Option<u32>,
    /// The largest random bonus that is added to a move's score, in points.
    pub noise: u16,
    pub oversight: Option<Oversight>,
    /// The manner, and the points that a move in that manner is worth to it.
    pub taste: Option<(Manner, i16)>,
}

impl Skill {
    pub fn limits(self) -> Limits {
        let mut limits = Limits::nodes(self.nodes);
        limits.depth = self.max_depth;
        limits
    }

    const fn new(nodes: u64, max_depth: Option<u32>, noise: u16) -> Skill {
        Skill { nodes, max_depth, noise, oversight: None, taste: None }
    }

    const fn overlooking(self, odds: f64, gapped: f64) -> Skill {
        Skill { oversight: Some(Oversight { odds, gapped }), ..self }
    }

    const fn liking(self, manner: Manner, points: i16) -> Skill {
        Skill { taste: Some((manner, points)), ..self }
    }
}

/// After a change here or in the engine's strength, measure [`ELO_STEPS`] again as `docs/opponents.md` says.
const SKILLS: [Skill; Character::ALL.len()] = [
    Skill::new(128, Some(1), 300).overlooking(1.0, 3.0),
    Skill::new(128, Some(1), 300).overlooking(0.2, 12.0),
    Skill::new(128, Some(1), 200).overlooking(0.09, 3.0).liking(Manner::Close, 200),
    Skill::new(128, Some(2), 150).overlooking(0.03, 3.0).liking(Manner::Threes, 250),
    Skill::new(256, Some(2), 150).overlooking(0.012, 3.0).liking(Manner::Gaps, 200),
    Skill::new(384, Some(3), 120).overlooking(0.004, 3.0).liking(Manner::Guarding, 150),
    Skill::new(640, Some(4), 80).overlooking(0.001, 3.0).liking(Manner::Building, 220),
    Skill::new(1_024, None, 70).liking(Manner::Fours, 170),
    Skill::new(2_048, None, 50).liking(Manner::Elsewhere, 140),
    Skill::new(3_000, None, 50).liking(Manner::Quiet, 120),
    Skill::new(12_000, None, 30).liking(Manner::Forcing, 130),
    Skill::new(32_000, None, 20).liking(Manner::Diagonals, 130),
    Skill::new(1_000_000, None, 10),
];

/// The rating of the Rabbit, which anchors Wuzi's own scale.
const LOWEST_RATING: i32 = 400;
/// The Elo by which each character from the second on beat the one below. The last step is what is left of level 10's
/// rating, and is not measured.
const ELO_STEPS: [i32; Character::ALL.len() - 1] = [263, 269, 235, 225, 191, 177, 175, 210, 215, 175, 135, 515];

impl Character {
    /// Every character, from the weakest up.
    pub const ALL: [Character; 13] = {
        use Character::*;
        [Rabbit, Goat, Pig, Rooster, Rat, Dog, Ox, Horse, Monkey, Snake, Tiger, Dragon, Wuzi]
    };

    /// The name on the command line and in message keys, such as `rabbit`.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Character::ALL.len()] = [
            "rabbit", "goat", "pig", "rooster", "rat", "dog", "ox", "horse", "monkey", "snake", "tiger", "dragon",
            "wuzi",
        ];
        NAMES[self as usize]
    }

    /// The character with this [name](Character::name).
    pub fn named(name: &str) -> Option<Character> {
        Character::ALL.into_iter().find(|character| character.name() == name)
    }

    /// The place on the ladder, from 1 to 13.
    pub fn rank(self) -> usize {
        self as usize + 1
    }

    /// The next stronger character.
    pub fn above(self) -> Option<Character> {
        Character::ALL.get(self.rank()).copied()
    }

    /// The level that is this character. The Snake, the Tiger and the Dragon lie between levels 9 and 10, and have none.
    pub fn level(self) -> Option<Level> {
        Level::all().find(|&level| Character::from(level) == self)
    }

    /// The Elo rating on Wuzi's own scale, measured in matches between neighbours.
    pub fn rating(self) -> i32 {
        LOWEST_RATING + ELO_STEPS[..self as usize].iter().sum::<i32>()
    }

    /// The kind of move that it prefers. The first two differ by what they overlook instead, and Wuzi prefers none.
    pub fn manner(self) -> Option<Manner> {
        self.skill().taste.map(|(manner, _)| manner)
    }

    pub(super) fn skill(self) -> Skill {
        SKILLS[self as usize]
    }
}

impl From<Level> for Character {
    fn from(level: Level) -> Character {
        if level == Level::HIGHEST { Character::Wuzi } else { Character::ALL[usize::from(level.number() - 1)] }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Level(u8),
    Name(String),
}

impl From<Character> for Stored {
    fn from(character: Character) -> Stored {
        character.level().map_or_else(|| Stored::Name(character.name().into()), |level| Stored::Level(level.number()))
    }
}

impl TryFrom<Stored> for Character {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Character, String> {
        match stored {
            Stored::Level(number) => Level::try_from(number).map(Character::from).map_err(|error| error.to_string()),
            Stored::Name(name) => Character::named(&name).ok_or_else(|| format!("no opponent is called {name:?}")),
        }
    }
}
