//! A position that knows each point's lines, and keeps them up to date as the search plays and takes back.

use wuzi_rules::{Board, ByColor, Color, Direction, FoulKind, Point, Position};

use super::line::{Cell, Line, Lines, NEIGHBOURS, Window};

pub struct Grid {
    position: Position,
    /// For each point and colour, the window along each direction.
    windows: Vec<ByColor<[Window; 4]>>,
    lines: ByColor<&'static Lines>,
}

impl Grid {
    pub fn new(position: &Position) -> Grid {
        let size = position.size();
        let edges = |point: Point, direction| {
            let is_off = |&(_, steps): &(usize, i32)| !point.step(direction, steps).is_some_and(|at| size.contains(at));
            let off_the_board = NEIGHBOURS.into_iter().enumerate().filter(is_off);
            off_the_board.fold(Window::default(), |window, (neighbour, _)| window.with(neighbour, Cell::Blocked))
        };
        let empty = |point| ByColor::from_fn(|_| Direction::ALL.map(|direction| edges(point, direction)));
        let mut grid = Grid {
            position: position.clone(),
            windows: size.points().map(empty).collect(),
            lines: ByColor::from_fn(|color| Lines::under(position.rule().overline_wins(color))),
        };
        for (stone, color) in position.board().stones() {
            grid.update_windows(stone, color, Window::with);
        }
        grid
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn to_move(&self) -> Color {
        self.position.to_move()
    }

    /// The lines that a stone of `color` makes, or would make, on `point`.
    pub fn lines(&self, point: Point, color: Color) -> [Line; 4] {
        self.windows[self.index(point)][color].map(|window| self.lines[color].of(window))
    }

    /// Why `color` may not play on the vacant `point`.
    pub fn foul(&self, point: Point, color: Color) -> Option<FoulKind> {
        // The full foul test is slow, so it runs only where the stone makes at least an open three, as every foul does.
        let is_suspect = self.position.rule().restricts(color)
            && self.lines(point, color).iter().any(|&line| line >= Line::OpenThree);
        is_suspect.then(|| self.position.foul_at(point)).flatten().map(|foul| foul.kind)
    }

    /// Whether `color` may play on the vacant `point`, and would make `line` there.
    pub fn can_make(&self, line: Line, point: Point, color: Color) -> bool {
        self.lines(point, color).contains(&line) && self.foul(point, color).is_none()
    }

    /// The vacant points where `color` can make `line`.
    pub fn points_for(&self, line: Line, color: Color) -> impl Iterator<Item = Point> {
        self.board().vacant_points().filter(move |&point| self.can_make(line, point, color))
    }

    /// Plays the mover's stone on `point`, calls `inspect` on the result, and takes the stone back.
    pub fn with_move<T>(&mut self, point: Point, inspect: impl FnOnce(&mut Grid) -> T) -> T {
        let before = self.position.clone();
        self.position.play_unchecked(point);
        self.update_windows(point, before.to_move(), Window::with);
        let result = inspect(self);
        self.update_windows(point, before.to_move(), Window::without);
        self.position = before;
        result
    }

    /// Applies `change` to the windows of each point that has `stone` as a neighbour.
    fn update_windows(&mut self, stone: Point, color: Color, change: impl Fn(Window, usize, Cell) -> Window) {
        let size = self.position.size();
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            for (neighbour, steps) in NEIGHBOURS.into_iter().enumerate() {
                let Some(point) = stone.step(direction, -steps).filter(|&point| size.contains(point)) else { continue };
                let index = self.index(point);
                let windows = &mut self.windows[index];
                windows[color][way] = change(windows[color][way], neighbour, Cell::Own);
                windows[!color][way] = change(windows[!color][way], neighbour, Cell::Blocked);
            }
        }
    }

    fn index(&self, point: Point) -> usize {
        (point.row() * self.position.size().width() + point.column()) as usize
    }
}
