//! The choices before a game.

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_ui::screens::setup::{self, Action, View};
use wuzi_view::choices::Mode;

use super::{Actions, AddScreen, ScreenUi, UiAction};
use crate::{
    lan::Lan,
    navigation::{Navigate, Navigation, Screen},
    opponents::{PlayerRating, Series},
    roster::Roster,
    session::{Begin, SavedGames},
    settings::{Localizer, Settings},
};

/// The games that wait to be continued.
#[derive(SystemParam)]
pub struct Unfinished<'w> {
    pub saved: Res<'w, SavedGames>,
    series: Option<Res<'w, Series>>,
    text: Res<'w, Localizer>,
}

impl Unfinished<'_> {
    pub fn next_move(&self, mode: Mode) -> Option<usize> {
        self.saved.unfinished(mode).map(|game| game.moves().len() + 1)
    }

    /// Says where this mode's game or series would go on.
    pub fn label(&self, mode: Mode) -> Option<String> {
        let series = self.series.as_ref().filter(|_| mode == Mode::Watch && self.saved.is_of_a_series());
        Some(match series.and_then(|series| series.tournament.next_pairing()) {
            Some(next) => self.text.with("series-continue", [("number", (next.number + 1).into())]),
            None => self.text.with("home-continue", [("number", self.next_move(mode)?.into())]),
        })
    }
}

pub fn plugin(app: &mut App) {
    app.add_screen::<Action, _, _, _>(
        |navigation: Res<Navigation>| matches!(navigation.screen(), Screen::Setup(_)),
        show,
        apply,
    );
}

fn show(
    mut ui: ScreenUi<Action>,
    (navigation, settings, unfinished): (Res<Navigation>, Res<Settings>, Unfinished),
    (lan, roster, player): (Option<Res<Lan>>, Res<Roster>, Res<PlayerRating>),
) -> Result {
    let Screen::Setup(mode) = navigation.screen() else { return Ok(()) };
    let view = View {
        mode,
        choices: settings.choices(mode),
        purpose: lan.filter(|_| mode == Mode::Lan).map(|lan| lan.purpose),
        contenders: roster.contenders(&settings.engines),
        suggested: (mode == Mode::Computer && !player.rating.games().is_empty())
            .then(|| player.rating.suggested_opponent()),
        unfinished: unfinished.label(mode),
    };
    ui.show_with_board(|ui| (setup::show(ui, &view), setup::board(&view)))
}

fn apply(
    mut actions: Actions<Action>,
    (navigation, mut settings): (Res<Navigation>, ResMut<Settings>),
    (mut navigate, mut begin): (MessageWriter<Navigate>, MessageWriter<Begin>),
) {
    let Screen::Setup(mode) = navigation.screen() else { return actions.clear() };
    for UiAction(action) in actions.read() {
        match action {
            Action::Choose(choices) => *settings.choices_mut(mode) = choices.clone(),
            Action::Start if mode == Mode::Lan => _ = begin.write(Begin::New(mode)),
            Action::Start => _ = navigate.write(Navigate::Start(Begin::New(mode))),
            Action::Continue => _ = navigate.write(Navigate::Start(Begin::Continue(mode))),
        }
    }
}
