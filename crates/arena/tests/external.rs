//! External engines as the window uses them, with shell scripts in place of real engines.
#![cfg(target_os = "linux")]

mod support;

use std::{fs, process::Command, time::Duration};

use support::*;
use tempfile::TempDir;
use wuzi_arena::{Player, Program, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{Color, Rule, format_moves};
use wuzi_table::{Fault, Setup, Start};

struct FakeEngine {
    player: Box<dyn Player>,
    folder: TempDir,
}

impl FakeEngine {
    /// Starts a script that runs `on_request` whenever it is asked to move, and logs its process ids and its input.
    fn new(on_request: &str) -> FakeEngine {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "#!/bin/sh\necho $$ >>ids\nwhile read -r line; do echo \"$line\" >>input\n\
             case $line in START*) echo OK;; END) exit;; BEGIN|DONE|TURN*|PLAY*) {on_request};; esac; done\n"
        );
        // A shell writes the script, because a file that this process held open for writing while another thread forked
        // could not be executed.
        let write = ["-c", "printf %s \"$0\" >engine && chmod +x engine", &script];
        assert!(Command::new("sh").args(write).current_dir(&folder).status().unwrap().success());
        FakeEngine { player: Program::Outside(folder.path().join("engine")).start().unwrap(), folder }
    }

    fn plays(&mut self, rule: Rule, moves: &str) -> String {
        move_of(&mut *self.player, &game(rule, moves), &SearchContext::default()).to_string()
    }

    /// Its move in a Renju game that may have passes, and whether Wuzi chose it.
    fn plays_renju(&mut self, moves: &str) -> (String, bool) {
        let context = SearchContext::new(Limits::nodes(2_000), StopFlag::default());
        let point = move_of(&mut *self.player, &renju_with_passes(moves), &context);
        (point.to_string(), self.player.was_substituted())
    }

    /// What it was last told of a position: the last list of stones, and the commands since.
    fn last_told(&self) -> String {
        let mut input = log(&self.folder, "input");
        input.retain(|line| !line.starts_with("INFO"));
        input[input.iter().rposition(|line| line == "BOARD").unwrap()..].join(" ")
    }
}

fn log(folder: &TempDir, name: &str) -> Vec<String> {
    fs::read_to_string(folder.path().join(name)).unwrap().lines().map(String::from).collect()
}

/// A killed grandchild takes a moment to die, and stays a zombie until the system's first process collects it.
fn all_have_ended(folder: &TempDir) -> bool {
    let has_ended = |id: &String| fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |s| s.contains(") Z"));
    (0..2_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        log(folder, "ids").iter().all(has_ended)
    })
}

#[test]
fn an_interrupted_engine_is_killed_and_restarted_for_the_next_move() {
    // On a board with h8, this engine reports progress and never answers.
    let mut fake = FakeEngine::new(
        "if tail -n 3 input | grep -q ^7,7; then sleep 600 & echo $! >>ids; echo MESSAGE depth 1; wait; fi; echo 0,0",
    );
    for _ in 0..3 {
        let stop = StopFlag::default();
        let context = SearchContext::new(Limits::move_time(Duration::from_secs(600)), stop.clone());
        let context = context.with_observer(move |_| stop.raise());
        assert!(fake.player.decide(&game(Rule::Freestyle, "h8"), &context).is_ok());
        assert!(all_have_ended(&fake.folder));
        assert_eq!(fake.plays(Rule::Freestyle, "c3"), "a15");
    }
}

#[test]
fn a_search_stopped_before_it_starts_keeps_the_process() {
    let mut fake = FakeEngine::new("echo 0,0");
    let context = SearchContext::default();
    context.stop.raise();
    assert!(fake.player.decide(&game(Rule::Renju, "h8"), &context).is_ok());
    assert_eq!(fake.plays(Rule::Renju, "h8"), "a15");
    assert_eq!(log(&fake.folder, "ids").len(), 1);
}

#[test]
fn it_is_told_one_move_when_play_goes_on_and_everything_after_a_takeback_or_a_change_of_rule() {
    let mut fake = FakeEngine::new("echo $((n += 1)),0");
    assert_eq!(fake.plays(Rule::Freestyle, "h8"), "b15");
    assert_eq!(fake.plays(Rule::Freestyle, "h8 b15 i8"), "c15");
    assert_eq!(fake.plays(Rule::Freestyle, "h8 b15 j8"), "d15");
    assert_eq!(fake.plays(Rule::Renju, "h8 b15 j8 d15 a1"), "e15");
    let mut input = log(&fake.folder, "input");
    assert!(input.contains(&"INFO timeout_turn 1000".into()), "without limits it gets a second");
    input.retain(|line| !line.starts_with("INFO") || line.starts_with("INFO rule"));
    assert_eq!(
        input.join(" "),
        "START 15 INFO rule 0 BOARD 7,7,2 DONE TURN 8,7 \
         START 15 INFO rule 0 BOARD 7,7,2 1,0,1 9,7,2 DONE \
         START 15 INFO rule 4 BOARD 7,7,2 1,0,1 9,7,2 3,0,1 0,14,2 DONE"
    );
}

#[test]
fn its_output_becomes_search_info_in_the_notation_that_its_move_shows() {
    for line in ["C2 D4", "C14 D12", "B3 D4", "B13 D12", "2,1 3,3"] {
        let mut fake = FakeEngine::new(&format!(
            "echo 'MESSAGE Depth 4-9 | Eval 0 | Time 1ms | {line}'; echo 'MESSAGE Speed 2K | Node 30'; echo 2,1"
        ));
        let (_, infos) = observed_move(&mut *fake.player, &game(Rule::Freestyle, "h8"), SearchContext::default());
        let (first, last) = (&infos[0], infos.last().unwrap());
        assert_eq!((first.depth, first.win_rate, first.nodes), (Some(4), Some(0.5), None));
        assert_eq!((last.depth, last.nodes, last.nodes_per_second), (Some(4), Some(30), Some(2_000)));
        assert_eq!(format_moves(&last.line), "c14d12", "{line}");
    }
}

#[test]
fn a_fault_costs_one_answer_and_a_fresh_process_gives_the_next() {
    for (misbehaviour, fault) in [
        ("exit", Fault::Crashed),
        ("echo 7,7", Fault::IllegalMove(Some(point("h8")))),
        ("echo 2147483647,-2147483648", Fault::IllegalMove(None)),
        ("yes MESSAGE depth 1 pv A1", Fault::Flooded),
    ] {
        let mut fake =
            FakeEngine::new(&format!("if [ -e erred ]; then echo 0,0; else touch erred; {misbehaviour}; fi"));
        let context = SearchContext::new(Limits::move_time(Duration::from_secs(600)), StopFlag::default());
        assert_eq!(fake.player.decide(&game(Rule::Freestyle, "h8"), &context.with_observer(|_| {})), Err(fault));
        assert!(all_have_ended(&fake.folder));
        assert_eq!(fake.plays(Rule::Freestyle, "h8"), "a15");
    }
}

#[test]
fn leaving_the_seat_ends_all_that_the_engine_started() {
    let mut fake = FakeEngine::new("sleep 600 & echo $! >>ids; echo 0,0");
    assert_eq!(fake.plays(Rule::Freestyle, ""), "a15");
    drop(fake.player);
    assert!(log(&fake.folder, "ids").len() == 2 && all_have_ended(&fake.folder));
}

#[test]
fn a_file_that_is_no_program_cannot_be_started() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "hello").unwrap();
    for name in ["notes.txt", "missing", ""] {
        assert!(Program::Outside(folder.path().join(name)).start().is_err(), "{name}");
    }
}

#[test]
fn a_suggestion_is_played_and_the_game_goes_on_from_it() {
    let mut fake = FakeEngine::new("case $line in PLAY*) echo $n,0;; *) echo suggest $((n += 1)),0;; esac");
    assert_eq!(fake.plays(Rule::Freestyle, "h8"), "b15");
    assert_eq!(fake.plays(Rule::Freestyle, "h8 b15 i8"), "c15");
    assert_eq!(fake.last_told(), "BOARD 7,7,2 DONE PLAY 1,0 TURN 8,7 PLAY 2,0");

    let mut fake = FakeEngine::new("echo SUGGEST 7,7");
    let decided = fake.player.decide(&game(Rule::Freestyle, "h8"), &SearchContext::default());
    assert_eq!(decided, Err(Fault::IllegalMove(Some(point("h8")))));
}

/// Wins the position in which an engine is tested on passes, and otherwise moves along the top row.
const KNOWS_PASSES: &str = "if tail -n 20 input | grep -q ^2,5,1 && [ ! -e tested ]; then touch tested; echo 5,5; \
                            else echo $((n += 1)),0; fi";

#[test]
fn an_engine_that_knows_passes_is_told_of_each() {
    let mut fake = FakeEngine::new(KNOWS_PASSES);
    assert_eq!(fake.plays_renju("h8 i9 j8 i8 pass"), ("b15".into(), false));
    assert_eq!(fake.plays_renju("h8 i9 j8 i8 pass b15 a1"), ("c15".into(), false));
    assert_eq!(fake.plays_renju("h8 i9 j8 i8 pass b15 a1 c15 pass"), ("d15".into(), false));
    assert_eq!(fake.last_told(), "BOARD 7,7,2 8,6,1 9,7,2 8,7,1 -1,-1,2 DONE TURN 0,14 TURN -1,-1");
    assert_eq!(log(&fake.folder, "ids").len(), 1);
}

#[test]
fn wuzi_moves_for_an_engine_that_knows_no_pass_until_the_numbers_are_even_again() {
    // It plays for Black, or refuses the line, or crashes.
    for on_a_pass in ["echo 11,11", "echo ERROR bad point -1,-1", "exit"] {
        let script = format!("if tail -n 2 input | grep -q ^-1; then {on_a_pass}; else echo 0,0; fi");
        let mut fake = FakeEngine::new(&script);
        let before = "h8 c3 j8 d3 h10 e3 b3 f3";
        assert_eq!(fake.plays_renju(&format!("{before} pass")), ("g3".into(), true), "{on_a_pass}");
        assert!(fake.plays_renju("h8 i9 j8 i8 pass a1 a3").1);
        assert_eq!(fake.plays_renju("h8 i9 j8 i8 pass a1 a3 pass a5"), ("a15".into(), false));
        assert_eq!(fake.last_told(), "BOARD 7,7,2 8,6,1 9,7,2 8,7,1 0,12,2 0,14,1 0,10,2 DONE");
        assert_eq!(log(&fake.folder, "ids").len(), 2, "it is tested once");
    }
}

#[test]
fn an_arranged_position_is_told_so_that_the_engine_plays_its_own_side() {
    for (rule, told) in [
        (Rule::Renju, "BOARD 7,7,2 0,14,1 -1,-1,2 0,12,1 -1,-1,2 DONE"),
        (Rule::Freestyle, "BOARD 0,14,1 0,12,1 7,7,2 DONE"),
    ] {
        let mut setup = Setup::new(rule);
        let stones = vec![(point("a1"), Color::White), (point("h8"), Color::Black), (point("a3"), Color::White)];
        setup.start = Some(Start { stones, to_move: Color::White });
        let mut fake = FakeEngine::new(KNOWS_PASSES);
        assert_eq!(move_of(&mut *fake.player, &game_of(setup), &SearchContext::default()), point("b15"));
        assert_eq!(fake.last_told(), told);
    }
}

#[test]
fn an_engine_may_pass_where_the_rule_allows_it() {
    let mut fake = FakeEngine::new("echo -1,-1");
    let mut decide = |rule| fake.player.decide(&game(rule, "h8 i9 j8"), &SearchContext::default());
    assert!(matches!(decide(Rule::Renju), Ok(wuzi_table::Command::Act { action: wuzi_rules::Action::Pass, .. })));
    assert_eq!(decide(Rule::Standard), Err(Fault::IllegalMove(None)));
}
