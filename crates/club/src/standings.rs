//! The order of the players. Rounds without a game count as in FIDE's tie-break regulations of 2023.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Attendance, Bye, Entrant, Format, GameResult, Played, Points, Tournament, history::score};

/// A way to separate equal scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The sum of the opponents' scores.
    Buchholz,
    /// The scores of the opponents who were beaten, and half the scores of those who were drawn with.
    SonnebornBerger,
    /// The score among the tied players, if they have all met each other.
    DirectEncounter,
    /// The games that were played and won.
    Wins,
}

impl TieBreak {
    /// Every tie-break, in the usual order.
    pub const ALL: &[TieBreak] =
        &[TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::DirectEncounter, TieBreak::Wins];
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The place, from one. Players whom nothing separates share it.
    pub place: usize,
    /// Whose line it is.
    pub entrant: Entrant,
    /// The score.
    pub points: Points,
    /// The value of each of the regulations' tie-breaks.
    pub tie_breaks: Vec<Points>,
    /// What the player did in each round.
    pub history: Vec<Played>,
}

struct Scoring<'a> {
    histories: &'a [Vec<Played>],
    /// The scores that players count for in their opponents' tie-breaks.
    adjusted: Vec<Points>,
    is_swiss: bool,
}

/// A score in which the rounds that a player has missed since they last came count as draws.
fn adjusted_score(history: &[Played]) -> Points {
    let came = |played: &Played| match *played {
        Played::Game { seat, result: Some(result), .. } => result.is_played() || result.winner() == Some(seat),
        Played::Game { .. } | Played::Bye(Bye::Full) => true,
        _ => false,
    };
    let (before, since) = history.split_at(history.iter().rposition(came).map_or(0, |last| last + 1));
    let since = since.iter().map(|played| if played.opponent().is_some() { played.points() } else { Points::HALF });
    since.chain([score(before)]).sum()
}

impl Scoring<'_> {
    /// The opponent of a round that counts as a meeting. A forfeit does so only in a round robin.
    fn met(&self, played: Played) -> Option<Entrant> {
        let Played::Game { opponent, result: Some(result), .. } = played else { return None };
        (result.is_played() || !self.is_swiss).then_some(opponent)
    }

    /// For each round that is decided, the player's points and the opponent's score. In a Swiss, a round without a game
    /// counts as one against someone with the player's own score.
    fn rounds(&self, entrant: Entrant) -> impl Iterator<Item = (Points, Points)> {
        let history = &self.histories[entrant.index()];
        history.iter().filter(|played| !matches!(played, Played::Game { result: None, .. })).filter_map(|&played| {
            let opponent = self.met(played).map(|opponent| self.adjusted[opponent.index()]);
            Some((played.points(), opponent.or_else(|| self.is_swiss.then(|| score(history)))?))
        })
    }

    fn value(&self, tie_break: TieBreak, entrant: Entrant, tied: &[Entrant]) -> Points {
        let history = |entrant: Entrant| self.histories[entrant.index()].iter().copied();
        match tie_break {
            TieBreak::Buchholz => self.rounds(entrant).map(|(_, opponent)| opponent).sum(),
            TieBreak::SonnebornBerger => self.rounds(entrant).map(|(own, opponent)| own.times(opponent)).sum(),
            TieBreak::Wins => {
                let is_won = |played: &Played| matches!(*played, Played::Game { seat, result: Some(GameResult::Win(winner)), .. } if winner == seat);
                history(entrant).filter(is_won).map(Played::points).sum()
            }
            TieBreak::DirectEncounter => {
                let have_met = |&one: &Entrant| {
                    tied.iter().all(|&other| one == other || history(one).any(|played| self.met(played) == Some(other)))
                };
                let counts = |played: &Played| self.met(*played).is_some_and(|opponent| tied.contains(&opponent));
                if tied.iter().all(have_met) {
                    history(entrant).filter(counts).map(Played::points).sum()
                } else {
                    Points::ZERO
                }
            }
        }
    }
}

impl Tournament {
    /// The standings after the results so far, the leader first. Someone who withdrew without a round is left out.
    pub fn standings(&self) -> Vec<Standing> {
        let (histories, is_swiss) = (self.histories(), self.regulations().format != Format::RoundRobin);
        let adjusted = histories.iter().map(|history| if is_swiss { adjusted_score(history) } else { score(history) });
        let scoring = Scoring { histories: &histories, adjusted: adjusted.collect(), is_swiss };
        let line = |(entrant, history): (Entrant, &Vec<Played>)| {
            let took_part = history.iter().any(|played| played.opponent().is_some());
            let (points, history) = (score(history), history.clone());
            (took_part || self.attendance(entrant) != Attendance::Withdrawn).then_some(Standing {
                place: 0,
                entrant,
                points,
                tie_breaks: Vec::new(),
                history,
            })
        };
        let mut standings: Vec<Standing> = self.entrants().zip(&histories).filter_map(line).collect();
        let is_tie =
            |one: &Standing, other: &Standing| (one.points, &one.tie_breaks) == (other.points, &other.tie_breaks);
        standings.sort_by_key(|standing| (Reverse(standing.points), Reverse(self.rating(standing.entrant))));
        for &tie_break in &self.regulations().tie_breaks {
            for group in standings.chunk_by_mut(is_tie) {
                let tied: Vec<Entrant> = group.iter().map(|standing| standing.entrant).collect();
                for standing in group.iter_mut() {
                    standing.tie_breaks.push(scoring.value(tie_break, standing.entrant, &tied));
                }
                group.sort_by_key(|standing| Reverse(standing.tie_breaks.last().copied()));
            }
        }
        let mut ahead = 0;
        for group in standings.chunk_by_mut(is_tie) {
            for standing in group.iter_mut() {
                standing.place = ahead + 1;
            }
            ahead += group.len();
        }
        standings
    }
}
