//! The Classic AI's editor. Each change goes to the profile's file at once.

use bevy::prelude::*;
use wuzi_arena::{Program, classic::Profile};
use wuzi_record::write_atomically;
use wuzi_rules::{Point, parse_moves};
use wuzi_text::Text;
use wuzi_ui::screens::classic::{self, Action, View};
use wuzi_view::{
    choices::{Contender, Mode},
    labels::contender_name,
};

use super::{Actions, AddScreen, ScreenUi, UiAction, clicked_points};
use crate::{
    board::BoardClick,
    navigation::{Navigate, Navigation, Screen, showing},
    notices::Notices,
    opponents::ProfileTest,
    pacing::Pacing,
    records::{TargetRequest, pick_target},
    roster::Roster,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::BackgroundTask,
};

/// A position with twos and threes of both colours, so that the first heat map has something to show.
const SAMPLE: &str = "h8 i9 i8 g8 j7 h9 k6 g9";

#[derive(Resource)]
pub struct ClassicEditor {
    /// Empty for the default profile, which a change copies.
    pub name: String,
    /// The stones on the board, alternating from Black.
    stones: Vec<Point>,
    rival: Contender,
    test: Option<ProfileTest>,
    /// It ends with a sentence on how it went, unless it is cancelled.
    sharing: Option<BackgroundTask<Result<Option<String>, String>>>,
}

pub fn plugin(app: &mut App) {
    let (stones, rival) = (parse_moves(SAMPLE).unwrap_or_default(), Contender::Classic(String::new()));
    app.insert_resource(ClassicEditor { name: String::new(), stones, rival, test: None, sharing: None });
    app.add_screen::<Action, _, _, _>(showing(Screen::Classic), show, (click, apply, follow_tasks));
}

fn show(mut ui: ScreenUi<Action>, editor: Res<ClassicEditor>, roster: Res<Roster>, settings: Res<Settings>) -> Result {
    let view = View {
        name: &editor.name,
        profile: &roster.profile(&editor.name),
        rule: settings.choices(Mode::Computer).rule,
        stones: &editor.stones,
        rival: &editor.rival,
        rivals: roster.contenders(&[]),
        tally: editor.test.as_ref().map(ProfileTest::tally),
        is_testing: editor.test.as_ref().is_some_and(|test| !test.is_done()),
    };
    ui.show_with_board(|ui| (classic::show(ui, &view), classic::board(ui, &view)))
}

/// A click on a stone takes it back, with all that came after it.
fn click(mut clicks: MessageReader<BoardClick>, mut editor: ResMut<ClassicEditor>) {
    for point in clicked_points(&mut clicks, Screen::Classic) {
        match editor.stones.iter().position(|&stone| stone == point) {
            Some(ply) => editor.stones.truncate(ply),
            None => editor.stones.push(point),
        }
    }
}

fn apply(
    mut actions: Actions<Action>,
    (mut editor, mut roster, mut settings, mut notices): (
        ResMut<ClassicEditor>,
        ResMut<Roster>,
        ResMut<Settings>,
        ResMut<Notices>,
    ),
    (storage, text, pacing): (Res<Storage>, Res<Localizer>, Res<Pacing>),
    mut navigate: MessageWriter<Navigate>,
) {
    for UiAction(action) in actions.read() {
        let (contender, profile) = (Contender::Classic(editor.name.clone()), roster.profile(&editor.name));
        let title = contender_name(&contender, &text);
        match action.clone() {
            Action::Change(changed) if editor.name.is_empty() => {
                (editor.name, editor.test) = (roster.add(&text.get("editor-my-profile"), changed, &storage), None);
            }
            Action::Change(changed) => {
                roster.save(&editor.name, changed, &storage);
                editor.test = None;
            }
            Action::Duplicate => editor.name = roster.add(&title, profile, &storage),
            Action::Rename(wanted) => {
                editor.name = roster.rename(&editor.name, &wanted, &storage);
                settings.replace_contender(&contender, Contender::Classic(editor.name.clone()));
            }
            Action::Share => {
                let text = text.shared();
                editor
                    .sharing
                    .get_or_insert_with(|| BackgroundTask::spawn(&pacing, move || share(&title, &profile, &text)));
            }
            Action::Delete => {
                notices.toast =
                    Some(text.with("editor-deleted", [("name", roster.set_aside(&editor.name, &storage).into())]));
                settings.replace_contender(&contender, Contender::Classic(String::new()));
                navigate.write(Navigate::Back);
            }
            Action::ClearBoard => editor.stones.clear(),
            Action::ChooseRival(rival) => (editor.rival, editor.test) = (rival, None),
            Action::StartTest => {
                let programs = [Program::Classic { name: editor.name.clone(), profile }, roster.program(&editor.rival)];
                editor.test = Some(ProfileTest::start(programs, settings.choices(Mode::Computer).rule, &pacing));
            }
            Action::StopTest if let Some(test) = &editor.test => test.stop(),
            Action::StopTest => {}
        }
    }
}

fn follow_tasks(
    mut editor: ResMut<ClassicEditor>,
    navigation: Res<Navigation>,
    text: Res<Localizer>,
    mut notices: ResMut<Notices>,
) {
    editor.test.take_if(|_| navigation.screen() != Screen::Classic);
    match BackgroundTask::finish(&mut editor.sharing) {
        Some(Ok(saved)) => notices.toast = saved,
        Some(Err(reason)) => notices.alert(text.get("file-unwritten"), [reason]),
        None => {}
    }
}

fn share(name: &str, profile: &Profile, text: &Text) -> Result<Option<String>, String> {
    let request = TargetRequest { stem: name.into(), extension: "toml", ..default() };
    let Some(path) = pick_target(text, &request)? else { return Ok(None) };
    write_atomically(&path, profile.to_toml().as_bytes()).map_err(|error| text.problem(&error.into()))?;
    Ok(Some(
        text.with("file-saved", [("name", path.file_name().unwrap_or_default().to_string_lossy().into_owned().into())]),
    ))
}
