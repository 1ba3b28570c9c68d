//! Choosing games by player, colour, rule and date.

use std::str::FromStr;

use jiff::civil::Date;
use wuzi_rules::{Color, Rule};

use super::{Facts, PositionIndex};

/// A year, a month or a day. It is parsed from `2021`, `2021-11` or `2021-11-07`, also with dots, slashes or 年月日.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    first: Date,
    last: Date,
}

/// The error for text that is no [`Period`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no date: write it as 2021, 2021-11 or 2021-11-07")]
pub struct BadDate(pub String);

impl Period {
    fn of_parts(parts: &[&str]) -> Option<Period> {
        let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
        let (year, rest) = parts.split_first().filter(|(year, _)| year.len() == 4 && parts.iter().all(is_number))?;
        let day = |month: &str, day: &str| Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok();
        match *rest {
            [] => day("1", "1").map(|first| Period { first, last: first.last_of_year() }),
            [month] => day(month, "1").map(|first| Period { first, last: first.last_of_month() }),
            [month, number] => day(month, number).map(|first| Period { first, last: first }),
            _ => None,
        }
    }

    /// As much as is known of a record's date, which may go on with further days, a time or `??`.
    pub(super) fn of_record(date: &str) -> Option<Period> {
        let parts: Vec<&str> = date.trim().split(|c: char| !c.is_ascii_digit()).take(3).collect();
        (1..=parts.len()).rev().find_map(|known| Period::of_parts(&parts[..known]))
    }
}

impl FromStr for Period {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Period, BadDate> {
        let parts: Vec<&str> = text.trim().split_terminator(['-', '.', '/', '年', '月', '日']).collect();
        Period::of_parts(&parts).ok_or_else(|| BadDate(text.into()))
    }
}

/// Which games count. The default takes all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameFilter {
    /// A player's name in either case, or words from it in any order. If anybody has exactly this name, only they count.
    pub player: String,
    /// The colour that [`GameFilter::player`] finished with. It has no effect without a player.
    pub color: Option<Color>,
    /// The rule. A record that names none passes.
    pub rule: Option<Rule>,
    /// The first year, month or day. A game without a date does not pass.
    pub from: Option<Period>,
    /// The last year, month or day.
    pub to: Option<Period>,
}

impl PositionIndex {
    /// Returns the test of a game that `filter` stands for.
    pub(super) fn test_of<'a>(&self, filter: &'a GameFilter) -> impl Fn(&Facts) -> bool + 'a {
        let wanted = filter.player.trim().to_lowercase();
        let is_wanted: Option<Vec<bool>> = (!wanted.is_empty()).then(|| {
            let is_exact = self.names.contains(&wanted);
            let has_words = |name: &str| wanted.split_whitespace().all(|word| name.contains(word));
            self.names.iter().map(|name| if is_exact { *name == wanted } else { has_words(name) }).collect()
        });
        move |game| {
            let plays = |is_wanted: &Vec<bool>| {
                let mut colors = Color::ALL.into_iter().filter(|&color| filter.color.is_none_or(|only| only == color));
                colors.any(|color| is_wanted[game.players[color] as usize])
            };
            is_wanted.as_ref().is_none_or(plays)
                && filter.rule.zip(game.rule).is_none_or(|(wanted, rule)| wanted == rule)
                && filter.from.is_none_or(|from| game.period.is_some_and(|played| played.last >= from.first))
                && filter.to.is_none_or(|to| game.period.is_some_and(|played| played.first <= to.last))
        }
    }
}
