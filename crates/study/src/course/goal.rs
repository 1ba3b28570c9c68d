//! What a step asks. Moves are judged by the rules, not against a list, so every right one is accepted.

use wuzi_rules::{Color, Direction, FoulKind, IllegalMove, Point, Position};

use crate::{
    Row, RowKind, Threats,
    rows::{after, five_points, rows, rows_made},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Read,
    Five,
    /// Stop the opponent's four or open three.
    Defend,
    Make(RowKind),
    FourThree,
    /// Win by continuous fours, played out to the five.
    WinByFours,
    /// Point at a foul of this kind, without placing a stone.
    FindFoul(FoulKind),
    Choose(Color),
    /// Of three marked points, play the one that favours nobody.
    KeepEven {
        even: &'static str,
        for_black: &'static str,
        for_white: &'static str,
    },
}

/// Why a learner's answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WrongAnswer {
    /// The move breaks the rules.
    Illegal(IllegalMove),
    /// The move should have made five.
    NoFive,
    /// This row of the opponent's is still a threat after the move.
    StillStands(Row),
    /// The move should have made a four.
    NoFour,
    /// The move makes a four, but only one point completes it.
    FourNotOpen,
    /// The move should have made an open three.
    NoOpenThree,
    /// A four-three was asked for, and the move makes only the four.
    FourWithoutThree,
    /// A four-three was asked for, and the move makes only the three.
    ThreeWithoutFour,
    /// A four-three was asked for, and the move makes neither part.
    NeitherFourNorThree,
    /// The move is a four, but after the block on this point, fours no longer win.
    FoursRunOut(Point),
    /// The point is not a foul of the kind that was asked for.
    NotThatFoul(FoulKind),
    /// The position favours this colour, so the choice is not the right one.
    Favours(Color),
    /// The point is not one of the marked choices.
    NotMarked,
}

impl Goal {
    pub fn judge(self, position: &Position, point: Point) -> Result<(), WrongAnswer> {
        let require = |holds, wrong| if holds { Ok(()) } else { Err(wrong) };
        if let Goal::FindFoul(kind) = self {
            return require(
                position.foul_at(point).is_some_and(|foul| foul.kind == kind),
                WrongAnswer::NotThatFoul(kind),
            );
        }
        position.check(point).map_err(WrongAnswer::Illegal)?;
        let (us, made) = (position.to_move(), rows_made(position, point));
        let has = |kind| made.iter().any(|row| row.kind == kind);
        let (five, four, three) =
            (position.makes_five(point, us), made.iter().any(Row::is_four), has(RowKind::OpenThree));
        match self {
            Goal::Five => require(five, WrongAnswer::NoFive),
            Goal::Defend => {
                rows(&after(position, point), !us).into_iter().next().map(WrongAnswer::StillStands).map_or(Ok(()), Err)
            }
            Goal::Make(RowKind::OpenThree) => require(three, WrongAnswer::NoOpenThree),
            Goal::Make(RowKind::OpenFour) if four => require(has(RowKind::OpenFour), WrongAnswer::FourNotOpen),
            Goal::Make(_) => require(four, WrongAnswer::NoFour),
            Goal::FourThree if four => require(three, WrongAnswer::FourWithoutThree),
            Goal::FourThree => {
                Err(if three { WrongAnswer::ThreeWithoutFour } else { WrongAnswer::NeitherFourNorThree })
            }
            Goal::WinByFours if five || four_wins(position, point) => Ok(()),
            Goal::WinByFours if five_points(position, us).next().is_some() => Err(WrongAnswer::NoFive),
            Goal::WinByFours => Err(five_points(&after(position, point), us)
                .next()
                .map_or(WrongAnswer::NoFour, WrongAnswer::FoursRunOut)),
            Goal::KeepEven { even, for_black, for_white } => match point.to_string() {
                name if name == for_black => Err(WrongAnswer::Favours(Color::Black)),
                name if name == for_white => Err(WrongAnswer::Favours(Color::White)),
                name => require(name == even, WrongAnswer::NotMarked),
            },
            Goal::Read | Goal::FindFoul(_) | Goal::Choose(_) => Err(WrongAnswer::NotMarked),
        }
    }

    /// The most direct right move.
    pub fn answer(self, position: &Position) -> Option<Point> {
        let us = position.to_move();
        let directness = |&point: &Point| {
            let strongest = rows_made(position, point).iter().map(|row| row.kind).max();
            (position.makes_five(point, us), strongest)
        };
        // Only likely points are tried, because trying all would take too long for one frame.
        let near = |&point: &Point| match self {
            Goal::WinByFours => may_make_four(position, point),
            Goal::KeepEven { even, .. } => point.to_string() == even,
            _ => position.board().stones().any(|(stone, _)| stone.distance(point) <= 1),
        };
        position
            .board()
            .vacant_points()
            .filter(near)
            .filter(|&point| self.judge(position, point).is_ok())
            .max_by_key(directness)
    }
}

/// The opponent's answer to the threat on the board: a block, or a move nearby where every block is forbidden.
pub fn reply(position: &Position) -> Option<Point> {
    let urgent = five_points(position, !position.to_move()).chain(Threats::of(position).must_defend).next()?;
    position.legal_moves().min_by_key(|point| point.distance(urgent))
}

fn may_make_four(position: &Position, point: Point) -> bool {
    let is_ours = |near: &Point| position.board().stone(*near) == Some(position.to_move());
    Direction::ALL
        .into_iter()
        .any(|way| (-4..=4).filter_map(|steps| point.step(way, steps)).filter(is_ours).count() >= 3)
}

/// Whether the mover's stone on `point` is a four from which continuous fours win. Plain recursion is fast enough,
/// because the lessons' boards hold few fours.
fn four_wins(position: &Position, point: Point) -> bool {
    if !may_make_four(position, point) || position.check(point).is_err() {
        return false;
    }
    let (us, attacked) = (position.to_move(), after(position, point));
    let Some(block) = five_points(&attacked, us).next() else { return false };
    let blocked = after(&attacked, block);
    five_points(&attacked, !us).next().is_none()
        && (attacked.check(block).is_err()
            || five_points(&blocked, us).next().is_some()
            || blocked.board().vacant_points().any(|next| four_wins(&blocked, next)))
}
