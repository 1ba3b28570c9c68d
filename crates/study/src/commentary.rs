//! What a commentator can say of a move from the rules alone.

use wuzi_rules::{Color, Direction, NamedOpening, Point, Position};

use crate::{
    Oversight, Row, Threats,
    rows::{after, five_points, rows, rows_made},
};

/// A fact about one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// It is the third stone of this opening.
    Opening(NamedOpening),
    /// It makes five.
    Five,
    /// It is a plain fault.
    Oversight(Oversight),
    /// It makes a four whose only block is forbidden to Black.
    Trap {
        /// The four.
        row: Row,
        /// The forbidden point.
        block: Point,
    },
    /// It makes these fours or open threes, the strongest first.
    Attack(Vec<Row>),
    /// It blocks this four or open three.
    Block(Row),
    /// It makes open twos on this many lines, and at least two.
    Builds(usize),
}

impl Remark {
    /// The most telling fact about the mover's stone on the vacant `point`. `earlier` are the stones before it, in order.
    pub fn on(position: &Position, point: Point, earlier: &[Point]) -> Option<Remark> {
        let (us, reached) = (position.to_move(), after(position, point));
        if position.makes_five(point, us) {
            return Some(Remark::Five);
        }
        if let Some(oversight) = Oversight::of(position, Some(point)) {
            return Some(Remark::Oversight(oversight));
        }
        let (made, threats) = (rows_made(position, point), Threats::of(position));
        let is_stopped = |row: &Row| rows(&reached, !us).iter().all(|left| left.line != row.line);
        let blocked = threats
            .rows
            .into_iter()
            .find(|row| row.color != us && threats.must_defend.contains(&point) && is_stopped(row));
        // A threat is empty while the opponent can make five.
        if five_points(&reached, !us).next().is_some() {
            return blocked.map(Remark::Block);
        }
        match (&made[..], &five_points(&reached, us).collect::<Vec<_>>()[..]) {
            ([four, ..], &[block]) if reached.check(block).is_err() => Some(Remark::Trap { row: four.clone(), block }),
            ([_, ..], _) => Some(Remark::Attack(made)),
            _ if let [first, second] = *earlier => {
                NamedOpening::of(position.size(), &[first, second, point]).map(Remark::Opening)
            }
            _ => blocked
                .map(Remark::Block)
                .or(Some(open_twos(&reached, point, us)).filter(|&lines| lines >= 2).map(Remark::Builds)),
        }
    }
}

/// On how many lines the stone on `point` and one other lie in four points that are free of the opponent and open at
/// both ends.
fn open_twos(position: &Position, point: Point, color: Color) -> usize {
    let board = position.board();
    let has_two = |&direction: &Direction| {
        (-3..=0).any(|first| {
            let at = |steps| point.step(direction, steps).filter(|&at| board.size().contains(at));
            let count = |wanted| (first..first + 4).filter_map(at).filter(|&at| board.stone(at) == wanted).count();
            let is_open = [first - 1, first + 4].into_iter().all(|end| at(end).is_some_and(|end| board.is_vacant(end)));
            is_open && count(Some(color)) == 2 && count(None) == 2
        })
    };
    Direction::ALL.iter().filter(|direction| has_two(direction)).count()
}

/// Where the winner's last unbroken run of threats began: the number of `stones` before its first move. The stones
/// alternate from `start`, and the last makes five.
pub fn winning_combination(start: &Position, stones: &[Point]) -> usize {
    let (mut position, five, mut run) = (start.clone(), stones.len().saturating_sub(1), None);
    for (index, &stone) in stones.iter().enumerate().take(five) {
        if (five - index).is_multiple_of(2) {
            // Blocking a four does not give up an attack.
            let is_forced = position.makes_five(stone, !position.to_move());
            run = if rows_made(&position, stone).is_empty() { run.filter(|_| is_forced) } else { run.or(Some(index)) };
        }
        position.play_unchecked(stone);
    }
    run.unwrap_or(five)
}
