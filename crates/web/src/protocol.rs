//! What a page and its server say to each other: one JSON value to a WebSocket message. Both come from the same
//! program, so it has no versions.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use wuzi_net::wire::Digest;
use wuzi_view::guest::{Action, Block, Effect, Head, Page, Slot};

pub const MAX_INPUT_BYTES: usize = 8 << 10;

/// A message from a page.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// The first message, and only the first.
    Start {
        /// The browser's own, by which it gets its seat back.
        secret: Digest,
        /// What the browser has stored. One that cannot be read counts as empty.
        memory: serde_json::Value,
        locales: Vec<String>,
        was_replaced: bool,
    },
    Act(Action),
    /// The answer to [`Frame::is_ping`].
    Pong,
}

/// A message to a page. It holds only what has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    /// In the first frame: which program's page this is for.
    pub build: Option<String>,
    pub is_ping: bool,
    pub head: Option<Head>,
    /// The key and slot of every block.
    pub order: Option<Vec<(String, Slot)>>,
    pub blocks: BTreeMap<String, Block>,
    pub effects: Vec<Effect>,
}

/// What a page shows after the frames so far.
#[derive(Default)]
pub struct Shown {
    pub head: Option<Head>,
    pub order: Vec<(String, Slot)>,
    pub blocks: HashMap<String, Block>,
}

impl Shown {
    /// The frame that makes `page` of what is shown.
    pub fn frame_for(&self, page: Page) -> Frame {
        let order: Vec<(String, Slot)> = page.blocks.iter().map(|placed| (placed.key.clone(), placed.slot)).collect();
        let changed = page.blocks.into_iter().filter(|placed| self.blocks.get(&placed.key) != Some(&placed.block));
        Frame {
            head: Some(page.head).filter(|head| self.head.as_ref() != Some(head)),
            order: Some(order).filter(|order| *order != self.order),
            blocks: changed.map(|placed| (placed.key, placed.block)).collect(),
            ..Frame::default()
        }
    }

    pub fn apply(&mut self, frame: Frame) {
        self.head = frame.head.or(self.head.take());
        self.blocks.extend(frame.blocks);
        if let Some(order) = frame.order {
            self.blocks = order.iter().filter_map(|(key, _)| self.blocks.remove_entry(key)).collect();
            self.order = order;
        }
    }
}
