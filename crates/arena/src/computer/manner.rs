//! The kinds of move that a character can have a taste for.

use wuzi_rules::{Board, Color, Direction, Point, Position};

use super::rows::{Row, rows_through};

/// Nobody plays further than this from every stone, unless the search finds a good reason.
const NEAR: i32 = 2;
/// What a move loses, beyond the noise, for being further away.
const DISTANCE_PENALTY: i16 = 100;

/// A kind of move, which the board alone tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// The stone touches the opponent's last one.
    Close,
    /// It makes an open three.
    Threes,
    /// It makes a three or a four with a gap in it.
    Gaps,
    /// It blocks an open two, or anything stronger.
    Guarding,
    /// It makes open twos on at least two lines, and no threat.
    Building,
    /// It makes a four.
    Fours,
    /// It lies at least three points from the opponent's last stone.
    Elsewhere,
    /// It makes neither a four nor an open three.
    Quiet,
    /// It makes a four or an open three.
    Forcing,
    /// It makes an open two, or anything stronger, on a diagonal.
    Diagonals,
}

/// The best row that a stone would join on one line.
struct Joined {
    /// It includes the new stone.
    row: Row,
    /// Whether there is room for a five in more than one place.
    is_open: bool,
}

impl Joined {
    fn is_open_two(&self) -> bool {
        self.is_open && self.row.stones.len() == 2
    }

    fn is_three(&self) -> bool {
        self.is_open && self.row.stones.len() == 3
    }

    fn is_four(&self) -> bool {
        self.row.stones.len() >= 4
    }

    fn is_threat(&self) -> bool {
        self.is_three() || self.is_four()
    }
}

fn joined(board: &Board, point: Point, color: Color) -> Vec<Joined> {
    let mut board = board.clone();
    board.set(point, Some(color));
    let rows: Vec<Row> = rows_through(&board, point, color).collect();
    let best = |direction| {
        let places = |row: &Row| rows.iter().filter(|&other| other == row).count();
        let row =
            rows.iter().filter(|row| row.direction == direction).max_by_key(|row| (row.stones.len(), places(row)))?;
        Some(Joined { row: row.clone(), is_open: places(row) > 1 })
    };
    Direction::ALL.into_iter().filter_map(best).collect()
}

impl Manner {
    /// Whether the mover's stone on the vacant `point` is a move of this kind. `last` is the opponent's last stone.
    pub fn fits(self, position: &Position, point: Point, last: Option<Point>) -> bool {
        let made_by = |color| joined(position.board(), point, color);
        let (us, distance) = (position.to_move(), last.map(|last| last.distance(point)));
        match self {
            Manner::Close => distance == Some(1),
            Manner::Elsewhere => distance >= Some(3),
            Manner::Threes => made_by(us).iter().any(Joined::is_three),
            Manner::Fours => made_by(us).iter().any(Joined::is_four),
            Manner::Forcing => made_by(us).iter().any(Joined::is_threat),
            Manner::Quiet => !made_by(us).iter().any(Joined::is_threat),
            Manner::Guarding => made_by(!us).iter().any(Joined::is_threat),
            Manner::Gaps => made_by(us).iter().any(|made| made.is_threat() && made.row.is_gapped()),
            Manner::Diagonals => {
                made_by(us).iter().any(|made| made.row.is_diagonal() && (made.is_open_two() || made.is_threat()))
            }
            Manner::Building => {
                let made = made_by(us);
                made.iter().filter(|made| made.is_open_two()).count() >= 2 && !made.iter().any(Joined::is_threat)
            }
        }
    }
}

pub fn is_far(position: &Position, point: Point) -> bool {
    position.board().stones().all(|(stone, _)| stone.distance(point) > NEAR)
}

/// What each move is worth beyond its score: more if it suits the taste, and less if it is far from the stones.
pub fn bonuses(
    position: &Position,
    last: Option<Point>,
    taste: Option<(Manner, i16)>,
    noise: u16,
) -> Vec<(Point, i16)> {
    let bonus = |point: Point| match taste {
        _ if is_far(position, point) => Some((point, -DISTANCE_PENALTY - noise as i16)),
        Some((manner, points)) => manner.fits(position, point, last).then_some((point, points)),
        None => None,
    };
    position.board().vacant_points().filter_map(bonus).collect()
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Rule, Size, parse_moves};

    use super::{Manner::*, *};

    #[test]
    fn each_manner_fits_its_own_moves() {
        let moves = parse_moves("h8 h10 i8 i10 d4 c3 e5 m2 f6 j7").unwrap();
        let position = Position::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let all = [Close, Threes, Gaps, Guarding, Building, Fours, Elsewhere, Quiet, Forcing, Diagonals];
        for (point, expected) in [
            ("j8", &[Close, Threes, Forcing][..]),
            ("k8", &[Close, Threes, Gaps, Forcing]),
            ("g7", &[Fours, Elsewhere, Forcing, Diagonals]),
            ("j10", &[Guarding, Elsewhere, Quiet]),
            ("h7", &[Building, Quiet, Diagonals]),
        ] {
            let fits = |manner: &Manner| manner.fits(&position, point.parse().unwrap(), moves.last().copied());
            assert_eq!(all.into_iter().filter(fits).collect::<Vec<_>>(), expected, "{point}");
        }
    }
}
