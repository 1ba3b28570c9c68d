//! Series and round robins.

use std::collections::HashSet;

use wuzi_arena::{BadTournament, Entrant, Pairing, Tally, Tournament};
use wuzi_table::Seat;

fn played(players: usize, games: usize, winner: impl Fn(Pairing) -> Option<Seat>) -> Tournament {
    let mut tournament = Tournament::new(players, games).unwrap();
    while let Some(pairing) = tournament.next_pairing() {
        assert_eq!(tournament.record(winner(pairing)), Some(pairing));
    }
    tournament
}

#[test]
fn every_pair_plays_each_opening_once_from_each_seat() {
    for (players, games) in (2..=7).flat_map(|players| (1..=5).map(move |games| (players, games))) {
        let mut tournament = played(players, games, |_| None);
        assert_eq!(tournament.record(None), None);
        let schedule: HashSet<_> =
            tournament.results().map(|(game, _)| (game.players.first, game.players.second, game.opening)).collect();
        assert_eq!(schedule.len(), players * (players - 1) / 2 * games);
        for &(first, second, opening) in &schedule {
            assert_eq!(schedule.contains(&(second, first, opening)), opening < games / 2);
            assert_eq!(tournament.tally(first, second).draws as usize, games);
        }
        for player in 0..players {
            let opened = schedule.iter().filter(|game| game.0 == player).count();
            assert!((2 * opened).abs_diff((players - 1) * games) <= 1, "{players} players, {games} games");
        }
    }
}

#[test]
fn a_series_alternates_seats_and_has_the_figures_of_a_match() {
    let winner =
        |game: Pairing| [Some(Seat::First), Some(Seat::Second), None, Some(Seat::First), None][game.number % 5];
    let (series, mut expected) = (played(2, 200, winner), Tally::default());
    for (game, winner) in series.results() {
        assert_eq!((game.players.first, game.opening), (game.number % 2, game.number / 2));
        expected.add(game.number as u32, winner.map(|seat| [Entrant::First, Entrant::Second][game.players[seat]]));
    }
    assert_eq!((series.tally(0, 1), series.against_field(0), expected.draws), (expected.clone(), expected, 80));
}

#[test]
fn the_standings_and_the_cross_table_follow_the_results() {
    // Players 1 and 2 draw, and otherwise the higher number wins.
    let tournament = played(4, 4, |Pairing { players, .. }| {
        let draws = players.first * players.second == 2;
        (!draws).then_some(if players.first > players.second { Seat::First } else { Seat::Second })
    });
    let standings: Vec<_> =
        tournament.standings().iter().map(|row| (row.rank, row.player, row.tally.points())).collect();
    assert_eq!(standings, [(1, 3, 12.0), (2, 1, 6.0), (2, 2, 6.0), (4, 0, 0.0)]);
    let row: Vec<_> = tournament.cross_table()[1].iter().map(|cell| cell.as_ref().map(Tally::points)).collect();
    assert_eq!(row, [Some(4.0), None, Some(2.0), Some(0.0)]);
    assert!(tournament.against_field(3).elo() > 400.0 && tournament.against_field(1).elo() == 0.0);
    assert!((tournament.tally(0, 3).elo() + tournament.tally(3, 0).elo()).abs() < 1e-6);
}

#[test]
fn a_stored_tournament_goes_on_and_an_impossible_one_is_refused() {
    let stored = r#"{"players":3,"games_per_pairing":2,"results":"1=2"}"#;
    let tournament: Tournament = serde_json::from_str(stored).unwrap();
    assert_eq!((tournament.next_pairing().unwrap().number, tournament.against_field(0).points()), (3, 1.5));
    assert_eq!(serde_json::to_string(&tournament).unwrap(), stored);
    for (right, wrong) in [(":3", ":0"), (":2", ":99999999999"), ("1=2", "1?2"), ("1=2", "1111111")] {
        assert!(serde_json::from_str::<Tournament>(&stored.replace(right, wrong)).is_err(), "{wrong}");
    }
    assert_eq!(
        [Tournament::new(1, 2), Tournament::new(2, 0)],
        [Err(BadTournament::Players), Err(BadTournament::Games)]
    );
}
