//! The study desk.

use bevy::prelude::*;
use wuzi_record::{EditError, Editor, Occurrence, Record, Summary};
use wuzi_rules::{NamedOpening, Point, Rule, Size, Symmetry};
use wuzi_study::{Card, Goal, NoCards};
use wuzi_ui::screens::{
    desk::{
        self, Action, Click, DrillAction, EngineAction, ExplorerAction, ExplorerView, OpenRecord, OpeningsAction,
        RecordsAction, Tab, View,
    },
    export::FileType,
    opponents, viewer,
};
use wuzi_view::labels::record_title;

use super::{Actions, AddScreen, ScreenUi, UiAction, clicked_points, viewer::ViewerState};
use crate::{
    board::BoardClick,
    desk::{AddingLines, DeskAnalysis, Drills, Explorer, Merging},
    navigation::{Navigate, Navigation, Screen, entered, showing},
    notices::Notices,
    opponents::PlayerRating,
    pacing::Pacing,
    records::{FileCommand, FileOperations, Opened, OtherRecords, Viewer},
    schedule::Phase,
    session::SavedGames,
    settings::{Localizer, Settings},
    storage::Storage,
};

#[derive(Resource, Default)]
struct CurrentTab(Tab);

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentTab>();
    let apply = (click, records, engine, explore, drill).chain().before(super::viewer::Apply);
    app.add_screen::<Action, _, _, _>(showing(Screen::Desk), show, apply);
    let forget = |mut explorer: ResMut<Explorer>| explorer.forget_saved_games();
    app.add_systems(
        Update,
        (forget.run_if(entered(Screen::Desk)), keep_up).after(Phase::Referee).before(Phase::Follow),
    );
}

fn keep_up(
    (viewer, tab, navigation): (Option<Res<Viewer>>, Res<CurrentTab>, Res<Navigation>),
    (analysis, mut explorer, mut operations): (Res<DeskAnalysis>, ResMut<Explorer>, ResMut<FileOperations>),
    (mut rating, mut saved, storage): (ResMut<PlayerRating>, ResMut<SavedGames>, Res<Storage>),
) {
    operations.opens_beside = navigation.screen() == Screen::Desk;
    let Some(viewer) = viewer.filter(|_| navigation.screen() == Screen::Desk) else { return };
    explorer.is_wanted = tab.0 == Tab::Explore;
    // A game against the computer is not rated once the engine has looked at it.
    if analysis.is_on() {
        rating.note_analysis(viewer.record(), &storage);
        saved.note_analysis(&viewer.position(), &storage);
    }
}

fn show(
    mut ui: ScreenUi<Action>,
    (viewer, others, state, tab): (If<Res<Viewer>>, Res<OtherRecords>, Res<ViewerState>, Res<CurrentTab>),
    (analysis, explorer, drills): (Res<DeskAnalysis>, Res<Explorer>, Res<Drills>),
    (settings, text): (Res<Settings>, Res<Localizer>),
) -> Result {
    let listed = |open: &Viewer| OpenRecord { id: open.id, name: open.title(&text), is_current: open.id == viewer.id };
    let mut records: Vec<OpenRecord> = others.iter().chain([&**viewer]).map(listed).collect();
    records.sort_by_key(|open| open.id);
    let view = View {
        record: viewer::View { tab: viewer::Tab::Moves, tool: viewer::Tool::Move, ..state.view(&viewer, &settings) },
        tab: tab.0,
        records: &records,
        engine: analysis.view(&settings, &text),
        explorer: ExplorerView {
            scope: explorer.scope,
            filters: &explorer.filters,
            indexing: explorer.indexing(),
            found: explorer.found(),
            describe: &|at| explorer.describe(at, &records),
        },
        drill: drills.view(),
    };
    ui.show_with_board(|ui| (desk::show(ui, &view), desk::board(ui, &view)))
}

/// Plays moves that come from the games or the atlas. They are no work of the player's, so nobody is asked to save them.
fn browse(editor: &mut Editor, moves: &[Point]) -> Result<(), EditError> {
    let was_saved = !editor.is_dirty();
    let played = moves.iter().try_for_each(|&point| editor.play(point));
    if was_saved {
        editor.mark_saved();
    }
    played
}

fn click(
    mut clicks: MessageReader<BoardClick>,
    (mut viewer, tab, pacing): (If<ResMut<Viewer>>, Res<CurrentTab>, Res<Pacing>),
    (mut analysis, explorer, mut drills): (ResMut<DeskAnalysis>, Res<Explorer>, ResMut<Drills>),
    (text, mut notices): (Res<Localizer>, ResMut<Notices>),
) {
    for point in clicked_points(&mut clicks, Screen::Desk) {
        let is_found = explorer.found().is_some_and(|found| found.moves.iter().any(|next| next.point == point));
        match tab.0 {
            Tab::Drill if drills.exercise().is_some() => drills.play(point, &pacing),
            Tab::Engine if analysis.click != Click::Play => analysis.toggle(point),
            Tab::Explore if is_found => _ = browse(&mut viewer.editor, &[point]),
            _ => {
                let error = viewer.editor.play(point).err().filter(|&error| error != EditError::Occupied);
                notices.toast = error.map(|error| text.edit_error(error));
            }
        }
    }
}

fn records(
    mut actions: Actions<Action>,
    (mut viewer, mut others, mut merging): (If<ResMut<Viewer>>, ResMut<OtherRecords>, ResMut<Merging>),
    (mut tab, operations, pacing): (ResMut<CurrentTab>, Res<FileOperations>, Res<Pacing>),
    (text, mut notices): (Res<Localizer>, ResMut<Notices>),
    (mut files, mut opened): (MessageWriter<FileCommand>, MessageWriter<Opened>),
    (mut forwarded, mut navigate): (MessageWriter<UiAction<viewer::Action>>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        match *action {
            Action::Viewer(ref action) => _ = forwarded.write(UiAction(action.clone())),
            Action::ChooseTab(chosen) => tab.0 = chosen,
            Action::OpenViewer => _ = navigate.write(Navigate::To(Screen::Viewer)),
            // A save that is under way reports back to the record on the board.
            Action::Records(RecordsAction::Show(id)) if !operations.is_busy() => {
                others.switch_to(&mut viewer, id);
                opened.write(Opened::Switched);
            }
            Action::Records(RecordsAction::Close) => _ = files.write(FileCommand::Close),
            Action::Records(RecordsAction::SaveAsLibrary) => _ = files.write(FileCommand::SaveAsLibrary),
            Action::Records(merge @ (RecordsAction::MergeWith(_) | RecordsAction::MakeTree)) => {
                merging.start(
                    &viewer,
                    others.iter().find(|other| merge == RecordsAction::MergeWith(other.id)),
                    &pacing,
                );
                notices.toast = Some(text.get("desk-merging"));
            }
            _ => {}
        }
    }
}

fn engine(
    mut actions: Actions<Action>,
    (viewer, mut analysis, mut tab): (If<Res<Viewer>>, ResMut<DeskAnalysis>, ResMut<CurrentTab>),
    (mut settings, mut adding, pacing): (ResMut<Settings>, ResMut<AddingLines>, Res<Pacing>),
    mut opponents: MessageWriter<UiAction<opponents::Action>>,
) {
    for UiAction(action) in actions.read() {
        match action {
            Action::Engine(EngineAction::Start) => analysis.start(),
            Action::Engine(EngineAction::Stop) => analysis.stop(),
            &Action::Engine(EngineAction::SetGoal(goal)) => {
                analysis.goal = goal;
                analysis.start();
            }
            Action::Openings(OpeningsAction::RankFifths) => {
                (analysis.goal, tab.0, settings.analysis.with_wuzi) = (Goal::Fifths, Tab::Engine, true);
                analysis.start();
            }
            &Action::Engine(EngineAction::SetClick(click)) => analysis.click = click,
            Action::Engine(EngineAction::AllowAll) => analysis.allow_all(),
            Action::Engine(EngineAction::SetOptions(options)) => settings.analysis = options.clone(),
            Action::Engine(EngineAction::AddEngine) => _ = opponents.write(UiAction(opponents::Action::AddEngine)),
            Action::Engine(EngineAction::AddLine(candidate, comment)) => {
                adding.start(&viewer, candidate.clone(), comment.clone(), &pacing);
            }
            _ => {}
        }
    }
}

/// Shows an opening in the record on the board if that is of Renju, and otherwise in a new one.
fn show_opening(opening: NamedOpening, viewer: &mut Viewer, others: &mut OtherRecords) {
    let record = viewer.record();
    if viewer.rule() != Rule::Renju
        || record.size() != Size::STANDARD
        || !record.view_at(Record::ROOT).stones.is_empty()
    {
        others.open(viewer, Viewer::blank(Size::STANDARD, Rule::Renju));
    }
    viewer.editor.go_to(Record::ROOT);
    browse(&mut viewer.editor, &opening.stones(Size::STANDARD)).ok();
}

/// Shows a game at the position, turned to lie as the board does.
fn show_game(at: &Occurrence, explorer: &Explorer, viewer: &mut Viewer, others: &mut OtherRecords, text: &Localizer) {
    let is_here = explorer.owner_of(at) == Some(viewer.id) && viewer.collection.is_none();
    if is_here && at.symmetry == Symmetry::IDENTITY {
        viewer.editor.go_to(at.node);
    } else if let Some(mut record) = explorer.record(at).map(|record| record.into_owned()) {
        record.turn(at.symmetry);
        let mut found = Viewer::new(record, viewer.rule());
        found.editor.go_to(at.node);
        let source = others.iter().chain([&*viewer]).find(|open| Some(open.id) == explorer.owner_of(at));
        (found.is_found, found.name) = (true, source.and_then(|source| source.name.clone()));
        if found.record().info.names_a_player() {
            found.name = Some(record_title(&Summary::of(found.record()), text));
        }
        others.open(viewer, found);
    }
}

fn explore(
    mut actions: Actions<Action>,
    (mut viewer, mut others, mut explorer): (If<ResMut<Viewer>>, ResMut<OtherRecords>, ResMut<Explorer>),
    (operations, text, mut opened): (Res<FileOperations>, Res<Localizer>, MessageWriter<Opened>),
) {
    let shown = viewer.id;
    for UiAction(action) in actions.read() {
        match action {
            &Action::Explorer(ExplorerAction::SetScope(scope)) => explorer.scope = scope,
            Action::Explorer(ExplorerAction::SetFilters(filters)) => explorer.filters = filters.clone(),
            &(Action::Explorer(ExplorerAction::Follow(point)) | Action::Openings(OpeningsAction::Play(point))) => {
                browse(&mut viewer.editor, &[point]).ok();
            }
            _ if operations.is_busy() => {}
            Action::Explorer(ExplorerAction::Open(at)) => show_game(at, &explorer, &mut viewer, &mut others, &text),
            &Action::Openings(OpeningsAction::Show(opening)) => show_opening(opening, &mut viewer, &mut others),
            _ => {}
        }
    }
    opened.write_batch((viewer.id != shown).then_some(Opened::Switched));
}

fn drill(
    mut actions: Actions<Action>,
    (viewer, mut drills, mut operations): (If<Res<Viewer>>, ResMut<Drills>, ResMut<FileOperations>),
    (settings, text, pacing, mut notices): (Res<Settings>, Res<Localizer>, Res<Pacing>, ResMut<Notices>),
) {
    for UiAction(action) in actions.read() {
        let &Action::Drill(action) = action else { continue };
        match action {
            DrillAction::Start(source) => {
                notices.toast = drills.start(source, &viewer).err().map(|reason| match reason {
                    NoCards::TooMany => text.with("desk-drill-too-many", [("count", Card::MAX.into())]),
                    _ => text.get("desk-drill-empty"),
                });
            }
            DrillAction::StartAll => drills.start_all(),
            DrillAction::ShowAnswer => drills.show_answer(&pacing),
            DrillAction::Next => drills.advance(),
            DrillAction::End => drills.end(),
            DrillAction::PrintWorksheet => {
                operations.offer_export(viewer.export(settings.sheet));
                operations.export = operations.export.take().map(|export| Box::new(export.with_type(FileType::Pdf)));
            }
        }
    }
}
