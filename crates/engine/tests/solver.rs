//! The solver against the rules' own checker, and against plain exhaustive search.

mod problems;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use wuzi_engine::{Attack, Engine, Finding, ForcedWin, Limits, Options, Problem, Request, solve};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size, parse_moves};

fn set_up(rule: Rule, black: &str, white: &str, to_move: Color) -> Position {
    let mut board = Board::new(Size::STANDARD);
    for (stones, color) in [(black, Color::Black), (white, Color::White)] {
        for point in parse_moves(stones).unwrap() {
            board.set(point, Some(color));
        }
    }
    Position::from_board(rule, board, to_move)
}

/// Any win that it returns has passed the checker, and its line ends in the attacker's five.
fn checked(position: &Position, attack: Attack, nodes: u64) -> Finding {
    let finding = solve(&Problem::new(position.clone(), attack, Limits::nodes(nodes))).finding;
    if let Finding::Win(ForcedWin { proof, line, .. }) = &finding {
        assert_eq!(proof.check(position), Ok(()), "{position:?}");
        let mut played = position.clone();
        let outcome = line.iter().map(|&point| played.play(point).unwrap()).last().flatten();
        assert_eq!(outcome.and_then(|outcome| outcome.winner()), Some(position.to_move()), "{line:?} in {position:?}");
    }
    finding
}

fn plies(finding: &Finding) -> Option<usize> {
    if let Finding::Win(win) = finding { Some(win.line.len()) } else { None }
}

/// Crowded positions without a five, on a board small enough for plain search.
fn random_positions(count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // Renju has the hard cases, so it gets half.
        let rule = [Rule::Renju, Rule::Standard, Rule::Renju, Rule::Freestyle][seed as usize % 4];
        let mut position = Position::new(rule, Size::square(9).unwrap());
        for _ in 0..16 + seed % 15 {
            let quiet = |&point: &Point| {
                point.distance(position.size().center()) < 4 && !position.makes_five(point, position.to_move())
            };
            let point = position.legal_moves().filter(quiet).choose(&mut rng).unwrap();
            position.play_unchecked(point);
        }
        position
    })
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play_unchecked(point);
    next
}

fn fives(position: &Position, color: Color) -> Vec<Point> {
    position.board().vacant_points().filter(|&point| position.makes_five(point, color)).collect()
}

fn wins_by_fours(position: &Position, plies: usize) -> bool {
    let us = position.to_move();
    let forces = |next: Position| {
        let blocks = fives(&next, us);
        let loses = |&block: &Point| next.check(block).is_err() || wins_by_fours(&after(&next, block), plies - 2);
        !blocks.is_empty() && fives(&next, !us).is_empty() && blocks.iter().all(loses)
    };
    !fives(position, us).is_empty()
        || (plies >= 3 && position.legal_moves().any(|point| forces(after(position, point))))
}

#[test]
fn wins_by_fours_are_the_shortest_and_none_is_missed() {
    const DEEPEST: usize = 7;
    let mut long_wins = 0;
    for position in random_positions(480) {
        let finding = checked(&position, Attack::Fours, 1_000_000);
        assert_ne!(finding, Finding::Unknown);
        let shortest = (1..=DEEPEST).step_by(2).find(|&plies| wins_by_fours(&position, plies));
        assert_eq!(plies(&finding).filter(|&plies| plies <= DEEPEST), shortest, "{position:?}");
        long_wins += usize::from(shortest > Some(3));
    }
    assert!(long_wins > 15, "only {long_wins} wins took more than one four");
}

#[test]
fn wins_by_threats_hold_against_every_defence() {
    let (mut wins, mut refuted) = (0, 0);
    for position in random_positions(600).filter(|position| checked(position, Attack::Fours, 100_000) == Finding::NoWin)
    {
        match checked(&position, Attack::Threats, 20_000) {
            Finding::Win(_) => wins += 1,
            Finding::NoWin => refuted += 1,
            Finding::Unknown => {}
        }
    }
    assert!(wins > 20 && refuted > 20, "{wins} wins, {refuted} refuted");
}

#[test]
fn white_wins_by_forcing_a_foul() {
    let under = |rule| checked(&set_up(rule, "h9 h10 i8 j8 c3", "d4 e5 f6", Color::White), Attack::Fours, 10_000);
    assert_eq!(plies(&under(Rule::Renju)), Some(3));
    assert_eq!(under(Rule::Standard), Finding::NoWin);
}

#[test]
fn a_three_that_can_only_become_an_overline_proves_nothing() {
    let under = |rule| checked(&set_up(rule, "e8 f8 g8 h9 h11 h6 h13", "d8", Color::Black), Attack::Fours, 10_000);
    assert_eq!(plies(&under(Rule::Freestyle)), Some(5));
    assert_eq!([Rule::Standard, Rule::Renju].map(under), [Finding::NoWin, Finding::NoWin]);
}

#[test]
fn none_is_said_only_after_a_whole_search() {
    let open_game = set_up(Rule::Freestyle, "h8 i8 i9", "h9 j10 a1", Color::Black);
    assert_eq!(checked(&open_game, Attack::Threats, 1), Finding::Unknown);
    assert_eq!(checked(&set_up(Rule::Freestyle, "h8", "h9", Color::Black), Attack::Threats, 100_000), Finding::NoWin);
}

fn played(rule: Rule, moves: &str) -> Position {
    Position::from_moves(rule, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn a_short_win_is_not_lost_among_long_attacks() {
    let position = played(Rule::Renju, "k8l9k10k7j7j5j10j9i7i8i9h6h5h7g5h8g8g7f8");
    assert_eq!(plies(&checked(&position, Attack::Threats, 1_000_000)), Some(9));
}

#[test]
fn a_win_by_threes_is_preferred_to_a_longer_one_by_fours() {
    // The fours begin on e1, and m10 makes two threes.
    let position = set_up(Rule::Freestyle, "b1 c1 d1 e2 e3 b4 c4 k10 l10 m11 m12", "a1", Color::Black);
    let lengths = [Attack::Fours, Attack::Threats].map(|attack| plies(&checked(&position, attack, 100_000)));
    assert_eq!(lengths, [Some(7), Some(5)]);
}

#[test]
fn proofs_are_about_as_short_as_the_wins_that_the_search_sees() {
    let rows = include_str!("../../../testdata/tactics.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let (mut compared, mut longer) = (0, 0);
    for fields in rows.filter(|fields| fields[2] == "win").step_by(4) {
        let position = played(fields[0].parse().unwrap(), fields[1]);
        let seen = Engine::new(Options::default()).search(&Request::new(position.clone(), Limits::nodes(20_000)));
        let Some(announced) = seen.score().unwrap().win_in() else { continue };
        if let Some(proved) = plies(&checked(&position, Attack::Threats, 150_000)) {
            (compared, longer) = (compared + 1, longer + usize::from(proved > announced as usize + 2));
        }
    }
    assert!(compared >= 10 && longer <= 1, "{longer} of {compared}");
}

#[test]
fn most_tactics_are_proved_and_no_loss_is() {
    let (mut wins, mut proved) = (0, 0);
    for row in include_str!("../../../testdata/tactics.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let position = played(fields[0].parse().unwrap(), fields[1]);
        let is_proved = plies(&checked(&position, Attack::Threats, 30_000)).is_some();
        assert!(fields[2] == "win" || !is_proved, "{row}");
        (wins, proved) = (wins + usize::from(fields[2] == "win"), proved + usize::from(is_proved));
    }
    assert!(2 * proved > wins, "{proved} of {wins}");
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn every_published_vcf_problem_is_proved() {
    let positions = problems::positions(Attack::Fours);
    assert_eq!(positions.len(), 1052);
    for position in positions {
        let Finding::Win(win) = checked(&position, Attack::Fours, 10_000_000) else { panic!("{position:?}") };
        assert!(win.is_shortest_by_fours);
    }
}
