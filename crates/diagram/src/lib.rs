//! Pictures of a record: a numbered board as SVG or PNG, a game as an animated GIF, and a game sheet as PDF. All are
//! drawn as SVG first.
//!
//! ```
//! let record = wuzi_record::read_pasted("h8 i9 j10")?.into_record(0).expect("one game");
//! let svg = wuzi_diagram::svg(&record, record.end(), &wuzi_diagram::Style::default());
//! assert!(svg.contains(">3</text>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod fonts;
mod frame;
mod markup;
mod palette;
mod raster;
mod sheet;

pub use board::{Style, svg};
pub use fonts::has_chinese_font;
pub use raster::{gif, gif_with_progress, png, rasterize};
pub use sheet::{Grid, Paper, Table, collection_pdf, pdf, table_pdf, worksheet_pdf};
use wuzi_text::Text;

/// Why a picture or a game sheet could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// The PDF would have more than this many pages.
    #[error("the sheet would have more than {0} pages")]
    TooManyPages(usize),
    /// A drawing library failed with this English message.
    #[error("the picture cannot be made: {0}")]
    Failed(String),
}

impl DiagramError {
    /// Describes the error in the language of `text`.
    pub fn sentence(&self, text: &Text) -> String {
        match self {
            DiagramError::TooManyPages(count) => text.with("sheet-too-long", [("count", count.into())]),
            DiagramError::Failed(reason) if text.shows_english_details() => {
                text.with("sheet-failed", [("text", reason.into())])
            }
            DiagramError::Failed(_) => text.get("sheet-failed-plain"),
        }
    }

    fn of(reason: impl std::fmt::Display) -> DiagramError {
        DiagramError::Failed(reason.to_string())
    }
}
