//! Lobbies announce themselves by multicast DNS.

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{
    Destination,
    wire::{LobbyId, Name},
};

const SERVICE: &str = "_wuzi._udp.local.";
/// The lists are bounded because anyone on the network can announce anything.
const MAX_LOBBIES: usize = 64;
const MAX_ADDRESSES: usize = 8;

/// Multicast DNS could not be used. Joining by address still works.
#[derive(Debug, thiserror::Error)]
#[error("lobbies cannot be announced or found: {0}")]
pub struct DiscoveryError(String);

impl From<mdns_sd::Error> for DiscoveryError {
    fn from(error: mdns_sd::Error) -> DiscoveryError {
        DiscoveryError(error.to_string())
    }
}

/// The multicast DNS thread, which is shut down when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Daemon, DiscoveryError> {
        let daemon = Daemon(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Announces a lobby until it is dropped.
pub struct Advertisement {
    daemon: Daemon,
    full_name: String,
}

impl Advertisement {
    /// Starts announcing the lobby that listens on `bound`. `is_locked` says that it has a password.
    pub fn start(
        lobby: LobbyId,
        name: &Name,
        bound: SocketAddr,
        is_locked: bool,
    ) -> Result<Advertisement, DiscoveryError> {
        // The lobby's own name goes in a text record, where it needs no escaping and need not be unique.
        let label = format!("wuzi-{:x}", lobby.0);
        let texts = [("id", lobby.0.to_string()), ("name", name.to_string()), ("locked", is_locked.to_string())];
        let host = format!("{label}.local.");
        let service = if bound.ip().is_unspecified() {
            ServiceInfo::new(SERVICE, &label, &host, (), bound.port(), &texts[..])?.enable_addr_auto()
        } else {
            ServiceInfo::new(SERVICE, &label, &host, bound.ip(), bound.port(), &texts[..])?
        };
        let advertisement = Advertisement { daemon: Daemon::start()?, full_name: service.get_fullname().into() };
        advertisement.daemon.0.register(service)?;
        Ok(advertisement)
    }
}

impl Drop for Advertisement {
    fn drop(&mut self) {
        // The program may be about to exit, so wait until the withdrawal has been sent.
        if let Ok(sent) = self.daemon.0.unregister(&self.full_name) {
            sent.recv_timeout(Duration::from_millis(300)).ok();
        }
    }
}

/// A lobby that has announced itself on the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiscoveredLobby {
    /// The id that the lobby announced.
    pub id: LobbyId,
    /// The name that the host gave the lobby.
    pub name: Name,
    /// The lobby's IPv4 addresses, with loopback last. The list is never empty.
    pub addresses: Vec<SocketAddr>,
    /// Whether joining takes a password.
    pub needs_password: bool,
}

impl DiscoveredLobby {
    fn of(service: &ResolvedService) -> Option<DiscoveredLobby> {
        let addresses = service.get_addresses_v4().into_iter().filter(|ip| !ip.is_multicast() && !ip.is_broadcast());
        let mut addresses: Vec<SocketAddr> = addresses.map(|ip| (ip, service.get_port()).into()).collect();
        addresses.sort_by_key(|address| (address.ip().is_loopback(), *address));
        addresses.truncate(MAX_ADDRESSES);
        Some(DiscoveredLobby {
            id: LobbyId(service.get_property_val_str("id")?.parse().ok()?),
            name: Name::new(service.get_property_val_str("name")?).ok()?,
            addresses: Some(addresses).filter(|addresses| !addresses.is_empty())?,
            needs_password: service.get_property_val_str("locked") == Some("true"),
        })
    }

    /// What to pass to [`Connection::open`](crate::Connection::open) to join this lobby.
    pub fn destination(&self) -> Destination {
        Destination::Known { addresses: self.addresses.clone(), lobby: self.id }
    }
}

/// Looks for lobbies until it is dropped.
pub struct LobbyBrowser {
    _daemon: Daemon,
    found: Arc<Mutex<BTreeMap<String, DiscoveredLobby>>>,
}

impl LobbyBrowser {
    /// Starts looking. Another thread calls `wake` whenever the list changes.
    pub fn start(wake: impl Fn() + Send + 'static) -> Result<LobbyBrowser, DiscoveryError> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(SERVICE)?;
        let found = Arc::new(Mutex::new(BTreeMap::new()));
        let shared = found.clone();
        thread::spawn(move || {
            for event in events {
                let mut found = shared.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MAX_LOBBIES => {
                        found.extend(DiscoveredLobby::of(&service).map(|lobby| (service.fullname, lobby)));
                    }
                    ServiceEvent::ServiceRemoved(_, full_name) => {
                        found.remove(&full_name);
                    }
                    _ => continue,
                }
                // The lock is released first, because `wake` may ask for the list at once.
                drop(found);
                wake();
            }
        });
        Ok(LobbyBrowser { _daemon: daemon, found })
    }

    /// The lobbies that are announced now, sorted by name.
    pub fn lobbies(&self) -> Vec<DiscoveredLobby> {
        let mut lobbies: Vec<DiscoveredLobby> =
            self.found.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect();
        lobbies.sort_by(|one, other| one.name.cmp(&other.name));
        lobbies
    }
}
