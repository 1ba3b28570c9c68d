//! A commentator's sentences.

use wuzi_rules::Point;
use wuzi_study::{Oversight, Remark, RowKind};

use crate::{Text, Value, coach::point};

impl Text {
    /// Says what the stone on `played` does. The names are those of its `player` and of their `opponent`.
    pub fn remark(&self, remark: &Remark, played: Point, player: &str, opponent: &str) -> String {
        let say = |key, detail: Value| {
            self.with(
                key,
                [
                    ("player", player.into()),
                    ("opponent", opponent.into()),
                    ("point", point(played)),
                    ("detail", detail),
                ],
            )
        };
        let row = |row| Value::from(self.row(row));
        match remark {
            Remark::Opening(opening) => say("remark-opening", self.opening(*opening).into()),
            Remark::Five => say("remark-five", Value::None),
            Remark::Oversight(Oversight::Foul(foul)) => say("remark-foul", self.foul_kind(foul.kind).into()),
            Remark::Oversight(Oversight::MissedFive(four)) => say("remark-missed-five", point(four.points[0])),
            Remark::Oversight(Oversight::Unanswered { row: left, .. }) => say("remark-unanswered", row(left)),
            Remark::Trap { block, .. } => say("remark-trap", point(*block)),
            Remark::Attack(rows) => match (rows.iter().filter(|row| row.is_four()).count(), &rows[..]) {
                (_, [first, ..]) if first.kind == RowKind::OpenFour => say("remark-open-four", row(first)),
                (0, [three]) => say("remark-three", row(three)),
                (1, [four]) => say("remark-four", row(four)),
                (0, _) => say("remark-double-three", Value::None),
                (1, _) => say("remark-four-three", Value::None),
                _ => say("remark-double-four", Value::None),
            },
            Remark::Block(blocked) if blocked.is_four() => say("remark-forced", Value::None),
            Remark::Block(blocked) => say("remark-block", row(blocked)),
            Remark::Builds(lines) => say("remark-builds", (*lines).into()),
            _ => String::new(),
        }
    }
}
