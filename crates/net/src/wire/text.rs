//! Names and chat. They are sanitised whenever they are created or deserialised, so unsanitised values cannot exist.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// One line of at most `LIMIT` characters, without control or direction-override characters, and never blank.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SanitizedText<const LIMIT: usize>(String);

/// The name of a person or a lobby: one sanitised line of at most 24 characters.
pub type Name = SanitizedText<24>;
/// The text of a chat message: one sanitised line of at most 300 characters.
pub type ChatText = SanitizedText<300>;

/// A member's PIN: at most 12 characters.
pub type Pin = SanitizedText<12>;
/// What is written on a point of a lesson's board: at most 4 characters.
pub type Label = SanitizedText<4>;

/// A name or chat message has no visible character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it has no visible character")]
#[non_exhaustive]
pub struct BlankText;

/// Whether a character hides or reorders the text around it. The joiners that emoji and some scripts need are allowed.
fn is_deceptive(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

impl<const LIMIT: usize> SanitizedText<LIMIT> {
    /// The most characters that the text can have.
    pub const MAX_CHARS: usize = LIMIT;

    /// Sanitises `text`: removes deceptive characters, collapses white space, and truncates it to the limit.
    pub fn new(text: &str) -> Result<Self, BlankText> {
        let kept: String = text.chars().filter(|&next| next.is_whitespace() || !is_deceptive(next)).collect();
        let spaced = kept.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars()));
        let line = spaced.skip(1).take(LIMIT).collect::<String>().trim_end().to_owned();
        let is_visible = |character| !matches!(character, ' ' | '\u{200c}' | '\u{200d}' | '\u{3164}');
        if line.chars().any(is_visible) { Ok(SanitizedText(line)) } else { Err(BlankText) }
    }

    /// Appends a number, to tell two equal names apart. The text is shortened if the number would not fit.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        let start: String = self.0.chars().take(LIMIT.saturating_sub(suffix.len())).collect();
        SanitizedText(start.trim_end().to_owned() + &suffix)
    }

    /// The sanitised text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const LIMIT: usize> FromStr for SanitizedText<LIMIT> {
    type Err = BlankText;

    fn from_str(text: &str) -> Result<Self, BlankText> {
        Self::new(text)
    }
}

impl<const LIMIT: usize> TryFrom<String> for SanitizedText<LIMIT> {
    type Error = BlankText;

    fn try_from(text: String) -> Result<Self, BlankText> {
        Self::new(&text)
    }
}

impl<const LIMIT: usize> From<SanitizedText<LIMIT>> for String {
    fn from(text: SanitizedText<LIMIT>) -> String {
        text.0
    }
}

impl<const LIMIT: usize> fmt::Display for SanitizedText<LIMIT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
