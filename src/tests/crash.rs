//! A crash ends the process, so these tests run a second copy of themselves.

use std::{env, process};

use bevy::app::PanicHandlerPlugin;
use wuzi_text::Language;

use super::*;

const DOOMED_HOME: &str = "WUZI_DOOMED_HOME";

/// Runs the named test again, in a process where it finds its folder in [`DOOMED_HOME`].
fn run_doomed(test: &str, home: &Path) -> process::Output {
    let mut copy = process::Command::new(env::current_exe().unwrap());
    // Without a PATH no dialog opens.
    copy.args([test, "--no-capture"]).env(DOOMED_HOME, home).env("PATH", "").output().unwrap()
}

#[test]
fn a_failing_system_leaves_a_log_the_game_and_one_sentence_in_the_chosen_language() {
    if let Some(home) = env::var_os(DOOMED_HOME) {
        let mut program = Program::playing(home.as_ref(), Mode::Friends, |_| {});
        program.0.add_plugins(crate::crash::plugin);
        if crate::bevy_plugins(&default()).build().enabled::<PanicHandlerPlugin>() {
            program.0.add_plugins(PanicHandlerPlugin);
        }
        program.get_mut::<Settings>().language = Some(Language::Chinese);
        program.click("h8");
        // The next move is still queued when the system fails, and the disk answers only after that.
        let (stalled, log) = (program.stall_disk(), Path::new(&home).join("crash.log"));
        std::thread::spawn(move || {
            while !log.exists() {
                std::thread::yield_now();
            }
            drop(stalled);
        });
        program.0.add_systems(PostUpdate, || -> Result { Err("a fault on purpose".into()) });
        return program.click("h9");
    }
    let home = tempfile::tempdir().unwrap();
    let output = run_doomed("a_failing_system", home.path());

    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("wuzi: 本程序因自身故障"), "{output:?}");
    assert!(fs::read_to_string(home.path().join("crash.log")).unwrap().contains("a fault on purpose"));
    let program = Program::launch(home.path());
    assert_eq!(program.get::<SavedGames>().unfinished(Mode::Friends).unwrap().moves().len(), 2);
}

#[test]
fn a_killed_process_loses_its_queued_writes_and_goes_on_from_the_last_whole_save() {
    if let Some(home) = env::var_os(DOOMED_HOME) {
        let mut program = Program::playing(home.as_ref(), Mode::Friends, |_| {});
        program.click("h8 h9");
        let _stalled = program.stall_disk();
        program.get_mut::<Settings>().volume_percent = 30;
        program.click("i8 i9");
        // Like `kill -9`, this runs no destructor.
        process::exit(program.game().moves().len() as i32);
    }
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run_doomed("a_killed_process", home.path()).status.code(), Some(4));

    let mut program = Program::launch(home.path());
    program.begin(Begin::Continue(Mode::Friends));
    assert_eq!((program.game().moves().len(), program.get::<Settings>().volume_percent), (2, 100));
    program.click("a1");
    let moves: Vec<usize> = program.saved_games().iter().map(|game| game.summary.move_count).collect();
    assert_eq!((moves, program.get::<Notices>().alerts.len()), (vec![3], 0));
}
