use crate::{Color, Direction, Line, Point, Size};

const SIDE: usize = Size::MAX_SIDE as usize;

/// Stones on a grid, with no rule and no turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    rows: [[Option<Color>; SIDE]; SIDE],
    stone_count: usize,
}

/// An unbroken row through some point, as steps from that point.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: i32,
    pub last: i32,
}

impl Run {
    pub fn len(self) -> i32 {
        self.last - self.first + 1
    }

    pub fn points(self, origin: Point, direction: Direction) -> impl Iterator<Item = Point> {
        (self.first..=self.last).filter_map(move |steps| origin.step(direction, steps))
    }

    pub fn line(self, origin: Point, direction: Direction) -> Line {
        Line::new(self.points(origin, direction))
    }
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board { size, rows: [[None; SIDE]; SIDE], stone_count: 0 }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on `point`; `None` if it is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.rows[point.row() as usize][point.column() as usize]
    }

    /// Whether `point` is on the board and has no stone.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.stone(point).is_none()
    }

    /// Puts down, replaces or (with `None`) lifts a stone. Points off the board are ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if self.size.contains(point) {
            let slot = &mut self.rows[point.row() as usize][point.column() as usize];
            self.stone_count = self.stone_count + usize::from(stone.is_some()) - usize::from(slot.is_some());
            *slot = stone;
        }
    }

    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    pub fn is_full(&self) -> bool {
        self.stone_count == self.size.area()
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.stone(point).is_none())
    }

    /// The stone `steps` along `direction` from `point`.
    #[inline]
    pub(crate) fn stone_along(&self, point: Point, direction: Direction, steps: i32) -> Option<Color> {
        self.stone(point.step(direction, steps)?)
    }

    /// The unbroken row of `color` through `point`, counting `point` as one of its stones.
    pub(crate) fn run(&self, point: Point, direction: Direction, color: Color) -> Run {
        let reach = |sign: i32| {
            (1..).take_while(|&steps| self.stone_along(point, direction, sign * steps) == Some(color)).count() as i32
        };
        Run { first: -reach(-1), last: reach(1) }
    }
}
