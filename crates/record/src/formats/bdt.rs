//! ShowRenju's `.bdt`: a game to a line, as `,=[,,,MOVES,,,]`. The meaning of the other fields is unknown.

use wuzi_rules::Size;

use super::{ReadOptions, prose::holds_points, report::Report, setup::Setup, words::hex_points};
use crate::{Cause, Effect, Problem, encoding::to_half_width, problem::excerpt};

/// What follows the `=[` of a game's line.
fn fields(line: &str) -> Option<&str> {
    let (key, fields) = line.split_once("=[")?;
    // `moves=[h8,i9]` is a list of points.
    let is_list = holds_points(fields.split(',').next()?);
    (key.rsplit(' ').next()?.contains(',') && fields.contains(',') && !is_list).then_some(fields)
}

pub fn start(text: &str) -> Option<usize> {
    let at = text.find("=[")?;
    let line = text[..at].rfind('\n').map_or(0, |end| end + 1);
    fields(text[line..].lines().next()?).map(|_| line)
}

pub fn read(text: &str, options: &ReadOptions, report: &mut Report) -> Result<(), Problem> {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let line = to_half_width(line);
        let Some(fields) = fields(&line) else {
            report.warn(Cause::StrayText(excerpt(&line)).on_line(number), Effect::PartSkipped);
            continue;
        };
        let read = |report: &mut Report| {
            let (fields, after) = fields.split_once(']').ok_or(Cause::CutShort)?;
            match fields.splitn(8, ',').collect::<Vec<_>>()[..] {
                [_, _, _, moves, _, _, _] if !after.contains("=[") => {
                    Setup::of_moves(Some(Size::STANDARD), hex_points(moves.trim(), 1)?).record(options, report)
                }
                _ => Err(Cause::Unexpected(excerpt(&line)).into()),
            }
        };
        report.add_game(|report| read(report).map_err(|problem| problem.on_line(number)))?;
    }
    Ok(())
}
