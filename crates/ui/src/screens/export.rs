//! The dialog that asks what to make of a record.

use egui::{Ui, vec2};
use serde::{Deserialize, Serialize};
use wuzi_record::Format;

use super::dialogs::{WIDTH, modal};
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, GAP},
    widgets::{self, Assign, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileType {
    Record(Format),
    Png,
    Svg,
    Gif,
    Pdf,
}

impl FileType {
    /// The extension, except where two file types share one.
    fn name(self) -> &'static str {
        if self == FileType::Record(Format::Ccgc) { Format::Ccgc.name() } else { self.extension() }
    }

    pub fn extension(self) -> &'static str {
        match self {
            FileType::Record(format) => format.extension(),
            FileType::Png => "png",
            FileType::Svg => "svg",
            FileType::Gif => "gif",
            FileType::Pdf => "pdf",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PaperSize {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub file_type: FileType,
    pub numbers: bool,
    pub paper: PaperSize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Change(Options),
    Export,
    Cancel,
}

pub fn show(ui: &mut Ui, options: &Options) -> Option<Action> {
    let text = ui.localizer();
    modal(ui, &text.get("export-title"), WIDTH, Action::Cancel, |ui| {
        let (mut edited, named) = (*options, |file_type: FileType| (file_type, file_type.name().to_uppercase()));
        let pictures = [FileType::Png, FileType::Svg, FileType::Gif, FileType::Pdf].map(named);
        widgets::choice(ui, "export-picture", &mut edited.file_type, pictures);
        let records = Format::WRITABLE.iter().map(|&format| named(FileType::Record(format)));
        widgets::choice(ui, "export-record", &mut edited.file_type, records);
        // Each file type has the same room for its description and its control, so that the dialog keeps its size.
        let (_, line) = widgets::row(ui, 5.0 * GAP);
        widgets::placeholder(
            ui,
            line.expand2(vec2(2.0 * GAP, 0.0)),
            text.get(&format!("export-{}-about", options.file_type.name())),
        );
        let before = ui.cursor().top();
        let papers = [(PaperSize::A4, "A4".into()), (PaperSize::Letter, "Letter".into())];
        match options.file_type {
            FileType::Record(_) => {}
            FileType::Pdf => {
                widgets::segments(ui, &text.get("export-paper"), &options.paper, papers).assign_to(&mut edited.paper)
            }
            _ => widgets::switch(ui, &text.get("settings-numbers"), options.numbers).assign_to(&mut edited.numbers),
        }
        ui.add_space(before + CONTROL_HEIGHT + 2.0 * GAP - ui.cursor().top());
        let answers = [
            (text.get("game-cancel"), Variant::Plain, Action::Cancel),
            (text.get("file-export"), Variant::Primary, Action::Export),
        ];
        widgets::buttons(ui, answers).or((edited != *options).then_some(Action::Change(edited)))
    })
}
