//! What a review says of the game as a whole.

use wuzi_rules::Color;

use super::{
    JudgedDecision, Reason, Review, ReviewedMove, Verdict,
    judgement::{INACCURACY, MISTAKE},
};

/// A move's accuracy = e^(−lost win rate / COST_PER_E_FOLD).
const ACCURACY_SCALE: f32 = 0.16;
/// A missed win or a blunder counts as losing at least this much win rate, even in a game so lopsided that it cost
/// little.
const MIN_BLUNDER_COST: f32 = 0.2;
/// Below this win rate there is so little left to lose that a good move is left out of the accuracy.
const HOPELESS: f32 = 0.1;
/// Below this win rate a game counts as lost.
pub(super) const LOST: f32 = 0.2;
/// From this win rate up, a game counts as still open.
const OPEN: f32 = 0.4;

impl ReviewedMove {
    /// Black's win rate after the move, from 0 to 1.
    pub fn black_win_rate(&self) -> f32 {
        for_black(self.judgement.color, self.judgement.after)
    }

    /// The costliest fault among the opening decisions that go with this move.
    pub fn faulty_decision(&self) -> Option<&JudgedDecision> {
        let faults = self.decisions.iter().filter(|decision| decision.verdict.is_fault());
        faults.max_by(|one, other| (one.before - one.after).total_cmp(&(other.before - other.after)))
    }

    /// The move's accuracy from 0 to 1; `None` where the player had no real choice.
    fn accuracy(&self) -> Option<f32> {
        let judgement = &self.judgement;
        let cost = match judgement.verdict {
            _ if self.is_opening => return None,
            Verdict::Forced => return None,
            _ if matches!(judgement.reason, Some(Reason::Foul(_))) && judgement.best.is_none() => return None,
            Verdict::Best | Verdict::Good if judgement.before < HOPELESS => return None,
            Verdict::Best => 0.0,
            Verdict::Blunder | Verdict::MissedWin => judgement.cost().max(MIN_BLUNDER_COST),
            Verdict::Mistake => judgement.cost().max(MISTAKE),
            Verdict::Inaccuracy => judgement.cost().max(INACCURACY),
            _ => judgement.cost(),
        };
        Some((-cost / ACCURACY_SCALE).exp())
    }
}

pub(super) fn for_black(color: Color, win_rate: f32) -> f32 {
    if color == Color::Black { win_rate } else { 1.0 - win_rate }
}

impl Review {
    /// Black's win rate before the first move, and after each.
    pub fn graph(&self) -> Vec<f32> {
        let start = self.moves.first().map(|first| for_black(first.judgement.color, first.judgement.before));
        start.into_iter().chain(self.moves.iter().map(ReviewedMove::black_win_rate)).collect()
    }

    /// A player's mean accuracy from 0 to 1; `None` for a player who never had a choice.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let each: Vec<f32> = self.moves_of(color).filter_map(ReviewedMove::accuracy).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f32>() / each.len() as f32)
    }

    /// One player's faults, in the order that they were made.
    pub fn faults(&self, color: Color) -> impl Iterator<Item = &ReviewedMove> {
        self.moves_of(color).filter(|reviewed| reviewed.judgement.verdict.is_fault())
    }

    /// The loser's costliest fault since the game was last open, or the costliest move if none was a fault. If the
    /// game was not open after the opening, it is the move that goes with the loser's [faulty
    /// decision](ReviewedMove::faulty_decision). `None` where the last position is not lost for either.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        let loser = self.loser()?;
        let moves: Vec<&ReviewedMove> = self.moves_of(loser).filter(|reviewed| !reviewed.is_opening).collect();
        let last_open = moves.iter().rposition(|reviewed| reviewed.judgement.before >= OPEN);
        let decided_badly =
            |reviewed: &&ReviewedMove| reviewed.faulty_decision().is_some_and(|fault| fault.color == loser);
        if let Some(reviewed) = self.moves.iter().rfind(decided_badly).filter(|_| last_open.is_none()) {
            return Some(reviewed);
        }
        let weight = |reviewed: &ReviewedMove| {
            let judgement = &reviewed.judgement;
            (judgement.verdict.is_fault() && judgement.cost() > 0.0, (judgement.cost() * 1000.0) as u32)
        };
        moves[last_open.unwrap_or(0)..].iter().copied().rev().max_by_key(|reviewed| weight(reviewed))
    }

    pub(super) fn moves_of(&self, color: Color) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |reviewed| reviewed.judgement.color == color)
    }
}
