//! Placing and removing stones. Placing logs the cells that it changes, so that removing can restore them.

use wuzi_rules::{ByColor, Color};

use super::{
    Board, CELLS, Cell, LINES, Threats, Window,
    key::{TURN_KEY, stone_key},
    patterns::stone_bits,
    shape::REACH,
};

/// A stone changes its own cell and at most ten on each of four lines.
pub(super) const CHANGES_PER_STONE: usize = 41;

/// A cell as it was before a stone changed it.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    windows: [Window; 4],
    cell: Cell,
    threats: ByColor<Threats>,
}

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub cell: Cell,
    color: Color,
    first_change: usize,
}

impl Placed {
    pub(super) const UNUSED: Placed = Placed { cell: Cell(0), color: Color::Black, first_change: 0 };
}

impl Board {
    /// Plays the mover's stone on a vacant cell.
    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.to_move);
        self.pass();
    }

    /// Undoes [`Board::play`].
    #[inline]
    pub fn undo(&mut self) {
        self.pass();
        self.remove_last();
    }

    /// Switches the side to move. It is its own inverse.
    #[inline]
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= TURN_KEY;
    }

    /// Puts a stone on a vacant cell without changing the turn.
    pub fn place(&mut self, cell: Cell, color: Color) {
        debug_assert!(self.is_vacant(cell));
        self.placed[self.stone_count] = Placed { cell, color, first_change: self.change_count };
        self.stone_count += 1;
        self.key ^= stone_key(cell, color);
        self.toggle(cell, stone_bits(color));

        let Board { patterns, windows, threats, strides, .. } = self;
        let log = &mut self.changes[self.change_count..][..CHANGES_PER_STONE];
        let before = |windows: &[[Window; 4]; CELLS], threats: &ByColor<[u8; CELLS]>, cell: Cell| Change {
            windows: windows[cell.index()],
            cell,
            threats: ByColor::from_fn(|color| Threats(threats[color][cell.index()])),
        };
        log[0] = before(windows, threats, cell);
        windows[cell.index()] = [Window::OCCUPIED; 4];
        for color in Color::ALL {
            threats[color][cell.index()] = 0;
        }

        // One word lists the affected cells of all four lines, sixteen bits a line, so one loop serves them all.
        let slots = self.slots[cell.index()];
        let lines: [u64; 4] = std::array::from_fn(|line| self.lines[line][usize::from(slots[line].line) % LINES]);
        let mut affected = (0..4).fold(0, |all, line| {
            all | u64::from(patterns.affected(lines[line] >> slots[line].shift, color)) << (16 * line)
        });
        let mut logged = 1;
        while affected != 0 {
            let bit = affected.trailing_zeros() as usize;
            affected &= affected - 1;
            let (line, steps) = (bit / 16 % 4, (bit % 16) as i32 - REACH as i32);
            let near = Cell((i32::from(cell.0) + steps * strides[line]) as u16);
            log[logged] = before(windows, threats, near);
            logged += 1;
            let bits = lines[line] >> (i32::from(slots[line].shift) + 2 * steps);
            let around = Window::replace(windows[near.index()], line, patterns.window(bits));
            windows[near.index()] = around;
            let now = patterns.threats(&around);
            for color in Color::ALL {
                threats[color][near.index()] = now[color].0;
            }
        }
        self.change_count += logged;
    }

    /// Undoes the last [`Board::place`].
    pub fn remove_last(&mut self) {
        self.stone_count -= 1;
        let Placed { cell, color, first_change } = self.placed[self.stone_count];
        self.key ^= stone_key(cell, color);
        self.toggle(cell, stone_bits(color));
        for change in &self.changes[first_change..self.change_count] {
            self.windows[change.cell.index()] = change.windows;
            for color in Color::ALL {
                self.threats[color][change.cell.index()] = change.threats[color].0;
            }
        }
        self.change_count = first_change;
    }
}
