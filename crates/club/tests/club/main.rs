mod members;
mod pairing;
mod roster_file;
mod standings;

use wuzi_club::{Change, Format, Regulations, Tournament};

fn tournament(format: Format, players: usize) -> Tournament {
    let mut tournament = Tournament::new(Regulations::new(format)).unwrap();
    for seed in 0..players {
        tournament.apply(&Change::Enter { rating: 2200 - 10 * seed as i32 }).unwrap();
    }
    tournament
}
