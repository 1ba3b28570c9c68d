//! Many records in little memory.

use std::borrow::Cow;

use wuzi_rules::Size;

use super::{Node, Record};
use crate::GameInfo;

/// A list of records in little memory.
///
/// The first record is kept whole, as it may be a library of millions of nodes. The others share lists of nodes and
/// information, since even an empty [`GameInfo`] is as large as a dozen nodes, and are rebuilt on demand.
#[derive(Clone, Debug, Default)]
pub struct PackedRecords {
    first: Option<Record>,
    others: Vec<Entry>,
    /// The information of the other records. Consecutive records with equal information share one.
    infos: Vec<GameInfo>,
    /// The nodes of the other records, one record after another.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    size: Size,
    info: usize,
    nodes_end: usize,
}

impl PackedRecords {
    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.others.len()
    }

    /// Whether a record with this information can share the copy that the last one has.
    pub fn shares(&self, info: &GameInfo) -> bool {
        self.infos.last() == Some(info)
    }

    pub fn push(&mut self, record: Record) {
        if self.first.is_none() {
            self.first = Some(record);
            return;
        }
        let Record { info, size, nodes } = record;
        if !self.shares(&info) {
            self.infos.push(info);
        }
        self.nodes.extend(nodes);
        self.others.push(Entry { size, info: self.infos.len() - 1, nodes_end: self.nodes.len() });
    }

    pub fn info(&self, index: usize) -> Option<&GameInfo> {
        match index.checked_sub(1) {
            None => Some(&self.first.as_ref()?.info),
            Some(other) => Some(&self.infos[self.others.get(other)?.info]),
        }
    }

    pub fn record(&self, index: usize) -> Option<Cow<'_, Record>> {
        let Some(other) = index.checked_sub(1) else { return self.first.as_ref().map(Cow::Borrowed) };
        let &Entry { size, info, nodes_end } = self.others.get(other)?;
        let nodes_start = self.others[..other].last().map_or(0, |before| before.nodes_end);
        Some(Cow::Owned(Record {
            info: self.infos[info].clone(),
            size,
            nodes: self.nodes[nodes_start..nodes_end].into(),
        }))
    }

    pub fn into_record(self, index: usize) -> Option<Record> {
        if index == 0 { self.first } else { self.record(index).map(Cow::into_owned) }
    }
}
