use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use wuzi_rules::{NamedOpening, Protocol, Rule};
use wuzi_text::{Language, Text};

/// Each key, and the placeholders that its message uses.
fn placeholders(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let joined = language.messages().replace("\n ", " ");
    let names = |message: &str| {
        message.split('$').skip(1).map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect()).collect()
    };
    joined
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(key, message)| (key.into(), names(message)))
        .collect()
}

#[test]
fn every_language_has_the_same_keys_and_placeholders() {
    let (english, mut problems) = (placeholders(Language::English), Vec::new());
    for &language in Language::ALL {
        let (own, tag) = (placeholders(language), language.tag());
        problems.extend(english.keys().filter(|&key| !own.contains_key(key)).map(|key| format!("{tag} lacks {key}")));
        let odd = own.iter().filter(|&(key, names)| english.get(key) != Some(names));
        problems.extend(odd.map(|(key, _)| format!("{tag} has another {key} than English")));
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn everything_with_a_name_has_its_message() {
    for &language in Language::ALL {
        let (text, keys) = (Text::new(language), placeholders(language));
        let rules = Rule::ALL.iter().flat_map(|&rule| [text.rule(rule), text.about_rule(rule)]);
        let protocols =
            Protocol::ALL.iter().flat_map(|&protocol| [text.protocol(protocol), text.about_protocol(protocol)]);
        for name in rules.chain(protocols).chain(NamedOpening::all().map(|opening| text.opening(opening))) {
            let looks_like_a_key = keys.keys().any(|key| key.split('-').next() == name.split('-').next());
            assert!(!looks_like_a_key, "{name} is missing");
        }
    }
}

#[test]
fn a_name_stays_text() {
    let name = "{ $color } 五子";
    let sentence = Text::new(Language::English).with("news-declined", [("name", name.into())]);
    assert_eq!(sentence, format!("{name} declined."));
}

#[test]
fn system_locales_find_their_language() {
    let locales = ["zh", "zh-Hans-HK", "zh_TW.UTF-8", "zh-Hant", "ja_JP", "ru"];
    assert_eq!(
        locales.map(|it| it.parse::<Language>().unwrap().tag()),
        ["zh-CN", "zh-CN", "zh-TW", "zh-TW", "ja", "ru"]
    );
    assert_eq!("EN-gb".parse(), Ok(Language::English));
    assert!(["fr", "jav", ""].iter().all(|locale| locale.parse::<Language>().is_err()));
}

#[test]
fn russian_has_three_plural_forms() {
    let text = Text::new("ru".parse().unwrap());
    let moves = [1, 3, 11, 21].map(|count| text.with("library-moves", [("count", count.into())]));
    assert_eq!(moves, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
}

/// The string literals of the code that shows messages, if they could be keys or templates of keys.
fn literals(path: &Path, found: &mut BTreeSet<String>) {
    if path.is_dir() && !path.ends_with("tests") {
        for entry in fs::read_dir(path).unwrap() {
            literals(&entry.unwrap().path(), found);
        }
    } else if let Ok(source) = fs::read_to_string(path) {
        let is_keylike = |text: &&str| {
            text.contains('-') && text.chars().all(|next| matches!(next, 'a'..='z' | '0'..='9' | '-' | '{' | '}' | '_'))
        };
        found.extend(source.split('"').filter(is_keylike).map(String::from));
    }
}

#[test]
fn no_key_is_unused_and_none_is_missing() {
    let (keys, mut used) = (placeholders(Language::English), BTreeSet::new());
    for folder in ["../../src", "src", "build.rs", "../diagram/src", "../ui/src", "../view/src"] {
        literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
    }
    let prefixes: Vec<&str> = used.iter().filter_map(|template| Some(template.split_once("-{")?.0)).collect();
    let is_used = |key: &str| {
        used.contains(key)
            || key.strip_suffix("-about").is_some_and(|base| used.contains(base))
            || prefixes.iter().any(|prefix| key.starts_with(&format!("{prefix}-")))
    };
    assert_eq!(keys.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0], "unused");

    let families: BTreeSet<&str> = keys.keys().filter_map(|key| key.split('-').next()).collect();
    let is_key =
        |text: &&String| !text.contains('{') && text.split('-').next().is_some_and(|family| families.contains(family));
    assert_eq!(
        used.iter().filter(is_key).filter(|&key| !keys.contains_key(key)).collect::<Vec<_>>(),
        [""; 0],
        "missing"
    );
}

#[test]
fn a_russian_colour_is_not_capitalised_inside_a_sentence() {
    let text = Text::new("ru".parse().unwrap());
    assert_eq!(text.with("action-swap", [("color", text.color(wuzi_rules::Color::Black).into())]), "Взять чёрные");
}
