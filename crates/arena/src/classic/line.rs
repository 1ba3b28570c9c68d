//! What a stone makes along one direction.

use std::sync::LazyLock;

/// What a stone makes along one direction, weakest first. Each kind is defined by what one more stone would turn it
/// into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Nothing,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    OpenThree,
    /// One point would make it a five.
    ClosedFour,
    /// Either of two points would make it a five.
    OpenFour,
    Five,
    /// Six or more, where they do not win.
    Overline,
}

/// The points on either side of a stone that decide its line: four for a five, and one to tell an overline.
pub const NEIGHBOURS: [i32; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];

/// What lies on a neighbour. The edge blocks as an opposing stone does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty = 0,
    Own = 1,
    Blocked = 2,
}

/// A stone's ten neighbours along one direction, as the digits of a number in base three.
#[derive(Clone, Copy, Default)]
pub struct Window(u16);

impl Window {
    const COUNT: u16 = 3u16.pow(NEIGHBOURS.len() as u32);
    const PLACE_VALUES: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

    fn cell(self, neighbour: usize) -> Cell {
        [Cell::Empty, Cell::Own, Cell::Blocked][usize::from(self.0 / Self::PLACE_VALUES[neighbour] % 3)]
    }

    /// The window with `cell` on a neighbour, which must be empty.
    pub fn with(self, neighbour: usize, cell: Cell) -> Window {
        Window(self.0 + cell as u16 * Self::PLACE_VALUES[neighbour])
    }

    /// Undoes [`Window::with`].
    pub fn without(self, neighbour: usize, cell: Cell) -> Window {
        Window(self.0 - cell as u16 * Self::PLACE_VALUES[neighbour])
    }

    /// The length of the unbroken row through the middle stone.
    fn row_length(self) -> usize {
        let is_own = |&neighbour: &usize| self.cell(neighbour) == Cell::Own;
        1 + (0..5).rev().take_while(is_own).count() + (5..10).take_while(is_own).count()
    }
}

/// A lookup table from every window to its line, computed once.
pub struct Lines(Vec<Line>);

impl Lines {
    pub fn under(overline_wins: bool) -> &'static Lines {
        static FIVE_OR_MORE: LazyLock<Lines> = LazyLock::new(|| Lines::new(Line::Five));
        static EXACTLY_FIVE: LazyLock<Lines> = LazyLock::new(|| Lines::new(Line::Overline));
        if overline_wins { &FIVE_OR_MORE } else { &EXACTLY_FIVE }
    }

    pub fn of(&self, window: Window) -> Line {
        self.0[usize::from(window.0)]
    }

    fn new(six_in_a_row: Line) -> Lines {
        let mut lines = Lines(vec![Line::Nothing; Window::COUNT.into()]);
        // One more stone makes a larger number, so counting down finds those windows already done.
        for window in (0..Window::COUNT).rev().map(Window) {
            lines.0[usize::from(window.0)] = match window.row_length() {
                5 => Line::Five,
                6.. => six_in_a_row,
                _ => lines.by_next_stone(window),
            };
        }
        lines
    }

    fn by_next_stone(&self, window: Window) -> Line {
        let empty = (0..NEIGHBOURS.len()).filter(|&neighbour| window.cell(neighbour) == Cell::Empty);
        let next = empty.map(|neighbour| self.of(window.with(neighbour, Cell::Own)));
        match next.clone().filter(|&line| line != Line::Overline).max() {
            Some(Line::Five) if next.filter(|&line| line == Line::Five).count() > 1 => Line::OpenFour,
            Some(Line::Five) => Line::ClosedFour,
            Some(Line::OpenFour) => Line::OpenThree,
            Some(Line::ClosedFour) => Line::ClosedThree,
            Some(Line::OpenThree) => Line::OpenTwo,
            Some(Line::ClosedThree) => Line::ClosedTwo,
            _ => Line::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Line::*, *};

    /// `*` is the stone itself, and the board ends where the text does.
    fn line(text: &str, overline_wins: bool) -> Line {
        let middle = text.find('*').unwrap() as i32;
        let cell = |steps: i32| match text.as_bytes().get((middle + steps) as usize) {
            Some(b'.') => Cell::Empty,
            Some(b'x') => Cell::Own,
            _ => Cell::Blocked,
        };
        let cells = NEIGHBOURS.into_iter().map(cell).enumerate();
        Lines::under(overline_wins).of(cells.fold(Window::default(), |window, (at, cell)| window.with(at, cell)))
    }

    #[test]
    fn gaps_blocks_and_the_edge_are_understood() {
        for (text, expected) in [
            ("xx*xx", Five),
            (".x*xx.", OpenFour),
            ("x.x*x.x", OpenFour),
            ("ox*xx.", ClosedFour),
            (".x*.xx.", ClosedFour),
            ("..x*x.", OpenThree),
            (".x.*x.", OpenThree),
            ("o.x*x.o", ClosedThree),
            (".x.*.x.", ClosedThree),
            (".x..*.", OpenTwo),
            ("x*...", ClosedTwo),
            (".x...*.", ClosedTwo),
            ("ox*xxo", Nothing),
            (".....*.....", Nothing),
        ] {
            assert_eq!([line(text, true), line(text, false)], [expected; 2], "{text}");
        }
    }

    #[test]
    fn a_row_that_could_only_grow_too_long_depends_on_the_rule() {
        for (text, five_or_more, exactly_five) in
            [("xx*xxx", Five, Overline), (".x*xx.x", OpenFour, ClosedFour), ("ox*xx.x", ClosedFour, Nothing)]
        {
            assert_eq!([line(text, true), line(text, false)], [five_or_more, exactly_five], "{text}");
        }
    }
}
