//! Converts a record for the formats that hold only moves of alternating colours.

use wuzi_rules::{Color, Point};
use wuzi_table::Move;

use super::{Loss, losses::Losses};
use crate::Node;

/// Turns a line of nodes into moves that alternate from Black and reach the same position.
#[derive(Clone, Copy, Default)]
pub struct Alternation {
    plies: usize,
}

impl Alternation {
    /// Calls `emit` with the moves that stand for `node`. Returns `None` if no moves can, as for a set-up in mid-game.
    pub fn follow(&mut self, node: &Node, losses: &mut Losses, mut emit: impl FnMut(Move)) -> Option<()> {
        let notes = node.notes();
        if !notes.setup.is_empty() {
            losses.add(if self.plies > 0 { Loss::MovesAfterSetUp } else { Loss::SetUpAsMoves });
            if self.plies > 0 {
                return None;
            }
            let of = |color| notes.setup.iter().filter(move |(_, stone)| **stone == Some(color)).map(|set| set.0);
            let mut stones = Color::ALL.map(|color| of(color).peekable());
            while stones.iter_mut().any(|stones| stones.peek().is_some()) {
                emit(self.next(stones[self.plies % 2].next()));
            }
        }
        if let Some(played) = node.played() {
            self.give_turn_to(played.color, losses, &mut emit);
            emit(self.next(played.point));
        }
        if let Some(color) = notes.to_move.filter(|_| node.first_child().is_none()) {
            self.give_turn_to(color, losses, &mut emit);
        }
        Some(())
    }

    fn give_turn_to(&mut self, color: Color, losses: &mut Losses, emit: &mut impl FnMut(Move)) {
        if color != Color::after_plies(self.plies) {
            losses.add(Loss::TurnOrder);
            emit(self.next(None));
        }
    }

    fn next(&mut self, point: Option<Point>) -> Move {
        self.plies += 1;
        Move { color: Color::after_plies(self.plies - 1), point }
    }
}
