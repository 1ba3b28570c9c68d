//! Hosting, joining and leaving. No socket is open before the first of them, or the screen that lists lobbies.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use wuzi_net::{
    Connection, ConnectionError, Credentials, Destination, Identity,
    wire::{Name, Request},
};
use wuzi_record::Folders;
use wuzi_server::{HostError, HostOptions};
use wuzi_text::Text;

use super::{Hosting, Lan, receive};
use crate::{
    pacing::Pacing,
    session::Session,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::BackgroundTask,
};

#[derive(Message, Clone, Debug)]
pub enum EnterLobby {
    Host,
    Join(Destination),
}

/// Leaves the lobby, which closes it if it is hosted here.
#[derive(Message, Clone, Copy, Debug)]
pub struct LeaveLobby;

#[derive(Debug)]
pub enum LanError {
    Joining(Destination, ConnectionError),
    Hosting(HostError),
    /// The player has no name, and wanted to join this lobby or else to host.
    NoName(Option<Destination>),
}

impl LanError {
    pub fn sentence(&self, text: &Text) -> String {
        match self {
            LanError::NoName(_) => text.get("club-name-needed"),
            LanError::Joining(_, failure) => text.failure(failure),
            LanError::Hosting(HostError::PortInUse(port)) => {
                text.with("lan-port-in-use", [("port", port.to_string().into())])
            }
            LanError::Hosting(other) => {
                text.with("lan-cannot-host", [("detail", text.system_error_message(&other.to_string()).into())])
            }
        }
    }
}

/// What is needed to enter a lobby. It outlasts a stay in one.
#[derive(Resource)]
pub struct LanConnect {
    pub host_options: HostOptions,
    /// From `--no-web`, for this run only.
    pub is_web_off: bool,
    /// An empty password stands for none.
    pub join_password: String,
    pub host_password: String,
    /// Why the last attempt or stay ended.
    pub error: Option<LanError>,
    /// It is claimed from the disk when it is first needed.
    pub(super) identity: Arc<OnceLock<Identity>>,
    entering: Option<BackgroundTask<Result<Lan, HostError>>>,
}

impl LanConnect {
    pub(super) fn new(folders: Folders) -> LanConnect {
        let (join_password, host_password, identity) = default();
        LanConnect {
            host_options: HostOptions::new(folders),
            is_web_off: false,
            join_password,
            host_password,
            error: None,
            identity,
            entering: None,
        }
    }

    pub fn serves_web(&self, settings: &Settings) -> bool {
        settings.web && !self.is_web_off
    }

    pub fn is_entering(&self) -> bool {
        self.entering.is_some()
    }
}

pub(super) fn claim_identity<'a>(identity: &'a OnceLock<Identity>, folders: &Folders) -> &'a Identity {
    identity.get_or_init(|| Identity::claim(&folders.lan(), "player"))
}

pub(super) fn enter(
    mut commands: Commands,
    mut entries: MessageReader<EnterLobby>,
    (settings, text, lan): (Res<Settings>, Res<Localizer>, Option<Res<Lan>>),
    (mut connect, storage, mut pacing): (ResMut<LanConnect>, Res<Storage>, ResMut<Pacing>),
) {
    if let Some(entry) = entries.read().last().filter(|_| lan.is_none() && !connect.is_entering()).cloned() {
        let Ok(name) = Name::new(&settings.name()) else {
            connect.error =
                Some(LanError::NoName(if let EnterLobby::Join(wanted) = entry { Some(wanted) } else { None }));
            return pacing.request_redraw();
        };
        let title = Name::new(&text.with("lan-lobby-of", [("name", name.as_str().into())])).unwrap_or(name.clone());
        let (options, identity, waker) = (connect.host_options.clone(), connect.identity.clone(), pacing.waker.clone());
        let (join_password, host_password) = (connect.join_password.clone(), connect.host_password.clone());
        let (serves_web, text) = (connect.serves_web(&settings), text.shared());
        connect.error = None;
        connect.entering = Some(storage.after_writes(&pacing, move || {
            let secret = claim_identity(&identity, &options.folders).secret;
            let (destination, password, hosting) = match entry {
                EnterLobby::Join(destination) => (destination, join_password, None),
                EnterLobby::Host => {
                    let mut hosting = Hosting::start(title, host_password, options, waker.clone())?;
                    if serves_web {
                        hosting.serve_web(&text);
                    }
                    (hosting.destination(), hosting.password.clone(), Some(hosting))
                }
            };
            let credentials = Credentials::new(name, secret, Some(password).filter(|password| !password.is_empty()));
            Ok(Lan::new(Connection::open(destination.clone(), credentials, move || waker.wake()), destination, hosting))
        }));
    }
    match BackgroundTask::finish(&mut connect.entering) {
        Some(Ok(lan)) => commands.insert_resource(lan),
        Some(Err(error)) => connect.error = Some(LanError::Hosting(error)),
        None => return,
    }
    pacing.request_redraw();
}

pub(super) fn leave(
    mut commands: Commands,
    mut departures: MessageReader<LeaveLobby>,
    (lan, mut connect): (Option<ResMut<Lan>>, ResMut<LanConnect>),
    (copies, pacing): (receive::GameCopies, Res<Pacing>),
) {
    if departures.read().count() == 0 {
        return;
    }
    connect.entering = None;
    let Some(mut lan) = lan else { return };
    // A host who closes the lobby keeps their seat for when it opens again.
    if lan.hosting.is_none() || !lan.is_playing() {
        lan.request(Request::Goodbye);
    }
    // The answer to a goodbye may be the end of a game, of which the player keeps a copy.
    lan.connection.disconnect();
    receive::drain(&mut lan, &copies, &pacing, |_, _, _| {}).ok();
    if let Some(hosting) = lan.hosting.take() {
        hosting.close(&copies.storage);
    }
    commands.remove_resource::<Lan>();
    commands.remove_resource::<Session>();
}
