//! Yixin-Board's `.sav`: the height, the width, the number of moves, and then `row column` from the top left.

use wuzi_rules::Size;

use super::{builder::Builder, report::Report};
use crate::{Cause, Effect, Limit, Problem, problem::excerpt};

/// The words of a line, which mail or Markdown may have quoted.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.trim_start_matches(['>', ' ']).split_whitespace()
}

fn is_numbers(line: &str) -> bool {
    fields(line).all(|word| word.parse::<i32>().is_ok())
}

/// Each number with its line.
fn numbers(text: &str) -> impl Iterator<Item = (usize, i32)> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_numbers(line));
    lines.flat_map(|(number, line)| fields(line).filter_map(move |word| Some((number, word.parse().ok()?))))
}

/// Recognises the three numbers of the header: by their lines, or else because the count is right.
pub fn is_sav(text: &str, is_named: bool) -> bool {
    let mut all = numbers(text);
    let (Some(height), Some(width), Some(count)) = (all.next(), all.next(), all.next()) else { return false };
    let has_own_lines = height.0 < width.0 && width.0 < count.0;
    let has_its_length = || usize::try_from(count.1).is_ok_and(|count| 2 * count == all.count());
    is_named || (Size::new(width.1, height.1).is_ok() && (has_own_lines || has_its_length()))
}

pub fn read(text: &str, report: &mut Report) -> Result<(), Problem> {
    let all: Vec<_> = numbers(text).take(2 * Limit::Depth.most() + 5).collect();
    let [(line, height), (_, width), (count_line, count), moves @ ..] = &all[..] else {
        return Err(Cause::CutShort.into());
    };
    let size = Size::new(*width, *height).map_err(|_| Cause::BadSize(format!("{width}×{height}")).on_line(*line))?;
    let declared = usize::try_from(*count).map_err(|_| Cause::Unexpected(count.to_string()).on_line(*count_line))?;
    Limit::Depth.check(moves.len() / 2)?;
    let (moves, half) = moves.as_chunks::<2>();
    if moves.len() != declared {
        return Err(Cause::WrongCount { declared, found: moves.len() }.on_line(*count_line));
    }
    if let [(line, extra)] = half {
        return Err(Cause::Unexpected(extra.to_string()).on_line(*line));
    }
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_numbers(line)) {
        report.warn(Cause::StrayText(excerpt(line)).on_line(number), Effect::PartSkipped);
    }
    report.add_game(|report| {
        let mut builder = Builder::new(size, report);
        for (number, &[(line, row), (_, column)]) in (1..).zip(moves) {
            let point = size.point(column, (size.height() - 1).saturating_sub(row));
            let point =
                point.ok_or_else(|| Cause::BadPoint(format!("{row} {column}")).at_move(number).on_line(line))?;
            builder.alternate(Some(point)).map_err(|problem| problem.on_line(line))?;
        }
        Ok(builder.finish())
    })
}
