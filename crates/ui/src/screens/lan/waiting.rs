//! A table where no game has begun yet.

use egui::Ui;
use wuzi_arena::Level;
use wuzi_view::{
    choices::Contender,
    labels::contender_name,
    lobby::{LobbyAction, WaitingView},
};

use super::chat;
use crate::{
    ContextExt,
    theme::Font,
    widgets::{self, Variant},
};

pub struct View {
    pub table: WaitingView,
    /// The level that a computer in the free seat would have.
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Lobby(LobbyAction),
    ChooseLevel(Level),
    SeatComputer,
    Leave,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (table, text, colors, mut actions) = (&view.table, ui.localizer(), ui.colors(), Vec::new());
    let ui = &mut widgets::panel(ui, "waiting");
    widgets::header(ui, &table.title, &table.details, 0.0);
    widgets::card(ui, |ui| {
        widgets::label(ui, &table.headline, Font::Strong, colors.text);
        if let Some(notice) = &table.notice {
            widgets::label(ui, notice, Font::Note, colors.accent);
        }
        widgets::label(ui, &table.about, Font::Note, colors.muted);
        let sit = table.sit.iter().map(|sit| (sit.label.clone(), sit.state.into(), Action::Lobby(sit.action.clone())));
        actions.extend(widgets::buttons(ui, sit.chain([(text.get("lan-to-lobby"), Variant::Plain, Action::Leave)])));
    });
    if table.may_seat_computer {
        let (mut level, levels) =
            (view.level, Level::all().map(|level| (level, contender_name(&Contender::Character(level.into()), &text))));
        widgets::list_choice(ui, "lan-or-computer", &mut level, levels);
        actions.extend((level != view.level).then_some(Action::ChooseLevel(level)));
        actions
            .extend(widgets::button(ui, text.get("lan-seat-computer"), Variant::Plain).then_some(Action::SeatComputer));
    }
    actions.extend(chat::card(ui, ui.available_rect_before_wrap(), &table.chat).map(Action::Lobby));
    actions
}
