//! The lobby: the tables where the board would be, and the people and their chat beside them.

use bevy::prelude::{MessageWriter, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Ui, vec2},
};
use wuzi_net::{
    Lobby,
    wire::{Policy, Request, Room},
};

use super::{chat, people, rules_line, tables};
use crate::{
    board::Layout,
    choices::Mode,
    lan::{Hosting, Lan, Purpose},
    screens::{
        Dialog, Screen, area_of,
        exits::{Destination, Exits},
        header,
    },
    session::Begin,
    settings::Words,
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors,
        widgets::{self, Look},
    },
};

/// What a control in the lobby asks for.
pub enum Wish {
    Request(Request),
    /// Rules are chosen first, where they are free to choose.
    For(Purpose),
    Dialog(Dialog),
    ToggleMute(wuzi_net::wire::PersonId),
}

fn addresses(ui: &mut Ui, hosting: &Hosting, words: &Words) {
    let (id, card) = widgets::plate(ui, 64.0);
    let inner = card.shrink2(vec2(2.0 * GAP, 12.0));
    let (text, button) = inner.split_left_right_at_x(inner.right() - 80.0);
    let Some(first) = hosting.addresses.first() else {
        return widgets::placeholder(ui, card, words.get("lan-no-network"));
    };
    let key = if hosting.is_announced { "lan-hosted-on" } else { "lan-hosted-unannounced" };
    let about = words.with(key, [("machine", hosting.machine.as_str().into())]);
    widgets::two_lines(
        ui,
        text.with_max_x(text.right() - GAP),
        (&hosting.addresses.join("   "), colors().text),
        (&about, colors().muted),
    );
    let is_copied = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let response =
        widgets::button_at(ui, button, id, &words.get(if is_copied { "lan-copied" } else { "lan-copy" }), Look::Plain);
    ui.data_mut(|data| data.insert_temp(id, response.clicked() || (is_copied && response.hovered())));
    if response.clicked() {
        ui.copy_text(first.clone());
    }
}

fn host_controls(ui: &mut Ui, lobby: &Lobby, words: &Words) -> Option<Wish> {
    let decree = |chat, rules| Wish::Request(Request::Decree(Policy { chat, rules }));
    let Policy { chat, rules } = lobby.policy.clone();
    let controls = [
        ("lan-pair", Wish::For(Purpose::Pair)),
        if rules.is_some() {
            ("lan-free-rules", decree(chat, None))
        } else {
            ("lan-fix-rules", Wish::For(Purpose::FixRules))
        },
        (if chat { "lan-chat-off" } else { "lan-chat-on" }, decree(!chat, rules)),
    ];
    widgets::buttons(ui, controls.map(|(key, wish)| (words.get(key), Look::Plain, wish)))
}

fn hall(ui: &mut Ui, lan: &Lan, lobby: &Lobby, words: &Words) -> Option<Wish> {
    let (id, row) = widgets::strip(ui, CONTROL_HEIGHT);
    let (title, button) = row.split_left_right_at_x(row.right() - 160.0);
    widgets::fitted(
        ui,
        title.with_max_x(title.right() - GAP),
        Align2::LEFT_CENTER,
        lobby.name.as_str(),
        Type::Title,
        colors().text,
    );
    let opens = widgets::button_at(ui, button, id, &words.get("lan-open-table"), Look::Primary).clicked();
    lan.hosting.iter().for_each(|hosting| addresses(ui, hosting, words));
    let order = lobby.am_host().then(|| host_controls(ui, lobby, words)).flatten();
    let fixed = lobby
        .policy
        .rules
        .as_ref()
        .map(|rules| words.with("lan-rules-fixed", [("rules", rules_line(rules, words).into())]));
    let trouble = lan.is_interrupted.then(|| words.get("lan-interrupted")).or_else(|| lan.notice(words));
    // The line is always there, so that a notice moves nothing under the pointer.
    let (_, line) = widgets::strip(ui, 2.5 * GAP);
    let ink = if trouble.is_some() { colors().accent } else { colors().muted };
    widgets::fitted(
        ui,
        line,
        Align2::LEFT_CENTER,
        &trouble.or(fixed).unwrap_or_else(|| words.get("lan-tables")),
        Type::Note,
        ink,
    );
    let visit = tables::show(ui, lobby, words).map(Wish::Request);
    opens.then_some(Wish::For(Purpose::Open)).or(order).or(visit)
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, words): (Res<Layout>, Res<Words>),
    mut lan: ResMut<Lan>,
    mut begin: MessageWriter<Begin>,
    mut exits: Exits,
) -> Result {
    let (context, Some(lobby)) = (contexts.ctx_mut()?, &lan.lobby) else { return Ok(()) };
    let in_hall = hall(&mut area_of(context, "hall", layout.board), &lan, lobby, &words);

    let ui = &mut area_of(context, "lobby", layout.panel);
    let leave = words.get(if lan.hosting.is_some() { "lan-close" } else { "confirm-leave-yes" });
    if header(ui, &words.get("lan-people"), &[lobby.people.len().to_string()], &leave).clicked() {
        exits.head_for(Destination::Screen(Screen::Doorway));
    }
    let (_, list) = widgets::strip(ui, (0.42 * ui.available_height()).round());
    let among_people = people::show(ui, list, &lan, lobby, &words);
    let are_rules_fixed = lobby.policy.rules.is_some();
    chat::card(ui, ui.available_rect_before_wrap(), &mut lan, Room::Lobby, &words);

    match in_hall.or(among_people) {
        Some(Wish::Request(request)) => lan.request(request),
        Some(Wish::For(purpose)) => {
            lan.purpose = purpose;
            if purpose == Purpose::Pair || (are_rules_fixed && purpose != Purpose::FixRules) {
                begin.write(Begin::New(Mode::Lan));
            } else {
                exits.head_for(Destination::Screen(Screen::Setup(Mode::Lan)));
            }
        }
        Some(Wish::Dialog(dialog)) => *exits.dialog = dialog,
        Some(Wish::ToggleMute(person)) if !lan.muted.remove(&person) => drop(lan.muted.insert(person)),
        _ => {}
    }
    Ok(())
}
