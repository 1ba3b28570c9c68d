//! The earlier names of renamed public items, kept so that existing programs still compile.

#[deprecated(note = "renamed to `HostOptions`")]
pub use crate::HostOptions as Placement;
