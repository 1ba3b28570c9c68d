//! The numbers that a position's key is made of (Zobrist hashing).

use wuzi_rules::{Color, Rule, Size};

use super::{CELLS, Cell};

/// A pseudo-random number for `index`, the same on every machine.
const fn zobrist(index: u64) -> u64 {
    let mixed = (index + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

pub(super) const TURN_KEY: u64 = zobrist(2 * CELLS as u64);

#[inline]
pub(super) fn stone_key(cell: Cell, color: Color) -> u64 {
    zobrist(2 * u64::from(cell.0) + color as u64)
}

/// The key of an empty board. It depends on the rule and size, so that their positions do not collide in the
/// transposition table.
pub(super) fn empty_key(rule: Rule, size: Size) -> u64 {
    zobrist(((rule as u64 + 1) << 32) + ((size.width() as u64) << 16) + size.height() as u64)
}
