//! The search, the filters, and a row for each game that passes them.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wuzi_record::{Filter, GameKind, PlayerResult, Summary};
use wuzi_rules::Rule;
use wuzi_text::Text;
use wuzi_view::labels::{joined, program_aliases, record_facts, record_title};

use super::{Action, View};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Assign, Icon, Miniature, TextField, Variant},
};

const ROW_HEIGHT: f32 = 88.0;
const OUTCOMES: [(PlayerResult, &str); 4] = [
    (PlayerResult::Won, "library-won"),
    (PlayerResult::Lost, "library-lost"),
    (PlayerResult::Drawn, "result-draw"),
    (PlayerResult::Unfinished, "library-unfinished"),
];

/// How the game went for the player, if they took part or it is unfinished.
pub fn outcome_label(summary: &Summary, text: &Text) -> Option<String> {
    OUTCOMES.iter().find(|(outcome, _)| Some(*outcome) == summary.player_result()).map(|(_, key)| text.get(key))
}

/// One of `options`, or any. `keys` give the list's name, and the words for any.
fn filter_list<T: PartialEq>(
    ui: &Ui,
    rect: Rect,
    keys: [&str; 2],
    value: &mut Option<T>,
    options: impl Iterator<Item = (T, String)>,
) {
    let options = [(None, ui.tr(keys[1]))].into_iter().chain(options.map(|(option, label)| (Some(option), label)));
    widgets::dropdown_at(ui, rect, &ui.tr(keys[0]), value, options).assign_to(value);
}

fn filters(ui: &mut Ui, before: &Filter) -> Option<Filter> {
    let (text, mut filter) = (ui.localizer(), before.clone());
    TextField::new(&text.get("library-search"), &mut filter.text, 100).hint(text.get("library-search")).show(ui);
    let (_, row) = widgets::row(ui, CONTROL_HEIGHT);
    let third = |index| widgets::column(row, index, 3, GAP);
    let kinds = GameKind::ALL.iter().map(|&kind| (kind, text.game_kind(kind)));
    filter_list(ui, third(0), ["library-kind", "library-any-kind"], &mut filter.kind, kinds);
    let rules = Rule::ALL.iter().map(|&rule| (rule, text.rule(rule)));
    filter_list(ui, third(1), ["setup-rule", "library-any-rule"], &mut filter.rule, rules);
    let outcomes = OUTCOMES.into_iter().map(|(outcome, key)| (outcome, text.get(key)));
    filter_list(ui, third(2), ["viewer-result", "library-any-result"], &mut filter.standing, outcomes);
    (filter != *before).then(|| {
        filter.aliases = program_aliases(&text);
        filter
    })
}

fn row(ui: &Ui, rect: Rect, summary: &Summary, text: &Text) {
    let (colors, picture) =
        (ui.colors(), Rect::from_min_size(rect.min + Vec2::splat(6.0), Vec2::splat(rect.height() - 12.0)));
    Miniature::around(picture, summary.size, summary.stones().map(|(point, _)| point)).paint(ui, summary.stones());
    let words = rect.shrink2(vec2(2.0 * GAP, 11.0)).with_min_x(picture.right() + 2.0 * GAP);
    let ink = if summary.player_result() == Some(PlayerResult::Won) { colors.accent } else { colors.muted };
    let outcome = widgets::paint_fitted(
        ui,
        words,
        Align2::RIGHT_TOP,
        &outcome_label(summary, text).unwrap_or_default(),
        Font::Body,
        ink,
    );
    widgets::paint_fitted(
        ui,
        words.with_max_x(outcome.left() - GAP),
        Align2::LEFT_TOP,
        &record_title(summary, text),
        Font::Strong,
        colors.text,
    );
    widgets::paint_fitted(
        ui,
        words.translate(vec2(0.0, 2.0)),
        Align2::LEFT_CENTER,
        &record_facts(summary, text),
        Font::Small,
        colors.muted,
    );
    let kind = [
        summary.kind.map(|kind| text.game_kind(kind)),
        summary.rule.map(|rule| text.rule(rule)),
        Some(summary.time.chars().take(5).collect()),
    ];
    widgets::paint_fitted(
        ui,
        words,
        Align2::LEFT_BOTTOM,
        &joined(kind.into_iter().flatten()),
        Font::Small,
        colors.muted,
    );
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let text = ui.localizer();
    let mut actions = Vec::from_iter(filters(ui, view.filter).map(Action::Filter));
    if view.unreadable_files > 0 {
        let label = text.with("library-unreadable", [("count", view.unreadable_files.into())]);
        actions.extend(widgets::button(ui, label, Variant::Plain).then_some(Action::ExplainUnreadable));
    }
    let room = ui.available_rect_before_wrap();
    if view.shown.is_empty() {
        widgets::paint_card(ui, room);
        let reason = view
            .unlisted
            .clone()
            .unwrap_or_else(|| text.get(if view.games.is_empty() { "library-empty" } else { "library-no-match" }));
        widgets::empty_state(ui, room, Icon::Library, reason);
    }
    let name_of = |summary| joined([record_title(summary, &text), record_facts(summary, &text)]);
    access::announce(
        ui,
        "selection",
        &view.selected.and_then(|place| view.summary_at(place)).map(name_of).unwrap_or_default(),
    );
    widgets::virtual_list(ui, room, "games", ROW_HEIGHT, view.shown.len(), view.selected, |ui, place, rect| {
        let (rect, Some(summary)) = (rect.with_max_y(rect.bottom() - 4.0), view.summary_at(place)) else { return };
        widgets::paint_card(ui, rect);
        let (response, _) =
            widgets::list_item(ui, rect, ui.id().with(place), &name_of(summary), Some(place) == view.selected);
        row(ui, rect, summary, &text);
        actions.extend(response.clicked().then_some(Action::Select(place)));
        actions.extend(response.double_clicked().then_some(Action::Open));
    });
    actions
}
