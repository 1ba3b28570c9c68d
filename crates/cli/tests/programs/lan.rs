//! `serve` and `bot` as real programs, on loopback and without discovery.

use std::{
    fs,
    net::UdpSocket,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use wuzi_net::{
    Connection, Credentials, Destination, Lobby, Secret, Update,
    wire::{Name, Opponent, Request, ServerMessage},
};
use wuzi_rules::Action;
use wuzi_table::{Seat, Setup};

use crate::support::{Running, TIMEOUT, assert_fails, command};

/// Starts a server, and returns it with the address that it listens on.
fn serve(home: &Path, arguments: &str) -> (Running, String) {
    let server = Running::start(command(home, &format!("serve --no-discovery --bind {arguments}")));
    let address = server.line_with("listening").rsplit(' ').next().unwrap().to_owned();
    (server, address)
}

fn bot(home: &Path, arguments: &str) -> Running {
    Running::start(command(home, &format!("bot --player level:1 --join {arguments}")))
}

#[test]
fn two_bots_find_each_other_and_the_server_keeps_their_games() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path(), "127.0.0.1:0 --rule renju --opening rif --password 密码");
    let named = |name| bot(home.path(), &format!("{address} --games 2 --password 密码 --name {name}"));
    for mut bot in [named("../a]"), named("小波")] {
        bot.line_with("game 2: ");
        assert!(bot.succeeds());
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
    let (server, address) = serve(home.path(), "127.0.0.1:0");
    let credentials = Credentials::new(Name::new("Ann").unwrap(), Secret::random(), None);
    let connection = Connection::open(Destination::Typed(address.clone()), credentials, || {});
    let mut lobby: Option<Lobby> = None;
    let mut until = |is_done: &dyn Fn(&Lobby) -> bool| loop {
        match (connection.next_update(TIMEOUT).expect("nothing came").1, &mut lobby) {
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
    let first_bot = bot(home.path(), &address);
    place(until(&has(0)));
    let before = until(&has(2)).unwrap();

    drop((server, first_bot));
    let (server, _) = serve(home.path(), &address);
    server.line_with("resumes after move 2");
    let _second_bot = bot(home.path(), &address);
    // The pause and the resumption are two more events.
    place(until(&has(4)));
    assert_eq!(until(&has(6)).unwrap().game().moves()[..2], before.game().moves()[..]);
}

#[test]
fn an_unattended_swiss_writes_its_results_and_games_and_keeps_what_the_files_held() {
    let home = tempfile::tempdir().unwrap();
    let text = |name| fs::read_to_string(home.path().join(name)).unwrap();
    fs::write(home.path().join("cup.sgf"), "last week").unwrap();
    let (server, address) = serve(home.path(), "127.0.0.1:0 --swiss 2 --players 3 --results cup.csv --sgf cup.sgf");
    let _bots = ["Ann", "=Bo", "小波"].map(|name| bot(home.path(), &format!("{address} --name {name}")));
    server.line_with("is over");
    // The files are written by another thread than the log.
    let deadline = Instant::now() + TIMEOUT;
    while text("cup.sgf").matches("RE[").count() < 2 && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(20));
    }

    let results = text("cup.csv");
    let rows: Vec<Vec<&str>> = results.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let places: Vec<_> = rows.iter().map(|row| (row[0], row[1], row[4] == "bye")).collect();
    assert_eq!(places, [("1", "1", false), ("1", "2", true), ("2", "1", false), ("2", "2", true)], "{results}");
    assert!(rows[1][2] != rows[3][2] && results.contains("'=Bo") && results.contains("小波"), "{results}");
    assert_eq!((text("cup.sgf").matches("RE[").count(), text("cup.sgf.old-1")), (2, "last week".into()));
}

#[test]
fn each_failure_is_one_clear_line() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path(), "127.0.0.1:0 --password one");
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (arguments, wanted) in [
        (format!("serve --no-discovery --bind {address}"), "is in use"),
        (format!("bot --join {address} --password two"), "the password is wrong"),
        ("serve --no-discovery --bind 127.0.0.1:0 --swiss 3 --players 4 --results no/such.csv".into(), "cannot write"),
        (format!("bot --join {}", silent.local_addr().unwrap()), "firewall"),
    ] {
        assert_fails(home.path(), &arguments, wanted);
    }
}
