//! External engines as the window uses them, with shell scripts in place of real engines.
#![cfg(target_os = "linux")]

mod support;

use std::{fs, process::Command, time::Duration};

use support::*;
use tempfile::TempDir;
use wuzi_arena::{Player, Program, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{Rule, format_moves};
use wuzi_table::Fault;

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
             case $line in START*) echo OK;; END) exit;; BEGIN|DONE|TURN*) {on_request};; esac; done\n"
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
