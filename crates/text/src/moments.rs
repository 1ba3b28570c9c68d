//! A review's moments and opening decisions, and a player's habits.

use wuzi_rules::Action;
use wuzi_study::{Habits, JudgedDecision, Moment, MomentKind, Theme};

use crate::{Text, Value, coach::point};

impl Text {
    /// A few words on what happened, such as "An open three got through".
    pub fn moment_title(&self, moment: &Moment) -> String {
        self.get(&format!("moment-{}", moment.kind.name()))
    }

    /// A sentence or two for the player who moved. `opponent` is the other player's name.
    pub fn moment(&self, moment: &Moment, opponent: &str) -> String {
        let named = |at: Option<&wuzi_rules::Point>| at.copied().map_or(Value::None, point);
        let is_gapped =
            |line: &wuzi_rules::Line| line.stones().array_windows().any(|[one, next]| one.distance(*next) > 1);
        let kind = match moment.kind {
            MomentKind::UnansweredThree if moment.shapes.iter().any(is_gapped) => "unanswered-gapped",
            MomentKind::MissedWin if moment.winning_moves() == 2 => "missed-open-four",
            MomentKind::TurningPoint if !moment.shapes.is_empty() => "turning-attack",
            kind => kind.name(),
        };
        let values = [
            ("opponent", opponent.into()),
            ("played", named(moment.played.as_ref())),
            ("answer", named(moment.answers.first())),
            ("reply", named(moment.line.get(1))),
            ("moves", moment.winning_moves().into()),
        ];
        self.with(&format!("moment-{kind}-text"), values)
    }

    fn decided(&self, action: Action) -> String {
        match action {
            Action::Swap => self.get("judged-swap"),
            Action::Keep => self.get("judged-keep"),
            Action::Declare(count) => self.with("judged-declare", [("count", count.into())]),
            Action::Offer(at) => self.with("judged-offer", [("point", point(at))]),
            Action::Pick(at) => self.with("judged-pick", [("point", point(at))]),
            _ => self.get("judged-third-way"),
        }
    }

    /// The verdict on a swap, a declaration, the offers or a pick, and for a fault its cost and what was better.
    pub fn judged_decision(&self, decision: &JudgedDecision) -> String {
        let percent = |share: f32| Value::from(format!("{:.0}%", 100.0 * share));
        let is_sound_offer = matches!(decision.action, Action::Offer(_)) && decision.better.is_none();
        let what = if is_sound_offer { self.get("judged-offers") } else { self.decided(decision.action) };
        let values = [
            ("color", self.color(decision.color).into()),
            ("decision", what.into()),
            ("verdict", self.move_verdict(decision.verdict).into()),
            ("after", percent(decision.after)),
            ("before", percent(decision.before)),
            ("better", decision.better.map_or(Value::None, |better| self.decided(better).into())),
        ];
        self.with(if decision.better.is_some() { "judged-fault" } else { "judged-sound" }, values)
    }

    pub(crate) fn lost_in_opening(&self, decision: &JudgedDecision) -> String {
        let values = [("color", self.color(decision.color).into()), ("decision", self.decided(decision.action).into())];
        self.with("judged-lost", values)
    }

    /// Names a theme of puzzles, such as "Diagonal threes".
    pub fn theme(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}", theme.name()))
    }

    /// Says how often a player missed the thing that they miss most; `None` if there is no such thing.
    pub fn habit(&self, habits: &Habits) -> Option<String> {
        let theme = habits.worst()?;
        Some(self.with(&format!("habit-{}", theme.name()), [("count", habits.count(theme).into())]))
    }
}
