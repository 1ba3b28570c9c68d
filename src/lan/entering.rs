//! Hosting, joining and leaving. No socket is open before the first of them, or the screen that lists lobbies.

use std::sync::{Mutex, PoisonError, mpsc};

use bevy::prelude::*;
use wuzi_net::{
    Connection, Credentials, Destination, Failure, Identity, Secret, local_addresses, machine_name,
    wire::{Name, Request, Stage},
};
use wuzi_record::Folders;
use wuzi_server::{Config, Host, HostError, Placement, Report};

use super::{Lan, Standing, following, recall};
use crate::{
    pacing::Pacing,
    session::Session,
    settings::{Settings, Words},
    storage::{Cause, Notice, Storage, Trouble},
};

#[derive(Message, Clone, Debug)]
pub enum Enter {
    Host,
    Join(Destination),
    /// Back to the lobby in which a crash left a game running, if there is one.
    Again,
}

/// Leaves the lobby, which closes it if it is hosted here.
#[derive(Message, Clone, Copy, Debug)]
pub struct Depart;

#[derive(Debug)]
pub enum Setback {
    Joining(Destination, Failure),
    Hosting(HostError),
}

/// What outlasts a stay in a lobby.
#[derive(Resource)]
pub struct Doorway {
    pub placement: Placement,
    /// Of the lobby to be joined; empty for none.
    pub password: String,
    /// Of the lobby to be hosted.
    pub own_password: String,
    /// Why the last attempt or stay ended.
    pub setback: Option<Setback>,
    pub(super) identity: Option<Identity>,
}

impl Doorway {
    pub(super) fn new(folders: Folders) -> Doorway {
        Doorway {
            placement: Placement::new(folders),
            password: String::new(),
            own_password: String::new(),
            setback: None,
            identity: None,
        }
    }

    pub(super) fn identity(&mut self) -> &Identity {
        self.identity.get_or_insert_with(|| Identity::claim(&self.placement.folders.lan(), "player"))
    }
}

pub struct Hosting {
    host: Host,
    reports: Mutex<mpsc::Receiver<Report>>,
    pub machine: Name,
    /// Each with its port.
    pub addresses: Vec<String>,
    pub is_announced: bool,
}

impl Hosting {
    /// With the password that makes this window the host.
    fn start(name: Name, doorway: &Doorway, pacing: &Pacing) -> Result<(Hosting, String), HostError> {
        let (mut config, host_password) = (Config::new(name), String::from(Secret::random().0));
        config.password = Some(doorway.own_password.clone()).filter(|password| !password.is_empty());
        config.host_password = Some(host_password.clone());
        let ((sender, reports), waker) = (mpsc::channel(), pacing.waker.clone());
        let host = Host::start(config, doorway.placement.clone(), move |report| {
            if matches!(report, Report::Unsaved(_) | Report::Unannounced(_) | Report::JournalDamaged { .. }) {
                sender.send(report).ok();
                waker.wake();
            }
        })?;
        let bound = host.address();
        let addresses = match bound.ip().is_unspecified() {
            true => local_addresses().iter().map(|ip| format!("{ip}:{}", bound.port())).collect(),
            false => vec![bound.to_string()],
        };
        let is_announced = doorway.placement.discovery;
        Ok((
            Hosting { host, reports: Mutex::new(reports), machine: machine_name(), addresses, is_announced },
            host_password,
        ))
    }
}

pub(super) fn enter(
    mut commands: Commands,
    mut entries: MessageReader<Enter>,
    (settings, words, lan): (Res<Settings>, Res<Words>, Option<Res<Lan>>),
    (mut doorway, mut storage, mut pacing): (ResMut<Doorway>, ResMut<Storage>, ResMut<Pacing>),
) {
    let entry = match entries.read().last().filter(|_| lan.is_none()) {
        Some(Enter::Again) => recall::interrupted(&mut doorway, &mut storage),
        entry => entry.cloned(),
    };
    let Some(entry) = entry else { return };
    doorway.setback = None;
    pacing.stir();
    let name = Name::new(&settings.name).unwrap_or_else(|_| machine_name());
    let (destination, password, hosting) = if let Enter::Join(destination) = entry {
        (destination, doorway.password.clone(), None)
    } else {
        let title = Name::new(&words.with("lan-lobby-of", [("name", name.as_str().into())])).unwrap_or(name.clone());
        match Hosting::start(title, &doorway, &pacing) {
            Ok((hosting, password)) => (hosting.host.destination(), password, Some(hosting)),
            Err(error) => return doorway.setback = Some(Setback::Hosting(error)),
        }
    };
    let credentials = Credentials::new(name, doorway.identity().secret, Some(password).filter(|text| !text.is_empty()));
    let waker = pacing.waker.clone();
    let connection = Connection::open(destination.clone(), credentials, move || waker.wake());
    commands.insert_resource(Lan::new(connection, destination, hosting));
}

pub(super) fn depart(
    mut commands: Commands,
    mut departures: MessageReader<Depart>,
    lan: Option<ResMut<Lan>>,
    (keeper, pacing): (following::Keeper, Res<Pacing>),
) {
    let Some(mut lan) = lan.filter(|_| !departures.is_empty()) else { return departures.clear() };
    departures.clear();
    if lan.hosting.is_none() || !lan.lobby.as_ref().is_some_and(|lobby| lobby.is_playing(lobby.me)) {
        lan.request(Request::Goodbye);
    }
    // The answer to a goodbye may be the end of a game, of which the player keeps a copy.
    lan.connection.hang_up();
    following::drain(&mut lan, &keeper, &pacing, |_, _, _| {}).ok();
    commands.remove_resource::<Lan>();
    commands.remove_resource::<Session>();
}

pub(super) fn watch_hosting(lan: Option<ResMut<Lan>>, mut standing: ResMut<Standing>, mut storage: ResMut<Storage>) {
    let is_at_table = |lan: &Lan| lan.lobby.as_ref().is_some_and(|lobby| lobby.my_table().is_some());
    let is_stranded = lan.as_ref().is_some_and(|lan| lan.is_interrupted && is_at_table(lan));
    *standing = Standing { hosted_games: 0, is_stranded };
    let Some(Lan { hosting: Some(hosting), lobby, .. }) = lan.map(ResMut::into_inner) else { return };
    let tables = lobby.iter().flat_map(|lobby| lobby.tables.values());
    standing.hosted_games = tables.filter(|table| table.stage == Stage::Playing).count();
    for report in hosting.reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
        match report {
            Report::Unsaved(cause) => {
                let path = storage.folders.data.clone();
                storage.report(Notice {
                    trouble: Trouble::Unsaved,
                    path,
                    cause: Cause::System(std::io::Error::other(cause)),
                });
            }
            Report::JournalDamaged { kept_as } => {
                let cause = Cause::Damaged("not every game in the journal could be resumed".into());
                storage.report(Notice { trouble: Trouble::SetAside, path: kept_as.into(), cause });
            }
            _ => hosting.is_announced = false,
        }
    }
}
