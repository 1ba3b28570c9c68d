//! A table where no game has begun yet.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::EguiContexts;
use wuzi_arena::Level;
use wuzi_net::wire::Request;

use super::{chat, owner_name};
use crate::{
    board::Layout,
    choices::Mode,
    lan::Lan,
    opponents::Contender,
    screens::{
        Screen, area_of, contender_name, details_of,
        exits::{Destination, Exits},
        header,
    },
    settings::{Settings, Words},
    theme::{
        Type, colors,
        widgets::{self, Look},
    },
};

pub fn show(
    mut contexts: EguiContexts,
    (layout, words): (Res<Layout>, Res<Words>),
    (mut lan, mut settings): (ResMut<Lan>, ResMut<Settings>),
    mut exits: Exits,
) -> Result {
    let Some((lobby, table)) = lan.lobby.as_ref().and_then(|lobby| Some((lobby, lobby.my_table()?))) else {
        return Ok(());
    };
    let ui = &mut area_of(contexts.ctx_mut()?, "waiting", layout.panel);
    if header(ui, &words.rule(table.setup.rule), &details_of(&table.setup, &words), &words.get("confirm-leave-yes"))
        .clicked()
    {
        exits.head_for(Destination::Screen(Screen::Lobby));
    }
    let is_seated = table.seat_of(lobby.me).is_some();
    let title = match table.invited.and_then(|person| lobby.people.get(&person)) {
        _ if lan.is_interrupted => words.get("lan-interrupted"),
        Some(invited) => words.with("lan-waiting-for", [("name", invited.name.as_str().into())]),
        None if is_seated => words.get("lan-waiting-for-anyone"),
        None => words.with("lan-is-waiting", [("name", owner_name(table, &words).into())]),
    };
    widgets::card(ui, |ui| {
        widgets::text(ui, title, Type::Strong, colors().text);
        lan.notice(&words).into_iter().for_each(|notice| widgets::text(ui, notice, Type::Note, colors().accent));
        widgets::text(ui, words.with("lan-waiting-about", [("number", table.id.0.into())]), Type::Note, colors().muted);
        if lobby.may_sit(table) && widgets::button(ui, words.get("lan-sit"), Look::Primary) {
            lan.request(Request::Sit(table.id));
        }
    });
    if is_seated {
        let level = &mut settings.choices_mut(Mode::Lan).level;
        let levels = Level::all().map(|level| (level, contender_name(&Contender::Level(level), &words)));
        *level = widgets::field(ui, words.get("lan-or-computer"), |ui| widgets::dropdown(ui, level, levels))
            .unwrap_or(*level);
        if widgets::button(ui, words.get("lan-seat-computer"), Look::Plain) {
            lan.request(Request::SeatComputer { level: level.number() });
        }
    }
    chat::at_table(ui, chat::Place::Own(ui.available_rect_before_wrap()), &mut lan, &words);
    Ok(())
}
