use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Point, Size, Symmetry};

/// One of Renju's 26 three-stone openings, written `D1` to `D13` (direct) and `I1` to `I13` (indirect).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct NamedOpening(u8);

/// The error for text that is not the code of a [`NamedOpening`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown opening {0:?}: choose D1 to D13 or I1 to I13")]
pub struct UnknownOpening(pub String);

const PER_KIND: u8 = 13;

/// The third stone, in columns right and rows up from the centre.
#[rustfmt::skip]
const THIRD_STONES: [(i32, i32); 2 * PER_KIND as usize] = [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];

impl NamedOpening {
    /// Iterates over the 26 openings, from `D1` to `I13`.
    pub fn all() -> impl Iterator<Item = NamedOpening> + Clone {
        (0..2 * PER_KIND).map(NamedOpening)
    }

    fn is_direct(self) -> bool {
        self.0 < PER_KIND
    }

    /// Returns the three stones in the orientation that books use.
    pub fn stones(self, size: Size) -> [Point; 3] {
        let center = size.center();
        [(0, 0), (i32::from(!self.is_direct()), 1), THIRD_STONES[usize::from(self.0)]].map(|(right, up)| {
            size.point(center.column() + right, center.row() + up).expect("every board holds the central 5×5")
        })
    }

    /// The opening that a game's first three stones make, in any orientation.
    pub fn of(size: Size, stones: &[Point]) -> Option<NamedOpening> {
        // A board of even side is not symmetric about its centre point, so the stones are moved to a standard board
        // first.
        let (from, to) = (size.center(), Size::STANDARD.center());
        let centered = |stone: Point| {
            Size::STANDARD.point(stone.column() - from.column() + to.column(), stone.row() - from.row() + to.row())
        };
        let stones = stones.first_chunk::<3>()?.map(centered);
        Symmetry::all().find_map(|symmetry| {
            let turned = stones.map(|stone| symmetry.apply(Size::STANDARD, stone?));
            NamedOpening::all().find(|opening| opening.stones(Size::STANDARD).map(Some) == turned)
        })
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_direct() { 'D' } else { 'I' }, self.0 % PER_KIND + 1)
    }
}

impl FromStr for NamedOpening {
    type Err = UnknownOpening;

    fn from_str(text: &str) -> Result<NamedOpening, UnknownOpening> {
        let named = NamedOpening::all().find(|opening| opening.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| UnknownOpening(text.to_owned()))
    }
}

impl TryFrom<String> for NamedOpening {
    type Error = UnknownOpening;

    fn try_from(text: String) -> Result<NamedOpening, UnknownOpening> {
        text.parse()
    }
}

impl From<NamedOpening> for String {
    fn from(opening: NamedOpening) -> String {
        opening.to_string()
    }
}
