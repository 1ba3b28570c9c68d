//! My games: the list, and beside it what can be done with the chosen one.

mod list;

use std::path::{Path, PathBuf};

use egui::{Align2, Key, Modifiers, Ui, Vec2, accesskit::Role};
use wuzi_record::{Filter, GameKind, SavedGame, Score, Summary};
use wuzi_view::labels::recorded_name;

pub(super) use self::list::outcome_label;
use crate::{
    ContextExt, access, keys,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Miniature, Variant},
};

pub struct View<'a> {
    pub games: &'a [SavedGame],
    /// The indices of the games that pass the filter.
    pub shown: &'a [usize],
    /// The chosen game's place in `shown`.
    pub selected: Option<usize>,
    pub filter: &'a Filter,
    /// The player's results in the games that are shown.
    pub scores: &'a [Score],
    /// Why there is no list: it is still being read, or cannot be.
    pub unlisted: Option<String>,
    pub unreadable_files: usize,
    pub can_undo: bool,
    pub recent_files: &'a [PathBuf],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Filter(Filter),
    Select(usize),
    Open,
    Continue,
    Export,
    Delete,
    Undo,
    ExplainUnreadable,
    NewRecord,
    Browse,
    OpenFile(PathBuf),
}

impl View<'_> {
    fn summary_at(&self, place: usize) -> Option<&Summary> {
        Some(&self.games.get(*self.shown.get(place)?)?.summary)
    }
}

/// Whether it is an unfinished game that was played at this machine.
pub(super) fn may_continue(summary: &Summary) -> bool {
    summary.result.is_none() && summary.kind.is_some_and(|kind| kind != GameKind::Lan)
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let mut actions = shortcuts(ui, view);
    let main = &mut widgets::area(ui, "library", ui.page().main);
    widgets::header(main, &main.tr("library-title"), &[view.shown.len().to_string()], 0.0);
    actions.extend(list::show(main, view));

    let (ui, game) = (&mut widgets::panel(ui, "chosen game"), view.selected.and_then(|place| view.summary_at(place)));
    if let Some(summary) = game {
        let (_, card) = widgets::card_row(ui, (0.42 * ui.available_height()).round());
        let picture =
            Align2::CENTER_CENTER.align_size_within_rect(Vec2::splat(card.size().min_elem() - 3.0 * GAP), card);
        Miniature::whole(picture, summary.size).paint(ui, summary.stones());
    }
    let main_buttons = [
        (ui.tr("library-open"), Variant::Primary.enabled_if(game.is_some()), Action::Open),
        (ui.tr("library-continue"), Variant::plain_if(game.is_some_and(may_continue)), Action::Continue),
    ];
    actions.extend(widgets::buttons(ui, main_buttons));
    let others = [
        ("file-export", game.is_some(), Action::Export),
        ("viewer-delete", game.is_some(), Action::Delete),
        ("viewer-undo", view.can_undo, Action::Undo),
    ];
    actions.extend(widgets::plain_buttons(ui, others));
    results(ui, view.scores);
    actions.extend(other_files(ui, view.recent_files));
    actions
}

fn shortcuts(ui: &Ui, view: &View) -> Vec<Action> {
    let Some(place) = view.selected.filter(|_| keys::are_free(ui)) else { return Vec::new() };
    let [up, down, enter, delete] =
        [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Delete].map(|key| keys::presses(ui, Modifiers::NONE, key));
    let wanted = (place + down).saturating_sub(up).min(view.shown.len() - 1);
    let shortcuts =
        [(wanted != place, Action::Select(wanted)), (enter > 0, Action::Open), (delete > 0, Action::Delete)];
    shortcuts.into_iter().filter_map(|(is_pressed, action)| is_pressed.then_some(action)).collect()
}

fn results(ui: &mut Ui, scores: &[Score]) {
    let ((_, card), text) = (widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP), ui.localizer());
    let list = widgets::titled_card(ui, card, &text.get("library-results"), &text.get("library-legend"));
    if scores.is_empty() {
        widgets::placeholder(ui, list, text.get("library-no-results"));
    }
    widgets::virtual_list(ui, list, "results", 28.0, scores.len(), None, |ui, row, rect| {
        let score = &scores[row];
        let (name, tally) =
            (recorded_name(&score.opponent, &text), format!("{} – {} – {}", score.wins, score.losses, score.draws));
        widgets::paint_pair(ui, rect, &name, (&tally, Font::Body, ui.colors().text));
        access::painted(ui, rect, Role::Label, &format!("{name} · {tally}"));
    });
}

fn other_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<Action> {
    let (id, row) = widgets::row(ui, CONTROL_HEIGHT);
    let labels = ["file-new", "file-open", "file-recent"].map(|key| ui.tr(key));
    let places = widgets::columns_for(ui, row, GAP, &labels);
    let [new, open, opener] = [0, 1, 2].map(|index| {
        widgets::button_at(
            ui,
            places[index],
            id.with(index),
            &labels[index],
            Variant::plain_if(index < 2 || !recent.is_empty()),
        )
    });
    let picked = widgets::menu(&opener, recent.iter().map(|path| (file_name(path), Action::OpenFile(path.clone()))));
    picked.or(new.clicked().then_some(Action::NewRecord)).or(open.clicked().then_some(Action::Browse))
}
