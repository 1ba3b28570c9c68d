//! Shows the most urgent of the dialogs that are open, and the toast.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::CursorIcon};
use wuzi_net::wire::{Request, TableId};
use wuzi_ui::{
    ContextExt,
    screens::{
        dialogs::{self, Unsaved},
        export, help, preferences, toast,
    },
};
use wuzi_view::table::Intent;

use super::{Actions, ScreenUi, UiAction};
use crate::{
    club::Forms,
    input::PlayerIntent,
    lan::Lan,
    navigation::{Confirmed, Dialog, Navigation, Screen},
    notices::Notices,
    pacing::Pacing,
    records::{FileCommand, FileOperations},
    schedule::{Layer, Phase},
    settings::{Localizer, Settings},
};

const TOAST_TIME: Duration = Duration::from_secs(3);

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub enum DialogAction {
    DismissAlert,
    Unsaved(Unsaved),
    Preferences(preferences::Action),
    Help(help::Action),
    Confirm(bool),
    Export(export::Action),
    Challenge(TableId, bool),
}

pub fn plugin(app: &mut App) {
    app.add_message::<UiAction<DialogAction>>().add_systems(Update, apply.in_set(Phase::Input));
    app.add_systems(EguiPrimaryContextPass, (show, show_toast).chain().in_set(Layer::Dialog));
}

fn show(
    mut ui: ScreenUi<DialogAction>,
    (notices, operations, navigation): (Res<Notices>, Res<FileOperations>, Res<Navigation>),
    (settings, text, lan, forms): (Res<Settings>, Res<Localizer>, Option<Res<Lan>>, Res<Forms>),
) -> Result {
    ui.show(|ui| match &navigation.dialog {
        _ if let Some(alert) = notices.alerts.front() => {
            dialogs::alert(ui, alert).then_some(DialogAction::DismissAlert)
        }
        _ if operations.is_waiting_to_quit() => {
            let activity = operations.activity();
            let (sentence, share) = (activity.as_ref().map(|it| it.sentence(&text)), activity.and_then(|it| it.share));
            dialogs::finishing(ui, sentence.as_deref(), share).map(DialogAction::Unsaved)
        }
        _ if operations.is_asking() => dialogs::unsaved(ui).map(DialogAction::Unsaved),
        Some(Dialog::Settings) => preferences::show(ui, &settings.preferences()).map(DialogAction::Preferences),
        Some(Dialog::Help(page)) => help::show(ui, *page).map(DialogAction::Help),
        Some(Dialog::Confirm(question, _)) => dialogs::confirm(ui, question).map(DialogAction::Confirm),
        None if let Some(export) = &operations.export => export::show(ui, &export.view()).map(DialogAction::Export),
        None if forms.open.is_some() || navigation.screen() == Screen::Projector => None,
        None => {
            let challenge = lan.as_ref()?.state(&text)?.challenge(&text)?;
            dialogs::challenge(ui, &challenge).map(|accepts| DialogAction::Challenge(challenge.table, accepts))
        }
    })
}

fn apply(
    mut actions: Actions<DialogAction>,
    (mut notices, mut operations, mut navigation): (ResMut<Notices>, ResMut<FileOperations>, ResMut<Navigation>),
    (mut settings, lan): (ResMut<Settings>, Option<Res<Lan>>),
    (mut files, mut intents): (MessageWriter<FileCommand>, MessageWriter<PlayerIntent>),
    mut exit: MessageWriter<AppExit>,
) {
    let request = |request: Request| {
        if let Some(lan) = &lan {
            lan.request(request);
        }
    };
    for UiAction(action) in actions.read() {
        match action.clone() {
            DialogAction::DismissAlert => _ = notices.alerts.pop_front(),
            DialogAction::Unsaved(answer) => _ = files.write(FileCommand::Answer(answer)),
            DialogAction::Preferences(preferences::Action::Change(changed)) => settings.set_preferences(changed),
            DialogAction::Help(help::Action::Show(page)) => navigation.dialog = Some(Dialog::Help(page)),
            DialogAction::Preferences(preferences::Action::Close)
            | DialogAction::Help(help::Action::Close)
            | DialogAction::Confirm(false) => {
                navigation.dialog = None;
            }
            DialogAction::Confirm(true) => match navigation.dialog.take() {
                Some(Dialog::Confirm(_, Confirmed::Navigate(request))) => navigation.approve(request),
                Some(Dialog::Confirm(_, Confirmed::Resign(seat))) => {
                    _ = intents.write(PlayerIntent(Intent::Resign(seat)))
                }
                Some(Dialog::Confirm(_, Confirmed::Remove(person))) => request(Request::Remove(person)),
                Some(Dialog::Confirm(_, Confirmed::Exit)) => _ = exit.write(AppExit::Success),
                _ => {}
            },
            DialogAction::Export(export::Action::Change(options)) => {
                settings.sheet = options.paper;
                operations.change_export(options);
            }
            DialogAction::Export(export::Action::Export) => {
                _ = files.write_batch(operations.export.take().map(FileCommand::Export))
            }
            DialogAction::Export(export::Action::Cancel) => operations.export = None,
            DialogAction::Challenge(table, accepts) => {
                request(if accepts { Request::Sit(table) } else { Request::Decline(table) })
            }
        }
    }
}

fn show_toast(
    mut contexts: EguiContexts,
    (operations, mut notices, mut pacing): (Res<FileOperations>, ResMut<Notices>, ResMut<Pacing>),
    (navigation, text): (Res<Navigation>, Res<Localizer>),
    mut shown: Local<Option<(String, Duration)>>,
) -> Result {
    let (context, now) = (contexts.ctx_mut()?, pacing.now());
    if operations.is_busy() {
        context.set_cursor_icon(CursorIcon::Progress);
    }
    *shown =
        notices.toast.take().map(|text| (text, now + TOAST_TIME)).or(shown.take().filter(|&(_, until)| until > now));
    if let Some((_, until)) = *shown {
        pacing.wake_in(until - now);
    }
    let activity = operations.activity().inspect(|_| pacing.wake_in(PROGRESS_INTERVAL));
    let (words, share) = match activity.filter(|activity| activity.is_noticeable() && !operations.is_waiting_to_quit())
    {
        Some(activity) => (Some(activity.sentence(&text)), activity.share),
        None if navigation.is_quitting() => (Some(text.get("quit-saving")), None),
        None => (shown.as_ref().map(|(words, _)| words.clone()), None),
    };
    toast::show(&context.root_ui("toast"), words.as_deref(), share);
    Ok(())
}
