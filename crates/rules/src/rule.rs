use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Color;

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win; a longer row is legal and counts for nothing.
    Standard,
    /// Black needs exactly five and has fouls; White wins with five or more.
    Renju,
}

/// The error for text that names no [`Rule`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule {0:?}: choose freestyle, standard or renju")]
pub struct UnknownRule(pub String);

impl Rule {
    /// Every rule that Wuzi plays.
    pub const ALL: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// Whether six or more in a row win for `color`.
    #[inline]
    pub fn overline_wins(self, color: Color) -> bool {
        match self {
            Rule::Freestyle => true,
            Rule::Standard => false,
            Rule::Renju => color == Color::White,
        }
    }

    /// Whether `color` has forbidden moves.
    #[inline]
    pub fn restricts(self, color: Color) -> bool {
        self == Rule::Renju && color == Color::Black
    }

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
        }
    }

    /// The number that stands for the rule in the Gomocup protocol and its referees' files.
    pub fn gomocup_code(self) -> u8 {
        match self {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        }
    }

    /// Returns the rule with this [`Rule::gomocup_code`], or `None` for one that Wuzi does not play.
    pub fn from_gomocup_code(code: u8) -> Option<Rule> {
        Rule::ALL.iter().copied().find(|rule| rule.gomocup_code() == code)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Rule, UnknownRule> {
        let named = |rule: &Rule| rule.name().eq_ignore_ascii_case(text.trim());
        Rule::ALL.iter().copied().find(named).ok_or_else(|| UnknownRule(text.to_owned()))
    }
}
