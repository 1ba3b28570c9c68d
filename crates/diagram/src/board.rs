//! The board at one node.

use std::time::Duration;

use wuzi_record::{Mark, NodeId, Notes, Record, Stone, View};
use wuzi_rules::{Color, Point, Size};

use crate::markup::{self, Pen, is_wide};

const CELL: f32 = 40.0;
const RADIUS: f32 = 18.8;
const INK: &str = "#4a351a";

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
            pixels: 1000,
            move_time: Duration::from_millis(700),
        }
    }
}

/// Draws the position at a node, with its marks and labels, as an SVG document.
pub fn svg(record: &Record, node: NodeId, style: &Style) -> String {
    let painter = Painter { size: record.size(), style };
    painter.document(&painter.position(&record.view_at(node), record.node(node).notes()))
}

/// Draws the parts of a board, each as SVG elements.
pub struct Painter<'a> {
    pub size: Size,
    pub style: &'a Style,
}

impl Painter<'_> {
    fn margin(&self) -> f32 {
        if self.style.coordinates { 54.0 } else { 30.0 }
    }

    /// Returns the board's width and height in SVG units, including its margins.
    pub fn extent(&self) -> [f32; 2] {
        [self.size.width(), self.size.height()].map(|lines| (lines - 1) as f32 * CELL + 2.0 * self.margin())
    }

    fn center(&self, point: Point) -> [f32; 2] {
        [point.column(), self.size.row_from_top(point)].map(|index| self.margin() + index as f32 * CELL)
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
        let ink = |point| if view.board.stone(point) == Some(Color::Black) { "#8fd0ff" } else { "#14508c" };
        for (point, &mark) in notes.marks.iter() {
            let is_numbered = view.stones.iter().any(|stone| stone.point == point && stone.number.is_some());
            let is_around_text = (is_numbered && self.style.numbers) || notes.labels.get(point).is_some();
            body += &self.mark(point, mark, ink(point), is_around_text);
        }
        body.extend(notes.labels.iter().map(|(point, label)| self.caption(point, label, ink(point))));
        body
    }

    pub fn surface(&self) -> String {
        let [width, height] = self.extent();
        if self.style.for_print {
            return format!("<rect width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"#fbf5e6\"/>\n");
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
        for point in self.size.points() {
            let ([x, y], (column, row)) = (self.center(point), (point.column(), point.row()));
            if let Some(right) = self.size.point(column + 1, row).filter(|next| is_joined(point, next)) {
                let path = if row % (self.size.height() - 1) == 0 { &mut edge } else { &mut inner };
                *path += &format!("M{} {y}H{}", x + gap(point), x + CELL - gap(right));
            }
            if let Some(above) = self.size.point(column, row + 1).filter(|next| is_joined(point, next)) {
                let path = if column % (self.size.width() - 1) == 0 { &mut edge } else { &mut inner };
                *path += &format!("M{x} {}V{}", y - gap(point), y - CELL + gap(above));
            }
        }
        let mut body = String::new();
        for (path, width) in [(inner, 1.0), (edge, 2.0)] {
            body +=
                &format!("<path d=\"{path}\" stroke=\"{INK}\" stroke-width=\"{width}\" stroke-linecap=\"square\"/>\n");
        }
        for [x, y] in self.size.star_points().into_iter().filter(|&star| !is_clear(star)).map(|star| self.center(star))
        {
            body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"3.8\" fill=\"{INK}\"/>\n");
        }
        if self.style.coordinates {
            body += &self.coordinates();
        }
        body
    }

    fn coordinates(&self) -> String {
        let (pen, [width, height]) = (Pen::new(14.0, 500, "#6b4f28").anchored("middle"), self.extent());
        let mut body = String::new();
        for point in self.size.points() {
            let [x, y] = self.center(point);
            if point.row() == 0 {
                let letter = point.column_letter().to_string();
                body.extend([26.0, height - 16.0].map(|y| markup::text(x, y, pen, &letter)));
            }
            if point.column() == 0 {
                let number = (point.row() + 1).to_string();
                body.extend([20.0, width - 20.0].map(|x| markup::text(x, y + 5.0, pen, &number)));
            }
        }
        body
    }

    pub fn shadow(&self, stone: &Stone) -> String {
        let [x, y] = self.center(stone.point);
        let shadow = || format!("<circle cx=\"{}\" cy=\"{}\" r=\"21.5\" fill=\"url(#shadow)\"/>\n", x + 1.5, y + 2.5);
        if self.style.for_print { String::new() } else { shadow() }
    }

    pub fn stone(&self, stone: &Stone) -> String {
        let [x, y] = self.center(stone.point);
        let paint = match (stone.color, self.style.for_print) {
            (Color::Black, false) => r#"fill="url(#black)""#,
            (Color::White, false) => r#"fill="url(#white)""#,
            (Color::Black, true) => r##"fill="#1c1d21""##,
            (Color::White, true) => r##"fill="#fff" stroke="#1c1d21" stroke-width="1.3""##,
        };
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{RADIUS}\" {paint}/>\n")
    }

    /// Draws a stone's move number. The last move also gets a ring, so that it can be found without relying on colour.
    pub fn number(&self, stone: &Stone, is_last: bool) -> String {
        let (ink, accent) = if stone.color == Color::Black { ("#f5f2ea", "#ff8a7a") } else { ("#1c1d21", "#cc2f26") };
        let number = stone.number.filter(|_| self.style.numbers);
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
        let ems: f32 = shown.chars().map(|character| if is_wide(character) { 1.0 } else { 0.66 }).sum();
        let room = if shown.bytes().all(|byte| byte.is_ascii_digit()) { 27.0 } else { 30.0 };
        let ([x, y], size) = (self.center(point), (room / ems).min(18.0));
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
