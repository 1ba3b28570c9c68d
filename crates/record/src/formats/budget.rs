//! Counts what a file's games take in memory while they are read, so that a file over the limits is refused early.

use std::{cell::Cell, rc::Rc};

use crate::{Cause, Limit, Node, Problem};

/// What the allocator and a growing list add to each string.
const TEXT_OVERHEAD: usize = 32;

/// The memory that a string takes.
pub fn text_bytes(text: &str) -> usize {
    if text.is_empty() { 0 } else { text.len() + TEXT_OVERHEAD }
}

/// The counts for one file. Clones share them.
#[derive(Clone, Default)]
pub struct Budget(Rc<Counts>);

#[derive(Default)]
struct Counts {
    nodes: Cell<usize>,
    bytes: Cell<usize>,
    /// The value of `bytes` when the current game began, or `None` between games.
    before_game: Cell<Option<usize>>,
}

impl Budget {
    pub fn begin_game(&self) {
        self.0.before_game.set(Some(self.0.bytes.get()));
    }

    pub fn end_game(&self) {
        self.0.before_game.set(None);
    }

    /// Counts a few bytes, which the next call of [`Budget::spend`] checks.
    pub fn add(&self, bytes: usize) {
        self.0.bytes.set(self.0.bytes.get().saturating_add(bytes));
    }

    pub fn spend(&self, bytes: usize) -> Result<(), Problem> {
        self.add(bytes);
        let total = self.0.bytes.get();
        let game = total - self.0.before_game.get().unwrap_or(total);
        Limit::GameMemoryMegabytes.check(game.div_ceil(1 << 20))?;
        Limit::FileMemoryMegabytes.check(total.div_ceil(1 << 20))
    }

    pub fn spend_text(&self, text: &str) -> Result<(), Problem> {
        self.spend(text_bytes(text))
    }

    pub fn spend_node(&self) -> Result<(), Problem> {
        self.0.nodes.set(self.0.nodes.get() + 1);
        Limit::Nodes.check(self.0.nodes.get())?;
        self.spend(size_of::<Node>())
    }
}

impl Limit {
    pub(crate) fn check(self, count: usize) -> Result<(), Problem> {
        if count > self.most() { Err(Cause::OverLimit(self).into()) } else { Ok(()) }
    }

    pub(crate) fn check_text(self, text: &str) -> Result<(), Problem> {
        if text.len() > self.most() { self.check(text.chars().count()) } else { Ok(()) }
    }

    /// The start of `text` that is within this limit of characters.
    pub(crate) fn cut(self, text: &str) -> &str {
        text.char_indices().nth(self.most()).map_or(text, |(end, _)| &text[..end])
    }

    /// Whether passing it stops the whole file, and not just one game.
    pub(crate) fn stops_file(self) -> bool {
        matches!(self, Limit::Games | Limit::Nodes | Limit::GameMemoryMegabytes | Limit::FileMemoryMegabytes)
    }
}
