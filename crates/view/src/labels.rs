//! What several screens call things.

use std::{sync::LazyLock, time::Duration};

use wuzi_arena::{Character, Level, Program, Tally};
use wuzi_net::wire::SeatedPlayer;
use wuzi_record::{Aliases, Summary};
use wuzi_rules::{Color, NamedOpening, Point, Protocol, Size};
use wuzi_table::Setup;
use wuzi_text::{Language, Text};

use crate::{
    Occupant,
    choices::{Contender, Mode},
};

/// For the few names that are shown in both languages at once.
pub static CHINESE: LazyLock<Text> = LazyLock::new(|| Text::new(Language::Chinese));
pub static ENGLISH: LazyLock<Text> = LazyLock::new(|| Text::new(Language::English));

/// The name in a list to choose from, such as "Pig · 932".
pub fn contender_name(contender: &Contender, text: &Text) -> String {
    match contender {
        Contender::Character(character) => format!("{} · {}", text.character(*character), character.rating()),
        Contender::Classic(name) if name.is_empty() => text.get("opponents-classic"),
        Contender::Classic(name) => name.clone(),
        Contender::External(path) => Program::Outside(path.clone()).name(),
    }
}

/// The name alone, such as "Pig".
pub fn short_contender_name(contender: &Contender, text: &Text) -> String {
    if let Contender::Character(character) = contender {
        text.character(*character)
    } else {
        contender_name(contender, text)
    }
}

pub fn sitter_name(sitter: &SeatedPlayer, text: &Text) -> String {
    let level = if let SeatedPlayer::Computer { level } = *sitter { Level::new(level) } else { None };
    level.map_or_else(|| sitter.to_string(), |level| text.character(level.into()))
}

/// The character that a record calls by this name.
pub fn recorded_character(name: &str) -> Option<Character> {
    Character::ALL.into_iter().find(|&character| Program::from(character).name() == name)
}

/// Translates the names of Wuzi's own programs, which records hold in English.
pub fn recorded_name(name: &str, text: &Text) -> String {
    match recorded_character(name) {
        Some(character) => text.character(character),
        None if name == Program::classic().name() => text.get("opponents-classic"),
        None => name.into(),
    }
}

/// Lets a search find Wuzi's own programs by their translated names.
pub fn program_aliases(text: &Text) -> Aliases {
    let names = Character::ALL.into_iter().map(Program::from).chain([Program::classic()]).map(|program| program.name());
    names.map(|name| (name.clone(), recorded_name(&name, text))).collect()
}

pub fn occupant_name(occupant: &Occupant, mode: Mode, text: &Text) -> String {
    match occupant {
        Occupant::Remote(sitter) => sitter_name(sitter, text),
        Occupant::Person(_) if mode != Mode::Friends => text.get("player-you"),
        Occupant::Person(number) => text.with("player-numbered", [("number", number.into())]),
        Occupant::Computer { character, .. } => text.character(*character),
        Occupant::Program(Program::Classic { name, .. }) => contender_name(&Contender::Classic(name.clone()), text),
        Occupant::Program(program) => program.name(),
    }
}

/// The opening protocol, clock and strictness, where they differ from a casual game's.
pub fn setup_details(setup: &Setup, text: &Text) -> Vec<String> {
    let details = [
        (setup.protocol != Protocol::Free).then(|| text.protocol(setup.protocol)),
        setup.time.initial().map(|_| text.time_control(setup.time)),
        setup.strict.then(|| text.get("game-strict")),
    ];
    details.into_iter().flatten().collect()
}

/// "D4 Kagetsu 花月". Players everywhere know the characters, so they are added where a font has them.
pub fn opening_title(opening: NamedOpening, text: &Text, has_chinese_font: bool) -> String {
    let (name, characters) = (text.opening(opening), CHINESE.opening(opening));
    if has_chinese_font && !text.language().needs_system_font() {
        format!("{opening}  {name}  {characters}")
    } else {
        format!("{opening}  {name}")
    }
}

/// "+12 −5 =3 · 68% · Elo +127 ± 150"
pub fn score_line(tally: &Tally, text: &Text) -> String {
    let games = format!("+{} −{} ={}", tally.wins, tally.losses, tally.draws);
    if tally.games() < 2 {
        return games;
    }
    format!("{games} · {:.0}% · {} {}", 100.0 * tally.score(), text.get("series-elo"), elo_range(tally))
}

/// "+127 ± 150"
pub fn elo_range(tally: &Tally) -> String {
    format!("{} ± {:.0}", signed(tally.elo().round() as i32), tally.margin())
}

/// Formats a change with its sign, using a true minus.
pub fn signed(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}").replace('-', "−") }
}

/// A line of play as text, from its longest prefix to its shortest.
pub fn line_prefixes(line: &[Point]) -> impl Iterator<Item = String> {
    let names: Vec<String> = line.iter().take(12).map(|point| format!("{point:#}")).collect();
    (1..=names.len()).rev().map(move |count| names[..count].join(" "))
}

/// Rounds up, so that a clock shows 0:00 only when the time is over.
pub fn format_clock(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds if seconds >= 3600 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// Joins the parts that are not empty with " · ".
pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A title may hold anything, and a file's name may not.
pub fn file_stem(title: &str) -> String {
    let words = title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// "H8", or a dash for a pass.
pub fn move_name(point: Option<Point>) -> String {
    point.map_or_else(|| "–".into(), |point| format!("{point:#}"))
}

/// "Renju · RIF · 10 min"
pub fn rules_line(setup: &Setup, text: &Text) -> String {
    let size = (setup.size != Size::STANDARD).then(|| setup.size.to_string());
    joined([text.rule(setup.rule)].into_iter().chain(size).chain(setup_details(setup, text)))
}

/// What a record is called in a list.
pub fn record_title(summary: &Summary, text: &Text) -> String {
    let name = |color| text.player_name(summary.player(color), color);
    text.record_title(summary).unwrap_or_else(|| format!("{} – {}", name(Color::Black), name(Color::White)))
}

/// A record's result, length, date and event.
pub fn record_facts(summary: &Summary, text: &Text) -> String {
    if summary.is_problem {
        return joined([
            summary.rule.map(|rule| text.rule(rule)).unwrap_or_default(),
            summary.size.to_string(),
            summary.event.clone(),
        ]);
    }
    let moves = text.with("library-moves", [("count", summary.move_count.into())]);
    joined([text.recorded_result(summary.result.as_ref()), moves, summary.date.clone(), summary.event.clone()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_in_records_are_named_in_the_language_and_people_as_they_are() {
        let text = Text::new(Language::Chinese);
        let names = ["Wuzi level 10", "Classic", "Wuzi level 11"].map(|name| recorded_name(name, &text));
        assert_eq!(names, ["五子", "经典 AI", "Wuzi level 11"]);
        let aliases = program_aliases(&text);
        assert_eq!([&aliases["Wuzi level 10"], &aliases["Classic"]], [&names[0], &names[1]]);
    }

    #[test]
    fn a_clock_shows_zero_only_at_zero() {
        let faces = [0, 1, 59_001, 3_600_000].map(|left| format_clock(Duration::from_millis(left)));
        assert_eq!(faces, ["0:00", "0:01", "1:00", "1:00:00"]);
    }
}
