//! The Classic AI's table, its heat map and its play.

mod support;

use std::{collections::HashSet, time::Duration};

use support::*;
use wuzi_arena::{
    Match, Player, SearchContext,
    classic::{Classic, Heat, PointValue, Profile, Shape, heat_map},
};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{Board, Color, FoulKind, Point, Position, Protocol, Rule, Size};
use wuzi_table::{Ending, FoulPolicy, Game, Setup, TimeControl};

fn at_depth(depth: u32) -> Profile {
    let mut profile = Profile::default();
    profile.set_depth(depth);
    profile
}

fn choice(profile: &Profile, game: &Game, seed: u64) -> Point {
    seeded_move(&mut Classic::new(profile.clone()), game, seed)
}

fn heat(position: &Position, profile: &Profile, point: Point) -> Heat {
    heat_map(position, profile).into_iter().find(|heat| heat.point == point).unwrap()
}

fn in_the_middle(point: Point) -> Point {
    Point::new(point.column() + 4, point.row() + 4).unwrap()
}

#[test]
fn each_example_is_recognised_as_its_own_row_for_either_side() {
    let profile = Profile::default();
    for shape in Shape::ALL {
        let (example, value) = (shape.example(), PointValue::Shape(shape, profile.score(shape)));
        let mut large = Board::new(Size::STANDARD);
        for (stone, color) in example.board.stones() {
            large.set(in_the_middle(stone), Some(color));
        }
        assert_eq!(example.board.stones().map(|stone| stone.1).collect::<HashSet<_>>().len(), 2);
        for (board, point) in [(example.board, example.point), (large, in_the_middle(example.point))] {
            for rule in [Rule::Freestyle, Rule::Standard] {
                let for_mover = |color| heat(&Position::from_board(rule, board.clone(), color), &profile, point);
                assert_eq!([for_mover(Color::Black).own, for_mover(Color::White).opponent], [value; 2]);
            }
        }
    }
}

#[test]
fn the_second_row_has_three_forms_and_a_row_that_is_off_gives_way_to_the_next() {
    let mut without = Profile::default();
    without.set_on(Shape::WinningFour, false);
    for (moves, otherwise) in [
        ("e8 a1 f8 a3 g8 a5", PointValue::Nothing),
        ("e8 d8 f8 h4 g8 a1 h5 a3 h6 a5 h7 a7", PointValue::Shape(Shape::ClosedFour, 500)),
        ("e8 d8 f8 a1 g8 a3 h9 a5 h10 a7", PointValue::Shape(Shape::ClosedFour, 500)),
    ] {
        let own = |profile: &Profile| heat(game(Rule::Freestyle, moves).position(), profile, point("h8")).own;
        assert_eq!(own(&Profile::default()), PointValue::Shape(Shape::WinningFour, 100_000), "{moves}");
        assert_eq!(own(&without), otherwise, "{moves}");
    }
}

#[test]
fn by_default_the_first_two_rows_score_alike_and_the_rest_descend() {
    let scores = Shape::ALL.map(|shape| Profile::default().score(shape));
    assert!(scores[0] == scores[1] && scores[1..].is_sorted_by(|higher, lower| higher > lower));
    assert_eq!(Profile::default().warnings(), []);
}

/// In each position the best that Black can do is to make that row's shape or, for a five, to stop White's.
/// Only the last row, which nothing is below, is passed over until its score is raised.
#[test]
fn editing_any_row_changes_the_move() {
    for (shape, moves) in Shape::ALL.into_iter().zip([
        "c8 d8 a1 e8 a3 f8 o1 g8",
        "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15",
        "g8 a1 i8 o1 h7 a15 h9 o15",
        "f8 e8 g8 a1 h7 o1 h9 a15",
        "e8 d8 f8 i9 g8 a1",
        "g8 a1 j8 o1",
        "g8 a1 h11 o1",
        "b1 a1 c1 o15",
        "h1 a15 g4 o15",
        "g8 a1",
        "a1 h15",
    ]) {
        let (game, usual) = (game(Rule::Freestyle, moves), at_depth(1));
        let plays_it = |profile: &Profile, seed| {
            let heat = heat(game.position(), &usual, choice(profile, &game, seed));
            let value = if shape == Shape::Five { heat.opponent } else { heat.own };
            matches!(value, PointValue::Shape(made, _) if made == shape)
        };
        let (mut edited, mut off) = (usual.clone(), usual.clone());
        let is_last = shape == Shape::ClosedTwo;
        edited.set_score(shape, if is_last { 50 } else { 0 });
        off.set_on(shape, false);
        for seed in 0..8 {
            assert_eq!([plays_it(&usual, seed), plays_it(&edited, seed)], [!is_last, is_last], "{shape:?}");
        }
        let mut values = heat_map(game.position(), &off).into_iter().flat_map(|heat| [heat.own, heat.opponent]);
        assert!(!values.any(|value| matches!(value, PointValue::Shape(made, _) if made == shape)), "{shape:?} is off");
    }
}

#[test]
fn every_row_matters_to_a_deeper_search_too() {
    let games: Vec<Game> = (0..200).map(|seed| scattered_game(Rule::Freestyle, seed)).collect();
    for shape in Shape::ALL {
        let mut edited = at_depth(2);
        edited.set_score(shape, if shape <= Shape::TwoOpenThrees { 0 } else { 50_000 });
        assert!(games.iter().any(|game| choice(&edited, game, 0) != choice(&at_depth(2), game, 0)), "{shape:?}");
    }
}

#[test]
fn the_balance_decides_between_making_a_shape_and_denying_one() {
    let game = game(Rule::Freestyle, "h8 c3 i8 d3");
    let row_played = |attack| {
        let mut profile = at_depth(1);
        profile.set_attack(attack);
        choice(&profile, &game, 0).row() + 1
    };
    assert_eq!([row_played(60), row_played(40)], [8, 3]);
}

#[test]
fn a_five_is_taken_whatever_the_table_says() {
    let game = game(Rule::Standard, "h8 g8 i8 a1 j8 a2 k8 a3 c12 a4");
    for depth in [1, 4] {
        let mut profile = at_depth(depth);
        profile.set_attack(0);
        profile.set_on(Shape::Five, false);
        assert_eq!(choice(&profile, &game, 0), point("l8"));
    }
}

#[test]
fn it_weighs_both_blocks_of_a_three_against_its_fours_even_with_one_candidate() {
    let mut profile = at_depth(4);
    profile.set_candidates(1);
    let choice = |moves| choice(&profile, &game(Rule::Freestyle, moves), 0);
    // The wrong block lets White make a four-three on the other side.
    assert_eq!(choice("a1 g8 o1 h8 a15 i8 o15 k9 a8 k10"), point("j8"));
    assert_eq!(choice("a1 g8 o1 h8 a15 i8 o15 e9 a8 e10"), point("f8"));
    // A four-three of its own comes first.
    assert_eq!(choice("c3 b3 d3 g12 e3 h12 f4 o1 f5 i12"), point("f3"));
}

#[test]
fn it_respects_fouls() {
    let double_three = "h8 a1 i8 a3 j9 o5 j10 o9";
    let (blacks, whites) = (game(Rule::Renju, double_three), game(Rule::Renju, &format!("{double_three} a15")));
    let (profile, forbidden) = (at_depth(1), PointValue::Forbidden(FoulKind::DoubleThree));
    let own = heat(blacks.position(), &profile, point("j8"));
    assert_eq!((own.own, own.score), (forbidden, 0.0));
    assert_eq!(heat(whites.position(), &profile, point("j8")).opponent, forbidden);
    assert_ne!(choice(&profile, &blacks, 0), point("j8"));
    assert_eq!(choice(&profile, &game(Rule::Standard, double_three), 0), point("j8"));

    let only_block_is_forbidden = game(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    assert_eq!(only_block_is_forbidden.position().check(choice(&at_depth(4), &only_block_is_forbidden, 0)), Ok(()));
}

#[test]
fn the_heat_map_agrees_with_the_referee_on_fives_and_fouls() {
    let (mut fives, mut fouls) = (0, 0);
    for seed in 0..300 {
        let game = scattered_game(Rule::ALL[seed as usize % 3], seed);
        let (position, us) = (game.position(), game.position().to_move());
        for Heat { point, own, opponent, .. } in heat_map(position, &Profile::default()) {
            for (color, value) in [(us, own), (!us, opponent)] {
                let is_five = matches!(value, PointValue::Shape(Shape::Five, _));
                assert_eq!(is_five, position.makes_five(point, color), "seed {seed}, {point}");
                assert_eq!(value.is_forbidden(), color == Color::Black && position.foul_at(point).is_some());
                fives += usize::from(is_five);
                fouls += usize::from(value.is_forbidden());
            }
        }
    }
    assert!(fives > 50 && fouls > 50, "{fives} fives, {fouls} fouls");
}

#[test]
fn the_seed_chooses_only_among_equal_moves() {
    let (game, profile) = (game(Rule::Freestyle, "h8"), at_depth(1));
    let hottest = heat_map(game.position(), &profile).iter().map(|heat| heat.score).fold(0.0, f64::max);
    let moves: HashSet<Point> = (0..30).map(|seed| choice(&profile, &game, seed)).collect();
    assert!(moves.len() > 4 && moves.iter().all(|&point| heat(game.position(), &profile, point).score == hottest));
    assert_eq!(choice(&at_depth(4), &game, 7), choice(&at_depth(4), &game, 7));
}

#[test]
fn the_largest_search_gives_way_to_the_stop_flag_and_the_clock() {
    let mut profile = at_depth(*Profile::DEPTHS.end());
    profile.set_candidates(*Profile::CANDIDATES.end());
    let mut setup = game(Rule::Freestyle, "h8 i9 f6 k5").setup().clone();

    let stop = StopFlag::default();
    let context = SearchContext::new(Limits::default(), stop.clone()).with_observer(move |info| {
        assert!(info.depth <= Some(2));
        if info.depth == Some(2) {
            stop.raise();
        }
    });
    let game = game_of(setup.clone());
    assert!(game.position().check(move_of(&mut Classic::new(profile.clone()), &game, &context)).is_ok());

    setup.time = TimeControl::Fischer { main: Duration::from_secs(1), increment: Duration::ZERO };
    let (_, infos) = observed_move(&mut Classic::new(profile.clone()), &game_of(setup), SearchContext::default());
    assert!(infos.last().unwrap().depth < Some(profile.depth()));
}

#[test]
fn games_finish_under_every_rule_protocol_and_size() {
    let mut blind = at_depth(1);
    for shape in Shape::ALL {
        blind.set_on(shape, false);
    }
    for &protocol in Protocol::ALL {
        let setups = [(Rule::Renju, 15), (Rule::Standard, 9), (Rule::Freestyle, 20)].map(|(rule, side)| {
            let mut setup = Setup::new(rule);
            (setup.protocol, setup.size, setup.fouls) = (protocol, Size::square(side).unwrap(), FoulPolicy::Loses);
            setup
        });
        let rival = if protocol == Protocol::Free { blind.clone() } else { at_depth(1) };
        let players = [at_depth(2), rival].map(|profile| Box::new(Classic::new(profile)) as Box<dyn Player>);
        let tally = Match::new(6, Limits::nodes(500)).run(vec![players], setups.into_iter(), |finished, _| {
            let ending = finished.game.verdict().unwrap().ending;
            let is_fair = matches!(ending, Ending::Five | Ending::NoFivePossible | Ending::BoardFull);
            assert!(is_fair, "{protocol}: {ending}");
        });
        assert_eq!(tally.unwrap().games(), 6);
    }
}
