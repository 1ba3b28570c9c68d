//! Who meets whom in the next round.

use std::cmp::{Ordering, Reverse};

use wuzi_table::Seat;

use crate::{
    Attendance, BadChange, Bye, Entrant, Format, Matching, Pairing, Played, Round, Tournament, cheapest_matching,
    history::score,
};

/// The most by which a player's games in one seat should outnumber those in the other.
const MAX_SEAT_SURPLUS: i32 = 2;

/// A way in which a round falls short of the pairing rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// These two have met before.
    Repeat(Entrant, Entrant),
    /// This player has had the bye before.
    SecondBye(Entrant),
    /// This player gets one seat a third time running, or three times more often than the other.
    SameSeat(Entrant),
}

impl Flaw {
    /// The one or two players whom it concerns.
    pub fn entrants(self) -> Vec<Entrant> {
        match self {
            Flaw::Repeat(one, other) => vec![one, other],
            Flaw::SecondBye(entrant) | Flaw::SameSeat(entrant) => vec![entrant],
        }
    }
}

/// What the pairing rules need to know of a player.
struct Candidate {
    entrant: Entrant,
    halves: u32,
    /// How often they have met each entrant.
    meetings: Vec<u32>,
    byes: u32,
    seats: Vec<Seat>,
}

impl Candidate {
    fn new(entrant: Entrant, histories: &[Vec<Played>]) -> Candidate {
        let (history, mut meetings) = (&histories[entrant.index()], vec![0; histories.len()]);
        for opponent in history.iter().filter_map(|played| played.opponent()) {
            meetings[opponent.index()] += 1;
        }
        Candidate {
            entrant,
            halves: score(history).halves(),
            meetings,
            byes: history.iter().filter(|&&played| played == Played::Bye(Bye::Full)).count() as u32,
            seats: history.iter().filter_map(|played| played.seat()).collect(),
        }
    }

    fn meetings_with(&self, other: &Candidate) -> u32 {
        self.meetings[other.entrant.index()]
    }

    /// How many more games they have had in this seat than in the other.
    fn surplus(&self, seat: Seat) -> i32 {
        self.seats.iter().map(|&had| if had == seat { 1 } else { -1 }).sum()
    }

    fn must_avoid(&self, seat: Seat) -> bool {
        self.surplus(seat) >= MAX_SEAT_SURPLUS || self.seats.ends_with(&[seat, seat])
    }

    /// Whether this seat would break their rule, and how unwelcome it is: most if they have had it more often, and a
    /// little if they had it last.
    fn objection(&self, seat: Seat) -> [u32; 2] {
        let dislike = match self.surplus(seat).cmp(&0) {
            Ordering::Greater => 2,
            Ordering::Equal => u32::from(self.seats.last() == Some(&seat)),
            Ordering::Less => 0,
        };
        [self.must_avoid(seat).into(), dislike]
    }
}

/// The objections of two players to the better way of seating them, and whether `one` then opens.
fn seating(one: &Candidate, other: &Candidate, one_opens_if_equal: bool) -> ([u32; 2], bool) {
    let objections = |first: &Candidate, second: &Candidate| {
        let ([rule, dislike], [other_rule, other_dislike]) =
            (first.objection(Seat::First), second.objection(Seat::Second));
        // Where one of two must give way, it is the one whose seats are the better balanced.
        ([rule + other_rule, dislike + other_dislike], first.surplus(Seat::First))
    };
    let (straight, crossed) = (objections(one, other), objections(other, one));
    (straight.min(crossed).0, if straight == crossed { one_opens_if_equal } else { straight < crossed })
}

impl Tournament {
    fn candidates(&self, is_wanted: impl Fn(Attendance) -> bool) -> Vec<Candidate> {
        let (histories, entrants) =
            (self.histories(), self.entrants().filter(|&entrant| is_wanted(self.attendance(entrant))));
        entrants.map(|entrant| Candidate::new(entrant, &histories)).collect()
    }

    /// The best next round, for [`Change::Draft`](crate::Change::Draft). Where none keeps every rule it is the least
    /// bad, and [`Tournament::flaws`] says what is wrong with it.
    pub fn pair(&self) -> Result<Round, BadChange> {
        self.check_next_round()?;
        let present = self.candidates(|attendance| attendance == Attendance::Present);
        let round = match self.regulations().format {
            Format::Swiss { .. } => self.pair_swiss(present),
            Format::RoundRobin => self.pair_round_robin(&present),
        };
        if round.pairings.is_empty() { Err(BadChange::NobodyToPair) } else { Ok(round) }
    }

    fn pair_swiss(&self, mut players: Vec<Candidate>) -> Round {
        players.sort_by_key(|player| (Reverse(player.halves), Reverse(self.rating(player.entrant))));
        let group_size = |player: &Candidate| players.iter().filter(|other| other.halves == player.halves).count();
        let half_groups: Vec<usize> = players.iter().map(|player| group_size(player) / 2).collect();
        let Matching { pairs, odd } = cheapest_matching(players.len(), |high, low| {
            let one = &players[high];
            let Some(low) = low else { return [one.byes, 0, one.halves, 0, 0, (players.len() - high) as u32 * 64] };
            let (other, distance) = (&players[low], low - high);
            let ([seat_rule, seat_dislike], _) = seating(one, other, true);
            // Within a score the top half meets the bottom half, and between scores the nearest meet.
            let seeding = if one.halves == other.halves { distance.abs_diff(half_groups[high]) } else { distance };
            [one.meetings_with(other), seat_rule, 0, (one.halves - other.halves).pow(2), seat_dislike, seeding as u32]
        });
        let pairings = pairs.into_iter().enumerate().map(|(board, [high, low])| {
            let (high, low) = (&players[high], &players[low]);
            let (_, opens) = seating(high, low, (board + self.rounds().len()).is_multiple_of(2));
            if opens { Pairing::new(high.entrant, low.entrant) } else { Pairing::new(low.entrant, high.entrant) }
        });
        let excused = self.entrants().filter(|&entrant| self.attendance(entrant) == Attendance::Excused);
        let bye = odd.map(|odd| (players[odd].entrant, Bye::Full));
        Round { pairings: pairings.collect(), byes: bye.into_iter().chain(excused.map(|it| (it, Bye::Half))).collect() }
    }

    /// It follows the circle method for as long as everyone keeps to it. After a late entry or an absence it pairs as
    /// many as it can, those with the most games left first.
    fn pair_round_robin(&self, players: &[Candidate]) -> Round {
        let field = self.candidates(|attendance| attendance != Attendance::Withdrawn);
        let place = |player: &Candidate| field.partition_point(|other| other.entrant < player.entrant);
        let played = |player: &Candidate| field.iter().filter(|other| player.meetings_with(other) > 0).count() as u32;
        let (places, played): (Vec<usize>, Vec<u32>) =
            players.iter().map(|player| (place(player), played(player))).unzip();
        // Two places meet in the round that is their sum. The last of an even field meets whoever would meet themself.
        let circle = field.len().next_multiple_of(2).max(2) - 1;
        let is_due = |one: usize, other: usize| {
            (one + if other == circle { one } else { other }) % circle == self.rounds().len() % circle
        };
        let left = |player: usize| field.len() as u32 - played[player];
        let Matching { pairs, odd } = cheapest_matching(players.len(), |one, other| match other {
            None => [0, left(one), 0],
            Some(other) if players[one].meetings_with(&players[other]) > 0 => [1, left(one) + left(other), 0],
            Some(other) => [0, 0, u32::from(!is_due(places[one], places[other]))],
        });
        let mut round =
            Round { pairings: Vec::new(), byes: Vec::from_iter(odd.map(|odd| (players[odd].entrant, Bye::Rest))) };
        for [one, other] in pairs {
            let (low, high) = (players[one].entrant, players[other].entrant);
            match (places[one] + places[other]).is_multiple_of(2) {
                _ if players[one].meetings_with(&players[other]) > 0 => {
                    round.byes.extend([(low, Bye::Rest), (high, Bye::Rest)])
                }
                // This gives everyone each seat against every second opponent.
                true => round.pairings.push(Pairing::new(high, low)),
                false => round.pairings.push(Pairing::new(low, high)),
            }
        }
        round
    }

    /// The fewest rounds in which everyone who has not withdrawn can still meet everyone else.
    pub(crate) fn round_robin_rounds_left(&self) -> usize {
        let field = self.candidates(|attendance| attendance != Attendance::Withdrawn);
        let left = |player: &Candidate| field.iter().filter(|other| player.meetings_with(other) == 0).count() - 1;
        let games = field.iter().map(left).sum::<usize>() / 2;
        field.iter().map(left).max().unwrap_or(0).max(games.div_ceil((field.len() / 2).max(1)))
    }

    /// What is wrong with the draft, if there is one.
    pub fn flaws(&self) -> Vec<Flaw> {
        let Some(draft) = self.draft() else { return Vec::new() };
        let (players, is_swiss) = (self.candidates(|_| true), self.regulations().format != Format::RoundRobin);
        let mut flaws = Vec::new();
        for pairing in &draft.pairings {
            let [first, second] = Seat::ALL.map(|seat| &players[pairing.players[seat].index()]);
            flaws.extend((first.meetings_with(second) > 0).then_some(Flaw::Repeat(first.entrant, second.entrant)));
            let wronged =
                [(first, Seat::First), (second, Seat::Second)].into_iter().filter(|&(it, seat)| it.must_avoid(seat));
            flaws.extend(wronged.filter(|_| is_swiss).map(|(player, _)| Flaw::SameSeat(player.entrant)));
        }
        let again = draft.byes.iter().filter(|&&(entrant, bye)| bye == Bye::Full && players[entrant.index()].byes > 0);
        flaws.extend(again.map(|&(entrant, _)| Flaw::SecondBye(entrant)));
        flaws
    }
}
