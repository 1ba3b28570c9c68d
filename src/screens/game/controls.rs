//! The buttons under the moves, and the keys that do the same.

use bevy_egui::egui::{self, Event, Key, Modifiers};
use wuzi_rules::{Action, Rule};
use wuzi_table::{Proposal, TimeControl};

use super::{Button, Panel, Request};
use crate::{
    ai::Hint,
    choices::Mode,
    input::{self, Intent},
    screens::{Dialog, Screen, viewer::Tab},
    theme::widgets::Look,
};

impl Panel<'_> {
    pub(super) fn can_pause(&self) -> bool {
        let game = self.session.game();
        let has_point = self.session.mode == Mode::Watch || game.setup().time != TimeControl::Unlimited;
        game.verdict().is_none() && has_point && self.session.mode != Mode::Lan
    }

    /// Buttons stay in their places, greyed while they do not apply.
    pub(super) fn button_rows(&self) -> Vec<Vec<Button>> {
        let (session, game) = (self.session, self.session.game());
        let pause = self.button(
            if game.is_paused() { "game-resume" } else { "game-pause" },
            Look::plain_if(self.can_pause()),
            Intent::TogglePause,
        );
        let is_lan = session.mode == Mode::Lan;
        let review = (self.words.get("viewer-review"), Look::plain_if(self.may_analyse()), Request::Study(Tab::Review));
        let Some(person) = session.person_at_hand() else {
            let leave = (self.words.get("lan-to-lobby"), Look::Plain, Request::Go(Screen::Lobby));
            return vec![game.verdict().map(|_| review).into_iter().chain([leave]).collect()];
        };
        let take_back =
            self.button("game-take-back", Look::plain_if(input::takeback(session).is_some()), Intent::TakeBack);
        if game.verdict().is_some() {
            return vec![(!game.setup().strict && !is_lan).then_some(take_back).into_iter().chain([review]).collect()];
        }
        let is_running = !game.is_paused();
        let may_offer = is_running && game.check_proposal(person, Proposal::Draw).is_ok();
        let may_pass = session.awaited_person().is_some() && game.check(Action::Pass).is_ok();
        let buttons = [
            (!game.setup().strict).then_some(take_back),
            (!game.setup().strict && !is_lan)
                .then(|| self.button("game-hint", Look::plain_if(Hint::is_allowed(session)), Intent::Hint)),
            (game.setup().rule == Rule::Renju)
                .then(|| self.button("action-pass", Look::plain_if(may_pass), Intent::Act(Action::Pass))),
            game.setup().time.initial().filter(|_| !is_lan).map(|_| pause),
            Some(self.button("game-draw", Look::plain_if(may_offer), Intent::OfferDraw)),
            Some((self.words.get("game-resign"), Look::plain_if(is_running), Request::Dialog(Dialog::Resign(person)))),
        ];
        let buttons: Vec<Button> = buttons.into_iter().flatten().collect();
        let per_row = match buttons.len() {
            4 if is_lan => 4,
            4 => 2,
            _ => 3,
        };
        buttons.chunks(per_row).map(<[Button]>::to_vec).collect()
    }

    pub(super) fn shortcut(&self, context: &egui::Context) -> Option<Request> {
        let look = |moves| Request::Intent(Intent::Look(moves));
        let keys = [
            (Key::Home, look(0)),
            (Key::PageUp, look(self.shown_moves().saturating_sub(1))),
            (Key::PageDown, look(self.shown_moves() + 1)),
            (Key::End, look(usize::MAX)),
            (Key::Escape, Request::Claiming(false)),
        ];
        // Letters and digits are for coordinates.
        let typed = |signs: [&str; 2]| {
            context.input(|input| signs.iter().any(|&sign| input.events.contains(&Event::Text(sign.into()))))
        };
        let commanded = |key| context.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let others = [
            (commanded(Key::Z), Request::Intent(Intent::TakeBack)),
            (commanded(Key::P) && self.can_pause(), Request::Intent(Intent::TogglePause)),
            (typed(["?", "？"]), Request::Intent(Intent::Hint)),
            (typed(["#", "＃"]), Request::ToggleNumbers),
        ];
        let plain = keys.into_iter().map(|(key, request)| (context.input(|input| input.key_pressed(key)), request));
        plain.chain(others).find_map(|(is_pressed, request)| is_pressed.then_some(request))
    }
}
