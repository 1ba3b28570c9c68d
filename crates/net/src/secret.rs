//! The stored secret that lets a restarted program take its seat again.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::Path,
};

use crate::wire::{Digest, LobbyId};

/// A person's private key, which never leaves the machine. A separate token is derived from it for each lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret(pub Digest);

impl Secret {
    /// Generates a new secret, which makes its holder a new person to every lobby.
    pub fn random() -> Secret {
        Secret(Digest(rand::random()))
    }

    pub(crate) fn token_for(&self, lobby: LobbyId) -> Digest {
        Digest::of(&self.0.0, &lobby.0.to_be_bytes())
    }
}

/// A stored secret that no other running program has, so that two windows on one machine are two people.
#[derive(Debug)]
pub struct Identity {
    /// The secret to join lobbies with.
    pub secret: Secret,
    /// The number in the key file's name, counting from one.
    pub number: u32,
    /// Holds the key file's lock, which the system releases however the program ends.
    _file: Option<File>,
}

impl Identity {
    /// Locks the first of `KIND-1.key`, `KIND-2.key` and so on that is not in use, creating it if need be. If the
    /// folder cannot be written, the secret lasts for this run only.
    pub fn claim(folder: &Path, kind: &str) -> Identity {
        let claimed = (1..).find_map(|number| Identity::try_claim(folder, kind, number).transpose());
        claimed.and_then(Result::ok).unwrap_or_else(|| Identity { secret: Secret::random(), number: 1, _file: None })
    }

    fn try_claim(folder: &Path, kind: &str, number: u32) -> io::Result<Option<Identity>> {
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let path = folder.join(format!("{kind}-{number}.key"));
        let mut file = options.read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            locked => locked?,
        }
        let mut stored = Vec::new();
        (&file).take(128).read_to_end(&mut stored)?;
        let secret = match Digest::try_from(String::from_utf8_lossy(&stored).trim().to_owned()) {
            Ok(digest) => Secret(digest),
            Err(_) => {
                let secret = Secret::random();
                file.set_len(0)?;
                file.rewind()?;
                file.write_all(String::from(secret.0).as_bytes())?;
                secret
            }
        };
        Ok(Some(Identity { secret, number, _file: Some(file) }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_programs_are_two_people_and_a_restarted_one_is_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Identity::claim(folder.path(), "player"));
        assert_ne!(first.secret, second.secret);
        let before = (second.number, second.secret);
        drop(second);
        let again = Identity::claim(folder.path(), "player");
        assert_eq!((again.number, again.secret), before);
    }
}
