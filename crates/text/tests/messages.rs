use std::collections::{BTreeMap, BTreeSet};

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
    assert_eq!(placeholders(Language::Chinese), placeholders(Language::English));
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
    assert_eq!(["zh_TW.UTF-8", "zh-Hans-CN"].map(str::parse), [Ok(Language::Chinese), Ok(Language::Chinese)]);
    assert_eq!("EN-gb".parse(), Ok(Language::English));
    assert!("fr".parse::<Language>().is_err());
}
