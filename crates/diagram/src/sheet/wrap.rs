//! Breaking text into lines.

use std::collections::HashMap;

use crate::{
    fonts,
    markup::{self, Pen, is_wide},
};

/// These must not begin a line.
const CLOSERS: &str = "，。、；：！？）】》」』”’…";

/// Measures each character once, by laying it out.
#[derive(Default)]
pub struct Ruler(HashMap<(char, u16), f32>);

impl Ruler {
    fn advance(&mut self, character: char, pen: Pen) -> f32 {
        let laid_out = || {
            let line = markup::text(0.0, 0.0, Pen { size: 100.0, ..pen }, &character.to_string());
            let tree = fonts::parse(&markup::document(100.0, 100.0, 1.0, &line)).ok();
            tree.and_then(|tree| Some(tree.root().children().first()?.bounding_box().width() / 100.0)).unwrap_or(0.6)
        };
        pen.size
            * if is_wide(character) { 1.0 } else { *self.0.entry((character, pen.weight)).or_insert_with(laid_out) }
    }

    /// Lines break at spaces and between Chinese characters, and inside a word that is longer than a line.
    pub fn wrap(&mut self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines().map(str::trim_end) {
            let (mut start, mut used, mut chance, mut previous) = (0, 0.0, None, ' ');
            for (at, character) in paragraph.char_indices() {
                let may_break = previous == ' ' || is_wide(previous) || is_wide(character);
                if at > start && may_break && character != ' ' && !CLOSERS.contains(character) {
                    chance = Some((at, used));
                }
                let advance = self.advance(character, pen);
                if used + advance > width && at > start && character != ' ' {
                    let (end, spent) = chance.take().unwrap_or((at, used));
                    lines.push(paragraph[start..end].trim_end().to_owned());
                    (start, used) = (end, used - spent);
                }
                (used, previous) = (used + advance, character);
            }
            lines.push(paragraph[start..].to_owned());
        }
        lines
    }
}
