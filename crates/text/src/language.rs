use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// What a folder of `locales` holds. Its `language.ftl` explains the first three.
struct Folder {
    own_name: &'static str,
    locales: &'static str,
    fonts: &'static str,
    tag: &'static str,
    messages: &'static str,
}

macro_rules! languages {
    ($($variant:ident: $english:literal, $tag:literal, $own:literal, $locales:literal, $fonts:literal, [$($file:literal),*];)*) => {
        /// A language that Wuzi is translated into. It is stored as its [`Language::tag`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!($english, ", with the tag `", $tag, "`.")] #[serde(rename = $tag)] $variant,)*
        }

        impl Language {
            /// Every language that Wuzi has messages for.
            pub const ALL: &[Language] = &[$(Language::$variant),*];
        }

        static FOLDERS: &[Folder] = &[$(Folder {
            own_name: $own,
            locales: $locales,
            fonts: $fonts,
            tag: $tag,
            messages: concat!($(include_str!($file), "\n"),*),
        }),*];
    };
}

// The build script writes this from the folders.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[allow(clippy::derivable_impls, reason = "the macro cannot mark one variant as the default")]
impl Default for Language {
    fn default() -> Language {
        Language::English
    }
}

/// The error for a locale that Wuzi has no translation for. It holds that locale.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language {0:?}: choose one of {tags}", tags = FOLDERS.iter().map(|it| it.tag).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage(pub String);

impl Language {
    fn folder(self) -> &'static Folder {
        &FOLDERS[self as usize]
    }

    /// Returns the BCP 47 language tag, such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// Returns what the language calls itself, such as `日本語`.
    pub fn own_name(self) -> &'static str {
        self.folder().own_name
    }

    /// Iterates over the families of fonts that have this language's forms of Chinese characters, the best first. There
    /// are none for a language that the built-in font can show.
    pub fn system_fonts(self) -> impl Iterator<Item = &'static str> {
        self.folder().fonts.split(", ").filter(|&family| family != "none")
    }

    /// Whether the language cannot be shown without one of the system's fonts.
    pub fn needs_system_font(self) -> bool {
        self.system_fonts().next().is_some()
    }

    /// Returns the source of all the language's Fluent files, joined together.
    pub fn messages(self) -> &'static str {
        self.folder().messages
    }
}

/// Parses a locale as the language that names the longest start of it, so `en-GB` is English, `zh_SG.UTF-8` is
/// Simplified Chinese and `zh-Hant-HK` is Traditional.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Language, UnknownLanguage> {
        let wanted = format!("{}-", locale.replace(['_', '.', '@'], "-").to_ascii_lowercase());
        let starts = Language::ALL.iter().flat_map(|&it| it.folder().locales.split(", ").map(move |start| (start, it)));
        let matching = starts.filter(|(start, _)| wanted.starts_with(&format!("{}-", start.to_ascii_lowercase())));
        let longest = matching.max_by_key(|(start, _)| start.len());
        longest.map(|(_, language)| language).ok_or_else(|| UnknownLanguage(locale.into()))
    }
}
