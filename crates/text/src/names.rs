//! What things are called.

use std::time::Duration;

use wuzi_rules::{Color, NamedOpening, Protocol, Rule};
use wuzi_table::{FoulPolicy, TimeControl};

use crate::Text;

impl Text {
    pub fn color(&self, color: Color) -> String {
        self.get(if color == Color::Black { "color-black" } else { "color-white" })
    }

    pub fn rule(&self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}"))
    }

    pub fn about_rule(&self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}-about"))
    }

    pub fn protocol(&self, protocol: Protocol) -> String {
        self.get(&format!("protocol-{}", protocol.family()))
    }

    pub fn about_protocol(&self, protocol: Protocol) -> String {
        self.get(&format!("protocol-{}-about", protocol.family()))
    }

    /// Without its code.
    pub fn opening(&self, opening: NamedOpening) -> String {
        self.get(&format!("opening-{opening}").to_lowercase())
    }

    pub fn foul_policy(&self, policy: FoulPolicy) -> String {
        self.get(foul_policy_key(policy))
    }

    pub fn about_foul_policy(&self, policy: FoulPolicy) -> String {
        self.get(&format!("{}-about", foul_policy_key(policy)))
    }

    pub fn duration(&self, time: Duration) -> String {
        match time.as_secs() {
            seconds if seconds >= 60 && seconds % 60 == 0 => {
                self.with("time-minutes", [("count", (seconds / 60).into())])
            }
            seconds => self.with("time-seconds", [("count", seconds.into())]),
        }
    }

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
