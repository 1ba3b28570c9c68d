//! The verdict on one move.

use wuzi_engine::{Attack, StopFlag};
use wuzi_rules::{Color, IllegalMove, Point, Position, equivalent_points};

use super::reason::{Cause, Reason};
use crate::{
    NoAnswer, ProvenWin, Threats, WinMethod,
    evaluation::Evaluation,
    proof::{SolverBudget, find, within},
    rows::{after, five_points, rows_made},
};

/// This and the next two are the drops in win rate at which a move gets each verdict.
pub(super) const INACCURACY: f32 = 0.06;
pub(super) const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.22;
/// A win of at most this many moves is obvious: an open three, a four-three or a double three.
const OBVIOUS_WIN: u32 = 3;
/// A quiet move counts as a missed win if a win of up to this many moves, or any win by fours, was available. That
/// holds even if the move wins later.
const SHORT_WIN: u32 = 6;
const WINNING: f32 = 0.8;
/// Below this win rate, a question about one move is worth a proof of its loss.
const HOPELESS: f32 = 0.25;
const REFUTING_BUDGET: SolverBudget = SolverBudget { to_find: 1_000_000, to_shorten: 100_000 };
const RECHECK_BUDGET: SolverBudget = SolverBudget { to_find: 100_000, to_shorten: 0 };

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The coach's own choice, or a move that wins as quickly.
    Best,
    /// Not the best move, but no fault.
    Good,
    /// A small fault, which typically costs at least 6 percentage points of win rate.
    Inaccuracy,
    /// A fault that typically costs at least 12 percentage points of win rate.
    Mistake,
    /// A foul, a move that allows an obvious win, or one that costs at least 22 percentage points of win rate.
    Blunder,
    /// The player had a forced win and did not play it.
    MissedWin,
    /// The block of a four, where the player had no choice.
    Forced,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: &[Verdict] = {
        use Verdict::*;
        &[Best, Good, Inaccuracy, Mistake, Blunder, MissedWin, Forced]
    };

    /// The verdict's name in JSON output and stored files.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
            Verdict::MissedWin => "missed-win",
            Verdict::Forced => "forced",
        }
    }

    /// Whether the move was an inaccuracy, a mistake, a blunder or a missed win.
    pub fn is_fault(self) -> bool {
        !matches!(self, Verdict::Best | Verdict::Good | Verdict::Forced)
    }
}

/// The coach's verdict on one move, and the facts behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The colour that moved.
    pub color: Color,
    /// The move; `None` for a pass.
    pub point: Option<Point>,
    /// How good the move was.
    pub verdict: Verdict,
    /// The mover's win rate with the best move, from 0 to 1.
    pub before: f32,
    /// The mover's win rate with the move that was played, from 0 to 1.
    pub after: f32,
    /// The move that the coach would play.
    pub best: Option<Point>,
    /// Why the move is a fault; `None` exactly when it is not one.
    pub reason: Option<Reason>,
    /// A line from the position before the move: the win that was missed, or else this move and what follows it.
    pub line: Vec<Point>,
}

/// Judges a move as a review would. This answers "why not here?", and a retry is right unless it is a fault.
pub fn judge(position: &Position, point: Point, stop: &StopFlag) -> Result<Judgement, NoAnswer> {
    NoAnswer::if_over(position)?;
    match position.check(point) {
        Ok(()) | Err(IllegalMove::Forbidden(_)) => {}
        Err(illegal) => return Err(illegal.into()),
    }
    let (before, reached) = (Evaluation::at(position, stop), Evaluation::at(&after(position, point), stop));
    let judgement = MoveContext { position, point: Some(point), before: &before, reached: &reached, stop }.judge();
    let judgement = with_longest_defence(judgement, position, stop);
    NoAnswer::if_stopped(stop).map(|()| judgement)
}

/// A move can be no fault only because every move loses. Then its loss is proved, and `best` becomes the defence that
/// lasts longest.
fn with_longest_defence(judgement: Judgement, position: &Position, stop: &StopFlag) -> Judgement {
    let refutation = |point| find(&after(position, point), Attack::Threats, REFUTING_BUDGET, stop).found();
    let is_hopeless = !judgement.verdict.is_fault() && judgement.after < HOPELESS;
    let Some((point, loss)) =
        judgement.point.filter(|_| is_hopeless).and_then(|point| Some((point, refutation(point)?)))
    else {
        return judgement;
    };
    let mut others = Threats::of(position).must_defend;
    others.extend(judgement.best.filter(|best| !others.contains(best)));
    others.retain(|&other| other != point && position.check(other).is_ok());
    let lasts = |other| (other, refutation(other).map_or(u32::MAX, |win| win.moves()));
    let longest =
        others.into_iter().map(lasts).filter(|&(_, moves)| moves > loss.moves()).max_by_key(|&(_, moves)| moves);
    Judgement {
        verdict: if longest.is_some() && judgement.verdict == Verdict::Best {
            Verdict::Good
        } else {
            judgement.verdict
        },
        after: 0.0,
        best: Some(longest.map_or(point, |(other, _)| other)),
        line: [vec![point], loss.line()].concat(),
        ..judgement
    }
}

impl Judgement {
    /// The win rate that the move gave away.
    pub fn cost(&self) -> f32 {
        (self.before - self.after).max(0.0)
    }

    /// How many moves the opponent needs for a five, if the move is no fault but is proved to lose.
    pub fn loses_in(&self) -> Option<usize> {
        (self.reason.is_none() && self.after == 0.0 && self.line.len() > 1).then_some(self.line.len() / 2)
    }

    /// The colour of the line's first stone. It is the mover's, except where the opponent follows a pass.
    pub fn line_color(&self) -> Color {
        if self.point.is_none() && self.verdict != Verdict::MissedWin { !self.color } else { self.color }
    }
}

/// A move to be judged, with the evaluations of the positions before and after it.
pub struct MoveContext<'a> {
    pub position: &'a Position,
    pub point: Option<Point>,
    pub before: &'a Evaluation,
    /// The evaluation after the move, from the opponent's side.
    pub reached: &'a Evaluation,
    pub stop: &'a StopFlag,
}

impl MoveContext<'_> {
    pub fn judge(&self) -> Judgement {
        let (position, us) = (self.position, self.position.to_move());
        let blocks_a_four = self.point.is_some_and(|point| position.makes_five(point, !us))
            && five_points(position, us).next().is_none();
        if self.point.is_some_and(|point| matches!(position.check(point), Err(IllegalMove::Forbidden(_)))) {
            let judgement = self.fault(Verdict::Blunder, Cause::Foul);
            // Where the foul was the only block of a four, no move was better.
            let best = judgement.best.filter(|_| self.before.lost_in != Some(1));
            return Judgement { after: 0.0, best, line: self.point.into_iter().collect(), ..judgement };
        }
        let is_best = |point| {
            position.makes_five(point, us)
                || self.before.best().is_some_and(|best| equivalent_points(position.board(), best).contains(&point))
        };
        match &self.before.win {
            _ if blocks_a_four => self.sound(Verdict::Forced),
            _ if self.point.is_some_and(is_best) => self.sound(Verdict::Best),
            Some(win) => self.judge_with_win(win),
            None => self.judge_by_cost(),
        }
    }

    pub fn sound(&self, verdict: Verdict) -> Judgement {
        let is_proven = self.before.win.as_ref().is_some_and(|win| Some(win.first_move()) == self.point);
        Judgement {
            color: self.position.to_move(),
            point: self.point,
            verdict,
            before: rounded(self.before.win_rate),
            after: if is_proven { 1.0 } else { rounded(1.0 - self.reached.win_rate) },
            best: self.before.best(),
            reason: None,
            line: self.point.into_iter().chain(self.reached.line.iter().copied()).collect(),
        }
    }

    fn fault(&self, verdict: Verdict, cause: Cause) -> Judgement {
        let mut judgement = self.sound(verdict);
        if verdict == Verdict::MissedWin {
            judgement.line.clone_from(&self.before.line);
        }
        Judgement { reason: Reason::explain(cause, self.position, self.point, &judgement.line), ..judgement }
    }

    fn judge_with_win(&self, win: &ProvenWin) -> Judgement {
        let (moves, is_winning) = (win.moves(), 1.0 - self.reached.win_rate >= WINNING);
        let is_by_fours = win.method() != WinMethod::Threats;
        let is_short = moves <= SHORT_WIN || is_by_fours;
        // If the move both misses a win and loses, the fault reported is whichever was easier to see.
        let is_worse_fault = |&loss: &u32| !is_short || (loss <= OBVIOUS_WIN && moves > OBVIOUS_WIN && !is_by_fours);
        if let Some(loss) = self.reached.win.as_ref().map(ProvenWin::moves).filter(is_worse_fault) {
            return self.fault(Verdict::Blunder, Cause::AllowsWin(loss));
        }
        let still_takes = self.reached.lost_in.or_else(|| {
            // The search may miss what the solver sees once the best defence is on the board.
            let defence = self.reached.best().filter(|_| is_winning)?;
            Some(Evaluation::at(&after(&after(self.position, self.point), defence), self.stop).win?.moves())
        });
        let attacks = self.point.is_some_and(|point| !rows_made(self.position, point).is_empty());
        let is_missed = match still_takes.map(|left| left + 1) {
            Some(total) if total <= moves => return self.sound(Verdict::Best),
            Some(total) if attacks => moves == 1 || (moves <= OBVIOUS_WIN && total >= moves + OBVIOUS_WIN),
            Some(_) => is_short,
            None => is_short || !is_winning,
        };
        let is_as_quick = |point| within(self.position, Some(point), moves, RECHECK_BUDGET, self.stop).is_some();
        match is_missed {
            false => self.sound(Verdict::Good),
            true if self.point.is_some_and(is_as_quick) => Judgement { after: 1.0, ..self.sound(Verdict::Best) },
            true => self.fault(Verdict::MissedWin, Cause::MissedWin(moves)),
        }
    }

    fn judge_by_cost(&self) -> Judgement {
        let win_rate = 1.0 - self.reached.win_rate;
        let loses_in = self.reached.win.as_ref().map(ProvenWin::moves);
        let is_suspect = self.before.win_rate - win_rate >= INACCURACY || loses_in.is_some_and(|n| n <= OBVIOUS_WIN);
        let Some(best) = self.before.best().filter(|_| is_suspect) else { return self.sound(Verdict::Good) };
        // The position after the best move is evaluated too, so that both moves are compared at the same depth.
        let instead = Evaluation::at(&after(self.position, best), self.stop);
        let before = self.before.win_rate.min(1.0 - instead.win_rate);
        let lost_anyway_in = instead.win.as_ref().map(ProvenWin::moves).or(self.before.lost_in);
        let verdict = match (loses_in, lost_anyway_in, before - win_rate) {
            (Some(soon), Some(late), _) if soon < OBVIOUS_WIN && late > soon + 1 => Verdict::Mistake,
            (Some(soon), Some(late), _) if soon < OBVIOUS_WIN && late > soon => Verdict::Inaccuracy,
            (_, Some(_), _) => Verdict::Good,
            (Some(..=OBVIOUS_WIN), ..) => Verdict::Blunder,
            (.., cost) => verdict_by_cost(cost),
        };
        let cause = loses_in.map_or(Cause::LosesGround, Cause::AllowsWin);
        let judgement = if verdict.is_fault() { self.fault(verdict, cause) } else { self.sound(verdict) };
        Judgement { before: rounded(before), ..judgement }
    }
}

pub(super) fn verdict_by_cost(cost: f32) -> Verdict {
    match cost {
        BLUNDER.. => Verdict::Blunder,
        MISTAKE.. => Verdict::Mistake,
        INACCURACY.. => Verdict::Inaccuracy,
        _ => Verdict::Good,
    }
}

/// Rounds to a tenth of a per cent, which is all that a file stores.
pub(super) fn rounded(win_rate: f32) -> f32 {
    (win_rate * 1000.0).round() / 1000.0
}
