//! The moves of a record that a review is about.

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Area, Opening, Point, Position, Protocol, Rule, Step, Task, ThirdWay};

use crate::rows::is_won;

pub struct Play {
    pub node: NodeId,
    /// The position before the move.
    pub position: Position,
    pub point: Option<Point>,
    pub is_opening: bool,
    /// The opening decisions between the last move and this one.
    pub decided: Vec<Action>,
}

/// The moves from the root to `end`, or to a five if that comes first.
pub fn plays(record: &Record, end: NodeId, rule: Rule) -> impl Iterator<Item = Play> {
    let path = record.path_to(end);
    let decisions: Vec<Action> =
        path.iter().flat_map(|&node| &record.node(node).notes().decisions).map(|decision| decision.action).collect();
    // Other programs' files record no opening decisions, so the option that exempts the most moves from faults is
    // assumed.
    let took_third_way = decisions.is_empty() || decisions.contains(&Action::ThirdWay);
    let constrained = constrained_stones(record.info.protocol.unwrap_or_default(), took_third_way);
    let play = move |node| {
        let played = record.node(node).played()?;
        let mut board = record.view_at(node).board;
        if let Some(point) = played.point {
            board.set(point, None);
        }
        let is_opening =
            board.stone_count() < record.info.prepared_moves() || constrained.get(board.stone_count()) == Some(&true);
        let decided =
            record.node(record.node(node).parent()?).notes().decisions.iter().map(|made| made.action).collect();
        let position = Position::from_board(rule, board, played.color);
        Some(Play { node, position, point: played.point, is_opening, decided })
    };
    path.into_iter().filter_map(play).take_while(|play| !is_won(&play.position))
}

/// For each of the first stones, whether its player was not free to choose the strongest move: a swap follows it, its
/// area is limited, or the opponent picked it.
fn constrained_stones(protocol: Protocol, took_third_way: bool) -> Vec<bool> {
    let opening = Opening::new(protocol);
    let steps = opening.steps_left();
    let any = |steps: &[Step], wanted: fn(Task) -> bool| steps.iter().any(|step| wanted(step.task));
    let is_constrained = |(index, step): (usize, &Step)| match step.task {
        Task::Place(area) => {
            Some(area != Area::Anywhere || any(&steps[index..], |task| matches!(task, Task::Choose(_))))
        }
        _ => None,
    };
    let mut constrained: Vec<bool> = steps.iter().enumerate().filter_map(is_constrained).collect();
    if any(steps, |task| matches!(task, Task::Declare { .. } | Task::Pick)) {
        constrained.push(true);
    }
    if took_third_way && any(steps, |task| task == Task::Choose(Some(ThirdWay::PlaceTwo))) {
        constrained.extend([true, true]);
    }
    constrained
}
