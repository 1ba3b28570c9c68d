use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// All the Fluent files in one language's folder.
macro_rules! messages {
    ($folder:literal) => {
        messages!($folder: "game", "lan", "records", "library", "classic", "opponents", "study", "window", "coach", "lessons")
    };
    ($folder:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $folder, "/", $file, ".ftl"))),*)
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified.
    #[serde(rename = "zh-CN")]
    Chinese,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language {0:?}: choose en or zh-CN")]
pub struct UnknownLanguage(pub String);

impl Language {
    pub const ALL: &[Language] = &[Language::English, Language::Chinese];

    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh-CN",
        }
    }

    /// The Fluent source.
    pub fn messages(self) -> &'static str {
        match self {
            Language::English => messages!("en"),
            Language::Chinese => messages!("zh-CN"),
        }
    }
}

/// Goes by the language alone, so `zh_TW.UTF-8` is Chinese and `en-GB` is English.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Language, UnknownLanguage> {
        let base = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let found = Language::ALL.iter().find(|language| base(language.tag()) == base(locale));
        found.copied().ok_or_else(|| UnknownLanguage(locale.into()))
    }
}
