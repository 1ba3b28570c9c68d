//! The search's board: packed lines, and for every empty cell what a stone of
//! either colour would make there, kept up to date move by move.

mod cell;
mod foul;
mod key;
mod moves;
mod patterns;
mod shape;
#[cfg(test)]
pub(crate) mod tests;
mod threat;

pub use cell::{BLOCK, BLOCKS, CELLS, Cell, CellSet};
pub use patterns::{MAX_WINDOWS, Patterns, Window, WindowInfo};
pub use shape::{LineFacts, Shape, ShapePair, Steps, View};
pub use threat::Threats;
use wide::u8x16;
use wuzi_rules::{ByColor, Color, Direction, Point, Position, Rule, Size};

use self::{
    key::{TURN_KEY, empty_key, stone_key},
    moves::{CHANGES_PER_STONE, Change, Placed},
    patterns::EDGE,
    shape::REACH,
};

/// A power of two above the number of lines in any one direction.
const LINES: usize = 64;

/// Where a cell lies in the packed line of one direction.
#[derive(Clone, Copy, Default)]
struct Slot {
    line: u8,
    /// Shifting the line by this leaves the cell's window at the low end.
    shift: u8,
}

/// A position with the windows and threats of every empty cell, updated incrementally as stones are placed and removed.
#[derive(Clone)]
pub struct Board {
    rule: Rule,
    size: Size,
    patterns: &'static Patterns,
    slots: [[Slot; 4]; CELLS],
    /// What one step in each direction adds to a cell's number.
    strides: [i32; 4],
    lines: [[u64; LINES]; 4],
    windows: [[Window; 4]; CELLS],
    threats: ByColor<[u8; CELLS]>,
    to_move: Color,
    key: u64,
    /// The stones in the order that they were placed. This and `changes` are allocated in full at the start and never
    /// grow.
    placed: Box<[Placed]>,
    stone_count: usize,
    changes: Box<[Change]>,
    change_count: usize,
}

impl Board {
    /// Builds the board of a position. `recent` is the latest moves, oldest first, because move ordering favours
    /// replies near them.
    pub fn new(position: &Position, recent: &[Point]) -> Box<Board> {
        let mut board = Board::empty(position.rule(), position.size());
        let recent = &recent[recent.len().saturating_sub(2)..];
        let mut stones: Vec<(Point, Color)> = position.board().stones().collect();
        stones.sort_by_key(|(point, _)| recent.iter().position(|played| played == point));
        for (point, color) in stones {
            board.place(board.cell(point), color);
        }
        if position.to_move() != board.to_move {
            board.pass();
        }
        board
    }

    fn empty(rule: Rule, size: Size) -> Box<Board> {
        let mut board = Box::new(Board {
            rule,
            size,
            patterns: Patterns::of(rule),
            slots: [[Slot::default(); 4]; CELLS],
            strides: Direction::ALL.map(|direction| direction.delta().0 + direction.delta().1 * size.width()),
            lines: [[u64::MAX; LINES]; 4],
            windows: [[Window::OCCUPIED; 4]; CELLS],
            threats: ByColor::from_fn(|_| [0; CELLS]),
            to_move: Color::Black,
            key: empty_key(rule, size),
            placed: vec![Placed::UNUSED; size.area()].into(),
            stone_count: 0,
            changes: vec![Change::default(); size.area() * CHANGES_PER_STONE].into(),
            change_count: 0,
        });
        for point in size.points() {
            let (column, row) = (point.column() as u8, point.row() as u8);
            let slots = [(row, column), (column, row), (Size::MAX_SIDE + column - row, column), (column + row, column)]
                .map(|(line, along)| Slot { line, shift: 2 * along });
            board.slots[board.cell(point).index()] = slots;
            board.toggle(board.cell(point), EDGE);
        }
        for cell in size.points().map(|point| board.cell(point)).collect::<CellSet>() {
            board.windows[cell.index()] = std::array::from_fn(|line| board.patterns.window(board.bits(cell, line)));
        }
        board
    }

    /// The cell of a point, which must be on the board.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        Cell((point.row() * self.size.width() + point.column()) as u16)
    }

    /// A cell's column and row.
    #[inline]
    pub fn coordinates(&self, cell: Cell) -> (i32, i32) {
        let [horizontal, vertical, ..] = self.slots[cell.index()];
        (i32::from(vertical.line), i32::from(horizontal.line))
    }

    /// The point of a cell, which must be on the board.
    pub fn point(&self, cell: Cell) -> Point {
        let (column, row) = self.coordinates(cell);
        Point::new(column, row).expect("cells are on the board")
    }

    /// The rule that decides fives and fouls on this board.
    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The lookup tables for the board's rule.
    #[inline]
    pub fn patterns(&self) -> &'static Patterns {
        self.patterns
    }

    /// The colour that [`Board::play`] places next.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The Zobrist key of the stones, the side to move, the rule and the size.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key that [`Board::play`] would give.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.to_move) ^ TURN_KEY
    }

    /// How many stones of both colours are on the board.
    #[inline]
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// The last stone placed (`0`), the one before (`1`), and so on.
    #[inline]
    pub fn recent(&self, age: usize) -> Option<Cell> {
        Some(self.placed[self.stone_count.checked_sub(age + 1)?].cell)
    }

    /// Whether the cell is on the board and holds no stone.
    #[inline]
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.windows[cell.index()][0] != Window::OCCUPIED
    }

    /// Every cell that holds no stone.
    pub fn vacant_cells(&self) -> CellSet {
        (0..self.size.area() as u16).map(Cell).filter(|&cell| self.is_vacant(cell)).collect()
    }

    /// The cells that are evaluated and searched; see [`patterns::Activity::is_active`].
    pub fn active_cells(&self) -> CellSet {
        let mut set = CellSet::default();
        for (word, block) in set.0.iter_mut().zip(&self.windows.as_chunks::<BLOCK>().0[..self.blocks()]) {
            *word = block
                .iter()
                .rfold(0, |bits, windows| bits << 1 | u64::from(self.patterns.activity(windows).is_active()));
        }
        set
    }

    /// Whether one five could hold both cells.
    #[inline]
    pub fn share_a_line(&self, a: Cell, b: Cell) -> bool {
        let ((column, row), (other_column, other_row)) = (self.coordinates(a), self.coordinates(b));
        let (across, up) = (column.abs_diff(other_column), row.abs_diff(other_row));
        across.max(up) <= 4 && (across == up || across == 0 || up == 0)
    }

    /// Each cell's four windows.
    #[inline]
    pub fn windows(&self) -> &[[Window; 4]; CELLS] {
        &self.windows
    }

    /// How many blocks of cells this board fills.
    #[inline]
    pub fn blocks(&self) -> usize {
        self.size.area().div_ceil(BLOCK).min(BLOCKS)
    }

    #[inline]
    fn bits(&self, cell: Cell, line: usize) -> u64 {
        let slot = self.slots[cell.index()][line];
        self.lines[line][usize::from(slot.line) % LINES] >> slot.shift
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, bits: u64) {
        for (lines, slot) in self.lines.iter_mut().zip(self.slots[cell.index()]) {
            lines[usize::from(slot.line) % LINES] ^= bits << (u32::from(slot.shift) + 2 * REACH);
        }
    }

    /// What a stone of `color` on `cell` makes along `line` (0 to 3). The cell may hold that stone already.
    #[inline]
    pub fn facts(&self, cell: Cell, line: usize, color: Color) -> &'static LineFacts {
        self.patterns.facts(self.bits(cell, line), color)
    }

    /// The cells at `steps` from `cell` along `line`.
    #[inline]
    pub fn along(&self, cell: Cell, line: usize, steps: Steps) -> impl Iterator<Item = Cell> + use<> {
        let stride = self.strides[line];
        steps.map(move |steps| Cell((i32::from(cell.0) + steps * stride) as u16))
    }

    /// The threats that a stone of `color` on `cell` would make; none if the cell is occupied.
    #[inline]
    pub fn threats(&self, cell: Cell, color: Color) -> Threats {
        Threats(self.threats[color][cell.index()])
    }

    /// Every kind of threat that `color` could make with its next stone.
    #[inline]
    pub fn available(&self, color: Color) -> Threats {
        let mut any = u8x16::ZERO;
        for block in &self.threats[color].as_chunks::<BLOCK>().0[..self.blocks()] {
            any = block.as_chunks::<16>().0.iter().fold(any, |any, &cells| any | u8x16::from_array(cells));
        }
        let [low, high]: [u64; 2] = bytemuck::cast(any);
        let word = [32, 16, 8].into_iter().fold(low | high, |word, half| word | word >> half);
        Threats(word as u8)
    }

    /// The cells where `color` would make any of the `wanted` threats.
    #[inline]
    pub fn cells_with(&self, color: Color, wanted: Threats) -> CellSet {
        let mut set = CellSet::default();
        let blocks = &self.threats[color].as_chunks::<BLOCK>().0[..self.blocks()];
        for (word, block) in set.0.iter_mut().zip(blocks) {
            let without = block.as_chunks::<16>().0.iter().enumerate().fold(0, |without, (part, &cells)| {
                let lacking = (u8x16::from_array(cells) & u8x16::splat(wanted.0)).simd_eq(u8x16::ZERO);
                without | u64::from(lacking.to_bitmask()) << (16 * part)
            });
            *word = !without;
        }
        set
    }
}
