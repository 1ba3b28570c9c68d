//! The way in: the lobbies on this network, an address to type, and hosting one.

use egui::{Ui, vec2};
use wuzi_net::{Destination, wire::Name};
use wuzi_view::labels::joined;

use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Assign, Icon, TextField, Variant, captioned},
};

/// What the player has typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub name: String,
    pub address: String,
    pub join_password: String,
    pub host_password: String,
    /// Whether a lobby hosted here lets phones and browsers join.
    pub serves_web: bool,
}

pub struct NearbyLobby {
    pub name: String,
    pub address: String,
    pub needs_password: bool,
    pub destination: Destination,
}

/// Why the last attempt failed, or the last stay ended.
pub struct Failure {
    pub sentence: String,
    /// Where it is worth trying again.
    pub retry: Option<Destination>,
    pub needs_password: bool,
}

#[derive(Default)]
pub struct View {
    pub form: Form,
    /// `None` if the network cannot be searched.
    pub nearby: Option<Vec<NearbyLobby>>,
    pub failure: Option<Failure>,
    pub is_connecting: bool,
    /// What the system will ask once the network is used. The search waits until the player has read it.
    pub firewall_notice: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Form),
    Join(Destination),
    Host,
    StartSearch,
    Cancel,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (text, mut form) = (ui.localizer(), view.form.clone());
    let main = &mut widgets::area(ui, "nearby", ui.page().main);
    widgets::header(main, &text.get("mode-lan"), &[], 0.0);
    let mut chosen = view.failure.as_ref().and_then(|failure| failure_card(main, failure, &mut form));
    if view.is_connecting {
        chosen = widgets::card(main, |ui| {
            widgets::label(ui, text.get("lan-connecting"), Font::Strong, ui.colors().text);
            widgets::button(ui, text.get("game-cancel"), Variant::Plain).then_some(Action::Cancel)
        });
    }
    chosen = view.firewall_notice.as_ref().and_then(|notice| firewall_card(main, notice)).or(chosen);
    chosen = nearby(main, view).or(chosen);

    let ui = &mut widgets::panel(ui, "connect");
    widgets::card(ui, |ui| {
        captioned(ui, text.get("lan-your-name"), |ui, name| {
            TextField::new(name, &mut form.name, Name::MAX_CHARS).show(ui)
        })
    });
    let hosts = widgets::card(ui, |ui| {
        let hosts = captioned(ui, text.get("lan-own-lobby"), |ui, _| {
            let name = text.get("lan-password-hint");
            TextField::password(&name, &mut form.host_password).hint(name.clone()).with_button(
                ui,
                text.get("lan-host"),
                Variant::Primary,
            )
        });
        widgets::switch(ui, &text.get("web-allow"), form.serves_web).assign_to(&mut form.serves_web);
        widgets::hint(ui, text.get("lan-host-about"));
        hosts
    });
    let has_address = !form.address.trim().is_empty();
    let joins = widgets::card(ui, |ui| {
        captioned(ui, text.get("lan-by-address"), |ui, name| {
            let field = TextField::new(name, &mut form.address, 260).hint(text.get("lan-address-hint"));
            field.with_button(ui, text.get("lan-join"), Variant::plain_if(has_address))
        })
    });
    let typed = (joins && has_address).then(|| Action::Join(Destination::Typed(form.address.clone())));
    (form != view.form)
        .then_some(Action::Edit(form))
        .into_iter()
        .chain(chosen.or(typed).or(hosts.then_some(Action::Host)))
        .collect()
}

fn failure_card(ui: &mut Ui, failure: &Failure, form: &mut Form) -> Option<Action> {
    access::announce(ui, "connection", &failure.sentence);
    widgets::card(ui, |ui| {
        widgets::label(ui, &failure.sentence, Font::Note, ui.colors().danger_text);
        let (destination, name) = (failure.retry.as_ref()?, ui.tr("lan-password"));
        let retries = match failure.needs_password {
            true => TextField::password(&name, &mut form.join_password).hint(name.clone()).with_button(
                ui,
                ui.tr("lan-join"),
                Variant::Primary,
            ),
            false => widgets::button(ui, ui.tr("lan-try-again"), Variant::Plain),
        };
        retries.then(|| Action::Join(destination.clone()))
    })
}

fn firewall_card(ui: &mut Ui, notice: &str) -> Option<Action> {
    widgets::card(ui, |ui| {
        widgets::label(ui, ui.tr("firewall-title"), Font::Strong, ui.colors().text);
        widgets::label(ui, notice, Font::Note, ui.colors().text);
        widgets::button(ui, ui.tr("firewall-search"), Variant::Primary).then_some(Action::StartSearch)
    })
}

fn nearby(ui: &mut Ui, view: &View) -> Option<Action> {
    let (card, lobbies) = (ui.available_rect_before_wrap(), view.nearby.as_deref().unwrap_or_default());
    let list = widgets::titled_card(ui, card, &ui.tr("lan-nearby"), "");
    if lobbies.is_empty() {
        let (glyph, key) = match (&view.firewall_notice, &view.nearby) {
            (Some(_), _) => (Icon::Wifi, "firewall-waiting"),
            (None, Some(_)) => (Icon::Wifi, "lan-searching"),
            (None, None) => (Icon::WifiOff, "lan-cannot-search"),
        };
        widgets::empty_state(ui, list, glyph, ui.tr(key));
    }
    let mut chosen = None;
    widgets::virtual_list(ui, list, "lobbies", 64.0, lobbies.len(), None, |ui, index, row| {
        let (lobby, rect) = (&lobbies[index], row.with_max_y(row.bottom() - GAP));
        let (response, ink) =
            widgets::surface(ui, rect, ui.id().with((&lobby.name, &lobby.address)), &lobby.name, Variant::Primary);
        let detail =
            joined([lobby.address.clone()].into_iter().chain(lobby.needs_password.then(|| ui.tr("lan-password"))));
        let inner = rect.shrink2(vec2(2.0 * GAP, 0.0));
        widgets::paint_two_lines(ui, inner.with_max_x(inner.right() - 32.0), (&lobby.name, ink), (&detail, ink));
        widgets::icon(ui, inner.right_center() - vec2(10.0, 0.0), Icon::LogIn, 20.0, ink);
        if response.clicked() {
            chosen = Some(Action::Join(lobby.destination.clone()));
        }
    });
    chosen
}
