//! The way in: the lobbies on this network, an address to type, and hosting one.

use bevy::prelude::{MessageWriter, Res, ResMut, Resource, Result, State};
use bevy_egui::{
    EguiContexts,
    egui::{Ui, vec2},
};
use wuzi_net::{
    Browser, Destination, DiscoveryError, Failure,
    wire::{Farewell, Name},
};
use wuzi_server::HostError;

use crate::{
    board::Layout,
    lan::{Doorway, Enter, Lan, Setback},
    pacing::Pacing,
    screens::{
        Screen, area_of,
        exits::{self, Exits},
        header_with_back,
    },
    settings::{Settings, Words},
    theme::{
        GAP, Type, colors,
        typing::Field,
        widgets::{self, Look},
    },
};

/// It runs only while this screen is shown.
#[derive(Resource, Default)]
pub struct Search(Option<Result<Browser, DiscoveryError>>);

pub fn search(mut search: ResMut<Search>, screen: Res<State<Screen>>, doorway: Res<Doorway>, pacing: Res<Pacing>) {
    if *screen == Screen::Doorway && doorway.placement.discovery {
        let waker = pacing.waker.clone();
        search.0.get_or_insert_with(|| Browser::start(move || waker.wake()));
    } else {
        search.0 = None;
    }
}

fn explain(setback: &Setback, words: &Words) -> String {
    match setback {
        Setback::Joining(_, failure) => words.failure(failure),
        Setback::Hosting(HostError::PortInUse(port)) => {
            words.with("lan-port-in-use", [("port", port.to_string().into())])
        }
        Setback::Hosting(other) => words.with("lan-cannot-host", [("detail", other.to_string().into())]),
    }
}

/// Gives where to try again, if the player wants to.
fn setback_card(ui: &mut Ui, doorway: &mut Doorway, words: &Words) -> Option<Destination> {
    let setback = doorway.setback.as_ref()?;
    widgets::card(ui, |ui| {
        widgets::text(ui, explain(setback, words), Type::Note, colors().danger_text);
        let Setback::Joining(destination, failure) = setback else { return None };
        let retries = match failure {
            Failure::Dismissed(Farewell::PasswordNeeded | Farewell::WrongPassword) => {
                let field = Field::password("retry", &mut doorway.password).hint(words.get("lan-password"));
                field.show(ui) | widgets::button(ui, words.get("lan-join"), Look::Primary)
            }
            Failure::NoAnswer | Failure::HostGone | Failure::Dismissed(Farewell::Full | Farewell::Closed) => {
                widgets::button(ui, words.get("lan-try-again"), Look::Plain)
            }
            _ => false,
        };
        retries.then(|| destination.clone())
    })
}

fn lobbies(ui: &mut Ui, search: &Search, words: &Words) -> Option<Destination> {
    let found = search.0.iter().flatten().flat_map(Browser::lobbies).collect::<Vec<_>>();
    if found.is_empty() {
        let (_, rect) = widgets::plate(ui, 80.0);
        widgets::placeholder(
            ui,
            rect,
            words.get(if matches!(search.0, Some(Ok(_))) { "lan-searching" } else { "lan-cannot-search" }),
        );
    }
    let mut chosen = None;
    for lobby in found {
        let (_, rect) = widgets::strip(ui, 56.0);
        let (response, ink) = widgets::surface(ui, rect, ui.id().with(lobby.id), Look::Primary);
        let address = lobby.addresses.first().map(|address| address.ip().to_string());
        let detail: Vec<String> =
            address.into_iter().chain(lobby.needs_password.then(|| words.get("lan-password"))).collect();
        widgets::two_lines(
            ui,
            rect.shrink2(vec2(2.0 * GAP, 0.0)),
            (lobby.name.as_str(), ink),
            (&detail.join(" · "), ink),
        );
        chosen = chosen.or(response.clicked().then(|| lobby.destination()));
    }
    chosen
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, words, search, lan): (Res<Layout>, Res<Words>, Res<Search>, Option<Res<Lan>>),
    (mut settings, mut doorway): (ResMut<Settings>, ResMut<Doorway>),
    mut entries: MessageWriter<Enter>,
    mut exits: Exits,
) -> Result {
    let context = contexts.ctx_mut()?;
    let ui = &mut area_of(context, "doorway", layout.panel);
    if header_with_back(ui, &words.get("mode-lan"), &[], &exits.dialog, &words) {
        doorway.setback = None;
        exits.head_for(exits::Destination::Screen(Screen::Home));
    }
    if lan.is_some() {
        widgets::card(ui, |ui| {
            widgets::text(ui, words.get("lan-connecting"), Type::Strong, colors().text);
            if widgets::button(ui, words.get("game-cancel"), Look::Plain) {
                exits.head_for(exits::Destination::Screen(Screen::Doorway));
            }
        });
        return Ok(());
    }
    widgets::scrolling(ui, ui.available_rect_before_wrap(), "ways", |ui| {
        entries.write_batch(setback_card(ui, &mut doorway, &words).map(Enter::Join));
        let name = Field::new("name", &mut settings.name, Name::MAX_CHARS);
        widgets::field(ui, words.get("lan-your-name"), |ui| name.show(ui));
        entries.write_batch(
            widgets::field(ui, words.get("lan-nearby"), |ui| lobbies(ui, &search, &words)).map(Enter::Join),
        );

        let look = Look::plain_if(!settings.address.trim().is_empty());
        let address = Field::new("address", &mut settings.address, 260).hint(words.get("lan-address-hint"));
        let joins =
            widgets::field(ui, words.get("lan-by-address"), |ui| address.with_button(ui, words.get("lan-join"), look));
        entries.write_batch(
            (joins && look != Look::Disabled).then(|| Enter::Join(Destination::Typed(settings.address.clone()))),
        );

        let password = Field::password("password", &mut doorway.own_password).hint(words.get("lan-password-hint"));
        let hosts = widgets::field(ui, words.get("lan-own-lobby"), |ui| {
            password.with_button(ui, words.get("lan-host"), Look::Primary)
        });
        entries.write_batch(hosts.then_some(Enter::Host));
        widgets::text(ui, words.get("lan-host-about"), Type::Small, colors().muted);
    });
    Ok(())
}
