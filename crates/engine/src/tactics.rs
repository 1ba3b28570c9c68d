//! What the threats on the board decide without any search.

use wuzi_rules::Color;

use crate::board::{Board, Cell, CellSet, Threats};

/// How things stand for the side to move. Plies count up to and including the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The mover wins by force.
    Win {
        /// The winning move.
        cell: Cell,
        /// The plies to the five.
        plies: i32,
    },
    /// The opponent makes five next, whatever we do.
    Lost,
    /// The opponent's four must be blocked here.
    Block(Cell),
    /// Nothing is decided, so the position must be searched.
    Open(AvailableThreats),
}

/// The kinds of threat that each side could make next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AvailableThreats {
    /// The threats of the side to move.
    pub ours: Threats,
    /// The threats of its opponent.
    pub theirs: Threats,
}

/// A threat that wins by force unless it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    OpenFour,
    FourThree,
}

/// The only moves that can meet a danger: every block, and our own fours.
#[derive(Clone, Copy, Debug)]
pub struct Defences {
    pub danger: Danger,
    pub cells: CellSet,
}

impl Danger {
    /// Plies to the opponent's five after any other move.
    pub fn plies_if_ignored(self) -> i32 {
        match self {
            Danger::OpenFour => 4,
            Danger::FourThree => 6,
        }
    }
}

impl Board {
    /// The kinds of threat that each side could make with its next stone.
    #[inline]
    pub fn available_threats(&self) -> AvailableThreats {
        let us = self.to_move();
        AvailableThreats { ours: self.available(us), theirs: self.available(!us) }
    }

    /// Whether the threats alone decide the position or force a move. The board is left as it was.
    #[inline]
    pub fn situation(&mut self) -> Situation {
        let available_threats = self.available_threats();
        let urgent = Threats::FIVE | Threats::OPEN_FOUR | Threats::FOUR_THREE | Threats::DOUBLE_THREE;
        if available_threats.ours.any(urgent) || available_threats.theirs.any(Threats::FIVE) {
            self.forced_situation(available_threats).unwrap_or(Situation::Open(available_threats))
        } else {
            Situation::Open(available_threats)
        }
    }

    fn forced_situation(&mut self, AvailableThreats { ours, theirs }: AvailableThreats) -> Option<Situation> {
        let us = self.to_move();
        if ours.any(Threats::FIVE) {
            return self.win_by(Threats::FIVE, 1, |_, _| true);
        }
        if theirs.any(Threats::FIVE) {
            let mut fives = self.cells_with(!us, Threats::FIVE).into_iter();
            let cell = fives.next()?;
            let lost = fives.next().is_some() || self.is_forbidden(cell, us);
            return Some(if lost { Situation::Lost } else { Situation::Block(cell) });
        }
        let mut win = None;
        if ours.any(Threats::OPEN_FOUR) {
            win = self.win_by(Threats::OPEN_FOUR, 3, |board, cell| !board.is_forbidden(cell, us));
        }
        if win.is_none() && ours.any(Threats::FOUR_THREE) {
            win = self.win_by(Threats::FOUR_THREE, 5, |board, cell| board.four_three_wins(cell, us));
        }
        // Our stone could turn a forbidden double four into a legal four, so suspects count too.
        if win.is_none() && ours.any(Threats::DOUBLE_THREE) && !theirs.any(Threats::FOUR | Threats::SUSPECT) {
            win = self.win_by(Threats::DOUBLE_THREE, 5, |_, _| true);
        }
        win
    }

    #[inline]
    fn win_by(&mut self, threat: Threats, plies: i32, wins: impl Fn(&mut Board, Cell) -> bool) -> Option<Situation> {
        let cell = self.cells_with(self.to_move(), threat).into_iter().find(|&cell| wins(self, cell))?;
        Some(Situation::Win { cell, plies })
    }

    /// The cells that would complete five after a stone of `color` on `cell`.
    #[inline]
    pub fn five_cells(&self, cell: Cell, color: Color) -> impl Iterator<Item = Cell> + '_ {
        (0..4).flat_map(move |line| {
            let facts = self.facts(cell, line, color);
            self.along(cell, line, if facts.shape.is_four() { facts.upgrades } else { Default::default() })
        })
    }

    /// Whether a four-three surely wins: the forced block makes no four, and the three is real.
    fn four_three_wins(&mut self, cell: Cell, color: Color) -> bool {
        let Some(block) = self.five_cells(cell, color).next() else { return false };
        if self.threats(block, !color).any(Threats::FOUR | Threats::SUSPECT) {
            return false;
        }
        if !self.rule().restricts(color) {
            return true;
        }
        if self.is_forbidden(cell, color) {
            return false;
        }
        self.place(cell, color);
        self.place(block, !color);
        let real = (0..4).any(|line| self.has_real_three(cell, line));
        self.remove_last();
        self.remove_last();
        real
    }

    /// The answers to the opponent's winning threat, if there is one. Some may be forbidden.
    #[inline]
    pub fn defences(&mut self, available_threats: AvailableThreats) -> Option<Defences> {
        if available_threats.theirs.any(Threats::OPEN_FOUR | Threats::FOUR_THREE) {
            self.defences_against(Danger::OpenFour).or_else(|| self.defences_against(Danger::FourThree))
        } else {
            None
        }
    }

    fn defences_against(&mut self, danger: Danger) -> Option<Defences> {
        let them = !self.to_move();
        let threat = if danger == Danger::OpenFour { Threats::OPEN_FOUR } else { Threats::FOUR_THREE };
        let mut common: Option<CellSet> = None;
        for cell in self.cells_with(them, threat) {
            // A distant stone can make a suspect cell forbidden, so its blocks cannot be listed.
            if self.threats(cell, them).any(Threats::SUSPECT)
                || (danger == Danger::FourThree && !self.four_three_wins(cell, them))
            {
                continue;
            }
            let mut blocks: CellSet = self.five_cells(cell, them).chain([cell]).collect();
            if danger == Danger::FourThree {
                self.add_four_three_blocks(cell, &mut blocks);
            }
            *common.get_or_insert(blocks) &= blocks;
        }
        let mut cells = common?;
        cells |= self.cells_with(!them, Threats::FOUR);
        Some(Defences { danger, cells })
    }

    /// A four-three also fails if its three is blocked, or if blocking its four makes a four of ours.
    fn add_four_three_blocks(&self, cell: Cell, blocks: &mut CellSet) {
        let us = self.to_move();
        for line in 0..4 {
            blocks.extend(self.along(cell, line, self.facts(cell, line, !us).blocks));
            for block in self.five_cells(cell, !us) {
                blocks.extend(self.along(block, line, self.facts(block, line, us).fours));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::tests::on_random_boards;

    /// Whether the mover makes five within `plies` by fours, against every reply.
    fn wins_within(board: &mut Board, plies: i32) -> bool {
        let us = board.to_move();
        if board.available(us).any(Threats::FIVE) {
            return true;
        }
        plies > 1 && board.cells_with(us, Threats::FOUR).into_iter().any(|cell| wins_with(board, cell, plies))
    }

    fn wins_with(board: &mut Board, cell: Cell, plies: i32) -> bool {
        !board.is_forbidden(cell, board.to_move()) && after(board, cell, |board| loses_within(board, plies - 1))
    }

    fn loses_within(board: &mut Board, plies: i32) -> bool {
        // Against a four, any move but a block leaves the five.
        let mut replies = legal_cells(board);
        if board.available(!board.to_move()).any(Threats::FIVE) {
            replies &= board.cells_with(!board.to_move(), Threats::FIVE);
        }
        !board.available(board.to_move()).any(Threats::FIVE)
            && replies.into_iter().all(|cell| after(board, cell, |board| wins_within(board, plies - 1)))
    }

    fn legal_cells(board: &mut Board) -> CellSet {
        board.vacant_cells().into_iter().filter(|&cell| !board.is_forbidden(cell, board.to_move())).collect()
    }

    fn after(board: &mut Board, cell: Cell, look: impl FnOnce(&mut Board) -> bool) -> bool {
        board.play(cell);
        let seen = look(board);
        board.undo();
        seen
    }

    #[test]
    fn announced_results_hold_and_no_defence_is_left_out() {
        let (mut wins, mut four_threes) = (0, 0);
        on_random_boards(25, |board, position| match board.situation() {
            Situation::Win { cell, plies } if plies > 1 => {
                assert!(wins_with(board, cell, plies), "{position:?}");
                wins += 1;
            }
            Situation::Lost => assert!(loses_within(board, 2), "{position:?}"),
            Situation::Open(available_threats) => {
                let Some(Defences { danger, cells }) = board.defences(available_threats) else { return };
                for other in legal_cells(board).into_iter().filter(|&cell| !cells.contains(cell)) {
                    let lost = after(board, other, |board| wins_within(board, danger.plies_if_ignored() - 1));
                    assert!(lost, "{} also defends in {position:?}", board.point(other));
                }
                four_threes += usize::from(danger == Danger::FourThree);
            }
            _ => {}
        });
        assert!(wins > 100 && four_threes > 5, "{wins} wins, {four_threes} four-threes");
    }
}
