//! The record's name, its menus and its rule.

use egui::{Rect, Ui, vec2};
use wuzi_record::TextEncoding;
use wuzi_rules::{Rule, Size};
use wuzi_text::Text;

use super::{Action, Edit, FileAction, View};
use crate::{
    ContextExt,
    screens::library::file_name,
    theme::{Font, GAP},
    widgets::{self, Icon, Variant},
};

const ENCODING_WIDTH: f32 = 36.0;

pub fn title_and_menus(ui: &Ui, view: &View) -> Option<Action> {
    let (text, info) = (ui.localizer(), &view.editor.record().info);
    let name = match (view.file_name, info.origin.kind) {
        _ if !info.title.is_empty() => info.title.clone(),
        // The name of a saved game's file says nothing.
        (_, Some(kind)) if view.collection.is_none() => text.game_kind(kind),
        (name, _) => name.map_or_else(|| text.get("viewer-untitled"), String::from),
    };
    let title = if view.editor.is_dirty() { format!("• {name}") } else { name };
    let details = Vec::from_iter(info.rule.is_none().then(|| text.get("viewer-rule-assumed")));
    // A game that is still as Wuzi saved it cannot have been misread.
    let encoding = view.encoding.filter(|encoding| info.origin.kind.is_none() || encoding.name() != "UTF-8");
    let reserved = file_width(ui) + encoding.map_or(0.0, |_| ENCODING_WIDTH);
    widgets::header(ui, &title, &details, reserved + 4.0);
    let corner = widgets::header_corner(ui, reserved);
    let encoding = encoding.and_then(|current| {
        encoding_menu(ui, Rect::from_min_size(corner.min, vec2(ENCODING_WIDTH, corner.height())), current)
    });
    encoding.or(file_menu(ui, view))
}

fn file_width(ui: &Ui) -> f32 {
    widgets::width_of(ui, &ui.tr("viewer-file"), Font::Button).max(40.0) + 2.0 * GAP
}

fn file_menu(ui: &Ui, view: &View) -> Option<Action> {
    let (text, place) = (ui.localizer(), widgets::header_corner(ui, file_width(ui)));
    let opener = widgets::button_at(ui, place, ui.id().with("file"), &text.get("viewer-file"), Variant::Quiet);
    let files = [
        ("file-new", FileAction::New(Size::STANDARD)),
        ("file-open", FileAction::Browse),
        ("file-save", FileAction::Save),
        ("file-save-as", FileAction::SaveAs),
        ("file-export", FileAction::Export),
        ("file-print", FileAction::Print),
        ("file-copy", FileAction::CopyPosition),
    ];
    let numbers =
        (text.get(if view.shows_numbers { "game-hide-numbers" } else { "game-show-numbers" }), Action::ToggleNumbers);
    let recent = view
        .recent_files
        .iter()
        .take(5)
        .map(|path| (format!("↗ {}", file_name(path)), Action::File(FileAction::Open(path.clone()))));
    widgets::menu(
        &opener,
        files.into_iter().map(|(key, action)| (text.get(key), Action::File(action))).chain([numbers]).chain(recent),
    )
}

/// Few people know an encoding by its name, so the languages that use it come first.
fn encoding_name(encoding: TextEncoding, text: &Text) -> String {
    let key = match encoding.name() {
        "UTF-8" | "UTF-16LE" | "UTF-16BE" => "encoding-unicode",
        "GBK" | "gb18030" => "encoding-simplified-chinese",
        "Big5" => "encoding-traditional-chinese",
        "Shift_JIS" | "EUC-JP" => "encoding-japanese",
        "EUC-KR" => "encoding-korean",
        "windows-1250" => "encoding-central-european",
        "windows-1251" => "encoding-cyrillic",
        "windows-1252" => "encoding-western",
        "windows-1257" => "encoding-baltic",
        other => return other.into(),
    };
    format!("{} · {encoding}", text.get(key))
}

fn encoding_menu(ui: &Ui, place: Rect, current: TextEncoding) -> Option<Action> {
    let text = ui.localizer();
    let opener = widgets::icon_button(ui, place, Icon::Languages, &text.get("viewer-encoding"), Variant::Quiet);
    let unusual = (!TextEncoding::COMMON.contains(&current)).then_some(&current);
    let options =
        TextEncoding::COMMON.iter().chain(unusual).map(|&encoding| (encoding, encoding_name(encoding, &text)));
    widgets::choice_menu(&opener, &current, options).map(|encoding| Action::File(FileAction::Reopen(encoding)))
}

pub fn rule(ui: &mut Ui, view: &View) -> Option<Action> {
    let text = ui.localizer();
    let rules = Rule::ALL.iter().map(|&rule| (rule, text.rule(rule)));
    widgets::segments(ui, &text.get("setup-rule"), &view.position.rule(), rules).map(|rule| with_rule(view, rule))
}

/// The action that gives the record this rule.
pub fn with_rule(view: &View, rule: Rule) -> Action {
    let mut info = view.editor.record().info.clone();
    info.rule = Some(rule);
    Action::Edit(Edit::SetInfo(Box::new(info)))
}
