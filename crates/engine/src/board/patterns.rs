//! Lookup tables from the packed bits of a line to what they mean.
//!
//! A line holds two bits for each cell. The five cells on one side of a cell
//! have 1,024 codes but only 120 meanings, because each colour sees no further
//! than the first enemy stone. Two such halves make a window. All the tables
//! on this path together fit the processor's nearest caches.

use std::{collections::HashMap, sync::OnceLock};

use bytemuck::{Pod, Zeroable};
use wuzi_rules::{ByColor, Color, Rule};

use super::{
    shape::{LineFacts, REACH, Shape, ShapePair, ShapeTable, View},
    threat::{TALLIES, Threats, tally, threats_of_tally},
};

pub const EMPTY: u64 = 0;
pub const EDGE: u64 = 3;

#[inline]
pub fn stone_bits(color: Color) -> u64 {
    color as u64 + 1
}

const HALF_CODES: usize = 1 << (2 * REACH);
const HALVES: usize = 128;
/// A power of two above the number of windows under any rule.
pub const MAX_WINDOWS: usize = 4096;

/// The index of an empty cell's surroundings along one line. A pattern and its mirror image share an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Window(pub u16);

impl Window {
    /// The value of all four windows of a cell that holds a stone.
    pub const OCCUPIED: Window = Window(0);

    /// The window's number as an array index, masked so that it needs no bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_WINDOWS
    }

    /// Changes one of a cell's windows inside a register, because storing it alone and then loading all four would
    /// stall the processor.
    #[inline]
    pub fn replace(windows: [Window; 4], line: usize, new: Window) -> [Window; 4] {
        let shift = 16 * if cfg!(target_endian = "little") { line } else { 3 - line };
        bytemuck::cast(bytemuck::cast::<_, u64>(windows) & !(0xFFFF << shift) | u64::from(new.0) << shift)
    }
}

/// What a window stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WindowInfo {
    /// The shape that a stone of each colour would make on the cell.
    pub shapes: ByColor<Shape>,
    /// What each colour sees within four cells, on one side and the other.
    pub sides: [ByColor<View>; 2],
}

/// How much a stone on a cell would build or block, over all its lines and both colours.
#[derive(Clone, Copy, Debug)]
pub struct Activity(pub u8);

impl Activity {
    fn of(shape: Shape) -> Activity {
        Activity(match shape {
            _ if shape >= Shape::ClosedThree => 4,
            _ if shape.is_open_two() => 2,
            _ => shape.is_closed_two().into(),
        })
    }

    /// Whether a stone of either colour here would join another on a line with room for five. Only such cells are
    /// evaluated and searched.
    #[inline]
    pub fn is_active(self) -> bool {
        self.0 > 0
    }

    /// Whether a stone here would make a three or more, or twos that cross. The network computes a mixed vector for
    /// such cells.
    #[inline]
    pub fn is_tactical(self) -> bool {
        self.0 >= 3
    }
}

/// The tables for one rule.
pub struct Patterns {
    half_behind: [u8; HALF_CODES],
    half_ahead: [u8; HALF_CODES],
    views: [ByColor<View>; HALVES],
    windows: [[Window; HALVES]; HALVES],
    tallies: [[u16; 2]; MAX_WINDOWS],
    activities: [u8; MAX_WINDOWS],
    shape_pairs: [ShapePair; MAX_WINDOWS],
    threats: ByColor<[Threats; TALLIES]>,
    /// The empty cells on each side whose window a new stone can change, as bits in line order.
    affected: ByColor<[[u8; HALF_CODES]; 2]>,
    shapes: ByColor<ShapeTable>,
    infos: Vec<WindowInfo>,
}

/// The cells of a half, nearest first.
fn half_cells(code: usize, behind: bool) -> [u64; REACH as usize] {
    std::array::from_fn(|near| {
        let place = if behind { REACH as usize - 1 - near } else { near };
        code as u64 >> (2 * place) & 3
    })
}

fn view(cells: &[u64], color: Color) -> View {
    let open = cells.iter().take_while(|&&cell| cell == EMPTY || cell == stone_bits(color));
    let stones = open.clone().enumerate().map(|(at, &cell)| u8::from(cell != EMPTY) << at).sum();
    View::new(stones, open.count() as u32)
}

fn affected_cells(rule: Rule, color: Color, code: usize, behind: bool) -> u8 {
    let cells = half_cells(code, behind);
    let sees = |viewer, far: usize| view(&cells, viewer).length() as usize > far;
    (0..cells.len())
        .filter(|&far| cells[far] == EMPTY)
        .filter(|&far| match far {
            4 => !rule.overline_wins(color) && sees(color, far),
            _ => sees(color, far) || sees(!color, far),
        })
        .map(|far| 1 << if behind { cells.len() - 1 - far } else { far })
        .sum()
}

impl Patterns {
    /// The tables for `rule`. They are built on first use, in a few milliseconds.
    pub fn of(rule: Rule) -> &'static Patterns {
        static BY_RULE: [OnceLock<Box<Patterns>>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
        BY_RULE[rule as usize].get_or_init(|| Patterns::new(rule))
    }

    fn new(rule: Rule) -> Box<Patterns> {
        let mut halves: Vec<ByColor<View>> = Vec::new();
        let [half_behind, half_ahead] = [true, false].map(|behind| {
            std::array::from_fn(|code| {
                let views = ByColor::from_fn(|color| view(&half_cells(code, behind), color));
                let known = halves.iter().position(|&known| known == views);
                known.unwrap_or_else(|| {
                    halves.push(views);
                    halves.len() - 1
                }) as u8
            })
        });
        let mut patterns = Box::new(Patterns {
            half_behind,
            half_ahead,
            views: std::array::from_fn(|half| halves.get(half).copied().unwrap_or_default()),
            windows: [[Window::OCCUPIED; HALVES]; HALVES],
            tallies: [[0; 2]; MAX_WINDOWS],
            activities: [0; MAX_WINDOWS],
            shape_pairs: [ShapePair(0); MAX_WINDOWS],
            threats: ByColor::from_fn(|color| {
                std::array::from_fn(|sum| threats_of_tally(sum as u16, rule.restricts(color)))
            }),
            affected: ByColor::from_fn(|color| {
                [true, false].map(|behind| std::array::from_fn(|code| affected_cells(rule, color, code, behind)))
            }),
            shapes: ByColor::from_fn(|color| ShapeTable::new(rule, color)),
            infos: vec![WindowInfo::default()],
        });
        patterns.number_windows(&halves);
        patterns
    }

    /// Assigns each window its index. Weight files use these indices, so changing their order changes that format.
    fn number_windows(&mut self, halves: &[ByColor<View>]) {
        let mut known = HashMap::new();
        for (behind_half, behind) in halves.iter().enumerate() {
            for (ahead_half, ahead) in halves.iter().enumerate() {
                let shapes = ByColor::from_fn(|color| self.shapes[color].get(behind[color], ahead[color]).shape);
                let mut sides = [behind, ahead].map(|side| ByColor::from_fn(|color| side[color].cut(4)));
                sides.sort_by_key(|side| Color::ALL.map(|color| side[color]));
                let info = WindowInfo { shapes, sides };
                let window = *known.entry(info).or_insert_with(|| {
                    self.infos.push(info);
                    Window(self.infos.len() as u16 - 1)
                });
                self.windows[behind_half][ahead_half] = window;
                self.tallies[window.index()] = Color::ALL.map(|color| tally(shapes[color]));
                self.shape_pairs[window.index()] = ShapePair::new(shapes[Color::Black], shapes[Color::White]);
                self.activities[window.index()] = Color::ALL.iter().map(|&color| Activity::of(shapes[color]).0).sum();
            }
        }
        assert!(self.infos.len() <= MAX_WINDOWS);
    }

    /// Every window, in order.
    pub fn infos(&self) -> &[WindowInfo] {
        &self.infos
    }

    /// Splits `bits` into its two halves. From its low end it holds five cells behind, the cell itself, and five cells
    /// ahead.
    #[inline]
    fn codes(bits: u64) -> [usize; 2] {
        [bits as usize % HALF_CODES, (bits >> (2 * REACH + 2)) as usize % HALF_CODES]
    }

    #[inline]
    fn halves(&self, bits: u64) -> [usize; 2] {
        let [behind, ahead] = Self::codes(bits);
        [self.half_behind[behind], self.half_ahead[ahead]].map(|half| usize::from(half) % HALVES)
    }

    /// The window of the cell in the middle of the packed line `bits`.
    #[inline]
    pub fn window(&self, bits: u64) -> Window {
        let [behind, ahead] = self.halves(bits);
        self.windows[behind][ahead]
    }

    /// What a stone of `color` makes in the middle of the packed line `bits`.
    #[inline]
    pub fn facts(&self, bits: u64, color: Color) -> &LineFacts {
        let [behind, ahead] = self.halves(bits);
        self.shapes[color].get(self.views[behind][color], self.views[ahead][color])
    }

    /// The cells, as the bits of [`super::shape::Steps`], whose window a new stone in the middle can change.
    #[inline]
    pub fn affected(&self, bits: u64, color: Color) -> u16 {
        let [behind, ahead] = Self::codes(bits);
        let [cells_behind, cells_ahead] = &self.affected[color];
        u16::from(cells_behind[behind]) | u16::from(cells_ahead[ahead]) << (REACH + 1)
    }

    /// The threats that each colour would make on a cell with these four windows.
    #[inline]
    pub fn threats(&self, windows: &[Window; 4]) -> ByColor<Threats> {
        // Both colours' tallies add up at once, side by side in one word.
        let sum: u32 = windows.iter().map(|window| bytemuck::cast::<_, u32>(self.tallies[window.index()])).sum();
        let sums: [u16; 2] = bytemuck::cast(sum);
        ByColor::from_fn(|color| self.threats[color][usize::from(sums[color as usize]) % TALLIES])
    }

    /// Black's and White's shapes in a window.
    #[inline]
    pub fn shape_pair(&self, window: Window) -> ShapePair {
        self.shape_pairs[window.index()]
    }

    /// The activity of a cell with these four windows.
    #[inline]
    pub fn activity(&self, windows: &[Window; 4]) -> Activity {
        Activity(windows.iter().map(|window| self.activities[window.index()]).sum())
    }

    /// The shapes that a stone of `color` would make along a cell's four lines.
    #[inline]
    pub fn shapes(&self, windows: &[Window; 4], color: Color) -> [Shape; 4] {
        windows.map(|window| self.infos[window.index()].shapes[color])
    }
}
