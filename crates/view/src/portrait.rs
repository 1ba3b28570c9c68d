//! The characters' faces.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use wuzi_arena::Character;

use crate::table::Mood;

/// The character's face in this mood, as SVG.
pub fn drawing(character: Character, mood: Mood) -> String {
    macro_rules! drawings {
        ($($name:literal),*) => { [$(include_str!(concat!("../../../assets/portraits/", $name, ".svg"))),*] };
    }
    const DRAWINGS: [&str; Character::ALL.len()] = drawings!(
        "rabbit", "goat", "pig", "rooster", "rat", "dog", "ox", "horse", "monkey", "snake", "tiger", "dragon", "wuzi"
    );
    // Each drawing has a group for each mood, of which the calm one is displayed.
    let group = |mood: Mood, display: &str| format!("id=\"{}\" display=\"{display}\"", mood_name(mood));
    let faceless = DRAWINGS[character.rank() - 1].replace(&group(Mood::Calm, "inline"), &group(Mood::Calm, "none"));
    faceless.replace(&group(mood, "none"), &group(mood, "inline"))
}

fn mood_name(mood: Mood) -> String {
    format!("{mood:?}").to_lowercase()
}

/// Where a guest's page finds the drawing.
pub fn path(character: Character, mood: Mood) -> String {
    format!("/portraits/{}/{}.svg", character.name(), mood_name(mood))
}

/// A person has the same animal on every guest's page, as it follows from their name.
pub(crate) fn path_for_name(name: &str) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(name);
    // The last character is Wuzi itself, and no animal.
    path(Character::ALL[hash as usize % (Character::ALL.len() - 1)], Mood::Calm)
}
