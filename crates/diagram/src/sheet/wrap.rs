//! Breaking text into lines.

use std::collections::HashMap;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use crate::{
    fonts,
    markup::{self, Pen, is_wide},
};

/// Measures each character once, by laying it out.
#[derive(Default)]
pub struct TextMeasurer(HashMap<(char, u16), f32>);

impl TextMeasurer {
    fn advance(&mut self, character: char, pen: Pen) -> f32 {
        let laid_out = || {
            let line = markup::text(0.0, 0.0, Pen { size: 100.0, ..pen }, &character.to_string());
            let tree = fonts::parse(&markup::document(100.0, 100.0, 1.0, &line)).ok();
            tree.and_then(|tree| Some(tree.root().children().first()?.bounding_box().width() / 100.0)).unwrap_or(0.6)
        };
        pen.size
            * if is_wide(character) { 1.0 } else { *self.0.entry((character, pen.weight)).or_insert_with(laid_out) }
    }

    /// Breaks `text` into lines of at most `width`, by the Unicode line breaking algorithm (UAX #14). A word that is
    /// longer than a whole line is split between its characters.
    pub fn wrap(&mut self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let text = text.trim();
        let (mut lines, mut line_start, mut word_start, mut used) = (Vec::new(), 0, 0, 0.0);
        if text.is_empty() {
            return lines;
        }
        for (word_end, opportunity) in linebreaks(text) {
            // Spaces at the end of a line are not drawn, so they need no room.
            let word = text[word_start..word_end].trim_end();
            let word_width = self.width(word, pen);
            for (offset, character) in word.char_indices() {
                let (at, advance) = (word_start + offset, self.advance(character, pen));
                let needed = if offset == 0 { word_width } else { advance };
                if used + needed > width && at > line_start {
                    lines.push(text[line_start..at].trim_end().to_owned());
                    (line_start, used) = (at, 0.0);
                }
                used += advance;
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(text[line_start..word_end].trim_end().to_owned());
                (line_start, used) = (word_end, 0.0);
            } else {
                used += self.width(&text[word_start + word.len()..word_end], pen);
            }
            word_start = word_end;
        }
        lines
    }

    pub fn width(&mut self, text: &str, pen: Pen) -> f32 {
        text.chars().map(|character| self.advance(character, pen)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At this size a Chinese character is 10 wide, and a Latin letter about half of that.
    fn wrap(text: &str, width: f32) -> Vec<String> {
        TextMeasurer::default().wrap(text, Pen::new(10.0, 400, "#000"), width)
    }

    #[test]
    fn lines_break_at_spaces_after_hyphens_and_at_line_ends() {
        assert_eq!(wrap("open four-three", 30.0), ["open", "four-", "three"]);
        assert_eq!(wrap(" one\r\n\n  two \n", 500.0), ["one", "", "  two"]);
        assert!(wrap(" \n", 500.0).is_empty());
    }

    #[test]
    fn chinese_punctuation_stays_with_its_words() {
        assert_eq!(wrap("黑方活三，白方", 40.0), ["黑方活", "三，白方"]);
        assert_eq!(wrap("黑方的（活三）", 40.0), ["黑方的", "（活三）"]);
    }

    #[test]
    fn a_word_longer_than_a_line_is_split_without_loss() {
        let word = "m".repeat(30);
        let lines = wrap(&word, 50.0);
        assert!(lines.len() > 3 && lines.iter().all(|line| (1..10).contains(&line.len())));
        assert_eq!(lines.concat(), word);
    }
}
