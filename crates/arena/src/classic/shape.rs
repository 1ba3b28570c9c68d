//! The eleven rows of the table.

use super::line::Line;

/// What a stone makes along its four directions together. Highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Five,
    /// An open four, two closed fours, or a closed four with an open three.
    WinningFour,
    TwoOpenThrees,
    ClosedThreeWithOpenThree,
    ClosedFour,
    OpenThree,
    TwoOpenTwos,
    ClosedThree,
    OpenTwoWithClosedTwo,
    OpenTwo,
    ClosedTwo,
}

impl Shape {
    pub const ALL: [Shape; 11] = [
        Shape::Five,
        Shape::WinningFour,
        Shape::TwoOpenThrees,
        Shape::ClosedThreeWithOpenThree,
        Shape::ClosedFour,
        Shape::OpenThree,
        Shape::TwoOpenTwos,
        Shape::ClosedThree,
        Shape::OpenTwoWithClosedTwo,
        Shape::OpenTwo,
        Shape::ClosedTwo,
    ];

    /// Its name in a profile's file.
    pub fn key(self) -> &'static str {
        match self {
            Shape::Five => "five",
            Shape::WinningFour => "winning-four",
            Shape::TwoOpenThrees => "two-open-threes",
            Shape::ClosedThreeWithOpenThree => "closed-three-with-open-three",
            Shape::ClosedFour => "closed-four",
            Shape::OpenThree => "open-three",
            Shape::TwoOpenTwos => "two-open-twos",
            Shape::ClosedThree => "closed-three",
            Shape::OpenTwoWithClosedTwo => "open-two-with-closed-two",
            Shape::OpenTwo => "open-two",
            Shape::ClosedTwo => "closed-two",
        }
    }

    /// Every shape that a stone with these lines makes, highest first. Two open threes are also an open three.
    pub(super) fn made_by(lines: [Line; 4]) -> impl Iterator<Item = Shape> {
        let mut counts = [0u8; Line::Overline as usize + 1];
        for line in lines {
            counts[line as usize] += 1;
        }
        let has = move |line: Line| counts[line as usize] >= 1;
        let has_two = move |line: Line| counts[line as usize] >= 2;
        Shape::ALL.into_iter().filter(move |shape| match shape {
            Shape::Five => has(Line::Five),
            Shape::WinningFour => {
                has(Line::OpenFour) || has_two(Line::ClosedFour) || (has(Line::ClosedFour) && has(Line::OpenThree))
            }
            Shape::TwoOpenThrees => has_two(Line::OpenThree),
            Shape::ClosedThreeWithOpenThree => has(Line::ClosedThree) && has(Line::OpenThree),
            Shape::ClosedFour => has(Line::ClosedFour),
            Shape::OpenThree => has(Line::OpenThree),
            Shape::TwoOpenTwos => has_two(Line::OpenTwo),
            Shape::ClosedThree => has(Line::ClosedThree),
            Shape::OpenTwoWithClosedTwo => has(Line::OpenTwo) && has(Line::ClosedTwo),
            Shape::OpenTwo => has(Line::OpenTwo),
            Shape::ClosedTwo => has(Line::ClosedTwo),
        })
    }
}
