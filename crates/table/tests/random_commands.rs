//! Random commands, legal and not, under every protocol.

use std::{collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};
use wuzi_rules::{Action, Point, Protocol, Rule, Size, Task};
use wuzi_table::{Actor, Command, Ending, FoulPolicy, Game, Proposal, Replica, Seat, Setup, Table, TimeControl, Turn};

fn random_setup(protocol: Protocol, rng: &mut Rng) -> Setup {
    let mut setup = Setup::new(*[Rule::Renju, Rule::Renju, Rule::Standard, Rule::Freestyle].choose(rng).unwrap());
    if setup.rule != Rule::Renju {
        setup.size = Size::square(rng.random_range(Setup::SIDES)).unwrap();
    }
    let (main, increment) = (Duration::from_secs(rng.random_range(20..200)), Duration::from_secs(1));
    let times = [
        TimeControl::Unlimited,
        TimeControl::SuddenDeath { main },
        TimeControl::Fischer { main, increment },
        TimeControl::PerMove { limit: main / 4 },
    ];
    setup.protocol = protocol;
    setup.time = *times.choose(rng).unwrap();
    setup.fouls = *[FoulPolicy::Blocked, FoulPolicy::Loses, FoulPolicy::Claimed].choose(rng).unwrap();
    setup.strict = rng.random_bool(0.2);
    setup
}

fn actions_at(points: impl Iterator<Item = Point>, count: u8) -> Vec<Action> {
    let with_point = points.flat_map(|point| [Action::Place(point), Action::Offer(point), Action::Pick(point)]);
    with_point.chain([Action::Swap, Action::Keep, Action::ThirdWay, Action::Pass, Action::Declare(count)]).collect()
}

/// Near the centre if it can, so that rows and fouls come about.
fn legal_action(game: &Game, rng: &mut Rng) -> Action {
    let size = game.setup().size;
    let count = rng.random_range(1..=8);
    let within = |reach| {
        let mut actions = actions_at(size.points().filter(|point| point.distance(size.center()) <= reach), count);
        actions.retain(|&action| game.check(action).is_ok());
        actions.choose(rng).copied()
    };
    [3, 20].into_iter().find_map(within).expect("a game that is not over has a legal action")
}

fn wild_command(game: &Game, turns: &[Turn], rng: &mut Rng) -> Command {
    let turn = if rng.random_bool(0.9) { game.turn() } else { *turns.choose(rng).unwrap() };
    let anywhere = Point::new(rng.random_range(0..22), rng.random_range(0..22)).unwrap();
    let point = game.stones().last().copied().filter(|_| rng.random()).unwrap_or(anywhere);
    let keep = (game.played_actions().len() + 1).saturating_sub(rng.random_range(0..5));
    let proposal = if rng.random_bool(0.1) { Proposal::Draw } else { Proposal::TakeBack { keep } };
    let (open_turn, open) = game.proposal().map_or((turn, proposal), |open| (open.turn, open.proposal));
    match rng.random_range(0..200) {
        0 => Command::Resign,
        1 => Command::Leave,
        2..10 => Command::Pause,
        10..40 => Command::Resume,
        40..55 => Command::TakeBack { turn, keep },
        55..85 => Command::Claim { turn, point },
        85..110 => Command::Propose { turn, proposal },
        110..140 => Command::Answer { turn: open_turn, proposal: open, accept: rng.random() },
        _ => Command::Act { turn, action: *actions_at([point].into_iter(), rng.random()).choose(rng).unwrap() },
    }
}

/// Plays until the game ends, and says how it did.
fn play(setup: Setup, rng: &mut Rng) -> Ending {
    let mut now = Duration::ZERO;
    let mut table = Table::new(setup, now).unwrap();
    let mut replica = Replica::restore(table.snapshot()).unwrap();
    let mut turns = vec![table.game().turn()];
    while let Some((seat, step)) = table.game().awaited() {
        now += Duration::from_micros(rng.random_range(0..1_500_000));
        let is_legal = !table.game().is_paused() && rng.random_bool(0.4);
        let (actor, command) = if is_legal {
            (Actor::Seat(seat), Command::Act { turn: table.game().turn(), action: legal_action(table.game(), rng) })
        } else {
            let actors = [Actor::Seat(Seat::First), Actor::Seat(Seat::Second), Actor::Host, Actor::Spectator];
            (*actors.choose(rng).unwrap(), wild_command(table.game(), &turns, rng))
        };
        match table.handle(now, actor, command) {
            Ok(events) => {
                for event in &events {
                    replica.apply(event).unwrap();
                }
            }
            Err(refusal) => assert!(!is_legal, "{command:?} was refused: {refusal}"),
        }
        assert_eq!(replica.game(), table.game(), "after {command:?}");
        assert!(Some(&table.game().turn()) >= turns.last());
        turns.push(table.game().turn());

        if step.task != Task::Move || table.game().verdict().is_some() {
            let saved = serde_json::to_string(&table.snapshot()).unwrap();
            assert_eq!(Table::restore(serde_json::from_str(&saved).unwrap(), now).unwrap().game(), table.game());
        }
    }
    table.game().verdict().unwrap().ending
}

#[test]
fn every_game_ends_and_its_events_replay_to_the_same_state() {
    let mut endings = HashSet::new();
    for (index, &protocol) in Protocol::ALL.iter().enumerate() {
        for seed in (0..16).map(|game| 100 * index as u64 + game) {
            println!("seed {seed}");
            let mut rng = Rng::seed_from_u64(seed);
            endings.insert(std::mem::discriminant(&play(random_setup(protocol, &mut rng), &mut rng)));
        }
    }
    assert!(endings.len() >= 7, "only {} kinds of ending were met", endings.len());
}
