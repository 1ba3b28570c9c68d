//! The built-in player's opening decisions, claims, draws and resignations.

use std::{collections::HashSet, time::Duration};

use wuzi_arena::{Computer, Level, Match, Player, SearchContext};
use wuzi_engine::{Engine, Limits, Options, StopFlag};
use wuzi_rules::{Action, Direction, NamedOpening, Point, Protocol, Rule, Size, format_moves, parse_moves};
use wuzi_table::{Actor, Command, Ending, FoulPolicy, Proposal, Seat, Setup, Table};

fn best() -> Computer {
    Computer::best(Engine::new(Options::default().with_table_bytes(2 << 20)))
}

fn level(number: u8) -> Computer {
    Computer::at_level(Level::new(number).unwrap())
}

fn nodes(count: u64) -> SearchContext {
    SearchContext::new(Limits::nodes(count), StopFlag::default())
}

fn table(rule: Rule, protocol: Protocol, stones: &str) -> Table {
    let mut setup = Setup::new(rule);
    (setup.protocol, setup.stones, setup.fouls) = (protocol, parse_moves(stones).unwrap(), FoulPolicy::Claimed);
    Table::new(setup, Duration::ZERO).unwrap()
}

fn act(table: &mut Table, action: Action) {
    let (seat, _) = table.game().awaited().unwrap();
    table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn: table.game().turn(), action }).unwrap();
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn under_rif_it_takes_the_better_colour() {
    for (code, choice) in [("D4", Action::Swap), ("I7", Action::Swap), ("D13", Action::Keep), ("I13", Action::Keep)] {
        let stones = format_moves(&code.parse::<NamedOpening>().unwrap().stones(Size::STANDARD));
        for effort in [100_000, 400_000] {
            assert_eq!(
                best().choose(table(Rule::Renju, Protocol::Rif, &stones).game(), &nodes(effort)).0,
                choice,
                "{code}"
            );
        }
    }
}

#[test]
fn it_offers_strong_fifths_and_keeps_the_weak_one() {
    let mut table = table(Rule::Renju, Protocol::Rif, "h8 h9 i9 a1");
    let (Action::Offer(offer), _) = best().choose(table.game(), &nodes(50_000)) else { panic!() };
    assert!(offer.distance(point("h8")) <= 2);
    act(&mut table, Action::Offer(offer));
    act(&mut table, Action::Offer(point("o15")));
    assert_eq!(best().choose(table.game(), &nodes(50_000)).0, Action::Pick(point("o15")));
}

#[test]
fn it_declares_more_fifths_for_an_opening_that_favours_black() {
    let declared =
        |stones| match best().choose(table(Rule::Renju, Protocol::Yamaguchi, stones).game(), &nodes(400_000)).0 {
            Action::Declare(count) => count,
            other => panic!("{other:?}"),
        };
    assert!(declared("h8 i9 i7") > declared("h8 i9 f6"));
}

#[test]
fn it_goes_for_ten_fifths_when_all_are_good() {
    let choice = |stones| best().choose(table(Rule::Renju, Protocol::Taraguchi10, stones).game(), &nodes(200_000)).0;
    assert_eq!(["h8 h9 i9 e5", "h8 i9 f6 h9"].map(choice), [Action::ThirdWay, Action::Swap]);
}

#[test]
fn under_long_pro_its_second_stone_stays_in_touch_with_its_first() {
    let choice = best().choose(table(Rule::Standard, Protocol::LongPro, "h8 a2").game(), &nodes(50_000)).0;
    assert!(
        choice.stone().is_some_and(|stone| stone.distance(point("h8")) == 4 && stone.distance(point("a2")) > 3),
        "{choice:?}"
    );
}

#[test]
fn games_finish_under_every_protocol_on_small_and_even_boards_too() {
    for &protocol in Protocol::ALL {
        let setups = [(Rule::Renju, 15), (Rule::Standard, 9), (Rule::Freestyle, 10)].map(|(rule, side)| {
            let mut setup = Setup::new(rule);
            (setup.protocol, setup.size) = (protocol, Size::square(side).unwrap());
            setup
        });
        let players: [Box<dyn Player>; 2] = [Box::new(best()), Box::new(best())];
        let tally = Match::new(6, Limits::nodes(500)).run(vec![players], setups.into_iter(), |finished, _| {
            let ending = finished.game.verdict().unwrap().ending;
            assert!(
                matches!(ending, Ending::Five | Ending::NoFivePossible | Ending::BoardFull),
                "{protocol}: {ending}"
            );
        });
        assert_eq!(tally.unwrap().games(), 6);
    }
}

#[test]
fn it_claims_a_foul_and_nothing_else() {
    let mut table = table(Rule::Renju, Protocol::Free, "h8 a1 i8 a3 j9 a5 j10");
    assert!(matches!(level(1).decide(table.game(), &nodes(1)), Ok(Command::Act { .. })));
    act(&mut table, Action::Place(point("a7")));
    act(&mut table, Action::Place(point("j8")));
    assert_eq!(
        level(1).decide(table.game(), &nodes(1)),
        Ok(Command::Claim { turn: table.game().turn(), point: point("j8") })
    );
}

#[test]
fn it_claims_an_overline_that_was_passed_over_and_takes_no_draw_instead() {
    let mut table = table(Rule::Renju, Protocol::Free, "h8 h9 i8 a1 j8 a3 e8 a5 f8 a7");
    for stone in ["g8", "o1", "h7"] {
        act(&mut table, Action::Place(point(stone)));
    }
    let (turn, proposal) = (table.game().turn(), Proposal::Draw);
    assert_eq!(level(1).decide(table.game(), &nodes(1)), Ok(Command::Claim { turn, point: point("g8") }));
    table.handle(Duration::ZERO, Actor::Seat(Seat::First), Command::Propose { turn, proposal }).unwrap();
    let answer = best().answer(table.game(), Seat::Second, &nodes(1));
    assert_eq!(answer, Some(Command::Answer { turn, proposal, accept: false }));
}

#[test]
fn it_offers_no_mirror_images_about_the_stones_own_axis() {
    let mut table = table(Rule::Renju, Protocol::Taraguchi10, "h8 h9 i8 i9");
    act(&mut table, Action::ThirdWay);
    for _ in 0..10 {
        let (action, _) = best().choose(table.game(), &nodes(20_000));
        act(&mut table, action);
    }
    // The axis runs between columns H and I.
    let classes = table.game().opening().offers().iter().map(|offer| ((2 * offer.column() - 15).abs(), offer.row()));
    assert_eq!(classes.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn it_takes_a_draw_when_losing_and_not_when_winning() {
    for (offering, accept) in [(Seat::First, true), (Seat::Second, false)] {
        let mut table = table(Rule::Freestyle, Protocol::Free, "h8 a1 i8 a3 j8 a5");
        let (turn, proposal) = (table.game().turn(), Proposal::Draw);
        table.handle(Duration::ZERO, Actor::Seat(offering), Command::Propose { turn, proposal }).unwrap();
        assert_eq!(best().answer(table.game(), !offering, &nodes(1)), Some(Command::Answer { turn, proposal, accept }));
    }
}

#[test]
fn it_takes_no_draw_before_the_game_has_begun() {
    for moves in ["", "h8", "h8 h9", "h8 h9 i9"] {
        let mut table = table(Rule::Freestyle, Protocol::Free, moves);
        let (turn, proposal) = (table.game().turn(), Proposal::Draw);
        table.handle(Duration::ZERO, Actor::Seat(Seat::First), Command::Propose { turn, proposal }).unwrap();
        let answer = level(3).answer(table.game(), Seat::Second, &nodes(1));
        assert_eq!(answer, Some(Command::Answer { turn, proposal, accept: false }), "{moves}");
    }
}

#[test]
fn it_resigns_only_if_allowed_and_once_the_opponent_has_carried_on_the_win() {
    for (computer, may_resign) in [(best(), false), (best(), true), (level(1), true)] {
        let mut computer = computer.resigning(may_resign);
        let mut resigns = |moves| {
            computer.decide(table(Rule::Freestyle, Protocol::Free, moves).game(), &nodes(20_000)) == Ok(Command::Resign)
        };
        assert!(!resigns("i8 a1 j8 o1 h9 a15 h10 o15 h8"));
        assert_eq!(resigns("i8 a1 j8 o1 h9 a15 h10 o15 h8 g8 h11"), may_resign);
    }
}

/// A beginner's move: it lengthens its longest row, and blocks nothing but a four.
fn beginners_move(table: &Table) -> Point {
    let position = table.game().position();
    let us = position.to_move();
    let row_length = |point: Point, direction| {
        let ours = |way: i32| {
            (1..).take_while(move |&steps| {
                point.step(direction, way * steps).and_then(|at| position.board().stone(at)) == Some(us)
            })
        };
        ours(1).count() + ours(-1).count()
    };
    let priority = |&point: &Point| {
        let longest = Direction::ALL.map(|direction| row_length(point, direction)).into_iter().max();
        (
            position.makes_five(point, us),
            position.makes_five(point, !us),
            longest,
            -point.distance(position.size().center()),
        )
    };
    position.legal_moves().max_by_key(priority).unwrap()
}

#[test]
fn the_lowest_level_loses_to_a_beginner_and_no_line_works_twice() {
    let (mut wins, mut games) = (0, HashSet::new());
    for seed in 0..200 {
        let (mut table, mut computer) = (table(Rule::Freestyle, Protocol::Free, ""), level(1));
        computer.new_game(seed);
        while let Some((seat, _)) = table.game().awaited() {
            let action = if seat == Seat::First {
                Action::Place(beginners_move(&table))
            } else {
                computer.choose(table.game(), &nodes(1)).0
            };
            act(&mut table, action);
        }
        wins += usize::from(table.game().verdict().unwrap().winner == Some(Seat::First));
        games.insert(table.game().stones());
    }
    assert!(wins > 150 && games.len() > 190, "{wins} wins, {} distinct games", games.len());
}
