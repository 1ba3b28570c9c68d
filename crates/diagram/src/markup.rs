//! Helpers that write SVG. Users' text enters a picture only through [`text`], which escapes it.

use crate::fonts;

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub weight: u16,
    pub fill: &'static str,
    /// The SVG `text-anchor`: `start`, `middle` or `end`.
    pub anchor: &'static str,
}

impl Pen {
    pub const fn new(size: f32, weight: u16, fill: &'static str) -> Pen {
        Pen { size, weight, fill, anchor: "start" }
    }

    pub const fn anchored(self, anchor: &'static str) -> Pen {
        Pen { anchor, ..self }
    }
}

/// A picture `width` by `height` in its own units, shown at `scale` times that.
pub fn document(width: f32, height: f32, scale: f32, body: &str) -> String {
    let (shown_width, shown_height) = ((width * scale).round(), (height * scale).round());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" height=\"{shown_height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{}\" xml:space=\"preserve\">\n{body}</svg>\n",
        fonts::LATIN
    )
}

/// Whether the character is one em wide, as Chinese, Japanese and Korean characters are.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{fe30}'..='\u{ff60}' | '\u{20000}'..='\u{3ffff}')
}

/// Returns a `<text>` element for one line, with its baseline at `y`.
pub fn text(x: f32, y: f32, pen: Pen, content: &str) -> String {
    let Pen { size, weight, fill, anchor } = pen;
    let mut element = format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" font-weight=\"{weight}\" fill=\"{fill}\" \
         text-anchor=\"{anchor}\" style=\"font-optical-sizing:none\">"
    );
    let characters: Vec<char> = content.chars().collect();
    for run in characters.chunk_by(|&a, &b| is_wide(a) == is_wide(b)) {
        if is_wide(run[0]) {
            element += &format!("<tspan font-family=\"{}\">", *fonts::CHINESE);
        }
        for &character in run {
            match character {
                '&' => element += "&amp;",
                '<' => element += "&lt;",
                '>' => element += "&gt;",
                // XML cannot represent these characters, even escaped.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => element.push(' '),
                _ => element.push(character),
            }
        }
        if is_wide(run[0]) {
            element += "</tspan>";
        }
    }
    element + "</text>\n"
}
