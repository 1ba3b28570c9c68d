//! The pairing rules, worked out again from the rounds alone.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use wuzi_club::{Attendance, BadChange, BoardId, Bye, Change, Entrant, Flaw, Format, GameResult, Round, Tournament};
use wuzi_table::Seat;

use crate::tournament;

struct Past {
    halves: u32,
    met: Vec<Entrant>,
    byes: u32,
    /// One for each game in the first seat, and minus one for each in the second.
    seats: Vec<i32>,
}

fn past(tournament: &Tournament, entrant: Entrant) -> Past {
    let mut past = Past { halves: 0, met: Vec::new(), byes: 0, seats: Vec::new() };
    for round in tournament.rounds() {
        for (pairing, seat) in round.pairings.iter().filter_map(|pairing| Some((pairing, pairing.seat_of(entrant)?))) {
            let result = pairing.result.unwrap();
            past.halves += result.points(seat).halves();
            past.met.push(pairing.players[!seat]);
            past.seats.extend(result.is_played().then_some(if seat == Seat::First { 1 } else { -1 }));
        }
        for (_, bye) in round.byes.iter().filter(|(who, _)| *who == entrant) {
            past.halves += bye.points().halves();
            past.byes += u32::from(*bye == Bye::Full);
        }
    }
    past
}

/// Repeats and second byes, broken seat rules, the bye's score, the squared gaps in score, and unwelcome seats.
type Cost = [u32; 5];

fn add(one: Cost, other: Cost) -> Cost {
    std::array::from_fn(|index| one[index] + other[index])
}

fn game_cost(pasts: &[Past], first: Entrant, second: Entrant) -> Cost {
    let seat_cost = |past: &Past, seat: i32| {
        let surplus = seat * past.seats.iter().sum::<i32>();
        let dislike = if surplus > 0 { 2 } else { u32::from(surplus == 0 && past.seats.last() == Some(&seat)) };
        [0, u32::from(surplus >= 2 || past.seats.ends_with(&[seat, seat])), 0, 0, dislike]
    };
    let (one, other) = (&pasts[first.index()], &pasts[second.index()]);
    let meetings = one.met.iter().filter(|&&met| met == second).count() as u32;
    add([meetings, 0, 0, one.halves.abs_diff(other.halves).pow(2), 0], add(seat_cost(one, 1), seat_cost(other, -1)))
}

fn bye_cost(pasts: &[Past], entrant: Entrant) -> Cost {
    [pasts[entrant.index()].byes, 0, pasts[entrant.index()].halves, 0, 0]
}

fn round_cost(pasts: &[Past], round: &Round) -> Cost {
    let games = round.pairings.iter().map(|pairing| game_cost(pasts, pairing.players.first, pairing.players.second));
    let byes = round.byes.iter().filter(|(_, bye)| *bye == Bye::Full).map(|&(entrant, _)| bye_cost(pasts, entrant));
    games.chain(byes).fold([0; 5], add)
}

/// The least cost of any round among these players.
fn brute_force(pasts: &[Past], players: &[Entrant]) -> Cost {
    let Some((&one, rest)) = players.split_first() else { return [0; 5] };
    let games = rest.iter().map(|&other| {
        let others: Vec<Entrant> = rest.iter().copied().filter(|&player| player != other).collect();
        add(game_cost(pasts, one, other).min(game_cost(pasts, other, one)), brute_force(pasts, &others))
    });
    let bye = (players.len() % 2 == 1).then(|| add(bye_cost(pasts, one), brute_force(pasts, rest)));
    games.chain(bye).min().unwrap()
}

fn play_draft(tournament: &mut Tournament, rng: &mut Xoshiro256PlusPlus) {
    tournament.apply(&Change::Start).unwrap();
    for board in tournament.undecided().map(|(board, _)| board).collect::<Vec<_>>() {
        let seat = Seat::ALL[rng.random_range(0..2)];
        let result = match rng.random_range(0..30) {
            0 => GameResult::WinByForfeit(seat),
            1..5 => GameResult::Draw,
            _ => GameResult::Win(seat),
        };
        tournament.apply(&Change::Result(board, Some(result))).unwrap();
    }
}

/// Someone may enter late, withdraw, be away or come back.
fn change_the_field(tournament: &mut Tournament, most: usize, rng: &mut Xoshiro256PlusPlus) {
    use Attendance::*;
    if tournament.entrants().len() < most && rng.random_bool(0.3) {
        tournament.apply(&Change::Enter { rating: rng.random_range(800..2400) }).unwrap();
    }
    if rng.random_bool(0.5) {
        let attendance = [Present, Present, Absent, Excused, Withdrawn][rng.random_range(0..5)];
        tournament.apply(&Change::Attend(tournament.entrants().choose(rng).unwrap(), attendance)).unwrap();
    }
}

fn with_attendance(tournament: &Tournament, attendance: Attendance) -> Vec<Entrant> {
    tournament.entrants().filter(|&entrant| tournament.attendance(entrant) == attendance).collect()
}

fn named_in(round: &Round) -> Vec<Entrant> {
    let paired = round.pairings.iter().flat_map(|pairing| Seat::ALL.map(|seat| pairing.players[seat]));
    let mut named: Vec<Entrant> =
        paired.chain(round.byes.iter().filter(|(_, bye)| *bye != Bye::Half).map(|bye| bye.0)).collect();
    named.sort();
    named
}

/// Plays a Swiss with a changing field, and passes each round's players, their pasts and its cost to `check`.
fn swiss(players: usize, most: usize, seed: u64, mut check: impl FnMut(&[Entrant], &[Past], Cost)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut tournament = tournament(Format::Swiss { rounds: 7 }, players);
    while !tournament.is_finished() {
        change_the_field(&mut tournament, most, &mut rng);
        let present = with_attendance(&tournament, Attendance::Present);
        let Ok(round) = tournament.pair() else { return assert!(present.len() < 2) };
        assert_eq!(named_in(&round), present);
        let excused: Vec<Entrant> = round.byes.iter().filter(|(_, bye)| *bye == Bye::Half).map(|bye| bye.0).collect();
        assert_eq!(excused, with_attendance(&tournament, Attendance::Excused));
        let pasts: Vec<Past> = tournament.entrants().map(|entrant| past(&tournament, entrant)).collect();
        let cost = round_cost(&pasts, &round);
        check(&present, &pasts, cost);
        tournament.apply(&Change::Draft(Some(round))).unwrap();
        assert_eq!(tournament.flaws().is_empty(), cost[..2] == [0, 0], "a flaw is reported just when there is one");
        play_draft(&mut tournament, &mut rng);
    }
}

#[test]
fn a_swiss_of_up_to_ten_is_paired_as_well_as_brute_force_can() {
    let (mut rounds, mut flawed) = (0, 0);
    for (players, seed) in (2..=10).flat_map(|players| (0..20).map(move |seed| (players, seed))) {
        swiss(players, 10, seed, |present, pasts, cost| {
            assert_eq!(cost, brute_force(pasts, present), "{players} players, seed {seed}");
            (rounds, flawed) = (rounds + 1, flawed + u32::from(cost[0] > 0));
        });
    }
    assert!(rounds > 1000 && flawed > 100, "{rounds} rounds, {flawed} flawed");
}

#[test]
fn a_swiss_of_up_to_64_repeats_no_pair_and_no_bye_while_that_is_possible() {
    for (players, seed) in (2..=64).flat_map(|players| (0..3).map(move |seed| (players, 100 * players as u64 + seed))) {
        swiss(players, 64, seed, |present, pasts, cost| {
            // By Dirac's theorem a round without repeats exists while everyone has met fewer than half of the field.
            let most_met = present.iter().map(|entrant| pasts[entrant.index()].met.len() + 1).max().unwrap();
            assert!(cost[0] == 0 || 2 * most_met >= present.len(), "{players} players, seed {seed}");
            assert!(cost[1] == 0 || present.len() < 16, "{players} players, seed {seed}");
            assert!(cost[3] as usize <= 3 * present.len() || present.len() < 16, "{cost:?}, seed {seed}");
        });
    }
}

fn round_robin(players: usize, changes: usize, seed: u64) -> Tournament {
    let (mut rng, mut tournament) = (Xoshiro256PlusPlus::seed_from_u64(seed), tournament(Format::RoundRobin, players));
    for round in 0.. {
        if round < changes {
            change_the_field(&mut tournament, 64, &mut rng);
        } else {
            for away in [Attendance::Absent, Attendance::Excused]
                .into_iter()
                .flat_map(|away| with_attendance(&tournament, away))
                .collect::<Vec<_>>()
            {
                tournament.apply(&Change::Attend(away, Attendance::Present)).unwrap();
            }
        }
        match tournament.pair() {
            Ok(round) => {
                assert_eq!(named_in(&round), with_attendance(&tournament, Attendance::Present));
                tournament.apply(&Change::Draft(Some(round))).unwrap();
                play_draft(&mut tournament, &mut rng);
            }
            Err(_) if round < changes => {}
            Err(_) => break,
        }
    }
    let field = with_attendance(&tournament, Attendance::Present);
    for &entrant in &field {
        let met = past(&tournament, entrant).met;
        assert_eq!(BTreeSet::from_iter(&met).len(), met.len(), "seed {seed}");
        assert!(field.iter().all(|other| *other == entrant || met.contains(other)), "seed {seed}");
    }
    tournament
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_the_seats() {
    for players in (2..=20).chain([33, 64]) {
        let rounds = players.max(2) - 1 + players % 2;
        assert_eq!(tournament(Format::RoundRobin, players).planned_rounds(), rounds);
        let played = round_robin(players, 0, 0);
        assert_eq!((played.rounds().len(), played.is_finished()), (rounds, true));
        for entrant in played.entrants() {
            let pairings = played.rounds().iter().flat_map(|round| &round.pairings);
            let opened = pairings.filter(|pairing| pairing.players.first == entrant).count();
            assert!((2 * opened).abs_diff(players - 1) <= 1);
        }
    }
}

#[test]
fn in_a_round_robin_with_a_changing_field_everyone_who_stays_meets_once() {
    for players in (2..=24).chain([40, 60]) {
        let played = round_robin(players, 5, players as u64);
        assert!(played.rounds().len() <= played.entrants().len() + 7, "{players} players");
    }
}

#[test]
fn the_host_can_change_a_draft_and_is_told_what_that_breaks() {
    let (mut tournament, mut rng) = (tournament(Format::Swiss { rounds: 3 }, 5), Xoshiro256PlusPlus::seed_from_u64(1));
    let first = tournament.pair().unwrap();
    assert_eq!(first.byes, [(Entrant(4), Bye::Full)]);
    assert_eq!([first.pairings[0].players.first, first.pairings[0].players.second], [Entrant(0), Entrant(2)]);
    tournament.apply(&Change::Draft(Some(first))).unwrap();
    play_draft(&mut tournament, &mut rng);
    let second = tournament.pair().unwrap();
    tournament.apply(&Change::Draft(Some(second.clone()))).unwrap();
    tournament.apply(&Change::Exchange(second.byes[0].0, Entrant(4))).unwrap();
    assert!(tournament.flaws().contains(&Flaw::SecondBye(Entrant(4))));

    let board = BoardId { round: 0, board: 0 };
    tournament.apply(&Change::Result(board, None)).unwrap();
    assert_eq!((tournament.draft(), tournament.pair()), (None, Err(BadChange::RoundOpen)));
    assert_eq!(tournament.apply(&Change::Result(BoardId { board: 2, ..board }, None)), Err(BadChange::Unknown));
}
