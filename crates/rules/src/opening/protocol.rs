use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The agreed way to open a game, so that moving first is no longer a sure win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Protocol {
    #[default]
    Free,
    /// As taught in Chinese clubs, with or without the swap after move three and the two fifth moves.
    Traditional {
        swap: bool,
        fifths: bool,
    },
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
    Swap,
    Swap2,
    Pro,
    LongPro,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown opening {0:?}: choose free, traditional (with +swap or +fifths or both), rif, yamaguchi, soosyrv8, \
     taraguchi10, swap, swap2, pro or long-pro"
)]
pub struct UnknownProtocol(pub String);

impl Protocol {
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

    /// The name without the traditional opening's switches.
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
