//! No frame waits for the disk, and what is queued meanwhile is written later.

use wuzi_arena::classic::Profile;
use wuzi_ui::screens::{classic, game, library};
use wuzi_view::table::TableAction;

use super::*;
use crate::{
    navigation::{Navigate, Screen},
    opponents::PlayerRating,
    records::Library,
    roster::Roster,
};

#[test]
fn frames_go_on_while_the_disk_does_not_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Computer, |_| {});
    // Any wait for the write queue from here on would hang this test.
    let stalled = program.stall_disk();
    program.click("h8");
    program.get_mut::<Settings>().volume_percent = 30;
    program.intend(Intent::Resign(Seat::First));
    program.act(game::Action::Table(TableAction::Review));
    program.send(Navigate::To(Screen::Library));
    program.act(library::Action::Delete);
    let mut deep = Profile::default();
    deep.set_depth(7);
    program.act(classic::Action::Change(deep.clone()));
    program.act(classic::Action::Rename("deep".into()));
    assert!(!home.path().join("rating.json").exists() && program.get::<Library>().all().is_empty());

    drop(stalled);
    program.until(|program| program.get::<Library>().all().len() == 1);
    drop(program);
    let program = Program::launch(home.path());
    assert_eq!((program.get::<Settings>().volume_percent, program.get::<PlayerRating>().rating.games().len()), (30, 1));
    assert_eq!(program.get::<Roster>().profile("deep"), deep);
}

#[test]
fn a_change_that_could_not_be_written_goes_into_the_next_write() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, path) = (Program::launch(home.path()), home.path().join("settings.toml"));
    std::fs::create_dir(&path).unwrap();
    program.get_mut::<Settings>().volume_percent = 30;
    program.0.update();
    _ = std::fs::remove_dir(&path);
    fs::write(&path, "version = 1\nname = 'Ann'\nvolume_percent = 100").unwrap();
    program.get_mut::<Settings>().confirm_moves = true;
    program.0.update();
    let stored = Program::launch(home.path()).get::<Settings>().clone();
    assert_eq!((stored.name().as_str(), stored.volume_percent, stored.confirm_moves), ("Ann", 30, true));
}
