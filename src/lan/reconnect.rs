//! A window that is killed during a LAN game or a tournament goes back to it by itself when it is started again.

use std::net::SocketAddr;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use wuzi_net::Destination;
use wuzi_server::HostOptions;

use super::{EnterLobby, Lan, LanConnect, connect::claim_identity};
use crate::storage::{File, Storage};

/// After this the game is long lost, and a player who starts Wuzi has not chosen LAN play.
const MAX_AGE: SignedDuration = SignedDuration::from_hours(1);
const REFRESH: SignedDuration = SignedDuration::from_mins(5);

#[derive(Serialize, Deserialize)]
struct ReconnectFile {
    running: Option<ReconnectInfo>,
}

#[derive(Serialize, Deserialize)]
struct ReconnectInfo {
    /// `None` for a lobby that was hosted here.
    joined: Option<Destination>,
    password: String,
    /// A lobby that was kept to one address, or unannounced, comes back the same way.
    bind: SocketAddr,
    discovery: bool,
    #[serde(default)]
    is_web_off: bool,
    seen: Timestamp,
}

/// Enters the lobby in which a crash left a game running, if there is one. It reads a file, so it runs at startup.
pub fn rejoin(mut connect: ResMut<LanConnect>, mut storage: ResMut<Storage>, mut entries: MessageWriter<EnterLobby>) {
    if !storage.folders.lan().exists() {
        return;
    }
    let file = File::Reconnect(claim_identity(&connect.identity, &storage.folders).number);
    let Some(info) = storage.load(file, |_: &ReconnectFile| Ok(())).and_then(|stored| stored.running) else { return };
    // There is only one attempt: if it fails, the next start is an ordinary one.
    storage.save(file, ReconnectFile { running: None });
    if Timestamp::now().duration_since(info.seen) >= MAX_AGE {
        return;
    }
    *(if info.joined.is_some() { &mut connect.join_password } else { &mut connect.host_password }) = info.password;
    connect.host_options.discovery &= info.discovery;
    connect.is_web_off |= info.is_web_off;
    if connect.host_options.bind == HostOptions::new(storage.folders.clone()).bind {
        connect.host_options.bind = info.bind;
    }
    entries.write(info.joined.map_or(EnterLobby::Host, EnterLobby::Join));
}

pub(super) fn keep_up(
    lan: Option<Res<Lan>>,
    connect: Res<LanConnect>,
    storage: Res<Storage>,
    mut written: Local<Option<Timestamp>>,
) {
    let Some(identity) = connect.identity.get() else { return };
    let (lan, seen) =
        (lan.filter(|lan| lan.hosted_games() > 0 || lan.is_playing() || lan.is_in_tournament()), Timestamp::now());
    if written.map_or(lan.is_some(), |written| lan.is_none() || seen.duration_since(written) > REFRESH) {
        *written = lan.as_ref().map(|_| seen);
        let info = |lan: Res<Lan>| ReconnectInfo {
            joined: lan.hosting.is_none().then(|| lan.destination.clone()),
            password: if lan.hosting.is_none() { &connect.join_password } else { &connect.host_password }.clone(),
            bind: connect.host_options.bind,
            discovery: connect.host_options.discovery,
            is_web_off: connect.is_web_off,
            seen,
        };
        storage.save(File::Reconnect(identity.number), ReconnectFile { running: lan.map(info) });
    }
}
