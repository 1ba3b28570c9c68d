//! Line breaking and right-to-left order. egui would begin a Chinese line with a comma, and sets all words left to right.

use std::{borrow::Cow, ops::Range, sync::Arc};

use egui::{Align, Color32, FontId, Galley, Painter, TextFormat, text::LayoutJob};
use unicode_bidi::BidiInfo;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Lines are measured without kerning, so egui gets this much more room before it breaks one again.
const KERNING_ALLOWANCE: f32 = 3.0;

pub fn paragraph(painter: &Painter, text: &str, font: FontId, color: Color32, width: f32, align: Align) -> Arc<Galley> {
    styled_paragraph(painter, &[(text, TextFormat::simple(font, color))], width, align)
}

/// A paragraph of several fonts or colours.
pub fn styled_paragraph(painter: &Painter, spans: &[(&str, TextFormat)], width: f32, align: Align) -> Arc<Galley> {
    let whole: String = spans.iter().map(|(text, _)| *text).collect();
    // The width of the text before each byte.
    let mut offsets = vec![0.0];
    painter.fonts_mut(|fonts| {
        for (character, format) in spans.iter().flat_map(|(text, format)| text.chars().map(move |next| (next, format)))
        {
            let end = offsets[offsets.len() - 1] + fonts.glyph_width(&format.font_id, character);
            offsets.resize(offsets.len() + character.len_utf8(), end);
        }
    });
    let mut job = LayoutJob { halign: align, ..LayoutJob::default() };
    job.wrap.max_width = width + KERNING_ALLOWANCE;
    for (index, line) in lines(&whole, &offsets, width).into_iter().enumerate() {
        let (mut start, mut separator) = (0, if index > 0 { "\n" } else { "" });
        for (text, format) in spans {
            let part = whole.get(line.start.max(start)..line.end.min(start + text.len()));
            start += text.len();
            // Chinese fills the whole height of a line, and needs more room between two than Inter leaves.
            let format = TextFormat { line_height: Some((1.36 * format.font_id.size).round()), ..format.clone() };
            if let Some(part) = part {
                job.append(&format!("{}{}", std::mem::take(&mut separator), visual_order(part)), 0.0, format);
            }
        }
    }
    painter.layout_job(job)
}

/// The byte range of each line, without the spaces that end it.
fn lines(text: &str, offsets: &[f32], width: f32) -> Vec<Range<usize>> {
    let trimmed = |range: Range<usize>| range.start..range.start + text[range].trim_end().len();
    let (mut lines, mut start, mut last_break) = (Vec::new(), 0, 0);
    for (end, opportunity) in linebreaks(text) {
        if last_break > start && offsets[trimmed(start..end).end] - offsets[start] > width {
            lines.push(trimmed(start..last_break));
            start = last_break;
        }
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(trimmed(start..end));
            start = end;
        }
        last_break = end;
    }
    lines
}

/// One line with its words in the order that they are seen. egui itself reverses the letters within a word.
pub fn visual_order(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let bidi = BidiInfo::new(line, None);
    let Some(paragraph) = bidi.paragraphs.first().filter(|_| bidi.has_rtl()) else { return line.into() };
    let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
    let ordered = |run: Range<usize>| match levels[run.start].is_rtl() {
        true => line[run].rsplit(' ').collect::<Vec<_>>().join(" "),
        false => line[run].into(),
    };
    runs.into_iter().map(ordered).chain([line[paragraph.range.end..].into()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every character is one unit wide.
    fn broken(text: &str, width: usize) -> Vec<&str> {
        let offsets: Vec<f32> =
            (0..=text.len()).map(|end| text.char_indices().filter(|(at, _)| *at < end).count() as f32).collect();
        lines(text, &offsets, width as f32).into_iter().map(|line| &text[line]).collect()
    }

    #[test]
    fn punctuation_stays_with_its_words_at_any_width() {
        const TEXT: &str = "白方先行，利用黑方的禁手，在H10取胜（含成五的一手）。请看《棋谱》。";
        for width in 4..40 {
            let lines = broken(TEXT, width);
            assert_eq!(lines.concat(), TEXT);
            let is_bad = |line: &&str| line.starts_with(['，', '。', '）', '》']) || line.ends_with(['（', '《', 'H']);
            assert!(!lines.iter().any(|line| is_bad(line) || line.chars().count() > width), "{lines:?}");
        }
        assert_eq!(broken("five in a\n\nrow", 7), ["five in", "a", "", "row"]);
    }

    #[test]
    fn hebrew_words_run_from_right_to_left_inside_other_text() {
        assert_eq!(visual_order("Ann: שלום עולם 五子"), "Ann: עולם שלום 五子");
    }
}
