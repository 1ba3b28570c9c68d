//! The Renju problem sets of the lfz084/renju project, read from `$WUZI_SAMPLES/puzzles`.

use std::{env, fs, path::Path};

use serde_json::Value;
use wuzi_engine::Attack;
use wuzi_rules::{Board, Color, Position, Rule, Size, parse_moves};

const VCF_MODE: u64 = 32;

/// The problems to be won by fours, or all the others.
pub fn positions(attack: Attack) -> Vec<Position> {
    let folder = Path::new(&env::var_os("WUZI_SAMPLES").expect("WUZI_SAMPLES names the samples")).join("puzzles");
    let mut positions = Vec::new();
    for set in ["black_vcf", "white_vcf", "black_wins_100", "win_in_three"] {
        let text = fs::read_to_string(folder.join(format!("lfz084_{set}.json"))).unwrap();
        let set: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap();
        let problems = set["puzzles"].as_array().unwrap().iter();
        positions.extend(
            problems.filter(|problem| (problem["mode"] == VCF_MODE) == (attack == Attack::Fours)).map(position),
        );
    }
    positions
}

fn position(problem: &Value) -> Position {
    let mut board = Board::new(Size::STANDARD);
    for (field, color) in [("stones", None), ("blackStones", Some(Color::Black)), ("whiteStones", Some(Color::White))] {
        for (ply, point) in parse_moves(problem[field].as_str().unwrap_or_default()).unwrap().into_iter().enumerate() {
            board.set(point, color.or(Some(Color::after_plies(ply))));
        }
    }
    Position::from_board(Rule::Renju, board, if problem["side"] == 1 { Color::Black } else { Color::White })
}
