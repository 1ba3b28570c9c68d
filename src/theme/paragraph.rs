//! Wrapped text. egui would begin a Chinese line with a comma, or end one with an opening bracket.

use std::sync::Arc;

use bevy_egui::egui::{Align, Color32, FontId, Galley, Painter, TextFormat, text::LayoutJob};

const NEVER_FIRST: &str = "，。、；：？！）》”’…％";
const NEVER_LAST: &str = "（《“‘";
/// Each costs another layout, and a file's text may be of any length.
const MOST_MENDS: usize = 8;

pub fn paragraph(painter: &Painter, text: &str, font: FontId, color: Color32, width: f32, align: Align) -> Arc<Galley> {
    let job = LayoutJob::simple_format(text.into(), TextFormat::simple(font, color));
    mixed_paragraph(painter, LayoutJob { halign: align, ..job }, width)
}

/// Of several fonts or colours.
pub fn mixed_paragraph(painter: &Painter, mut job: LayoutJob, width: f32) -> Arc<Galley> {
    job.wrap.max_width = width;
    for section in &mut job.sections {
        // Chinese fills the whole height of a line, and needs more room between two than Inter leaves.
        section.format.line_height = Some((1.36 * section.format.font_id.size).round());
    }
    let mut galley = painter.layout_job(job.clone());
    for _ in 0..MOST_MENDS {
        let Some(place) = better_break(&galley, &job.text.chars().collect::<Vec<_>>()) else { break };
        break_line(&mut job, place);
        galley = painter.layout_job(job.clone());
    }
    galley
}

/// After this many characters.
fn break_line(job: &mut LayoutJob, place: usize) {
    let byte = job.text.chars().take(place).map(char::len_utf8).sum();
    job.text.insert(byte, '\n');
    let bounds =
        job.sections.iter_mut().flat_map(|section| [&mut section.byte_range.start, &mut section.byte_range.end]);
    bounds.filter(|bound| bound.0 >= byte).for_each(|bound| bound.0 += 1);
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
                let mut job = LayoutJob::default();
                for (part, kind) in TEXT.split_inclusive('在').zip([Type::Strong, Type::Body]) {
                    job.append(part, 0.0, TextFormat::simple(kind.font(), Color32::WHITE));
                }
                let galley = mixed_paragraph(ui.painter(), job, width as f32);
                let lines: Vec<String> = galley.rows.iter().map(|row| row.text()).collect();
                assert_eq!(lines.concat(), TEXT);
                let is_bad = |line: &String| line.starts_with(['，', '。', '）', '”']) || line.ends_with(['（', '“']);
                assert!(!lines.iter().any(is_bad), "{lines:?}");
            }
        });
        output.textures_delta.clear();
    }
}
