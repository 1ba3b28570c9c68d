//! A client on a thread of its own, so that a window which stops drawing stays connected.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use crate::{
    ConnectionError, Credentials, Update,
    address::resolve,
    client::Client,
    transport::{Socket, Waker},
    wire::{LobbyId, Request},
};

/// How long a disconnect waits for the last requests to be delivered.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The lobby to join.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Destination {
    /// An IP address or a host name, with or without a port.
    Typed(String),
    /// A lobby that was discovered or joined before.
    Known {
        /// The lobby's addresses, which are all tried at once.
        addresses: Vec<SocketAddr>,
        /// The lobby's id. A different lobby at those addresses is not joined.
        lobby: LobbyId,
    },
}

/// A connection to a lobby, which reconnects by itself when it is lost. Dropping it disconnects.
pub struct Connection {
    requests: Option<Sender<Request>>,
    updates: Mutex<Receiver<(Instant, Update)>>,
    /// Wakes the thread. It is set once the address is resolved and the socket is open.
    waker: Arc<OnceLock<Waker>>,
    thread: Option<JoinHandle<()>>,
}

impl Connection {
    /// Starts joining on a new thread and returns at once. That thread calls `wake` whenever there are updates.
    pub fn open(destination: Destination, credentials: Credentials, wake: impl Fn() + Send + 'static) -> Connection {
        let ((requests, inbox), (outbox, updates)) = (mpsc::channel(), mpsc::channel());
        let waker = Arc::new(OnceLock::new());
        let slot = waker.clone();
        let thread = thread::spawn(move || {
            let report = |updates: Vec<Update>| {
                if !updates.is_empty() {
                    for update in updates {
                        outbox.send((Instant::now(), update)).ok();
                    }
                    wake();
                }
            };
            match prepare(destination, credentials) {
                Ok((socket, client)) => {
                    slot.get_or_init(|| socket.waker());
                    run_client(socket, client, &inbox, report);
                }
                Err(failure) => report(vec![Update::Failed(failure)]),
            }
        });
        Connection { requests: Some(requests), updates: Mutex::new(updates), waker, thread: Some(thread) }
    }

    /// Sends a request. While the connection is lost a move waits for it to return, and anything else is dropped.
    pub fn request(&self, request: Request) {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
        if let Some(waker) = self.waker.get() {
            waker.wake();
        }
    }

    /// The next update and when it arrived, or `None` if there is none within `timeout`.
    pub fn next_update(&self, timeout: Duration) -> Option<(Instant, Update)> {
        self.updates.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(timeout).ok()
    }

    /// Sends the pending requests, waits up to a second for their delivery, and disconnects. Updates that have arrived
    /// can still be read afterwards.
    pub fn disconnect(&mut self) {
        self.requests = None;
        // A thread that still waits for a name server has nothing to send, and ends by itself.
        if let Some((waker, thread)) = self.waker.get().zip(self.thread.take()) {
            waker.wake();
            thread.join().ok();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.disconnect();
    }
}

fn prepare(destination: Destination, credentials: Credentials) -> Result<(Socket, Client), ConnectionError> {
    let (mut addresses, lobby) = match destination {
        Destination::Typed(text) => (resolve(&text)?, None),
        Destination::Known { addresses, lobby } => (addresses, Some(lobby)),
    };
    // A socket has only one address family, so IPv4 is used if any address has it.
    let has_v4 = addresses.iter().any(SocketAddr::is_ipv4);
    addresses.retain(|address| address.is_ipv4() == has_v4);
    let local: SocketAddr = match (has_v4, addresses.iter().all(|address| address.ip().is_loopback())) {
        (true, true) => (Ipv4Addr::LOCALHOST, 0).into(),
        (true, false) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        (false, true) => (Ipv6Addr::LOCALHOST, 0).into(),
        (false, false) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    };
    let socket = Socket::bind(local).map_err(|error| ConnectionError::System(error.to_string()))?;
    Ok((socket, Client::new(addresses, lobby, credentials, Duration::ZERO)))
}

fn run_client(mut socket: Socket, mut client: Client, inbox: &Receiver<Request>, report: impl Fn(Vec<Update>)) {
    let started = Instant::now();
    let mut disconnect_by = None;
    loop {
        let end = loop {
            match inbox.try_recv() {
                Ok(request) => client.request(request),
                Err(end) => break end,
            }
        };
        let now = started.elapsed();
        socket.send(client.transmit(now));
        report(client.updates());
        if end == TryRecvError::Disconnected
            && (client.is_drained() || now > *disconnect_by.get_or_insert(now + CLOSE_TIMEOUT))
        {
            return socket.send(client.disconnect());
        }
        let Some(timeout) = client.poll_timeout() else { return };
        socket.wait(Some(timeout), |from, datagram| client.receive(started.elapsed(), from, datagram));
    }
}
