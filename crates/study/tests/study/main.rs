mod analysis;
mod attempts;
mod board_facts;
mod commentary;
mod course;
mod desk;
mod drill;
mod moments;
mod progress;
mod puzzles;
mod review;
mod saved_review;

use wuzi_record::{Editor, Record};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size, parse_moves};
use wuzi_study::{Review, StopFlag};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    parse_moves(names).unwrap()
}

fn played(rule: Rule, moves: &str) -> Position {
    Position::from_moves(rule, Size::STANDARD, &points(moves)).unwrap()
}

fn arranged(rule: Rule, black: &str, white: &str, to_move: Color) -> Position {
    let mut board = Board::new(Size::STANDARD);
    for (color, stones) in [(Color::Black, black), (Color::White, white)] {
        for stone in points(stones) {
            board.set(stone, Some(color));
        }
    }
    Position::from_board(rule, board, to_move)
}

fn after(position: &Position, moves: &[Point]) -> Position {
    let mut position = position.clone();
    for &point in moves {
        position.play(point).unwrap();
    }
    position
}

fn winner(position: &Position) -> Option<Color> {
    position.outcome()?.winner()
}

fn record_of(moves: &[Point]) -> Record {
    let mut editor = Editor::new(Record::new(Size::STANDARD));
    for &point in moves {
        editor.play(point).unwrap();
    }
    editor.into_record()
}

fn review_of(record: &Record, rule: Rule) -> Review {
    Review::of(record, record.end(), rule, &running(), |_| {}).unwrap()
}

fn running() -> StopFlag {
    StopFlag::default()
}

fn stopped() -> StopFlag {
    let stop = StopFlag::default();
    stop.raise();
    stop
}

/// Stones scattered over a board of any size under any rule. It may be won, or impossible to reach.
fn random_position(rng: &mut impl rand::RngExt, sides: std::ops::RangeInclusive<i32>, density: f64) -> Position {
    let size = Size::new(rng.random_range(sides.clone()), rng.random_range(sides)).unwrap();
    let mut board = Board::new(size);
    for point in size.points() {
        board.set(point, rng.random_bool(density).then(|| Color::ALL[rng.random_range(0..2)]));
    }
    Position::from_board(Rule::ALL[rng.random_range(0..3)], board, Color::ALL[rng.random_range(0..2)])
}

fn seeded(seed: u64) -> rand::rngs::Xoshiro256PlusPlus {
    rand::SeedableRng::seed_from_u64(seed)
}
