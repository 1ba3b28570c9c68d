//! Analysis, review and puzzles, as the screens use them.

use wuzi_rules::{Color, Position, Size};
use wuzi_study::{MomentKind, Puzzle, PuzzleResult, Rush, Theme, Verdict};
use wuzi_ui::screens::{
    puzzles,
    viewer::{self, Answer, Question, ReviewAction, Stage},
};

use super::*;
use crate::{
    coach::{Analysis, MomentGuide, Practice, Reviewer},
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

#[test]
fn a_guided_game_asks_before_a_simple_loss_and_plays_it_on_the_second_click() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
    program.get_mut::<Session>().metadata.guided = true;
    program.click("h8 a1 i8 a5 j8");
    for (point, moves) in [("o1", 5), ("o2", 5), ("o2", 6)] {
        program.click(point);
        assert_eq!((program.game().moves().len(), program.get::<Viewing>().unconfirmed.is_some()), (moves, moves == 5));
    }
}

#[test]
fn a_review_opens_on_the_deciding_moment_and_a_habit_leads_to_its_puzzles() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    let mut record = wuzi_record::read_pasted("a1 h8 a5 i9 o1 j10 o5 k11 g7 l12").unwrap().into_record(0).unwrap();
    record.info.origin.me = Some(Color::Black);
    let paths = ["one", "two"].map(|id| program.get::<Storage>().games().save(id, &record).unwrap());
    program.order(FileCommand::Open(paths[0].clone()));
    program.act(viewer::Action::Review(ReviewAction::Start));
    program.until(|program| program.get::<MomentGuide>().habits.is_some());
    let moment = program.get::<MomentGuide>().moments().unwrap().chosen().clone();
    assert_eq!(
        (moment.kind, moment.number, program.get::<Viewer>().editor.depth()),
        (MomentKind::UnansweredThree, 7, 6)
    );

    program.act(viewer::Action::Review(ReviewAction::SetStage(Stage::Trying(None))));
    let tries = ["c3", "g7"].map(|point| program.get_mut::<MomentGuide>().try_move(point.parse().unwrap()));
    assert_eq!(tries, [Some(false), Some(true)]);

    let theme = program.get::<MomentGuide>().habits.as_ref().unwrap().worst().unwrap();
    program.act(viewer::Action::Review(ReviewAction::Practise(theme)));
    let themes = program.get::<Practice>().solving.as_ref().unwrap().attempt.puzzle().themes();
    assert!(theme == Theme::DiagonalThree && themes.contains(&theme));
}

#[test]
fn a_rush_ends_with_its_time_keeps_the_best_score_and_leaves_the_rating_alone() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.act(puzzles::Action::StartRush);
    let current = |program: &Program| program.get::<Practice>().solving.as_ref().unwrap().attempt.puzzle().clone();
    let first = current(&program);
    program.with(|practice: &mut Practice, world| practice.play(first.solution()[0], world.resource()));
    program.until(|program| current(program) != first);
    program.skip(Rush::TIME);
    let view = program.get::<Practice>().rush_view(Duration::MAX).unwrap();
    assert_eq!((view.rush.score(), view.ending), (1, Some(true)));
    let progress = Program::launch(home.path()).get::<Practice>().progress.clone();
    assert_eq!((progress.best_rush(), progress.rating()), (1, wuzi_study::Progress::default().rating()));
}
