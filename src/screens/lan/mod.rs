//! The screens of LAN play, and which of them the lobby's state calls for.

pub(super) mod chat;
mod doorway;
mod lobby;
mod people;
mod tables;
mod waiting;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use wuzi_net::wire::{Request, TableInfo};
use wuzi_rules::Size;
use wuzi_table::{Seat, Setup};

use super::{Dialog, Layer, Screen, details_of, dialogs::modal, sitter_name};
use crate::{
    Phase,
    choices::Mode,
    lan::{Doorway, Lan},
    session::{Prepared, Session},
    settings::Words,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<doorway::Search>();
    app.add_systems(Update, (follow_the_lobby, doorway::search).in_set(Phase::Follow));
    let inside = (lobby::show.run_if(in_state(Screen::Lobby)), waiting::show.run_if(in_state(Screen::Table)));
    let screens = (doorway::show.run_if(in_state(Screen::Doorway)), inside.run_if(resource_exists::<Lan>));
    app.add_systems(EguiPrimaryContextPass, screens.run_if(not(resource_exists::<Session>)).in_set(Layer::Panel));
    app.add_systems(EguiPrimaryContextPass, challenge.run_if(resource_exists::<Lan>).in_set(Layer::Dialog));
}

fn follow_the_lobby(
    (lan, session, doorway): (Option<Res<Lan>>, Option<Res<Session>>, Res<Doorway>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut prepared: MessageReader<Prepared>,
    mut had_setback: Local<bool>,
) {
    let is_choosing = *screen == Screen::Setup(Mode::Lan) && prepared.read().count() == 0;
    let is_new_setback = !std::mem::replace(&mut *had_setback, doorway.setback.is_some()) && *had_setback;
    let wanted = match lan.as_ref().map(|lan| &lan.lobby) {
        None if is_new_setback => Screen::Doorway,
        None => return,
        Some(None) => Screen::Doorway,
        Some(Some(lobby)) if *screen == Screen::Viewer && !lobby.is_playing(lobby.me) => return,
        Some(_) if session.is_some() => Screen::Game,
        Some(Some(lobby)) if lobby.my_table().is_some() => Screen::Table,
        Some(_) if is_choosing || matches!(*next, NextState::Pending(Screen::Setup(_))) => return,
        Some(_) => Screen::Lobby,
    };
    if *screen != wanted {
        next.set(wanted);
    }
}

/// "Renju · RIF · 10 min"
fn rules_line(setup: &Setup, words: &Words) -> String {
    let size = (setup.size != Size::STANDARD).then(|| setup.size.to_string());
    [words.rule(setup.rule)].into_iter().chain(size).chain(details_of(setup, words)).collect::<Vec<_>>().join(" · ")
}

/// Who waits at a table with a free seat.
fn owner_name(table: &TableInfo, words: &Words) -> String {
    Seat::ALL.into_iter().find_map(|seat| Some(sitter_name(table.sitters[seat].as_ref()?, words))).unwrap_or_default()
}

fn challenge(mut contexts: EguiContexts, lan: Res<Lan>, words: Res<Words>, dialog: Res<Dialog>) -> Result {
    let Some(lobby) = lan.lobby.as_ref().filter(|_| *dialog == Dialog::None && !lan.is_interrupted) else {
        return Ok(());
    };
    let is_heard = |table: &TableInfo| {
        Seat::ALL
            .into_iter()
            .filter_map(|seat| table.sitters[seat].as_ref()?.person())
            .all(|id| !lan.muted.contains(&id))
    };
    let is_mine = |table: &&TableInfo| table.invited == Some(lobby.me) && lobby.may_sit(table) && is_heard(table);
    let Some(table) = lobby.tables.values().find(is_mine) else { return Ok(()) };
    let title = words.with("lan-challenged", [("name", owner_name(table, &words).into())]);
    let mut answer = None;
    let dismissed = modal(contexts.ctx_mut()?, title, |ui| {
        widgets::text(ui, rules_line(&table.setup, &words), Type::Body, colors().text);
        let opener = if table.free_seat() == Some(Seat::First) { "lan-you-open" } else { "lan-they-open" };
        widgets::text(ui, words.get(opener), Type::Body, colors().muted);
        ui.add_space(GAP);
        answer = widgets::buttons(
            ui,
            [(words.get("game-decline"), Look::Plain, false), (words.get("game-accept"), Look::Primary, true)],
        );
    });
    if let Some(accepts) = answer.or(dismissed.then_some(false)) {
        lan.request(if accepts { Request::Sit(table.id) } else { Request::Decline(table.id) });
    }
    Ok(())
}
