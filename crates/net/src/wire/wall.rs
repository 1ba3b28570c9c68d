//! The live miniatures of all games.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Point, Size};
use wuzi_table::{BySeat, Game, Seat, Verdict};

use super::{GameId, SeatedPlayer, TableId};

/// Whether a client wants the miniatures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WallMode {
    /// It does not, which is how a connection begins.
    #[default]
    Off,
    /// It does.
    On,
    /// It does, as a screen for the whole room. The host's "everyone" leaves it out.
    Projector,
}

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Miniature {
    /// The game's table.
    pub table: TableId,
    /// Which game it is.
    pub game: GameId,
    /// Who plays it. They may have left the table since.
    pub players: BySeat<SeatedPlayer>,
    /// The board's size.
    pub size: Size,
    /// The seat that holds Black now.
    pub black_seat: Seat,
    /// The black stones.
    pub black: Vec<Point>,
    /// The white stones.
    pub white: Vec<Point>,
    /// The latest stone.
    pub last: Option<Point>,
    /// The number of moves so far.
    pub moves: usize,
    /// The seat that must act; `None` while the game is paused or over.
    pub awaited: Option<Seat>,
    /// The clocks as of this message, if the game has any. The awaited seat's is running.
    pub clocks_ms: Option<BySeat<u64>>,
    /// How the game ended.
    pub verdict: Option<Verdict>,
}

impl Miniature {
    /// Describes a game whose last event was `elapsed` ago. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(table: TableId, id: GameId, players: BySeat<SeatedPlayer>, game: &Game, elapsed: Duration) -> Miniature {
        let stones =
            |color| game.position().board().stones().filter(|stone| stone.1 == color).map(|stone| stone.0).collect();
        let clock = |seat| game.time_left(seat, elapsed).unwrap_or_default().as_millis() as u64;
        Miniature {
            table,
            game: id,
            players,
            size: game.setup().size,
            black_seat: game.seat_of(Color::Black),
            black: stones(Color::Black),
            white: stones(Color::White),
            last: game.moves().last().and_then(|played| played.point),
            moves: game.moves().len(),
            awaited: game.awaited().filter(|_| !game.is_paused()).map(|(seat, _)| seat),
            clocks_ms: game.setup().time.initial().map(|_| BySeat::from_fn(clock)),
            verdict: game.verdict(),
        }
    }

    /// Every stone, with its colour.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let black = self.black.iter().map(|&point| (point, Color::Black));
        black.chain(self.white.iter().map(|&point| (point, Color::White)))
    }

    /// What a clock shows once this message is `age` old.
    pub fn time_left(&self, seat: Seat, age: Duration) -> Option<Duration> {
        let used = if self.awaited == Some(seat) { age } else { Duration::ZERO };
        Some(Duration::from_millis(self.clocks_ms?[seat]).saturating_sub(used))
    }
}
