//! Hashes that are stored in files, and so may never change.

use wuzi_rules::{Color, Point, Position, Symmetry};

/// The finaliser of SplitMix64.
pub fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

fn of_stone(point: Point, color: Color) -> u64 {
    mix((point.column() as u64) << 16 | (point.row() as u64) << 8 | u64::from(color == Color::White))
}

fn with_setting(position: &Position, stones: u64) -> u64 {
    let size = position.size();
    let setting = [position.rule().gomocup_code().into(), size.area() as u64, (position.to_move() as u8).into()];
    setting.into_iter().fold(stones, |hash, part| mix(hash ^ part))
}

pub fn of_move(position: &Position, played: Option<Point>) -> u64 {
    let stones = position.board().stones().fold(0, |hash, (point, color)| hash ^ of_stone(point, color));
    with_setting(position, mix(stones) ^ played.map_or(0, |point| of_stone(point, position.to_move())))
}

/// A hash of the position that is the same for every rotation and reflection.
pub fn under_symmetry(position: &Position) -> u64 {
    let stones: Vec<(Point, Color)> = position.board().stones().collect();
    let image = |symmetry: Symmetry| {
        let turned = |&(point, color)| Some(of_stone(symmetry.apply(position.size(), point)?, color));
        stones.iter().try_fold(0, |hash, stone| Some(hash ^ turned(stone)?))
    };
    with_setting(position, Symmetry::all().filter_map(image).min().unwrap_or_default())
}
