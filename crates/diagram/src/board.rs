//! The board at one node.

use std::time::Duration;

use wuzi_record::{Mark, NodeId, Notes, Record, Stone, View};
use wuzi_rules::{Color, Point, Size};

use crate::{
    frame::Frame,
    markup::{self, Pen, is_wide},
};

const CELL: f32 = 40.0;
const RADIUS: f32 = 18.8;
const INK: &str = "#4a351a";
/// How far a line runs on past the last point of a cropped side, to show that the board does.
const STUB: f32 = 16.0;
const CAPTION_HEIGHT: f32 = 34.0;
const CAPTION_SIZE: f32 = 20.0;

const PAINTS: &str = r##"<defs>
<linearGradient id="wood" x2="1" y2="1"><stop stop-color="#eecb8a"/><stop offset="1" stop-color="#deb068"/></linearGradient>
<radialGradient id="black" cx=".36" cy=".3" r=".72"><stop stop-color="#62666e"/><stop offset=".45" stop-color="#25272c"/><stop offset="1" stop-color="#0b0c0e"/></radialGradient>
<radialGradient id="white" cx=".36" cy=".3" r=".78"><stop stop-color="#fff"/><stop offset=".55" stop-color="#f3f1eb"/><stop offset="1" stop-color="#c9c5ba"/></radialGradient>
<radialGradient id="shadow"><stop offset=".72" stop-color="#3a2408" stop-opacity=".45"/><stop offset="1" stop-color="#3a2408" stop-opacity="0"/></radialGradient>
</defs>
"##;

/// How a board is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Whether each stone shows its move number.
    pub numbers: bool,
    /// Whether column letters and row numbers surround the grid.
    pub coordinates: bool,
    /// Whether to draw flat stones on a pale board, which saves a printer's ink.
    pub for_print: bool,
    /// Whether to draw in black and white alone, as for a book or a photocopier.
    pub monochrome: bool,
    /// Whether to draw only the part of the board around the stones.
    pub is_cropped: bool,
    /// A line of text under the board, or nothing. It is shrunk to fit.
    pub caption: String,
    /// The move that gets the number 1. Earlier stones get none.
    pub first_numbered: usize,
    /// The length of the picture's longer side. It is clamped to the range from 100 to 4,000.
    pub pixels: u32,
    /// How long a GIF shows each move.
    pub move_time: Duration,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            numbers: true,
            coordinates: true,
            for_print: false,
            monochrome: false,
            is_cropped: false,
            caption: String::new(),
            first_numbered: 1,
            pixels: 1000,
            move_time: Duration::from_millis(700),
        }
    }
}

/// Draws the position at a node, with its marks and labels, as an SVG document.
pub fn svg(record: &Record, node: NodeId, style: &Style) -> String {
    let (view, notes) = (record.view_at(node), record.node(node).notes());
    let painter = Painter::framing(&view, notes, style);
    painter.document(&painter.position(&view, notes))
}

/// About how wide a text is, as a multiple of its size.
fn ems(text: &str) -> f32 {
    text.chars().map(|character| if is_wide(character) { 1.0 } else { 0.66 }).sum()
}

/// Draws the parts of a board, each as SVG elements.
pub struct Painter<'a> {
    size: Size,
    frame: Frame,
    style: &'a Style,
}

impl<'a> Painter<'a> {
    /// A painter of the whole board.
    pub fn new(size: Size, style: &'a Style) -> Painter<'a> {
        Painter { size, frame: Frame::whole(size), style }
    }

    /// A painter of as much of the board as the style asks for in this position.
    pub fn framing(view: &View, notes: &Notes, style: &'a Style) -> Painter<'a> {
        let whole = Painter::new(view.board.size(), style);
        if style.is_cropped { Painter { frame: Frame::around(view, notes), ..whole } } else { whole }
    }

    fn is_flat(&self) -> bool {
        self.style.for_print || self.style.monochrome
    }

    /// The colour, or black in a monochrome picture.
    fn dark(&self, color: &'static str) -> &'static str {
        if self.style.monochrome { "#000" } else { color }
    }

    /// The colour, or white in a monochrome picture.
    fn light(&self, color: &'static str) -> &'static str {
        if self.style.monochrome { "#fff" } else { color }
    }

    /// The number that a stone shows, if any.
    fn shown_number(&self, stone: &Stone) -> Option<usize> {
        let before = self.style.first_numbered.saturating_sub(1);
        stone.number.filter(|&number| self.style.numbers && number > before).map(|number| number - before)
    }

    fn margin(&self) -> f32 {
        if self.style.coordinates { 54.0 } else { 30.0 }
    }

    /// Returns the board's width and height in SVG units, including its margins.
    fn board_extent(&self) -> [f32; 2] {
        [self.frame.columns, self.frame.rows].map(|[first, last]| (last - first) as f32 * CELL + 2.0 * self.margin())
    }

    /// Returns the width and height of the board and its caption.
    pub fn extent(&self) -> [f32; 2] {
        let [width, height] = self.board_extent();
        [width, if self.style.caption.is_empty() { height } else { height + CAPTION_HEIGHT }]
    }

    fn center(&self, point: Point) -> [f32; 2] {
        [point.column() - self.frame.columns[0], self.frame.rows[1] - point.row()]
            .map(|index| self.margin() + index as f32 * CELL)
    }

    pub fn document(&self, body: &str) -> String {
        let [width, height] = self.extent();
        let scale = self.style.pixels.clamp(100, 4000) as f32 / width.max(height);
        markup::document(width, height, scale, &format!("{PAINTS}{body}"))
    }

    pub fn position(&self, view: &View, notes: &Notes) -> String {
        let last = view.last_move.and_then(|played| played.point);
        let mut body = self.surface() + &self.grid(notes);
        body.extend(view.stones.iter().map(|stone| self.shadow(stone)));
        for stone in &view.stones {
            body += &self.stone(stone);
            if notes.labels.get(stone.point).is_none() {
                body += &self.number(stone, Some(stone.point) == last);
            }
        }
        let ink = |point| {
            if view.board.stone(point) == Some(Color::Black) { self.light("#8fd0ff") } else { self.dark("#14508c") }
        };
        for (point, &mark) in notes.marks.iter() {
            let is_numbered =
                view.stones.iter().any(|stone| stone.point == point && self.shown_number(stone).is_some());
            let is_around_text = is_numbered || notes.labels.get(point).is_some();
            body += &self.mark(point, mark, ink(point), is_around_text);
        }
        body.extend(notes.labels.iter().map(|(point, label)| self.caption(point, label, ink(point))));
        body
    }

    pub fn surface(&self) -> String {
        let [width, height] = self.extent();
        if self.is_flat() {
            let (radius, fill) = if self.style.monochrome { (0, "#fff") } else { (10, "#fbf5e6") };
            return format!("<rect width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\"/>\n");
        }
        let mut body = format!(
            "<rect x=\"-2\" y=\"-2\" width=\"{}\" height=\"{}\" fill=\"url(#wood)\"/>\n",
            width + 4.0,
            height + 4.0
        );
        // The grain: gently bent lines, spaced and shaded by multiples of irrational numbers, which never repeat.
        for index in 0..90_u8 {
            let [across, heavy] = [0.618_034, 0.414_214].map(|step| (f32::from(index) * step).fract());
            let (x, bend) = (across * width, 9.0 * (across * 7.0).sin());
            body += &format!(
                "<path d=\"M{x:.1} 0q{bend:.1} {:.0} 0 {:.0}t0 {:.0}\" fill=\"none\" stroke=\"#9a6420\" \
                 stroke-width=\"{:.1}\" stroke-opacity=\"{:.3}\"/>\n",
                height / 4.0,
                height / 2.0,
                height / 2.0,
                0.6 + 4.0 * heavy * heavy,
                0.075 - 0.045 * heavy
            );
        }
        body
    }

    /// Draws the lines, star points and coordinates, leaving gaps for labels and marks.
    pub fn grid(&self, notes: &Notes) -> String {
        let is_clear = |point| notes.labels.get(point).is_some() || notes.marks.get(point).is_some();
        let gap = |point| if is_clear(point) { 17.0 } else { 0.0 };
        // No line joins two labelled or marked points, because the short stub would look like a hyphen.
        let is_joined = |point, next: &Point| !(is_clear(point) && is_clear(*next));
        let (mut inner, mut edge) = (String::new(), String::new());
        // A line to a point outside the frame ends in a stub.
        let end = |point| if self.frame.contains(point) { gap(point) } else { CELL - STUB };
        let is_drawn =
            |point, next: &Point| is_joined(point, next) && (self.frame.contains(point) || self.frame.contains(*next));
        for point in self.size.points() {
            let ([x, y], (column, row)) = (self.center(point), (point.column(), point.row()));
            if let Some(right) = self.size.point(column + 1, row).filter(|next| is_drawn(point, next)) {
                let path = if row % (self.size.height() - 1) == 0 { &mut edge } else { &mut inner };
                *path += &format!("M{} {y}H{}", x + end(point), x + CELL - end(right));
            }
            if let Some(above) = self.size.point(column, row + 1).filter(|next| is_drawn(point, next)) {
                let path = if column % (self.size.width() - 1) == 0 { &mut edge } else { &mut inner };
                *path += &format!("M{x} {}V{}", y - end(point), y - CELL + end(above));
            }
        }
        let (mut body, ink) = (self.caption_line(), self.dark(INK));
        for (path, width) in [(inner, 1.0), (edge, 2.0)] {
            body +=
                &format!("<path d=\"{path}\" stroke=\"{ink}\" stroke-width=\"{width}\" stroke-linecap=\"square\"/>\n");
        }
        let stars = self.size.star_points().into_iter().filter(|&star| self.frame.contains(star) && !is_clear(star));
        for [x, y] in stars.map(|star| self.center(star)) {
            body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"3.8\" fill=\"{ink}\"/>\n");
        }
        if self.style.coordinates {
            body += &self.coordinates();
        }
        body
    }

    fn caption_line(&self) -> String {
        let (caption, [width, height]) = (&self.style.caption, self.extent());
        if caption.is_empty() {
            return String::new();
        }
        let size = ((width - 20.0) / ems(caption)).min(CAPTION_SIZE);
        markup::text(width / 2.0, height - 16.0, Pen::new(size, 600, self.dark(INK)).anchored("middle"), caption)
    }

    fn coordinates(&self) -> String {
        let (pen, [width, height]) =
            (Pen::new(14.0, 500, self.dark("#6b4f28")).anchored("middle"), self.board_extent());
        let mut body = String::new();
        // A book's diagram has them only below and at the left.
        let sides = if self.style.monochrome { 1 } else { 2 };
        for point in self.size.points().filter(|&point| self.frame.contains(point)) {
            let [x, y] = self.center(point);
            if point.row() == self.frame.rows[0] {
                let letter = point.column_letter().to_string();
                body.extend(
                    [26.0, height - 16.0].into_iter().skip(2 - sides).map(|y| markup::text(x, y, pen, &letter)),
                );
            }
            if point.column() == self.frame.columns[0] {
                let number = (point.row() + 1).to_string();
                body.extend(
                    [20.0, width - 20.0].into_iter().take(sides).map(|x| markup::text(x, y + 5.0, pen, &number)),
                );
            }
        }
        body
    }

    pub fn shadow(&self, stone: &Stone) -> String {
        let [x, y] = self.center(stone.point);
        let shadow = || format!("<circle cx=\"{}\" cy=\"{}\" r=\"21.5\" fill=\"url(#shadow)\"/>\n", x + 1.5, y + 2.5);
        if self.is_flat() { String::new() } else { shadow() }
    }

    pub fn stone(&self, stone: &Stone) -> String {
        let [x, y] = self.center(stone.point);
        let ink = self.dark("#1c1d21");
        let paint = match (stone.color, self.is_flat()) {
            (Color::Black, false) => r#"fill="url(#black)""#.into(),
            (Color::White, false) => r#"fill="url(#white)""#.into(),
            (Color::Black, true) => format!(r#"fill="{ink}""#),
            (Color::White, true) => format!(r##"fill="#fff" stroke="{ink}" stroke-width="1.3""##),
        };
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{RADIUS}\" {paint}/>\n")
    }

    /// Draws a stone's move number. The last move also gets a ring, so that it can be found without relying on colour.
    pub fn number(&self, stone: &Stone, is_last: bool) -> String {
        let (ink, accent) = match stone.color {
            Color::Black => (self.light("#f5f2ea"), self.light("#ff8a7a")),
            Color::White => (self.dark("#1c1d21"), self.dark("#cc2f26")),
        };
        let number = self.shown_number(stone);
        let mut body = number.map(|number| self.caption(stone.point, &number.to_string(), ink)).unwrap_or_default();
        if is_last {
            let ([x, y], radius) = (self.center(stone.point), if number.is_some() { 16.0 } else { 7.0 });
            body += &format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"none\" stroke=\"{accent}\" stroke-width=\"2.2\"/>\n"
            );
        }
        body
    }

    /// Draws text on a point. It is cut to five characters and shrunk to fit.
    fn caption(&self, point: Point, text: &str, ink: &'static str) -> String {
        let mut shown: String = text.chars().take(5).collect();
        if text.chars().nth(5).is_some() {
            shown.push('…');
        }
        let room = if shown.bytes().all(|byte| byte.is_ascii_digit()) { 27.0 } else { 30.0 };
        let ([x, y], size) = (self.center(point), (room / ems(&shown)).min(18.0));
        markup::text(x, y + 0.36 * size, Pen::new(size, 600, ink).anchored("middle"), &shown)
    }

    fn mark(&self, point: Point, mark: Mark, ink: &str, is_around_text: bool) -> String {
        let [x, y] = self.center(point);
        let outline = match mark {
            Mark::Square => "M-8.5-8.5h17v17h-17z",
            Mark::Triangle => "M0-11.5 10 6h-20z",
            Mark::Cross => "M-8-8 8 8M-8 8 8-8",
            _ => "M-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0z",
        };
        let (scale, width) = if is_around_text { (1.5, 1.1) } else { (1.0, 2.4) };
        format!(
            "<path d=\"{outline}\" transform=\"translate({x} {y}) scale({scale})\" fill=\"none\" stroke=\"{ink}\" \
             stroke-width=\"{width}\" stroke-linejoin=\"round\"/>\n"
        )
    }
}
