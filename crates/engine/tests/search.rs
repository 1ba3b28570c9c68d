//! The search as its callers see it.

use wuzi_engine::{Analysis, Engine, Instructions, Limits, Noise, Options, Request};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size, parse_moves};

fn position(rule: Rule, moves: &str) -> Position {
    Position::from_moves(rule, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

fn search(position: Position, nodes: u64) -> Analysis {
    Engine::new(Options::default()).search(&Request::new(position, Limits::nodes(nodes)))
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn with_its_only_block_forbidden_it_still_plays_a_legal_move() {
    let position = position(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    assert!(position.foul_at(point("g7")).is_some());
    assert_eq!(position.check(search(position.clone(), 10_000).best_move().unwrap()), Ok(()));
}

#[test]
fn a_lost_side_still_blocks_a_four() {
    let lost = position(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    assert_eq!(search(lost, 100_000).best_move(), Some(point("e7")));
}

#[test]
fn each_rule_judges_an_overline_by_itself() {
    let takes =
        |rule| search(position(rule, "e8 d8 f8 k8 g8 a1 i8 a3 j8 o15"), 5_000).score().unwrap().win_in() == Some(1);
    assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(takes), [true, false, false]);
}

#[test]
fn empty_cornered_dead_and_full_boards_all_get_an_answer() {
    assert_eq!(search(position(Rule::Renju, ""), 5_000).best_move(), Some(point("h8")));
    assert!(search(position(Rule::Standard, "a1"), 5_000).best_move().is_some());

    // No line of this pattern holds more than two alike.
    let mut board = Board::new(Size::square(9).unwrap());
    for at in board.size().points() {
        board.set(at, Some(Color::after_plies((at.column() / 2 + at.row()) as usize)));
    }
    let endless = |board: &Board| {
        let position = Position::from_board(Rule::Freestyle, board.clone(), Color::Black);
        Engine::new(Options::default()).search(&Request::new(position, Limits::default()))
    };
    assert_eq!(endless(&board).best_move(), None);
    for vacant in ["a1", "e5", "i9"] {
        board.set(point(vacant), None);
    }
    assert_eq!(endless(&board).score().map(|score| score.points()), Some(0));
}

#[test]
fn a_raised_flag_stops_every_thread_within_a_few_nodes() {
    for threads in [1, 3] {
        let request = Request::new(position(Rule::Renju, "h8h9j10"), Limits::default());
        let mut raised_at = None;
        let analysis = Engine::new(Options::default().with_threads(threads)).search_reporting(&request, |analysis| {
            if analysis.depth == 6 {
                request.stop.raise();
                raised_at = Some(analysis.nodes);
            }
        });
        assert!(analysis.best_move().is_some());
        // Other threads run on while this one is descheduled, so only one thread has an exact bound.
        assert!(threads > 1 || analysis.nodes < raised_at.unwrap() + 500, "{analysis:?}");
    }
}

#[test]
fn the_same_search_gives_the_same_answer_with_any_instructions() {
    let run = |instructions| {
        let mut options = Options::default();
        options.instructions = instructions;
        let analysis =
            Engine::new(options).search(&Request::new(position(Rule::Renju, "h8i9j6g7i7"), Limits::depth(12)));
        (analysis.variations, analysis.nodes)
    };
    for instructions in Instructions::available() {
        assert_eq!(run(instructions), run(Instructions::PORTABLE), "{}", instructions.name());
    }
}

#[test]
fn several_variations_are_distinct_sorted_and_legal() {
    let mut request = Request::new(position(Rule::Renju, "h8h9j10i8"), Limits::depth(8));
    request.variations = 5;
    let variations = Engine::new(Options::default()).search(&request).variations;
    assert!(variations.is_sorted_by_key(|variation| -variation.score));
    let mut firsts: Vec<Point> = variations.iter().map(|variation| variation.moves[0]).collect();
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts.len(), 5);
    for variation in variations {
        let mut line = request.position.clone();
        for played in variation.moves {
            line.play(played).unwrap();
        }
    }
}

#[test]
fn noise_varies_quiet_moves_but_never_loses_a_win() {
    let choices = |moves| {
        let mut request = Request::new(position(Rule::Freestyle, moves), Limits::nodes(3_000));
        let choose = |seed| {
            request.noise = Some(Noise::new(seed, 300));
            Engine::new(Options::default().with_table_bytes(1 << 16)).search(&request).best_move().unwrap()
        };
        (0..12).map(choose).collect::<std::collections::BTreeSet<Point>>()
    };
    assert!(choices("h8").len() > 2);
    assert!(choices("h8 a1 i8 a3 j8 a5").is_subset(&[point("g8"), point("k8")].into()));
}

#[test]
fn a_five_that_comes_after_the_limit_on_stones_is_no_win() {
    // Black's open three makes five with the ninth stone.
    let win_in = |limit| {
        let mut request = Request::new(position(Rule::Renju, "h8 a1 i8 a3 j8 a5"), Limits::nodes(5_000));
        request.stone_limit = Some(limit);
        Engine::new(Options::default()).search(&request).score().unwrap().win_in()
    };
    assert_eq!([6, 8, 9].map(win_in), [Some(3), None, Some(3)]);
}

#[test]
fn several_threads_find_the_wins_that_one_does_and_invent_none() {
    let rows = include_str!("../../../testdata/tactics.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let mut found = 0;
    for fields in rows.skip(1).step_by(5) {
        let request = Request::new(position(fields[0].parse().unwrap(), fields[1]), Limits::nodes(40_000));
        let announced = Engine::new(Options::default().with_threads(3)).search(&request).score().unwrap().win_in();
        assert!(fields[2] == "win" || announced.is_none(), "{}", fields[1]);
        found += usize::from(announced.is_some());
    }
    assert!(found >= 5, "{found}");
}

#[test]
fn most_tactics_are_found_and_no_loss_is_called_a_win() {
    let (mut wins, mut found) = (0, 0);
    for row in include_str!("../../../testdata/tactics.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let announced =
            search(position(fields[0].parse().unwrap(), fields[1]), 40_000).score().unwrap().win_in().is_some();
        assert!(fields[2] == "win" || !announced, "{row}");
        (wins, found) = (wins + usize::from(fields[2] == "win"), found + usize::from(announced));
    }
    assert!(2 * found > wins, "{found} of {wins}");
}
