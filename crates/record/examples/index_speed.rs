//! Measures the index of positions on generated games: `index_speed GAMES`. Run it under `/usr/bin/time -v` for memory.

use std::{env, error::Error, time::Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_record::{GameFilter, GameResult, IndexBuilder, Record};
use wuzi_rules::{Board, Color, Rule, Size};
use wuzi_table::Move;

const PLAYERS: u32 = 5_000;

/// A game of 20 to 80 stones, each near the last, so that games share their first moves as real ones do.
fn game(rng: &mut Xoshiro256PlusPlus) -> Record {
    let (mut record, mut board) = (Record::new(Size::STANDARD), Board::new(Size::STANDARD));
    let (mut node, mut point, length) = (Record::ROOT, Size::STANDARD.center(), rng.random_range(20..=80));
    while board.stone_count() < length {
        if board.is_vacant(point) {
            let color = Color::after_plies(board.stone_count());
            board.set(point, Some(color));
            node = record.add_child(node, Some(Move { color, point: Some(point) }));
        }
        let [right, up] = [(); 2].map(|()| rng.random_range(-1..=1));
        point = Size::STANDARD.point(point.column() + right, point.row() + up).unwrap_or(point);
    }
    for color in Color::ALL {
        record.info.players[color] = format!("Player {}", rng.random_range(0..PLAYERS));
    }
    (record.info.result, record.info.date) =
        (Some(GameResult::new(Some(Color::after_plies(length - 1)))), "2020-02-02".into());
    record
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let (mut rng, mut builder, started) =
        (Xoshiro256PlusPlus::seed_from_u64(1), IndexBuilder::default(), Instant::now());
    for _ in 0..games {
        builder.add(&game(&mut rng));
    }
    let index = builder.finish();
    println!("{games} games generated and indexed in {:.2?}", started.elapsed());

    let (first, mut by_player) = (game(&mut Xoshiro256PlusPlus::seed_from_u64(1)), GameFilter::default());
    by_player.player = "yer 42".into();
    for (stones, node) in first.main_line().enumerate().filter(|(stones, _)| [0, 1, 3, 5, 15].contains(stones)) {
        for (name, filter) in [("all", &GameFilter::default()), ("by player", &by_player)] {
            let (position, started) = (first.position_at(node, Rule::Renju), Instant::now());
            let found = index.explore(&position, filter);
            println!("{stones} stones, {name}: {} games in {:.2?}", found.results.games, started.elapsed());
        }
    }
    Ok(())
}
