use std::{collections::BTreeSet, fs, path::Path};

use wuzi_rules::{Board, Color, FoulKind, IllegalMove, Point, Position, Rule, Size, Symmetry, parse_moves};

fn renju(black: &str, white: &str) -> Position {
    let mut board = Board::new(Size::STANDARD);
    for (stones, color) in [(black, Color::Black), (white, Color::White)] {
        for point in points(stones) {
            board.set(point, Some(color));
        }
    }
    Position::from_board(Rule::Renju, board, Color::Black)
}

fn points(text: &str) -> BTreeSet<Point> {
    parse_moves(text.trim_matches('-')).unwrap().into_iter().collect()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn verdict(black: &str, white: &str, point: &str) -> Option<(FoulKind, Vec<String>)> {
    let foul = renju(black, white).foul_at(point.parse().unwrap())?;
    Some((foul.kind, foul.lines.iter().map(ToString::to_string).collect()))
}

#[test]
fn every_labelled_position_in_every_orientation() {
    let mut checked = 0;
    for row in rows(include_str!("../../../testdata/fouls.tsv")) {
        for symmetry in Symmetry::all() {
            let turn = |point| symmetry.apply(Size::STANDARD, point).unwrap();
            let mut position = Position::new(Rule::Renju, Size::STANDARD);
            for point in parse_moves(row[1]).unwrap() {
                position.play_unchecked(turn(point));
            }
            let found: BTreeSet<Point> = position.fouls().map(|(point, _)| point).collect();
            assert_eq!(found, points(row[2]).into_iter().map(turn).collect(), "{row:?} {symmetry:?}");
        }
        checked += 1;
    }
    assert_eq!(checked, 1396);
}

#[test]
fn the_verdict_names_its_lines() {
    use FoulKind::*;
    for (black, point, kind, lines) in [
        ("h8 i8 j9 j10", "j8", DoubleThree, &["H8–I8–J8", "J8–J9–J10"][..]),
        ("e8 f8 h9 h11", "h8", DoubleThree, &["E8–F8–H8", "H8–H9–H11"]),
        ("e8 f8 g8 h9 h10 h11", "h8", DoubleFour, &["E8–F8–G8–H8", "H8–H9–H10–H11"]),
        ("e8 g8 i8 k8", "h8", DoubleFour, &["E8–G8–H8–I8", "G8–H8–I8–K8"]),
        ("e8 f8 i8 k8 l8", "h8", DoubleFour, &["E8–F8–H8–I8", "H8–I8–K8–L8"]),
        ("d8 e8 f8 j8 k8 l8", "h8", DoubleFour, &["D8–E8–F8–H8", "H8–J8–K8–L8"]),
        ("e8 f8 g8 i8 j8", "h8", Overline, &["E8–F8–G8–H8–I8–J8"]),
    ] {
        let lines = lines.iter().map(ToString::to_string).collect();
        assert_eq!(verdict(black, "", point), Some((kind, lines)), "{black}");
    }
}

#[test]
fn four_three_and_false_threes_are_legal() {
    assert_eq!(verdict("e8 f8 g8 h9 h10", "", "h8"), None);
    assert_eq!(verdict("g8 i8 h9 h10", "e8 k8", "h8"), None, "no room for a straight four");
    assert_eq!(verdict("d8 g8 i8 l8 h9 h10", "", "h8"), None, "either end leads to an overline");
}

#[test]
fn a_three_that_extends_only_through_a_five_is_no_three() {
    assert_eq!(verdict("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4", "", "h8"), None);
}

#[test]
fn five_beats_a_foul() {
    let mut position = renju("d8 e8 f8 g8 h5 h6 h7 h9 h10 i9 j10 k11", "");
    let outcome = position.play("h8".parse().unwrap()).unwrap().unwrap();
    assert_eq!(outcome.winner(), Some(Color::Black));
}

#[test]
fn only_black_is_restricted_and_only_in_renju() {
    let point = "j8".parse().unwrap();
    let mut position = renju("h8 i8 j9 j10", "");
    assert!(matches!(position.check(point), Err(IllegalMove::Forbidden(_))));
    assert_eq!(Position::from_board(Rule::Standard, position.board().clone(), Color::Black).check(point), Ok(()));
    position.pass();
    assert_eq!(position.check(point), Ok(()));
}

#[test]
#[ignore = "reads other programs' files from the folder in WUZI_SAMPLES"]
fn samples_from_other_programs() {
    let folder = std::env::var("WUZI_SAMPLES").unwrap();
    let table = fs::read_to_string(Path::new(&folder).join("fouls/fouls.tsv")).unwrap();
    assert_eq!(rows(&table).count(), 53);
    for row in rows(&table) {
        let code = |kind| match kind {
            FoulKind::Overline => "6",
            FoulKind::DoubleFour => "44",
            FoulKind::DoubleThree => "33",
        };
        let found: BTreeSet<String> =
            renju(row[1], row[2]).fouls().map(|(point, foul)| format!("{point}:{}", code(foul.kind))).collect();
        let expected = row[6].split(' ').filter(|&word| word != "-").map(str::to_owned).collect();
        assert_eq!(found, expected, "{}", row[0]);
    }
}
