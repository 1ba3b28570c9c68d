use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Point, Rule, Size};

use crate::{GameKind, GameResult, Record, problems::is_real_name};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The name of the player who finished as Black, or empty.
    pub black: String,
    /// The name of the player who finished as White, or empty.
    pub white: String,
    /// The record's own title, or empty.
    #[serde(default)]
    pub title: String,
    /// Whether the record is a position to solve; see [`Record::problem_node`].
    #[serde(default)]
    pub is_problem: bool,
    /// The tournament or match, or empty.
    pub event: String,
    /// The date, as in [`crate::GameInfo::date`].
    pub date: String,
    /// The local time of day, or empty.
    pub time: String,
    /// The rule, if the record names one that Wuzi knows.
    pub rule: Option<Rule>,
    /// The board's size.
    pub size: Size,
    /// The result, or `None` if the game is unfinished or its result is unknown.
    pub result: Option<GameResult>,
    /// The way that the game was played, if Wuzi saved it.
    pub kind: Option<GameKind>,
    /// The colour that this machine's player finished with, if they played.
    pub me: Option<Color>,
    /// The number of moves on the main line, including passes.
    pub move_count: usize,
    /// The thumbnail in a compact form: a column letter and a row letter for each stone, in capitals for Black.
    stones: String,
}

impl Summary {
    /// Summarises a record's information and main line.
    pub fn of(record: &Record) -> Summary {
        let (info, problem) = (&record.info, record.problem_node());
        // A thumbnail of a problem's last position would give its solution away.
        let view = record.view_at(problem.unwrap_or_else(|| record.end()));
        let letters = view.stones.iter().flat_map(|stone| {
            let first = if stone.color == Color::Black { b'A' } else { b'a' };
            [stone.point.column(), stone.point.row()].map(|index| char::from(first + index as u8))
        });
        Summary {
            black: info.players[Color::Black].clone(),
            white: info.players[Color::White].clone(),
            title: info.title.clone(),
            is_problem: problem.is_some(),
            event: info.event.clone(),
            date: info.date.clone(),
            time: info.time.clone(),
            rule: info.rule,
            size: record.size(),
            result: info.result.clone(),
            kind: info.origin.kind,
            me: info.origin.me,
            move_count: record.main_moves().count(),
            stones: letters.collect(),
        }
    }

    /// Returns the name of the player who finished with `color`, or an empty string.
    pub fn player(&self, color: Color) -> &str {
        if color == Color::Black { &self.black } else { &self.white }
    }

    /// Whether a list should show [`Summary::title`] instead of the players: for a problem, and for a record that has a
    /// title but names nobody.
    pub fn is_listed_by_title(&self) -> bool {
        self.is_problem || !(self.title.is_empty() || is_real_name(&self.black) || is_real_name(&self.white))
    }

    /// The stones for a thumbnail, in the order of play: a problem's position, or else the end of the main line.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.stones.as_bytes().as_chunks::<2>().0.iter().filter_map(|letters| {
            let [column, row] = letters.map(|letter| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a'));
            let color = if letters[0].is_ascii_uppercase() { Color::Black } else { Color::White };
            Some((self.size.point(column, row)?, color))
        })
    }
}
