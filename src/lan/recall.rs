//! A window that is killed during a LAN game goes back to it by itself when it is started again.

use std::net::SocketAddr;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use wuzi_net::Destination;
use wuzi_server::Placement;

use super::{Doorway, Enter, Lan, Standing};
use crate::storage::{File, Storage};

/// After this the game is long lost, and a player who starts Wuzi has not chosen LAN play.
const SHELF_LIFE: SignedDuration = SignedDuration::from_hours(1);
const REFRESH: SignedDuration = SignedDuration::from_mins(5);

#[derive(Serialize, Deserialize)]
struct Recall {
    running: Option<Stay>,
}

#[derive(Serialize, Deserialize)]
struct Stay {
    /// `None` for a lobby that was hosted here.
    joined: Option<Destination>,
    password: String,
    /// A lobby that was kept to one address, or unannounced, comes back so.
    bind: SocketAddr,
    discovery: bool,
    seen: Timestamp,
}

pub(super) fn interrupted(doorway: &mut Doorway, storage: &mut Storage) -> Option<Enter> {
    let file = storage.folders.lan().exists().then(|| File::Recall(doorway.identity().number))?;
    let stay = storage.load(file, |_: &Recall| Ok(()))?.running?;
    // One attempt: if it fails, the next start is an ordinary one.
    storage.save(file, &Recall { running: None });
    (Timestamp::now().duration_since(stay.seen) < SHELF_LIFE).then_some(())?;
    *(if stay.joined.is_some() { &mut doorway.password } else { &mut doorway.own_password }) = stay.password;
    doorway.placement.discovery &= stay.discovery;
    if doorway.placement.bind == Placement::new(storage.folders.clone()).bind {
        doorway.placement.bind = stay.bind;
    }
    Some(stay.joined.map_or(Enter::Host, Enter::Join))
}

pub(super) fn keep_up(
    lan: Option<Res<Lan>>,
    (standing, doorway): (Res<Standing>, Res<Doorway>),
    storage: Res<Storage>,
    mut written: Local<Option<Timestamp>>,
) {
    let Some(identity) = &doorway.identity else { return };
    let is_playing = |lan: &Lan| lan.lobby.as_ref().is_some_and(|lobby| lobby.is_playing(lobby.me));
    let (lan, seen) = (lan.filter(|lan| standing.hosted_games > 0 || is_playing(lan)), Timestamp::now());
    if written.map_or(lan.is_some(), |written| lan.is_none() || seen.duration_since(written) > REFRESH) {
        *written = lan.as_ref().map(|_| seen);
        let stay = |lan: Res<Lan>| Stay {
            joined: lan.hosting.is_none().then(|| lan.destination.clone()),
            password: if lan.hosting.is_none() { &doorway.password } else { &doorway.own_password }.clone(),
            bind: doorway.placement.bind,
            discovery: doorway.placement.discovery,
            seen,
        };
        storage.save(File::Recall(identity.number), &Recall { running: lan.map(stay) });
    }
}
