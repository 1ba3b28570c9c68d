use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

/// 32 unguessable bytes, such as a token or a challenge. They are serialised as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(pub [u8; 32]);

impl Digest {
    /// Computes HMAC-SHA-256, which reveals nothing about the key.
    pub fn of(key: &[u8], message: &[u8]) -> Digest {
        let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
        mac.update(message);
        Digest(mac.finalize().into_bytes().into())
    }

    /// Answers this challenge with a proof that the sender knows `password`. The proof is useless for any other
    /// challenge.
    pub fn answer(self, password: &str) -> Digest {
        Digest::of(password.as_bytes(), &self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> String {
        hex::encode(digest.0)
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Digest, &'static str> {
        hex::FromHex::from_hex(text).map(Digest).map_err(|_| "it is not 64 hexadecimal digits")
    }
}

/// Hides the bytes, to keep secrets out of logs.
impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Digest(..)")
    }
}
