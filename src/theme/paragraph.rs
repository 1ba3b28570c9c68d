//! Wrapped text. egui would begin a Chinese line with a comma, or end one with an opening bracket.

use std::sync::Arc;

use bevy_egui::egui::{Align, Color32, FontId, Galley, Painter, TextFormat, text::LayoutJob};

const NEVER_FIRST: &str = "，。、；：？！）》”’…％";
const NEVER_LAST: &str = "（《“‘";
/// Each costs another layout, and a file's text may be of any length.
const MOST_MENDS: usize = 8;

pub fn paragraph(painter: &Painter, text: &str, font: FontId, color: Color32, width: f32, align: Align) -> Arc<Galley> {
    // Chinese fills the whole height of a line, and needs more room between two than Inter leaves.
    let format = TextFormat { line_height: Some((1.36 * font.size).round()), ..TextFormat::simple(font, color) };
    let set = |characters: &[char]| {
        let mut job = LayoutJob::simple_format(characters.iter().collect(), format.clone());
        (job.wrap.max_width, job.halign) = (width, align);
        painter.layout_job(job)
    };
    let mut characters: Vec<char> = text.chars().collect();
    let mut galley = set(&characters);
    for _ in 0..MOST_MENDS {
        let Some(place) = better_break(&galley, &characters) else { break };
        characters.insert(place, '\n');
        galley = set(&characters);
    }
    galley
}

/// Where the first line that ends badly should end instead.
fn better_break(galley: &Galley, characters: &[char]) -> Option<usize> {
    let pair = |place: usize| Some((*characters.get(place.checked_sub(1)?)?, *characters.get(place)?));
    let is_bad =
        |(last, first): (char, char)| last != '\n' && (NEVER_LAST.contains(last) || NEVER_FIRST.contains(first));
    let splits_word = |(last, first): (char, char)| last.is_ascii_graphic() && first.is_ascii_graphic();
    let mut end = 0;
    galley.rows.iter().find_map(|row| {
        let start = end;
        end += row.char_count_including_newline().0;
        pair(end).filter(|&pair| is_bad(pair))?;
        (start + 1..end).rev().find(|&place| pair(place).is_some_and(|pair| !is_bad(pair) && !splits_word(pair)))
    })
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};

    use super::*;
    use crate::theme::{Type, fonts};

    #[test]
    fn punctuation_stays_with_its_words_at_any_width() {
        const TEXT: &str = "白方先行，利用黑方的禁手，在 H10 取胜（含成五的一手）。请看“棋谱”。";
        let context = Context::default();
        context.set_fonts(fonts::definitions(None));
        let mut output = context.run_ui(RawInput::default(), |ui| {
            for width in (80..400).step_by(3) {
                let galley =
                    paragraph(ui.painter(), TEXT, Type::Body.font(), Color32::WHITE, width as f32, Align::LEFT);
                let lines: Vec<String> = galley.rows.iter().map(|row| row.text()).collect();
                assert_eq!(lines.concat(), TEXT);
                let is_bad = |line: &String| line.starts_with(['，', '。', '）', '”']) || line.ends_with(['（', '“']);
                assert!(!lines.iter().any(is_bad), "{lines:?}");
            }
        });
        output.textures_delta.clear();
    }
}
