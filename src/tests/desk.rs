//! The study desk.

use wuzi_rules::{Color, Size};
use wuzi_study::Outcome;
use wuzi_ui::{
    screens::{
        desk::{Action as Desk, DrillAction, DrillSource, EngineAction, ExplorerAction, RecordsAction, Scope, Tab},
        dialogs::Unsaved,
    },
    shell::{self, Section},
};

use super::{records::record_in, *};
use crate::{
    desk::{DeskAnalysis, Drills, Explorer},
    navigation::{Navigation, Screen},
    records::{FileCommand, FileOperations, OtherRecords, Viewer},
};

impl Program {
    fn at_desk(home: &Path) -> Program {
        let mut program = Program::launch(home);
        program.act(shell::Action::Open(Section::Study));
        program.until(|program| program.get::<Navigation>().screen() == Screen::Desk);
        program.0.update();
        program
    }

    /// The depth and the moves that the engine's tab shows.
    fn analysis(&self) -> (u32, Vec<String>) {
        let view = self.get::<DeskAnalysis>().view(self.get(), self.get::<Localizer>());
        (view.report.depth, view.report.candidates.iter().map(|candidate| candidate.point.to_string()).collect())
    }

    fn explored(&self) -> Vec<String> {
        let found = self.get::<Explorer>().found();
        found.iter().flat_map(|found| &found.moves).map(|next| next.point.to_string()).collect()
    }
}

fn library(path: &Path, sgf: &str) {
    let record = wuzi_record::read_pasted(sgf).unwrap().into_record(0).unwrap();
    fs::write(path, wuzi_record::write_library(&record, "gbk".parse().unwrap()).unwrap().bytes).unwrap();
}

#[test]
fn an_analysis_is_there_after_a_restart_and_a_game_ends_it() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::at_desk(home.path());
    program.order(FileCommand::Paste("h8 h9 k10".into()));
    program.act(Desk::Engine(EngineAction::Start));
    program.until(|program| program.analysis().0 >= 5);
    let best =
        program.get::<DeskAnalysis>().view(program.get(), program.get::<Localizer>()).report.candidates[0].clone();
    program.act(Desk::Engine(EngineAction::AddLine(best.clone(), "Best".into())));
    program.until(|program| program.viewed_moves() >= 3 + best.line.len());
    assert!(program.get_mut::<Viewer>().editor.undo());
    program.begin(Begin::New(Mode::Friends));
    program.until(|program| !program.get::<DeskAnalysis>().is_on());
    drop(program);

    let mut program = Program::at_desk(home.path());
    program.order(FileCommand::Paste("k10 h9 h8".into()));
    program.until(|program| program.analysis().0 >= 5);
    assert!(!program.get::<DeskAnalysis>().is_on() && program.analysis().1.len() == 5);
}

#[cfg(target_os = "linux")]
#[test]
fn only_an_added_engine_analyses() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, engine) = (Program::at_desk(home.path()), home.path().join("engine"));
    let script = "while read -r line; do case $line in START*) echo OK;; BEGIN*) echo MESSAGE depth 9 eval 0 pv C3; echo 2,2;; END*) exit;; esac; done";
    let write = ["-c", "printf '#!/bin/sh\\n%s\\n' \"$0\" >engine && chmod +x engine", script];
    assert!(std::process::Command::new("sh").args(write).current_dir(home.path()).status().unwrap().success());
    let outside =
        |program: &Program| program.get::<DeskAnalysis>().view(program.get(), program.get::<Localizer>()).outside;
    program.get_mut::<Settings>().analysis.outside = Some(engine.clone());
    program.act(Desk::Engine(EngineAction::Start));
    assert!(outside(&program).is_none());
    program.get_mut::<Settings>().engines.push(engine);
    program.until(|program| {
        outside(program).and_then(|it| it.candidate()).is_some_and(|best| best.point.to_string() == "c13")
    });
}

#[test]
fn libraries_are_open_together_explored_merged_and_saved_in_place() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, [first, second]) =
        (Program::at_desk(home.path()), ["a.lib", "b.lib"].map(|name| home.path().join(name)));
    library(&first, "(;RU[renju];B[hh];W[hg];B[jf]C[疏星开局，黑白双方大致平衡，可以继续研究。];W[ig])");
    library(&second, "(;RU[renju];B[hh];W[hi];B[jj];W[gj])");
    for path in [&first, &second, &first] {
        program.order(FileCommand::Open(path.clone()));
    }
    assert_eq!(program.get::<OtherRecords>().iter().count(), 1, "a file is open only once");
    program.get_mut::<Viewer>().editor.step(-1);
    program.act(Desk::ChooseTab(Tab::Explore));
    program.until(|program| program.explored() == ["g10", "i9"]);
    program.act(Desk::Explorer(ExplorerAction::Follow("g10".parse().unwrap())));
    assert!(!program.get::<Viewer>().editor.is_dirty());
    program.get_mut::<Viewer>().editor.undo();

    let before = fs::read(&first).unwrap();
    program.add_move("a1");
    program.order(FileCommand::Save);
    assert_eq!(fs::read(home.path().join("a.lib.bak")).unwrap(), before);
    let saved = fs::read(&first).unwrap();
    assert!(record_in(&first).walk().count() == 6 && saved.windows(4).any(|bytes| bytes == b"\xca\xe8\xd0\xc7"));

    let other = program.get::<OtherRecords>().iter().next().unwrap().id;
    program.act(Desk::Records(RecordsAction::MergeWith(other)));
    program.until(|program| program.get::<OtherRecords>().iter().count() == 2);
    assert_eq!(program.get::<Viewer>().record().walk().count(), 7);
}

#[test]
fn a_game_of_mine_opens_the_way_the_board_lies() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
    program.click("h8 h9 j10 i9 a1");
    program.send(Leave);
    program = Program::at_desk(home.path());
    program.order(FileCommand::Paste("h8 h7 j6".into()));
    program.act(Desk::ChooseTab(Tab::Explore));
    program.act(Desk::Explorer(ExplorerAction::SetScope(Scope::MyGames)));
    program.until(|program| program.explored() == ["i7"]);
    let (position, game) = (program.get::<Viewer>().position(), program.get::<Explorer>().found().unwrap().games[0]);
    program.act(Desk::Explorer(ExplorerAction::Open(game)));
    assert_eq!((program.get::<Viewer>().position().board(), program.viewed_moves()), (position.board(), 5));
}

#[test]
fn every_record_with_edits_outlasts_a_crash_and_is_asked_about_on_quitting() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::at_desk(home.path());
    for point in ["a1", "b2"] {
        program.add_move(point);
        program.order(FileCommand::New(Size::STANDARD));
    }
    program.0.update();
    program = Program::launch(home.path());
    program.0.update();
    program.order(FileCommand::Quit);
    for point in ["b2", "a1"] {
        assert!(program.get::<FileOperations>().is_asking());
        assert_eq!(program.get::<Viewer>().record().main_moves().next().unwrap().point, point.parse().ok());
        program.order(FileCommand::Answer(Unsaved::Discard));
    }
    program.0.update();
    assert!(!program.has::<Viewer>());
    assert!(["unsaved.sgf", "unsaved-others.sgf"].iter().all(|name| !home.path().join("current").join(name).exists()));
}

#[test]
fn a_drilled_position_is_not_due_again_today() {
    let home = tempfile::tempdir().unwrap();
    // The sample has a result for another position, which stays.
    fs::copy(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/desk/drills-format-1.json"),
        home.path().join("drills.json"),
    )
    .unwrap();
    let start = || {
        let mut program = Program::at_desk(home.path());
        program.order(FileCommand::Paste("h8 h9".into()));
        program.get_mut::<Viewer>().editor.go_to_depth(0);
        program.act(Desk::Drill(DrillAction::Start(DrillSource::Repertoire(Color::White))));
        program
    };
    let mut program = start();
    program
        .0
        .world_mut()
        .resource_scope(|world, mut drills: Mut<Drills>| drills.play("g8".parse().unwrap(), world.resource()));
    program.until(|program| program.get::<Drills>().exercise().is_none_or(|it| it.outcome() == Some(Outcome::Solved)));
    drop(program);
    let program = start();
    assert_eq!((program.get::<Drills>().view().drill.unwrap().progress(), program.alerts()), ((0, 0), vec![]));
    assert_eq!(fs::read_to_string(home.path().join("drills.json")).unwrap().matches("streak").count(), 2);
}
