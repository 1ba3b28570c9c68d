//! What several screens call things.

use std::{sync::LazyLock, time::Duration};

use wuzi_arena::{Level, Program, Tally};
use wuzi_net::wire::Sitter;
use wuzi_record::Aliases;
use wuzi_rules::{Color, NamedOpening, Point, Protocol};
use wuzi_table::Setup;
use wuzi_text::{Language, Text};

use crate::{
    choices::{Mode, strength_key},
    opponents::Contender,
    session::Occupant,
    settings::Words,
    theme::Theme,
};

/// For the few names that are shown in both languages at once.
pub static CHINESE: LazyLock<Text> = LazyLock::new(|| Text::new(Language::Chinese));
pub static ENGLISH: LazyLock<Text> = LazyLock::new(|| Text::new(Language::English));

fn computer_name(level: Level, words: &Words) -> String {
    words.with("player-computer", [("number", level.number().into())])
}

pub fn level_name(level: Level, words: &Words) -> String {
    words.with("level-numbered", [("number", level.number().into())])
}

/// In a list to choose from.
pub fn contender_name(contender: &Contender, words: &Words) -> String {
    match contender {
        Contender::Level(level) => format!("{} · {}", level_name(*level, words), words.get(strength_key(*level))),
        Contender::Classic(name) if name.is_empty() => words.get("opponents-classic"),
        Contender::Classic(name) => name.clone(),
        Contender::Outside(path) => Program::Outside(path.clone()).name(),
    }
}

pub fn sitter_name(sitter: &Sitter, words: &Words) -> String {
    let level = if let Sitter::Computer { level } = *sitter { Level::new(level) } else { None };
    level.map_or_else(|| sitter.to_string(), |level| computer_name(level, words))
}

/// Records hold the names of Wuzi's own programs in English.
pub fn recorded_name(name: &str, words: &Words) -> String {
    match Level::all().find(|&level| Program::Level(level).name() == name) {
        Some(level) => computer_name(level, words),
        None if name == Program::classic().name() => words.get("opponents-classic"),
        None => name.into(),
    }
}

/// So that a search finds those programs by the names that are shown.
pub fn program_aliases(words: &Words) -> Aliases {
    let names = Level::all().map(Program::Level).chain([Program::classic()]).map(|program| program.name());
    names.map(|name| (name.clone(), recorded_name(&name, words))).collect()
}

/// The colour stands in for a name that the record lacks.
pub fn recorded_player(name: &str, color: Color, words: &Words) -> String {
    if name.is_empty() { words.color(color) } else { recorded_name(name, words) }
}

pub fn name_of(occupant: &Occupant, mode: Mode, words: &Words) -> String {
    match occupant {
        Occupant::Remote(sitter) => sitter_name(sitter, words),
        Occupant::Person(_) if mode != Mode::Friends => words.get("player-you"),
        Occupant::Person(number) => words.with("player-numbered", [("number", number.into())]),
        Occupant::Computer { level, .. } => computer_name(*level, words),
        Occupant::Program(Program::Classic { name, .. }) => contender_name(&Contender::Classic(name.clone()), words),
        Occupant::Program(program) => program.name(),
    }
}

/// All that is agreed beside the rule.
pub fn details_of(setup: &Setup, words: &Words) -> Vec<String> {
    let details = [
        (setup.protocol != Protocol::Free).then(|| words.protocol(setup.protocol)),
        setup.time.initial().map(|_| words.time_control(setup.time)),
        setup.strict.then(|| words.get("game-strict")),
    ];
    details.into_iter().flatten().collect()
}

/// "D4 Kagetsu 花月". Players everywhere know the characters, so they are added where a font has them.
pub fn opening_title(opening: NamedOpening, words: &Words, theme: &Theme) -> String {
    let (name, characters) = (words.opening(opening), CHINESE.opening(opening));
    if theme.has_chinese && name != characters {
        format!("{opening}  {name}  {characters}")
    } else {
        format!("{opening}  {name}")
    }
}

/// "+12 −5 =3 · 68% · Elo +127 ± 150"
pub fn score_line(tally: &Tally, words: &Words) -> String {
    let games = format!("+{} −{} ={}", tally.wins, tally.losses, tally.draws);
    if tally.games() < 2 {
        return games;
    }
    format!("{games} · {:.0}% · {} {}", 100.0 * tally.score(), words.get("series-elo"), elo_range(tally))
}

/// "+127 ± 150"
pub fn elo_range(tally: &Tally) -> String {
    format!("{} ± {:.0}", signed(tally.elo().round() as i32), tally.margin())
}

/// With a true minus.
pub fn signed(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}").replace('-', "−") }
}

/// A line of play, with ever fewer of its moves.
pub fn shortenings(line: &[Point]) -> impl Iterator<Item = String> {
    let names: Vec<String> = line.iter().take(12).map(|point| format!("{point:#}")).collect();
    (1..=names.len()).rev().map(move |count| names[..count].join(" "))
}

/// Rounded up, so that it shows 0:00 only when the time is over.
pub fn clock_face(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds if seconds >= 3600 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_in_records_are_named_in_the_language_and_people_as_they_are() {
        let words = Words::new(Some(Language::Chinese));
        let names = ["Wuzi level 10", "Classic", "Wuzi level 11"].map(|name| recorded_name(name, &words));
        assert_eq!(names, ["五子 10 级", "经典 AI", "Wuzi level 11"]);
        let aliases = program_aliases(&words);
        assert_eq!([&aliases["Wuzi level 10"], &aliases["Classic"]], [&names[0], &names[1]]);
    }

    #[test]
    fn a_clock_shows_zero_only_at_zero() {
        let faces = [0, 1, 59_001, 3_600_000].map(|left| clock_face(Duration::from_millis(left)));
        assert_eq!(faces, ["0:00", "0:01", "1:00", "1:00:00"]);
    }
}
