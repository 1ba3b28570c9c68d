//! Pairs nine rounds of a Swiss with 256 players, and prints how long each took.

use std::time::Instant;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_club::{BadChange, BoardId, Change, Format, GameResult, Regulations, Tournament};
use wuzi_table::Seat;

fn main() -> Result<(), BadChange> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut tournament = Tournament::new(Regulations::new(Format::Swiss { rounds: 9 }))?;
    for _ in 0..Tournament::MAX_ENTRANTS {
        tournament.apply(&Change::Enter { rating: rng.random_range(600..1800) })?;
    }
    while !tournament.is_finished() {
        let began = Instant::now();
        let round = tournament.pair()?;
        println!("round {}: {:.1?}", tournament.rounds().len() + 1, began.elapsed());
        tournament.apply(&Change::Draft(Some(round)))?;
        tournament.apply(&Change::Start)?;
        for board in tournament.undecided().map(|(board, _)| board).collect::<Vec<BoardId>>() {
            let winner = Seat::ALL.get(rng.random_range(0..9) / 4).copied();
            tournament.apply(&Change::Result(board, Some(GameResult::of_winner(winner))))?;
        }
    }
    Ok(())
}
