//! The lobby: its tabs, and the people and their chat beside them.

mod addresses;
mod boards;
mod lesson;
mod members;
mod side;
mod tournament;

use egui::{Align2, Rect, Ui, vec2};
use wuzi_view::lobby::{ClaimView, Content, LobbyAction, LobbyView};

use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

/// A narrower header shows the host's controls as icons alone.
const LABELLED_HEADER: f32 = 1040.0;

/// How others can reach the lobby that is hosted here.
#[derive(Clone)]
pub struct HostAddresses {
    pub machine: String,
    /// Each with its port.
    pub addresses: Vec<String>,
    pub is_announced: bool,
    /// Where phones and browsers find the guests' page. It is empty if they are not served.
    pub urls: Vec<String>,
    /// Why they are not, unless the host wished it so.
    pub web_failure: Option<String>,
}

pub struct View<'a> {
    pub lobby: LobbyView,
    pub hosting: Option<&'a HostAddresses>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Lobby(LobbyAction),
    /// Leaves the lobby, which closes it if it is hosted here.
    Leave,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (lobby, mut chosen) = (&view.lobby, Vec::new());
    let main = &mut widgets::area(ui, "hall", ui.page().main);
    let from_header = header(main, view);
    if lobby.tabs.len() > 1 {
        chosen.extend(widgets::tabs(main, &lobby.tab, lobby.tabs.iter().cloned()).map(LobbyAction::Show));
    }
    // The line is always there, so that a notice moves nothing under the pointer.
    let ((_, line), colors) = (widgets::row(main, 3.0 * GAP), main.colors());
    match &lobby.claim {
        Some(asked) => chosen.extend(claim(main, line.expand2(vec2(0.0, 4.0)), asked)),
        None => {
            let ink = if lobby.is_status_urgent { colors.accent } else { colors.muted };
            widgets::fitted(main, line, Align2::LEFT_CENTER, &lobby.status, Font::Note, ink);
        }
    }
    let urgent = lobby.claim.as_ref().map(|claim| &claim.question).or(lobby.is_status_urgent.then_some(&lobby.status));
    access::announce(main, "lobby", urgent.map_or("", String::as_str));
    chosen.extend(match &lobby.content {
        Content::Boards(tables) => boards::show(main, &lobby.host_buttons, tables),
        Content::Tournament(view) => tournament::show(main, view),
        Content::Lesson(view) => lesson::show(main, view),
        Content::Members(view) => members::show(main, view),
    });
    chosen.extend(side::show(&mut widgets::panel(ui, "people"), view));
    chosen.into_iter().map(Action::Lobby).chain(from_header).collect()
}

fn header(ui: &Ui, View { lobby, hosting }: &View) -> Option<Action> {
    let (mut room, mut chosen) = (widgets::header_corner(ui, ui.page().header.width()), None);
    let is_labelled = room.width() >= LABELLED_HEADER;
    let mut take = |width: f32| {
        let place = room.with_min_x(room.right() - width);
        room.max.x = place.left() - GAP;
        place
    };
    let width = |label: &str| widgets::width_of(ui, label, Font::Button) + 3.0 * GAP;
    let (leave, open) = (ui.tr(if hosting.is_some() { "lan-close" } else { "confirm-leave-yes" }), &lobby.open_table);
    let places = [take(width(&leave)), take(width(&open.label))];
    let mut control = |glyph, label: &str, variant| match is_labelled {
        true => widgets::labelled_icon_button(ui, take(width(label) + 4.0 * GAP), glyph, label, variant),
        false => widgets::icon_button(ui, take(CONTROL_HEIGHT), glyph, label, variant),
    };
    if !lobby.projections.is_empty() {
        chosen = widgets::offered_menu(
            &control(Icon::Projector, &ui.tr("club-project"), Variant::Plain),
            &lobby.projections,
        );
    }
    for (glyph, button) in [(Icon::Megaphone, &lobby.announce), (Icon::Pause, &lobby.pause)] {
        if let Some(button) =
            button.as_ref().filter(|button| control(glyph, &button.label, button.state.into()).clicked())
        {
            chosen = Some(button.action.clone());
        }
    }
    widgets::header(ui, &lobby.name, &lobby.details, ui.page().header.right() - room.right());
    if widgets::button_at(ui, places[1], ui.id().with("open"), &open.label, open.state.into()).clicked() {
        chosen = Some(open.action.clone());
    }
    let leaves = widgets::button_at(ui, places[0], ui.id().with("leave"), &leave, Variant::Plain).clicked();
    chosen.map(Action::Lobby).or(leaves.then_some(Action::Leave))
}

fn claim(ui: &Ui, rect: Rect, claim: &ClaimView) -> Option<LobbyAction> {
    let (question, answers) = rect.split_left_right_at_x(rect.right() - 176.0);
    widgets::fitted(ui, question, Align2::LEFT_CENTER, &claim.question, Font::Button, ui.colors().accent);
    let mut chosen = None;
    for (index, answer) in claim.answers.iter().enumerate() {
        let place = widgets::column(answers, index, claim.answers.len(), GAP);
        if widgets::button_at(ui, place, ui.id().with(("claim", index)), &answer.label, answer.state.into()).clicked() {
            chosen = Some(answer.action.clone());
        }
    }
    chosen
}
