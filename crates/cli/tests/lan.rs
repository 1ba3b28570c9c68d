//! `serve` and `bot` as real programs, on loopback and without discovery.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::UdpSocket,
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use wuzi_net::{
    Connection, Credentials, Destination, Lobby, Secret, Update,
    wire::{Name, Opponent, Request, ServerMessage},
};
use wuzi_rules::Action;
use wuzi_table::{Seat, Setup};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Dropping it is `kill -9`.
struct Program {
    child: Child,
    lines: Receiver<String>,
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi-cli"));
    command.args(arguments.split(' ')).env("WUZI_HOME", home);
    command
}

impl Program {
    fn start(home: &Path, arguments: &str) -> Program {
        let mut child = command(home, arguments).stdout(Stdio::piped()).spawn().unwrap();
        let ((sender, lines), output) = (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Program { child, lines }
    }

    /// With the address that it listens on.
    fn serve(home: &Path, arguments: &str) -> (Program, String) {
        let server = Program::start(home, &format!("serve --no-discovery --bind {arguments}"));
        let address = server.line_with("listening").rsplit(' ').next().unwrap().to_owned();
        (server, address)
    }

    fn line_with(&self, wanted: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        lines.find(|line| line.contains(wanted)).unwrap_or_else(|| panic!("no line has {wanted:?}"))
    }
}

fn complaint(home: &Path, arguments: &str) -> String {
    let output = command(home, arguments).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn two_bots_find_each_other_and_the_server_keeps_their_games() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = Program::serve(home.path(), "127.0.0.1:0 --rule renju --opening rif --password 密码");
    let bot = |name| {
        Program::start(
            home.path(),
            &format!("bot --join {address} --player level:1 --games 2 --password 密码 --name {name}"),
        )
    };
    for mut bot in [bot("../a]"), bot("小波")] {
        bot.line_with("game 2: ");
        assert!(bot.child.wait().unwrap().success());
    }
    let files = fs::read_dir(home.path().join("games")).unwrap().map(|file| file.unwrap().path());
    let games: Vec<String> = files
        .filter(|path| path.extension() == Some("sgf".as_ref()))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert_eq!(games.len(), 2);
    assert!(
        games.iter().all(|game| ["[../a\\]]", "[小波]", "RE["].iter().all(|part| game.contains(part))),
        "{games:?}"
    );
}

#[test]
fn a_game_goes_on_after_the_server_and_a_bot_are_killed() {
    let home = tempfile::tempdir().unwrap();
    let (server, address) = Program::serve(home.path(), "127.0.0.1:0");
    let credentials = Credentials::new(Name::new("Ann").unwrap(), Secret::random(), None);
    let connection = Connection::open(Destination::Typed(address.clone()), credentials, || {});
    let mut lobby: Option<Lobby> = None;
    let mut until = |is_done: &dyn Fn(&Lobby) -> bool| loop {
        match (connection.next_update(PATIENCE).expect("nothing came").1, &mut lobby) {
            (Update::Message(ServerMessage::Welcome(welcome)), _) => lobby = Lobby::new(welcome, Duration::ZERO).ok(),
            (Update::Message(message), Some(lobby)) => lobby.apply(message, Duration::ZERO).unwrap(),
            (other, _) => assert_eq!(other, Update::Interrupted),
        }
        if let Some(lobby) = lobby.as_ref().filter(|lobby| is_done(lobby)) {
            return lobby.game.clone();
        }
    };
    let has = |events: usize| {
        move |lobby: &Lobby| lobby.game.as_ref().is_some_and(|game| game.replica.events().len() == events)
    };
    let place = |followed: Option<wuzi_net::FollowedGame>| {
        let followed = followed.unwrap();
        let (turn, point) = (followed.game().turn(), followed.game().position().legal_moves().next().unwrap());
        connection.request(Request::Play {
            game: followed.id,
            command: wuzi_table::Command::Act { turn, action: Action::Place(point) },
        });
    };
    until(&|_| true);
    connection.request(Request::Open { setup: Setup::default(), seat: Seat::First, opponent: Opponent::Anyone });
    until(&|lobby| lobby.my_table().is_some());
    let start_bot = || Program::start(home.path(), &format!("bot --join {address} --player level:1"));
    let bot = start_bot();
    place(until(&has(0)));
    let before = until(&has(2)).unwrap();

    drop((server, bot));
    let (server, _) = Program::serve(home.path(), &address);
    server.line_with("resumes after move 2");
    let _bot = start_bot();
    // The pause and the resumption are two more events.
    place(until(&has(4)));
    assert_eq!(until(&has(6)).unwrap().game().moves()[..2], before.game().moves()[..]);
}

#[test]
fn each_failure_is_one_clear_line() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = Program::serve(home.path(), "127.0.0.1:0 --password one");
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (arguments, wanted) in [
        (format!("serve --no-discovery --bind {address}"), "is in use"),
        (format!("bot --join {address} --password two"), "the password is wrong"),
        (format!("bot --join {}", silent.local_addr().unwrap()), "firewall"),
    ] {
        let complaint = complaint(home.path(), &arguments);
        assert!(complaint.contains(wanted) && complaint.lines().count() == 1, "{complaint}");
    }
}
