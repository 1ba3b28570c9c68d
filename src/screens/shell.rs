//! The rail, Back, the keys that work anywhere, and the window's own events.

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowCloseRequested},
};
use bevy_egui::EguiPrimaryContextPass;
use wuzi_rules::Size;
use wuzi_ui::{
    screens::help::Page,
    shell::{self, Action, Section, View},
};
use wuzi_view::choices::Mode;

use super::{Actions, ScreenUi, UiAction};
use crate::{
    club::ClubFiles,
    lan::Lan,
    navigation::{Dialog, Navigate, Navigation, Screen},
    pacing::Pacing,
    records::{FileCommand, Viewer},
    schedule::{Layer, Phase},
    settings::{Localizer, Settings},
};

pub fn plugin(app: &mut App) {
    app.add_message::<UiAction<Action>>().add_message::<WindowCloseRequested>().add_message::<FileDragAndDrop>();
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Shell));
    app.add_systems(Update, (apply, follow_window).in_set(Phase::Input));
}

fn show(mut ui: ScreenUi<Action>, navigation: Res<Navigation>, lan: Option<Res<Lan>>) -> Result {
    let view = View { section: navigation.screen().section(), is_in_lobby: lan.is_some_and(|lan| lan.lobby.is_some()) };
    ui.show(|ui| shell::show(ui, &view))
}

fn first_screen(section: Section, is_in_lobby: bool) -> Screen {
    match section {
        Section::Home => Screen::Home,
        Section::Play => Screen::Opponents,
        Section::Lan => Screen::Connect,
        Section::Watch => Screen::Setup(Mode::Watch),
        Section::Learn => Screen::Lessons,
        Section::Puzzles => Screen::Puzzles,
        // The analysis board is the one that a teacher shows to the class.
        Section::Study if is_in_lobby => Screen::Viewer,
        Section::Study => Screen::Desk,
        Section::Games => Screen::Library,
    }
}

fn apply(
    mut commands: Commands,
    mut actions: Actions<Action>,
    (mut navigation, mut settings, viewer): (ResMut<Navigation>, ResMut<Settings>, Option<Res<Viewer>>),
    (mut navigate, mut files): (MessageWriter<Navigate>, MessageWriter<FileCommand>),
    lan: Option<Res<Lan>>,
) {
    for UiAction(action) in actions.read() {
        match action {
            &Action::Open(section) => {
                if section == Section::Study && viewer.is_none() {
                    commands.insert_resource(Viewer::blank(Size::STANDARD, settings.usual_rule()));
                }
                navigate.write(Navigate::Section(first_screen(section, lan.is_some())));
            }
            Action::Back => _ = navigate.write(Navigate::Back),
            Action::Settings => navigation.dialog = Some(Dialog::Settings),
            Action::Help => navigation.dialog = Some(Dialog::Help(Page::Keys)),
            Action::ToggleFullScreen => settings.full_screen ^= true,
            Action::Quit => _ = files.write(FileCommand::Quit),
            Action::NewRecord => _ = files.write(FileCommand::New(Size::STANDARD)),
            Action::BrowseForRecord => _ = files.write(FileCommand::Browse),
            Action::Paste(pasted) => _ = files.write(FileCommand::Paste(pasted.clone())),
        }
    }
}

fn follow_window(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: MessageWriter<FileCommand>,
    (lan, mut club_files, text, pacing): (Option<Res<Lan>>, ResMut<ClubFiles>, Res<Localizer>, Res<Pacing>),
) {
    let dropped = drops.read().filter_map(|event| {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event { Some(path_buf) } else { None }
    });
    let is_host = lan.is_some_and(|lan| lan.lobby.as_ref().is_some_and(|lobby| lobby.am_host()));
    match dropped.last().cloned() {
        Some(path) if is_host && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) => {
            club_files.import(Some(path), text.shared(), &pacing);
        }
        dropped => _ = files.write_batch(dropped.map(FileCommand::Open)),
    }
    // The viewer's record is closed first, which may ask about its edits.
    files.write_batch(closes.read().last().map(|_| FileCommand::Quit));
}
