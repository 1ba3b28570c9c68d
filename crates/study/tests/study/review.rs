use rand::Rng;
use wuzi_engine::{Engine, Limits, Noise, Options, Request};
use wuzi_record::{Editor, Record};
use wuzi_rules::{Color, FoulKind, Point, Position, Protocol, Rule, Size};
use wuzi_study::{NoAnswer, Puzzle, Reason, Review, RowKind, Threats, Verdict, hint, judge};

use crate::{after, played, point, points, record_of, review_of, running, seeded, stopped, winner};

/// Black ignores an open three at move 7, and White overlooks the five at move 10.
pub const CARELESS: &str = "h8h9h6i9g10j9a1k9l9c3a3g9";

/// A test of a position and its score.
type Wanted<'a> = &'a dyn Fn(&Position, i32) -> bool;

fn verdicts(review: &Review) -> Vec<Verdict> {
    review.moves().iter().map(|reviewed| reviewed.judgement.verdict).collect()
}

/// The engine against itself, up to the first position that is `wanted`.
fn game_until(rule: Rule, rng: &mut impl Rng, wanted: Wanted) -> Option<Vec<Point>> {
    let mut engine = Engine::new(Options::default().with_table_bytes(1 << 20));
    let (mut position, mut moves) = (played(rule, "h8h9h6"), points("h8h9h6"));
    while moves.len() < 18 {
        let mut request = Request::new(position.clone(), Limits::nodes(3_000));
        request.noise = Some(Noise::new(rng.next_u64(), 300));
        let analysis = engine.search(&request);
        if wanted(&position, analysis.score()?.points()) {
            return Some(moves);
        }
        moves.push(analysis.best_move()?);
        position.play(analysis.best_move()?).ok()?.is_none().then_some(())?;
    }
    None
}

#[test]
fn planted_blunders_and_missed_wins_are_found() {
    let mut rng = seeded(5);
    let has_three = |position: &Position, color| Threats::of(position).rows.iter().any(|row| row.color == color);
    let must_defend = |position: &Position, score: i32| has_three(position, !position.to_move()) && score.abs() < 200;
    let can_win = |position: &Position, score: i32| {
        score > 29_000
            && !has_three(position, !position.to_move())
            && Puzzle::attack(position, &running()).is_some_and(|puzzle| puzzle.moves() <= 4)
    };
    let plants: [(Wanted, _); 2] = [(&must_defend, Verdict::Blunder), (&can_win, Verdict::MissedWin)];
    for (&rule, (wanted, verdict)) in Rule::ALL.iter().flat_map(|rule| plants.map(|plant| (rule, plant))) {
        let mut moves = std::iter::repeat_with(|| game_until(rule, &mut rng, wanted)).flatten().next().unwrap();
        moves.push(point("a15"));
        let review = review_of(&record_of(&moves), rule);
        let planted = review.moves().last().unwrap();
        assert_eq!(planted.judgement.verdict, verdict, "{rule} {moves:?}");
        let (mover, end) = (planted.judgement.color, after(&planted.position, &planted.judgement.line));
        assert_eq!(winner(&end), Some(if verdict == Verdict::Blunder { !mover } else { mover }));

        for fault in review.faults(mover).take(2).chain([planted]) {
            let retried = judge(&fault.position, fault.judgement.best.unwrap(), &running()).unwrap();
            assert!(!retried.verdict.is_fault(), "{rule} {moves:?}");
        }
    }
}

#[test]
fn the_hint_is_never_faulted() {
    let mut moves = points("h8i9f6");
    for _ in 0..4 {
        moves.push(hint(&Position::from_moves(Rule::Renju, Size::STANDARD, &moves).unwrap(), &running()).unwrap());
    }
    assert!(verdicts(&review_of(&record_of(&moves), Rule::Renju))[3..].iter().all(|verdict| !verdict.is_fault()));
}

#[test]
fn a_careless_game_is_explained() {
    let (record, mut shares) = (record_of(&points(CARELESS)), Vec::new());
    let review = Review::of(&record, record.end(), Rule::Freestyle, &running(), |done| shares.push(done)).unwrap();
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    assert_eq!(review, review_of(&record, Rule::Freestyle));

    let blunder = &review.moves()[6];
    let Some(Reason::IgnoredThreat { row, moves: 2 }) = &blunder.judgement.reason else { panic!("{blunder:?}") };
    assert_eq!((row.kind, row.line.ends()), (RowKind::OpenThree, (point("h9"), point("j9"))));
    assert_eq!(judge(&blunder.position, point("a1"), &running()).as_ref(), Ok(&blunder.judgement));
    assert_eq!(verdicts(&review)[8..10], [Verdict::Forced, Verdict::MissedWin]);
    assert_eq!(review.losing_move().map(|lost| lost.judgement.color), Some(Color::Black));
    assert_eq!((review.graph().len(), review.graph().last()), (13, Some(&0.0)));
    assert!(Color::ALL.iter().all(|&color| (0.1..0.9).contains(&review.accuracy(color).unwrap())));

    let puzzles = Puzzle::missed_wins(&review, Color::White, &running());
    assert_eq!(puzzles.iter().map(Puzzle::solution).collect::<Vec<_>>(), [points("g9")]);
    assert_eq!(Review::of(&record, record.end(), Rule::Freestyle, &stopped(), |_| {}), Err(NoAnswer::Stopped));
}

#[test]
fn stones_that_a_swap_follows_are_not_faulted() {
    let mut record = record_of(&points("b2h8n14"));
    assert!(verdicts(&review_of(&record, Rule::Standard))[0].is_fault());
    record.info.protocol = Some(Protocol::Swap2);
    let review = review_of(&record, Rule::Standard);
    assert_eq!((verdicts(&review), review.accuracy(Color::Black)), (vec![Verdict::Good; 3], None));
}

#[test]
fn a_set_up_game_with_a_pass_and_a_foul_is_reviewed() {
    let mut editor = Editor::new(Record::new(Size::square(13).unwrap()));
    for stone in points("f8g8h9h10") {
        editor.set_stone(stone, Some(Color::Black)).unwrap();
    }
    editor.set_to_move(Color::White);
    editor.pass().unwrap();
    editor.play(point("h8")).unwrap();
    let review = review_of(editor.record(), Rule::Renju);
    let [pass, foul] = [0, 1].map(|index| &review.moves()[index].judgement);
    assert_eq!((pass.point, pass.color, pass.line_color()), (None, Color::White, Color::Black));
    assert!(matches!(&foul.reason, Some(Reason::Foul(foul)) if foul.kind == FoulKind::DoubleThree));
    assert_eq!(review_of(&Record::new(Size::STANDARD), Rule::Renju).graph(), [0.0; 0]);
}

#[test]
fn nobody_is_faulted_for_the_stones_that_a_game_began_with() {
    let faults = |prepared: usize| {
        let text =
            format!("(;GM[4]RU[freestyle]WZO[free]WZG[fouls:blocked][prepared:{prepared}];B[hh];W[ig];B[aa];W[oo])");
        let record = wuzi_record::read_pasted(&text).unwrap().into_record(0).unwrap();
        verdicts(&review_of(&record, Rule::Freestyle)).into_iter().filter(|verdict| verdict.is_fault()).count()
    };
    assert_eq!([0, 3, 4].map(faults), [2, 1, 0]);
}
