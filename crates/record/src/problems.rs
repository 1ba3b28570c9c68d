//! Telling problems, which are positions to solve, from games.

use wuzi_rules::Color;

use crate::{GameInfo, NodeId, Record};

impl Record {
    /// The node with the position to solve, or `None` if this record is not a problem. Any later moves are the solution.
    ///
    /// A problem has set-up stones before its first move. A game can begin that way too, so a record is not a problem
    /// if Wuzi saved it from a table, or if it names a player and either has a result or lacks a title.
    pub fn problem_node(&self) -> Option<NodeId> {
        let info = &self.info;
        if info.table.is_some() || (info.names_a_player() && (info.result.is_some() || info.title.is_empty())) {
            return None;
        }
        // Some editors spread the stones over several nodes. A comment or a fork shows that the position is complete.
        let mut problem = None;
        for id in self.main_line().take_while(|&id| self.node(id).played().is_none()) {
            let (node, notes) = (self.node(id), self.node(id).notes());
            if problem.is_some() || notes.setup.iter().any(|(_, stone)| stone.is_some()) {
                problem = Some(id);
                if node.is_fork() || !notes.comment.is_empty() {
                    break;
                }
            }
        }
        problem
    }

    /// The node that a shared link or code shows, if the record came from one that does not simply show a game's end.
    pub fn shown_node(&self) -> Option<NodeId> {
        self.main_line().nth(self.info.shown_moves?)
    }

    /// The node that a viewer shows first: the one that a link shows, a problem's position, the root of a library of
    /// openings, or a game's end.
    pub fn initial_node(&self) -> NodeId {
        let is_library = self.info.result.is_none() && self.main_line().take(4).any(|id| self.node(id).is_fork());
        self.shown_node()
            .or_else(|| self.problem_node())
            .unwrap_or_else(|| if is_library { Record::ROOT } else { self.end() })
    }
}

impl GameInfo {
    /// Whether either player has a name, other than the "Black" and "White" that SGF editors fill in by default.
    pub fn names_a_player(&self) -> bool {
        Color::ALL.iter().any(|&color| is_real_name(&self.players[color]))
    }
}

pub(crate) fn is_real_name(name: &str) -> bool {
    let placeholders = ["", "?", "black", "white", "黑", "黒", "白", "黑方", "白方"];
    !placeholders.iter().any(|placeholder| name.eq_ignore_ascii_case(placeholder))
}
