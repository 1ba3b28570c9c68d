//! Which position follows from which. A position is known by a hash that is the same in all its orientations.

use std::{
    collections::{HashMap, hash_map},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
};

use wuzi_rules::{Color, Point, Rule, Size, Symmetry};

use super::entries::Entry;
use crate::{Problem, formats::budget::Budget};

/// What one position takes in the index and the lists here, with their spare capacity.
const INDEX_BYTES: usize = 64;
const SIDE: usize = Size::MAX_SIDE as usize;

/// A random number for each colour on each point, and last for its pass.
static CODES: LazyLock<[[u64; SIDE * SIDE + 1]; 2]> = LazyLock::new(|| {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    std::array::from_fn(|color| std::array::from_fn(|point| hasher.hash_one((color, point))))
});

/// The hash of a position in each of its orientations.
#[derive(Clone, Copy)]
pub struct Hashes {
    size: Size,
    sums: [u64; 8],
}

/// A move from one position to another. Its point is in the parent's normal orientation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    parent: u32,
    pub child: u32,
    pub point: Option<Point>,
}

pub struct Graph<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Sorted by parent.
    edges: Vec<Edge>,
    has_parent: Vec<bool>,
}

impl Hashes {
    pub fn of(entry: &Entry) -> Hashes {
        let empty = Hashes { size: entry.size, sums: [0; 8] };
        entry.plies().fold(empty, |hashes, (color, point)| hashes.with(color, point))
    }

    pub fn with(self, color: Color, point: Option<Point>) -> Hashes {
        self.changed(color, point, u64::wrapping_add)
    }

    fn changed(mut self, color: Color, point: Option<Point>, change: impl Fn(u64, u64) -> u64) -> Hashes {
        let codes = &CODES[usize::from(color == Color::White)];
        for (sum, symmetry) in self.sums.iter_mut().zip(Symmetry::all()) {
            let image = point.and_then(|point| symmetry.apply(self.size, point));
            *sum = change(*sum, codes[image.map_or(SIDE * SIDE, |at| at.row() as usize * SIDE + at.column() as usize)]);
        }
        self
    }

    /// The least hash, and the symmetry that gives it. That orientation is the normal one.
    pub fn normal(&self) -> (u64, Symmetry) {
        // The last four symmetries exchange rows and columns, which only a square allows.
        let count = if self.size.width() == self.size.height() { 8 } else { 4 };
        let orientations = self.sums.into_iter().zip(Symmetry::all()).take(count);
        orientations.min_by_key(|&(sum, _)| sum).expect("there are four symmetries or more")
    }
}

impl<'a> Graph<'a> {
    pub fn new(mut entries: Vec<Entry<'a>>, budget: &Budget) -> Result<Graph<'a>, Problem> {
        let first_moves = entries.iter().filter(|entry| entry.ply_count() == 1);
        let empty: HashMap<_, _> = first_moves.map(|entry| ((entry.rule, entry.size), entry.emptied())).collect();
        entries.extend(empty.into_values());
        budget.spend(entries.len() * INDEX_BYTES)?;
        entries.sort_by_key(|entry| {
            (entry.ply_count(), entry.rule.gomocup_code(), entry.size.width(), entry.size.height())
        });

        // Parents come before their children, and of two entries for one position the first is kept.
        let mut index: HashMap<(Rule, Size, u16, u64), u32> = HashMap::with_capacity(entries.len());
        let (mut edges, mut has_parent, mut spent) = (Vec::new(), Vec::new(), Ok(()));
        entries.retain(|entry| {
            let (hashes, plies, child) = (Hashes::of(entry), entry.ply_count() as u16, index.len() as u32);
            match index.entry((entry.rule, entry.size, plies, hashes.normal().0)) {
                hash_map::Entry::Vacant(vacant) if spent.is_ok() => vacant.insert(child),
                _ => return false,
            };
            let before = edges.len();
            for (color, point) in entry.plies().filter(|&(color, _)| color != Color::after_plies(plies.into())) {
                let (hash, symmetry) = hashes.changed(color, point, u64::wrapping_sub).normal();
                if let Some(&parent) = index.get(&(entry.rule, entry.size, plies - 1, hash)) {
                    edges.push(Edge {
                        parent,
                        child,
                        point: point.and_then(|point| symmetry.apply(entry.size, point)),
                    });
                }
            }
            has_parent.push(edges.len() > before);
            spent = budget.spend((edges.len() - before) * size_of::<Edge>());
            true
        });
        spent?;
        edges.sort_unstable();
        edges.dedup_by_key(|edge| (edge.parent, edge.child));
        Ok(Graph { entries, edges, has_parent })
    }

    pub fn roots(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| !self.has_parent[index])
    }

    pub fn children(&self, parent: usize) -> &[Edge] {
        let start = self.edges.partition_point(|edge| (edge.parent as usize) < parent);
        let count = self.edges[start..].iter().take_while(|edge| edge.parent as usize == parent).count();
        &self.edges[start..start + count]
    }
}
