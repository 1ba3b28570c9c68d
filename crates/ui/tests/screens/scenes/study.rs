//! The analysis board, puzzles and lessons.

use std::path::Path;

use egui::Ui;
use wuzi_engine::StopFlag;
use wuzi_record::{Collection, Editor, ReadOptions, TextEncoding, read_pasted, read_path};
use wuzi_rules::{Color, Rule};
use wuzi_study::{Lesson, LessonRun, Progress, Puzzle, Review, analyse};
use wuzi_ui::{
    PageKind,
    screens::{
        lesson, lessons,
        puzzles::{self, Solving},
        viewer::{
            self, Action, AnalysisAction, AnalysisView, CollectionView, Edit, FileAction, Question, Retry,
            ReviewAction, ReviewView, Tab, Tool, View,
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

fn view(editor: &Editor, tab: Tab) -> View<'_> {
    View {
        editor,
        position: editor.view().position(editor.record().info.rule.unwrap_or_default()),
        file_name: Some("club night.sgf"),
        encoding: Some(TextEncoding::UTF_8),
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
        let review = ReviewView { review: Some(&review), percent: None, retry: retry.as_ref() };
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

fn puzzle(name: &'static str, has_given_up: bool) -> Scene {
    let (mut solving, progress) = (Solving::of(Puzzle::daily(today())), Progress::default());
    solving.solution = has_given_up.then(|| solving.attempt.give_up());
    let (rating, counts) = (progress.rating(), progress.counts(today(), None));
    Scene::new(name, PageKind::Board, Section::Puzzles, move |ui| {
        let view = puzzles::View {
            solving: Some(&solving),
            kind: None,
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
        puzzle("puzzle", false).clicking(&["game-hint"], puzzles::Action::Hint),
        puzzle("puzzle-solution", true).clicking(&["study-next-puzzle"], puzzles::Action::Next),
        Scene::new("lessons", PageKind::Wide, Section::Learn, move |ui| Shown::of(lessons::show(ui, &progress)))
            .clicking(&["2. "], Lesson::ALL[1]),
        lesson().clicking(&["study-previous"], lesson::Action::Previous),
    ]
}
