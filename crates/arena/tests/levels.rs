//! What the levels never miss, and how the weak ones err.

mod support;

use support::*;
use wuzi_arena::{Level, Program};
use wuzi_rules::{Point, Rule};

#[test]
fn every_level_makes_its_five_and_all_but_the_first_block_a_four() {
    let games: Vec<_> = (0..600).map(|seed| scattered_game(Rule::ALL[seed as usize % 3], seed)).collect();
    for level in Level::all() {
        let (mut player, mut fives, mut blocks) = (Program::Level(level).start().unwrap(), 0, 0);
        for (seed, game) in (0..).zip(&games) {
            let (position, us) = (game.position(), game.position().to_move());
            let five_points =
                |color| -> Vec<Point> { position.legal_moves().filter(|&at| position.makes_five(at, color)).collect() };
            let (count, wanted) = match (five_points(us), five_points(!us)) {
                (ours, _) if !ours.is_empty() => (&mut fives, ours),
                (_, theirs) if !theirs.is_empty() && level > Level::LOWEST => (&mut blocks, theirs),
                _ => continue,
            };
            assert!(wanted.contains(&seeded_move(&mut *player, game, seed)), "level {level}, seed {seed}");
            *count += 1;
        }
        assert!(fives > 50 && (blocks > 50 || level == Level::LOWEST), "{fives} fives, {blocks} blocks");
    }
}

/// How often in 200 tries White lets Black's three become an open four.
fn oversights(number: u8, moves: &str, blocks: &str) -> usize {
    let (mut player, game) = (level(number).start().unwrap(), game(Rule::Freestyle, moves));
    let blocks: Vec<Point> = blocks.split(' ').map(point).collect();
    (0..200).filter(|&seed| !blocks.contains(&seeded_move(&mut *player, &game, seed))).count()
}

#[test]
fn a_three_is_overlooked_more_when_gapped_diagonal_or_far_from_the_last_move() {
    let missed = |moves, blocks| oversights(3, moves, blocks);
    let plain = missed("m3 l2 e11 n2 f11 l4 g11", "d11 h11");
    let gapped = missed("m3 l2 e11 n2 f11 l4 h11", "d11 g11 i11");
    let diagonal = missed("m3 l2 e10 n2 f11 l4 g12", "d9 h13");
    let far = missed("g11 l2 e11 n2 f11 l4 m3", "d11 h11");
    let all_three = missed("h13 l2 e10 n2 f11 l4 m3", "d9 g12 i14");
    for harder in [gapped, diagonal, far] {
        assert!(plain < harder && harder < all_three, "{:?}", [plain, gapped, diagonal, far, all_three]);
    }
}

#[test]
fn oversights_fade_up_the_ladder() {
    let missed = [1, 3, 5, 9].map(|number| oversights(number, "h13 l2 e10 n2 f11 l4 m3", "d9 g12 i14"));
    assert!(missed.is_sorted_by(|lower, higher| lower > higher) && missed[3] == 0, "{missed:?}");
}

#[test]
fn even_the_lowest_level_plays_legally_and_close_to_the_stones() {
    let mut player = level(1).start().unwrap();
    for seed in 0..300 {
        let game = scattered_game(Rule::ALL[seed as usize % 3], seed);
        let played = seeded_move(&mut *player, &game, seed);
        assert_eq!(game.position().check(played), Ok(()), "seed {seed}");
        assert!(game.stones().iter().any(|stone| stone.distance(played) <= 3), "seed {seed}");
    }
}
