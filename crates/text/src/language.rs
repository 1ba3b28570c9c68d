use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// All the Fluent files in one language's folder.
macro_rules! messages {
    ($folder:literal) => {
        messages!($folder: "game", "lan", "records", "library", "classic", "opponents", "study", "window", "coach", "lessons", "cast", "moments", "commentary", "club", "web")
    };
    ($folder:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $folder, "/", $file, ".ftl"))),*)
    };
}

/// A language that Wuzi is translated into. It is stored as its [`Language::tag`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English, with British spelling.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    Chinese,
}

/// The error for a locale that Wuzi has no translation for. It holds that locale.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language {0:?}: choose en or zh-CN")]
pub struct UnknownLanguage(pub String);

impl Language {
    /// Every language that Wuzi has messages for.
    pub const ALL: &[Language] = &[Language::English, Language::Chinese];

    /// Returns the BCP 47 language tag, such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh-CN",
        }
    }

    /// Returns the source of all the language's Fluent files, joined together.
    pub fn messages(self) -> &'static str {
        match self {
            Language::English => messages!("en"),
            Language::Chinese => messages!("zh-CN"),
        }
    }
}

/// Parses a locale by its language alone, so `zh_TW.UTF-8` is Chinese and `en-GB` is English.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Language, UnknownLanguage> {
        let base = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let found = Language::ALL.iter().find(|language| base(language.tag()) == base(locale));
        found.copied().ok_or_else(|| UnknownLanguage(locale.into()))
    }
}
