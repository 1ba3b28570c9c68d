//! A worksheet: many problems to a page, in black and white, with the answers at the end.

use std::borrow::Borrow;

use wuzi_record::{NodeId, Record};
use wuzi_text::Text;

use super::{
    Paper,
    pages::{MARGIN, Pages},
    write_pdf,
};
use crate::{
    DiagramError, Style,
    board::Painter,
    markup::{self, Pen},
};

const HEADING: Pen = Pen::new(15.0, 700, "#000");
const TITLE: Pen = Pen::new(9.5, 700, "#000");
const NOTE: Pen = Pen::new(8.0, 400, "#000");
const HEADING_HEIGHT: f32 = 30.0;
const GUTTER: f32 = 14.0;
const LINE: f32 = 11.5;
/// Each diagram has a title over it, and this many lines of small print below.
const NOTE_LINES: usize = 2;

/// How many problems a page of a worksheet holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// Two rows of two.
    Four,
    /// Three rows of two.
    #[default]
    Six,
    /// Four rows of three.
    Twelve,
}

impl Grid {
    /// Every grid, the largest diagrams first.
    pub const ALL: &[Grid] = &[Grid::Four, Grid::Six, Grid::Twelve];

    /// The problems on a full page.
    pub fn count(self) -> usize {
        self.columns_and_rows().into_iter().product()
    }

    fn columns_and_rows(self) -> [usize; 2] {
        match self {
            Grid::Four => [2, 2],
            Grid::Six => [2, 3],
            Grid::Twelve => [3, 4],
        }
    }
}

/// One place of the grid.
struct Cell<'a> {
    record: &'a Record,
    node: NodeId,
    title: String,
    note: String,
    style: Style,
}

/// A PDF of the records that are problems, numbered in order; see [`Record::problem_node`]. Those that have solutions
/// get them on the last pages, twelve to a page. The problems show the whole board, so that no answer is given away
/// or cut off.
pub fn worksheet_pdf<R: Borrow<Record>>(
    records: impl IntoIterator<Item = R>,
    grid: Grid,
    paper: Paper,
    text: &Text,
) -> Result<Vec<u8>, DiagramError> {
    write_pdf(lay_out(records, grid, paper, text)?, text.get("sheet-problems"), text)
}

fn lay_out<R: Borrow<Record>>(
    records: impl IntoIterator<Item = R>,
    grid: Grid,
    paper: Paper,
    text: &Text,
) -> Result<Pages, DiagramError> {
    let (mut pages, mut problems) = (Pages::new(paper.points()), Vec::new());
    let style = Style { monochrome: true, numbers: false, ..Style::default() };
    for owned in records {
        let record = owned.borrow();
        let Some(node) = record.problem_node() else { continue };
        let to_move = text.with("sheet-to-move", [("color", text.color(record.view_at(node).to_move).into())]);
        let comments = record.path_to(node).into_iter().map(|id| record.node(id).notes().comment.clone());
        let facts: Vec<String> =
            [to_move].into_iter().chain(record.info.rule.map(|rule| text.rule(rule))).chain(comments).collect();
        let note =
            facts.iter().map(|fact| fact.trim()).filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("  ·  ");
        let title = format!("{}. {}", problems.len() + 1, record.info.title);
        let cell = Cell { record, node, title: title.clone(), note, style: style.clone() };
        place(&mut pages, grid, problems.len(), &text.get("sheet-problems"), &cell)?;
        problems.push((owned, node, title));
    }
    let solved = problems.iter().filter(|(record, ..)| record.borrow().main_moves().next().is_some());
    for (index, (record, _, title)) in solved.enumerate() {
        let record: &Record = record.borrow();
        let name = |point: Option<_>| point.map_or_else(|| text.get("sheet-pass"), |point| format!("{point:#}"));
        let note = record.main_moves().map(|played| name(played.point)).collect::<Vec<_>>().join(" ");
        let style = Style { numbers: true, is_cropped: true, ..style.clone() };
        let cell = Cell { record, node: record.end(), title: title.clone(), note, style };
        place(&mut pages, Grid::Twelve, index, &text.get("sheet-answers"), &cell)?;
    }
    Ok(pages)
}

/// Draws the cell with this index, on a new page with a heading if it is the first there.
fn place(pages: &mut Pages, grid: Grid, index: usize, heading: &str, cell: &Cell) -> Result<(), DiagramError> {
    let ([columns, rows], index) = (grid.columns_and_rows(), index % grid.count());
    if index == 0 {
        pages.start_page()?;
        pages.put(MARGIN, HEADING, heading);
    }
    let width = (pages.text_width() + GUTTER) / columns as f32 - GUTTER;
    let height = (pages.height - 2.0 * MARGIN - HEADING_HEIGHT + GUTTER) / rows as f32 - GUTTER;
    let x = MARGIN + (index % columns) as f32 * (width + GUTTER);
    let y = MARGIN + HEADING_HEIGHT + (index / columns) as f32 * (height + GUTTER);

    let (view, notes) = (cell.record.view_at(cell.node), cell.record.node(cell.node).notes());
    let painter = Painter::framing(&view, notes, &cell.style);
    let [board_width, board_height] = painter.extent();
    let scale = (width / board_width).min((height - LINE * (1 + NOTE_LINES) as f32) / board_height);
    let mut write = |y: f32, pen: Pen, words: &str, most: usize| {
        let mut lines = pages.measurer.wrap(&words.replace('\n', " "), pen, width - pen.size);
        if lines.len() > most {
            lines.truncate(most);
            lines[most - 1].push('…');
        }
        for (row, line) in lines.iter().enumerate() {
            pages.draw(&markup::text(x, y + pen.size + row as f32 * LINE, pen, line));
        }
    };
    write(y, TITLE, &cell.title, 1);
    write(y + LINE + board_height * scale, NOTE, &cell.note, NOTE_LINES);
    let board = painter.position(&view, notes);
    pages.draw(&format!("<g transform=\"translate({x} {}) scale({scale})\">\n{board}</g>\n", y + LINE));
    Ok(())
}

#[cfg(test)]
mod tests {
    use wuzi_record::read_pasted;
    use wuzi_text::Language;

    use super::*;

    #[test]
    fn problems_fill_the_pages_unsolved_and_the_answers_come_last() {
        let sgf = "(;GN[<Corner>]AB[hh][ih][jh]AW[aa]PL[B];B[kh];W[lh];B[gh])(;B[hh])".repeat(13) + "(;AB[hh]AW[aa])";
        for (grid, expected) in [(Grid::Four, &[16, 16, 16, 6, 84, 7][..]), (Grid::Twelve, &[48, 6, 84, 7])] {
            let records = read_pasted(&sgf).unwrap();
            let pages =
                lay_out(records.records(), grid, Paper::Letter, &Text::new(Language::English)).unwrap().finish();
            assert_eq!(pages.iter().map(|page| page.matches("r=\"18.8\"").count()).collect::<Vec<_>>(), expected);
            let last = &pages[pages.len() - 1];
            assert!(last.contains(">Answers<") && last.contains(">13. &lt;Corner&gt;<") && last.contains(">K8 L8 G8<"));
        }
    }
}
