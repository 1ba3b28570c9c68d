//! What was played in a position, how often, and with what results.

use std::{cmp::Reverse, ops::AddAssign};

use wuzi_rules::{ByColor, Color, Point, Position, Size, SymmetricHash, Symmetry};

use super::{GameFilter, PositionIndex, halves};
use crate::NodeId;

const SIDE: usize = Size::MAX_SIDE as usize;

/// How some games ended. Those without a result count only in [`Results::games`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The number of games. A library counts as one.
    pub games: usize,
    /// The wins of each colour.
    pub wins: ByColor<usize>,
    /// The number of draws.
    pub draws: usize,
}

impl Results {
    fn of_one(winner: Option<Option<Color>>) -> Results {
        let wins = ByColor::from_fn(|color| usize::from(winner == Some(Some(color))));
        Results { games: 1, wins, draws: usize::from(winner == Some(None)) }
    }

    /// The share of the points that `color` made, if any game has a result.
    pub fn score(&self, color: Color) -> Option<f32> {
        let finished = self.wins[Color::Black] + self.wins[Color::White] + self.draws;
        (finished > 0).then(|| (self.wins[color] as f32 + self.draws as f32 / 2.0) / finished as f32)
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Results) {
        let wins = ByColor::from_fn(|color| self.wins[color] + other.wins[color]);
        *self = Results { games: self.games + other.games, wins, draws: self.draws + other.draws };
    }
}

/// A move that was played, together with its mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move, in the orientation of the position that was asked about.
    pub point: Point,
    /// The games that went on with it.
    pub results: Results,
}

/// Where a game has the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occurrence {
    /// The place of the game's index among those that were searched.
    pub source: usize,
    /// The game's number in its index.
    pub game: usize,
    /// A node with the position: one that has a continuation, if any has.
    pub node: NodeId,
    /// Turns the game so that it lies as the position that was asked about.
    pub symmetry: Symmetry,
    /// How it went on from that node, once it is turned.
    pub next: Option<Point>,
}

/// All that is known of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// The games that have it, each counted once.
    pub results: Results,
    /// The moves played in it, the most frequent first. Of mirror images, the most frequent stands for all.
    pub moves: Vec<Continuation>,
    /// The games, in the order of their indices.
    pub games: Vec<Occurrence>,
}

#[derive(Clone, Copy, Default)]
struct PointCount {
    /// How often this very point was played.
    plays: usize,
    /// The games of this point and its mirror images. They are kept at the least of those points.
    results: Results,
    /// The number of the last game that was counted in `results`, from one.
    last_game: usize,
}

fn slot(point: Point) -> usize {
    point.row() as usize * SIDE + point.column() as usize
}

impl PositionIndex {
    /// Finds a position. Its rule plays no part; see [`GameFilter::rule`].
    pub fn explore(&self, position: &Position, filter: &GameFilter) -> Exploration {
        Exploration::across([self], position, filter)
    }
}

impl Exploration {
    /// As [`PositionIndex::explore`], over several indices.
    pub fn across<'a>(
        indices: impl IntoIterator<Item = &'a PositionIndex>,
        position: &Position,
        filter: &GameFilter,
    ) -> Exploration {
        let (size, hash) = (position.size(), SymmetricHash::of(position.board()));
        let (key, from_canonical) = (halves(hash.key(position.to_move())), hash.to_canonical().inverse());
        let turns: Vec<Symmetry> = Symmetry::all().map(|to_canonical| to_canonical.then(from_canonical)).collect();
        let images = |point| hash.symmetries().filter_map(move |symmetry| symmetry.apply(size, point));
        let mut least = [0; SIDE * SIDE];
        for point in size.points() {
            least[slot(point)] = slot(images(point).min().unwrap_or(point));
        }

        let (mut found, mut counts) = (Exploration::default(), vec![PointCount::default(); SIDE * SIDE]);
        for (source, index) in indices.into_iter().enumerate() {
            let (passes, from_key) =
                (index.test_of(filter), &index.entries[index.entries.partition_point(|entry| entry.key < key)..]);
            let entries = &from_key[..from_key.partition_point(|entry| entry.key == key)];
            for of_game in entries.chunk_by(|a, b| a.game == b.game) {
                let game = of_game[0].game as usize;
                if !passes(&index.games[game]) {
                    continue;
                }
                let results = Results::of_one(index.games[game].winner);
                found.results += results;
                let occurrences = of_game.iter().map(|entry| {
                    let symmetry = turns[usize::from(entry.to_canonical)];
                    let next = entry.next.and_then(|point| symmetry.apply(size, point));
                    Occurrence { source, game, node: entry.node, symmetry, next }
                });
                for point in occurrences.clone().filter_map(|occurrence| occurrence.next) {
                    counts[slot(point)].plays += 1;
                    let count = &mut counts[least[slot(point)]];
                    if std::mem::replace(&mut count.last_game, found.results.games) != found.results.games {
                        count.results += results;
                    }
                }
                let preference =
                    |at: &Occurrence| (at.next.is_none(), at.symmetry != Symmetry::IDENTITY, at.node.index(), at.next);
                found.games.extend(occurrences.min_by_key(preference));
            }
        }
        for point in size.points().filter(|&point| counts[slot(point)].results.games > 0) {
            let usual = images(point).max_by_key(|&image| (counts[slot(image)].plays, Reverse(image))).unwrap_or(point);
            found.moves.push(Continuation { point: usual, results: counts[slot(point)].results });
        }
        found.moves.sort_by_key(|continuation| (Reverse(continuation.results.games), continuation.point));
        found
    }
}
