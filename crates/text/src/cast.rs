//! The characters' names and words.

use wuzi_arena::Character;

use crate::Text;

impl Text {
    /// Names a character, such as "Rooster".
    pub fn character(&self, character: Character) -> String {
        self.get(&format!("cast-{}", character.name()))
    }

    /// Says in two or three words how a character plays, such as "All attack".
    pub fn manner(&self, character: Character) -> String {
        self.get(&format!("manner-{}", character.name()))
    }

    /// What a character says of itself, in quotation marks.
    pub fn motto(&self, character: Character) -> String {
        self.get(&format!("motto-{}", character.name()))
    }
}
