//! The row with the open records, the rule, and the way to the analysis board.

use egui::Ui;
use wuzi_rules::Rule;

use super::{Action, View};
use crate::{
    ContextExt,
    screens::viewer::{self, FileAction},
    theme::{CONTROL_HEIGHT, GAP},
    widgets::{self, Icon, Variant},
};

/// Tells an open record from the others, for as long as it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct OpenRecord {
    pub id: RecordId,
    pub name: String,
    /// Whether it is the one on the board.
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordsAction {
    Show(RecordId),
    Close,
    /// Makes a new record of the one on the board and this one.
    MergeWith(RecordId),
    /// Makes a new record of all the games of the file on the board.
    MakeTree,
    SaveAsLibrary,
}

fn menu_items(ui: &Ui, view: &View) -> Vec<(Action, String)> {
    let (text, item) = (ui.localizer(), |action, label| (Action::Records(action), label));
    let mut items: Vec<_> =
        view.records.iter().map(|open| item(RecordsAction::Show(open.id), open.name.clone())).collect();
    items.push((Action::Viewer(viewer::Action::File(FileAction::Browse)), text.get("desk-open-another")));
    items.push(item(RecordsAction::Close, text.get("desk-close")));
    items.push(item(RecordsAction::SaveAsLibrary, text.get("desk-save-library")));
    items.extend(view.record.collection.is_some().then(|| item(RecordsAction::MakeTree, text.get("desk-make-tree"))));
    for other in view.records.iter().filter(|open| !open.is_current) {
        items.push(item(
            RecordsAction::MergeWith(other.id),
            text.with("desk-merge-with", [("name", other.name.as_str().into())]),
        ));
    }
    items
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let ((id, row), text) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer());
    let (menus, corner) = row.split_left_right_at_x(row.right() - CONTROL_HEIGHT);
    let (left, right) = menus.with_max_x(menus.right() - GAP).split_left_right_at_fraction(0.44);

    let label = text.with("desk-records", [("count", view.records.len().into())]);
    let opener = widgets::button_at(ui, left.with_max_x(left.right() - GAP), id, &label, Variant::Plain);
    let current = view.records.iter().find(|open| open.is_current).map_or(RecordId(0), |open| open.id);
    let chosen = widgets::choice_menu(&opener, &Action::Records(RecordsAction::Show(current)), menu_items(ui, view));

    let rules = Rule::ALL.iter().map(|&rule| (rule, text.rule(rule)));
    let rule = widgets::dropdown_at(ui, right, &text.get("setup-rule"), &view.record.position.rule(), rules);
    let leaves = widgets::icon_button(ui, corner, Icon::PencilLine, &text.get("desk-simple"), Variant::Plain).clicked();
    chosen
        .or(rule.map(|rule| Action::Viewer(viewer::header::with_rule(&view.record, rule))))
        .or(leaves.then_some(Action::OpenViewer))
}
