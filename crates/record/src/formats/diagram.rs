//! Boards drawn in text, in ASCII or in box-drawing characters.

use std::borrow::Cow;

use wuzi_rules::{Color, Size};

use super::{
    ReadOptions,
    passages::Passage,
    prose::{cross_in_legend, holds_points, side_to_move},
    report::Report,
    setup::Setup,
};
use crate::{Cause, Effect, Problem, problem::excerpt};

const MIN_SIDE: usize = Size::MIN_SIDE as usize;
/// Lines longer than this, in bytes, are not rows of a board.
const MAX_ROW_BYTES: usize = 300;
/// Characters that frame, space or highlight the cells.
const SPACING: &str = "|\"`()[]<>;│┃║─━═";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty(char),
    Stone(Color),
    /// `X` or `O` in either case, whose colour depends on who drew it.
    Letter(char),
    Unknown(char),
}

struct Row {
    line: usize,
    label: Option<usize>,
    cells: Box<[Cell]>,
}

/// The text above the next diagram.
#[derive(Default)]
struct Headings<'a> {
    last: &'a str,
    /// The last heading that names a side to move, and that side. It holds for the diagrams that are numbered under it.
    section: Option<(&'a str, Color)>,
    /// The column letters, if they are the last line.
    letters: Option<&'a str>,
}

impl Cell {
    fn of(character: char) -> Cell {
        match character {
            '●' | '⚫' | '⬤' | '◉' | 'B' => Cell::Stone(Color::Black),
            '○' | '⚪' | '◯' | '〇' | 'W' => Cell::Stone(Color::White),
            'X' | 'x' | 'O' | 'o' => Cell::Letter(character),
            '×' => Cell::Letter('X'),
            '.' | '-' | '_' | '+' | ',' | '·' | '・' | '十' | '➕' | '\u{2500}'..='\u{257f}' => {
                Cell::Empty(character)
            }
            _ => Cell::Unknown(character),
        }
    }

    fn is_stone(self) -> bool {
        matches!(self, Cell::Stone(_) | Cell::Letter(_))
    }
}

impl Row {
    /// Parses a line that is mostly cells, with or without its number on either side.
    fn of(line: usize, text: &str) -> Option<Row> {
        if !(MIN_SIDE..=MAX_ROW_BYTES).contains(&text.len()) {
            return None;
        }
        // A diagram in source code is a string for each row, with the row's number in a comment.
        let is_code = text.contains('"') || text.contains('\\');
        let text: Cow<str> =
            if is_code { text.replace("\\n", "").replace(['/', '*', '\\'], "").into() } else { text.into() };
        let is_spacing = |c: char| c.is_whitespace() || c == '\u{fe0f}' || SPACING.contains(c);
        let is_digit = |c: char| c.is_ascii_digit();
        let text = text.trim_matches(is_spacing);
        let after_label = text.trim_start_matches(is_digit);
        let body = after_label.trim_end_matches(is_digit);
        let label = [&text[..text.len() - after_label.len()], &after_label[body.len()..]];
        let cells = body.trim_start_matches(':').chars().filter(|&c| !is_spacing(c)).map(Cell::of);
        let known = cells.clone().filter(|cell| !matches!(cell, Cell::Unknown(_))).count();
        let label = label.iter().find_map(|digits| digits.parse().ok());
        // Lists such as "B h8, W i9" and "0,-1, 1,-2" are mostly characters that could be cells.
        let is_list =
            || holds_points(body) || body.chars().all(|c| is_digit(c) || " ,-".contains(c)) && body.contains(is_digit);
        let is_row = known >= MIN_SIDE && 2 * known > cells.clone().count() && !is_list();
        // In `+-+-X-+` the dashes are the lines between the points.
        let is_ruled = || cells.clone().enumerate().all(|(index, cell)| (cell == Cell::Empty('-')) == (index % 2 == 1));
        is_row.then(|| Row { line, label, cells: cells.clone().step_by(1 + usize::from(is_ruled())).collect() })
    }

    fn has_stones(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_stone())
    }

    /// Whether this is a frame or a ruler around a board of which `inner` is a row.
    fn is_frame(&self, inner: &Row) -> bool {
        let is_dash = |cell: &Cell| matches!(cell, Cell::Empty('-' | '+'));
        let is_ruled = self.cells.iter().all(is_dash) && !inner.cells.contains(&Cell::Empty('-'));
        let is_plus_board = self.cells.iter().all(|&cell| cell == Cell::Empty('+'));
        match (self.label, inner.label) {
            (None, Some(_)) => true,
            (None, None) => self.cells.len() != inner.cells.len() || (is_ruled && !is_plus_board),
            _ => false,
        }
    }
}

/// The diagrams in `text`, which may be none.
pub fn find(text: &str, options: &ReadOptions, report: &mut Report) -> Result<Vec<Passage>, Problem> {
    let (mut passages, mut rows, mut headings) = (Vec::new(), Vec::<Row>::new(), Headings::default());
    let mut legend = None;
    let mut lines = (1..).zip(text.lines().map(str::trim).chain(["end"]));
    while let Some((number, line)) = lines.next() {
        if let Some(row) = Row::of(number, line) {
            report.budget.spend(size_of::<Row>() + size_of_val(&*row.cells))?;
            rows.push(row);
            continue;
        }
        // A blank line ends a diagram, unless the diagram is double-spaced.
        let is_packed = matches!(&rows[..], [.., above, last] if above.line + 1 == last.line);
        if line.is_empty() && (!is_packed || is_unfinished(&rows, lines.clone().map(|(_, line)| line).next())) {
            continue;
        }
        let grid = without_frame(std::mem::take(&mut rows));
        if grid.len() >= MIN_SIDE && grid.iter().any(|row| row.has_stones() || row.label.is_some()) {
            let legend = *legend.get_or_insert_with(|| text.lines().find_map(cross_in_legend));
            let letters = headings.letters.or(Some(line).filter(|line| is_column_letters(line)));
            let width = grid[0].cells.len();
            for board in grid.chunks(if grid.len().is_multiple_of(width) { width } else { grid.len() }) {
                passage(board, letters, legend, &headings, options, report).push_to(&mut passages, report)?;
                headings.last = "";
            }
            headings.letters = None;
        } else if !line.is_empty() {
            headings.letters = Some(line).filter(|line| is_column_letters(line));
        }
        headings.read(line);
    }
    if passages.is_empty()
        && let Some(line) = numbered_rows(text)
    {
        return Err(Cause::BadDiagram.on_line(line));
    }
    Ok(passages)
}

/// Whether the numbers of the rows run on in the line `below`.
fn is_unfinished(rows: &[Row], below: Option<&str>) -> bool {
    let labels = rows.last().and_then(|row| row.label).zip(below.and_then(|below| Row::of(0, below)?.label));
    labels.is_some_and(|(above, below)| above.abs_diff(below) == 1)
}

fn without_frame(mut rows: Vec<Row>) -> Vec<Row> {
    let middle = rows.len() / 2;
    while rows.len() > middle + 1 && rows[rows.len() - 1].is_frame(&rows[middle]) {
        rows.pop();
    }
    let above = rows[..middle].iter().take_while(|row| row.is_frame(&rows[middle])).count();
    rows.drain(..above);
    rows
}

/// Where rows are numbered downwards as a board's are, which shows a diagram in characters that were not understood.
fn numbered_rows(text: &str) -> Option<usize> {
    let (mut above, mut count) = (0_u8, 0);
    (1..).zip(text.lines().map(str::trim)).find_map(|(number, line)| {
        let cells = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let label = line[..line.len() - cells.len()].parse::<u8>().ok().filter(|_| cells.len() >= 9);
        let label = label.filter(|_| !cells.starts_with(',') && !holds_points(cells)).unwrap_or(0);
        count = if label > 0 && above.checked_sub(label) == Some(1) { count + 1 } else { 0 };
        above = label;
        (count >= 8).then(|| number - count)
    })
}

fn column_letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}

/// Whether the line is letters in their order or its reverse, with or without `i`.
fn is_column_letters(line: &str) -> bool {
    let follows = |(a, b): (char, char)| a.is_ascii_lowercase() && (a as u32 + 1 == b as u32 || (a, b) == ('h', 'j'));
    let pairs = || column_letters(line).zip(column_letters(line).skip(1));
    (pairs().all(follows) || pairs().all(|(a, b)| follows((b, a)))) && column_letters(line).count() >= MIN_SIDE
}

impl<'a> Headings<'a> {
    fn read(&mut self, line: &'a str) {
        if line.len() > MAX_ROW_BYTES || !line.contains(char::is_alphanumeric) || is_column_letters(line) {
            return;
        }
        if line.contains(char::is_alphabetic) {
            self.section = side_to_move(line, Color::Black).map(|side| (line, side));
        }
        let is_column_numbers = !line.contains(char::is_alphabetic) && line.split_whitespace().count() >= MIN_SIDE;
        if !is_column_numbers {
            self.last = if holds_points(line) { "" } else { line };
        }
    }
}

fn passage(
    rows: &[Row],
    letters: Option<&str>,
    legend: Option<Color>,
    above: &Headings,
    options: &ReadOptions,
    report: &mut Report,
) -> Passage {
    let lines = rows[0].line..=rows[rows.len() - 1].line;
    let cross = legend.map_or_else(|| cross_color(rows, letters.is_some(), report), Ok);
    // Where letters and numbers name the points, each stone keeps its name, even if row 1 is drawn at the top.
    let is_upside_down = letters.is_some() && rows[0].label == Some(1) && !options.rows_from_top;
    let setup = board_size(rows, letters).and_then(|size| Ok(stones(rows, size, cross.clone()?, is_upside_down)));
    let section = above.section.filter(|_| above.last.parse::<u32>().is_ok());
    Passage {
        setup: setup.map(|setup| Setup { to_move: section.map(|(_, side)| side), ..setup }),
        title: section.map_or_else(|| above.last.into(), |(heading, _)| format!("{heading} {}", above.last)),
        cross: cross.unwrap_or(Color::Black),
        lines,
    }
}

/// The size of a whole, square board. A part of one cannot be placed with certainty.
fn board_size(rows: &[Row], letters: Option<&str>) -> Result<Size, Problem> {
    for row in rows {
        if let Some(Cell::Unknown(character)) = row.cells.iter().find(|cell| matches!(cell, Cell::Unknown(_))) {
            return Err(Cause::BadCell(excerpt(&character.to_string())).on_line(row.line));
        }
    }
    // Beside drawn stones a letter is a mark, and so is a letter in the other case from the rest.
    let cells = || rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (row.line, cell)));
    let has = |wanted: Cell| cells().any(|(_, cell)| cell == wanted);
    let has_drawn_stones = Color::ALL.into_iter().any(|color| has(Cell::Stone(color)));
    let marks = ['x', 'o', 'X', 'O']
        .into_iter()
        .filter(|letter| has_drawn_stones || (letter.is_lowercase() && has(Cell::Letter(letter.to_ascii_uppercase()))));
    for mark in marks {
        if let Some((line, _)) = cells().find(|&(_, cell)| cell == Cell::Letter(mark)) {
            return Err(Cause::BadCell(mark.into()).on_line(line));
        }
    }
    let (side, first, last) = (rows.len(), &rows[0], &rows[rows.len() - 1]);
    let expected = |index: usize| match (first.label, last.label) {
        (Some(lowest @ (0 | 1)), _) => Some(lowest + index),
        (_, Some(lowest)) => Some(lowest.min(1) + side - 1 - index),
        _ => None,
    };
    let is_wrong = |(index, row): &(usize, &Row)| row.cells.len() != side || row.label != expected(*index);
    let is_cropped = |letters| column_letters(letters).next() != Some('a') || column_letters(letters).count() != side;
    let wrong =
        rows.iter().enumerate().find(is_wrong).map(|(_, row)| row).or(letters.is_some_and(is_cropped).then_some(first));
    let size = i32::try_from(side).ok().and_then(|side| Size::square(side).ok());
    size.filter(|_| wrong.is_none()).ok_or_else(|| Cause::BadDiagram.on_line(wrong.unwrap_or(first).line))
}

/// The colour of the crosses where no legend gives it. A capital `X` is Black everywhere, but quintet's `x` is White.
fn cross_color(rows: &[Row], has_letters: bool, report: &mut Report) -> Result<Color, Problem> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let [x, o, big_x, big_o] =
        ['x', 'o', 'X', 'O'].map(|letter| cells().filter(|&&c| c == Cell::Letter(letter)).count());
    if x == 0 && (o == 0 || big_x > 0) {
        return Ok(Color::Black);
    }
    let is_like_quintet = rows.len() == 15 && rows[0].label.is_none() && !has_letters && big_x + big_o == 0;
    let cross = match (x + big_x, o + big_o) {
        (crosses, noughts) if noughts == crosses + 1 => Color::White,
        (crosses, noughts) if crosses == noughts + 1 => Color::Black,
        _ if is_like_quintet => Color::White,
        _ => return Err(Cause::UnclearLetters.into()),
    };
    let black = if cross == Color::Black { 'x' } else { 'o' };
    report.warn(Cause::BlackLetterGuessed(black).on_line(rows[0].line), Effect::Nothing);
    Ok(cross)
}

fn stones(rows: &[Row], size: Size, cross: Color, is_upside_down: bool) -> Setup {
    let mut setup = Setup { size: Some(size), ..Setup::default() };
    for (index, row) in (0..).zip(rows) {
        let from_top = if is_upside_down { size.height() - 1 - index } else { index };
        for (column, cell) in (0..).zip(&row.cells) {
            let color = match *cell {
                Cell::Stone(color) => color,
                Cell::Letter('X' | 'x') => cross,
                Cell::Letter(_) => !cross,
                _ => continue,
            };
            setup.stones[color].extend(size.point_from_top(column, from_top));
        }
    }
    setup
}
