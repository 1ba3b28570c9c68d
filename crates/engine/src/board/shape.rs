//! What one stone makes along one line, for one colour.

use bytemuck::{Pod, Zeroable};
use wuzi_rules::{Color, Rule};

/// The row that a stone on an empty cell would be part of. Each shape is one
/// stone short of another: an open three of an open four, a closed three of a
/// four, and so on down. The variants of one shape differ in how many cells
/// continue it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// No five can ever pass through the cell.
    #[default]
    Dead,
    /// An overline, or two fours on this one line. Only Renju's Black has this shape.
    Foul,
    /// One stone short of a closed two.
    ClosedOne,
    /// One stone short of an open two.
    OpenOne,
    /// One stone short of a closed three, on up to three cells.
    ClosedTwo,
    /// One stone short of a closed three, on four or more cells.
    WideClosedTwo,
    /// One stone short of an open three, on one or two cells.
    OpenTwo,
    /// One stone short of an open three, on three cells.
    WideOpenTwo,
    /// One stone short of an open three, on four or more cells.
    WidestOpenTwo,
    /// One stone short of a four, on one or two cells.
    ClosedThree,
    /// One stone short of a four, on three or more cells.
    WideClosedThree,
    /// One cell makes an open four.
    OpenThree,
    /// Two or more cells make an open four.
    WideOpenThree,
    /// One cell completes a five.
    Four,
    /// Two cells complete a five.
    OpenFour,
    /// A winning row.
    Five,
}

impl Shape {
    /// Every shape, in the order of their discriminants.
    pub const ALL: [Shape; 16] = {
        use Shape::*;
        [
            Dead,
            Foul,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            WideClosedTwo,
            OpenTwo,
            WideOpenTwo,
            WidestOpenTwo,
            ClosedThree,
            WideClosedThree,
            OpenThree,
            WideOpenThree,
            Four,
            OpenFour,
            Five,
        ]
    };

    /// Whether the shape is a four, open or not.
    pub fn is_four(self) -> bool {
        matches!(self, Shape::Four | Shape::OpenFour)
    }

    /// Whether the shape is an open three of either width.
    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideOpenThree)
    }

    /// Whether the shape is a closed three of either width.
    pub fn is_closed_three(self) -> bool {
        matches!(self, Shape::ClosedThree | Shape::WideClosedThree)
    }

    /// Whether the shape is an open two of any width.
    pub fn is_open_two(self) -> bool {
        matches!(self, Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo)
    }

    /// Whether the shape is a closed two of either width.
    pub fn is_closed_two(self) -> bool {
        matches!(self, Shape::ClosedTwo | Shape::WideClosedTwo)
    }
}

/// Two shapes as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct ShapePair(pub(super) u8);

impl ShapePair {
    /// How many pairs there are.
    pub const COUNT: usize = Shape::ALL.len() * Shape::ALL.len();

    /// Packs two shapes, four bits each.
    pub fn new(first: Shape, second: Shape) -> ShapePair {
        ShapePair((first as u8) << 4 | second as u8)
    }

    /// The pair's number, below [`ShapePair::COUNT`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The same two shapes in the other order.
    #[inline]
    pub fn swapped(self) -> ShapePair {
        ShapePair(self.0.rotate_left(4))
    }

    /// Unpacks the two shapes.
    pub fn shapes(self) -> [Shape; 2] {
        [self.0 >> 4, self.0 & 0xF].map(|shape| Shape::ALL[usize::from(shape)])
    }

    /// Every pair, in the order of their indices.
    pub fn all() -> impl Iterator<Item = ShapePair> {
        (0..=u8::MAX).map(ShapePair)
    }
}

/// How many cells a window covers on each side. The fifth cell tells a five from an overline.
pub const REACH: u32 = 5;

/// What one colour sees in one direction: its own stones (bit 0 is the nearest
/// cell) up to the first enemy stone or edge, with one more bit set to mark that end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct View(pub u8);

impl View {
    /// An upper bound on the numbers of views, for sizing tables.
    pub const COUNT: usize = 1 << (REACH + 1);

    /// A view of `length` cells, of which the bits of `stones` hold own stones.
    pub fn new(stones: u8, length: u32) -> View {
        View((stones & ((1 << length) - 1)) | (1 << length))
    }

    /// How many cells lie before the first enemy stone or the edge.
    pub fn length(self) -> u32 {
        self.0.ilog2()
    }

    fn stones(self) -> u8 {
        self.0 ^ (1 << self.length())
    }

    /// The same view with an enemy stone after `length` cells.
    pub fn cut(self, length: u32) -> View {
        View::new(self.stones(), self.length().min(length))
    }

    /// The empty cells that could share a five with the viewer.
    fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.length().min(4)).filter(move |cell| self.stones() >> cell & 1 == 0)
    }
}

/// A set of cells near one cell on a line. Bit `REACH + n` is `n` steps ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(pub u16);

impl Steps {
    fn insert(&mut self, steps: i32) {
        self.0 |= 1 << (steps + REACH as i32);
    }
}

impl Iterator for Steps {
    type Item = i32;

    #[inline]
    fn next(&mut self) -> Option<i32> {
        (self.0 != 0).then(|| {
            let bit = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            bit as i32 - REACH as i32
        })
    }
}

/// A shape and the cells that matter to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineFacts {
    pub shape: Shape,
    /// Where one more stone makes the best next shape: for a four, its fives;
    /// for an open three, its open fours.
    pub upgrades: Steps,
    /// Where one more stone makes any four.
    pub fours: Steps,
    /// Where an enemy stone stops an open three.
    pub blocks: Steps,
}

/// The facts for every pair of views, behind and ahead.
pub struct ShapeTable {
    facts: Box<[[LineFacts; View::COUNT]; View::COUNT]>,
}

impl ShapeTable {
    pub fn new(rule: Rule, color: Color) -> ShapeTable {
        let mut table = ShapeTable { facts: Box::new([[LineFacts::default(); View::COUNT]; View::COUNT]) };
        let pairs = || {
            let views = || (1..View::COUNT as u8).rev().map(View);
            views().flat_map(move |behind| views().map(move |ahead| (behind, ahead)))
        };
        // Adding a stone raises a view's number, so in this order every continuation is already known.
        for (behind, ahead) in pairs() {
            *table.get_mut(behind, ahead) = table.classify(rule, color, behind, ahead);
        }
        for (behind, ahead) in pairs() {
            table.get_mut(behind, ahead).blocks = table.blocks(behind, ahead);
        }
        table
    }

    #[inline]
    pub fn get(&self, behind: View, ahead: View) -> &LineFacts {
        &self.facts[usize::from(behind.0) % View::COUNT][usize::from(ahead.0) % View::COUNT]
    }

    fn get_mut(&mut self, behind: View, ahead: View) -> &mut LineFacts {
        &mut self.facts[usize::from(behind.0)][usize::from(ahead.0)]
    }

    /// The shape that results from applying `change` to each gap in turn.
    fn at_each_gap(&self, behind: View, ahead: View, change: fn(View, u32) -> View) -> Vec<(i32, Shape)> {
        let backwards = behind.gaps().map(|gap| (-1 - gap as i32, self.get(change(behind, gap), ahead).shape));
        let forwards = ahead.gaps().map(|gap| (1 + gap as i32, self.get(behind, change(ahead, gap)).shape));
        backwards.chain(forwards).collect()
    }

    fn classify(&self, rule: Rule, color: Color, behind: View, ahead: View) -> LineFacts {
        use Shape::*;
        let only = |shape| LineFacts { shape, ..LineFacts::default() };
        let run = 1 + behind.stones().trailing_ones() + ahead.stones().trailing_ones();
        if run == 5 || (run > 5 && rule.overline_wins(color)) {
            return only(Five);
        }
        if run > 5 {
            return only(if rule.restricts(color) { Foul } else { Dead });
        }

        let continuations = self.at_each_gap(behind, ahead, |view, gap| View(view.0 | 1 << gap));
        let cells_making = |wanted: fn(Shape) -> bool| {
            let mut cells = Steps::default();
            for &(steps, _) in continuations.iter().filter(|(_, next)| wanted(*next)) {
                cells.insert(steps);
            }
            cells
        };
        let two_fives = if rule.restricts(color) && run < 4 { Foul } else { OpenFour };
        // The next shape, then this shape's name when one, two, three or more cells lead there.
        type ShapeRule = (fn(Shape) -> bool, [Shape; 4]);
        let shape_rules: [ShapeRule; 7] = [
            (|next| next == Five, [Four, two_fives, two_fives, two_fives]),
            (|next| next == OpenFour, [OpenThree, WideOpenThree, WideOpenThree, WideOpenThree]),
            (|next| next == Four, [ClosedThree, ClosedThree, WideClosedThree, WideClosedThree]),
            (Shape::is_open_three, [OpenTwo, OpenTwo, WideOpenTwo, WidestOpenTwo]),
            (Shape::is_closed_three, [ClosedTwo, ClosedTwo, ClosedTwo, WideClosedTwo]),
            (Shape::is_open_two, [OpenOne; 4]),
            (Shape::is_closed_two, [ClosedOne; 4]),
        ];
        for (is_next, names) in shape_rules {
            let upgrades = cells_making(is_next);
            if let Some(extra) = upgrades.count().checked_sub(1) {
                return LineFacts { upgrades, fours: cells_making(Shape::is_four), ..only(names[extra.min(3)]) };
            }
        }
        only(Dead)
    }

    fn blocks(&self, behind: View, ahead: View) -> Steps {
        let mut blocks = Steps::default();
        if self.get(behind, ahead).shape.is_open_three() {
            for (steps, left) in self.at_each_gap(behind, ahead, View::cut) {
                if !left.is_open_three() {
                    blocks.insert(steps);
                }
            }
        }
        blocks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the cell, `X` an own stone; the line ends where the text does.
    fn facts(rule: Rule, line: &str) -> LineFacts {
        let view = |cells: Vec<char>| {
            let stones = cells.iter().take(5).enumerate().map(|(at, &cell)| u8::from(cell == 'X') << at).sum();
            View::new(stones, cells.len().min(5) as u32)
        };
        let (behind, ahead) = line.split_once('*').unwrap();
        *ShapeTable::new(rule, Color::Black).get(view(behind.chars().rev().collect()), view(ahead.chars().collect()))
    }

    #[test]
    fn shapes_under_each_rule() {
        use Shape::*;
        for (line, expected) in [
            ("XX*XX", [Five, Five, Five]),
            ("XXX*XX", [Five, Dead, Foul]),
            (".XX*X.", [OpenFour, OpenFour, OpenFour]),
            ("X.XX*X.", [OpenFour, Four, Four]),
            ("X.X*X.X", [OpenFour, OpenFour, Foul]),
            ("..X*X..", [WideOpenThree; 3]),
            (".X*.X.", [OpenThree; 3]),
            (".X*X.", [ClosedThree; 3]),
            ("X..X*X..X", [WideOpenThree, ClosedThree, ClosedThree]),
            ("....X*....", [WidestOpenTwo; 3]),
            ("X*X.", [Dead; 3]),
        ] {
            let found: Vec<Shape> = Rule::ALL.iter().map(|&rule| facts(rule, line).shape).collect();
            assert_eq!(found, expected, "{line}");
        }
    }

    #[test]
    fn a_gapped_three_has_three_blocks_and_a_free_one_has_two() {
        let blocks = |line| facts(Rule::Freestyle, line).blocks.collect::<Vec<_>>();
        assert_eq!(blocks("..X*.X.."), [-2, 1, 3]);
        assert_eq!(blocks("...X*X..."), [-2, 2]);
        assert_eq!(blocks(".X*X..."), [-2, 2, 3]);
    }
}
