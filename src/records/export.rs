//! A record as any file that Wuzi can make of it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use wuzi_diagram::{Paper, Style};
use wuzi_record::{Collection, NodeId, Record, is_read_only, write_atomically};
use wuzi_rules::Rule;
use wuzi_study::{StopFlag, with_solution};
use wuzi_text::Text;
use wuzi_ui::screens::export::{FileType, Options, PaperSize, View};

#[derive(Clone, Debug)]
pub struct Export {
    pub record: Record,
    /// The position that a picture shows.
    pub node: NodeId,
    pub options: Options,
    /// The file of problems that the record is from. A PDF holds all of them.
    pub problems: Option<Arc<Collection>>,
    /// The rule under which a problem is solved if it names none and has no solution.
    pub rule: Rule,
}

pub struct WrittenFile {
    pub path: PathBuf,
    /// A sentence on what its format could not hold.
    pub losses: Option<String>,
}

pub fn paper_of(size: PaperSize) -> Paper {
    if size == PaperSize::A4 { Paper::A4 } else { Paper::Letter }
}

/// A sentence on why a file was not written.
pub(super) fn failure(path: &Path, error: &std::io::Error, text: &Text) -> String {
    text.with(
        "file-unwritten-about",
        [("path", path.display().to_string().into()), ("cause", text.system_error(error).into())],
    )
}

impl Export {
    /// A numbered picture of the position at `node`.
    pub fn new(record: Record, node: NodeId, paper: PaperSize) -> Export {
        let rule = record.info.rule.unwrap_or_default();
        Export { record, node, options: Options::new(paper), problems: None, rule }
    }

    pub fn view(&self) -> View<'_> {
        let moves = self.record.view_at(self.node).move_count;
        View { options: &self.options, moves, has_problems: self.problems.is_some() }
    }

    pub fn with_type(self, file_type: FileType) -> Export {
        Export { options: Options { file_type, ..self.options }, ..self }
    }

    /// A failure is a sentence, and leaves any old file whole. Long work tells `progress` how far it is, from 0 to 1.
    pub fn write(&self, path: &Path, text: &Text, progress: impl Fn(f32)) -> Result<WrittenFile, String> {
        if is_read_only(path) {
            return Err(text.with("file-read-only", [("name", super::file_name(path).into())]));
        }
        let (record, node, mut style) = (&self.record, self.node, Style::default());
        Options {
            numbers: style.numbers,
            first_numbered: style.first_numbered,
            monochrome: style.monochrome,
            is_cropped: style.is_cropped,
            caption: style.caption,
            ..
        } = self.options.clone();
        let paper = paper_of(self.options.paper);
        let mut losses = None;
        let drawn = match self.options.file_type {
            FileType::Record(format) => {
                let written = wuzi_record::write([record], format).map_err(|error| text.write_error(&error))?;
                losses = text.losses(&written.losses);
                Ok(written.bytes)
            }
            FileType::Png => wuzi_diagram::png(record, node, &style),
            FileType::Svg => Ok(wuzi_diagram::svg(record, node, &style).into_bytes()),
            FileType::Gif => wuzi_diagram::gif_with_progress(record, node, &style, progress),
            FileType::Pdf if let Some(all) = &self.problems => {
                let indices = (0..all.game_count()).inspect(|&index| progress(index as f32 / all.game_count() as f32));
                let records = indices.filter_map(|index| all.record(index));
                let solved = records.map(|record| with_solution(record.into_owned(), self.rule, &StopFlag::default()));
                match self.options.grid {
                    Some(grid) => wuzi_diagram::worksheet_pdf(solved, grid, paper, text),
                    None => wuzi_diagram::collection_pdf(solved, paper, text),
                }
            }
            FileType::Pdf => wuzi_diagram::pdf(record, node, paper, text),
        };
        write_atomically(path, &drawn.map_err(|error| error.sentence(text))?)
            .map_err(|error| failure(path, &error, text))?;
        Ok(WrittenFile { path: path.into(), losses })
    }
}
