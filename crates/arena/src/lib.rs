mod openings;
pub use openings::{Balance, balanced_opening};
