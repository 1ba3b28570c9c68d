//! `pbrain-wuzi` as a manager sees it.

use std::{collections::BTreeSet, time::Duration};

use wuzi_arena::{Program, SearchContext};
use wuzi_rules::{Action, Rule, parse_moves};
use wuzi_table::{Actor, Command, Setup, Table};

use crate::{
    brain::{Brain, board, point_of},
    support::PBRAIN,
};

#[test]
fn a_game_with_a_takeback_and_a_restart() {
    let mut brain = Brain::launch();
    assert!(brain.ask("about").starts_with("name=\"Wuzi\", version=\""));
    assert_eq!(brain.ask("INFO max_node 2000\nINFO folder C:\\some where\nstart 20"), "OK");
    assert!(brain.ask("BEGIN").starts_with(['9', '1']));
    assert_eq!(brain.ask("RECTSTART 7,15"), "OK");
    assert_eq!(brain.ask("BEGIN"), "3,7");
    let reply = brain.ask("TURN 3,8");
    assert!(brain.ask(&format!("TURN {reply}")).ends_with("is occupied"));
    assert_eq!(brain.ask(&format!("TAKEBACK {reply}")), "OK");
    assert_eq!(brain.ask(&format!("PLAY {reply}")), reply);
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_eq!(brain.ask("BEGIN"), "3,7");
    brain.send("END");
    assert!(brain.program.succeeds());
    assert!(brain.program.lines.recv().is_err(), "END has no answer");
}

#[test]
fn rows_count_from_the_top_and_the_rule_may_come_last() {
    let overline = board("BOARD", "e12 d12 f12 k12 g12 a1 i12 a3 j12 o15");
    assert_eq!(Brain::started(0).ask(&overline), "7,3");
    for rule in [1, 2, 4] {
        assert_ne!(Brain::started(rule).think(&overline).1.to_string(), "h12");
    }
}

#[test]
fn every_labelled_position_shows_its_forbidden_points() {
    let mut brain = Brain::started(4);
    for row in include_str!("../../../../testdata/fouls.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let reply = brain.ask(&format!("{}\nYXSHOWFORBID", board("YXBOARD", fields[1])));
        let digits = reply.strip_prefix("FORBID ").and_then(|rest| rest.strip_suffix('.')).unwrap();
        let shown = (0..digits.len())
            .step_by(4)
            .map(|at| point_of(&format!("{},{}", &digits[at..][..2], &digits[at + 2..][..2])).unwrap());
        let expected = parse_moves(fields[2].trim_matches('-')).unwrap();
        assert_eq!(shown.collect::<BTreeSet<_>>(), expected.into_iter().collect(), "{row}");
    }
    assert_eq!(brain.ask("INFO rule 1\nYXSHOWFORBID"), "FORBID .");
}

#[test]
fn junk_gets_one_line_and_changes_nothing() {
    let mut brain = Brain::launch();
    assert!(brain.ask("BEGIN").starts_with("ERROR there is no board"));
    assert_eq!(
        brain.ask(&format!("START 15\nINFO max_node 999\n{}", board("YXBOARD", "h8 g8 i8 a1 j8 a3 k8 a5"))),
        "OK"
    );
    for (junk, answer) in [
        ("hello", "UNKNOWN"),
        ("7,7", "UNKNOWN"),
        ("yxunheard\n1,1\ndone", "UNKNOWN"),
        (&"五".repeat(100_000), "UNKNOWN"),
        ("START 1000", "ERROR"),
        ("START -2147483648", "ERROR"),
        ("START 15 15 15", "ERROR"),
        ("START 15 1000", "ERROR"),
        ("RECTSTART 15", "ERROR"),
        ("YXBLOCK\n11,7\n15,0\nDONE", "ERROR 15,0 is off the board"),
        ("YXBLOCKPATH\nh8\nDONE", "ERROR"),
        ("YXBALANCEONE even", "ERROR"),
        ("YXSWAP2STEP2", "ERROR step 2 of Swap2 takes 3 stones, not 8"),
        ("YXSWAP2STEP4", "UNKNOWN"),
        ("YXSOOSORVSTEP2\n7,7\nDONE", "ERROR step 2 of Soosyrv takes 3 stones, not 1"),
        ("YXSOOSORVSTEP3\n7,7\n7,7\n7,8\nDONE", "ERROR"),
        ("YXSOOSORVSTEP5 9\n7,7\n7,6\n8,7\n8,6\nDONE", "ERROR the number of fifth moves"),
        ("YXSOOSORVSTEP6\n7,7\n7,6\n8,7\n8,6\nDONE", "ERROR the number of fifth moves"),
        ("TURN", "ERROR"),
        ("TURN 15,0", "ERROR"),
        ("TURN 0,-2147483648", "ERROR"),
        ("TURN 7,7", "ERROR"),
        ("TAKEBACK 1,1", "ERROR"),
        ("YXNBEST 0", "ERROR"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR"),
        ("BOARD\n1,1,3\nDONE", "ERROR"),
        ("BOARD\n1,1\nDONE", "ERROR"),
        ("SWAP2BOARD\n1,1\nDONE", "ERROR"),
        ("INFO rule 8\nINFO timeout_turn soon\nINFO\nTURN 0,0\nINFO rule 0", "ERROR rule 8"),
        ("INFO rule 8\nBOARD\n1,1,2\nDONE\nINFO rule 0", "ERROR rule 8"),
    ] {
        let found = brain.ask(junk);
        assert!(found.starts_with(answer) && found.len() < 200, "{found}");
    }
    brain.send(b"\xff\xfe\0");
    assert!(brain.program.read().starts_with("UNKNOWN"));
    assert_eq!(brain.ask("YXHASHCLEAR\nYXSTOP\nTURN 0,0"), "11,7");
    assert!(brain.ask("BOARD\n1,1,1\nRESTART").ends_with("no DONE"));
    assert_eq!(brain.program.read(), "OK");
}

#[test]
fn an_endless_search_stops_when_told_and_the_next_does_not() {
    let mut brain = Brain::started(0);
    brain.send("INFO max_node -1\nINFO timeout_turn 99999999999999\nINFO thread_num 2\nINFO show_detail 2");
    assert_eq!(brain.ask(&board("BOARD", "a1 o15")), "INFO PV 0");
    brain.think("YXSTOP");
    let (details, _) = brain.think(&format!("INFO max_depth 6\n{}", board("BOARD", "a1 o15")));
    assert_eq!(details.iter().rfind(|line| line.starts_with("INFO DEPTH")).unwrap(), "INFO DEPTH 6");
    brain.send(format!("INFO max_depth 0\nINFO show_detail 0\n{}", board("BOARD", "a1 o15")));
    std::thread::sleep(Duration::from_millis(500));
    brain.send("END");
    assert!(brain.program.succeeds());
    assert_eq!(brain.program.lines.iter().count(), 0, "nothing follows END");
}

#[test]
fn details_give_each_variation_and_a_forced_win() {
    let mut brain = Brain::started(0);
    assert_eq!(brain.think(&board("BOARD", "h8 h9")).0, [""; 0], "plain managers get the move alone");
    let (details, _) =
        brain.think(&format!("INFO show_detail 2\n{}\nYXNBEST 3", board("YXBOARD", "h8 a1 i8 a3 j8 a5")));
    for expected in ["INFO PV 2", "INFO NUMPV 3", "INFO EVAL +M3", "INFO WINRATE 1.0000", "INFO PV DONE"] {
        assert!(details.iter().any(|line| line == expected), "{expected} in {details:?}");
    }
}

#[test]
fn no_time_and_little_memory_still_give_the_right_move() {
    for limits in
        ["INFO timeout_turn 0", "INFO timeout_match 1000\nINFO time_left -5", "INFO max_memory 1\nINFO thread_num 999"]
    {
        assert_eq!(Brain::started(0).ask(&format!("{limits}\n{}", board("BOARD", "h8 g8 i8 a1 j8 a3 k8"))), "11,7");
    }
}

#[test]
fn pondering_yields_to_the_next_command() {
    let mut brain = Brain::started(0);
    assert_eq!(brain.ask("INFO pondering 1\nBEGIN"), "7,7");
    brain.think("INFO time_left 100000\nTURN 0,0");
    drop(brain.program.child.stdin.take());
    assert!(brain.program.succeeds());
}

#[test]
fn swap2_proposes_three_stones_and_takes_the_better_colour() {
    let mut brain = Brain::started(1);
    let proposal = brain.ask("INFO max_node 50000\nSWAP2BOARD\nDONE");
    assert_eq!(proposal.split(' ').map(|stone| point_of(stone).unwrap()).collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,8\nDONE"), "SWAP");
    assert!(point_of(&brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE")).is_some());
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,8\n14,0\n8,7\nDONE"), "SWAP");
    assert!(point_of(&brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE")).is_some());
}

#[test]
fn a_pass_keeps_the_colours_right() {
    // The brain is White with as many stones as Black, and only White wins by the overline at 5,5.
    let stones =
        [(7, 11), (2, 5), (8, 11), (3, 5), (9, 11), (4, 5), (10, 11), (6, 5), (0, 0), (7, 5), (14, 0), (6, 11)];
    let list: String =
        stones.iter().zip([2, 1].iter().cycle()).map(|((x, y), field)| format!("{x},{y},{field}\n")).collect();
    let mut brain = Brain::started(4);
    assert_eq!(brain.ask(&format!("BOARD\n{list}-1,-1,2\nDONE")), "5,5");
    assert_eq!([brain.ask("TAKEBACK 5,5"), brain.ask("TAKEBACK -1,-1")], ["OK", "OK"]);
    assert_eq!(brain.ask("TURN -1,-1"), "5,5");
}

#[test]
fn wuzi_tells_it_of_a_pass_and_need_not_move_for_it() {
    let mut table = Table::new(Setup::new(Rule::Renju), Duration::ZERO).unwrap();
    let stones = parse_moves("h8 c3 j8 d3 h10 e3 b3 f3").unwrap();
    for action in stones.into_iter().map(Action::Place).chain([Action::Pass]) {
        let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
        table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn, action }).unwrap();
    }
    let mut player = Program::Outside(PBRAIN.into()).start().unwrap();
    let five = Command::Act { turn: table.game().turn(), action: Action::Place("g3".parse().unwrap()) };
    assert_eq!((player.decide(table.game(), &SearchContext::default()), player.was_substituted()), (Ok(five), false));
}
