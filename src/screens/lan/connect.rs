//! The way into LAN play.

use bevy::prelude::*;
use wuzi_net::{ConnectionError, DiscoveredLobby, DiscoveryError, LobbyBrowser, wire::DisconnectReason};
use wuzi_text::Text;
use wuzi_ui::screens::lan::connect::{self, Action, Failure, Form, NearbyLobby, View};

use crate::{
    lan::{EnterLobby, Lan, LanConnect, LanError},
    navigation::{Navigate, Navigation, Screen, showing},
    pacing::Pacing,
    schedule::Phase,
    screens::{Actions, AddScreen, ScreenUi, UiAction},
    settings::{Localizer, Settings},
    storage::Storage,
};

/// The search for lobbies, which runs only while this screen is shown.
#[derive(Resource, Default)]
struct Search(Option<Result<LobbyBrowser, DiscoveryError>>);

/// The message that says what the system will ask, until the player has gone on. Even the search makes it ask.
#[derive(Resource)]
struct FirewallNotice(Option<&'static str>);

impl FromWorld for FirewallNotice {
    fn from_world(world: &mut World) -> FirewallNotice {
        let key = match std::env::consts::OS {
            "windows" => Some("firewall-windows"),
            "macos" => Some("firewall-macos"),
            _ => None,
        };
        // The folder is made on entering a lobby, so with it the question has been answered before.
        FirewallNotice(key.filter(|_| !world.resource::<Storage>().folders.lan().exists()))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FirewallNotice>();
    app.init_resource::<Search>().add_systems(Update, search.in_set(Phase::Present));
    app.add_screen::<Action, _, _, _>(showing(Screen::Connect), show, apply);
}

fn search(
    (mut search, mut firewall): (ResMut<Search>, ResMut<FirewallNotice>),
    (navigation, connect, pacing): (Res<Navigation>, Res<LanConnect>, Res<Pacing>),
) {
    if connect.is_entering() {
        firewall.0 = None;
    }
    if navigation.screen() == Screen::Connect && connect.host_options.discovery && firewall.0.is_none() {
        let waker = pacing.waker.clone();
        search.0.get_or_insert_with(|| LobbyBrowser::start(move || waker.wake()));
    } else {
        search.0 = None;
    }
}

fn failure(error: &LanError, text: &Text) -> Failure {
    use ConnectionError::{Dismissed, HostGone, NoAnswer};
    use DisconnectReason::{Closed, Full, PasswordNeeded, WrongPassword};
    let (retry, needs_password) = match error {
        LanError::Joining(destination, Dismissed(PasswordNeeded | WrongPassword)) => (Some(destination.clone()), true),
        LanError::Joining(destination, NoAnswer | HostGone | Dismissed(Full | Closed)) => {
            (Some(destination.clone()), false)
        }
        LanError::NoName(destination) => (destination.clone(), false),
        _ => (None, false),
    };
    Failure { sentence: error.sentence(text), retry, needs_password }
}

fn nearby(lobby: DiscoveredLobby) -> NearbyLobby {
    NearbyLobby {
        name: lobby.name.as_str().into(),
        address: lobby.addresses.first().map(|address| address.ip().to_string()).unwrap_or_default(),
        needs_password: lobby.needs_password,
        destination: lobby.destination(),
    }
}

fn show(
    mut ui: ScreenUi<Action>,
    (settings, text): (Res<Settings>, Res<Localizer>),
    firewall: Res<FirewallNotice>,
    (connect, search, lan): (Res<LanConnect>, Res<Search>, Option<Res<Lan>>),
) -> Result {
    let (join_password, host_password) = (connect.join_password.clone(), connect.host_password.clone());
    let view = View {
        form: Form {
            name: settings.name(),
            address: settings.address.clone(),
            join_password,
            host_password,
            serves_web: connect.serves_web(&settings),
        },
        nearby: search.0.iter().flatten().next().map(|browser| browser.lobbies().into_iter().map(nearby).collect()),
        failure: connect.error.as_ref().map(|error| failure(error, &text)),
        is_connecting: lan.is_some() || connect.is_entering(),
        firewall_notice: firewall.0.map(|key| text.get(key)),
    };
    ui.show(|ui| connect::show(ui, &view))
}

fn apply(
    mut actions: Actions<Action>,
    (mut settings, mut connect, mut firewall): (ResMut<Settings>, ResMut<LanConnect>, ResMut<FirewallNotice>),
    (mut entries, mut navigate): (MessageWriter<EnterLobby>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        match action.clone() {
            Action::Edit(form) => {
                if form.serves_web != connect.serves_web(&settings) {
                    (settings.web, connect.is_web_off) = (form.serves_web, false);
                }
                settings.set_name(form.name);
                settings.address = form.address;
                (connect.join_password, connect.host_password) = (form.join_password, form.host_password);
            }
            Action::Join(destination) => _ = entries.write(EnterLobby::Join(destination)),
            Action::Host => _ = entries.write(EnterLobby::Host),
            Action::StartSearch => firewall.0 = None,
            Action::Cancel => _ = navigate.write(Navigate::LeaveLobby),
        }
    }
}
