//! The lobby and a table that waits for a player.

mod club;
mod connect;

use std::time::Duration;

use bevy::prelude::*;
use wuzi_net::wire::{HostRequest, Policy, Request};
use wuzi_ui::screens::{
    dialogs::Confirmation,
    lan::{lobby, waiting},
};
use wuzi_view::{
    choices::Mode,
    lobby::{Content, LobbyAction, Purpose, Tab},
};

use super::{Actions, AddScreen, ScreenUi, UiAction};
use crate::{
    club::Forms,
    lan::{Lan, LanPage},
    navigation::{Confirmed, Dialog, Navigate, Navigation, Screen, showing},
    pacing::Pacing,
    schedule::Phase,
    session::Begin,
    settings::{Localizer, Settings},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((connect::plugin, club::plugin)).add_message::<UiAction<LobbyAction>>();
    app.add_screen::<lobby::Action, _, _, _>(showing(Screen::Lobby), show_lobby, apply_in_lobby);
    app.add_screen::<waiting::Action, _, _, _>(showing(Screen::Table), show_table, apply_at_table);
    // Several screens pass their lobby actions on to this.
    app.add_systems(Update, apply_lobby_actions.after(Phase::Input).before(Phase::Decide));
}

fn show_lobby(
    mut ui: ScreenUi<lobby::Action>,
    lan: If<Res<Lan>>,
    text: Res<Localizer>,
    mut pacing: ResMut<Pacing>,
) -> Result {
    let Some(state) = lan.state(&text) else { return Ok(()) };
    let view = lobby::View { lobby: state.view(&text), hosting: lan.hosting.as_ref().map(|hosting| &hosting.reach) };
    if matches!(view.lobby.content, Content::Boards(_)) && state.has_running_clock() {
        pacing.wake_in(Duration::from_secs(1));
    }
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
    (mut lan, mut navigation, mut forms): (If<ResMut<Lan>>, ResMut<Navigation>, ResMut<Forms>),
    (mut navigate, mut begin): (MessageWriter<Navigate>, MessageWriter<Begin>),
) {
    for UiAction(action) in actions.read() {
        let Some(lobby) = &lan.lobby else { continue };
        let policy = lobby.policy.clone();
        match action.clone() {
            LobbyAction::Sit(table) => lan.request(Request::Sit(table)),
            LobbyAction::Watch(table) => {
                lan.request(Request::Watch(table));
                lan.page = lan.page.filter(|_| lan.is_playing());
            }
            LobbyAction::Send(request) => {
                lan.tab = match request {
                    // Having picked their name, a pupil goes on to the boards.
                    Request::Claim { .. } => None,
                    // The host sees the draft, whichever page of the tournament was shown.
                    Request::Host(HostRequest::PairRound) => Some(Tab::Tournament(None)),
                    _ => lan.tab,
                };
                lan.request(request);
            }
            LobbyAction::Open(form) => forms.open = Some(form),
            LobbyAction::Show(tab) => lan.tab = Some(tab),
            LobbyAction::Project(projection) => lan.page = Some(LanPage::Projector(projection)),
            LobbyAction::Return => lan.page = None,
            LobbyAction::ShowLobby => lan.page = Some(LanPage::Lobby),
            LobbyAction::ShowClass => lan.page = Some(LanPage::Class),
            LobbyAction::Teach(_)
            | LobbyAction::SetOwnProblem
            | LobbyAction::ImportMembers
            | LobbyAction::Export(_) => {}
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
                let is_fixed = policy.rules.is_some() && matches!(purpose, Purpose::Open | Purpose::Challenge(_));
                // A host who is playing cannot leave for the screen of rules, and gets those that were last chosen.
                if purpose == Purpose::Pair || is_fixed || lan.is_playing() {
                    begin.write(Begin::New(Mode::Lan));
                } else {
                    navigate.write(Navigate::To(Screen::Setup(Mode::Lan)));
                }
            }
        }
    }
}
