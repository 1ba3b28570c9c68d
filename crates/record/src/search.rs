//! Finding games by the words that a list shows of them.

use std::collections::BTreeMap;

/// Maps a player's name in records to another name that a search also matches, such as its translation.
pub type Aliases = BTreeMap<String, String>;

/// Words to look for, in any order and either case.
pub(crate) struct Search<'a> {
    words: Vec<String>,
    aliases: &'a Aliases,
}

impl<'a> Search<'a> {
    pub fn new(text: &str, aliases: &'a Aliases) -> Search<'a> {
        Search { words: text.split_whitespace().map(str::to_lowercase).collect(), aliases }
    }

    pub fn finds(&self, fields: &[&str]) -> bool {
        self.words.is_empty() || {
            let mut text = fields.join("\n");
            for alias in fields.iter().filter_map(|&field| self.aliases.get(field)) {
                text.extend(["\n", alias]);
            }
            let text = text.to_lowercase();
            self.words.iter().all(|word| text.contains(word))
        }
    }
}
