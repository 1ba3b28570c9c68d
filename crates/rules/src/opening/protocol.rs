use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The agreed way to open a game, so that moving first is no longer a sure win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Protocol {
    /// There are no restrictions: the players alternate from the first stone.
    #[default]
    Free,
    /// The opening taught in Chinese clubs: the first three stones are played near the centre, each by its own side.
    Traditional {
        /// Whether White may swap colours after the third move.
        swap: bool,
        /// Whether Black must offer two fifth moves, of which White keeps one.
        fifths: bool,
    },
    /// The opener places three stones, the opponent may swap, and Black later offers two fifth moves.
    Rif,
    /// As [`Protocol::Rif`], but the opener declares the number of fifth moves before the opponent chooses a colour.
    Yamaguchi,
    /// As [`Protocol::Rif`], but after the fourth move White declares up to eight fifth moves, and Black may swap.
    Soosyrv8,
    /// A swap is allowed after each of the first five moves. After the fourth, Black may instead offer ten fifth moves.
    Taraguchi10,
    /// The opener places three stones anywhere, and the opponent chooses a colour.
    Swap,
    /// As [`Protocol::Swap`], but the opponent may instead add two stones and let the opener choose.
    Swap2,
    /// Black starts in the centre, and must play the third move outside the central 5×5.
    Pro,
    /// Black starts in the centre, and must play the third move outside the central 7×7.
    LongPro,
}

/// The error for text that names no [`Protocol`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown opening {0:?}: choose free, traditional (with +swap or +fifths or both), rif, yamaguchi, soosyrv8, \
     taraguchi10, swap, swap2, pro or long-pro"
)]
pub struct UnknownProtocol(pub String);

impl Protocol {
    /// Every protocol, including each combination of the traditional opening's options.
    pub const ALL: &[Protocol] = &[
        Protocol::Free,
        Protocol::Traditional { swap: false, fifths: false },
        Protocol::Traditional { swap: true, fifths: false },
        Protocol::Traditional { swap: false, fifths: true },
        Protocol::Traditional { swap: true, fifths: true },
        Protocol::Rif,
        Protocol::Yamaguchi,
        Protocol::Soosyrv8,
        Protocol::Taraguchi10,
        Protocol::Swap,
        Protocol::Swap2,
        Protocol::Pro,
        Protocol::LongPro,
    ];

    /// Returns the protocol's name without the traditional opening's `+swap` and `+fifths`.
    pub fn family(self) -> &'static str {
        match self {
            Protocol::Free => "free",
            Protocol::Traditional { .. } => "traditional",
            Protocol::Rif => "rif",
            Protocol::Yamaguchi => "yamaguchi",
            Protocol::Soosyrv8 => "soosyrv8",
            Protocol::Taraguchi10 => "taraguchi10",
            Protocol::Swap => "swap",
            Protocol::Swap2 => "swap2",
            Protocol::Pro => "pro",
            Protocol::LongPro => "long-pro",
        }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family())?;
        if let Protocol::Traditional { swap, fifths } = *self {
            write!(f, "{}{}", if swap { "+swap" } else { "" }, if fifths { "+fifths" } else { "" })?;
        }
        Ok(())
    }
}

impl FromStr for Protocol {
    type Err = UnknownProtocol;

    fn from_str(text: &str) -> Result<Protocol, UnknownProtocol> {
        let name = text.trim().to_ascii_lowercase().replace("+fifths+swap", "+swap+fifths");
        let named = Protocol::ALL.iter().find(|protocol| protocol.to_string() == name);
        named.copied().ok_or_else(|| UnknownProtocol(text.to_owned()))
    }
}

impl TryFrom<String> for Protocol {
    type Error = UnknownProtocol;

    fn try_from(text: String) -> Result<Protocol, UnknownProtocol> {
        text.parse()
    }
}

impl From<Protocol> for String {
    fn from(protocol: Protocol) -> String {
        protocol.to_string()
    }
}
