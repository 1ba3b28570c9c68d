//! The alpha-beta search as the solver's guide. It sees many wins sooner than proof numbers do, and its table then
//! tells the solver which attack to prove at each turn.

use super::{Problem, limiter::WorkLimiter};
use crate::{
    Engine, Options, Request,
    board::{Board, Cell},
};

/// The guide's table is small, because the coach makes a guide for many of a game's positions, and each must page its
/// table in.
const TABLE_BYTES: usize = 4 << 20;

pub struct Guide {
    engine: Engine,
    /// The problem's key and winning move, which the table does not hold.
    root: Option<(u64, Cell)>,
}

impl Guide {
    pub fn new() -> Guide {
        Guide { engine: Engine::new(Options::default().with_table_bytes(TABLE_BYTES)), root: None }
    }

    /// Searches on from earlier calls until `limiter` is spent, and gives the attacker's moves in any win that it sees.
    /// `board` shows the problem.
    pub fn look_for_a_win(&mut self, problem: &Problem, board: &Board, limiter: &mut WorkLimiter) -> Option<u8> {
        let mut request = Request::new(problem.position.clone(), limiter.left());
        (request.stop, request.asks_solver) = (problem.stop.clone(), false);
        let analysis = self.engine.search(&request);
        limiter.nodes += analysis.nodes;
        let plies = analysis.score()?.win_in()?;
        self.root = Some((board.key(), board.cell(analysis.best_move()?)));
        plies.div_ceil(2).try_into().ok()
    }

    /// The move by which the search found the mover to win within `moves`.
    pub fn winning_move(&self, board: &Board, moves: u8) -> Option<Cell> {
        match self.root {
            Some((key, cell)) if key == board.key() => Some(cell),
            _ => self.engine.stored_win(board.key(), 2 * u32::from(moves) - 1).filter(|&cell| board.is_vacant(cell)),
        }
    }
}
