use crate::{Color, Direction, Line, Point, Size};

const SIDE: usize = Size::MAX_SIDE as usize;

/// The stones on a grid. A board knows no rule and no side to move; see [`crate::Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    rows: [[Option<Color>; SIDE]; SIDE],
    stone_count: usize,
}

/// An unbroken row through a point. Its ends are counted in steps from that point.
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
    /// Creates an empty board.
    pub fn new(size: Size) -> Board {
        Board { size, rows: [[None; SIDE]; SIDE], stone_count: 0 }
    }

    /// Returns the number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the stone on `point`, or `None` if the point is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.rows[point.row() as usize][point.column() as usize]
    }

    /// Whether `point` is on the board and has no stone.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.stone(point).is_none()
    }

    /// Places or replaces a stone, or removes it if `stone` is `None`. Points off the board are ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if self.size.contains(point) {
            let slot = &mut self.rows[point.row() as usize][point.column() as usize];
            self.stone_count = self.stone_count + usize::from(stone.is_some()) - usize::from(slot.is_some());
            *slot = stone;
        }
    }

    /// Returns the number of stones of both colours, in constant time.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// Whether every point holds a stone.
    pub fn is_full(&self) -> bool {
        self.stone_count == self.size.area()
    }

    /// Iterates over the stones, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// Iterates over the empty points, row by row from `a1`.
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
