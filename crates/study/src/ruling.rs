//! Why a point is forbidden to Black, or why it only looks so.

use wuzi_rules::{Color::Black, Direction, Foul, FoulKind, Line, Point, Position, Rule};

use crate::rows::{Row, rows, run, run_ends, with_stone};

/// Explains whether a black stone on a point is a foul in Renju.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// The stone is this foul.
    Forbidden(Foul),
    /// The stone makes five, which wins whatever else it makes.
    Five,
    /// The stone seems to make two threes or two fours, but at most one of them counts.
    NotDouble {
        /// The row that counts, if any.
        real: Vec<Line>,
        /// The rows that do not count, each with the reason.
        false_rows: Vec<FalseRow>,
    },
    /// The stone makes one four and one three, which is no foul.
    FourThree {
        /// The stones of the four.
        four: Line,
        /// The stones of the three.
        three: Line,
    },
    /// The stone makes nothing that resembles a foul.
    Allowed,
}

/// A three or a four that does not count towards a foul.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FalseRow {
    /// The row's stones, including the point that was asked about.
    pub line: Line,
    /// Why the row does not count.
    pub flaw: Flaw,
}

/// Why an apparent three or four does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// A four that this point would turn into an overline, not a five.
    FourToOverline(Point),
    /// A three whose four would not be open, because this end of it makes an overline.
    ThreeToOverline(Point),
    /// A three that becomes an open four only by a foul, as on this point.
    NeedsFoul(Point, FoulKind),
    /// A three that becomes an open four only by a move that makes five, as on this point.
    NeedsFive(Point),
    /// A three with no room for an open four, because of this white stone or else the edge.
    Blocked(Option<Point>),
}

impl Flaw {
    /// The point to highlight as the cause; `None` if the cause is the edge of the board.
    pub fn point(self) -> Option<Point> {
        match self {
            Flaw::FourToOverline(at) | Flaw::ThreeToOverline(at) | Flaw::NeedsFoul(at, _) | Flaw::NeedsFive(at) => {
                Some(at)
            }
            Flaw::Blocked(stone) => stone,
        }
    }
}

impl Ruling {
    /// The ruling on a black stone on `point`, whoever is to move. It is `None` outside Renju, and where the point is
    /// not vacant.
    pub fn at(position: &Position, point: Point) -> Option<Ruling> {
        if !position.rule().restricts(Black) || !position.board().is_vacant(point) {
            return None;
        }
        if position.makes_five(point, Black) {
            return Some(Ruling::Five);
        }
        Some(
            position
                .foul_at(point)
                .map_or_else(|| allowed(&with_stone(position, point, Black), point), Ruling::Forbidden),
        )
    }
}

/// The ruling on a point that is not forbidden. `played` already holds the stone on `point`.
fn allowed(played: &Position, point: Point) -> Ruling {
    let through = |position: &Position| rows(position, Black).into_iter().filter(|row| row.holds(point));
    let (fours, threes): (Vec<Row>, Vec<Row>) = through(played).partition(Row::is_four);
    let counts = |line: &Line| fours.iter().chain(&threes).any(|row| row.line == *line);
    // Under freestyle rules every apparent row counts, so that finds the rows that a person sees.
    let apparent: Vec<Row> = through(&Position::from_board(Rule::Freestyle, played.board().clone(), Black)).collect();
    let (mut false_fours, mut false_threes) = (Vec::new(), Vec::new());
    for row in apparent.iter().filter(|row| !counts(&row.line)) {
        let line = row.line.clone();
        if row.is_four() {
            false_fours.push(FalseRow { line, flaw: Flaw::FourToOverline(row.points[0]) });
        } else {
            false_threes.extend(flaw_of_three(played, row).map(|flaw| FalseRow { line, flaw }));
        }
    }
    let is_unused = |&way: &Direction| apparent.iter().all(|row| direction_of(&row.line) != Some(way));
    false_threes
        .extend(Direction::ALL.into_iter().filter(is_unused).filter_map(|way| closed_three(played, point, way)));

    let lines = |rows: &[Row]| rows.iter().map(|row| row.line.clone()).collect();
    match (&fours[..], &threes[..]) {
        _ if fours.len() + false_fours.len() > 1 => Ruling::NotDouble { real: lines(&fours), false_rows: false_fours },
        _ if threes.len() + false_threes.len() > 1 => {
            Ruling::NotDouble { real: lines(&threes), false_rows: false_threes }
        }
        ([four], [three]) => Ruling::FourThree { four: four.line.clone(), three: three.line.clone() },
        _ => Ruling::Allowed,
    }
}

fn direction_of(line: &Line) -> Option<Direction> {
    let (first, last) = line.ends();
    Direction::ALL.into_iter().find(|&way| first.step(way, first.distance(last)) == Some(last))
}

/// The flaw of the extension that comes nearest to working.
fn flaw_of_three(played: &Position, three: &Row) -> Option<Flaw> {
    let direction = direction_of(&three.line)?;
    let flaw = |&extension: &Point| {
        let extended = with_stone(played, extension, Black);
        let mut ends = run_ends(played.board(), extension, direction, Black).into_iter().flatten();
        match ends.find(|&end| run(extended.board(), end, direction, Black).count() > 5) {
            Some(end) => Some(Flaw::ThreeToOverline(end)),
            None => played.foul_at(extension).map(|foul| Flaw::NeedsFoul(extension, foul.kind)),
        }
    };
    three.points.iter().filter_map(flaw).min_by_key(|flaw| matches!(flaw, Flaw::ThreeToOverline(_)))
}

/// Three black stones within four points, on a line that has no apparent open three.
fn closed_three(played: &Position, point: Point, direction: Direction) -> Option<FalseRow> {
    let board = played.board();
    let at = |steps| point.step(direction, steps).filter(|&near| board.size().contains(near));
    let is_black = |&near: &Point| board.stone(near) == Some(Black);
    let within_window = |first: i32| {
        let window: Vec<Point> = (first..first + 4).map(at).collect::<Option<_>>()?;
        let (stones, others): (Vec<Point>, Vec<Point>) = window.into_iter().partition(is_black);
        let gap = others.first().copied().filter(|&gap| others.len() == 1 && board.is_vacant(gap))?;
        let mut beyond = [first - 1, first + 4].map(at).into_iter();
        let blocker = beyond.find(|end| end.is_none_or(|end| board.stone(end) == Some(!Black)));
        let flaw = blocker.map(Flaw::Blocked).or(played.makes_five(gap, Black).then_some(Flaw::NeedsFive(gap)))?;
        Some(FalseRow { line: Line::of(stones)?, flaw })
    };
    (-3..=0).filter_map(within_window).min_by_key(|row| matches!(row.flaw, Flaw::Blocked(_)))
}
