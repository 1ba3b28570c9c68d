//! Recognising a position whatever its move order and orientation.

use crate::{Board, Color, Point, Size, Symmetry};

/// A hash of a position's stones, board size and side to move, which is the same in every orientation. Keys are stored
/// in files, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(u64);

impl PositionKey {
    /// The key as a number.
    pub fn bits(self) -> u64 {
        self.0
    }
}

/// The hashes of a board's stones in each orientation, kept up to date stone by stone.
///
/// ```
/// use wuzi_rules::{Color, Position, Rule, Size, SymmetricHash, parse_moves};
///
/// let key = |moves| {
///     let position = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap();
///     SymmetricHash::of(position.board()).key(Color::White)
/// };
/// assert_eq!(key("h8 h9 j10"), key("f6 g8 h8"));
/// assert_ne!(key("h8 h9 j10"), key("h8 h9 i10"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymmetricHash {
    size: Size,
    /// In the order of [`Symmetry::of`].
    images: [u64; 8],
}

/// The finaliser of SplitMix64.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

impl SymmetricHash {
    /// The hashes of an empty board.
    pub fn new(size: Size) -> SymmetricHash {
        SymmetricHash { size, images: [0; 8] }
    }

    /// The hashes of a board's stones.
    pub fn of(board: &Board) -> SymmetricHash {
        let mut hash = SymmetricHash::new(board.size());
        for (point, color) in board.stones() {
            hash.toggle(point, color);
        }
        hash
    }

    /// Adds a stone, or takes it away if it was added before.
    pub fn toggle(&mut self, point: Point, color: Color) {
        for (hash, symmetry) in self.images.iter_mut().zip(Symmetry::of(self.size)) {
            if let Some(image) = symmetry.apply(self.size, point) {
                *hash ^=
                    mix((image.column() as u64) << 16 | (image.row() as u64) << 8 | u64::from(color == Color::White));
            }
        }
    }

    fn least(&self) -> u64 {
        self.images.into_iter().take(Symmetry::of(self.size).count()).min().unwrap_or_default()
    }

    /// The key of these stones with this side to move.
    pub fn key(&self, to_move: Color) -> PositionKey {
        let setting =
            (self.size.width() as u64) << 16 | (self.size.height() as u64) << 8 | u64::from(to_move == Color::White);
        PositionKey(mix(mix(self.least()) ^ setting))
    }

    /// The symmetries that leave the stones as they are, starting with the identity.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let own = self.images[0];
        Symmetry::of(self.size).zip(self.images).filter_map(move |(symmetry, hash)| (hash == own).then_some(symmetry))
    }

    /// The symmetry that turns this board into its canonical orientation, which is the same for all boards with its key.
    /// Two boards that are equal get the same one.
    pub fn to_canonical(&self) -> Symmetry {
        let least = self.least();
        let mut images = Symmetry::of(self.size).zip(self.images);
        images.find(|&(_, hash)| hash == least).map_or(Symmetry::IDENTITY, |(symmetry, _)| symmetry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_keys_never_change() {
        let mut hash = SymmetricHash::new(Size::STANDARD);
        hash.toggle("j10".parse().unwrap(), Color::Black);
        assert_eq!(hash.key(Color::White).bits(), 0x10F3_332D_1B20_4532);
    }
}
