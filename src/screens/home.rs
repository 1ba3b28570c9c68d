//! The first screen.

use bevy::prelude::*;
use wuzi_study::Puzzle;
use wuzi_ui::screens::{
    help::Page,
    home::{self, Action, RECENT_GAMES, View},
};
use wuzi_view::choices::Mode;

use super::{Actions, AddScreen, ScreenUi, UiAction, setup::Unfinished, viewer::Arrival};
use crate::{
    coach::Practice,
    lan::Lan,
    navigation::{Dialog, Navigate, Navigation, Screen, showing},
    opponents::PlayerRating,
    records::{FileCommand, Library},
    session::Begin,
    settings::Settings,
    storage::Storage,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<Action, _, _, _>(showing(Screen::Home), show, apply);
}

fn show(
    mut ui: ScreenUi<Action>,
    (settings, unfinished, player): (Res<Settings>, Unfinished, Res<PlayerRating>),
    (practice, library, lan): (Res<Practice>, Res<Library>, Option<Res<Lan>>),
) -> Result {
    let (choices, today) = (settings.choices(Mode::Computer), Practice::today());
    let view = View {
        opponent: unfinished.saved.unfinished_opponent().unwrap_or_else(|| choices.entrant(0)),
        choices,
        continues_at: unfinished.next_move(Mode::Computer),
        friends_continue_at: unfinished.next_move(Mode::Friends),
        watched: settings.choices(Mode::Watch),
        watch_continues: unfinished.label(Mode::Watch),
        is_in_lobby: lan.is_some(),
        rating: (!player.rating.games().is_empty()).then(|| player.rating.value()),
        stars: &player.stars,
        streak: practice.progress.streak(today),
        puzzle: Puzzle::daily(today),
        has_played_puzzle: practice.progress.has_played_daily(today),
        progress: &practice.progress,
        recent: library.all().iter().take(RECENT_GAMES).map(|game| &game.summary).collect(),
    };
    ui.show(|ui| home::show(ui, &view))
}

fn apply(
    mut actions: Actions<Action>,
    (unfinished, library, storage): (Unfinished, Res<Library>, Res<Storage>),
    (mut settings, mut practice): (ResMut<Settings>, ResMut<Practice>),
    (mut navigation, mut arrival): (ResMut<Navigation>, ResMut<Arrival>),
    (mut navigate, mut files): (MessageWriter<Navigate>, MessageWriter<FileCommand>),
) {
    for &UiAction(action) in actions.read() {
        let recent = |index: usize| library.all().get(index).map(|game| game.path.clone());
        match action {
            Action::Play(mode) if unfinished.label(mode).is_some() => {
                _ = navigate.write(Navigate::Start(Begin::Continue(mode)))
            }
            Action::Play(mode) => _ = navigate.write(Navigate::Start(Begin::New(mode))),
            Action::Options(mode) => _ = navigate.write(Navigate::To(Screen::Setup(mode))),
            Action::ChoosePreset(preset) => settings.choices_mut(Mode::Computer).adopt(preset),
            Action::DailyPuzzle => {
                practice.end_rush(&storage);
                practice.begin(Some(Puzzle::daily(Practice::today())));
                navigate.write(Navigate::To(Screen::Puzzles));
            }
            Action::Lan => _ = navigate.write(Navigate::To(Screen::Connect)),
            Action::Learn => _ = navigate.write(Navigate::To(Screen::Lessons)),
            Action::Continue(index) => _ = files.write_batch(recent(index).map(FileCommand::Resume)),
            Action::Review(index) => {
                *arrival = Arrival::for_review();
                files.write_batch(recent(index).map(FileCommand::Open));
            }
            Action::Help => navigation.dialog = Some(Dialog::Help(Page::Rules)),
            Action::Quit => _ = files.write(FileCommand::Quit),
        }
    }
}
