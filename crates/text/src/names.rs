//! What things are called.

use std::time::Duration;

use wuzi_rules::{Color, NamedOpening, Protocol, Rule};
use wuzi_table::{FoulPolicy, TimeControl};

use crate::Text;

impl Text {
    /// Names a colour, such as "Black".
    pub fn color(&self, color: Color) -> String {
        self.get(if color == Color::Black { "color-black" } else { "color-white" })
    }

    /// Names a rule, such as "Renju".
    pub fn rule(&self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}"))
    }

    /// Says briefly what wins under a rule.
    pub fn about_rule(&self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}-about"))
    }

    /// Names an opening protocol. The traditional opening has one name whatever its options.
    pub fn protocol(&self, protocol: Protocol) -> String {
        self.get(&format!("protocol-{}", protocol.family()))
    }

    /// Says briefly how an opening protocol goes.
    pub fn about_protocol(&self, protocol: Protocol) -> String {
        self.get(&format!("protocol-{}-about", protocol.family()))
    }

    /// Names one of Renju's 26 openings, without its code such as `D4`.
    pub fn opening(&self, opening: NamedOpening) -> String {
        self.get(&format!("opening-{opening}").to_lowercase())
    }

    /// Names a way of handling fouls.
    pub fn foul_policy(&self, policy: FoulPolicy) -> String {
        self.get(foul_policy_key(policy))
    }

    /// Says briefly what happens to a foul under `policy`.
    pub fn about_foul_policy(&self, policy: FoulPolicy) -> String {
        self.get(&format!("{}-about", foul_policy_key(policy)))
    }

    /// Writes a time in minutes if it is a whole number of them, and otherwise in seconds.
    pub fn duration(&self, time: Duration) -> String {
        match time.as_secs() {
            seconds if seconds >= 60 && seconds % 60 == 0 => {
                self.with("time-minutes", [("count", (seconds / 60).into())])
            }
            seconds => self.with("time-seconds", [("count", seconds.into())]),
        }
    }

    /// Describes a time control with its times, or says that there is no clock.
    pub fn time_control(&self, time: TimeControl) -> String {
        let Some(initial) = time.initial().map(|initial| self.duration(initial)) else { return self.get("clock-none") };
        match time {
            TimeControl::PerMove { .. } => self.with("time-per-move", [("time", initial.into())]),
            TimeControl::Fischer { increment, .. } => {
                self.with("time-fischer", [("main", initial.into()), ("increment", self.duration(increment).into())])
            }
            _ => initial,
        }
    }
}

fn foul_policy_key(policy: FoulPolicy) -> &'static str {
    match policy {
        FoulPolicy::Loses => "fouls-lose",
        FoulPolicy::Claimed => "fouls-claimed",
        _ => "fouls-blocked",
    }
}
