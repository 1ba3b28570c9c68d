//! The dialog that asks what to make of a record.

use bevy::prelude::{Local, MessageWriter, Res, ResMut, Resource, Result};
use bevy_egui::{EguiContexts, egui::vec2};
use wuzi_record::{Format, NodeId, Record};

use crate::{
    records::{Export, FileOrder, Product, Sheet},
    screens::dialogs::modal,
    settings::{Settings, Words},
    theme::{
        self, GAP,
        widgets::{self, Look, field},
    },
};

/// The record and the position in it that the dialog is open for.
#[derive(Resource, Default)]
pub struct Exporting(Option<(Record, NodeId)>);

impl Exporting {
    pub fn open(&mut self, record: Record, node: NodeId) {
        self.0 = Some((record, node));
    }
}

pub fn show(
    mut contexts: EguiContexts,
    (mut exporting, mut settings, words): (ResMut<Exporting>, ResMut<Settings>, Res<Words>),
    mut files: MessageWriter<FileOrder>,
    mut choices: Local<Option<(Product, bool)>>,
) -> Result {
    if exporting.0.is_none() {
        return Ok(());
    }
    let ((product, numbers), mut answer) = (choices.get_or_insert((Product::Png, true)), None);
    let dismissed = modal(contexts.ctx_mut()?, words.get("export-title"), |ui| {
        let named = |kind: Product| (kind, kind.extension().to_uppercase());
        let pictures = [Product::Png, Product::Svg, Product::Gif, Product::Pdf].map(named);
        field(ui, words.get("export-picture"), |ui| widgets::segments(ui, product, pictures));
        let records = Format::WRITABLE.iter().map(|&format| named(Product::Record(format)));
        field(ui, words.get("export-record"), |ui| widgets::segments(ui, product, records));
        // Each choice has the same room for its words and its control, so that the dialog keeps its size.
        let (_, line) = widgets::strip(ui, 5.0 * GAP);
        widgets::placeholder(
            ui,
            line.expand2(vec2(2.0 * GAP, 0.0)),
            words.get(&format!("export-{}-about", product.extension())),
        );
        let before = ui.cursor().top();
        match product {
            Product::Record(_) => {}
            Product::Pdf => {
                widgets::segments(ui, &mut settings.sheet, [(Sheet::A4, "A4".into()), (Sheet::Letter, "Letter".into())])
            }
            _ => widgets::switch(ui, numbers, &words.get("settings-numbers")),
        }
        ui.add_space(before + theme::CONTROL_HEIGHT + 2.0 * GAP - ui.cursor().top());
        answer = widgets::buttons(
            ui,
            [(words.get("game-cancel"), Look::Plain, false), (words.get("file-export"), Look::Primary, true)],
        );
    });
    let Some(goes_ahead) = answer.or(dismissed.then_some(false)) else { return Ok(()) };
    if let Some((record, node)) = exporting.0.take().filter(|_| goes_ahead) {
        files.write(FileOrder::Export(Box::new(Export {
            record,
            node,
            product: *product,
            numbers: *numbers,
            sheet: settings.sheet,
        })));
    }
    Ok(())
}
