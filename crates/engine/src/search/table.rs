//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{
    board::{CELLS, Cell},
    score::{DECIDED, MAX_EVAL, WIN},
};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Only the evaluation is known.
    None,
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// Whether `score`, so bounded, settles on which side of `threshold` the true score lies.
    #[inline]
    pub fn settles(self, score: i32, threshold: i32) -> bool {
        self == Bound::Exact || self == if score >= threshold { Bound::AtLeast } else { Bound::AtMost }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub eval: i32,
    /// Whether the search for a run of fours has already failed here.
    pub fours_tried: bool,
}

const NO_CELL: u64 = 0x1FF;
const MAX_DEPTH: i32 = 0x1FFF;
const DEPTH_SHIFT: u32 = 41;
const AGE_SHIFT: u32 = 57;
const AGES: u8 = 128;

impl Entry {
    /// Forced results are stored as distances from this node, not from the root.
    #[inline]
    fn pack(self, ply: i32, age: u8) -> u64 {
        let score = if self.score.abs() >= DECIDED { self.score + self.score.signum() * ply } else { self.score };
        u64::from(score as u16)
            | u64::from(self.eval as u16) << 16
            | self.best.map_or(NO_CELL, |cell| u64::from(cell.0)) << 32
            | (self.depth.clamp(0, MAX_DEPTH) as u64) << DEPTH_SHIFT
            | (self.bound as u64) << 54
            | u64::from(self.fours_tried) << 56
            | u64::from(age) << AGE_SHIFT
    }

    #[inline]
    fn unpack(data: u64, ply: i32) -> Entry {
        let score = i32::from(data as i16);
        let cell = data >> 32 & NO_CELL;
        Entry {
            best: (cell != NO_CELL).then_some(Cell(cell as u16)),
            score: if score.abs() >= DECIDED { score - score.signum() * ply } else { score },
            bound: [Bound::None, Bound::AtMost, Bound::AtLeast, Bound::Exact][(data >> 54 & 3) as usize],
            depth: (data >> DEPTH_SHIFT) as i32 & MAX_DEPTH,
            eval: i32::from((data >> 16) as i16),
            fours_tried: data >> 56 & 1 == 1,
        }
    }
}

/// The key XORed with the data, and the data. A slot torn by two writers then matches no position.
type Slot = [AtomicU64; 2];

const BUCKET_BYTES: usize = 64;
const BUCKET_WORDS: usize = BUCKET_BYTES / size_of::<AtomicU64>();

pub struct Table {
    /// The buckets, with one to spare so that the first can begin on a cache line.
    words: Vec<AtomicU64>,
    first_word: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    /// Takes about `bytes`, and less if the system will not give that much.
    pub fn new(bytes: usize) -> Table {
        let mut buckets = (bytes / BUCKET_BYTES).max(1);
        while buckets > 1 && Vec::<[u8; BUCKET_BYTES]>::new().try_reserve_exact(buckets + 1).is_err() {
            buckets /= 2;
        }
        // Zeroed pages are mapped lazily, so even a huge table delays no move and no stop.
        let words: Vec<AtomicU64> = vec![0; (buckets + 1) * BUCKET_WORDS].into_iter().map(AtomicU64::new).collect();
        Table { first_word: words.as_ptr().align_offset(BUCKET_BYTES) % BUCKET_WORDS, words, buckets, age: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    pub fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
        self.age = 0;
    }

    fn slots(&self) -> &[Slot] {
        self.words[self.first_word..][..self.buckets * BUCKET_WORDS].as_chunks().0
    }

    /// The share of the first slots that hold an entry. Keys spread evenly, so it stands for the whole table.
    pub fn usage(&self) -> f32 {
        let sample = &self.slots()[..self.slots().len().min(1 << 14)];
        sample.iter().filter(|[_, data]| data.load(Relaxed) != 0).count() as f32 / sample.len() as f32
    }

    /// Every key with its packed entry.
    pub fn packed_entries(&self) -> impl Iterator<Item = (u64, u64)> {
        let used = self.slots().iter().filter(|[_, data]| data.load(Relaxed) != 0);
        used.map(|[check, data]| (check.load(Relaxed) ^ data.load(Relaxed), data.load(Relaxed)))
    }

    /// Stores one of [`Table::packed_entries`], and returns whether it was within the ranges that a search relies on.
    pub fn store_packed(&self, key: u64, data: u64) -> bool {
        let entry = Entry::unpack(data, 0);
        let is_valid = entry.score.abs() <= WIN
            && entry.eval.abs() <= MAX_EVAL
            && entry.best.is_none_or(|cell| cell.index() < CELLS);
        if is_valid {
            self.store(key, 0, entry);
        }
        is_valid
    }

    /// Starts a new generation, which makes every existing entry easier to replace.
    pub fn next_generation(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.first_word + index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }

    /// Starts fetching a position's bucket, so that the wait overlaps with making the move.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(&self.bucket(key)[0]);
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: i32) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data, ply))
        })
    }

    /// Stores an entry in the position's own slot if it has one, or else in the shallowest and oldest.
    #[inline]
    pub fn store(&self, key: u64, ply: i32, entry: Entry) {
        const DEPTH_PER_AGE: i32 = 4 * super::PLY;
        let bucket = self.bucket(key);
        let priority = |[check, data]: &&Slot| {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return i32::MIN;
            }
            let searches_ago = self.age.wrapping_sub((data >> AGE_SHIFT) as u8) % AGES;
            ((data >> DEPTH_SHIFT) as i32 & MAX_DEPTH) - DEPTH_PER_AGE * i32::from(searches_ago)
        };
        let [check, data] = bucket.iter().min_by_key(priority).unwrap_or(&bucket[0]);
        let packed = entry.pack(ply, self.age);
        data.store(packed, Relaxed);
        check.store(key ^ packed, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_come_back_with_wins_counted_from_the_new_root() {
        let table = Table::new(1024);
        let entry =
            Entry { best: Some(Cell(483)), score: -75, bound: Bound::AtMost, depth: 900, eval: -3, fours_tried: true };
        table.store(7, 3, entry);
        table.store(8, 3, Entry { score: WIN - 10, best: None, ..entry });
        assert_eq!(table.probe(7, 9), Some(entry));
        assert_eq!(table.probe(8, 1), Some(Entry { score: WIN - 8, best: None, ..entry }));
        assert_eq!(table.probe(9, 1), None);
    }
}
