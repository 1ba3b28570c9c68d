//! The file that keeps a club's members and games from week to week.

use serde::{Deserialize, Serialize};
use wuzi_club::Club;
use wuzi_net::wire::{Name, Pin};
use wuzi_record::decode_text;

/// The file's format. Raising it needs a migration from each earlier version.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct ClubFile<C> {
    version: u32,
    club: C,
}

pub fn encode(club: &Club) -> Vec<u8> {
    serde_json::to_vec(&ClubFile { version: FORMAT_VERSION, club }).expect("a club's maps have plain keys")
}

/// `None` if the file is damaged or of a later version. No bytes at all are a club without members.
pub fn decode(bytes: &[u8]) -> Option<Club> {
    if bytes.is_empty() {
        return Some(Club::default());
    }
    let ClubFile::<Club> { version, club } = serde_json::from_str(&decode_text(bytes)?).ok()?;
    let is_sound = club.members.len() <= Club::MAX_MEMBERS
        && club.members.values().all(|member| Name::new(&member.name).is_ok() && Pin::new(&member.pin).is_ok());
    (version == FORMAT_VERSION && is_sound).then_some(club)
}
