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
    internals::{Advertisement, Socket, Waker},
    wire::LobbyId,
};
use wuzi_record::Folders;

use crate::{
    ComputerJob, ComputerMove, Config, Report, Server, StudyJob, StudyResult,
    relay::{Relay, RelayCommand, RelayedPeers},
    store::DiskStore,
};

/// A seated computer takes at least this long, because an instant reply is hard to follow.
const MIN_MOVE_TIME: Duration = Duration::from_millis(400);
/// How long a shutdown waits for clients to learn that the lobby is closed.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);

/// Where a server listens and keeps its files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HostOptions {
    /// The address to listen on. With port 0 the system picks a port.
    pub bind: SocketAddr,
    /// The data folders, for the journal and the finished games.
    pub folders: Folders,
    /// Whether the lobby announces itself by multicast DNS.
    pub discovery: bool,
}

impl HostOptions {
    /// Options that listen on every IPv4 interface at the default port, with discovery on.
    pub fn new(folders: Folders) -> HostOptions {
        HostOptions { bind: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), folders, discovery: true }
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
    /// The journal or the roster could not be read, or was damaged and could not be backed up.
    #[error("cannot read the journal, {0}")]
    Journal(io::Error),
}

enum ServerCommand {
    ComputerMove(ComputerMove),
    StudyResult(StudyResult),
    Relay(Box<RelayCommand>),
    Close,
}

#[derive(Clone)]
struct CommandSender(Sender<ServerCommand>, Waker);

impl CommandSender {
    fn send(&self, command: ServerCommand) {
        self.0.send(command).ok();
        self.1.wake();
    }
}

/// A running lobby server. Dropping it closes the lobby, and running games stay in the journal.
pub struct Host {
    address: SocketAddr,
    lobby: LobbyId,
    command_sender: CommandSender,
    thread: Option<JoinHandle<()>>,
    _advertisement: Option<Advertisement>,
}

impl Host {
    /// Starts the server, and resumes the games in its port's journal. The server's thread calls `report`, which must
    /// not block.
    pub fn start(
        config: Config,
        options: HostOptions,
        report: impl Fn(Report) + Send + 'static,
    ) -> Result<Host, HostError> {
        let bind_error = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => HostError::PortInUse(options.bind.port()),
            _ => HostError::Bind(options.bind, error),
        };
        let socket = Socket::bind(options.bind).map_err(bind_error)?;
        let address = socket.address().map_err(bind_error)?;
        let disk = DiskStore::open(options.folders, address.port()).ok_or(HostError::PortInUse(address.port()))?;
        let (name, is_locked) = (config.name.clone(), config.password.is_some());
        let server = Server::new(config, Box::new(disk), rand::random(), Duration::ZERO).map_err(HostError::Journal)?;
        let lobby = server.id();
        let advertisement = options.discovery.then(|| Advertisement::start(lobby, &name, address, is_locked));
        let advertisement = advertisement
            .and_then(|started| started.map_err(|error| report(Report::Unannounced(error.to_string()))).ok());

        let (sender, commands) = mpsc::channel();
        let command_sender = CommandSender(sender, socket.waker());
        let replies = command_sender.clone();
        let thread = thread::spawn(move || serve(socket, server, &commands, &replies, report));
        Ok(Host { address, lobby, command_sender, thread: Some(thread), _advertisement: advertisement })
    }

    /// The address that the server listens on, with the actual port if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The way in for another transport. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn relay(&self) -> Relay {
        let sender = self.command_sender.clone();
        Relay::new(move |command| sender.send(ServerCommand::Relay(Box::new(command))))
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
        self.command_sender.send(ServerCommand::Close);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn serve(
    mut socket: Socket,
    mut server: Server,
    commands: &Receiver<ServerCommand>,
    replies: &CommandSender,
    report: impl Fn(Report),
) {
    let started = Instant::now();
    let (mut closed_by, mut relayed) = (None, RelayedPeers::default());
    // One thread does all the coach's work, so that a whole class's tries cannot crowd out the games.
    let (study_queue, study_jobs) = mpsc::channel::<StudyJob>();
    let study_replies = replies.clone();
    thread::spawn(move || {
        for job in study_jobs {
            study_replies.send(ServerCommand::StudyResult(job.run()));
        }
    });
    loop {
        let now = started.elapsed();
        server.set_date(jiff::ZonedDateTime::now().date());
        for command in commands.try_iter() {
            match command {
                ServerCommand::ComputerMove(answer) => server.apply_computer_move(now, answer),
                ServerCommand::StudyResult(result) => server.apply_study_result(result),
                ServerCommand::Relay(command) if closed_by.is_none() => relayed.apply(*command, &mut server),
                ServerCommand::Relay(_) => {}
                ServerCommand::Close => {
                    server.close();
                    closed_by = Some(now + SHUTDOWN_TIMEOUT);
                }
            }
        }
        let datagrams = server.step(now);
        relayed.deliver(&mut server);
        socket.send(datagrams);
        for entry in server.reports() {
            report(entry);
        }
        for job in server.computer_jobs() {
            let replies = replies.clone();
            thread::spawn(move || run_job(&job, &replies));
        }
        for job in server.study_jobs() {
            study_queue.send(job).ok();
        }
        if closed_by.is_some_and(|deadline| server.is_empty() || now > deadline) {
            return;
        }
        socket.wait(server.poll_timeout(started.elapsed()), |from, datagram| {
            server.receive(started.elapsed(), from, datagram)
        });
    }
}

fn run_job(job: &ComputerJob, replies: &CommandSender) {
    let began = Instant::now();
    let Some(answer) = job.run() else { return };
    // The pause is charged to the computer's clock, so it shrinks when time is short.
    let affordable = job.game.time_left(job.seat, Duration::ZERO).map_or(Duration::MAX, |left| left / 12);
    thread::sleep(MIN_MOVE_TIME.min(affordable).saturating_sub(began.elapsed()));
    replies.send(ServerCommand::ComputerMove(answer));
}
