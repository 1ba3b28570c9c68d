//! The buttons that stay in their places through a game, greyed while they do not apply.

use wuzi_rules::{Action, Rule};
use wuzi_table::{Ending, Proposal};

use super::{Intent, TableAction, TableState};
use crate::{Button, choices::Mode};

impl TableState<'_> {
    pub(super) fn buttons(&self) -> Vec<Button<TableAction>> {
        let (perspective, game) = (self.perspective, self.perspective.game);
        let (is_lan, is_strict) = (perspective.mode == Mode::Lan, game.setup().strict);
        let review = self.button("viewer-review", TableAction::Review).enabled_if(perspective.may_analyse());
        let has_five = game.verdict().is_some_and(|verdict| verdict.ending == Ending::Five);
        let replay = has_five.then(|| self.button("game-replay-win", Intent::ReplayWin));
        let Some(person) = perspective.acting_person() else {
            let leave = is_lan.then(|| self.button("lan-to-lobby", TableAction::Leave));
            return replay.into_iter().chain(game.verdict().map(|_| review)).chain(leave).collect();
        };
        let take_back = self.button("game-take-back", Intent::TakeBack).enabled_if(perspective.takeback().is_some());
        if game.verdict().is_some() {
            return (!is_strict && !is_lan).then_some(take_back).into_iter().chain(replay).chain([review]).collect();
        }
        let may_offer = !game.is_paused() && game.check_proposal(person, Proposal::Draw).is_ok();
        let may_pass = perspective.awaited_person().is_some() && game.check(Action::Pass).is_ok();
        let pause_key = if game.is_paused() { "game-resume" } else { "game-pause" };
        let buttons = [
            (!is_strict, take_back),
            (!is_strict && !is_lan, self.button("game-hint", Intent::Hint).enabled_if(perspective.may_hint())),
            (
                game.setup().rule == Rule::Renju,
                self.button("action-pass", Intent::Act(Action::Pass)).enabled_if(may_pass),
            ),
            (perspective.may_pause(), self.button(pause_key, Intent::TogglePause)),
            (true, self.button("game-draw", Intent::OfferDraw).enabled_if(may_offer)),
            (true, self.button("game-resign", TableAction::AskToResign(person)).enabled_if(!game.is_paused())),
        ];
        buttons.into_iter().filter_map(|(is_offered, button)| is_offered.then_some(button)).collect()
    }
}
