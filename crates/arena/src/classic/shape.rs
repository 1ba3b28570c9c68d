//! The eleven shapes that a profile scores.

use super::line::Line;

/// What a stone makes along its four directions together, from the strongest shape to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// Five in a row, which wins.
    Five,
    /// An open four, two closed fours, or a closed four with an open three.
    WinningFour,
    /// Open threes in two directions.
    TwoOpenThrees,
    /// A closed three in one direction and an open three in another.
    ClosedThreeWithOpenThree,
    /// A four that only one point would complete.
    ClosedFour,
    /// A three that one more stone would make an open four.
    OpenThree,
    /// Open twos in two directions.
    TwoOpenTwos,
    /// A three that one more stone would make only a closed four.
    ClosedThree,
    /// An open two in one direction and a closed two in another.
    OpenTwoWithClosedTwo,
    /// A two that one more stone would make an open three.
    OpenTwo,
    /// A two that one more stone would make only a closed three.
    ClosedTwo,
}

impl Shape {
    /// Every shape, from the strongest to the weakest.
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

    /// The shape's name in a profile's file.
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
