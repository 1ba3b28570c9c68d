//! Questions that take many searches to answer: balancing, the defence scan, and a search that avoids given lines.

mod balance;
mod blocked_lines;
mod defence_scan;
mod searches;

pub use balance::{BalanceGoal, BalanceMoves};
