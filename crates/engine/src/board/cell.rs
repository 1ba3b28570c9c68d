use std::ops::{BitAndAssign, BitOrAssign};

/// A power of two above the area of any board, so that masking replaces bounds checks.
pub const CELLS: usize = 512;
/// Cells are scanned this many at a time, one bit of a word each.
pub const BLOCK: usize = 64;
pub const BLOCKS: usize = CELLS / BLOCK;

/// A point's number on one board: row × width + column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u16);

impl Cell {
    /// The cell's number as an array index, masked so that it needs no bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }
}

/// A bit set of cells, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub [u64; BLOCKS]);

impl CellSet {
    /// Adds a cell to the set.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / BLOCK] |= 1 << (cell.index() % BLOCK);
    }

    /// Removes a cell, if it is in the set.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / BLOCK] &= !(1 << (cell.index() % BLOCK));
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / BLOCK] >> (cell.index() % BLOCK) & 1 == 1
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: CellSet) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: CellSet) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= other;
        }
    }
}

impl Extend<Cell> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        set.extend(cells);
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        Cells { word: self.0[0], block: 0, set: self }
    }
}

pub struct Cells {
    word: u64,
    block: usize,
    set: CellSet,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            self.block += 1;
            self.word = *self.set.0.get(self.block)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Cell((self.block * BLOCK + bit) as u16))
    }
}
