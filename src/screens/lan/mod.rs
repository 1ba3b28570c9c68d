//! The lobby and a table that waits for a player.

mod connect;

use bevy::prelude::*;
use wuzi_net::wire::{Policy, Request};
use wuzi_ui::screens::{
    dialogs::Confirmation,
    lan::{lobby, waiting},
};
use wuzi_view::{
    choices::Mode,
    lobby::{LobbyAction, Purpose},
};

use super::{Actions, AddScreen, ScreenUi, UiAction};
use crate::{
    lan::Lan,
    navigation::{Confirmed, Dialog, Navigate, Navigation, Screen, showing},
    schedule::Phase,
    session::Begin,
    settings::{Localizer, Settings},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(connect::plugin).add_message::<UiAction<LobbyAction>>();
    app.add_screen::<lobby::Action, _, _, _>(showing(Screen::Lobby), show_lobby, apply_in_lobby);
    app.add_screen::<waiting::Action, _, _, _>(showing(Screen::Table), show_table, apply_at_table);
    // Several screens pass their lobby actions on to this.
    app.add_systems(Update, apply_lobby_actions.after(Phase::Input).before(Phase::Decide));
}

fn show_lobby(mut ui: ScreenUi<lobby::Action>, lan: If<Res<Lan>>, text: Res<Localizer>) -> Result {
    let Some(state) = lan.state(&text) else { return Ok(()) };
    let view = lobby::View { lobby: state.view(&text), hosting: lan.hosting.as_ref().map(|hosting| &hosting.reach) };
    ui.show(|ui| lobby::show(ui, &view))
}

fn apply_in_lobby(
    mut actions: Actions<lobby::Action>,
    mut lobby_actions: MessageWriter<UiAction<LobbyAction>>,
    mut navigate: MessageWriter<Navigate>,
) {
    for UiAction(action) in actions.read() {
        match action {
            lobby::Action::Lobby(action) => _ = lobby_actions.write(UiAction(action.clone())),
            lobby::Action::Leave => _ = navigate.write(Navigate::LeaveLobby),
        }
    }
}

fn show_table(
    mut ui: ScreenUi<waiting::Action>,
    lan: If<Res<Lan>>,
    text: Res<Localizer>,
    settings: Res<Settings>,
) -> Result {
    let Some(table) = lan.state(&text).and_then(|state| state.waiting(&text)) else { return Ok(()) };
    let view = waiting::View { table, level: settings.choices(Mode::Lan).level };
    ui.show_with_board(|ui| (waiting::show(ui, &view), view.table.board.clone()))
}

fn apply_at_table(
    mut actions: Actions<waiting::Action>,
    (lan, mut settings): (If<Res<Lan>>, ResMut<Settings>),
    (mut lobby_actions, mut navigate): (MessageWriter<UiAction<LobbyAction>>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        match action {
            waiting::Action::Lobby(action) => _ = lobby_actions.write(UiAction(action.clone())),
            waiting::Action::ChooseLevel(level) => settings.choices_mut(Mode::Lan).level = *level,
            waiting::Action::SeatComputer => {
                lan.request(Request::SeatComputer { level: settings.choices(Mode::Lan).level.number() })
            }
            waiting::Action::Leave => _ = navigate.write(Navigate::Back),
        }
    }
}

fn apply_lobby_actions(
    mut actions: Actions<LobbyAction>,
    (mut lan, mut navigation): (If<ResMut<Lan>>, ResMut<Navigation>),
    (mut navigate, mut begin): (MessageWriter<Navigate>, MessageWriter<Begin>),
) {
    for UiAction(action) in actions.read() {
        let Some(lobby) = &lan.lobby else { continue };
        let policy = lobby.policy.clone();
        match action.clone() {
            LobbyAction::Sit(table) => lan.request(Request::Sit(table)),
            LobbyAction::Watch(table) => lan.request(Request::Watch(table)),
            LobbyAction::Decline(table) => lan.request(Request::Decline(table)),
            LobbyAction::Say(room, text) => lan.request(Request::Say { room, text }),
            LobbyAction::FreeRules => lan.request(Request::Decree(Policy { rules: None, ..policy })),
            LobbyAction::AllowChat(chat) => lan.request(Request::Decree(Policy { chat, ..policy })),
            LobbyAction::Mute(people) => lan.muted.extend(people),
            LobbyAction::Unmute(people) => lan.muted.retain(|person| !people.contains(person)),
            LobbyAction::Remove(id) => {
                let question = lobby.people.get(&id).map(|person| Confirmation::Remove(person.name.as_str().into()));
                navigation.dialog = question.map(|question| Dialog::Confirm(question, Confirmed::Remove(id)));
            }
            LobbyAction::ChooseRules(purpose) => {
                lan.purpose = purpose;
                if purpose == Purpose::Pair || (policy.rules.is_some() && purpose != Purpose::FixRules) {
                    begin.write(Begin::New(Mode::Lan));
                } else {
                    navigate.write(Navigate::To(Screen::Setup(Mode::Lan)));
                }
            }
        }
    }
}
