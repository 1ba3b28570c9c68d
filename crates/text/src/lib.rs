//! Every sentence that Wuzi's window shows, from a folder of Fluent files for each language.
//!
//! ```
//! use wuzi_text::{Language, Text};
//!
//! assert_eq!(Text::new(Language::Chinese).rule(wuzi_rules::Rule::Renju), "有禁手（连珠）");
//! ```

#![warn(missing_docs)]

mod cast;
mod classic;
mod coach;
mod commentary;
mod deprecated;
mod errors;
mod lan;
mod language;
mod lessons;
mod moments;
mod names;
mod reasons;
mod records;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use language::{Language, UnknownLanguage};

/// The messages of one language.
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// `LOWERCASE($color)` in a message, for a language that capitalises a word only at the start of a sentence.
fn lowercase<'a>(values: &[Value<'a>], _: &FluentArgs) -> Value<'a> {
    if let [Value::String(word)] = values { word.to_lowercase().into() } else { Value::Error }
}

impl Text {
    /// Parses the built-in messages of `language`. Those that it lacks are English. Keep the result rather than calling this for each message.
    pub fn new(language: Language) -> Text {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("LOWERCASE", lowercase).expect("a new bundle has no functions");
        let fallback = (language != Language::English).then_some(Language::English);
        for source in fallback.into_iter().chain([language]).map(Language::messages) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).expect("the built-in messages are valid"),
            );
        }
        Text { language, bundle }
    }

    /// Returns the language that these messages are in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns a message that has no placeholders. A key that no language has shows as itself.
    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    /// Returns a message with its placeholders filled. The values are never parsed as Fluent.
    pub fn with<const N: usize>(&self, key: &str, values: [(&str, Value); N]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else { return key.into() };
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
    }
}
