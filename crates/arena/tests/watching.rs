//! What every built-in program tells a watcher, and how it answers proposals.

mod support;

use std::time::Duration;

use support::*;
use wuzi_arena::{Program, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{Action, Rule};
use wuzi_table::{Actor, Command, Proposal, Seat, Table};

fn programs() -> [Program; 5] {
    [Program::Best, level(1), level(4), level(9), Program::classic()]
}

fn context() -> SearchContext {
    SearchContext::new(Limits::nodes(3_000), StopFlag::default())
}

#[test]
fn the_last_insight_is_whole_and_being_watched_changes_no_move() {
    for program in programs() {
        let (mut watched, mut alone) = (program.start().unwrap(), program.start().unwrap());
        let mut stones = game(Rule::Renju, "h8 i9 f6").stones();
        for _ in 0..6 {
            let game = game_after(Rule::Renju, stones.clone());
            let (played, infos) = observed_move(&mut *watched, &game, context());
            assert_eq!(played, move_of(&mut *alone, &game, &context()), "{}", program.name());
            let last = infos.last().unwrap();
            assert_eq!(last.line[0], played);
            assert!(last.win_rate.is_some() && last.depth > Some(0) && last.nodes.and(last.nodes_per_second).is_some());
            assert!(infos.iter().flat_map(|info| &info.line).all(|point| !stones.contains(point)));
            stones.push(played);
        }
    }
}

#[test]
fn a_search_is_reported_as_it_deepens() {
    for program in [Program::Best, Program::classic()] {
        let (_, infos) = observed_move(&mut *program.start().unwrap(), &game(Rule::Standard, "h8 i9"), context());
        assert!(infos.is_sorted_by_key(|info| (info.depth, info.nodes)));
        assert!(infos[0].depth == Some(1) && infos.last().unwrap().depth > Some(2));
    }
}

#[test]
fn the_win_rate_of_a_level_that_overlooks_a_three_is_that_of_the_real_board() {
    let (mut player, game) = (level(1).start().unwrap(), game(Rule::Freestyle, "h13 l2 e10 n2 f11 l4 m3"));
    let mut oversights = 0;
    for seed in 0..10 {
        player.new_game(seed);
        let (played, infos) = observed_move(&mut *player, &game, SearchContext::default());
        if !["d9", "g12", "i14"].map(point).contains(&played) {
            assert!(infos.iter().all(|info| info.win_rate == Some(0.0)), "{infos:?}");
            oversights += 1;
        }
    }
    assert!(oversights > 0);
}

#[test]
fn every_program_grants_a_takeback_and_takes_a_draw_only_when_losing() {
    for program in programs() {
        for (proposer, proposal, accept) in [
            (Seat::First, Proposal::Draw, true),
            (Seat::Second, Proposal::Draw, false),
            (Seat::Second, Proposal::TakeBack { keep: 0 }, true),
        ] {
            let setup = game(Rule::Freestyle, "h8 a1 i8 a3 j8").setup().clone();
            let (mut table, mut player) = (Table::new(setup, Duration::ZERO).unwrap(), program.start().unwrap());
            let blunder = Command::Act { turn: table.game().turn(), action: Action::Place(point("a5")) };
            table.handle(Duration::ZERO, Actor::Seat(Seat::Second), blunder).unwrap();
            let turn = table.game().turn();
            table.handle(Duration::ZERO, Actor::Seat(proposer), Command::Propose { turn, proposal }).unwrap();
            assert_eq!(player.answer(table.game(), proposer, &context()), None);
            let answer = player.answer(table.game(), !proposer, &context());
            assert_eq!(answer, Some(Command::Answer { turn, proposal, accept }), "{}", program.name());
        }
    }
}
