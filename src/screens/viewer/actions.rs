//! Applies what the player does on the analysis board.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use wuzi_art::Sound;
use wuzi_record::{EditError, Editor, copy_position};
use wuzi_ui::screens::viewer::{Action, AnalysisAction, Answer, Edit, FileAction, Question, ReviewAction, Tab, Tool};
use wuzi_view::{choices::Mode, labels::program_aliases, lobby::LobbyAction};

use super::{AUTOPLAY_STEP, ViewerState};
use crate::{
    board::BoardClick,
    coach::{Analysis, MomentGuide, Practice, Reviewer},
    navigation::{Navigate, Screen},
    notices::{Notices, PlaySound},
    pacing::Pacing,
    records::{FileCommand, FileOperations, Viewer},
    screens::{Actions, UiAction, clicked_points},
    session::Begin,
    settings::{Localizer, Settings},
    storage::Storage,
};

/// A click answers the coach where the coach has asked something, and otherwise uses the tool.
pub fn click(
    mut clicks: MessageReader<BoardClick>,
    (mut viewer, state): (If<ResMut<Viewer>>, Res<ViewerState>),
    (mut analysis, mut reviewer): (ResMut<Analysis>, ResMut<Reviewer>),
    (text, pacing, mut notices): (Res<Localizer>, Res<Pacing>, ResMut<Notices>),
    (mut guide, mut sounds): (ResMut<MomentGuide>, MessageWriter<PlaySound>),
) {
    for point in clicked_points(&mut clicks, Screen::Viewer) {
        match (state.tab, analysis.question(), &mut analysis.answer) {
            (Tab::Review, ..) if guide.moments().is_some() => {
                let sound = |is_right| PlaySound(if is_right { Sound::Win } else { Sound::Refusal });
                sounds.write_batch(guide.try_move(point).map(sound));
            }
            (Tab::Review, ..) if reviewer.retry.is_some() => reviewer.try_move(point, &pacing),
            (Tab::Analysis, _, Some(Answer::Win(_, proof))) => {
                notices.toast = proof.defend(point).err().map(|reason| text.no_answer(&reason))
            }
            (Tab::Analysis, Some(Question::WhyNot(_)), _) => analysis.ask(Some(Question::WhyNot(Some(point))), &pacing),
            _ => {
                notices.toast = viewer
                    .click(point)
                    .err()
                    .filter(|&error| error != EditError::Occupied)
                    .map(|error| text.edit_error(error))
            }
        }
    }
}

fn apply_edit(editor: &mut Editor, edit: Edit) -> Result<(), EditError> {
    match edit {
        Edit::GoTo(node) => _ = editor.go_to(node),
        Edit::Step(steps) => _ = editor.step(steps),
        Edit::StepSideways(steps) => _ = editor.step_sideways(steps),
        Edit::Play(point) => editor.play(point)?,
        Edit::Pass => editor.pass()?,
        Edit::Comment(comment) => editor.set_comment(&comment),
        Edit::Promote => _ = editor.promote(),
        Edit::Delete => _ = editor.delete_branch(),
        Edit::Undo => _ = editor.undo(),
        Edit::Redo => _ = editor.redo(),
        Edit::SetToMove(color) => editor.set_to_move(color),
        Edit::Transform(transform) => editor.transform(transform),
        Edit::SetInfo(info) => editor.set_info(*info),
    }
    Ok(())
}

pub(super) fn edit(
    mut actions: Actions<Action>,
    (mut viewer, mut state, mut settings): (If<ResMut<Viewer>>, ResMut<ViewerState>, ResMut<Settings>),
    (text, pacing, mut notices): (Res<Localizer>, Res<Pacing>, ResMut<Notices>),
) {
    for UiAction(action) in actions.read() {
        match action {
            Action::Edit(edit) => {
                state.next_step = None;
                notices.toast = apply_edit(&mut viewer.editor, edit.clone()).err().map(|error| text.edit_error(error));
            }
            Action::ChooseTab(tab) => (state.tab, viewer.tool) = (*tab, Tool::Move),
            Action::ChooseTool(tool) => viewer.tool = *tool,
            Action::ToggleNumbers => settings.move_numbers ^= true,
            Action::ToggleAutoplay => {
                let (starts, editor) = (state.next_step.is_none(), &mut viewer.editor);
                let rewinds = starts && editor.depth() + 1 == editor.line().len() && editor.go_to_depth(0);
                state.next_step = starts.then(|| pacing.now() + if rewinds { AUTOPLAY_STEP } else { Duration::ZERO });
            }
            Action::SearchGames(search) if let Some((collection, _)) = &viewer.collection => {
                (state.found, state.search) =
                    (collection.search_with_aliases(search, &program_aliases(&text)), search.clone());
            }
            _ => {}
        }
    }
}

pub fn class(mut actions: Actions<Action>, mut lobby_actions: MessageWriter<UiAction<LobbyAction>>) {
    for UiAction(action) in actions.read() {
        if let Action::Lobby(action) = action {
            lobby_actions.write(UiAction(action.clone()));
        }
    }
}

pub fn study(
    mut actions: Actions<Action>,
    (mut viewer, mut settings, pacing): (If<ResMut<Viewer>>, ResMut<Settings>, Res<Pacing>),
    (mut analysis, mut reviewer): (ResMut<Analysis>, ResMut<Reviewer>),
) {
    for UiAction(action) in actions.read() {
        match (action, &mut analysis.answer) {
            (&Action::Analysis(AnalysisAction::Ask(question)), _) => analysis.ask(question, &pacing),
            (&Action::Analysis(AnalysisAction::ShowThreats(shows)), _) => settings.threats = shows,
            (&Action::Analysis(AnalysisAction::Defend(point)), Some(Answer::Win(_, proof))) => _ = proof.defend(point),
            (Action::Analysis(AnalysisAction::TakeBackDefence), Some(Answer::Win(_, proof))) => _ = proof.take_back(),
            (Action::Review(ReviewAction::Start), _) => reviewer.start(&viewer, &pacing),
            (Action::Review(ReviewAction::Cancel), _) => reviewer.cancel(),
            (&Action::Review(ReviewAction::Retry(color)), _) => reviewer.begin_retry(color, &mut viewer.editor),
            (Action::Review(ReviewAction::Reveal), _) => reviewer.reveal(),
            (&Action::Review(ReviewAction::GoToFault(index)), _) => reviewer.go_to_fault(index, &mut viewer.editor),
            _ => {}
        }
    }
}

pub fn moments(
    mut actions: Actions<Action>,
    (mut viewer, mut guide, mut practice): (If<ResMut<Viewer>>, ResMut<MomentGuide>, ResMut<Practice>),
    (storage, mut navigate): (Res<Storage>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        match *action {
            Action::ChooseTab(Tab::Review) | Action::Review(ReviewAction::Start) => guide.show(None),
            Action::ChooseTab(_) => guide.hide(),
            Action::Review(ReviewAction::ShowMoments(side)) => guide.show(side),
            Action::Review(ReviewAction::ChooseMoment(index)) => guide.choose(index, &mut viewer.editor),
            Action::Review(ReviewAction::SetStage(stage)) => guide.set_stage(stage),
            Action::Review(ReviewAction::EveryMove) => guide.leave_for_move(&mut viewer.editor),
            Action::Review(ReviewAction::PlayAgain) => _ = navigate.write(Navigate::Start(Begin::New(Mode::Computer))),
            Action::Review(ReviewAction::Practise(theme)) => {
                practice.end_rush(&storage);
                practice.filter = default();
                practice.filter.theme = Some(theme);
                practice.next_puzzle(&storage);
                navigate.write(Navigate::To(Screen::Puzzles));
            }
            _ => {}
        }
    }
}

pub fn file_or_play(
    mut actions: Actions<Action>,
    (viewer, settings, text): (If<Res<Viewer>>, Res<Settings>, Res<Localizer>),
    (mut operations, mut notices, mut clipboard): (
        ResMut<FileOperations>,
        ResMut<Notices>,
        Option<ResMut<EguiClipboard>>,
    ),
    (mut files, mut navigate): (MessageWriter<FileCommand>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        let (record, cursor) = (viewer.record(), viewer.editor.cursor());
        match action {
            &Action::File(FileAction::New(size)) => _ = files.write(FileCommand::New(size)),
            Action::File(FileAction::Browse) => _ = files.write(FileCommand::Browse),
            Action::File(FileAction::Open(path)) => _ = files.write(FileCommand::Open(path.clone())),
            &Action::File(FileAction::Pick(index)) => _ = files.write(FileCommand::Pick(index)),
            &Action::File(FileAction::Reopen(encoding)) => _ = files.write(FileCommand::Reopen(encoding)),
            Action::File(FileAction::Save) => _ = files.write(FileCommand::Save),
            Action::File(FileAction::SaveAs) => _ = files.write(FileCommand::SaveAs),
            Action::File(FileAction::Export) => operations.offer_export(viewer.export(settings.sheet)),
            Action::File(FileAction::Print) => {
                files.write(FileCommand::Print(Box::new(viewer.printout(settings.sheet))));
                notices.toast = Some(text.get("file-printing"));
            }
            Action::File(FileAction::CopyPosition) if let Some(clipboard) = &mut clipboard => {
                clipboard.set_text(&copy_position(record, cursor));
                notices.toast = Some(text.get("file-copied"));
            }
            Action::Resume => {
                _ = navigate.write(Navigate::Start(Begin::Resume {
                    record: Box::new(record.line_to(cursor)),
                    id: None,
                    is_assisted: true,
                }))
            }
            &Action::PlayFromHere(mode) => match record.setup_at(cursor, viewer.rule()) {
                Ok(setup) => _ = navigate.write(Navigate::Start(Begin::From(mode, setup))),
                Err(error) => notices.alert(text.get("viewer-cannot-play"), [text.start_error(&error)]),
            },
            _ => {}
        }
    }
}
