//! The dialog that asks what to make of a record.

use egui::{Ui, vec2};
use serde::{Deserialize, Serialize};
use wuzi_diagram::Grid;
use wuzi_record::Format;

use super::dialogs::{WIDTH, modal};
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, GAP},
    widgets::{self, Assign, TextField, Variant},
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

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub file_type: FileType,
    pub numbers: bool,
    /// The move that gets the number 1.
    pub first_numbered: usize,
    pub monochrome: bool,
    pub is_cropped: bool,
    pub caption: String,
    pub paper: PaperSize,
    /// How a file of problems is printed. `None` gives two to a page, with their whole comments.
    pub grid: Option<Grid>,
}

impl Options {
    /// A numbered picture of the whole board.
    pub fn new(paper: PaperSize) -> Options {
        Options {
            file_type: FileType::Png,
            numbers: true,
            first_numbered: 1,
            monochrome: false,
            is_cropped: false,
            caption: String::new(),
            paper,
            grid: Some(Grid::default()),
        }
    }
}

pub struct View<'a> {
    pub options: &'a Options,
    /// The number of moves up to the position.
    pub moves: usize,
    /// Whether a PDF holds a file's problems, rather than a game.
    pub has_problems: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Options),
    Export,
    Cancel,
}

fn picture_options(ui: &mut Ui, edited: &mut Options, moves: usize) {
    let text = ui.localizer();
    let mut halves = |name: &str| {
        let (_, row) = widgets::row(ui, CONTROL_HEIGHT);
        [0, 1].map(|index| {
            widgets::area(ui, &format!("export {name} {index}"), widgets::column(row, index, 2, 2.0 * GAP))
        })
    };
    let ([left, right], [numbers, first]) = (&mut halves("look"), &mut halves("numbers"));
    widgets::switch(left, &text.get("export-monochrome"), edited.monochrome).assign_to(&mut edited.monochrome);
    widgets::switch(right, &text.get("export-crop"), edited.is_cropped).assign_to(&mut edited.is_cropped);
    numbers.add_space(4.0);
    widgets::switch(numbers, &text.get("settings-numbers"), edited.numbers).assign_to(&mut edited.numbers);
    let number = edited.first_numbered;
    let steps = [number - 1, number + 1].map(|step| (edited.numbers && (1..=moves).contains(&step)).then_some(step));
    let shown = text.with("export-from-move", [("number", number.into())]);
    widgets::stepper(first, &text.get("export-first-numbered"), &shown, steps).assign_to(&mut edited.first_numbered);
    TextField::new(&text.get("export-caption"), &mut edited.caption, 100).hint(text.get("export-caption")).show(ui);
}

fn sheet_options(ui: &mut Ui, edited: &mut Options, has_problems: bool) {
    let papers = [(PaperSize::A4, "A4".into()), (PaperSize::Letter, "Letter".into())];
    widgets::segments(ui, &ui.tr("export-paper"), &edited.paper, papers).assign_to(&mut edited.paper);
    if has_problems {
        let grids = Grid::ALL.iter().map(|&grid| (Some(grid), grid.count().to_string()));
        widgets::choice(ui, "export-per-page", &mut edited.grid, [(None, "2".into())].into_iter().chain(grids));
    }
}

pub fn show(ui: &mut Ui, &View { options, moves, has_problems }: &View) -> Option<Action> {
    let text = ui.localizer();
    modal(ui, &text.get("export-title"), WIDTH, Action::Cancel, |ui| {
        let (mut edited, named) = (options.clone(), |file_type: FileType| (file_type, file_type.name().to_uppercase()));
        let pictures = [FileType::Png, FileType::Svg, FileType::Gif, FileType::Pdf].map(named);
        widgets::choice(ui, "export-picture", &mut edited.file_type, pictures);
        let records = Format::WRITABLE.iter().map(|&format| named(FileType::Record(format)));
        widgets::choice(ui, "export-record", &mut edited.file_type, records);
        // Each file type has the same room for its description and its controls, so that the dialog keeps its size.
        let (_, line) = widgets::row(ui, 5.0 * GAP);
        let about = match options.file_type {
            FileType::Pdf if has_problems => text.get("export-worksheet-about"),
            other => text.get(&format!("export-{}-about", other.name())),
        };
        widgets::placeholder(ui, line.expand2(vec2(2.0 * GAP, 0.0)), about);
        let before = ui.cursor().top();
        match options.file_type {
            FileType::Record(_) => {}
            FileType::Pdf => sheet_options(ui, &mut edited, has_problems),
            _ => picture_options(ui, &mut edited, moves),
        }
        ui.add_space(before + 3.0 * (CONTROL_HEIGHT + GAP) + GAP - ui.cursor().top());
        let answers = [
            (text.get("game-cancel"), Variant::Plain, Action::Cancel),
            (text.get("file-export"), Variant::Primary, Action::Export),
        ];
        widgets::buttons(ui, answers).or((edited != *options).then_some(Action::Change(edited)))
    })
}
