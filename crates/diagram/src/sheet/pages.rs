//! Flowing content down pages, which are measured in points.

use super::wrap::TextMeasurer;
use crate::{
    DiagramError,
    markup::{self, Pen},
};

pub const MARGIN: f32 = 50.0;
/// The distance between baselines, as a multiple of the font size.
const LINE_HEIGHT: f32 = 1.45;
const MAX_PAGES: usize = 200;

pub struct Pages {
    pub width: f32,
    pub height: f32,
    /// The distance from the top of the page at which the next content goes.
    pub y: f32,
    pub measurer: TextMeasurer,
    full: Vec<String>,
    current: String,
}

impl Pages {
    pub fn new([width, height]: [f32; 2]) -> Pages {
        Pages { width, height, y: MARGIN, measurer: TextMeasurer::default(), full: Vec::new(), current: String::new() }
    }

    /// Returns the width between the margins.
    pub fn text_width(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    /// Starts a new page unless `height` still fits on this one.
    pub fn make_room(&mut self, height: f32) -> Result<(), DiagramError> {
        if self.y + height > self.height - MARGIN { self.start_page() } else { Ok(()) }
    }

    /// Starts a new page unless this one is still blank.
    pub fn start_page(&mut self) -> Result<(), DiagramError> {
        if !self.current.is_empty() {
            self.full.push(std::mem::take(&mut self.current));
        }
        self.y = MARGIN;
        if self.full.len() < MAX_PAGES { Ok(()) } else { Err(DiagramError::TooManyPages(MAX_PAGES)) }
    }

    pub fn draw(&mut self, elements: &str) {
        self.current += elements;
    }

    /// Draws one line of text at the current height, without moving down.
    pub fn put(&mut self, x: f32, pen: Pen, text: &str) {
        self.draw(&markup::text(x, self.y + pen.size, pen, text));
    }

    pub fn paragraph(&mut self, indent: f32, pen: Pen, text: &str) -> Result<(), DiagramError> {
        for line in self.measurer.wrap(text, pen, self.text_width() - indent) {
            self.make_room(LINE_HEIGHT * pen.size)?;
            self.put(MARGIN + indent, pen, &line);
            self.y += LINE_HEIGHT * pen.size;
        }
        Ok(())
    }

    /// How far down the page a paragraph without indent would reach.
    pub fn paragraph_height(&mut self, pen: Pen, text: &str) -> f32 {
        self.measurer.wrap(text, pen, self.text_width()).len() as f32 * LINE_HEIGHT * pen.size
    }

    pub fn rule(&mut self) {
        let path = format!("M{MARGIN} {}h{}", self.y, self.text_width());
        self.draw(&format!("<path d=\"{path}\" stroke=\"#c9c5ba\" stroke-width=\".6\"/>\n"));
    }

    /// The elements of each page.
    pub fn finish(mut self) -> Vec<String> {
        if self.full.is_empty() || !self.current.is_empty() {
            self.full.push(self.current);
        }
        self.full
    }
}
