//! The search, the filters, and a row for each game that passes them.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};
use wuzi_record::{GameKind, Standing, Summary};
use wuzi_rules::Rule;

use super::{facts_of, players_of};
use crate::{
    notices::Notices,
    records::Library,
    screens::labels::program_aliases,
    settings::Words,
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors, pictures,
        typing::Field,
        widgets::{self, Look},
    },
};

const ROW_HEIGHT: f32 = 88.0;
const STANDINGS: [(Standing, &str); 4] = [
    (Standing::Won, "library-won"),
    (Standing::Lost, "library-lost"),
    (Standing::Drawn, "result-draw"),
    (Standing::Unfinished, "library-unfinished"),
];

/// One of `options`, or any.
fn choice<T: PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    value: &mut Option<T>,
    any: String,
    options: impl Iterator<Item = (T, String)>,
) {
    let options = [(None, any.clone())].into_iter().chain(options.map(|(option, label)| (Some(option), label)));
    if let Some(picked) =
        widgets::dropdown(&mut ui.new_child(UiBuilder::new().id_salt(any).max_rect(rect)), value, options)
    {
        *value = picked;
    }
}

fn filters(ui: &mut Ui, library: &mut Library, words: &Words) {
    let mut filter = library.filter().clone();
    Field::new("search", &mut filter.text, 100).hint(words.get("library-search")).show(ui);
    filter.aliases = program_aliases(words);
    let (_, row) = widgets::strip(ui, CONTROL_HEIGHT);
    let third = |index| widgets::column(row, index, 3, GAP);
    choice(
        ui,
        third(0),
        &mut filter.kind,
        words.get("library-any-kind"),
        GameKind::ALL.iter().map(|&kind| (kind, words.game_kind(kind))),
    );
    choice(
        ui,
        third(1),
        &mut filter.rule,
        words.get("library-any-rule"),
        Rule::ALL.iter().map(|&rule| (rule, words.rule(rule))),
    );
    choice(
        ui,
        third(2),
        &mut filter.standing,
        words.get("library-any-result"),
        STANDINGS.into_iter().map(|(standing, key)| (standing, words.get(key))),
    );
    if filter != *library.filter() {
        library.set_filter(filter);
    }
}

fn row(ui: &Ui, rect: Rect, summary: &Summary, words: &Words) {
    let picture = Rect::from_min_size(rect.min + Vec2::splat(4.0), Vec2::splat(rect.height() - GAP));
    _ = pictures::miniature(ui, picture, summary.size, summary.stones());
    let text = rect.shrink2(vec2(2.0 * GAP, 11.0)).with_min_x(picture.right() + 2.0 * GAP);
    let standing =
        STANDINGS.iter().find(|(standing, _)| Some(*standing) == summary.standing()).map(|(_, key)| words.get(key));
    let ink = if summary.standing() == Some(Standing::Won) { colors().accent } else { colors().muted };
    let beside = widgets::fitted(ui, text, Align2::RIGHT_TOP, &standing.unwrap_or_default(), Type::Body, ink);
    widgets::fitted(
        ui,
        text.with_max_x(beside.left() - GAP),
        Align2::LEFT_TOP,
        &players_of(summary, words),
        Type::Strong,
        colors().text,
    );
    let kind =
        summary.kind.map(|kind| words.game_kind(kind)).into_iter().chain(summary.rule.map(|rule| words.rule(rule)));
    let time = Some(summary.time.chars().take(5).collect::<String>()).filter(|time| !time.is_empty());
    widgets::fitted(
        ui,
        text.translate(vec2(0.0, 2.0)),
        Align2::LEFT_CENTER,
        &facts_of(summary, words),
        Type::Small,
        colors().muted,
    );
    widgets::fitted(
        ui,
        text,
        Align2::LEFT_BOTTOM,
        &kind.chain(time).collect::<Vec<_>>().join(" · "),
        Type::Small,
        colors().muted,
    );
}

/// Moves the selection by `step`. Says whether a game was double-clicked.
pub fn show(ui: &mut Ui, library: &mut Library, step: isize, notices: &mut Notices, words: &Words) -> bool {
    filters(ui, library, words);
    let unreadable = library.found.iter().flatten().next().map_or(&[][..], |listing| &listing.unreadable);
    if !unreadable.is_empty()
        && widgets::button(ui, words.with("library-unreadable", [("count", unreadable.len().into())]), Look::Chosen)
    {
        let lines = unreadable
            .iter()
            .take(100)
            .map(|file| format!("{}\n{}", file.path.display(), words.problem(&file.problem)));
        notices.alert(words.get("file-unread"), lines);
    }
    let room = ui.available_rect_before_wrap();
    if library.shown().len() == 0 {
        widgets::plate_at(ui, room);
        let reason = match &library.found {
            None => words.get("library-loading"),
            Some(Err(error)) => words.disk_error(error),
            Some(Ok(_)) => words.get(if library.all().is_empty() { "library-empty" } else { "library-no-match" }),
        };
        widgets::placeholder(ui, room, reason);
    }
    if let Some((place, _)) = library.selection().filter(|_| step != 0) {
        library.select(place.saturating_add_signed(step));
    }
    let (selected, mut clicked) = (library.selection().map(|(place, _)| place), None);
    widgets::rows(
        ui,
        room,
        "games",
        ROW_HEIGHT,
        library.shown().len(),
        selected.filter(|_| step != 0),
        |ui, place, rect| {
            let (rect, look) = (
                rect.with_max_y(rect.bottom() - 4.0),
                if Some(place) == selected { Look::Chosen } else { Look::Quiet },
            );
            widgets::plate_at(ui, rect);
            let (response, _) = widgets::unfocusable_surface(ui, rect, ui.id().with(place), look);
            library.shown_at(place).into_iter().for_each(|game| row(ui, rect, &game.summary, words));
            clicked = clicked.or(response.clicked().then_some((place, response.double_clicked())));
        },
    );
    clicked.into_iter().for_each(|(place, _)| library.select(place));
    clicked.is_some_and(|(_, twice)| twice)
}
