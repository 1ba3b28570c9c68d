//! The game sheet: players, result, diagram, moves and comments.

mod pages;
mod problems;
mod table;
mod wrap;

use std::borrow::Borrow;

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use pages::{MARGIN, Pages};
pub use problems::{Grid, worksheet_pdf};
pub use table::{Table, table_pdf};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Protocol};
use wuzi_table::Move;
use wuzi_text::Text;

use crate::{
    DiagramError, Style,
    board::Painter,
    fonts,
    markup::{self, Pen},
};

const TITLE: Pen = Pen::new(19.0, 700, "#1c1d21");
const PROBLEM_TITLE: Pen = Pen::new(14.0, 700, "#1c1d21");
const NAME: Pen = Pen::new(12.0, 600, "#1c1d21");
const HEADING: Pen = Pen::new(11.0, 700, "#8a5a14");
const BODY: Pen = Pen::new(10.0, 400, "#1c1d21");
const MUTED: Pen = Pen::new(9.0, 400, "#62666e");

const GAME_DIAGRAM_SIDE: f32 = 400.0;
/// Two problems with a line of text each fit on a page of either paper.
const PROBLEM_DIAGRAM_SIDE: f32 = 270.0;
const SOLUTION_DIAGRAM_SIDE: f32 = 250.0;

/// The page size of a PDF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// US Letter, 8.5 × 11 inches.
    Letter,
}

impl Paper {
    fn points(self) -> [f32; 2] {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }
}

/// A game sheet of the line from the root to `node`, in the language of `text`.
pub fn pdf(record: &Record, node: NodeId, paper: Paper, text: &Text) -> Result<Vec<u8>, DiagramError> {
    let mut pages = Pages::new(paper.points());
    Sheet { pages: &mut pages, record, text }.game(node)?;
    write_pdf(pages, game_title(record, text), text)
}

/// One PDF of several records, in the language of `text`.
///
/// Each game gets a sheet of its main line, as from [`pdf`]. Problems are printed unsolved, two to a page where they
/// fit, and their solutions follow on pages of their own at the end. See [`Record::problem_node`].
pub fn collection_pdf<R: Borrow<Record>>(
    records: impl IntoIterator<Item = R>,
    paper: Paper,
    text: &Text,
) -> Result<Vec<u8>, DiagramError> {
    let (pages, title) = lay_out_collection(records, paper, text)?;
    write_pdf(pages, title, text)
}

/// Returns the pages and the document's title.
fn lay_out_collection<R: Borrow<Record>>(
    records: impl IntoIterator<Item = R>,
    paper: Paper,
    text: &Text,
) -> Result<(Pages, String), DiagramError> {
    let mut pages = Pages::new(paper.points());
    let (mut titles, mut solutions, mut follows_game) = (Vec::new(), Vec::new(), false);
    for (number, owned) in (1_usize..).zip(records) {
        let record = owned.borrow();
        let problem = record.problem_node();
        if follows_game || problem.is_none() {
            pages.start_page()?;
        }
        follows_game = problem.is_none();
        let mut sheet = Sheet { pages: &mut pages, record, text };
        let Some(node) = problem else {
            sheet.game(record.end())?;
            titles.push(game_title(record, text));
            continue;
        };
        let mut title = record.info.title.clone();
        if title.is_empty() {
            title = text.with("sheet-problem", [("number", number.into())]);
        }
        sheet.problem(&title, node)?;
        titles.push(title.clone());
        if record.end() != node {
            solutions.push((owned, title, node));
        }
    }
    if !solutions.is_empty() {
        pages.start_page()?;
    }
    for (record, title, node) in &solutions {
        Sheet { pages: &mut pages, record: record.borrow(), text }.solution(title, *node)?;
    }
    let title = if titles.len() == 1 { titles.remove(0) } else { text.get("sheet-title") };
    Ok((pages, title))
}

fn game_title(record: &Record, text: &Text) -> String {
    let title = [&record.info.title, &record.info.event].into_iter().find(|title| !title.is_empty());
    title.cloned().unwrap_or_else(|| text.get("sheet-title"))
}

fn write_pdf(pages: Pages, title: String, text: &Text) -> Result<Vec<u8>, DiagramError> {
    let (width, height) = (pages.width, pages.height);
    let pages = pages.finish();
    let size = Size::from_wh(width, height).expect("paper has a size");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Wuzi".into()).language(text.language().tag().into()));
    for (number, body) in (1_usize..).zip(&pages) {
        let footer = text.with("sheet-page", [("number", number.into()), ("count", pages.len().into())]);
        let footer = markup::text(width / 2.0, height - 28.0, MUTED.anchored("middle"), &footer);
        let svg = markup::document(width, height, 1.0, &format!("{body}{footer}"));
        let tree = fonts::parse(&fonts::in_language(&svg, text.language()))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
    }
    document.finish().map_err(|error| DiagramError::of(format!("{error:?}")))
}

/// Lays out one record on the pages.
struct Sheet<'a> {
    pages: &'a mut Pages,
    record: &'a Record,
    text: &'a Text,
}

impl Sheet<'_> {
    fn game(&mut self, node: NodeId) -> Result<(), DiagramError> {
        let (info, line) = (&self.record.info, self.record.path_to(node));
        self.header(&game_title(self.record, self.text))?;
        if info.names_a_player() || self.record.problem_node().is_none() {
            self.players()?;
        }
        self.diagram(node, GAME_DIAGRAM_SIDE)?;
        if line.iter().any(|&id| self.record.node(id).played().is_some()) {
            self.heading(&self.text.get("sheet-moves"))?;
        }
        self.moves(&line)?;
        self.comments(&line, Some("sheet-comments"))
    }

    fn problem(&mut self, title: &str, node: NodeId) -> Result<(), DiagramError> {
        let (record, text) = (self.record, self.text);
        let mut facts = text.with("sheet-to-move", [("color", text.color(record.view_at(node).to_move).into())]);
        if let Some(rule) = record.info.rule {
            facts = format!("{facts}  ·  {}", text.rule(rule));
        }
        let comments = record.path_to(node).into_iter().map(|id| record.node(id).notes().comment.trim());
        let task = comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n");
        let paragraphs = [(PROBLEM_TITLE, title), (MUTED, &facts), (BODY, &task)];

        // A problem's words stay on the page of its diagram.
        let text_height: f32 = paragraphs.iter().map(|&(pen, words)| self.pages.paragraph_height(pen, words)).sum();
        self.pages.make_room(text_height + 6.0 + PROBLEM_DIAGRAM_SIDE)?;
        for (pen, words) in paragraphs {
            self.pages.paragraph(0.0, pen, words)?;
        }
        self.pages.y += 6.0;
        self.diagram(node, PROBLEM_DIAGRAM_SIDE)?;
        self.pages.y += 14.0;
        Ok(())
    }

    fn solution(&mut self, title: &str, problem: NodeId) -> Result<(), DiagramError> {
        let line: Vec<NodeId> = self.record.main_line().skip_while(|&id| id != problem).skip(1).collect();
        // A solution's heading and first row of moves stay on the page of its diagram.
        self.pages.make_room(SOLUTION_DIAGRAM_SIDE + 60.0)?;
        self.heading(&self.text.with("sheet-solution", [("title", title.into())]))?;
        self.diagram(self.record.end(), SOLUTION_DIAGRAM_SIDE)?;
        self.pages.y += 6.0;
        self.moves(&line)?;
        self.comments(&line, None)
    }

    fn header(&mut self, title: &str) -> Result<(), DiagramError> {
        let (info, text) = (&self.record.info, self.text);
        self.pages.paragraph(0.0, TITLE, title)?;
        let facts = [
            (info.event != title).then(|| info.event.clone()),
            (!info.round.is_empty()).then(|| text.with("sheet-round", [("round", info.round.as_str().into())])),
            Some(info.place.clone()),
            Some(format!("{} {}", info.date, info.time)),
            info.rule.map(|rule| text.rule(rule)),
            info.protocol.filter(|&protocol| protocol != Protocol::Free).map(|protocol| text.protocol(protocol)),
            info.time_control.initial().map(|_| text.time_control(info.time_control)),
        ];
        let facts: Vec<&str> = facts.iter().flatten().map(|fact| fact.trim()).filter(|fact| !fact.is_empty()).collect();
        self.pages.paragraph(0.0, MUTED, &facts.join("  ·  "))?;
        self.pages.y += 6.0;
        self.pages.rule();
        self.pages.y += 9.0;
        Ok(())
    }

    fn players(&mut self) -> Result<(), DiagramError> {
        let (info, text) = (&self.record.info, self.text);
        self.pages.make_room(2.0 * NAME.size)?;
        if info.result.is_some() {
            let result = text.recorded_result(info.result.as_ref());
            self.pages.put(self.pages.width - MARGIN, Pen { fill: HEADING.fill, ..NAME }.anchored("end"), &result);
        }
        for color in Color::ALL {
            let name = text.player_name(&info.players[color], color);
            let rank = if info.ranks[color].is_empty() { String::new() } else { format!("  ({})", info.ranks[color]) };
            // The names are wrapped early to leave room for the result on their right.
            let lines = self.pages.measurer.wrap(&(name + &rank), NAME, self.pages.text_width() - 200.0);
            self.pages.make_room(2.0 * NAME.size)?;
            self.stone(MARGIN + 6.0, 7.7, 5.6, color);
            self.pages.paragraph(19.0, NAME, &lines.join("\n"))?;
            self.pages.y += 1.0;
        }
        self.pages.y += 8.0;
        Ok(())
    }

    fn stone(&mut self, x: f32, below: f32, radius: f32, color: Color) {
        let (y, fill) = (self.pages.y + below, if color == Color::Black { "#1c1d21" } else { "#fff" });
        let paint = format!("fill=\"{fill}\" stroke=\"#1c1d21\" stroke-width=\".7\"");
        self.pages.draw(&format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>\n"));
    }

    fn diagram(&mut self, node: NodeId, side: f32) -> Result<(), DiagramError> {
        let style = Style { for_print: true, ..Style::default() };
        let painter = Painter::new(self.record.size(), &style);
        let [width, height] = painter.extent();
        let scale = side / width.max(height);
        self.pages.make_room(height * scale)?;
        let (x, y) = ((self.pages.width - width * scale) / 2.0, self.pages.y);
        let board = painter.position(&self.record.view_at(node), self.record.node(node).notes());
        self.pages.draw(&format!("<g transform=\"translate({x} {y}) scale({scale})\">\n{board}</g>\n"));
        self.pages.y += height * scale;
        Ok(())
    }

    fn heading(&mut self, heading: &str) -> Result<(), DiagramError> {
        self.pages.y += 12.0;
        // A heading stays on the same page as the first lines under it.
        self.pages.make_room(54.0)?;
        self.pages.paragraph(0.0, HEADING, heading)?;
        self.pages.y += 1.0;
        self.pages.rule();
        self.pages.y += 6.0;
        Ok(())
    }

    fn move_name(&self, played: Move) -> String {
        played.point.map_or_else(|| self.text.get("sheet-pass"), |point| format!("{point:#}"))
    }

    fn moves(&mut self, line: &[NodeId]) -> Result<(), DiagramError> {
        const COLUMNS: usize = 8;
        let moves: Vec<(usize, Move)> =
            (1..).zip(line.iter().filter_map(|&id| self.record.node(id).played())).collect();
        for row in moves.chunks(COLUMNS) {
            self.pages.make_room(15.0)?;
            for (column, &(number, played)) in row.iter().enumerate() {
                let x = MARGIN + column as f32 * self.pages.text_width() / COLUMNS as f32;
                self.pages.put(x + 17.0, Pen { size: BODY.size, ..MUTED }.anchored("end"), &number.to_string());
                self.stone(x + 24.0, 6.4, 3.2, played.color);
                self.pages.put(x + 31.0, BODY, &self.move_name(played));
            }
            self.pages.y += 15.0;
        }
        Ok(())
    }

    fn comments(&mut self, line: &[NodeId], mut heading_key: Option<&str>) -> Result<(), DiagramError> {
        let (record, mut number, mut name) = (self.record, 0, self.text.get("sheet-start"));
        for &id in line {
            let node = record.node(id);
            if let Some(played) = node.played() {
                number += 1;
                name = format!("{number}. {}", self.move_name(played));
            }
            let (decisions, comment) =
                (self.text.decisions_at(record, id).join("  ·  "), self.text.comment_at(record, id));
            let comment = comment.trim();
            if decisions.is_empty() && comment.is_empty() {
                continue;
            }
            if let Some(key) = heading_key.take() {
                self.heading(&self.text.get(key))?;
            }
            self.pages.make_room(1.5 * BODY.size)?;
            self.pages.put(MARGIN, Pen { weight: 600, ..BODY }, &name);
            self.pages.paragraph(62.0, Pen { fill: MUTED.fill, ..BODY }, &decisions)?;
            self.pages.paragraph(62.0, BODY, comment)?;
            self.pages.y += 4.0;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wuzi_record::read_pasted;
    use wuzi_text::Language;

    use super::*;

    fn pages_of(sgf: &str, paper: Paper, language: Language) -> Result<Vec<String>, DiagramError> {
        let collection = read_pasted(sgf).unwrap();
        lay_out_collection(collection.records(), paper, &Text::new(language)).map(|(pages, _)| pages.finish())
    }

    #[test]
    fn every_problem_is_printed_unsolved_and_the_solutions_come_last() {
        for paper in [Paper::A4, Paper::Letter] {
            let pages = pages_of(include_str!("../../../../testdata/problems.sgf"), paper, Language::English).unwrap();
            let pages_with = |words| (0..pages.len()).filter(|&page| pages[page].contains(words)).collect::<Vec<_>>();
            let found = [">Problem 1<", ">Problem 2<", ">Problem 3<", ">Solution: Problem 1<", ">K8<"].map(pages_with);
            assert_eq!(found, [[0], [0], [1], [2], [2]]);
            assert_eq!(pages[0].matches("r=\"18.8\"").count(), 10 + 8, "only the set-up stones are drawn");
        }
    }

    #[test]
    fn a_chinese_sheet_has_no_english_from_wuzi() {
        let sgf = "(;PB[Ming]PW[Wuzi level 3]RE[B+];B[hh]C[Ming won: five in a row.])";
        let page = &pages_of(sgf, Paper::A4, Language::Chinese).unwrap()[0];
        assert!(page.contains("连成五子") && !page.contains("five in a row") && !page.contains("Wuzi level"));
    }

    #[test]
    fn each_game_starts_a_page_and_too_many_are_refused() {
        let count = |sgf: &str| pages_of(sgf, Paper::A4, Language::English).map(|pages| pages.len());
        assert_eq!(count("(;B[hh])(;AB[hh])(;B[ii])"), Ok(3));
        assert_eq!(count(&"(;B[hh])".repeat(201)), Err(DiagramError::TooManyPages(200)));
    }
}
