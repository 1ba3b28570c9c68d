//! The study desk.

use std::{path::PathBuf, sync::Arc};

use wuzi_arena::SearchInfo;
use wuzi_engine::{Engine, Limits, Options, StopFlag};
use wuzi_record::{Collection, Editor, PositionIndex, Record, read_pasted};
use wuzi_rules::{Color, Rule, Size, parse_moves};
use wuzi_study::{AnalysisRequest, Card, Drill, Goal, Report};
use wuzi_ui::{
    PageKind,
    screens::{
        desk::{
            self, Action, Click, DrillAction, DrillSource, DrillView, EngineAction, EngineOptions, EngineView,
            ExplorerAction, ExplorerView, Filters, FoundGame, OpenRecord, OpeningsAction, OutsideView, Progress,
            RecordId, RecordsAction, Scope, Tab, View,
        },
        viewer,
    },
    shell::Section,
};

use super::{Scene, Shown, study};

/// What the desk's views borrow.
#[derive(Default)]
struct State {
    tab: Tab,
    goal: Goal,
    report: Report,
    has_outside: bool,
    games: Option<Collection>,
    drill: Option<Drill>,
}

fn editor_after(moves: &str) -> Editor {
    let mut record = Record::new(Size::STANDARD);
    record.info.rule = Some(Rule::Renju);
    let mut editor = Editor::new(record);
    for point in parse_moves(moves).unwrap() {
        editor.play(point).unwrap();
    }
    editor
}

fn scene(name: &'static str, moves: &str, state: State) -> Scene {
    let (editor, filters) = (editor_after(moves), Filters::default());
    let position = editor.view().position(Rule::Renju);
    let found =
        state.games.as_ref().map(|games| PositionIndex::of(games.records()).explore(&position, &Default::default()));
    let records = [(1, "club night.sgf"), (2, "D4 花月.lib")].map(|(id, name)| OpenRecord {
        id: RecordId(id),
        name: name.into(),
        is_current: id == 1,
    });
    let (engines, mut info, state) = ([PathBuf::from("pbrain-rival")], SearchInfo::default(), Arc::new(state));
    (info.depth, info.nodes, info.win_rate) = (Some(21), Some(3_400_000), Some(0.48));
    info.line = parse_moves("i9 g9 g10").unwrap();
    Scene::new(name, PageKind::Board, Section::Study, move |ui| {
        let is_on = !state.report.candidates.is_empty();
        let view = View {
            record: study::view(&editor, viewer::Tab::Moves),
            tab: state.tab,
            records: &records,
            engine: EngineView {
                is_on,
                is_searching: is_on,
                goal: state.goal,
                click: Click::Play,
                only: &[],
                excluded: &[],
                report: &state.report,
                progress: is_on.then_some(Progress { nodes: 128_000_000, nodes_per_second: 1_600_000 }),
                outside: state.has_outside.then(|| OutsideView { name: "pbrain-rival".into(), info: Ok(info.clone()) }),
                options: EngineOptions::default(),
                engines: &engines,
            },
            explorer: ExplorerView {
                scope: Scope::OpenRecords,
                filters: &filters,
                indexing: None,
                found: found.as_ref(),
                describe: &|at| {
                    Some(FoundGame {
                        summary: state.games.as_ref()?.summary(at.game)?,
                        name: None,
                        comment: String::new(),
                    })
                },
            },
            drill: DrillView { drill: state.drill.as_ref(), is_judging: false },
        };
        Shown::of(desk::show(ui, &view)).with_board(desk::board(ui, &view))
    })
}

fn analysed(name: &'static str, moves: &str, goal: Goal, has_outside: bool) -> Scene {
    let mut request = AnalysisRequest::new(editor_after(moves).view().position(Rule::Renju));
    (request.goal, request.limits) = (goal, Limits::depth(3));
    let report = request.run(&mut Engine::new(Options::default()), |_| {}).unwrap();
    scene(name, moves, State { goal, report, has_outside, ..State::default() })
}

fn drill_after_a_wrong_move() -> Drill {
    let record = read_pasted("h8 h9 j10 i9 i10 g10").unwrap().into_record(0).unwrap();
    let mut drill = Drill::of_all(Card::of_repertoire(&record, Record::ROOT, Color::Black, Rule::Renju).unwrap());
    let mut exercise = drill.exercise().unwrap().clone();
    exercise.play("j6".parse().unwrap(), &StopFlag::default()).unwrap();
    drill.update(exercise);
    drill
}

pub fn scenes() -> Vec<Scene> {
    let on = |tab| State { tab, ..State::default() };
    let games =
        "(;PB[Ann]PW[小波]DT[2026-03-14]RE[B+];B[hh];W[hg];B[jf];W[ig])(;PB[Bo]PW[Ann]RE[0];B[hh];W[gh];B[ff];W[gg])
        (;PB[Cy]PW[Bo]RE[W+R];B[hh];W[hg];B[jf];W[gf])";
    let options = |options| Action::Engine(EngineAction::SetOptions(options));
    vec![
        scene("desk-idle", "", on(Tab::Engine))
            .clicking(&["desk-start"], Action::Engine(EngineAction::Start))
            .clicking(&["desk-explore"], Action::ChooseTab(Tab::Explore))
            .clicking(&["desk-simple"], Action::OpenViewer),
        analysed("desk-engine", "h8 h9 j10", Goal::BestMoves, true)
            .clicking(&["desk-click-exclude"], Action::Engine(EngineAction::SetClick(Click::Exclude)))
            .clicking(&["desk-goal", "desk-goal-defences"], Action::Engine(EngineAction::SetGoal(Goal::Defences))),
        analysed("desk-scan", "h8 h9 i9 i10 j10", Goal::Defences, false)
            .clicking(&["desk-stop"], Action::Engine(EngineAction::Stop)),
        analysed("desk-fifths", "h8 h9 j10 i9", Goal::Fifths, false),
        scene("desk-options", "h8", on(Tab::Engine)).unfolding("engine options").clicking(
            &["desk-analyst", "pbrain-rival"],
            options(EngineOptions {
                outside: Some("pbrain-rival".into()),
                with_wuzi: false,
                ..EngineOptions::default()
            }),
        ),
        scene("desk-explore", "h8 h9 j10", State { games: read_pasted(games).ok(), ..on(Tab::Explore) })
            .clicking(&["I9"], Action::Explorer(ExplorerAction::Follow("i9".parse().unwrap())))
            .clicking(&["desk-scope", "library-title"], Action::Explorer(ExplorerAction::SetScope(Scope::MyGames))),
        scene("desk-filters", "h8", State { games: read_pasted(games).ok(), ..on(Tab::Explore) })
            .unfolding("explorer filters"),
        scene("desk-openings", "", on(Tab::Openings))
            .clicking(&["D2 "], Action::Openings(OpeningsAction::Show("D2".parse().unwrap()))),
        scene("desk-fourths", "h8 h9 j10", on(Tab::Openings)),
        scene("desk-atlas-fifths", "h8 h9 j10 i9", on(Tab::Openings))
            .clicking(&["desk-rank-fifths"], Action::Openings(OpeningsAction::RankFifths)),
        scene("desk-drills", "h8", on(Tab::Drill))
            .clicking(&["desk-drill-white"], Action::Drill(DrillAction::Start(DrillSource::Repertoire(Color::White)))),
        scene("desk-drill", "", State { drill: Some(drill_after_a_wrong_move()), ..on(Tab::Drill) })
            .clicking(&["study-show-answer"], Action::Drill(DrillAction::ShowAnswer)),
        scene("desk-records", "h8 i9", on(Tab::Moves))
            .clicking(&["desk-records", "D4 花月.lib"], Action::Records(RecordsAction::Show(RecordId(2))))
            .clicking(&["desk-records", "desk-save-library"], Action::Records(RecordsAction::SaveAsLibrary)),
    ]
}
