use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Point, Rule, Size};

use crate::{GameKind, GameResult, Record};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    pub time: String,
    pub rule: Option<Rule>,
    pub size: Size,
    pub result: Option<GameResult>,
    pub kind: Option<GameKind>,
    pub me: Option<Color>,
    pub move_count: usize,
    /// Two letters for each stone, column and row; capitals for Black. Thousands are stored and read in this form.
    stones: String,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let (info, view) = (&record.info, record.view_at(record.end()));
        let letters = view.stones.iter().flat_map(|stone| {
            let first = if stone.color == Color::Black { b'A' } else { b'a' };
            [stone.point.column(), stone.point.row()].map(|index| char::from(first + index as u8))
        });
        Summary {
            black: info.players[Color::Black].clone(),
            white: info.players[Color::White].clone(),
            event: info.event.clone(),
            date: info.date.clone(),
            time: info.time.clone(),
            rule: info.rule,
            size: record.size(),
            result: info.result.clone(),
            kind: info.origin.kind,
            me: info.origin.me,
            move_count: view.move_count,
            stones: letters.collect(),
        }
    }

    pub fn player(&self, color: Color) -> &str {
        if color == Color::Black { &self.black } else { &self.white }
    }

    /// The board at the end of the main line, in the order of play.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.stones.as_bytes().as_chunks::<2>().0.iter().filter_map(|letters| {
            let [column, row] = letters.map(|letter| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a'));
            let color = if letters[0].is_ascii_uppercase() { Color::Black } else { Color::White };
            Some((self.size.point(column, row)?, color))
        })
    }
}
