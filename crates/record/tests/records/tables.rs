use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use wuzi_record::{ResumeError, write_sgf};
use wuzi_rules::{Action, ByColor, Protocol, Rule, parse_moves};
use wuzi_table::{Actor, BadSetup, BySeat, Command, Fault, FoulPolicy, Game, Seat, Setup, Table, TimeControl};

use crate::*;

fn saved(game: &Game) -> String {
    write_sgf(&Record::of_game(game, &BySeat { first: "one".into(), second: "two".into() }))
}

#[test]
fn a_tables_game_names_the_players_by_their_last_colours_and_says_why_it_ended() {
    let mut setup = Setup::new(Rule::Standard);
    (setup.protocol, setup.stones) = (Protocol::Swap, parse_moves("h8 i9 a1").unwrap());
    let mut table = Table::new(setup, Duration::ZERO).unwrap();
    let swap = Command::Act { turn: table.game().turn(), action: Action::Swap };
    table.handle(Duration::ZERO, Actor::Seat(Seat::Second), swap).unwrap();
    table.handle(Duration::ZERO, Actor::Host, Command::Forfeit { seat: Seat::First, fault: Fault::Crashed }).unwrap();
    let text = saved(table.game());
    assert!(text.contains("RU[standard]PB[two]PW[one]RE[B+Forfeit]"));
    assert!(text.ends_with(";B[hh];W[ig];B[ao]WZD[swap]C[one lost: stopped running.])\n"));
    assert_eq!(one(text).resume(), Err(ResumeError::Finished));
}

#[test]
fn the_last_comment_credits_five_to_the_winner() {
    let mut table = Table::new(Setup::new(Rule::Freestyle), Duration::ZERO).unwrap();
    for point in parse_moves("h8 a1 i8 a3 j8 a5 k8 a7 l8").unwrap() {
        let (seat, _) = table.game().awaited().unwrap();
        let place = Command::Act { turn: table.game().turn(), action: Action::Place(point) };
        table.handle(Duration::ZERO, Actor::Seat(seat), place).unwrap();
    }
    assert!(saved(table.game()).ends_with("C[one won: five in a row.])\n"));
}

#[test]
fn a_saved_game_resumes_exactly_at_every_step_of_every_protocol() {
    let (main, increment) = (Duration::from_secs(600), Duration::from_secs(5));
    let times =
        [TimeControl::Unlimited, TimeControl::Fischer { main, increment }, TimeControl::PerMove { limit: main }];
    for (seed, &protocol) in (0..).zip(Protocol::ALL.iter().cycle().take(39)) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut setup = Setup::new(Rule::Renju);
        (setup.protocol, setup.time, setup.fouls) = (protocol, times[seed as usize % 3], FoulPolicy::Claimed);
        setup.stones = parse_moves(if seed % 2 == 0 { "h8" } else { "" }).unwrap();
        let mut actions = vec![Action::Swap, Action::Keep, Action::ThirdWay, Action::Declare(2), Action::Pass];
        actions.extend(setup.size.points().flat_map(|at| [Action::Place(at), Action::Offer(at), Action::Pick(at)]));
        let (mut table, mut now) = (Table::new(setup, Duration::ZERO).unwrap(), Duration::ZERO);
        for _ in 0..22 {
            let game = table.game();
            let Some((seat, _)) = game.awaited() else { break };
            let resumed = Table::restore(one(saved(game)).resume().unwrap(), Duration::ZERO).unwrap();
            let state = |game: &Game| {
                let seats = Seat::ALL.map(|seat| (game.time_left(seat, Duration::ZERO), game.wrong_claims(seat)));
                (game.setup().clone(), game.played_actions().to_vec(), game.awaited(), game.opening().clone(), seats)
            };
            assert_eq!(state(resumed.game()), state(game), "seed {seed}");
            let record = one(saved(game));
            let clocks = ByColor::from_fn(|color| game.time_left(game.seat_of(color), Duration::ZERO));
            // A wrong claim uses time that no node records.
            if game.wrong_claims(seat) == 0 {
                assert_eq!(record.clocks_at(record.end()), clocks, "seed {seed}");
            }

            let allowed: Vec<_> = actions.iter().copied().filter(|&action| game.check(action).is_ok()).collect();
            let command = if game.may_claim(seat) && game.position().board().stone_count() > 8 && rng.random_bool(0.2) {
                let (point, _) = game.position().board().stones().find(|stone| stone.1 == Color::Black).unwrap();
                Command::Claim { turn: game.turn(), point }
            } else {
                Command::Act { turn: game.turn(), action: *allowed.choose(&mut rng).unwrap() }
            };
            now += Duration::from_millis(rng.random_range(0..9000));
            table.handle(now, Actor::Seat(seat), command).unwrap();
        }
    }
}

#[test]
fn play_goes_on_from_any_position() {
    for text in ["(;B[hh];W[ig])", "(;AB[hh]AW[aa][bb]PL[W])", "(;B[hh];W[];B[ig])", "(;PL[W])", "(;B[hh];AE[hh])"] {
        let record = one(text);
        let table = Table::new(record.setup_at(record.end(), Rule::Renju).unwrap(), Duration::ZERO).unwrap();
        let resumed = Table::restore(one(saved(table.game())).resume().unwrap(), Duration::ZERO).unwrap();
        let position = record.position_at(record.end(), Rule::Renju);
        assert_eq!([table.game().position(), resumed.game().position()], [&position; 2], "{text}");
        assert_eq!(record.resume(), Err(ResumeError::NotFromTable));
    }
    assert_eq!(one("(;AB[aa:ae])").setup_at(Record::ROOT, Rule::Freestyle), Err(BadSetup::Finished));
}

#[test]
fn a_replay_shows_the_clock_of_the_side_to_move_before_and_after_a_swap() {
    let mut setup = Setup::new(Rule::Standard);
    (setup.protocol, setup.time) = (Protocol::Swap, TimeControl::SuddenDeath { main: Duration::from_secs(600) });
    let (mut table, mut now) = (Table::new(setup, Duration::ZERO).unwrap(), Duration::ZERO);
    let place = |name| Action::Place(point(name));
    for (seconds, action) in
        [(1, place("h8")), (2, place("i9")), (3, place("a1")), (40, Action::Swap), (4, place("g7")), (5, place("f6"))]
    {
        now += Duration::from_secs(seconds);
        let (seat, _) = table.game().awaited().unwrap();
        table.handle(now, Actor::Seat(seat), Command::Act { turn: table.game().turn(), action }).unwrap();
    }
    let record = one(saved(table.game()));
    let shown: Vec<_> = record.main_line().map(|id| record.mover_clock_at(id).unwrap().as_secs()).collect();
    assert_eq!(shown, [600, 600, 597, 594, 560, 590]);
}

#[test]
fn another_programs_clocks_go_by_colour_and_are_not_guessed() {
    let record = one("(;TM[600];B[hh]BL[590];W[ii]WL[580];B[jj];W[kk]WL[570])");
    let shown: Vec<_> = record.main_line().map(|id| record.mover_clock_at(id).map(|left| left.as_secs())).collect();
    assert_eq!(shown, [None, None, Some(590), Some(580), None]);
}

#[test]
fn a_game_with_mirror_image_offers_and_a_late_claim_ruled_wrong_resumes_whole() {
    let record = one(include_str!("../../../../testdata/first-release/game.sgf"));
    let table = Table::restore(record.resume().unwrap(), Duration::ZERO).unwrap();
    let game = table.game();
    assert_eq!(game.stones(), parse_moves("h8 h9 i8 i9 j9 a1 j8 a3 e8 a5 f8 a7 g8 o1 o15").unwrap());
    let offers = parse_moves("g9 j9").unwrap().into_iter().map(Action::Offer);
    assert!(game.played_actions()[5..7].iter().map(|played| played.action).eq(offers));
    assert_eq!((game.wrong_claims(Seat::Second), game.verdict()), (1, None));
}
