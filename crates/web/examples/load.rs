//! 200 people in a Swiss on loopback, against a server in a process of its own with its journal on disk. 20 windows show
//! the wall, and the argument says how many of the 200 are browser guests. The memory and processor figures need Linux.

#[path = "../tests/web/page_client.rs"]
mod page_client;

use std::{
    collections::HashMap,
    error::Error,
    io::{BufRead, BufReader},
    process::{Command as Program, Stdio},
    sync::{LazyLock, Mutex, mpsc},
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
use wuzi_view::guest::{self, Block};
use wuzi_web::WebServer;

use self::page_client::{PageClient, TIMEOUT};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The variable that makes this program the server.
const SERVER_FOLDER: &str = "WUZI_LOAD_SERVER";
const CLIENTS: usize = 200;
const WALLS: usize = 20;
/// Long enough for more than one round to begin.
const PLAY_TIME: Duration = Duration::from_secs(60);
/// A game is resigned after this many moves, so that no round waits long for its last.
const MAX_MOVES: usize = 36;
const IDLE_TIME: Duration = Duration::from_secs(10);
/// Each player waits up to this long before moving, which makes 200 moves a second: far more than any classroom.
const MAX_MOVE_DELAY: Duration = Duration::from_secs(1);

/// The moves that are on their way, by their game's name, and how long the others took to reach the opponent's thread.
#[derive(Default)]
struct Delays {
    sent: HashMap<String, Instant>,
    measured: Vec<Duration>,
}

static DELAYS: LazyLock<Mutex<Delays>> = LazyLock::new(Mutex::default);

fn note_sent(game: String) {
    DELAYS.lock().unwrap().sent.insert(game, Instant::now());
}

fn note_arrived(game: &str, when: Instant) {
    let delays = &mut *DELAYS.lock().unwrap();
    delays.measured.extend(delays.sent.remove(game).map(|sent| when - sent));
}

fn move_delay() -> Duration {
    MAX_MOVE_DELAY.mul_f64(rand::rng().random())
}

/// Plays as a finger does, by aiming and then confirming, until the server is gone.
fn be_a_browser(mut page: PageClient) -> Option<()> {
    let (mut answered, mut due) = (None, None::<Instant>);
    loop {
        let wait =
            due.map_or(TIMEOUT, |due| due.saturating_duration_since(Instant::now()).max(Duration::from_millis(1)));
        page.socket.get_ref().set_read_timeout(Some(wait)).ok()?;
        if page.read().is_err() && due.is_none() {
            return None;
        }
        let (arrived, game) = (Instant::now(), page.shown.head.as_ref()?.screen.clone());
        let board = page.blocks().find_map(|block| {
            if let Block::Board { view, ghost: Some(_), .. } = block { Some(view.clone()) } else { None }
        });
        let Some(view) = board else { continue };
        let turn = Some((game.clone(), view.stones.iter().filter(|stone| !stone.is_ghost()).count()));
        if answered != turn {
            note_arrived(&game, arrived);
            (answered, due) = (turn, Some(arrived + move_delay()));
            let near =
                view.size.points().filter(|&it| it.distance(view.size.center()) <= 3 && view.stone_at(it).is_none());
            page.act(guest::Action::Aim(near.choose(&mut rand::rng())?));
        } else if let Some(aimed) =
            view.stones.iter().find(|stone| stone.is_ghost()).filter(|_| due.is_some_and(|due| due <= arrived))
        {
            due = None;
            if view.stones.len() <= MAX_MOVES {
                note_sent(game);
                page.act(guest::Action::Place(aimed.point));
                continue;
            }
            page.socket.get_ref().set_read_timeout(Some(TIMEOUT)).ok()?;
            page.press("Resign");
            page.until_offered(|page| page.shown.head.as_ref()?.dialog.clone());
            page.press("Resign");
        }
    }
}

fn serve(folder: String) -> Result<()> {
    let mut config = Config::new(Name::new("Load")?);
    config.host_password = Some("host".into());
    let mut options = HostOptions::new(Folders::within(folder.into()));
    (options.bind, options.discovery) = ("127.0.0.1:0".parse()?, false);
    let host = Host::start(config, options, drop)?;
    let _web = WebServer::start(&host)?;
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

/// Drives the renet clients for `time`.
fn run(
    clients: &mut [LoadClient],
    host: &Connection,
    woken: &mpsc::Receiver<usize>,
    time: Duration,
    plays: bool,
) -> Result<()> {
    let (began, mut rounds_asked) = (Instant::now(), 0);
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
                            note_arrived(&game.to_string(), arrived);
                        }
                        if matches!(message, ServerMessage::Game(_) | ServerMessage::Event { .. }) {
                            client.acts_at = Some(arrived + move_delay());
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
                    note_sent(game.to_string());
                }
                client.connection.request(request);
            }
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    if let Ok(folder) = std::env::var(SERVER_FOLDER) {
        return serve(folder);
    }
    let browsers: usize = std::env::args().nth(1).map_or(Ok(0), |count| count.parse())?;
    let windows = CLIENTS.checked_sub(browsers).filter(|&count| count >= WALLS).ok_or("too many browser guests")?;
    let folder = tempfile::tempdir()?;
    let mut server = Program::new(std::env::current_exe()?)
        .env(SERVER_FOLDER, folder.path())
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
    for _ in 0..browsers {
        let page = PageClient::join(address.parse()?, "Pupil");
        thread::spawn(move || be_a_browser(page));
    }
    for index in 0..windows {
        let wake = wake.clone();
        let connection = join(None, Box::new(move || wake.send(index).unwrap_or_default()))?;
        clients.push(LoadClient { connection, lobby: None, acts_at: None });
    }
    let host = join(Some("host"), Box::new(|| {}))?;
    run(&mut clients, &host, &woken, Duration::from_secs(4), false)?;
    let waiting = cpu_percent(server.id(), || run(&mut clients, &host, &woken, IDLE_TIME, false))?;
    for client in &clients[..WALLS] {
        client.connection.request(Request::Wall(WallMode::On));
    }
    let regulations = Regulations::new(Format::Swiss { rounds: 9 });
    host.request(HostRequest::NewTournament { name: Name::new("Load")?, setup: Setup::default(), regulations }.into());
    let playing = cpu_percent(server.id(), || run(&mut clients, &host, &woken, PLAY_TIME, true))?;

    let mut delays = std::mem::take(&mut DELAYS.lock().unwrap().measured);
    delays.sort();
    let club = &clients[0].lobby.as_ref().ok_or("no lobby")?.club;
    let (tables, rounds) =
        (club.wall.len(), club.tournament.as_ref().map_or(0, |state| state.tournament.rounds().len()));
    let saved = std::fs::read_dir(Folders::within(folder.path().into()).games()).map_or(0, Iterator::count);
    let percentile = |share: usize| delays.get((delays.len().max(1) - 1) * share / 100).copied().unwrap_or_default();
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default().trim();
    println!(
        "{windows} renet clients and {browsers} browser guests, {rounds} rounds, {tables} boards on the wall, {} moves, {saved} games saved",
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
