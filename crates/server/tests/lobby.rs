//! What players and teachers can do.

mod harness;

use std::time::Duration;

use harness::World;
use wuzi_net::{
    ConnectionError,
    wire::{ChatText, Denial, DisconnectReason, Opponent, Policy, Request, Room, Stage, TableId},
};
use wuzi_rules::{Color, Protocol, Rule};
use wuzi_table::{BySeat, Command, Ending, Proposal, Seat, Setup};

const FIRST_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn say(room: Room, text: &str) -> Request {
    Request::Say { room, text: ChatText::new(text).unwrap() }
}

fn chat_of(world: &World, guest: usize, room: Room) -> Vec<&str> {
    world.lobby(guest).chat(room).iter().map(|line| line.text.as_str()).collect()
}

fn open(opponent: Opponent) -> Request {
    Request::Open { setup: Setup::default(), seat: Seat::First, opponent }
}

#[test]
fn a_rematch_changes_the_colours_and_the_score_follows_the_players() {
    let mut world = World::playing(Setup::default());
    world.play(FIRST_WINS);
    let first = world.followed(0).id;
    assert_eq!(&world.disk.files().games[&first], world.game(2));
    world.ask(0, Request::Again(first)).unwrap();
    assert_eq!(world.followed(0).id, first);
    world.ask(1, Request::Again(first)).unwrap();
    let (ann, table) = (world.lobby(0).me, world.lobby(2).my_table().unwrap());
    assert_eq!(world.game(2).color_of(table.seat_of(ann).unwrap()), Color::White);
    assert_eq!(table.score.wins, BySeat { first: 0, second: 1 });
    assert_eq!(world.ask(1, Request::Play { game: first, command: Command::Resign }), Err(Denial::Stale));
}

#[test]
fn late_spectators_get_the_game_and_chat_but_players_get_spectator_chat_only_afterwards() {
    let mut world = World::playing(Setup::default());
    world.play("h8 i9");
    for (guest, room, text) in [(0, Room::Table, "你好"), (2, Room::Table, "play j8"), (2, Room::Lobby, "j8!")] {
        world.ask(guest, say(room, text)).unwrap();
    }
    let late = world.join("Di", None);
    world.ask(late, Request::Watch(TableId(1))).unwrap();
    assert_eq!(world.game(late), world.game(0));
    assert_eq!(
        (chat_of(&world, late, Room::Table), chat_of(&world, late, Room::Lobby)),
        (vec!["你好", "play j8"], vec!["j8!"])
    );
    // Joining again must not reveal the spectators' lines either.
    world.start_guest(1);
    world.run(Duration::from_secs(1));
    for player in [0, 1] {
        assert_eq!(
            (chat_of(&world, player, Room::Table), chat_of(&world, player, Room::Lobby)),
            (vec!["你好"], vec![])
        );
    }
    world.command(1, Command::Resign).unwrap();
    assert_eq!(
        (chat_of(&world, 0, Room::Table), chat_of(&world, 0, Room::Lobby)),
        (vec!["你好", "play j8"], vec!["j8!"])
    );
}

#[test]
fn a_takeback_and_a_draw_need_the_opponents_consent() {
    let mut world = World::playing(Setup::default());
    world.play("h8 i9 j10");
    let (turn, back) = (world.game(0).turn(), |keep| Proposal::TakeBack { keep });
    assert_eq!(world.command(0, Command::Propose { turn, proposal: back(0) }), Err(Denial::Illegal));
    world.command(0, Command::Propose { turn, proposal: back(2) }).unwrap();
    let accept = |turn, proposal| Command::Answer { turn, proposal, accept: true };
    assert_eq!(world.command(0, accept(turn, back(2))), Err(Denial::Illegal));
    world.command(1, accept(turn, back(2))).unwrap();
    assert_eq!(world.game(2).moves().len(), 2);
    let turn = world.game(0).turn();
    world.command(1, Command::Propose { turn, proposal: Proposal::Draw }).unwrap();
    world.command(0, accept(turn, Proposal::Draw)).unwrap();
    assert_eq!(world.lobby(2).my_table().unwrap().score.draws, 1);
}

#[test]
fn a_challenge_keeps_its_seat_for_one_person() {
    let mut world = World::new(0, |_| {});
    let [ann, bo, cy] = ["Ann", "Bo", "Ann"].map(|name| world.join(name, None));
    assert_eq!(world.lobby(bo).people[&world.lobby(cy).me].name.as_str(), "Ann 2");
    let challenge = open(Opponent::Person(world.lobby(bo).me));
    world.ask(ann, challenge.clone()).unwrap();
    assert_eq!(world.ask(cy, Request::Sit(TableId(1))), Err(Denial::SeatTaken));
    assert_eq!(world.ask(cy, Request::Decline(TableId(1))), Err(Denial::Gone));
    world.ask(bo, Request::Decline(TableId(1))).unwrap();
    assert!(world.lobby(ann).tables.is_empty());
    world.ask(ann, challenge.clone()).unwrap();
    world.ask(bo, Request::Sit(TableId(1))).unwrap();
    assert_eq!(world.ask(cy, challenge), Err(Denial::Busy));
}

#[test]
fn a_seated_computer_plays_answers_and_is_always_ready_for_more() {
    let mut world = World::new(0, |_| {});
    let ann = world.join("Ann", None);
    world.ask(ann, open(Opponent::Anyone)).unwrap();
    assert_eq!(world.ask(ann, Request::SeatComputer { level: 11 }), Err(Denial::BadSetup));
    world.ask(ann, Request::SeatComputer { level: 2 }).unwrap();
    world.place(ann, "h8").unwrap();
    assert_eq!(world.game(ann).moves().len(), 2);
    world
        .command(ann, Command::Propose { turn: world.game(ann).turn(), proposal: Proposal::TakeBack { keep: 0 } })
        .unwrap();
    assert_eq!(world.game(ann).moves().len(), 0);
    world.command(ann, Command::Resign).unwrap();
    world.ask(ann, Request::Again(world.followed(ann).id)).unwrap();
    assert_eq!(world.game(ann).moves().len(), 1);
}

#[test]
fn leaving_on_purpose_loses_at_once() {
    for request in [Request::Stand, Request::Goodbye] {
        let mut world = World::playing(Setup::default());
        assert_eq!(world.ask(0, open(Opponent::Anyone)), Err(Denial::Playing));
        let game = world.followed(0).id;
        world.ask(0, request).unwrap();
        let verdict = world.game(1).verdict().unwrap();
        assert_eq!((verdict.winner, verdict.ending), (Some(Seat::Second), Ending::Left));
        assert_eq!(world.guests[0].games[&game].game(), world.game(1));
        // The winner decides whether a stranger may sit down.
        assert_eq!(world.ask(2, Request::Sit(TableId(1))), Err(Denial::SeatTaken));
        world.ask(1, Request::Again(game)).unwrap();
        world.ask(2, Request::Sit(TableId(1))).unwrap();
        assert_eq!(
            world.lobby(2).my_table().map(|table| (table.stage, table.score)),
            Some((Stage::Playing, Default::default()))
        );
    }
}

#[test]
fn a_teacher_fixes_the_rules_silences_pairs_and_removes() {
    let mut world = World::new(0, |config| config.password = Some("class".into()));
    let teacher = world.join("Teacher", Some("teacher"));
    let pupils = [(); 5].map(|()| world.join("Pupil", Some("class")));
    let mut rules = Setup::new(Rule::Renju);
    rules.protocol = Protocol::Rif;
    let set_policy = Request::Decree(Policy { chat: false, rules: Some(rules.clone()) });
    let removal = Request::Remove(world.lobby(pupils[0]).me);
    for request in [&set_policy, &removal, &Request::PairWaiting(Setup::default())] {
        assert_eq!(world.ask(pupils[1], request.clone()), Err(Denial::HostOnly));
    }
    world.ask(teacher, set_policy).unwrap();
    assert_eq!(world.ask(pupils[1], say(Room::Lobby, "hi")), Err(Denial::ChatOff));
    world.ask(teacher, say(Room::Lobby, "quiet, please")).unwrap();
    world.ask(pupils[1], open(Opponent::Anyone)).unwrap();
    assert_eq!(world.lobby(teacher).tables[&TableId(1)].setup, rules);

    world.ask(teacher, Request::PairWaiting(Setup::default())).unwrap();
    let playing =
        world.lobby(teacher).tables.values().filter(|table| table.stage == Stage::Playing && table.setup == rules);
    assert_eq!(playing.count(), 2);
    assert_eq!(world.ask(teacher, Request::PairWaiting(Setup::default())), Err(Denial::NobodyToPair));

    world.ask(teacher, removal).unwrap();
    for _ in 0..2 {
        assert_eq!(world.guests[pupils[0]].failure, Some(ConnectionError::Dismissed(DisconnectReason::Removed)));
        world.start_guest(pupils[0]);
        world.run(Duration::from_secs(1));
    }
    assert_eq!(world.lobby(teacher).people.len(), 5);
}
