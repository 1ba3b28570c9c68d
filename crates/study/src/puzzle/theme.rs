//! The shapes that a puzzle is about.

use wuzi_rules::{Color, Point, Position, Rule};

use super::PuzzleKind;
use crate::{
    Row, RowKind,
    rows::{after, rows, rows_made},
};

/// A shape to make or to stop. A puzzle may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Complete a five.
    MakeFive,
    /// Block a four.
    BlockFour,
    /// Block an open three along a row or a column, without a gap.
    StraightThree,
    /// Block an open three on a diagonal.
    DiagonalThree,
    /// Block an open three with a gap.
    GappedThree,
    /// Turn a three into an open four.
    OpenFour,
    /// Make a four and an open three at once.
    FourThree,
    /// Make two open threes at once.
    DoubleThree,
    /// Make two fours at once.
    DoubleFour,
    /// Black's forbidden points decide.
    Fouls,
    /// Win by a move that is neither a four nor an open three.
    QuietMove,
}

impl Theme {
    /// Every theme, roughly from the easiest to the hardest.
    pub const ALL: &[Theme] = {
        use Theme::*;
        &[
            MakeFive,
            BlockFour,
            StraightThree,
            DiagonalThree,
            GappedThree,
            OpenFour,
            FourThree,
            DoubleThree,
            DoubleFour,
            Fouls,
            QuietMove,
        ]
    };

    /// The theme's name in the file of puzzles and in message keys.
    pub fn name(self) -> &'static str {
        match self {
            Theme::MakeFive => "make-five",
            Theme::BlockFour => "block-four",
            Theme::StraightThree => "straight-three",
            Theme::DiagonalThree => "diagonal-three",
            Theme::GappedThree => "gapped-three",
            Theme::OpenFour => "open-four",
            Theme::FourThree => "four-three",
            Theme::DoubleThree => "double-three",
            Theme::DoubleFour => "double-four",
            Theme::Fouls => "fouls",
            Theme::QuietMove => "quiet-move",
        }
    }

    pub(crate) fn of_blocking(row: &Row) -> Vec<Theme> {
        let themes = [
            (row.is_four(), Theme::BlockFour),
            (!row.is_four() && !row.is_diagonal() && !row.is_gapped(), Theme::StraightThree),
            (!row.is_four() && row.is_diagonal(), Theme::DiagonalThree),
            (!row.is_four() && row.is_gapped(), Theme::GappedThree),
        ];
        themes.into_iter().filter_map(|(applies, theme)| applies.then_some(theme)).collect()
    }

    /// The double threat that these rows through one stone are.
    pub(crate) fn of_rows(made: &[Row]) -> Option<Theme> {
        match (made.iter().filter(|row| row.is_four()).count(), made.len()) {
            (_, ..2) => None,
            (0, _) => Some(Theme::DoubleThree),
            (1, _) => Some(Theme::FourThree),
            _ => Some(Theme::DoubleFour),
        }
    }
}

pub fn themes_of(kind: PuzzleKind, start: &Position, solution: &[Point]) -> Vec<Theme> {
    let us = start.to_move();
    let mut themes = Vec::new();
    if kind.is_defensive() {
        themes = rows(start, !us).first().map(Theme::of_blocking).unwrap_or_default();
    } else {
        let mut position = start.clone();
        for &[attack, reply] in solution.as_chunks::<2>().0 {
            let made = rows_made(&position, attack);
            themes.extend(Theme::of_rows(&made));
            themes.extend((made.is_empty() && !position.makes_five(attack, !us)).then_some(Theme::QuietMove));
            themes.extend(
                (solution.len() == 3 && made.iter().any(|row| row.kind == RowKind::OpenFour))
                    .then_some(Theme::OpenFour),
            );
            position = after(&after(&position, attack), reply);
        }
        themes.extend((solution.len() == 1).then_some(Theme::MakeFive));
    }
    let must_avoid_fouls = start.rule() == Rule::Renju && us == Color::Black && start.fouls().next().is_some();
    themes.extend((kind == PuzzleKind::FoulTrap || must_avoid_fouls).then_some(Theme::Fouls));
    themes.sort();
    themes.dedup();
    themes
}
