//! The simple faults that the rules alone can show, without a search.

use wuzi_rules::{Foul, IllegalMove, Point, Position};

use crate::{
    Row, Threats,
    rows::{after, five_points, rows, rows_made},
};

/// A move's plain fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Oversight {
    /// The move is forbidden.
    Foul(Foul),
    /// The player had this four, and did not make five.
    MissedFive(Row),
    /// The opponent had a four or an open three, and still has.
    Unanswered {
        /// The opponent's row.
        row: Row,
        /// The points that would have stopped it.
        blocks: Vec<Point>,
    },
}

impl Oversight {
    /// What the mover overlooks by playing on the vacant `point`, or with `None` by passing. A threat that no legal
    /// move could stop is not overlooked.
    pub fn of(position: &Position, point: Option<Point>) -> Option<Oversight> {
        let (us, threats) = (position.to_move(), Threats::of(position));
        if point.is_some_and(|point| position.makes_five(point, us)) {
            return None;
        }
        if let Some(Err(IllegalMove::Forbidden(foul))) = point.map(|point| position.check(point)) {
            return five_points(position, !us).next().is_none().then_some(Oversight::Foul(foul));
        }
        if let Some(four) = threats.rows.iter().find(|row| row.color == us && row.is_four()) {
            return Some(Oversight::MissedFive(four.clone()));
        }
        let row = threat_left(position, point)?;
        let stops_all = |&block: &Point| position.check(block).is_ok() && threat_left(position, Some(block)).is_none();
        let near_row = |block: &Point| row.line.stones().iter().any(|stone| stone.distance(*block) <= 2);
        let blocks_row = |&block: &Point| !rows(&after(position, block), !us).iter().any(|left| left.line == row.line);
        let blocks: Vec<Point> =
            position.board().vacant_points().filter(near_row).filter(blocks_row).filter(stops_all).collect();
        (!blocks.is_empty()).then_some(Oversight::Unanswered { row, blocks })
    }
}

/// The opponent's four that is left after a move, or else their open three unless the move makes a four.
fn threat_left(position: &Position, point: Option<Point>) -> Option<Row> {
    let makes_four = || point.is_some_and(|point| rows_made(position, point).iter().any(Row::is_four));
    rows(&after(position, point), !position.to_move()).into_iter().next().filter(|row| row.is_four() || !makes_four())
}
