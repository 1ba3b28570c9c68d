//! A panic ends the process, so this test runs a second copy of itself.

use std::{env, process};

use bevy::app::PanicHandlerPlugin;
use wuzi_text::Language;

use super::*;

const DOOMED_HOME: &str = "WUZI_DOOMED_HOME";

fn play_and_fail(home: &Path) {
    let mut program = Program::playing(home, Mode::Friends, |_| {});
    program.0.add_plugins(crate::crash::plugin);
    if crate::bevy_plugins().build().enabled::<PanicHandlerPlugin>() {
        program.0.add_plugins(PanicHandlerPlugin);
    }
    program.get_mut::<Settings>().language = Some(Language::Chinese);
    program.click("h8");
    // In the frame of the next move, before anything has waited for the disk.
    program.0.add_systems(PostUpdate, || -> Result { Err("a fault on purpose".into()) });
    program.click("h9");
}

#[test]
fn a_failing_system_leaves_a_log_the_game_and_one_sentence_in_the_chosen_language() {
    if let Some(home) = env::var_os(DOOMED_HOME) {
        return play_and_fail(home.as_ref());
    }
    let home = tempfile::tempdir().unwrap();
    let mut copy = process::Command::new(env::current_exe().unwrap());
    // Without a PATH no dialog opens.
    copy.args(["a_failing_system", "--no-capture"]).env(DOOMED_HOME, home.path()).env("PATH", "");
    let output = copy.output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("wuzi: 五子因自身故障"), "{output:?}");
    assert!(fs::read_to_string(home.path().join("crash.log")).unwrap().contains("a fault on purpose"));
    let program = Program::launch(home.path());
    assert_eq!(program.get::<SavedGames>().unfinished(Mode::Friends).unwrap().moves().len(), 2);
}
