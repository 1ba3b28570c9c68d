use std::time::Duration;

use wuzi_net::wire::{MAX_PEOPLE, Name, Policy};

/// A lobby's settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The name under which the lobby is announced.
    pub name: Name,
    /// The password that players need to join, or `None` for an open lobby.
    pub password: Option<String>,
    /// The password that gives the host's controls to whoever joins with it.
    pub host_password: Option<String>,
    /// How long a seat is kept for someone whose connection is lost.
    pub grace: Duration,
    /// The most people at once, capped at [`MAX_PEOPLE`]. Hosts may join beyond it, up to that cap.
    pub capacity: usize,
    /// The policy that applies until a host changes it.
    pub policy: Policy,
    /// A tournament that the lobby runs by itself, under the policy's rules.
    pub swiss: Option<UnattendedSwiss>,
}

/// A Swiss that needs no host. Until it is over, the lobby has no other games.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UnattendedSwiss {
    /// How many rounds are played.
    pub rounds: usize,
    /// It starts once this many have joined.
    pub players: usize,
    /// Whether a finished tournament in the journal makes way for a new one. An unfinished one is always resumed.
    pub replaces_finished: bool,
}

impl UnattendedSwiss {
    /// A Swiss that is played once: a finished one in the journal stays.
    pub fn new(rounds: usize, players: usize) -> UnattendedSwiss {
        UnattendedSwiss { rounds, players, replaces_finished: false }
    }
}

impl Config {
    /// An open lobby of full capacity that keeps seats for three minutes.
    pub fn new(name: Name) -> Config {
        Config {
            name,
            password: None,
            host_password: None,
            grace: Duration::from_secs(180),
            capacity: MAX_PEOPLE,
            policy: Policy::default(),
            swiss: None,
        }
    }
}
