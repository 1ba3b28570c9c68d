//! Saved games, and the viewer's files.

use wuzi_record::{PlayerResult, ReadOptions, Record, read_path};
use wuzi_rules::{Color, Size};
use wuzi_ui::screens::{dialogs::Unsaved, export::PaperSize, library};

use super::*;
use crate::records::{FileCommand, FileOperations, Library, Viewer};

impl Program {
    pub(super) fn order(&mut self, order: FileCommand) {
        self.send(order);
        self.until(|program| !program.get::<FileOperations>().is_busy());
    }

    pub(super) fn add_move(&mut self, point: &str) {
        self.get_mut::<Viewer>().click(point.parse().unwrap()).unwrap();
    }

    pub(super) fn viewed_moves(&self) -> usize {
        self.get::<Viewer>().record().main_moves().count()
    }
}

pub(super) fn record_in(path: &Path) -> Record {
    read_path(path, &ReadOptions::default()).unwrap().into_record(0).unwrap()
}

#[test]
fn every_game_is_saved_once_and_can_be_continued_deleted_and_brought_back() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| choices.protocol = Protocol::Swap2);
    program.click("h8 a1 b1");
    program.intend(Intent::Act(Action::Swap));
    let (before, saved) = (program.game().clone(), program.saved_games().remove(0));
    program.begin(Begin::New(Mode::Computer));
    program.click("h8");
    program.intend(Intent::Resign(Seat::First));
    // It goes on in its own file, although an earlier release wrote that, and a new game's players would now have other
    // names.
    let written = fs::read_to_string(&saved.path).unwrap();
    fs::write(&saved.path, written.replace(env!("CARGO_PKG_VERSION"), "0.1.0")).unwrap();
    program.get_mut::<Settings>().language = Some(wuzi_text::Language::Chinese);
    program.0.update();
    program.send(FileCommand::Resume(saved.path));
    program.until(|program| program.has::<Session>() && program.get::<Session>().mode == Mode::Friends);
    assert_eq!((program.game().awaited(), program.game().seat_of(Color::Black)), (before.awaited(), Seat::Second));
    program.click("c3");
    let mut listed: Vec<_> =
        program.saved_games().iter().map(|game| (game.summary.player_result(), game.summary.move_count > 3)).collect();
    listed.sort_by_key(|&(_, is_long)| is_long);
    assert_eq!(listed, [(Some(PlayerResult::Lost), false), (Some(PlayerResult::Unfinished), true)]);

    program.send(crate::navigation::Navigate::To(crate::navigation::Screen::Library));
    program.until(|program| program.get::<Library>().all().len() == 2);
    for (action, count) in [(library::Action::Delete, 1), (library::Action::Undo, 2)] {
        program.act(action);
        program.until(|program| program.get::<Library>().all().len() == count);
        assert_eq!(program.saved_games().len(), count);
    }
}

#[test]
fn playing_on_never_writes_over_a_comment() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
    program.click("h8 i9");
    program.send(Leave);
    let path = program.saved_games().remove(0).path;
    program.order(FileCommand::Open(path.clone()));
    program.get_mut::<Viewer>().editor.set_comment("好棋");
    program.order(FileCommand::Save);
    program.begin(Begin::Continue(Mode::Friends));
    program.click("j10");
    assert!(fs::read_to_string(path).unwrap().contains("C[好棋]"));
    assert_eq!(program.saved_games().len(), 2);
}

#[test]
fn unsaved_edits_are_asked_about_and_outlast_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let (path, mut program) = (home.path().join("study.sgf"), Program::launch(home.path()));
    fs::write(&path, "(;GM[4]XY[kept];B[hh])").unwrap();
    program.order(FileCommand::Open(path.clone()));
    program.add_move("i9");
    for order in [FileCommand::New(Size::STANDARD), FileCommand::Paste("a1".into()), FileCommand::Quit] {
        program.order(order);
        assert!(program.get::<FileOperations>().is_asking());
        program.order(FileCommand::Answer(Unsaved::Cancel));
        assert_eq!(program.viewed_moves(), 2);
    }
    program.order(FileCommand::Paste("a1 a2 a3 a4".into()));
    program.order(FileCommand::Answer(Unsaved::Save));
    program.until(|program| program.viewed_moves() == 4);
    assert!(fs::read_to_string(&path).unwrap().contains("XY[kept];B[hh];W[ig]"));

    program.add_move("a5");
    let copy = home.path().join("current/unsaved.sgf");
    program.until(|_| fs::read_to_string(&copy).is_ok_and(|text| text.contains("B[ak]")));
    program = Program::launch(home.path());
    program.0.update();
    assert!(program.viewed_moves() == 5 && program.get::<Viewer>().editor.is_dirty());
    program.order(FileCommand::Quit);
    program.order(FileCommand::Answer(Unsaved::Discard));
    assert!(!program.has::<Viewer>() && !copy.exists());
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_open_record_alone() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.order(FileCommand::Paste("h8 i9".into()));
    program.order(FileCommand::Paste("h8 i9 h8".into()));
    program.order(FileCommand::Open(home.path().join("missing.sgf")));
    let told = format!("{:?}", program.get::<Notices>().alerts);
    assert!(told.contains("H8 is occupied") && told.contains("missing.sgf"), "{told}");
    assert_eq!(program.viewed_moves(), 2);
}

#[test]
fn play_goes_on_from_an_arranged_position_with_the_person_to_move() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.order(FileCommand::Paste("(;AB[aa][ba][ca]AW[ac][bc][cc][dc]PL[W])".into()));
    let setup = program.get::<Viewer>().record().setup_at(Record::ROOT, Rule::Freestyle).unwrap();
    program.begin(Begin::From(Mode::Computer, setup));
    program.click("e13");
    assert_eq!(program.game().verdict().unwrap().winner, program.get::<Session>().perspective().sole_person());
}

#[test]
fn play_never_writes_over_what_it_did_not_write() {
    let edits: [fn(&mut Program); 3] = [
        |program| program.add_move("o15"),
        |program| program.get_mut::<Viewer>().editor.set_comment("好棋"),
        |program| program.get_mut::<Viewer>().editor.transform(wuzi_record::Transform::MirrorLeftRight),
    ];
    for (edit, is_finished) in edits.into_iter().zip([false, true, false]) {
        let home = tempfile::tempdir().unwrap();
        let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
        program.click(if is_finished { "h8 a1 i8 a2 j8 a3 k8 a4 l8" } else { "h8 a2" });
        program.send(Leave);
        let path = program.saved_games().remove(0).path;
        program.order(FileCommand::Open(path.clone()));
        let end = program.get::<Viewer>().record().end();
        program.get_mut::<Viewer>().editor.go_to(end);
        edit(&mut program);
        program.order(FileCommand::Save);
        let edited = fs::read(&path).unwrap();
        program.begin(Begin::Continue(Mode::Friends));
        program.intend(Intent::TakeBack);
        program.click("c3");
        assert_eq!((fs::read(&path).unwrap(), program.saved_games().len()), (edited, 2));
    }
}

#[test]
fn edits_that_are_made_while_a_file_is_read_are_asked_about() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.order(FileCommand::New(Size::STANDARD));
    program.send(FileCommand::Paste("a1 a2 a3".into()));
    program.add_move("h8");
    program.until(|program| !program.get::<FileOperations>().is_busy());
    assert!(program.get::<FileOperations>().is_asking() && program.viewed_moves() == 1);
    program.order(FileCommand::Answer(Unsaved::Discard));
    assert_eq!(program.viewed_moves(), 3);
}

#[test]
fn edits_that_a_second_window_left_are_recovered_by_the_first() {
    let home = tempfile::tempdir().unwrap();
    for folder in ["current", "current-2"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    fs::write(home.path().join("current-2/unsaved.sgf"), "(;GM[4];B[hh];W[ii])").unwrap();
    let mut program = Program::launch(home.path());
    program.0.update();
    assert_eq!(program.viewed_moves(), 2);
}

#[test]
fn two_windows_add_to_one_list() {
    let home = tempfile::tempdir().unwrap();
    let mut programs = ["one", "other"].map(|name| (Program::launch(home.path()), name));
    for (program, name) in &mut programs {
        program.get_mut::<Settings>().engines.push((*name).into());
        program.0.update();
    }
    assert_eq!(Program::launch(home.path()).get::<Settings>().engines, ["other", "one"].map(Path::new));
}

#[test]
fn a_file_of_problems_opens_unsolved_and_its_printout_has_them_all() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.order(FileCommand::Open(Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/problems.sgf")));
    let viewer = program.get::<Viewer>();
    assert!(viewer.editor.view().last_move.is_none() && viewer.record().main_moves().count() > 0);
    assert_eq!(viewer.printout(PaperSize::A4).problems.unwrap().game_count(), 3);
}
