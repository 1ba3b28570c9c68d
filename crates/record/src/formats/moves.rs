//! Move strings such as `h8i9j10`: one game to a line, or one game over several.

use std::collections::HashSet;

use wuzi_rules::{Color, Point};

use super::{
    ReadOptions,
    builder::Builder,
    move_rows::{Ply, Row},
    prose::{color_of, names_a_game, names_an_answer, side_to_move},
    report::Report,
    setup::unnamed_size,
    words::{Word, words},
    wrapping::{is_comment, is_one_game, unwrapped_lines},
};
use crate::{Cause, Effect, Limit, Problem, Record, problem::excerpt};

pub fn read(text: &str, options: &ReadOptions, report: &mut Report) -> Result<(), Problem> {
    let rows = without_remarks(rows(text, report)?);
    check_whole(text, &rows)?;
    let paragraphs = paragraphs(&rows);
    let is_loose_column = |paragraph: &&[Row]| is_column(paragraph) && !paragraph.iter().any(Row::is_numbered);
    if paragraphs.len() > 1 && paragraphs.iter().all(is_loose_column) && may_be_one_game(&rows) {
        return Err(Cause::UnclearLines.on_line(paragraphs[1][0].line));
    }
    let games: Vec<&[Row]> = paragraphs.into_iter().flat_map(games).collect();
    let mut is_doubtful = games.len() > 1 && games[1..].iter().all(|game| game[0].is_bare()) && may_be_one_game(&rows);
    for run in games.chunk_by(|above, game| !game[0].begins_game(&above[above.len() - 1])) {
        let rows = || run.iter().copied().flatten();
        // Wuzi writes a game to a line, with nothing between its moves, and that must be read back as it was.
        if run.len() > 1 && !rows().all(|row| row.is_canonical) && may_be_one_game(rows()) {
            is_doubtful = false;
            let fault = rows().find_map(|row| Some(row.fault.clone()?.on_line(row.line)));
            report.add_game(|_| Err(fault.unwrap_or_else(|| Cause::UnclearLines.on_line(run[1][0].line))))?;
            continue;
        }
        for game in run {
            report.add_game(|report| record(game, options, report))?;
        }
    }
    if is_doubtful {
        report.warn(Cause::LinesAsGames.on_line(games[1][0].line), Effect::Nothing);
    }
    Ok(())
}

/// Refuses a text whose one or two lines of points are more likely a position than moves.
fn check_whole(text: &str, rows: &[Row]) -> Result<(), Problem> {
    match rows {
        [] => Err(Cause::UnknownFormat.into()),
        // After an even number of moves White is neither next nor first.
        [row] if row.plies.len().is_multiple_of(2) && row.fault.is_none() => {
            let names_white = |line| side_to_move(line, Color::Black) == Some(Color::White);
            text.lines().position(names_white).map_or(Ok(()), |index| Err(Cause::UnclearColors.on_line(index + 1)))
        }
        // Labels that are not understood may be the players' names, or colours in another language.
        [first, second] if rows.iter().all(Row::has_unknown_label) && plies(rows).count() > 2 => {
            let points: HashSet<_> = first.plies.iter().map(|ply| ply.point).collect();
            let share_a_point = second.plies.iter().any(|ply| points.contains(&ply.point));
            if share_a_point { Ok(()) } else { Err(Cause::UnclearLabels.on_line(first.line)) }
        }
        _ => Ok(()),
    }
}

/// A point in a sentence.
struct Mention {
    line: usize,
    point: Option<Point>,
    is_last_word: bool,
    cause: Cause,
}

impl Mention {
    /// Whether it may be the move before those of the row below: in a column, which may be double-spaced, or left
    /// behind by wrapping.
    fn may_belong_to(&self, row: &Row) -> bool {
        let is_whole = row.plies.first().is_some_and(|ply| ply.point == Point::new(7, 7));
        let is_new = row.plies.iter().all(|ply| ply.point != self.point);
        let may_begin = self.is_last_word && row.is_bare() && !is_whole && is_new;
        match (row.line - self.line, row.plies.len() <= 2) {
            (1, true) => true,
            (1, false) | (2, true) => may_begin,
            _ => false,
        }
    }
}

/// The lines that hold moves. It warns about the other text, and about answer keys.
fn rows(text: &str, report: &mut Report) -> Result<Vec<Row>, Problem> {
    let (mut rows, mut plies, mut mention) = (Vec::<Row>::new(), 0, None);
    let (mut is_parted, mut has_text, mut above) = (false, false, "".into());
    // Whether an answer key has begun, and then whether it has had any points.
    let mut answers = None;
    for (lines, text) in unwrapped_lines(text) {
        if text.is_empty() || is_comment(&text) {
            (is_parted, answers) = (true, answers.filter(|&has_points: &bool| !has_points));
            continue;
        }
        let mut row = Row { last_line: *lines.end(), ..Row::of(*lines.start(), &text) };
        if std::mem::replace(&mut has_text, true) && names_an_answer(&text) {
            answers = Some(false);
        }
        if answers.is_some() && !row.is_titled && !row.is_prose() {
            answers = Some(true);
            report.fail(Cause::StrayPoints(excerpt(&text)).on_line(row.line), Effect::PartSkipped);
            continue;
        }
        let is_short = |row: &Row| row.plies.len() <= 2;
        if row.is_prose() {
            if text.contains(char::is_alphabetic) {
                report.warn(Cause::StrayText(excerpt(&text)).on_line(row.line), Effect::PartSkipped);
                above = text.clone();
            }
            is_parted |= names_a_game(&text) || !text.contains(char::is_alphanumeric);
            answers = answers.map(|has_points| has_points || !row.plies.is_empty());
            // Next to a column of moves, a point in a sentence may be one of them.
            mention = row.plies.first().map(|ply| Mention {
                line: row.line,
                point: ply.point,
                is_last_word: row.after.is_none(),
                cause: Cause::StrayPoints(excerpt(&text)),
            });
            if let Some(above) = rows.last_mut().filter(|above| is_short(above) && above.last_line + 1 == row.line) {
                above.fault = above.fault.take().or_else(|| Some(mention.as_ref()?.cause.clone()));
            }
            continue;
        }
        if let Some(mention) = mention.take().filter(|mention| mention.may_belong_to(&row)) {
            row.fault.get_or_insert(mention.cause);
        }
        if heads_white_column_first(&std::mem::take(&mut above)) {
            row.fault.get_or_insert(Cause::UnclearColors);
        }
        if let Some(stray) = row.before.as_ref().or(row.after.as_ref()).filter(|_| row.fault.is_none()) {
            report.warn(Cause::StrayText(stray.clone()).on_line(row.line), Effect::PartSkipped);
        }
        plies += row.plies.len();
        Limit::Nodes.check(plies)?;
        Limit::Games.check(rows.len() + 1)?;
        report.budget.spend(size_of::<Row>())?;
        row.plies.shrink_to_fit();
        rows.push(Row { is_parted: std::mem::take(&mut is_parted), ..row });
    }
    match report.first_failure() {
        Some(answer) if rows.is_empty() => Err(answer.clone()),
        _ => Ok(rows),
    }
}

/// Whether a line is the header of a table whose first column is White's.
fn heads_white_column_first(line: &str) -> bool {
    let colors = words(line).filter_map(|word| if let Word::Text(text) = word { Some(color_of(text)) } else { None });
    colors.skip_while(Option::is_none).eq([Some(Color::White), Some(Color::Black)])
}

fn without_remarks(mut rows: Vec<Row>) -> Vec<Row> {
    // "K8 wins" is a remark on the game beside it, unless it is part of a column of moves.
    let is_remark = |row: &Row| row.plies.len() == 1 && row.after.is_some() && !row.is_numbered() && !row.has_caption;
    if matches!(&rows[..], [only] if only.fault.is_none()) || rows.iter().any(|row| !is_remark(row)) {
        let adjoins = |pair: &[Row]| {
            let may_be_double_spaced = rows.len() > 2 || pair[0].plies.len() == pair[1].plies.len();
            let is_near = pair[1].line <= pair[0].last_line + 1 + usize::from(may_be_double_spaced);
            is_near && pair.iter().all(|row| row.plies.len() <= 2)
        };
        let in_column: Vec<bool> = (0..rows.len())
            .map(|at| rows[at.saturating_sub(1)..rows.len().min(at + 2)].windows(2).any(adjoins))
            .collect();
        // Right below a longer line, it may be the last move of that line, left behind by wrapping.
        for at in (1..rows.len()).filter(|&at| !in_column[at]) {
            if let [above, row] = &mut rows[at - 1..=at]
                && is_remark(row)
                && above.last_line + 1 == row.line
                && above.after.is_none()
                && let Some(point) = row.plies[0].point
                && above.plies.iter().all(|ply| ply.point != Some(point))
            {
                above.fault.get_or_insert(Cause::StrayPoints(point.to_string()));
            }
        }
        let mut in_column = in_column.into_iter();
        rows.retain(|row| in_column.next() == Some(true) || !is_remark(row));
    }
    rows
}

/// Splits the rows where other lines come between them, unless their numbers run on or the list is double-spaced.
fn paragraphs(rows: &[Row]) -> Vec<&[Row]> {
    let (mut paragraphs, mut start) = (Vec::new(), 0);
    for (index, pair) in (1..).zip(rows.windows(2)) {
        let is_apart = pair[1].line > pair[0].last_line + 1;
        let is_packed = index - start > 1 && rows[index - 2].last_line + 1 == pair[0].line;
        let is_game = index - start > 1 && pair.iter().any(|row| row.plies.len() > 2);
        let next_number = pair[1].plies.iter().find_map(|ply| ply.number);
        let runs_on = next_number > Some(1) && pair[0].is_numbered();
        if is_apart && (is_packed || is_game || pair[0].plies.len() > 2) && !runs_on {
            paragraphs.push(&rows[start..index]);
            start = index;
        }
    }
    paragraphs.push(&rows[start..]);
    paragraphs
}

/// Whether the rows have a move or a pair on each line. In a list of short openings, the first point repeats.
fn is_column(rows: &[Row]) -> bool {
    let restarts = |row: &Row| repeats_first(&rows[0], row) && row.plies[0].number != Some(1);
    rows.iter().all(|row| row.plies.len() <= 2) && !rows[1..].iter().any(restarts)
}

fn repeats_first(first: &Row, row: &Row) -> bool {
    row.plies.len() > 1 && first.plies.first().is_some_and(|ply| ply.point.is_some() && ply.point == row.plies[0].point)
}

fn may_be_one_game<'a>(rows: impl IntoIterator<Item = &'a Row>) -> bool {
    is_one_game(rows.into_iter().flat_map(|row| &row.plies).map(|ply| ply.point))
}

fn plies(rows: &[Row]) -> impl Iterator<Item = &Ply> + Clone {
    rows.iter().flat_map(|row| &row.plies)
}

fn games(paragraph: &[Row]) -> Vec<&[Row]> {
    let (is_column, mut games, mut start, mut plies) = (is_column(paragraph), Vec::new(), 0, 0);
    for (index, pair) in (1..).zip(paragraph.windows(2)) {
        let (first, above, row) = (&paragraph[start], &pair[0], &pair[1]);
        plies += above.plies.len();
        let restarts = row.plies.first().is_some_and(|ply| ply.number == Some(1));
        if restarts || !(is_column || continues(first, above, row, plies)) {
            games.push(&paragraph[start..index]);
            (start, plies) = (index, 0);
        }
    }
    games.push(&paragraph[start..]);
    games
}

/// Whether the numbers of `row` go on from a game of `plies` moves. Numbers that only rise by one from line to line
/// count games instead.
fn continues(first: &Row, above: &Row, row: &Row, plies: usize) -> bool {
    if !first.is_numbered() || repeats_first(first, row) {
        return false;
    }
    let numbers = |row: &Row| row.plies.iter().filter(|ply| ply.number.is_some()).count();
    let Some((index, number)) = row.plies.iter().enumerate().find_map(|(index, ply)| Some((index, ply.number?))) else {
        return above.ends_with_number;
    };
    let (ply, number) = (plies + index, usize::from(number));
    let counts_moves = numbers(above) > 1 || numbers(row) > 1 || index > 0;
    let counts_pairs = ply.is_multiple_of(2) && number == ply / 2 + 1 && (number > 2 || row.plies.len() <= 2);
    counts_moves || number == ply + 1 || counts_pairs
}

/// Checks that the numbers count the moves or their pairs, and that any labels give the colours that they alternate in.
fn check_order(rows: &[Row]) -> Result<(), Problem> {
    let placed = rows.iter().flat_map(|row| row.plies.iter().map(|ply| (row.line, ply))).enumerate();
    let numbered = placed.clone().filter_map(|(index, (line, ply))| Some((index, line, usize::from(ply.number?))));
    // A number before the first move alone may be the game's.
    if numbered.clone().any(|(index, ..)| index > 0) {
        let schemes: [fn(usize) -> usize; 3] = [|index| index + 1, |index| index / 2 + 1, |index| index];
        let faults = schemes.map(|scheme| numbered.clone().find(|&(index, _, number)| scheme(index) != number));
        if let Some((index, line, number)) = faults.iter().flatten().max().filter(|_| !faults.contains(&None)) {
            return Err(Cause::WrongNumber(*number).at_move(index + 1).on_line(*line));
        }
    }
    // In a table of pairs, a line with one move before the end has an empty cell.
    if rows.iter().all(|row| row.plies.len() <= 2 && !row.is_numbered() && row.fault.is_none())
        && rows.iter().any(|row| row.plies.len() == 2)
        && let Some(row) = rows[..rows.len() - 1].iter().find(|row| row.plies.len() == 1)
    {
        return Err(Cause::UnclearLines.on_line(row.line));
    }
    if plies(rows).any(|ply| ply.color.is_some()) {
        let is_wrong = |index, ply: &Ply| ply.color.map_or(index > 0, |color| color != Color::after_plies(index));
        if let Some((_, (line, _))) = placed.clone().find(|&(index, (_, ply))| is_wrong(index, ply)) {
            return Err(Cause::UnclearColors.on_line(line));
        }
    }
    Ok(())
}

fn record(rows: &[Row], options: &ReadOptions, report: &mut Report) -> Result<Record, Problem> {
    check_order(rows)?;
    let size = unnamed_size(plies(rows).filter_map(|ply| ply.point), Some(rows[0].line), options, report);
    let mut builder = Builder::new(size, report);
    let flip = |point: Point| size.point_from_top(point.column(), point.row()).filter(|_| options.rows_from_top);
    for row in rows {
        for ply in &row.plies {
            let point = ply.point.map(|point| flip(point).unwrap_or(point));
            builder.alternate(point).map_err(|problem| problem.on_line(row.line))?;
        }
        if let Some(cause) = &row.fault {
            return Err(cause.clone().at_move(builder.moves() + 1).on_line(row.line));
        }
    }
    Ok(builder.finish())
}

pub fn write(plies: &[Option<Point>]) -> String {
    plies.iter().map(|point| point.map_or("pass".into(), |point| point.to_string())).collect()
}
