//! The progress that a player reports while it searches.

use wuzi_engine::{Analysis, Engine, Limits, Options, Request, Score, StopFlag};
use wuzi_rules::Point;
use wuzi_table::Game;

use crate::player::within_clock;

/// A player's figures for the move that it is choosing. Any of them may be unknown.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SearchInfo {
    /// The mover's expected result from 0 to 1, a draw counting half.
    pub win_rate: Option<f32>,
    /// The depth that has been searched, in plies.
    pub depth: Option<u32>,
    /// The positions searched so far for this move.
    pub nodes: Option<u64>,
    /// The speed of the search.
    pub nodes_per_second: Option<u64>,
    /// The expected line, starting with the mover's move, on distinct vacant points. It is empty if unknown.
    pub line: Vec<Point>,
}

impl SearchInfo {
    pub(crate) fn of_search(analysis: &Analysis) -> SearchInfo {
        SearchInfo {
            win_rate: analysis.score().map(Score::win_rate),
            depth: Some(analysis.depth.max(1)),
            nodes: Some(analysis.nodes),
            nodes_per_second: Some(analysis.nodes_per_second()),
            line: analysis.variations.first().map(|best| best.moves.clone()).unwrap_or_default(),
        }
    }

    /// Replaces the line with `point` alone, if the line does not start with the move that was played.
    pub(crate) fn with_played_move(self, point: Point) -> SearchInfo {
        if self.line.first() == Some(&point) { self } else { SearchInfo { line: vec![point], ..self } }
    }
}

/// Supplies a win rate for a player that has no reliable one of its own. It uses a separate engine, so that it cannot
/// affect the player's moves, and creates that engine only when somebody observes.
#[derive(Default)]
pub(crate) struct WinRateEstimator(Option<Engine>);

impl WinRateEstimator {
    const NODES: u64 = 20_000;

    /// Evaluates the mover's playing `point` by a small search.
    pub fn evaluate_move(&mut self, game: &Game, point: Point, stop: &StopFlag) -> SearchInfo {
        let engine = self.0.get_or_insert_with(|| Engine::new(Options::default().with_table_bytes(1 << 20)));
        let mut request = Request::new(game.position().clone(), within_clock(Limits::nodes(Self::NODES), game));
        (request.history, request.only, request.stop) = (game.stones(), Some(vec![point]), stop.clone());
        SearchInfo::of_search(&engine.search(&request))
    }
}
