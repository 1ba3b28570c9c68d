//! A tournament's results and games, as files for other programs.

use wuzi_club::{Bye, GameResult, write_csv};
use wuzi_net::wire::TournamentState;
use wuzi_record::{Folders, GameStore, ReadOptions, Record, read_path};
use wuzi_table::Seat;

/// Every result so far as CSV, with the columns `round,board,first,second,result`.
///
/// A result is `1-0`, `0-1` or `1/2` for the first seat, or `0-0` if neither player came. The bye is `bye`, with no
/// second player. A round that is missed has no row, whatever it scores.
pub fn results_csv(state: &TournamentState) -> Vec<u8> {
    let mut rows = vec![["round", "board", "first", "second", "result"].map(String::from).to_vec()];
    let name = |entrant| state.player(entrant).name.to_string();
    for (number, round) in (1..).zip(state.tournament.rounds()) {
        let games = round.pairings.iter().map(|pairing| {
            let result = match pairing.result? {
                GameResult::Draw => "1/2",
                result => result.winner().map_or("0-0", |seat| if seat == Seat::First { "1-0" } else { "0-1" }),
            };
            Some([name(pairing.players.first), name(pairing.players.second), result.into()])
        });
        let byes = round.byes.iter().filter(|&&(_, bye)| bye == Bye::Full);
        let byes = byes.map(|&(entrant, _)| Some([name(entrant), String::new(), "bye".into()]));
        for (board, cells) in (1..).zip(games.chain(byes)) {
            rows.extend(
                cells.map(|cells| {
                    [number, board].map(|count: usize| count.to_string()).into_iter().chain(cells).collect()
                }),
            );
        }
    }
    write_csv(&rows)
}

/// The records of a tournament's decided games, by round and board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TournamentGames {
    /// Each record names the tournament and the round, and has the result that counts.
    pub records: Vec<Record>,
    /// How many games were played in the lobby, but have no readable record in these folders.
    pub missing: usize,
}

impl TournamentGames {
    /// Reads the games from the folders of the machine that hosted them.
    pub fn load(state: &TournamentState, folders: &Folders) -> TournamentGames {
        let (store, mut games) = (GameStore::new(folders.games()), TournamentGames { records: Vec::new(), missing: 0 });
        for &(board, game) in state.games() {
            let Some(pairing) = state.tournament.pairing(board) else { continue };
            let Some(result) = pairing.result else { continue };
            let read = read_path(&store.path_of(&game.to_string()), &ReadOptions::default());
            let Some(mut record) = read.ok().and_then(|found| found.into_record(0)) else {
                games.missing += 1;
                continue;
            };
            (record.info.event, record.info.round) = (state.name.to_string(), (board.round + 1).to_string());
            record.correct_result(result.winner());
            games.records.push(record);
        }
        games
    }
}
