//! 200 clients in a Swiss on loopback, 20 of them showing the wall, against a server in a process of its own with its journal on disk.
//! The memory and processor figures need Linux.

use std::{
    error::Error,
    io::{BufRead, BufReader},
    process::{Command as Program, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, seq::IteratorRandom};
use wuzi_club::{Format, Regulations};
use wuzi_net::{
    Connection, Credentials, Destination, Lobby, Secret, Update,
    wire::{HostRequest, Name, Request, ServerMessage, WallMode},
};
use wuzi_record::Folders;
use wuzi_rules::Action;
use wuzi_server::{Config, Host, HostOptions};
use wuzi_table::{Change, Command, Setup};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CLIENTS: usize = 200;
const WALLS: usize = 20;
/// Long enough for more than one round to begin.
const PLAY_TIME: Duration = Duration::from_secs(60);
/// A game is resigned after this many moves, so that no round waits long for its last.
const MAX_MOVES: usize = 36;
const IDLE_TIME: Duration = Duration::from_secs(10);
/// Each player waits up to this long before moving, which makes 200 moves a second: far more than any classroom.
const MAX_MOVE_DELAY: Duration = Duration::from_secs(1);

fn serve(folder: String) -> Result<()> {
    let mut config = Config::new(Name::new("Load")?);
    config.host_password = Some("host".into());
    let mut options = HostOptions::new(Folders::within(folder.into()));
    (options.bind, options.discovery) = ("127.0.0.1:0".parse()?, false);
    let host = Host::start(config, options, drop)?;
    println!("{}", host.address());
    // The input closes when the parent exits, which ends the server.
    std::io::stdin().read_line(&mut String::new())?;
    Ok(())
}

/// The share of a core that the process uses during `work`, in percent.
fn cpu_percent(process: u32, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let used = || -> Result<f64> {
        let threads = std::fs::read_dir(format!("/proc/{process}/task"))?;
        let nanoseconds = |text: String| text.split(' ').next()?.parse::<f64>().ok();
        Ok(threads
            .filter_map(|thread| nanoseconds(std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?))
            .sum())
    };
    let (before, began) = (used()?, Instant::now());
    work()?;
    Ok(100.0 * (used()? - before) / began.elapsed().as_nanos() as f64)
}

struct LoadClient {
    connection: Connection,
    lobby: Option<Lobby>,
    acts_at: Option<Instant>,
}

impl LoadClient {
    fn next_request(&self) -> Option<Request> {
        let lobby = self.lobby.as_ref()?;
        let (table, followed) = (lobby.my_table()?, lobby.game.as_ref()?);
        let (seat, game) = (table.seat_of(lobby.me)?, followed.game());

        game.awaited().filter(|&(awaited, _)| awaited == seat)?;
        // Moves stay near the centre, so that games end and are saved within the run.
        let near = game.position().legal_moves().filter(|point| point.distance(game.setup().size.center()) <= 3);
        let act = |point| Command::Act { turn: game.turn(), action: Action::Place(point) };
        Some(Request::Play {
            game: followed.id,
            command: near
                .choose(&mut rand::rng())
                .filter(|_| game.moves().len() < MAX_MOVES)
                .map_or(Command::Resign, act),
        })
    }
}

/// Drives the clients for `time`, and returns how long each move took from one player's request to the other's thread.
fn run(
    clients: &mut [LoadClient],
    host: &Connection,
    woken: &mpsc::Receiver<usize>,
    time: Duration,
    plays: bool,
) -> Result<Vec<Duration>> {
    let (began, mut sent, mut delays) = (Instant::now(), std::collections::HashMap::new(), Vec::new());
    let mut rounds_asked = 0;
    while began.elapsed() < time {
        let tournament = clients[0].lobby.as_ref().and_then(|lobby| Some(&lobby.club.tournament.as_ref()?.tournament));
        if tournament.is_some_and(|it| plays && it.check_next_round().is_ok() && it.rounds().len() == rounds_asked) {
            host.request(HostRequest::PairRound.into());
            host.request(HostRequest::ChangeTournament(wuzi_club::Change::Start).into());
            rounds_asked += 1;
        }
        for index in woken.recv_timeout(Duration::from_millis(5)).into_iter().chain(woken.try_iter()) {
            let client = &mut clients[index];
            while let Some((arrived, update)) = client.connection.next_update(Duration::ZERO) {
                match (update, &mut client.lobby) {
                    (Update::Message(ServerMessage::Welcome(welcome)), _) => {
                        client.lobby = Some(Lobby::new(welcome, Duration::ZERO)?)
                    }
                    (Update::Message(message), Some(lobby)) => {
                        if let ServerMessage::Event { game, event } = &message
                            && let Change::Acted { seat, .. } = event.change
                            && lobby.my_table().and_then(|table| table.seat_of(lobby.me)) == Some(!seat)
                        {
                            delays.extend(sent.remove(game).map(|sent| arrived - sent));
                        }
                        if matches!(message, ServerMessage::Game(_) | ServerMessage::Event { .. }) {
                            client.acts_at = Some(arrived + MAX_MOVE_DELAY.mul_f64(rand::rng().random()));
                        }
                        lobby.apply(message, Duration::ZERO)?;
                    }
                    (other, _) => return Err(format!("client {index}: {other:?}").into()),
                }
            }
        }
        for client in clients.iter_mut().filter(|_| plays) {
            if let Some(request) =
                client.acts_at.take_if(|due| *due <= Instant::now()).and_then(|_| client.next_request())
            {
                if let Request::Play { game, .. } = request {
                    sent.insert(game, Instant::now());
                }
                client.connection.request(request);
            }
        }
    }
    Ok(delays)
}

fn main() -> Result<()> {
    if let Some(folder) = std::env::args().nth(1) {
        return serve(folder);
    }
    let folder = tempfile::tempdir()?;
    let mut server = Program::new(std::env::current_exe()?)
        .arg(folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let address = BufReader::new(server.stdout.take().ok_or("no output")?).lines().next().ok_or("no server")??;
    let empty = cpu_percent(server.id(), || {
        thread::sleep(IDLE_TIME);
        Ok(())
    })?;

    let (wake, woken) = mpsc::channel();
    let join = |password: Option<&str>, wake: Box<dyn Fn() + Send>| -> Result<Connection> {
        let credentials = Credentials::new(Name::new("Pupil")?, Secret::random(), password.map(String::from));
        Ok(Connection::open(Destination::Typed(address.clone()), credentials, wake))
    };
    let mut clients = Vec::new();
    for index in 0..CLIENTS {
        let wake = wake.clone();
        let connection = join(None, Box::new(move || wake.send(index).unwrap_or_default()))?;
        clients.push(LoadClient { connection, lobby: None, acts_at: None });
    }
    let host = join(Some("host"), Box::new(|| {}))?;
    run(&mut clients, &host, &woken, Duration::from_secs(4), false)?;
    let waiting = cpu_percent(server.id(), || run(&mut clients, &host, &woken, IDLE_TIME, false).map(drop))?;
    for client in &clients[..WALLS] {
        client.connection.request(Request::Wall(WallMode::On));
    }
    let regulations = Regulations::new(Format::Swiss { rounds: 9 });
    host.request(HostRequest::NewTournament { name: Name::new("Load")?, setup: Setup::default(), regulations }.into());
    let mut delays = Vec::new();
    let playing =
        cpu_percent(server.id(), || run(&mut clients, &host, &woken, PLAY_TIME, true).map(|found| delays = found))?;

    delays.sort();
    let club = &clients[0].lobby.as_ref().ok_or("no lobby")?.club;
    let (tables, rounds) =
        (club.wall.len(), club.tournament.as_ref().map_or(0, |state| state.tournament.rounds().len()));
    let saved = std::fs::read_dir(Folders::within(folder.path().into()).games()).map_or(0, Iterator::count);
    let percentile = |share: usize| delays.get((delays.len().max(1) - 1) * share / 100).copied().unwrap_or_default();
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default().trim();
    println!(
        "{CLIENTS} clients, {rounds} rounds, {tables} boards on the wall, {} moves, {saved} games saved",
        delays.len()
    );
    println!(
        "move to opponent: median {:.2?}, 99th percentile {:.2?}, worst {:.2?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    println!(
        "server: peak {peak}; processor {empty:.2}% empty, {waiting:.2}% with everyone waiting, {playing:.2}% playing"
    );
    drop((clients, host));
    server.wait()?;
    Ok(())
}
