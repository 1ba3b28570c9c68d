//! Runs a server on its own thread, with a real socket and files on disk.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use wuzi_net::{
    DEFAULT_PORT, Destination,
    internals::{Advert, Alarm, Socket},
    wire::LobbyId,
};
use wuzi_record::Folders;

use crate::{Answer, Config, Question, Report, Server, store::Disk};

/// A seated computer takes at least this long, because an instant reply is hard to follow.
const PAUSE_BEFORE_MOVE: Duration = Duration::from_millis(400);
/// How long a shutdown waits for clients to learn that the lobby is closed.
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// Where a server listens and keeps its files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placement {
    /// The address to listen on. With port 0 the system picks a port.
    pub bind: SocketAddr,
    /// The data folders, for the journal and the finished games.
    pub folders: Folders,
    /// Whether the lobby announces itself by multicast DNS.
    pub discovery: bool,
}

impl Placement {
    /// Options that listen on every IPv4 interface at the default port, with discovery on.
    pub fn new(folders: Folders) -> Placement {
        Placement { bind: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), folders, discovery: true }
    }
}

/// Why a lobby could not be started.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// Another program has this port, or another server has its journal.
    #[error("port {0} is in use; is another lobby running on this machine?")]
    PortInUse(u16),
    /// The socket could not be opened at this address.
    #[error("cannot listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
    /// The journal could not be read, or was damaged and could not be backed up.
    #[error("cannot read the journal, {0}")]
    Journal(io::Error),
}

enum Errand {
    Answer(Answer),
    Close,
}

#[derive(Clone)]
struct Inbox(Sender<Errand>, Alarm);

impl Inbox {
    fn send(&self, errand: Errand) {
        self.0.send(errand).ok();
        self.1.ring();
    }
}

/// A running lobby server. Dropping it closes the lobby, and running games stay in the journal.
pub struct Host {
    /// The address that the server listens on, with the actual port if 0 was asked for.
    address: SocketAddr,
    lobby: LobbyId,
    inbox: Inbox,
    thread: Option<JoinHandle<()>>,
    _advert: Option<Advert>,
}

impl Host {
    /// Starts the server, and resumes the games in its port's journal. The server's thread calls `report`, which must
    /// not block.
    pub fn start(
        config: Config,
        placement: Placement,
        report: impl Fn(Report) + Send + 'static,
    ) -> Result<Host, HostError> {
        let unbound = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => HostError::PortInUse(placement.bind.port()),
            _ => HostError::Bind(placement.bind, error),
        };
        let socket = Socket::bind(placement.bind).map_err(unbound)?;
        let address = socket.address().map_err(unbound)?;
        let disk = Disk::open(placement.folders, address.port()).ok_or(HostError::PortInUse(address.port()))?;
        let (name, is_locked) = (config.name.clone(), config.password.is_some());
        let server = Server::new(config, Box::new(disk), rand::random(), Duration::ZERO).map_err(HostError::Journal)?;
        let lobby = server.id();
        let advert = placement.discovery.then(|| Advert::start(lobby, &name, address, is_locked));
        let advert =
            advert.and_then(|started| started.map_err(|error| report(Report::Unannounced(error.to_string()))).ok());

        let (sender, errands) = mpsc::channel();
        let inbox = Inbox(sender, socket.alarm());
        let replies = inbox.clone();
        let thread = thread::spawn(move || serve(socket, server, &errands, &replies, report));
        Ok(Host { address, lobby, inbox, thread: Some(thread), _advert: advert })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a client on the same machine can join this lobby.
    pub fn destination(&self) -> Destination {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        Destination::Known { addresses: vec![address], lobby: self.lobby }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.inbox.send(Errand::Close);
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(mut socket: Socket, mut server: Server, errands: &Receiver<Errand>, replies: &Inbox, report: impl Fn(Report)) {
    let started = Instant::now();
    let mut closed_by = None;
    loop {
        let now = started.elapsed();
        for errand in errands.try_iter() {
            match errand {
                Errand::Answer(answer) => server.answer(now, answer),
                Errand::Close => {
                    server.close();
                    closed_by = Some(now + TIME_TO_CLOSE);
                }
            }
        }
        socket.send(server.step(now));
        server.reports().into_iter().for_each(&report);
        for question in server.questions() {
            let replies = replies.clone();
            thread::spawn(move || think(&question, &replies));
        }
        if closed_by.is_some_and(|deadline| server.is_empty() || now > deadline) {
            return;
        }
        socket.wait(server.patience(started.elapsed()), |from, datagram| {
            server.receive(started.elapsed(), from, datagram)
        });
    }
}

fn think(question: &Question, replies: &Inbox) {
    let began = Instant::now();
    let Some(answer) = question.think() else { return };
    // The pause is charged to the computer's clock, so it shrinks when time is short.
    let affordable = question.game.time_left(question.seat, Duration::ZERO).map_or(Duration::MAX, |left| left / 12);
    thread::sleep(PAUSE_BEFORE_MOVE.min(affordable).saturating_sub(began.elapsed()));
    replies.send(Errand::Answer(answer));
}
