//! The game sheet: players, result, diagram, moves and comments.

mod pages;
mod wrap;

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use pages::{MARGIN, Pages};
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
const NAME: Pen = Pen::new(12.0, 600, "#1c1d21");
const HEADING: Pen = Pen::new(11.0, 700, "#8a5a14");
const BODY: Pen = Pen::new(10.0, 400, "#1c1d21");
const QUIET: Pen = Pen::new(9.0, 400, "#62666e");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    #[default]
    A4,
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

/// The game from its start to `node`, in the language of `text`.
pub fn pdf(record: &Record, node: NodeId, paper: Paper, text: &Text) -> Result<Vec<u8>, DiagramError> {
    let info = &record.info;
    let title = [&info.title, &info.event].into_iter().find(|title| !title.is_empty()).cloned();
    let title = title.unwrap_or_else(|| text.get("sheet-title"));
    let mut sheet = Sheet { pages: Pages::new(paper.points()), record, line: record.path_to(node), text };
    sheet.header(&title)?;
    sheet.diagram(node)?;
    sheet.moves()?;
    sheet.comments()?;

    let ([width, height], pages) = (paper.points(), sheet.pages.finish());
    let size = Size::from_wh(width, height).expect("paper has a size");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Wuzi".into()).language(text.language().tag().into()));
    for (number, body) in (1_usize..).zip(&pages) {
        let footer = text.with("sheet-page", [("number", number.into()), ("count", pages.len().into())]);
        let footer = markup::text(width / 2.0, height - 28.0, QUIET.anchored("middle"), &footer);
        let tree = fonts::parse(&markup::document(width, height, 1.0, &format!("{body}{footer}")))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
    }
    document.finish().map_err(|error| DiagramError::of(format!("{error:?}")))
}

struct Sheet<'a> {
    pages: Pages,
    record: &'a Record,
    line: Vec<NodeId>,
    text: &'a Text,
}

impl Sheet<'_> {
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
        self.pages.paragraph(0.0, QUIET, &facts.join("  ·  "))?;
        self.pages.y += 6.0;
        self.pages.rule();
        self.pages.y += 9.0;

        self.pages.make_room(2.0 * NAME.size)?;
        if info.result.is_some() {
            let result = text.recorded_result(info.result.as_ref());
            self.pages.put(self.pages.width - MARGIN, Pen { fill: HEADING.fill, ..NAME }.anchored("end"), &result);
        }
        for color in Color::ALL {
            let name = if info.players[color].is_empty() { text.color(color) } else { info.players[color].clone() };
            let rank = if info.ranks[color].is_empty() { String::new() } else { format!("  ({})", info.ranks[color]) };
            // The result has the right of these lines.
            let lines = self.pages.ruler.wrap(&(name + &rank), NAME, self.pages.text_width() - 200.0);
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

    fn diagram(&mut self, node: NodeId) -> Result<(), DiagramError> {
        let style = Style { for_print: true, ..Style::default() };
        let painter = Painter { size: self.record.size(), style: &style };
        let [width, height] = painter.extent();
        let scale = 400.0 / width.max(height);
        self.pages.make_room(height * scale)?;
        let (x, y) = ((self.pages.width - width * scale) / 2.0, self.pages.y);
        let board = painter.position(&self.record.view_at(node), self.record.node(node).notes());
        self.pages.draw(&format!("<g transform=\"translate({x} {y}) scale({scale})\">\n{board}</g>\n"));
        self.pages.y += height * scale;
        Ok(())
    }

    fn heading(&mut self, key: &str) -> Result<(), DiagramError> {
        self.pages.y += 12.0;
        // A heading keeps its first lines with it.
        self.pages.make_room(54.0)?;
        self.pages.paragraph(0.0, HEADING, &self.text.get(key))?;
        self.pages.y += 1.0;
        self.pages.rule();
        self.pages.y += 6.0;
        Ok(())
    }

    fn move_name(&self, played: Move) -> String {
        played.point.map_or_else(|| self.text.get("sheet-pass"), |point| format!("{point:#}"))
    }

    fn moves(&mut self) -> Result<(), DiagramError> {
        const COLUMNS: usize = 8;
        let moves: Vec<(usize, Move)> =
            (1..).zip(self.line.iter().filter_map(|&id| self.record.node(id).played())).collect();
        if !moves.is_empty() {
            self.heading("sheet-moves")?;
        }
        for row in moves.chunks(COLUMNS) {
            self.pages.make_room(15.0)?;
            for (column, &(number, played)) in row.iter().enumerate() {
                let x = MARGIN + column as f32 * self.pages.text_width() / COLUMNS as f32;
                self.pages.put(x + 17.0, Pen { size: BODY.size, ..QUIET }.anchored("end"), &number.to_string());
                self.stone(x + 24.0, 6.4, 3.2, played.color);
                self.pages.put(x + 31.0, BODY, &self.move_name(played));
            }
            self.pages.y += 15.0;
        }
        Ok(())
    }

    fn comments(&mut self) -> Result<(), DiagramError> {
        let (record, mut number, mut name, mut is_first) = (self.record, 0, self.text.get("sheet-start"), true);
        for id in self.line.clone() {
            let node = record.node(id);
            if let Some(played) = node.played() {
                number += 1;
                name = format!("{number}. {}", self.move_name(played));
            }
            let (decisions, comment) = (self.text.decisions_at(record, id).join("  ·  "), node.notes().comment.trim());
            if decisions.is_empty() && comment.is_empty() {
                continue;
            }
            if std::mem::take(&mut is_first) {
                self.heading("sheet-comments")?;
            }
            self.pages.make_room(1.5 * BODY.size)?;
            self.pages.put(MARGIN, Pen { weight: 600, ..BODY }, &name);
            self.pages.paragraph(62.0, Pen { fill: QUIET.fill, ..BODY }, &decisions)?;
            self.pages.paragraph(62.0, BODY, comment)?;
            self.pages.y += 4.0;
        }
        Ok(())
    }
}
