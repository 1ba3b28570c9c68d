//! Boards that stand among other text: links, diagrams and lists of stones. The lines around them may say who is to
//! move, and any points on those lines have to be accounted for.

use std::ops::RangeInclusive;

use wuzi_rules::Color;

use super::{
    ReadOptions,
    prose::{holds_points, names_an_answer, side_to_move},
    report::Report,
    setup::Setup,
};
use crate::{Cause, Effect, Limit, Problem, problem::excerpt};

/// One board, and the lines that it stands on.
pub struct Passage {
    pub lines: RangeInclusive<usize>,
    pub setup: Result<Setup, Problem>,
    pub title: String,
    /// The colour that `X` stands for.
    pub cross: Color,
}

/// What to do about points outside the passages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherPoints {
    /// The passages are complete in themselves.
    Skip,
    /// They might belong to a passage, unless they are in a question or an answer.
    Refuse,
}

impl Passage {
    pub fn new(lines: RangeInclusive<usize>, setup: Result<Setup, Problem>) -> Passage {
        Passage { lines, setup, title: String::new(), cross: Color::Black }
    }

    /// Adds it to a list, within the file's limits.
    pub fn push_to(self, passages: &mut Vec<Passage>, report: &Report) -> Result<(), Problem> {
        Limit::Games.check(passages.len() + 1)?;
        let points = self.setup.as_ref().map_or(0, |setup| setup.points().count() + setup.marks.len());
        report.budget.spend(size_of::<Passage>() + 96 + self.title.len() + 4 * points)?;
        passages.push(self);
        Ok(())
    }
}

/// Makes a game of each passage. They are in the order of `text`.
pub fn read(
    text: &str,
    passages: Vec<Passage>,
    other_points: OtherPoints,
    options: &ReadOptions,
    report: &mut Report,
) -> Result<(), Problem> {
    let (mut statements, mut next, mut in_answers, mut has_warned) = (Vec::new(), 0, false, false);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphabetic)) {
        while passages.get(next).is_some_and(|passage| *passage.lines.end() < number) {
            (next, in_answers, has_warned) = (next + 1, false, false);
        }
        if statements.len() <= Limit::Games.most() && side_to_move(line, Color::Black).is_some() {
            statements.push((number, line));
        }
        if passages.get(next).is_some_and(|passage| passage.lines.contains(&number)) {
            continue;
        }
        in_answers |= names_an_answer(line);
        if !holds_points(line) {
            continue;
        }
        let mut beside =
            passages[next.saturating_sub(1)..].iter().take(2).filter_map(|passage| passage.setup.as_ref().ok());
        let may_belong = other_points == OtherPoints::Refuse || beside.any(|setup| setup.is_contradicted_by(line));
        if may_belong && !in_answers && !line.trim_end().ends_with('?') {
            return Err(Cause::StrayPoints(excerpt(line)).on_line(number));
        }
        // One warning stands for a whole answer key.
        if !std::mem::replace(&mut has_warned, in_answers) {
            report.warn(Cause::StrayText(excerpt(line)).on_line(number), Effect::PartSkipped);
        }
    }

    let sides = sides(&passages, &statements);
    for (Passage { lines, setup, title, .. }, side) in passages.into_iter().zip(sides) {
        report.add_game(|report| {
            let mut setup = setup.map_err(|problem| problem.on_line(*lines.start()))?;
            if setup.moves.is_empty() {
                setup.to_move = side.or(setup.to_move);
            }
            let mut record = setup.record(options, report).map_err(|problem| problem.on_line(*lines.start()))?;
            record.info.title = title;
            Ok(record)
        })?;
    }
    Ok(())
}

/// The side to move in each passage, from the lines that state one. Captions are above their passages, unless the first
/// passage has none above it and the last has one below.
fn sides(passages: &[Passage], statements: &[(usize, &str)]) -> Vec<Option<Color>> {
    let follows = |statement: Option<&(usize, &str)>, passage: Option<&Passage>| {
        statement.zip(passage).is_some_and(|(statement, passage)| statement.0 > *passage.lines.end())
    };
    let is_below = follows(statements.first(), passages.first()) && follows(statements.last(), passages.last());
    let side = |(index, passage): (usize, &Passage)| {
        let (first, last) = (*passage.lines.start(), *passage.lines.end());
        let statement = if is_below {
            let end = passages.get(index + 1).map_or(usize::MAX, |next| *next.lines.start());
            statements.get(statements.partition_point(|&(line, _)| line < first)).filter(|&&(line, _)| line < end)
        } else {
            let start = passages[..index].last().map_or(0, |before| *before.lines.end());
            let so_far = &statements[..statements.partition_point(|&(line, _)| line <= last)];
            so_far.last().filter(|&&(line, _)| line > start)
        };
        side_to_move(statement?.1, passage.cross)
    };
    passages.iter().enumerate().map(side).collect()
}
