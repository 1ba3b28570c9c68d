//! Clients send random requests while the network and every program fail. Then the faults stop, and every client must
//! agree with the server. `WUZI_SEEDS=1000` runs more seeds, and `WUZI_SEED=N` one alone.

mod club;
#[path = "../harness/mod.rs"]
mod harness;

use std::{ops::AddAssign, time::Duration};

use club::ClubNight;
use harness::{Faults, STEP, World};
use rand::{Rng, RngExt, seq::IteratorRandom};
use wuzi_net::{
    FollowedGame, Lobby,
    wire::{ChatText, HostRequest, Opponent, Policy, Request, Room, Stage},
};
use wuzi_rules::{Action, Protocol, Rule, Task};
use wuzi_server::Report;
use wuzi_table::{Command, Game, Proposal, Replica, Seat, Setup, TimeControl};

const GUESTS: usize = 6;
const FAULT_PERIOD: Duration = Duration::from_secs(90);

fn random_setup(rng: &mut impl Rng) -> Setup {
    let mut setup = Setup::new(*Rule::ALL.iter().choose(rng).unwrap());
    setup.protocol = *Protocol::ALL.iter().choose(rng).unwrap();
    if rng.random() {
        setup.time = TimeControl::Fischer { main: Duration::from_secs(20), increment: Duration::from_secs(1) };
    }
    setup
}

fn random_command(followed: &FollowedGame, seat: Seat, rng: &mut impl Rng) -> Option<Command> {
    let (game, turn) = (followed.game(), followed.game().turn());
    if let Some(open) = game.proposal().filter(|open| open.seat != seat) {
        return Some(Command::Answer { turn: open.turn, proposal: open.proposal, accept: rng.random() });
    }
    let point =
        game.setup().size.points().filter(|point| point.distance(game.setup().size.center()) <= rng.random_range(0..6));
    let point = point.collect::<Vec<_>>().into_iter().choose(rng)?;
    let (awaited, step) = game.awaited()?;
    let action = match step.task {
        Task::Choose(_) => *[Action::Swap, Action::Keep, Action::ThirdWay].iter().choose(rng)?,
        Task::Declare { .. } => Action::Declare(2),
        Task::Offer { .. } => Action::Offer(point),
        Task::Pick => Action::Pick(*game.opening().offers().first()?),
        _ => Action::Place(point),
    };
    match rng.random_range(0..200) {
        0 => Some(Command::Resign),
        1 => Some(Command::Propose { turn, proposal: Proposal::Draw }),
        2..6 => Some(Command::Propose { turn, proposal: Proposal::TakeBack { keep: game.takeback_for(seat)? } }),
        chance => (awaited == seat || chance < 10).then_some(Command::Act { turn, action }),
    }
}

fn random_request(lobby: &Lobby, rng: &mut impl Rng) -> Option<Request> {
    let (table, person) = (lobby.tables.keys().copied().choose(rng), *lobby.people.keys().choose(rng)?);
    let open = |opponent, rng: &mut _| Request::Open { setup: random_setup(rng), seat: Seat::First, opponent };
    Some(match (rng.random_range(0..400), lobby.game.as_ref().filter(|_| lobby.is_playing(lobby.me))) {
        (0, _) => Request::Stand,
        (1..10, _) => Request::Say {
            room: if rng.random() { Room::Lobby } else { Room::Table },
            text: ChatText::new("好").ok()?,
        },
        (10..14, _) => Request::PairWaiting(random_setup(rng)),
        (14, _) => Request::Decree(Policy { chat: true, rules: rng.random::<bool>().then(|| random_setup(rng)) }),
        (_, Some(game)) => {
            Request::Play { game: game.id, command: random_command(game, game.seat_of(lobby.me)?, rng)? }
        }
        (15..30, _) => open(Opponent::Anyone, rng),
        (30..36, _) => open(Opponent::Person(person), rng),
        (36..40, _) => Request::Decline(table?),
        (40..70, _) => Request::Watch(table?),
        (70..150, _) => Request::Again(lobby.game.as_ref()?.id),
        _ => Request::Sit(lobby.tables.values().find(|table| lobby.may_sit(table))?.id),
    })
}

/// What a run went through, to show that it tested something.
#[derive(Debug, Default)]
struct Coverage {
    moves: usize,
    games: usize,
    resumed: usize,
    dropped: usize,
    replicas: usize,
    tournament_results: usize,
    pauses: usize,
    slides: usize,
    solved: usize,
    refused_to_guests: usize,
}

impl AddAssign for Coverage {
    fn add_assign(&mut self, more: Coverage) {
        self.moves += more.moves;
        self.games += more.games;
        self.resumed += more.resumed;
        self.dropped += more.dropped;
        self.replicas += more.replicas;
        self.tournament_results += more.tournament_results;
        self.pauses += more.pauses;
        self.slides += more.slides;
        self.solved += more.solved;
        self.refused_to_guests += more.refused_to_guests;
    }
}

/// Returns true on average once in this many simulated seconds.
fn happens(world: &mut World, seconds: f64) -> bool {
    world.rng.random_bool(STEP.as_secs_f64() / seconds)
}

fn inject_faults(world: &mut World, night: &mut ClubNight) {
    if world.server.is_none() && happens(world, 3.0) {
        world.start_server();
    } else if happens(world, 80.0) {
        world.server = None;
    } else if happens(world, 80.0) {
        world.disk.files().tears_after = Some(world.rng.random_range(0..120));
    }
    for index in 0..GUESTS {
        let (is_cut_off, is_down) = (world.guests[index].is_cut_off, world.guests[index].client.is_none());
        world.guests[index].is_cut_off ^= happens(world, if is_cut_off { 5.0 } else { 50.0 });
        if (is_down || world.guests[index].failure.is_some()) && happens(world, 3.0) {
            world.start_guest(index);
        } else if happens(world, 70.0) {
            world.guests[index].client = None;
        } else if happens(world, 0.2) && !is_down {
            let request = world.guests[index].lobby.as_ref().and_then(|lobby| {
                night.random_request(lobby, &mut world.rng).or_else(|| random_request(lobby, &mut world.rng))
            });
            if let Some(request) = request {
                world.send(index, request);
            }
        }
    }
}

fn stop_faults(world: &mut World) {
    (world.faults, world.disk.files().tears_after) = (Faults::default(), None);
    if world.server.is_none() {
        world.start_server();
    }
    for _ in 0..4 {
        for index in 0..GUESTS {
            world.guests[index].is_cut_off = false;
            if world.guests[index].client.is_none() || world.guests[index].failure.is_some() {
                world.start_guest(index);
            }
        }
        world.run(Duration::from_secs(7));
    }
    world.ask(0, HostRequest::Pause(false)).ok();
    // Timed games are run to their end, because a timeout could otherwise still be on its way to the clients.
    while world
        .server
        .as_ref()
        .unwrap()
        .tables()
        .any(|(info, _)| info.stage == Stage::Playing && info.setup.time.initial().is_some())
    {
        world.run(Duration::from_secs(5));
    }
    world.run(Duration::from_secs(1));
}

fn check(world: &World) -> Coverage {
    let (tables, games): (Vec<_>, Vec<_>) = world.server.as_ref().unwrap().tables().unzip();
    let files = world.disk.files();
    assert!(files.backups.is_empty(), "a crash damaged the journal");
    let mut coverage = Coverage::default();
    for (index, guest) in world.guests.iter().enumerate() {
        let lobby = world.lobby(index);
        assert!(guest.client.as_ref().unwrap().is_joined(), "guest {index}: {:?}", guest.failure);
        assert_eq!(lobby.tables.values().collect::<Vec<_>>(), tables);
        assert_eq!((&lobby.people, &lobby.policy), (&world.lobby(0).people, &world.lobby(0).policy));
        assert_eq!(lobby.people.len(), GUESTS);
        let at = lobby.my_table().and_then(|mine| tables.iter().position(|table| table.id == mine.id));
        let truth = at
            .and_then(|at| games[at].as_ref())
            .map(|game| (game.id, Replica::restore(game.snapshot.clone()).unwrap()));
        coverage.replicas += usize::from(truth.is_some());
        if guest.version == 1 {
            let outline =
                |id, game: &Game| (id, game.stones(), game.turn(), game.verdict().map(|verdict| verdict.winner));
            assert_eq!(
                lobby.game.as_ref().map(|it| outline(it.id, it.game())),
                truth.map(|(id, it)| outline(id, it.game()))
            );
            continue;
        }
        assert_eq!(lobby.game.as_ref().map(|game| (game.id, game.replica.clone())), truth);

        for (id, received) in &guest.games {
            match games.iter().flatten().find(|game| game.id == *id) {
                Some(live) => assert!(live.snapshot.events.starts_with(received.replica.events())),
                None if received.game().verdict().is_some() => assert_eq!(&files.games[id], received.game()),
                None => assert!(files.games[id].turn() >= received.game().turn()),
            }
        }
    }
    let count = |wanted: fn(&Report) -> bool| world.reports.iter().filter(|report| wanted(report)).count();
    Coverage {
        moves: files.games.values().map(|game| game.moves().len()).sum(),
        games: files.games.len(),
        resumed: count(|report| matches!(report, Report::Resumed { .. })),
        dropped: count(|report| matches!(report, Report::Away(_))),
        ..coverage
    }
}

fn simulate(seed: u64) -> Coverage {
    let mut world =
        World::new(seed, |config| config.grace = Duration::from_secs(if seed.is_multiple_of(2) { 12 } else { 180 }));
    let mut night = ClubNight::begin(&mut world, seed);
    world.faults = Faults { loss: 0.3, duplication: 0.1, delay: Duration::from_millis(150) };
    while world.now < FAULT_PERIOD {
        inject_faults(&mut world, &mut night);
        world.step();
    }
    stop_faults(&mut world);
    let mut coverage = check(&world);
    coverage += night.check(&world);
    coverage
}

#[test]
fn every_replica_ends_equal_to_the_server_and_no_announced_move_or_result_is_lost() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect("a number"));
    let seeds = number("WUZI_SEED").map_or(0..number("WUZI_SEEDS").unwrap_or(12), |seed| seed..seed + 1);
    let mut total = Coverage::default();
    for seed in seeds.clone() {
        total +=
            std::panic::catch_unwind(|| simulate(seed)).unwrap_or_else(|_| panic!("WUZI_SEED={seed} repeats this"));
    }
    println!("{total:?}");
    let Coverage {
        moves,
        games,
        resumed,
        dropped,
        replicas,
        tournament_results,
        pauses,
        slides,
        solved,
        refused_to_guests,
    } = total;
    let counts =
        [moves / 20, games, resumed, dropped, replicas, tournament_results, pauses, slides, solved, refused_to_guests];
    let is_thorough = counts.iter().all(|&count| count >= 5);
    assert!(is_thorough || seeds.count() < 10, "{total:?}");
}
