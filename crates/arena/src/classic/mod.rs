//! The textbook Gomoku AI: score the points from a table of shapes, keep the best few, and search them by minimax
//! with alpha-beta pruning. Its source reads in this order:
//!
//! 1. `line` names what a stone makes along one direction, and `grid` knows that for every point.
//! 2. `shape` combines the four directions into one of eleven rows, which `profile` gives a score.
//! 3. `heat` scores a point, and `candidates` keeps the best.
//! 4. `search` looks ahead.
//!
//! ```
//! use wuzi_arena::classic::{PointValue, Profile, Shape, heat_map};
//! use wuzi_rules::{Position, Rule, Size, parse_moves};
//!
//! let position = Position::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves("h8 a1 i8 a3 k8")?)?;
//! let heats = heat_map(&position, &Profile::default());
//! let hottest = heats.iter().max_by(|one, other| one.score.total_cmp(&other.score)).expect("a point is vacant");
//! assert_eq!((hottest.point, hottest.opponent), ("j8".parse()?, PointValue::Shape(Shape::WinningFour, 100_000)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod example;
mod file;
mod grid;
mod heat;
mod line;
mod player;
mod profile;
mod search;
mod shape;

pub use example::Example;
pub use file::{Expected, ProfileError};
pub use heat::{Heat, PointValue, heat_map};
pub use player::Classic;
pub use profile::{Profile, ProfileWarning};
pub use shape::Shape;

pub use crate::deprecated::classic::*;
