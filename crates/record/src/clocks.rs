//! The players' clocks at a node of a record.

use std::time::Duration;

use wuzi_rules::{Action, ByColor, Color, Opening, Position, Rule, Task};

use crate::{NodeId, Record};

impl Record {
    /// The clock of the side to move at a node, or `None` if the record does not tell it.
    ///
    /// [`crate::Notes::time_left`] is a different clock: that of the player who made the node's own move.
    pub fn mover_clock_at(&self, id: NodeId) -> Option<Duration> {
        self.clocks_at(id)[self.view_at(id).to_move]
    }

    /// Both clocks after a node's move and its opening decisions, by the colours that the players hold then.
    ///
    /// A clock is `None` if the record has no time for that player's latest action, as in an added variation.
    pub fn clocks_at(&self, id: NodeId) -> ByColor<Option<Duration>> {
        // In Wuzi's own games a time belongs to whoever placed the stone, which in an opening can be the player of the
        // other colour. Only following the protocol tells who that was. Other programs go by the stone's colour.
        let is_from_table = self.info.table.is_some();
        let mut opening = Opening::new(self.info.protocol.filter(|_| is_from_table).unwrap_or_default());
        let mut position = Position::new(Rule::Freestyle, self.size());
        let mut clocks = ByColor::from_fn(|_| self.info.time_control.initial().filter(|_| is_from_table));
        let mut move_count = 0;
        for node in self.path_to(id).into_iter().map(|id| self.node(id)) {
            if let Some(played) = node.played() {
                // Prepared moves skip the choices of colour between them.
                if let Task::Choose(_) = opening.step(&position).task {
                    opening.advance(&mut position, Action::Keep);
                }
                move_count += 1;
                if move_count > self.info.prepared_moves() {
                    let player = opening.steps_left().first().map_or(played.color, |step| step.holder);
                    clocks[player] = node.notes().time_left;
                }
                opening.advance(&mut position, played.point.map_or(Action::Pass, Action::Place));
            }
            for decision in &node.notes().decisions {
                if let Some(&step) = opening.steps_left().first() {
                    clocks[step.holder] = decision.time_left;
                    // A declaration adds steps, so a file full of stray ones would make the opening grow without end.
                    if matches!(step.task, Task::Declare { .. }) || !matches!(decision.action, Action::Declare(_)) {
                        opening.advance(&mut position, decision.action);
                    }
                }
                if decision.action == Action::Swap {
                    clocks = ByColor::new(clocks[Color::White], clocks[Color::Black]);
                }
            }
        }
        clocks
    }
}
