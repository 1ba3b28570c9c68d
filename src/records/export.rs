//! A record as any file that Wuzi can make of it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_diagram::{Paper, Style};
use wuzi_record::{Format, NodeId, Record, write_atomically};
use wuzi_text::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Product {
    Record(Format),
    Png,
    Svg,
    Gif,
    Pdf,
}

/// The size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    A4,
    Letter,
}

impl Sheet {
    pub fn of_system() -> Sheet {
        let uses_letter = |locale: String| ["US", "CA", "MX", "PH"].iter().any(|region| locale.contains(region));
        if sys_locale::get_locale().is_some_and(uses_letter) { Sheet::Letter } else { Sheet::A4 }
    }
}

#[derive(Clone, Debug)]
pub struct Export {
    pub record: Record,
    /// The position that a picture shows.
    pub node: NodeId,
    pub product: Product,
    pub numbers: bool,
    pub sheet: Sheet,
}

/// A file that was written.
pub struct Made {
    pub path: PathBuf,
    /// What it does not hold, as a sentence.
    pub losses: Option<String>,
}

impl Product {
    pub fn extension(self) -> &'static str {
        match self {
            Product::Record(format) => format.extension(),
            Product::Png => "png",
            Product::Svg => "svg",
            Product::Gif => "gif",
            Product::Pdf => "pdf",
        }
    }
}

impl Export {
    /// A failure is a sentence, and leaves any old file whole.
    pub fn write(&self, path: &Path, text: &Text) -> Result<Made, String> {
        let (record, node, mut style) = (&self.record, self.node, Style::default());
        style.numbers = self.numbers;
        let paper = if self.sheet == Sheet::A4 { Paper::A4 } else { Paper::Letter };
        let mut losses = None;
        let drawn = match self.product {
            Product::Record(format) => {
                let written = wuzi_record::write([record], format).map_err(|error| text.write_error(&error))?;
                losses = text.losses(&written.losses);
                Ok(written.bytes)
            }
            Product::Png => wuzi_diagram::png(record, node, &style),
            Product::Svg => Ok(wuzi_diagram::svg(record, node, &style).into_bytes()),
            Product::Gif => wuzi_diagram::gif(record, node, &style),
            Product::Pdf => wuzi_diagram::pdf(record, node, paper, text),
        };
        write_atomically(path, &drawn.map_err(|error| error.sentence(text))?).map_err(|error| {
            let values = [("path", path.display().to_string().into()), ("cause", text.disk_error(&error).into())];
            text.with("file-unwritten-about", values)
        })?;
        Ok(Made { path: path.into(), losses })
    }
}
