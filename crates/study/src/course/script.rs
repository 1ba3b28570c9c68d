//! The lessons' positions. Their words are in `wuzi-text`, under each lesson's name and each step's number.

use wuzi_rules::{
    Color::{self, Black, White},
    FoulKind, Rule,
};

use super::{Lesson, goal::Goal};
use crate::RowKind;

/// One step of a lesson. Its points are written as move strings.
#[derive(Debug)]
pub struct Step {
    pub rule: Rule,
    pub to_move: Color,
    pub black: &'static str,
    pub white: &'static str,
    pub goal: Goal,
    /// The rows that are highlighted until the first move.
    pub lines: &'static [&'static str],
    pub marks: &'static str,
}

const fn freestyle(black: &'static str, white: &'static str, goal: Goal) -> Step {
    Step { rule: Rule::Freestyle, to_move: Black, black, white, goal, lines: &[], marks: "" }
}

const fn renju(to_move: Color, black: &'static str, white: &'static str, goal: Goal) -> Step {
    Step { rule: Rule::Renju, to_move, ..freestyle(black, white, goal) }
}

impl Step {
    const fn showing(self, lines: &'static [&'static str]) -> Step {
        Step { lines, ..self }
    }

    const fn marking(self, marks: &'static str) -> Step {
        Step { marks, ..self }
    }
}

const FIVE: &[Step] = &[
    Step { to_move: White, ..freestyle("f8g8h8i8j8", "g7h7i9g9", Goal::Read).showing(&["f8g8h8i8j8"]) },
    freestyle("f8g8h8i8", "e8g7h9i7", Goal::Five),
    freestyle("f6g7i9j10", "g8h7i8e5", Goal::Five),
    freestyle("h6g8i9g10", "h7h8h9h10", Goal::Defend).showing(&["h7h8h9h10"]),
];

const THREES_AND_FOURS: &[Step] = &[
    freestyle("g8h8i8", "f8h7i9", Goal::Make(RowKind::Four)),
    freestyle("g8h8i8", "h7i9g10", Goal::Make(RowKind::OpenFour)),
    freestyle("h8i9", "h7i8", Goal::Make(RowKind::OpenThree)),
    freestyle("h7i8g9", "g7h8i9", Goal::Defend).showing(&["g7h8i9"]),
    freestyle("g7h9i6", "f8g8i8", Goal::Defend),
];

const FOUR_THREE: &[Step] = &[
    Step { to_move: White, ..freestyle("e8f8g8h8h9h10", "d8g9i9g7j6", Goal::Read) }
        .showing(&["e8f8g8h8", "h8h9h10"])
        .marking("h8"),
    freestyle("g6g7g8h9i9", "g5h7h8f10j7", Goal::FourThree),
    freestyle("f6g7h8j9k9", "e5h7g8j8k7", Goal::WinByFours),
];

const WINNING_BY_FOURS: &[Step] = &[
    freestyle("e8f8g8h9h10i6", "d8h11g9f7j9k7", Goal::Read).showing(&["e8f8g8"]).marking("h8h7"),
    freestyle("e8f8g8h9h10i6", "d8h11g9f7j9k7", Goal::WinByFours),
    freestyle("f5g6h7j8k8h10g10", "e4l8h6j6d9d10d11", Goal::WinByFours).showing(&["d9d10d11"]),
];

const FOULS: &[Step] = &[
    renju(Black, "f8g8h9h10", "g9j7e10i11", Goal::FindFoul(FoulKind::DoubleThree)),
    renju(Black, "e8f8g8h9h10h11", "d8h12g9i10f6j6", Goal::FindFoul(FoulKind::DoubleFour)),
    renju(Black, "e8f8g8i8j8", "f9g7i9j6k10", Goal::FindFoul(FoulKind::Overline)),
    renju(Black, "e8f8g8h9h10", "d8g9i9g7j6", Goal::FourThree),
    renju(Black, "d8e8f8g8h9h10i9j10", "c8g9f7j8e10k6i5f11", Goal::Five),
];

const TRAPPING_BLACK: &[Step] = &[
    renju(White, "f8g8h9h10m3", "j6k5l4f11", Goal::FindFoul(FoulKind::DoubleThree)),
    renju(White, "f8g8h9h10m3", "j6k5l4f11", Goal::WinByFours).marking("h8"),
    renju(White, "e8f8g8h9h10h11c3j6", "d8h12e5d4g6h6i6", Goal::WinByFours),
];

const SWAPS: &[Step] = &[
    renju(White, "h8i9", "h9", Goal::Read),
    renju(White, "h8i9", "c3", Goal::Choose(Black)),
    renju(White, "b2n14", "h8", Goal::Choose(White)),
    renju(Black, "h8", "h9", Goal::KeepEven { even: "k7", for_black: "i9", for_white: "l4" }).marking("i9k7l4"),
];

pub fn steps(lesson: Lesson) -> &'static [Step] {
    match lesson {
        Lesson::Five => FIVE,
        Lesson::ThreesAndFours => THREES_AND_FOURS,
        Lesson::FourThree => FOUR_THREE,
        Lesson::WinningByFours => WINNING_BY_FOURS,
        Lesson::Fouls => FOULS,
        Lesson::TrappingBlack => TRAPPING_BLACK,
        Lesson::Swaps => SWAPS,
    }
}
