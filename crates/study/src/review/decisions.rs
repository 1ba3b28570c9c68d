//! Verdicts on the opening's decisions: swaps, declarations, offers and picks.

use wuzi_engine::{Engine, Limits, Options, Request, StopFlag};
use wuzi_rules::{Action, Color, Opening, Point, Position, Protocol, Step, Task, equivalent_points};

use super::{
    Verdict,
    judgement::{rounded, verdict_by_cost},
    plays::Play,
};
use crate::{evaluation::Evaluation, rows::after, win_rate};

const NODES_PER_MOVE: u64 = 60_000;
/// How many of White's fourth moves are tried against Black's fifths.
const FOURTH_MOVES: usize = 3;
/// The number of stones on the board when fifth moves are offered.
const BEFORE_FIFTHS: usize = 4;

/// The verdict on a decision of the opening.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedDecision {
    /// What was decided. All the offers are one decision, which names the weakest of them.
    pub action: Action,
    /// The colour that the deciding player ended up with.
    pub color: Color,
    /// How good the decision was.
    pub verdict: Verdict,
    /// The player's win rate with the best decision, from 0 to 1.
    pub before: f32,
    /// The player's win rate with this one.
    pub after: f32,
    /// What the coach would have decided, where this is a fault.
    pub better: Option<Action>,
}

/// All the decisions of one game's opening.
pub struct OpeningJudge<'a> {
    steps: Vec<Step>,
    /// Each with the number of stones that were on the board.
    decisions: Vec<(usize, Action)>,
    stop: &'a StopFlag,
}

impl OpeningJudge<'_> {
    pub fn new<'a>(protocol: Protocol, plays: &[Play], stop: &'a StopFlag) -> OpeningJudge<'a> {
        let numbered = |play: &Play| {
            let stones = play.position.board().stone_count();
            play.decided.clone().into_iter().map(move |action| (stones, action))
        };
        OpeningJudge {
            steps: Opening::new(protocol).steps_left().into(),
            decisions: plays.iter().flat_map(numbered).collect(),
            stop,
        }
    }

    /// Judges the decisions that came just before this stone, and the stone itself if it was picked.
    pub fn judge(&self, play: &Play) -> Vec<JudgedDecision> {
        let position = &play.position;
        let first =
            self.decisions.iter().position(|&(stones, _)| stones == position.board().stone_count()).unwrap_or(0);
        let (mut judged, mut offers) = (Vec::new(), Vec::new());
        for (index, &action) in (first..).zip(&play.decided) {
            let Some((holder, outcomes)) = (match action {
                Action::Offer(point) => {
                    offers.extend(position.board().is_vacant(point).then_some(point));
                    None
                }
                Action::Declare(_) => self.declarations(position),
                _ => Some(self.choices(position, action)),
            }) else {
                continue;
            };
            let swaps = self.decisions[index..].iter().filter(|&&(_, later)| later == Action::Swap).count();
            judged.extend(verdict(if swaps % 2 == 0 { holder } else { !holder }, action, &outcomes));
        }
        if let Some(picked) = play.point.filter(|picked| offers.contains(picked)) {
            judged.extend(self.offers_and_pick(position, &offers, picked));
        }
        judged
    }

    /// The step of this kind with this many stones on the board, and the steps that follow it.
    fn step(&self, stones: usize, is_wanted: impl Fn(Task) -> bool) -> Option<(Step, &[Step])> {
        let placed =
            |index: usize| self.steps[..index].iter().filter(|step| matches!(step.task, Task::Place(_))).count();
        let index =
            (0..self.steps.len()).find(|&index| placed(index) == stones && is_wanted(self.steps[index].task))?;
        Some((self.steps[index], &self.steps[index + 1..]))
    }

    /// Who chooses a colour, and their win rate after each way of choosing.
    fn choices(&self, position: &Position, taken: Action) -> (Color, Vec<(Action, f32)>) {
        let (stones, is_choice) = (position.board().stone_count(), |task| matches!(task, Task::Choose(_)));
        let step = self.step(stones, is_choice);
        // Only the second choice of Swap2 is not among the steps, and it is the opener's.
        let holder = step.map_or(Color::Black, |(step, _)| step.holder);
        let offers = self.decisions.iter().filter(|(_, action)| matches!(action, Action::Offer(_))).count();
        if taken == Action::ThirdWay && offers > 0 {
            return (holder, vec![(taken, self.black_by_fifths(position, offers)[offers - 1]), (Action::Keep, 0.5)]);
        }
        // Whoever places the next stone can even the game out before the next choice.
        if taken == Action::ThirdWay || step.is_some_and(|(_, later)| later.iter().any(|step| is_choice(step.task))) {
            return (holder, vec![(taken, 0.5)]);
        }
        let black = match offers {
            1.. if stones <= BEFORE_FIFTHS => self.black_by_fifths(position, offers)[offers - 1],
            _ => self.black_at(position),
        };
        let kept = if holder == Color::Black { black } else { 1.0 - black };
        (holder, vec![(Action::Keep, kept), (Action::Swap, 1.0 - kept)])
    }

    /// The opponent chooses a colour next, so a declaration is worth the worse side.
    fn declarations(&self, position: &Position) -> Option<(Color, Vec<(Action, f32)>)> {
        let (step, _) = self.step(position.board().stone_count(), |task| matches!(task, Task::Declare { .. }))?;
        let Task::Declare { most } = step.task else { return None };
        let outcome = |(count, black): (u8, f32)| (Action::Declare(count), black.min(1.0 - black));
        let declared =
            |&(_, action): &(usize, Action)| if let Action::Declare(count) = action { Some(count) } else { None };
        // Yamaguchi's rule sets no limit, and no opening has more than a few playable fifths.
        let most = most.min(self.decisions.iter().find_map(declared)?.max(8));
        Some((step.holder, (1..).zip(self.black_by_fifths(position, most.into())).map(outcome).collect()))
    }

    fn offers_and_pick(&self, position: &Position, offers: &[Point], picked: Point) -> Vec<JudgedDecision> {
        let valued = |&point: &Point| (point, self.black_at(&after(position, point)));
        let values: Vec<(Point, f32)> = offers.iter().map(valued).collect();
        let Some(&(weakest, lowest)) = values.iter().min_by(|one, other| one.1.total_cmp(&other.1)) else {
            return Vec::new();
        };
        let is_new =
            |point: &Point| !equivalent_points(position.board(), *point).iter().any(|image| offers.contains(image));
        let unoffered = self.best_moves(position, Some(position.legal_moves().filter(is_new).collect()), 1);
        let instead =
            unoffered.first().map(|(point, _)| valued(point)).map(|(point, black)| (Action::Offer(point), black));
        let as_offered: Vec<(Action, f32)> = [(Action::Offer(weakest), lowest)].into_iter().chain(instead).collect();
        let as_picked: Vec<(Action, f32)> =
            values.iter().map(|&(point, black)| (Action::Pick(point), 1.0 - black)).collect();
        let judged = [
            verdict(Color::Black, Action::Offer(weakest), &as_offered),
            verdict(Color::White, Action::Pick(picked), &as_picked),
        ];
        judged.into_iter().flatten().collect()
    }

    fn black_at(&self, position: &Position) -> f32 {
        let movers = Evaluation::at(position, self.stop).win_rate;
        if position.to_move() == Color::Black { movers } else { 1.0 - movers }
    }

    /// Black's win rate when having to offer one fifth move, two, and so on up to `most`.
    fn black_by_fifths(&self, position: &Position, most: usize) -> Vec<f32> {
        if position.to_move() == Color::Black {
            let mut rates: Vec<f32> = self.best_moves(position, None, most).into_iter().map(|(_, rate)| rate).collect();
            rates.resize(most, 0.0);
            return rates;
        }
        let fourths = self.best_moves(position, None, FOURTH_MOVES).into_iter();
        let lower = |lowest: Vec<f32>, rates: Vec<f32>| lowest.into_iter().zip(rates).map(|(a, b)| a.min(b)).collect();
        fourths.map(|(fourth, _)| self.black_by_fifths(&after(position, fourth), most)).fold(vec![1.0; most], lower)
    }

    /// The mover's best moves that are no mirror images of each other, with their win rates, best first.
    fn best_moves(&self, position: &Position, among: Option<Vec<Point>>, count: usize) -> Vec<(Point, f32)> {
        let mut request = Request::new(position.clone(), Limits::nodes(NODES_PER_MOVE * (count as u64 + 1)));
        let mut only = crate::analysis::distinct_moves(position);
        only.retain(|point| among.as_ref().is_none_or(|among| among.contains(point)));
        (request.only, request.variations, request.stop) = (Some(only), count, self.stop.clone());
        let mut found = Engine::new(Options::default().with_table_bytes(4 << 20)).search(&request).variations;
        found.sort_by_key(|variation| -variation.score);
        found.iter().map(|variation| (variation.moves[0], win_rate(variation.score))).collect()
    }
}

/// `None` if the decision is not among the `outcomes`, as in a damaged record.
fn verdict(color: Color, action: Action, outcomes: &[(Action, f32)]) -> Option<JudgedDecision> {
    let &(_, after) = outcomes.iter().find(|&&(possible, _)| possible == action)?;
    let &(best, before) = outcomes.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let verdict = if before == after && outcomes.len() > 1 { Verdict::Best } else { verdict_by_cost(before - after) };
    let better = verdict.is_fault().then_some(best);
    Some(JudgedDecision { action, color, verdict, before: rounded(before), after: rounded(after), better })
}
