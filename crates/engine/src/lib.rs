//! Wuzi's engine: incremental line patterns, a learned evaluation, an alpha-beta search and a proof solver.
//!
//! ```
//! use wuzi_engine::{Engine, Limits, Options, Request};
//! use wuzi_rules::{Position, Rule, Size, parse_moves};
//!
//! let moves = parse_moves("h8 a1 i8 a3 j8 a5")?;
//! let position = Position::from_moves(Rule::Renju, Size::STANDARD, &moves)?;
//! let analysis = Engine::new(Options::default()).search(&Request::new(position, Limits::nodes(10_000)));
//! assert_eq!(analysis.score().and_then(|score| score.win_in()), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod analysis;
mod board;
mod eval;
mod score;
mod search;
mod solver;
mod tactics;

pub use analysis::{BalanceGoal, BalanceMoves};
pub use eval::Instructions;
pub use score::Score;
pub use search::{Analysis, Clock, Engine, Limits, NodeCounter, Noise, Options, Request, StopFlag, Variation};
pub use solver::{Attack, BoundedProblem, BoundedSolution, Finding, ForcedWin, Problem, Solution, solve, solve_within};

/// The internals that `wuzi-train` needs. They change with the weights, and are no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        board::{Board, CELLS, Cell, CellSet, Patterns, Shape, ShapePair, Threats, View, Window, WindowInfo},
        eval::{
            DISTANCES, DistanceBonus, Evaluator, RATING_SCALE, RatedMove, THREAT_SETS, distances,
            model::{Model, ModelError, Weights},
            network, tables, threat_set,
        },
        search::Tuning,
        tactics::{AvailableThreats, Situation},
    };
}
