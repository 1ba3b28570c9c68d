use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use wuzi_rules::{Board, Color, IllegalMove, Outcome, Point, Position, Rule, Size, format_moves, parse_moves};

fn position(rule: Rule, moves: &str) -> Position {
    Position::from_moves(rule, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Rows from the top: `X` is black and `O` is white.
fn drawn(rule: Rule, to_move: Color, rows: &[&str]) -> Position {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32).unwrap();
    let mut board = Board::new(size);
    for point in size.points() {
        let mark = rows[size.row_from_top(point) as usize].as_bytes()[point.column() as usize];
        board.set(point, b"XO".iter().position(|&known| known == mark).map(Color::after_plies));
    }
    Position::from_board(rule, board, to_move)
}

#[test]
fn each_rule_judges_six_in_a_row_by_itself() {
    const BLACK_SIX: &str = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9";
    const WHITE_SIX: &str = "a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11";
    let winner = |rule, moves| position(rule, moves).play(point("h8")).map(|end| end.and_then(|end| end.winner()));
    assert_eq!(winner(Rule::Freestyle, BLACK_SIX), Ok(Some(Color::Black)));
    assert_eq!(winner(Rule::Standard, BLACK_SIX), Ok(None));
    assert_eq!(winner(Rule::Standard, WHITE_SIX), Ok(None));
    assert!(matches!(winner(Rule::Renju, BLACK_SIX), Err(IllegalMove::Forbidden(_))));
    assert_eq!(winner(Rule::Renju, WHITE_SIX), Ok(Some(Color::White)));

    let overline = |rule| position(rule, &format!("{BLACK_SIX} h8")).idle_overline(point("h8"));
    assert_eq!(overline(Rule::Standard).unwrap().ends(), (point("e8"), point("j8")));
    assert_eq!(overline(Rule::Freestyle), None);
}

#[test]
fn an_exact_five_wins_beside_an_overline() {
    let mut game = position(Rule::Standard, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h9 a11 h10 a13 h11 a15 h12 c1");
    let Some(Outcome::Five { lines, .. }) = game.play(point("h8")).unwrap() else { panic!("no five") };
    assert_eq!(lines.iter().map(ToString::to_string).collect::<Vec<_>>(), ["H8–H9–H10–H11–H12"]);
}

#[test]
fn a_move_list_stops_at_its_first_bad_move() {
    for (moves, number, reason) in [
        ("h8 h8", 2, IllegalMove::Occupied),
        ("h8 p1", 2, IllegalMove::OffBoard),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", 10, IllegalMove::AlreadyWon),
    ] {
        let error = Position::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap_err();
        assert_eq!((error.number, error.reason), (number, reason));
    }
}

#[test]
fn draws() {
    let with_top_row =
        |rule, to_move, top| drawn(rule, to_move, &[top, "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]).outcome();
    let dead = Some(Outcome::NoFivePossible);
    assert_eq!(with_top_row(Rule::Freestyle, Color::Black, "XXOOXX"), Some(Outcome::BoardFull));
    assert_eq!(with_top_row(Rule::Freestyle, Color::Black, "X.OO.X"), dead);
    assert_eq!(with_top_row(Rule::Freestyle, Color::Black, "XXX.XX"), None);
    assert_eq!(with_top_row(Rule::Standard, Color::Black, "XXX.XX"), dead, "only an overline is left");
    assert_eq!(with_top_row(Rule::Freestyle, Color::White, "XXX.XX"), dead, "White must fill the gap");
    assert_eq!(with_top_row(Rule::Renju, Color::White, "XXX.XO"), None, "White might pass");
}

fn some_five_can_follow(position: &Position) -> bool {
    position.board().vacant_points().any(|point| {
        let mut next = position.clone();
        next.play_unchecked(point);
        position.makes_five(point, position.to_move()) || some_five_can_follow(&next)
    })
}

#[test]
fn a_draw_is_called_exactly_when_no_play_leads_to_five() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut dead, mut alive) = (0, 0);
    for rule in [Rule::Freestyle, Rule::Standard].repeat(200) {
        let mut position = Position::new(rule, Size::square(6).unwrap());
        while position.board().stone_count() < 30 {
            position.play_unchecked(position.board().vacant_points().choose(&mut rng).unwrap());
        }
        if position.outcome().is_none_or(|outcome| outcome.winner().is_none()) {
            let called = position.outcome().is_some();
            assert_eq!(called, !some_five_can_follow(&position), "{position:?}");
            *if called { &mut dead } else { &mut alive } += 1;
        }
    }
    assert!(dead > 20 && alive > 20, "{dead} dead and {alive} alive");
}

#[test]
fn the_default_board_has_its_centre_and_four_stars() {
    assert_eq!(format_moves(&Size::STANDARD.star_points()), "d4d12h8l4l12");
    assert_eq!(format_moves(&Size::square(9).unwrap().star_points()), "c3c7e5g3g7");
    assert_eq!(format_moves(&Size::square(20).unwrap().star_points()), "d4d17q4q17");
}
