//! Everything that a guest picks from a list: the rules of a new game, their language, and sound.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_arena::Level;
use wuzi_rules::{NamedOpening, Protocol, Rule, Size};
use wuzi_table::{Setup, TimeControl};
use wuzi_text::Language;

use super::{Block, Guest, Memory, Page, Slot};
use crate::{
    choices::{
        Contender, FOUL_POLICIES, INCREMENT_SECONDS, MAIN_SECONDS, MOVE_SECONDS, PRESETS, Start, clock_options,
        protocol_options, side_options,
    },
    labels::{contender_name, opening_title},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    Level,
    Preset,
    Side,
    Rule,
    Protocol,
    Swap,
    Fifths,
    Start,
    Fouls,
    Size,
    Clock,
    Time,
    Increment,
    Strict,
    Language,
    Sound,
}

/// A setting's options, each as the memory that choosing it would leave.
struct Options {
    key: &'static str,
    options: Vec<(Memory, String)>,
    hint: String,
}

impl Options {
    fn with_hint(self, hint: String) -> Options {
        Options { hint, ..self }
    }
}

impl Guest {
    /// Adds those of the settings that apply.
    pub(super) fn add_selects(&self, page: &mut Page, slot: Slot, settings: &[Setting]) {
        let (text, current) = (self.text(), self.explicit_memory());
        for (setting, list) in settings.iter().filter_map(|&setting| Some((setting, self.options(setting)?))) {
            let chosen = list.options.iter().position(|(memory, _)| *memory == current).unwrap_or(list.options.len());
            let mut options: Vec<String> = list.options.into_iter().map(|(_, name)| name).collect();
            options.extend((chosen == options.len()).then(|| text.get("preset-custom")));
            page.add_as(
                slot,
                setting,
                Block::Select { setting, label: text.get(list.key), options, chosen, hint: list.hint },
            );
        }
    }

    pub(super) fn choose(&mut self, setting: Setting, index: usize) {
        if let Some((memory, _)) = self.options(setting).and_then(|list| list.options.into_iter().nth(index)) {
            let language = if setting == Setting::Language { memory.language } else { self.memory.language };
            self.memory = Memory { language, ..memory };
        }
    }

    fn explicit_memory(&self) -> Memory {
        Memory { language: Some(self.text().language()), ..self.memory.clone() }
    }

    fn list<T>(
        &self,
        key: &'static str,
        values: impl IntoIterator<Item = (T, String)>,
        set: impl Fn(&mut Memory, T),
    ) -> Options {
        let option = |(value, name)| {
            let mut memory = self.explicit_memory();
            set(&mut memory, value);
            (memory.checked(), name)
        };
        Options { key, options: values.into_iter().map(option).collect(), hint: String::new() }
    }

    fn options(&self, setting: Setting) -> Option<Options> {
        let (choices, text) = (&self.memory.choices, self.text());
        let switch = || [(false, text.get("web-off")), (true, text.get("web-on"))];
        let times = |key, seconds: &[u64], clock: &dyn Fn(Duration) -> TimeControl| {
            let times = seconds.iter().map(|&seconds| Duration::from_secs(seconds));
            self.list(key, times.map(|time| (clock(time), text.duration(time))), |it, time| it.choices.time = time)
        };
        Some(match (setting, choices.protocol, choices.time) {
            (Setting::Level, ..) => {
                let levels =
                    Level::all().map(|level| (level, contender_name(&Contender::Character(level.into()), text)));
                self.list("side-opponent", levels, |it, level| it.choices.level = level)
                    .with_hint(text.manner(choices.level.into()))
            }
            (Setting::Preset, protocol, _) => {
                let presets = PRESETS.iter().map(|preset| (preset, text.get(preset.key)));
                let hint = if protocol == Protocol::Free {
                    text.about_rule(choices.rule)
                } else {
                    text.about_protocol(protocol)
                };
                self.list("setup-preset", presets, |it, preset| it.choices.adopt(preset)).with_hint(hint)
            }
            (Setting::Side, protocol, _) => {
                let fixed = self.lobby.as_ref().and_then(|lobby| Some(lobby.policy.rules.as_ref()?.protocol));
                let (key, sides) = side_options(fixed.unwrap_or(protocol), text);
                self.list(key, sides, |it, side| it.choices.side = side)
            }
            (Setting::Rule, ..) => {
                self.list("setup-rule", Rule::ALL.iter().map(|&rule| (rule, text.rule(rule))), |it, rule| {
                    it.choices.rule = rule
                })
            }
            (Setting::Protocol, protocol, _) => {
                self.list("setup-protocol", protocol_options(protocol, text), |it, protocol| {
                    it.choices.protocol = protocol
                })
            }
            (Setting::Swap, Protocol::Traditional { fifths, .. }, _) => {
                self.list("setup-swap", switch(), |it, swap| {
                    it.choices.protocol = Protocol::Traditional { swap, fifths }
                })
            }
            (Setting::Fifths, Protocol::Traditional { swap, .. }, _) => {
                self.list("setup-fifths", switch(), |it, fifths| {
                    it.choices.protocol = Protocol::Traditional { swap, fifths }
                })
            }
            (Setting::Start, protocol, _) => {
                let named =
                    NamedOpening::all().map(|opening| (Start::Named(opening), opening_title(opening, text, true)));
                let starts = [(Start::Empty, text.get("from-empty"))].into_iter().chain(named);
                self.list("setup-from", starts.filter(|(start, _)| start.suits(protocol)), |it, start| {
                    it.choices.start = start
                })
            }
            (Setting::Fouls, ..) if choices.rule == Rule::Renju => {
                let policies = FOUL_POLICIES.map(|policy| (policy, text.foul_policy(policy)));
                self.list("setup-fouls", policies, |it, fouls| it.choices.fouls = fouls)
                    .with_hint(text.about_foul_policy(choices.fouls))
            }
            (Setting::Size, ..) if choices.rule != Rule::Renju => {
                let sizes =
                    Setup::SIDES.filter_map(|side| Some((Size::square(side).ok()?, format!("{side} × {side}"))));
                self.list("setup-size", sizes, |it, size| it.choices.size = size)
            }
            (Setting::Clock, _, time) => {
                self.list("setup-clock", clock_options(time, text), |it, time| it.choices.time = time)
            }
            (Setting::Time, _, TimeControl::SuddenDeath { .. }) => {
                times("setup-time", MAIN_SECONDS, &|main| TimeControl::SuddenDeath { main })
            }
            (Setting::Time, _, TimeControl::Fischer { increment, .. }) => {
                times("setup-time", MAIN_SECONDS, &|main| TimeControl::Fischer { main, increment })
            }
            (Setting::Time, _, TimeControl::PerMove { .. }) => {
                times("setup-time", MOVE_SECONDS, &|limit| TimeControl::PerMove { limit })
            }
            (Setting::Increment, _, TimeControl::Fischer { main, .. }) => {
                times("setup-increment", INCREMENT_SECONDS, &|increment| TimeControl::Fischer { main, increment })
            }
            (Setting::Strict, ..) => self
                .list("setup-strict", switch(), |it, strict| it.choices.strict = strict)
                .with_hint(text.get("setup-strict-about")),
            (Setting::Language, ..) => {
                let languages = Language::ALL.iter().map(|&language| (language, language.own_name().to_owned()));
                self.list("settings-language", languages, |it, language| it.language = Some(language))
            }
            (Setting::Sound, ..) => self.list("web-sound", switch(), |it, is_on| it.is_silent = !is_on),
            _ => return None,
        })
    }
}
