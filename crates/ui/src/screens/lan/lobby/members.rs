//! The roster, a member's report, and the names that a pupil picks from.

use egui::{Align2, Rect, Ui, accesskit::Role, pos2, vec2};
use wuzi_club::Admission;
use wuzi_net::wire::HostRequest;
use wuzi_view::{
    Button,
    labels::joined,
    lobby::{LobbyAction, MemberReport, MemberRow, MembersView, Tab},
};

use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Chart, Icon, Variant},
};

pub fn show(ui: &mut Ui, view: &MembersView) -> Option<LobbyAction> {
    match view {
        MembersView::Roster { admission, buttons, exports, rows } => {
            let chosen = toolbar(ui, buttons, exports, !rows.is_empty());
            roster(ui, *admission, rows).or(chosen)
        }
        MembersView::Report(view) => report(ui, view),
        MembersView::Picker { title, about, names } => {
            widgets::card(ui, |ui| {
                widgets::label(ui, title, Font::Title, ui.colors().text);
                widgets::label(ui, about, Font::Note, ui.colors().muted);
            });
            picker(ui, names)
        }
    }
}

fn toolbar(
    ui: &mut Ui,
    buttons: &[Button<LobbyAction>],
    exports: &[Button<LobbyAction>],
    has_members: bool,
) -> Option<LobbyAction> {
    let ((id, row), mut chosen) = (widgets::row(ui, CONTROL_HEIGHT), None);
    let place = |index| widgets::column(row, index, buttons.len() + 1, GAP);
    for (index, button) in buttons.iter().enumerate() {
        if widgets::button_at(ui, place(index), id.with(index), &button.label, Variant::Plain).clicked() {
            chosen = Some(button.action.clone());
        }
    }
    let opener =
        widgets::button_at(ui, place(buttons.len()), id, &ui.tr("club-export"), Variant::plain_if(has_members));
    widgets::offered_menu(&opener, exports).or(chosen)
}

fn roster(ui: &mut Ui, admission: Admission, rows: &[MemberRow]) -> Option<LobbyAction> {
    let (text, mut wanted, mut chosen) = (ui.localizer(), admission, None);
    if !rows.is_empty() {
        let choices = [
            (Admission::Open, "club-admission-open"),
            (Admission::Pin, "club-admission-pin"),
            (Admission::Approval, "club-admission-approval"),
        ];
        widgets::choice(ui, "club-admission", &mut wanted, choices.map(|(choice, key)| (choice, text.get(key))));
    }
    let card = ui.available_rect_before_wrap();
    widgets::paint_card(ui, card);
    if rows.is_empty() {
        widgets::empty_state(ui, card, Icon::Users, text.get("club-no-members"));
    }
    widgets::virtual_list(
        ui,
        card.shrink(GAP).with_max_x(card.right() - 2.0 * GAP),
        "members",
        50.0,
        rows.len(),
        None,
        |ui, index, rect| {
            let (row, colors, inner) = (&rows[index], ui.colors(), rect.shrink2(vec2(GAP, 0.0)));
            let here = if row.is_here { text.get("club-is-here") } else { String::new() };
            let name = joined([row.name.clone(), row.rating.to_string(), row.details.clone(), here.clone()]);
            if widgets::surface(ui, rect, ui.id().with(row.id), &name, Variant::Quiet).0.clicked() {
                chosen = Some(LobbyAction::Show(Tab::Members(Some(row.id))));
            }
            let (words, figures) = inner.split_left_right_at_x(inner.right() - 48.0);
            widgets::paint_two_lines(ui, words, (&row.name, colors.text), (&row.details, colors.muted));
            widgets::paint_two_lines(
                ui,
                figures.with_min_x(figures.left() + 4.0),
                (&row.rating.to_string(), colors.text),
                (&here, colors.accent),
            );
        },
    );
    chosen.or((wanted != admission).then(|| HostRequest::SetAdmission(wanted).into()))
}

fn report(ui: &mut Ui, report: &MemberReport) -> Option<LobbyAction> {
    let chosen = widgets::offered(ui, &report.buttons);
    let (card, text, colors) = (ui.available_rect_before_wrap(), ui.localizer(), ui.colors());
    widgets::paint_card(ui, card);
    widgets::scroll_area(ui, card.shrink2(vec2(2.0 * GAP, 12.0)), "report", |ui| {
        let (id, top) = widgets::row(ui, CONTROL_HEIGHT);
        let (words, place) = top.split_left_right_at_x(top.right() - 128.0);
        widgets::two_lines(ui, words, &report.name, &report.summary);
        // The screen may be the classroom's, so a PIN shows only on request.
        let is_shown = widgets::recall::<String>(ui, "pin of") == report.name;
        let label =
            if is_shown { text.with("club-pin", [("pin", (&report.pin).into())]) } else { text.get("club-show-pin") };
        if widgets::button_at(ui, place, id, &label, Variant::Plain).clicked() {
            widgets::remember(ui, "pin of", if is_shown { String::new() } else { report.name.clone() });
        }
        widgets::label(ui, &report.habits_title, Font::Button, colors.text);
        if report.habits.is_empty() {
            widgets::hint(ui, text.get("club-no-habits"));
        }
        let most = report.habits.first().map_or(1, |&(_, count)| count.max(1)) as f32;
        for (habit, count) in &report.habits {
            let (_, row) = widgets::row(ui, 20.0);
            let (name, bar) = row.split_left_right_at_fraction(0.45);
            widgets::fitted(ui, name, Align2::LEFT_CENTER, habit, Font::Note, colors.text);
            let bar = bar.shrink2(vec2(0.0, 5.0)).with_max_x(bar.left() + (bar.width() - 32.0) * *count as f32 / most);
            ui.painter().rect_filled(bar, 4.0, colors.accent);
            widgets::fitted(
                ui,
                row.with_min_x(bar.right() + GAP),
                Align2::LEFT_CENTER,
                &count.to_string(),
                Font::Small,
                colors.muted,
            );
        }
        if !report.evenings.is_empty() {
            widgets::label(ui, text.get("club-history"), Font::Button, colors.text);
        }
        if let [_, _, ..] = report.ratings[..] {
            let (_, rect) = widgets::row(ui, 72.0);
            let points: Vec<_> =
                report.ratings.iter().enumerate().map(|(index, &rating)| pos2(index as f32, rating as f32)).collect();
            let chart = Chart { rect: rect.shrink(4.0), span: Rect::from_points(&points).expand2(vec2(0.0, 10.0)) };
            chart.curve(ui, points, colors.accent, false);
            access::painted(ui, rect, Role::Image, &text.get("club-rating"));
        }
        for (date, results) in &report.evenings {
            let (_, row) = widgets::row(ui, 20.0);
            widgets::paint_pair(ui, row, date, (results, Font::Note, colors.muted));
            access::painted(ui, row, Role::Label, &joined([date.clone(), results.clone()]));
        }
    });
    chosen
}

fn picker(ui: &mut Ui, names: &[Button<LobbyAction>]) -> Option<LobbyAction> {
    let (room, mut chosen) = (ui.available_rect_before_wrap(), None);
    let columns = ((room.width() / 180.0) as usize).max(1);
    widgets::virtual_list(ui, room, "names", 56.0, names.len().div_ceil(columns), None, |ui, line, row| {
        for (column, name) in names[line * columns..].iter().take(columns).enumerate() {
            let place = widgets::column(row.with_max_y(row.bottom() - GAP), column, columns, GAP);
            if widgets::button_at(ui, place, ui.id().with(&name.label), &name.label, name.state.into()).clicked() {
                chosen = Some(name.action.clone());
            }
        }
    });
    chosen
}
