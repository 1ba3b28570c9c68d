//! The tournament's players, rounds and cross table, and the host's next step.

use egui::{Align2, Rect, Ui, vec2};
use wuzi_club::{Change, Entrant};
use wuzi_net::wire::HostRequest;
use wuzi_rules::Color;
use wuzi_view::lobby::{LobbyAction, PairingRow, Tab, TournamentBody, TournamentView};

use super::side;
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

const ROW_HEIGHT: f32 = 38.0;
const ADVICE_HEIGHT: f32 = 40.0;

pub fn show(ui: &mut Ui, view: &TournamentView) -> Option<LobbyAction> {
    let mut chosen = (!view.pages.is_empty()).then(|| toolbar(ui, view)).flatten();
    let has_advice = !view.advice.is_empty() && view.body != TournamentBody::None;
    let footer = if view.buttons.is_empty() { 0.0 } else { CONTROL_HEIGHT + GAP }
        + if has_advice { ADVICE_HEIGHT + GAP } else { 0.0 };
    let (_, card) = widgets::card_row(ui, ui.available_height() - footer);
    let list = card.shrink(GAP).with_max_x(card.right() - 2.0 * GAP);
    match &view.body {
        TournamentBody::None => widgets::empty_state(ui, card, Icon::Trophy, view.advice.clone()),
        TournamentBody::CrossTable(sheet) => widgets::sheet(ui, list, "cross table", sheet),
        TournamentBody::Players(rows) => {
            widgets::virtual_list(ui, list, "entrants", 4.0 * GAP, rows.len(), None, |ui, index, rect| {
                chosen = side::person(ui, rect, &rows[index]).or(chosen.take());
            })
        }
        TournamentBody::Round { rows, may_exchange } => {
            let mut picked = widgets::recall::<Option<Entrant>>(ui, "to exchange").filter(|_| *may_exchange);
            widgets::virtual_list(ui, list, "pairings", ROW_HEIGHT, rows.len(), None, |ui, index, rect| {
                chosen = pairing(ui, rect.shrink2(vec2(0.0, 2.0)), &rows[index], may_exchange.then_some(&mut picked))
                    .or(chosen.take());
            });
            widgets::remember(ui, "to exchange", picked);
        }
    }
    if has_advice {
        let ((_, place), colors) = (widgets::row(ui, ADVICE_HEIGHT), ui.colors());
        let ink = if view.is_flawed { colors.danger_text } else { colors.muted };
        widgets::scroll_area(ui, place, "advice", |ui| widgets::label(ui, &view.advice, Font::Note, ink));
        access::announce(ui, "tournament", &view.advice);
    }
    (!view.buttons.is_empty()).then(|| widgets::offered(ui, &view.buttons)).flatten().or(chosen)
}

fn toolbar(ui: &mut Ui, view: &TournamentView) -> Option<LobbyAction> {
    let (id, row) = widgets::row(ui, CONTROL_HEIGHT);
    let page = widgets::dropdown_at(
        ui,
        widgets::column(row, 0, 2, GAP),
        &ui.tr("club-show"),
        &view.page,
        view.pages.iter().cloned(),
    );
    let opener = widgets::button_at(
        ui,
        widgets::column(row, 1, 2, GAP),
        id,
        &ui.tr("club-tournament-menu"),
        Variant::plain_if(!view.menu.is_empty()),
    );
    widgets::offered_menu(&opener, &view.menu).or(page.map(|page| LobbyAction::Show(Tab::Tournament(Some(page)))))
}

/// `picked` is there while players can be exchanged, and holds the first of the two.
fn pairing(ui: &Ui, rect: Rect, row: &PairingRow, mut picked: Option<&mut Option<Entrant>>) -> Option<LobbyAction> {
    let (colors, mut chosen) = (ui.colors(), None);
    let (number, rest) = rect.split_left_right_at_x(rect.left() + 32.0);
    widgets::fitted(ui, number, Align2::CENTER_CENTER, &row.number, Font::Small, colors.muted);
    for ((entrant, name), (column, color)) in row.players.iter().zip([(0, Color::Black), (2, Color::White)]) {
        let place = widgets::column(rest, column, 3, GAP);
        let words = place.shrink2(vec2(GAP, 0.0)).with_min_x(place.left() + 32.0);
        match picked.as_deref_mut() {
            Some(picked) => {
                let variant = if *picked == Some(*entrant) { Variant::Selected } else { Variant::Plain };
                let (response, ink) = widgets::surface(ui, place, ui.id().with(entrant), name, variant);
                widgets::paint_fitted(ui, words, Align2::LEFT_CENTER, name, Font::Body, ink);
                if response.clicked() {
                    let other = picked.take();
                    *picked = other.is_none().then_some(*entrant);
                    let exchange =
                        other.filter(|other| other != entrant).map(|other| Change::Exchange(other, *entrant));
                    chosen = exchange.map(|change| HostRequest::ChangeTournament(change).into());
                }
            }
            None => _ = widgets::fitted(ui, words, Align2::LEFT_CENTER, name, Font::Body, colors.text),
        }
        if row.players.len() == 2 {
            widgets::stone(ui, color, place.left_center() + vec2(16.0, 0.0), vec2(16.0, 16.0));
        }
    }
    let (place, font) = (widgets::column(rest, 1, 3, GAP), if row.is_decided { Font::Strong } else { Font::Small });
    let ink = if row.is_decided { colors.accent } else { colors.muted };
    if row.menu.is_empty() {
        widgets::fitted(ui, place, Align2::CENTER_CENTER, &row.status, font, ink);
        return chosen;
    }
    let name = format!("{}: {}", ui.localizer().with("club-board", [("number", (&row.number).into())]), row.status);
    let variant = if picked.is_some() { Variant::Quiet } else { Variant::Plain };
    let (response, _) = widgets::surface(ui, place, ui.id().with(&row.number), &name, variant);
    widgets::paint_fitted(ui, place.shrink(4.0), Align2::CENTER_CENTER, &row.status, font, ink);
    widgets::offered_menu(&response, &row.menu).or(chosen)
}
