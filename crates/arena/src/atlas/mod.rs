//! The engine's opinion of Renju's 26 openings: for each, its plausible fourth moves and the best fifths after them.

mod advice;
mod compute;
mod notation;

use std::{collections::HashMap, sync::LazyLock};

pub use advice::Declaration;
pub use compute::compute_opening;
pub use notation::BadAtlas;
use wuzi_rules::{NamedOpening, Point, Position, PositionKey, Rule, Size, SymmetricHash, Symmetry};

/// How many fifth moves the atlas holds after each fourth.
pub const FIFTHS: usize = 10;

/// A fifth move and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fifth {
    /// Where Black plays.
    pub point: Point,
    /// Black's score after it, in the engine's points less [`crate::RENJU_BLACK_BIAS`].
    pub score: i32,
}

/// A fourth move and Black's best answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fourth {
    /// Where White plays.
    pub point: Point,
    /// The [`FIFTHS`] best fifth moves, best first. No two would count as one offer.
    pub fifths: Vec<Fifth>,
}

/// Where a position stands in the atlas.
#[derive(Clone, Copy, Debug)]
struct Place {
    opening: usize,
    fourth: Option<usize>,
    fifth: Option<usize>,
    /// Turns the atlas's own orientation into the canonical one.
    to_canonical: Symmetry,
}

/// A table of openings, looked up by position. `Display` and `FromStr` convert it to and from text.
///
/// ```
/// use wuzi_arena::Atlas;
/// use wuzi_rules::{Position, Rule, Size, parse_moves};
///
/// let puyue = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves("h8 g7 g9")?)?;
/// let fourths = Atlas::built_in().fourths(&puyue).expect("it is one of the 26");
/// assert!(fourths.iter().all(|fourth| fourth.score_with(2) > 0), "Black is better after any fourth move");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    nodes: u64,
    openings: Vec<(NamedOpening, Vec<Fourth>)>,
    places: HashMap<PositionKey, Place>,
}

fn position_of(opening: NamedOpening) -> Position {
    let mut position = Position::new(Rule::Renju, Size::STANDARD);
    for stone in opening.stones(Size::STANDARD) {
        position.play_unchecked(stone);
    }
    position
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play_unchecked(point);
    next
}

impl Atlas {
    /// The atlas that comes with Wuzi.
    pub fn built_in() -> &'static Atlas {
        static BUILT_IN: LazyLock<Atlas> =
            LazyLock::new(|| include_str!("../../data/atlas.txt").parse().expect("the built-in atlas is valid"));
        &BUILT_IN
    }

    /// An atlas of these openings, whose positions were each searched for `nodes`.
    pub fn new(nodes: u64, openings: Vec<(NamedOpening, Vec<Fourth>)>) -> Atlas {
        let mut places = HashMap::new();
        for (opening, (name, fourths)) in openings.iter().enumerate() {
            let mut add = |position: &Position, fourth, fifth| {
                let hash = SymmetricHash::of(position.board());
                let place = Place { opening, fourth, fifth, to_canonical: hash.to_canonical() };
                places.entry(hash.key(position.to_move())).or_insert(place);
            };
            let three = position_of(*name);
            add(&three, None, None);
            for (index, fourth) in fourths.iter().enumerate() {
                let four = after(&three, fourth.point);
                add(&four, Some(index), None);
                for (rank, fifth) in fourth.fifths.iter().enumerate() {
                    add(&after(&four, fifth.point), Some(index), Some(rank));
                }
            }
        }
        Atlas { nodes, openings, places }
    }

    /// The nodes that were searched for the fifth moves of each position.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each opening with its fourth moves, in the orientation of [`NamedOpening::stones`].
    pub fn openings(&self) -> &[(NamedOpening, Vec<Fourth>)] {
        &self.openings
    }

    /// The position's place, and the symmetry that turns the atlas's points into its orientation.
    fn find(&self, position: &Position) -> Option<(Place, Symmetry)> {
        let hash = SymmetricHash::of(position.board());
        let place = *self.places.get(&hash.key(position.to_move())).filter(|_| position.rule() == Rule::Renju)?;
        Some((place, place.to_canonical.then(hash.to_canonical().inverse())))
    }

    /// The plausible fourth moves in a position of three stones, White's best first.
    pub fn fourths(&self, position: &Position) -> Option<Vec<Fourth>> {
        let (place, symmetry) = self.find(position).filter(|(place, _)| place.fourth.is_none())?;
        self.openings[place.opening].1.iter().map(|fourth| fourth.turned(symmetry)).collect()
    }

    /// The fourth move that led to a position of four stones, with its fifths.
    pub fn fourth(&self, position: &Position) -> Option<Fourth> {
        let (place, symmetry) = self.find(position).filter(|(place, _)| place.fifth.is_none())?;
        self.openings[place.opening].1[place.fourth?].turned(symmetry)
    }

    /// Black's score in a position of three to five stones, if both sides go on with their best moves.
    pub fn score(&self, position: &Position) -> Option<i32> {
        let (place, _) = self.find(position)?;
        let fourths = &self.openings[place.opening].1;
        match place.fourth {
            Some(index) => Some(fourths[index].score_with(1 + place.fifth.unwrap_or(0))),
            None => Fourth::strongest(fourths, 1).map(|best| best.score_with(1)),
        }
    }
}

impl Fourth {
    fn turned(&self, symmetry: Symmetry) -> Option<Fourth> {
        let image = |point| symmetry.apply(Size::STANDARD, point);
        let fifths = self.fifths.iter().map(|fifth| Some(Fifth { point: image(fifth.point)?, ..*fifth }));
        Some(Fourth { point: image(self.point)?, fifths: fifths.collect::<Option<_>>()? })
    }
}
