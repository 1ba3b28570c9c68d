//! The club night's own screens and forms, and the actions that need more than a request.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use wuzi_net::wire::HostRequest;
use wuzi_rules::Size;
use wuzi_ui::screens::{
    lan::{class, dialog, projector},
    toast,
};
use wuzi_view::lobby::{ClubDialog, LobbyAction};

use crate::{
    board::BoardClick,
    club::{Classroom, ClubFiles, Forms, position_of},
    lan::{Lan, LanPage},
    navigation::{Navigate, Navigation, Screen, showing},
    notices::Notices,
    pacing::Pacing,
    records::{SaveDialog, Viewer, paper_of},
    schedule::{Layer, Phase},
    screens::{Actions, AddScreen, ScreenUi, UiAction, clicked_points},
    settings::{Localizer, Settings},
    storage::Storage,
};

/// The announcement has been clicked away.
struct Dismiss;

pub fn plugin(app: &mut App) {
    app.add_screen::<class::Action, _, _, _>(showing(Screen::Class), show_class, apply_in_class);
    app.add_message::<UiAction<dialog::Action>>().add_message::<UiAction<Dismiss>>();
    app.add_systems(EguiPrimaryContextPass, show_projector.in_set(Layer::Screen));
    app.add_systems(EguiPrimaryContextPass, (show_form, show_banner).chain().in_set(Layer::Dialog));
    app.add_systems(Update, (apply_form, dismiss_banner).in_set(Phase::Input));
    app.add_systems(Update, (apply_teaching, apply_files).after(Phase::Input).before(Phase::Decide));
}

fn show_class(
    mut ui: ScreenUi<class::Action>,
    lan: If<Res<Lan>>,
    classroom: Res<Classroom>,
    text: Res<Localizer>,
) -> Result {
    let Some(view) = lan.state(&text).and_then(|state| state.class(classroom.pupil.problem, &text)) else {
        return Ok(());
    };
    ui.show_with_board(|ui| (class::show(ui, &view), class::board(ui, &view)))
}

fn apply_in_class(
    (mut actions, mut clicks): (Actions<class::Action>, MessageReader<BoardClick>),
    (lan, mut classroom, text): (If<Res<Lan>>, ResMut<Classroom>, Res<Localizer>),
    mut navigate: MessageWriter<Navigate>,
) {
    for point in clicked_points(&mut clicks, Screen::Class) {
        if let Some(request) =
            lan.state(&text).and_then(|state| state.class_request(classroom.pupil.problem, point, &text))
        {
            lan.request(request);
        }
    }
    for &UiAction(action) in actions.read() {
        match action {
            class::Action::Choose(problem) => classroom.pupil.problem = problem,
            class::Action::Leave => _ = navigate.write(Navigate::Back),
        }
    }
}

fn show_projector(
    mut ui: ScreenUi<Dismiss>,
    (lan, navigation, text): (Option<Res<Lan>>, Res<Navigation>, Res<Localizer>),
    (mut pacing, mut since): (ResMut<Pacing>, Local<Option<Duration>>),
) -> Result {
    let shown = lan
        .as_ref()
        .filter(|_| navigation.screen() == Screen::Projector)
        .and_then(|lan| Some((lan.state(&text)?, lan.page?)));
    let Some((state, LanPage::Projector(projection))) = shown else {
        *since = None;
        return Ok(());
    };
    let urls = lan.as_ref().and_then(|lan| lan.hosting.as_ref()).map_or(&[][..], |hosting| &hosting.reach.urls);
    let (view, time) =
        (state.projector(projection, urls, &text), state.now.saturating_sub(*since.get_or_insert(state.now)));
    pacing.wake_in(if state.has_running_clock() { Duration::from_secs(1) } else { projector::PAGE_TIME });
    ui.scene.board = projector::board(&view);
    ui.show(|ui| {
        projector::show(ui, &view, time);
        None
    })
}

fn show_form(
    mut ui: ScreenUi<dialog::Action>,
    (forms, lan, viewer): (Res<Forms>, If<Res<Lan>>, Option<Res<Viewer>>),
    (navigation, notices, text): (Res<Navigation>, Res<Notices>, Res<Localizer>),
) -> Result {
    let form = forms.open.as_ref().filter(|_| navigation.dialog.is_none() && notices.alerts.is_empty());
    let Some((dialog, state)) = form.zip(lan.state(&text)) else { return Ok(()) };
    let has_position = matches!(dialog, ClubDialog::Game(_)) && position_of(viewer.as_deref()).is_some();
    ui.show(|ui| dialog::show(ui, &dialog::View { dialog, people: state.free_people(), has_position }))
}

fn apply_form(
    mut actions: Actions<dialog::Action>,
    (mut forms, lan, mut settings): (ResMut<Forms>, If<Res<Lan>>, ResMut<Settings>),
    mut lobby_actions: MessageWriter<UiAction<LobbyAction>>,
) {
    for UiAction(action) in actions.read() {
        match action.clone() {
            dialog::Action::Edit(form) => forms.open = Some(form),
            dialog::Action::Cancel => forms.open = None,
            dialog::Action::Accept(form) => {
                lobby_actions.write_batch(
                    forms.submit(form, &lan, &mut settings).map(|it| UiAction(LobbyAction::ChooseRules(it))),
                );
            }
        }
    }
}

fn show_banner(mut ui: ScreenUi<Dismiss>, lan: If<Res<Lan>>, text: Res<Localizer>) -> Result {
    ui.show(|ui| toast::announcement(ui, lan.banner(&text).as_deref()).then_some(Dismiss))
}

fn dismiss_banner(mut actions: Actions<Dismiss>, mut lan: If<ResMut<Lan>>) {
    if actions.read().count() > 0 {
        lan.dismiss_banner();
    }
}

fn apply_teaching(
    mut commands: Commands,
    mut actions: Actions<LobbyAction>,
    (lan, mut classroom, viewer): (If<Res<Lan>>, ResMut<Classroom>, Option<Res<Viewer>>),
    (settings, pacing, mut navigate): (Res<Settings>, Res<Pacing>, MessageWriter<Navigate>),
) {
    for UiAction(action) in actions.read() {
        match (action, &viewer) {
            (LobbyAction::Teach(true), _) => {
                classroom.is_teaching = true;
                if viewer.is_none() {
                    commands.insert_resource(Viewer::blank(Size::STANDARD, settings.usual_rule()));
                }
                navigate.write(Navigate::To(Screen::Viewer));
            }
            (LobbyAction::Teach(false), _) => {
                classroom.is_teaching = false;
                lan.request(HostRequest::Show(None));
            }
            (LobbyAction::SetOwnProblem, Some(viewer)) => classroom.compose_problem(viewer, &pacing),
            _ => {}
        }
    }
}

fn apply_files(
    mut actions: Actions<LobbyAction>,
    (lan, mut files, dialog): (If<Res<Lan>>, ResMut<ClubFiles>, Res<SaveDialog>),
    (settings, text, storage, pacing): (Res<Settings>, Res<Localizer>, Res<Storage>, Res<Pacing>),
) {
    for UiAction(action) in actions.read() {
        match *action {
            LobbyAction::ImportMembers => files.import(None, text.shared(), &pacing),
            LobbyAction::Export(document) if let Some(state) = lan.state(&text) => {
                files.export(
                    document,
                    &state,
                    (paper_of(settings.sheet), storage.folders.clone()),
                    (text.shared(), dialog.clone(), &pacing),
                );
            }
            _ => {}
        }
    }
}
