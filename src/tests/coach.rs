//! Analysis, review and puzzles, as the screens use them.

use wuzi_rules::{Color, Position, Size};
use wuzi_study::{Puzzle, PuzzleResult, Verdict};
use wuzi_ui::screens::viewer::{Answer, Question};

use super::*;
use crate::{
    coach::{Analysis, Practice, Reviewer},
    records::{FileCommand, Viewer},
};

impl Program {
    /// Runs frames as the analysis tab does.
    fn analyse_until(&mut self, position: &Position, is_done: impl Fn(&Analysis) -> bool) {
        let started = Instant::now();
        while !is_done(self.get()) {
            assert!(started.elapsed() < TIMEOUT, "it never came about");
            self.get_mut::<Analysis>().wanted = Some(position.clone());
            self.0.update();
        }
    }

    fn with<R: Resource<Mutability = Mutable>>(&mut self, act: impl FnOnce(&mut R, &mut World)) {
        self.0.world_mut().resource_scope(|world, mut resource: Mut<R>| act(&mut resource, world));
    }
}

#[test]
fn analysis_remembers_answers_questions_and_ends_with_its_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    let position =
        Position::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves("h8 a1 i8 a3 j8 a5").unwrap()).unwrap();
    program.analyse_until(&position, |analysis| analysis.assessment(&position).is_some());
    program.with(|analysis: &mut Analysis, world| analysis.ask(Some(Question::ForcedWin), world.resource()));
    program.analyse_until(&position, |analysis| analysis.answer.is_some());
    assert!(matches!(&program.get::<Analysis>().answer, Some(Answer::Win(line, _)) if line.len() == 3));
    program.0.update();
    let analysis = program.get::<Analysis>();
    assert!(analysis.question().is_none() && analysis.answer.is_none() && analysis.assessment(&position).is_some());
}

#[test]
fn a_review_is_saved_into_the_game_and_its_missed_win_can_be_retried_and_becomes_a_puzzle() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, path) = (Program::launch(home.path()), home.path().join("games/mine.sgf"));
    let mut record = wuzi_record::read_pasted("h8 h9 i8 i9 j8 j9 a1 k9 a3 g9").unwrap().into_record(0).unwrap();
    record.info.origin.me = Some(Color::Black);
    program.get::<Storage>().games().save("mine", &record).unwrap();
    program.order(FileCommand::Open(path.clone()));
    program.with(|reviewer: &mut Reviewer, world| reviewer.start(world.resource(), world.resource()));
    program.until(|program| program.get::<Reviewer>().review.is_some() && !program.get::<Viewer>().editor.is_dirty());

    program = Program::launch(home.path());
    program.order(FileCommand::Open(path));
    program.with(|reviewer: &mut Reviewer, world| {
        let editor = &mut world.resource_mut::<Viewer>().into_inner().editor;
        reviewer.begin_retry(Color::Black, editor);
        let missed = reviewer
            .retry
            .as_ref()
            .unwrap()
            .faults
            .iter()
            .position(|fault| fault.judgement.verdict == Verdict::MissedWin);
        reviewer.go_to_fault(missed.unwrap(), editor);
    });
    for (point, is_right) in [("o15", false), ("g8", true), ("k8", true)] {
        program.with(|reviewer: &mut Reviewer, world| reviewer.try_move(point.parse().unwrap(), world.resource()));
        program.until(|program| program.get::<Reviewer>().retry.as_ref().unwrap().verdict.is_some());
        assert_eq!(program.get::<Reviewer>().retry.as_ref().unwrap().is_right(), is_right, "{point}");
    }
    assert_eq!(program.get::<Practice>().progress.counts(Practice::today(), None).due, 1);
}

#[test]
fn two_windows_add_to_one_record_of_progress_and_one_set_of_settings() {
    let home = tempfile::tempdir().unwrap();
    let mut programs = [(); 2].map(|()| Program::launch(home.path()));
    for (program, puzzle) in
        programs.iter_mut().zip(Puzzle::shipped().iter().filter(|puzzle| puzzle.solution().len() == 1))
    {
        program.get_mut::<Practice>().begin(Some(puzzle));
        program.with(|practice: &mut Practice, world| practice.play(puzzle.solution()[0], world.resource()));
        program.until(|program| {
            program.get::<Practice>().solving.as_ref().unwrap().attempt.result() == Some(PuzzleResult::Solved)
        });
    }
    programs[0].get_mut::<Settings>().volume_percent = 30;
    programs[1].get_mut::<Settings>().confirm_moves = true;
    for program in &mut programs {
        program.0.update();
    }
    let again = Program::launch(home.path());
    assert_eq!(again.get::<Practice>().progress.counts(Practice::today(), None).solved, 2);
    assert_eq!((again.get::<Settings>().volume_percent, again.get::<Settings>().confirm_moves), (30, true));

    let [first, second] = [(); 2].map(|()| Storage::claim(wuzi_record::Folders::within(home.path().into())));
    assert_ne!(first.path(File::Game(Mode::Computer)), second.path(File::Game(Mode::Computer)));
}
