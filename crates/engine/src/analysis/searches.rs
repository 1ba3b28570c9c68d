//! Many searches within the limits of one request.

use std::time::{Duration, Instant};

use wuzi_rules::Point;

use crate::{
    Analysis, Engine, Limits, Request, Score, Variation,
    score::{DECIDED, WIN},
    search::{Budget, MAX_DEPTH},
};

pub struct Searches<'a> {
    engine: &'a mut Engine,
    request: &'a Request,
    started: Instant,
    time: Option<Duration>,
    nodes: u64,
    deepest_ply: u32,
}

/// Whether a score is a forced result, which no deeper search will reverse.
pub fn is_decided(score: Score) -> bool {
    score.0.abs() >= DECIDED
}

/// The variation that plays `first` and then the opponent's `reply`.
pub fn preceded_by(first: Point, reply: &Variation) -> Variation {
    let later = if is_decided(reply.score) { reply.score.0.signum() } else { 0 };
    Variation { score: Score(later - reply.score.0), moves: [&[first], &reply.moves[..]].concat() }
}

/// The variation of a move that ends the game, or leaves the opponent no legal move.
pub fn last_move(request: &Request, point: Point) -> Variation {
    Variation { score: Score(if makes_five(request, point) { WIN - 1 } else { 0 }), moves: vec![point] }
}

pub fn makes_five(request: &Request, point: Point) -> bool {
    request.position.makes_five(point, request.position.to_move())
}

/// A request for the best reply to `point`, with no move ruled out.
pub fn after(request: &Request, point: Point) -> Request {
    let mut next = Request::new(request.position.clone(), Limits::default());
    next.position.play_unchecked(point);
    (next.history, next.stone_limit) = ([&request.history[..], &[point]].concat(), request.stone_limit);
    next
}

impl Searches<'_> {
    pub fn new<'a>(engine: &'a mut Engine, request: &'a Request) -> Searches<'a> {
        let time = Budget::new(&request.limits).map(|budget| budget.soft.unwrap_or(budget.hard));
        Searches { engine, request, started: Instant::now(), time, nodes: 0, deepest_ply: 0 }
    }

    /// The depth at which deepening ends.
    pub fn last_depth(&self) -> u32 {
        self.request.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)
    }

    /// Whether the stop flag is raised, or one `parts`-th of the time or the nodes is used.
    pub fn has_used_part(&self, parts: u32) -> bool {
        self.request.stop.is_raised()
            || self.time.is_some_and(|time| self.started.elapsed() >= time / parts)
            || self.request.limits.nodes.is_some_and(|nodes| self.nodes >= nodes / u64::from(parts))
    }

    /// Whether a limit is reached. The last search may then have been cut short.
    pub fn is_over(&self) -> bool {
        self.has_used_part(1)
    }

    /// Searches to `depth`, within what is left of the limits.
    pub fn search(&mut self, mut request: Request, depth: u32) -> Vec<Variation> {
        request.limits = Limits {
            move_time: self.time.map(|time| time.saturating_sub(self.started.elapsed())),
            nodes: self.request.limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes)),
            ..Limits::depth(depth.max(1))
        };
        (request.stop, request.asks_solver) = (self.request.stop.clone(), false);
        request.node_counter = self.request.node_counter.clone();
        let analysis = self.engine.search(&request);
        let ply = request.history.len().saturating_sub(self.request.history.len()) as u32;
        self.deepest_ply = self.deepest_ply.max(ply + analysis.deepest_ply);
        self.nodes += analysis.nodes;
        analysis.variations
    }

    /// Scores the legal `moves`, played in turn from `request`, by searching the position after them to `depth`.
    pub fn score(&mut self, request: &Request, moves: &[Point], depth: u32) -> Option<Variation> {
        let (&first, rest) = moves.split_first()?;
        let next = after(request, first);
        let reply = match rest {
            _ if makes_five(request, first) => None,
            [] => self.search(next, depth).into_iter().next(),
            _ => self.score(&next, rest, depth),
        };
        Some(reply.map_or_else(|| last_move(request, first), |reply| preceded_by(first, &reply)))
    }

    pub fn analysis(&self, variations: Vec<Variation>, depth: u32) -> Analysis {
        Analysis {
            variations,
            depth,
            deepest_ply: self.deepest_ply,
            nodes: self.nodes,
            elapsed: self.started.elapsed(),
        }
    }
}
