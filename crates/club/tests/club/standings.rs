use wuzi_club::{
    Bye, Change, Entrant, Format, GameResult, Pairing, Regulations, Round, Standing, TieBreak, Tournament,
};
use wuzi_table::Seat;

use crate::tournament;

/// Plays rounds such as `1>9 3=11 11f9 6+ 4h`: a win, a draw, a win by forfeit, the bye and a half-point bye.
fn played(format: Format, players: usize, rounds: &[&str], tie_breaks: &[TieBreak]) -> Tournament {
    let (mut tournament, mut regulations) = (tournament(format, players), Regulations::new(format));
    regulations.tie_breaks = tie_breaks.into();
    tournament.apply(&Change::Regulate(regulations)).unwrap();
    for text in rounds {
        let mut round = Round::default();
        for word in text.split(' ') {
            let at = word.find(|next: char| !next.is_ascii_digit()).unwrap();
            let entrant = |number: &str| Entrant(number.parse::<u16>().unwrap() - 1);
            let result = match &word[at..=at] {
                ">" => GameResult::Win(Seat::First),
                "=" => GameResult::Draw,
                "f" => GameResult::WinByForfeit(Seat::First),
                sign => {
                    round.byes.push((entrant(&word[..at]), if sign == "+" { Bye::Full } else { Bye::Half }));
                    continue;
                }
            };
            let mut pairing = Pairing::new(entrant(&word[..at]), entrant(&word[at + 1..]));
            pairing.result = Some(result);
            round.pairings.push(pairing);
        }
        tournament.apply(&Change::Draft(Some(round))).unwrap();
        tournament.apply(&Change::Start).unwrap();
    }
    tournament
}

/// One figure for each player, in the order of their numbers.
fn column(tournament: &Tournament, figure: impl Fn(&Standing) -> String) -> String {
    let mut standings = tournament.standings();
    standings.sort_by_key(|standing| standing.entrant);
    standings.iter().map(figure).collect::<Vec<_>>().join(" ")
}

/// The Swiss of Mario Held's "Exercises in Tie-Breaking" (FIDE Technical Commission, 2024), with its answers.
#[test]
fn tie_breaks_match_fides_worked_example() {
    let rounds = [
        "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
        "1=13 2>7 3>6 15>5 8>14 10>9 16>11 4h 12+",
        "1=2 3>8 4>13 5>11 16>7 15>10 12f14 6+ 9h",
        "1>15 2>16 3=4 5=7 6>10 8>13 11f9",
        "1=4 2=3 5>10 6>8 11>7 14>13 16>15 9+",
    ];
    let swiss = |tie_break| played(Format::Swiss { rounds: 5 }, 16, &rounds, &[tie_break]);
    let values = |tie_break| column(&swiss(tie_break), |standing| standing.tie_breaks[0].to_string());
    let points = column(&swiss(TieBreak::Wins), |standing| format!("{:#}", standing.points));
    assert_eq!(points, "3½ 4 3½ 3½ 2½ 3 1½ 2½ 1½ 1 2½ 2 1½ 2 2 3½");
    assert_eq!(values(TieBreak::Buchholz), "12.5 13 15.5 15 8.5 12 14.5 13.5 9 13 13.5 11.5 14 11 12 12.5");
    assert_eq!(
        values(TieBreak::SonnebornBerger),
        "8 9.5 10.5 9.75 4.25 6.5 3.25 5.25 2.25 1.5 5.75 4 4.25 4.5 3.5 7.25"
    );
    assert_eq!(values(TieBreak::Wins), "2 3 2 2 2 2 1 2 0 1 1 0 1 2 2 3");
    // Neither the four on 3½ nor the three on 2½ have all met.
    let places = column(&swiss(TieBreak::DirectEncounter), |standing| standing.place.to_string());
    assert_eq!(places, "2 1 2 2 7 6 13 7 13 16 7 10 13 10 10 2");
}

#[test]
fn the_hosts_order_of_tie_breaks_decides() {
    // 1 and 2 have two points each. 2 won their game, and 1 won more games.
    let rounds = ["2>1 3=4", "1>3 2=4", "1>4 2=3"];
    let places = |order: &[TieBreak]| column(&played(Format::RoundRobin, 4, &rounds, order), |it| it.place.to_string());
    assert_eq!(places(&[TieBreak::DirectEncounter, TieBreak::Wins]), "2 1 3 3");
    assert_eq!(places(&[TieBreak::Wins, TieBreak::DirectEncounter]), "1 2 3 3");
    assert_eq!(places(&[]), "1 1 3 3");
}

#[test]
fn a_late_entry_gets_half_a_point_for_each_missed_round() {
    let mut tournament = played(Format::Swiss { rounds: 4 }, 4, &["1>3 2>4", "1>2 3=4"], &[]);
    tournament.apply(&Change::Enter { rating: 1000 }).unwrap();
    assert_eq!(column(&tournament, |standing| standing.points.to_string()), "2 1 0.5 0.5 1");
}
