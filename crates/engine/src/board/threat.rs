//! What one stone makes on all four of its lines together.

use std::ops::BitOr;

use super::shape::Shape;

/// The threats that a stone on one cell would make, or the union over many cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats(pub u8);

impl Threats {
    /// The empty set.
    pub const NONE: Threats = Threats(0);
    /// At least one open three.
    pub const THREE: Threats = Threats(1);
    /// Two open threes, for a colour that may play them.
    pub const DOUBLE_THREE: Threats = Threats(2);
    /// Any four, whatever comes with it.
    pub const FOUR: Threats = Threats(4);
    /// A four that also builds another line, so that more fours may follow.
    pub const BUILDING_FOUR: Threats = Threats(8);
    /// A four together with an open three.
    pub const FOUR_THREE: Threats = Threats(16);
    /// An open four, or two fours.
    pub const OPEN_FOUR: Threats = Threats(32);
    /// A possible foul of Renju's Black. Alone it is a certain foul; together with other threats it is two apparent
    /// threes, which need the recursive test.
    pub const SUSPECT: Threats = Threats(64);
    /// A five, which hides every other threat.
    pub const FIVE: Threats = Threats(128);

    /// Whether any of the `wanted` threats is in the set.
    #[inline]
    pub fn any(self, wanted: Threats) -> bool {
        self.0 & wanted.0 != 0
    }
}

impl BitOr for Threats {
    type Output = Threats;

    #[inline]
    fn bitor(self, other: Threats) -> Threats {
        Threats(self.0 | other.0)
    }
}

/// A tally counts a cell's lines by kind, one base-five digit for each, so the
/// four lines simply add up.
const BUILDER: u16 = 1;
const THREE: u16 = 5;
const FOUR: u16 = 25;
const OPEN_FOUR: u16 = 125;
const FOUL: u16 = 625;
const FIVE: u16 = 3125;

/// A power of two above any sum of four tallies.
pub const TALLIES: usize = 1 << 14;

pub fn tally(shape: Shape) -> u16 {
    match shape {
        Shape::Five => FIVE,
        Shape::Foul => FOUL,
        Shape::OpenFour => OPEN_FOUR,
        Shape::Four => FOUR,
        _ if shape.is_open_three() => THREE,
        _ if shape.is_closed_three() || shape.is_open_two() => BUILDER,
        _ => 0,
    }
}

pub fn threats_of_tally(tally: u16, restricted: bool) -> Threats {
    let count = |kind: u16| tally / kind % 5;
    let (threes, fours) = (count(THREE), count(FOUR) + count(OPEN_FOUR));
    if count(FIVE) > 0 {
        return Threats::FIVE;
    }
    if restricted && (count(FOUL) > 0 || fours > 1) {
        return Threats::SUSPECT;
    }
    [
        (threes > 0, Threats::THREE),
        (threes > 1, if restricted { Threats::SUSPECT } else { Threats::DOUBLE_THREE }),
        (fours > 0, Threats::FOUR),
        (fours > 0 && threes + count(BUILDER) > 0, Threats::BUILDING_FOUR),
        (fours > 0 && threes > 0, Threats::FOUR_THREE),
        (fours > 1 || count(OPEN_FOUR) > 0, Threats::OPEN_FOUR),
    ]
    .into_iter()
    .filter(|&(holds, _)| holds)
    .fold(Threats::NONE, |all, (_, threat)| all | threat)
}
