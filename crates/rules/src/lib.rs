//! The rules of Gomoku and Renju, written to be read: points, positions, fives, forbidden moves,
//! opening protocols and proofs. Nothing here touches a clock, a file or a random source.
//!
//! ```
//! use wuzi_rules::{FoulKind, Position, Rule, Size, parse_moves};
//!
//! let moves = parse_moves("h8 a1 i8 a2 j9 a3 j10 b1")?;
//! let position = Position::from_moves(Rule::Renju, Size::STANDARD, &moves)?;
//! let foul = position.foul_at("j8".parse()?).expect("two open threes meet at j8");
//! assert_eq!(foul.kind, FoulKind::DoubleThree);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod color;
mod foul;
mod key;
mod line;
mod notation;
mod opening;
mod point;
mod position;
mod proof;
mod rule;
mod size;
mod symmetry;

pub use board::Board;
pub use color::{ByColor, Color};
pub use foul::{Foul, FoulKind};
pub use key::{PositionKey, SymmetricHash};
pub use line::{Direction, Line};
pub use notation::{NotationError, format_moves, parse_moves};
pub use opening::{
    Action, Area, BadAction, NamedOpening, Opening, Protocol, Step, Task, ThirdWay, UnknownOpening, UnknownProtocol,
    equivalent_offers, equivalent_points,
};
pub use point::Point;
pub use position::{BadMove, IllegalMove, Outcome, Position};
pub use proof::{Proof, ProofStep, Refutation};
pub use rule::{Rule, UnknownRule};
pub use size::{BadSize, Size};
pub use symmetry::Symmetry;
