//! The analysis board, puzzles and lessons.

use std::{path::Path, sync::OnceLock, time::Duration};

use egui::Ui;
use wuzi_engine::StopFlag;
use wuzi_record::{Collection, Editor, GameKind, ReadOptions, TextEncoding, read_pasted, read_path};
use wuzi_rules::{Color, Rule};
use wuzi_study::{Habits, Lesson, LessonRun, Progress, Puzzle, PuzzleFilter, Review, Rush, Sight, Theme, analyse};
use wuzi_ui::{
    PageKind,
    screens::{
        lesson, lessons,
        puzzles::{self, RushView, Solving},
        viewer::{
            self, Action, AnalysisAction, AnalysisView, CollectionView, Edit, FileAction, Moments, Question, Retry,
            ReviewAction, ReviewView, Stage, Tab, Tool, View,
        },
    },
    shell::Section,
};

use super::{Scene, Shown, testdata, today};

const ANNOTATED: &str = "(;GM[4]SZ[15]RU[renju]PB[Ann]PW[小波]DT[2026-03-14];B[hh];W[ig];B[fi];W[ih];B[hi];W[ii];B[ij]
    ;W[jk]C[White blocks the three. Black has two ways on.]TR[hh]LB[gi:A](;B[gg];W[jg])(;B[hg];W[hf])(;B[hj]))";

fn read(name: &str) -> Collection {
    read_path(Path::new(&testdata(name)), &ReadOptions::default()).unwrap()
}

fn editor_at(collection: &Collection, depth: usize) -> Editor {
    let mut editor = Editor::new(collection.record(0).unwrap().into_owned());
    editor.go_to_depth(depth);
    editor
}

pub fn view(editor: &Editor, tab: Tab) -> View<'_> {
    View {
        editor,
        position: editor.view().position(editor.record().info.rule.unwrap_or_default()),
        file_name: Some("club night.sgf"),
        encoding: Some(TextEncoding::UTF_8),
        class: None,
        tab,
        tool: Tool::Move,
        is_autoplaying: false,
        shows_numbers: true,
        recent_files: &[],
        analysis: AnalysisView::default(),
        review: ReviewView::default(),
        collection: None,
    }
}

fn show(ui: &mut Ui, view: &View) -> Shown {
    Shown::of(viewer::show(ui, view)).with_board(viewer::board(ui, view))
}

fn annotated() -> Editor {
    editor_at(&read_pasted(ANNOTATED).unwrap(), 8)
}

fn tab(name: &'static str, tab: Tab) -> Scene {
    let editor = annotated();
    Scene::new(name, PageKind::Board, Section::Study, move |ui| show(ui, &view(&editor, tab)))
}

fn analysis() -> Scene {
    let (editor, stop, mut assessment) = (annotated(), StopFlag::default(), None);
    // It is stopped at a fixed depth, so its figures are the same on any machine.
    let _stopped = analyse(&view(&editor, Tab::Analysis).position, &stop, |found| {
        if found.depth >= 4 && assessment.is_none() {
            stop.raise();
            assessment = Some(found);
        }
    });
    assert!(assessment.is_some());
    Scene::new("study-analysis", PageKind::Board, Section::Study, move |ui| {
        let analysis = AnalysisView { assessment: assessment.clone(), shows_threats: true, ..AnalysisView::default() };
        show(ui, &View { analysis, ..view(&editor, Tab::Analysis) })
    })
}

fn reviewed(name: &'static str, is_retrying: bool) -> Scene {
    let editor = editor_at(&read("format-1/games/reviewed.sgf"), if is_retrying { 2 } else { 3 });
    let review = Review::saved_in(editor.record(), editor.record().end(), Default::default()).unwrap();
    let retry = Retry::at(review.faults(Color::Black).cloned().collect(), 0).filter(|_| is_retrying);
    Scene::new(name, PageKind::Board, Section::Study, move |ui| {
        let review = ReviewView { review: Some(&review), retry: retry.as_ref(), ..ReviewView::default() };
        show(ui, &View { review, ..view(&editor, Tab::Review) })
    })
}

fn moments(name: &'static str, stage: Stage) -> Scene {
    let mut record =
        read_pasted("h8 i9 j8 i8 g7 h10 i7 j7 h6 g9 h9 k5 j6 f8 j5 i11 e7 j12").unwrap().into_record(0).unwrap();
    (record.info.origin.me, record.info.origin.kind) = (Some(Color::Black), Some(GameKind::Computer));
    (record.info.players[Color::White], record.info.rule) = ("Wuzi level 3".into(), Some(Rule::Freestyle));
    let mut habits = Habits::default();
    for _ in 0..5 {
        habits.add(&record);
    }
    static REVIEW: OnceLock<Review> = OnceLock::new();
    let review = REVIEW
        .get_or_init(|| Review::of(&record, record.end(), Rule::Freestyle, &StopFlag::default(), |_| {}).unwrap());
    let moments =
        Moments { stage, ..Moments::of(Color::Black, review.moments(Color::Black, Sight::BEGINNER)).unwrap() };
    let editor = Editor::new(record);
    Scene::new(name, PageKind::Board, Section::Study, move |ui| {
        let review = ReviewView {
            review: Some(review),
            moments: Some(&moments),
            habits: Some(&habits),
            ..ReviewView::default()
        };
        show(ui, &View { review, ..view(&editor, Tab::Review) })
    })
}

fn collection() -> Scene {
    let collection = read("referee-games.sgf");
    let (editor, found) = (editor_at(&collection, 20), Vec::from_iter(0..collection.game_count()));
    Scene::new("study-collection", PageKind::Board, Section::Study, move |ui| {
        let collection = Some(CollectionView { collection: &collection, current: 0, search: "", found: &found });
        show(ui, &View { collection, ..view(&editor, Tab::Games) })
    })
}

/// `rush` says whether a rush is on, and whether it is over.
fn puzzle(name: &'static str, has_given_up: bool, rush: Option<bool>) -> Scene {
    let mut run = Rush::new(1);
    for number in 0..8 {
        run.record(number != 3);
    }
    let (mut solving, progress) = (Solving::of(Puzzle::daily(today())), Progress::default());
    solving.solution = has_given_up.then(|| solving.attempt.give_up());
    let (rating, counts) = (progress.rating(), progress.counts(today(), None));
    Scene::new(name, PageKind::Board, Section::Puzzles, move |ui| {
        let view = puzzles::View {
            solving: Some(&solving),
            rush: rush.map(|is_over| RushView {
                rush: &run,
                time_left: Duration::from_secs(if is_over { 0 } else { 95 }),
                best: 7,
                ending: is_over.then_some(true),
            }),
            filter: PuzzleFilter::default(),
            streak: 3,
            rating,
            counts,
            is_own: false,
            is_daily: true,
            has_played_daily: false,
        };
        Shown::of(puzzles::show(ui, &view)).with_board(puzzles::board(ui, &view))
    })
}

fn lesson() -> Scene {
    let mut view = lesson::View { run: LessonRun::new(Lesson::ALL[2]), feedback: None, shows_hint: false };
    view.run.advance();
    Scene::new("lesson", PageKind::Board, Section::Learn, move |ui| {
        Shown::of(lesson::show(ui, &view)).with_board(lesson::board(ui, &view))
    })
}

pub fn scenes() -> Vec<Scene> {
    let mut progress = Progress::default();
    progress.finish_lesson(Lesson::ALL[0]);
    let mut diagonals = PuzzleFilter::default();
    diagonals.theme = Some(Theme::DiagonalThree);
    let mut standard = annotated().record().info.clone();
    standard.rule = Some(Rule::Standard);
    let pasted = editor_at(&read_pasted("h8 i9 j10").unwrap(), 3);
    vec![
        Scene::new("study-assumed-rule", PageKind::Board, Section::Study, move |ui| {
            show(ui, &view(&pasted, Tab::Moves))
        })
        .clicking(
            &["viewer-encoding", "encoding-cyrillic"],
            Action::File(FileAction::Reopen("cp1251".parse().unwrap())),
        ),
        tab("study-moves", Tab::Moves)
            .clicking(&["rule-standard"], Action::Edit(Edit::SetInfo(Box::new(standard))))
            .clicking(&["viewer-delete"], Action::Edit(Edit::Delete))
            .clicking(&["viewer-analyse"], Action::ChooseTab(Tab::Analysis))
            .clicking(&["viewer-file", "file-save-as"], Action::File(FileAction::SaveAs)),
        tab("study-edit", Tab::Edit).clicking(&["color-white"], Action::ChooseTool(Tool::Stone(Color::White))),
        analysis().clicking(&["study-find-win"], Action::Analysis(AnalysisAction::Ask(Some(Question::ForcedWin)))),
        tab("study-unreviewed", Tab::Review).clicking(&["study-review"], Action::Review(ReviewAction::Start)),
        reviewed("study-review", false)
            .clicking(&["study-retry-mine"], Action::Review(ReviewAction::Retry(Color::Black))),
        reviewed("study-retry", true).clicking(&["study-show-answer"], Action::Review(ReviewAction::Reveal)),
        collection().clicking(&["viewer-autoplay"], Action::ToggleAutoplay),
        moments("study-moments", Stage::Explained)
            .clicking(&["moments-try"], Action::Review(ReviewAction::SetStage(Stage::Trying(None))))
            .clicking(&["moments-every-move"], Action::Review(ReviewAction::EveryMove)),
        moments("study-moment-stepping", Stage::Stepping(2))
            .clicking(&["moments-next-stone"], Action::Review(ReviewAction::SetStage(Stage::Stepping(3)))),
        puzzle("rush", false, Some(false)).clicking(&["rush-stop"], puzzles::Action::EndRush),
        puzzle("rush-over", false, Some(true)).clicking(&["rush-again"], puzzles::Action::StartRush),
        puzzle("puzzle", false, None)
            .clicking(&["game-hint"], puzzles::Action::Hint)
            .clicking(&["puzzles-theme", "theme-diagonal-three"], puzzles::Action::Filter(diagonals)),
        puzzle("puzzle-solution", true, None).clicking(&["study-next-puzzle"], puzzles::Action::Next),
        Scene::new("lessons", PageKind::Wide, Section::Learn, move |ui| Shown::of(lessons::show(ui, &progress)))
            .clicking(&["2. "], Lesson::ALL[1]),
        lesson().clicking(&["study-previous"], lesson::Action::Previous),
    ]
}
