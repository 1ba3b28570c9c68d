//! Every lesson, played to its end, and what its words claim.

use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Color, FoulKind, Point, Position, Rule};
use wuzi_study::{
    Awaited, Feedback, Lesson, LessonRun, RowKind, Threats, WinSearch, WrongAnswer, find_forced_win, win_rate,
};

use crate::{after, arranged, point, points, running, winner};

fn answer(run: &mut LessonRun) {
    while !matches!(run.awaited(), Awaited::Next | Awaited::Finished) {
        let feedback = match run.hint() {
            Some(point) => run.play(point),
            None => Color::ALL.into_iter().filter_map(|color| run.choose(color)).last(),
        };
        assert!(matches!(feedback, Some(Feedback::Right { .. } | Feedback::Continues { .. })), "{run:?}");
    }
}

fn step(lesson: Lesson, number: usize) -> LessonRun {
    let mut run = LessonRun::new(lesson);
    while run.step_number() < number {
        answer(&mut run);
        assert!(run.advance());
    }
    run
}

fn right_points(run: &LessonRun) -> Vec<Point> {
    let is_right =
        |&at: &Point| matches!(run.clone().play(at), Some(Feedback::Right { .. } | Feedback::Continues { .. }));
    let mut right: Vec<Point> = run.position().size().points().filter(is_right).collect();
    right.sort();
    right
}

fn blacks_win_rate(position: &Position) -> f32 {
    let request = Request::new(position.clone(), Limits::nodes(150_000));
    let movers = win_rate(Engine::new(Options::default()).search(&request).score().unwrap());
    if position.to_move() == Color::Black { movers } else { 1.0 - movers }
}

#[test]
fn every_lesson_plays_to_its_end_by_legal_moves() {
    for &lesson in Lesson::ALL {
        for number in 1..=lesson.step_count() {
            let mut run = step(lesson, number);
            let start = run.position().clone();
            let black = start.board().stones().filter(|stone| stone.1 == Color::Black).count();
            assert_eq!(Color::after_plies(start.board().stone_count()), start.to_move(), "{run:?}");
            assert_eq!(black, start.board().stone_count().div_ceil(2), "{run:?}");
            assert!(run.lines().iter().flat_map(|line| line.stones()).all(|&at| start.board().stone(at).is_some()));
            assert_eq!(run.clone().advance(), run.awaited() == Awaited::Next);
            answer(&mut run);
            assert_eq!(*run.position(), after(&start, run.moves()));
            assert_eq!(run.awaited() == Awaited::Finished, number == lesson.step_count());
            assert_eq!((run.play(point("a1")), run.go_back()), (None, number > 1));
        }
    }
}

#[test]
fn exactly_the_right_points_are_accepted() {
    use Lesson::*;
    for (lesson, number, right) in [
        (Five, 2, "j8"),
        (Five, 3, "h8"),
        (Five, 4, "h11"),
        (ThreesAndFours, 1, "j8k8"),
        (ThreesAndFours, 2, "f8j8"),
        (ThreesAndFours, 3, "f6g7j10k11"),
        (ThreesAndFours, 4, "f6j10"),
        (ThreesAndFours, 5, "e8h8j8"),
        (FourThree, 2, "g9"),
        (FourThree, 3, "i9"),
        (WinningByFours, 2, "h8"),
        (WinningByFours, 3, "i8"),
        (Fouls, 1, "h8"),
        (Fouls, 2, "h8"),
        (Fouls, 3, "h8"),
        (Fouls, 4, "h8"),
        (Fouls, 5, "h8"),
        (TrappingBlack, 1, "h8"),
        (TrappingBlack, 2, "i7"),
        (TrappingBlack, 3, "f6"),
    ] {
        assert_eq!(right_points(&step(lesson, number)), points(right), "{lesson:?} {number}");
    }
    assert_eq!(step(FourThree, 2).play(point("g10")), Some(Feedback::Wrong(WrongAnswer::FourWithoutThree)));
    assert_eq!(step(TrappingBlack, 2).play(point("h8")), Some(Feedback::Wrong(WrongAnswer::FoursRunOut(point("i7")))));
}

#[test]
fn the_wins_are_proved_and_end_in_five() {
    use Lesson::*;
    for (lesson, number, moves) in [
        (FourThree, 3, 3),
        (WinningByFours, 2, 4),
        (WinningByFours, 3, 5),
        (TrappingBlack, 2, 2),
        (TrappingBlack, 3, 3),
    ] {
        let mut run = step(lesson, number);
        let start = run.position().clone();
        let Ok(WinSearch::Found(win)) = find_forced_win(&start, &running()) else { panic!("{lesson:?} {number}") };
        answer(&mut run);
        assert!(win.moves() as usize <= moves);
        assert_eq!((winner(run.position()), run.moves().len()), (Some(start.to_move()), 2 * moves - 1));
    }
}

#[test]
fn the_boards_match_the_lesson_texts() {
    let kinds = |position: &Position, color| -> Vec<RowKind> {
        Threats::of(position).rows.iter().filter(|row| row.color == color).map(|row| row.kind).collect()
    };
    let four_three = [RowKind::Four, RowKind::OpenThree];
    assert_eq!(winner(step(Lesson::Five, 1).position()), Some(Color::Black));
    assert_eq!(kinds(step(Lesson::FourThree, 1).position(), Color::Black), four_three);
    let prepared = after(step(Lesson::WinningByFours, 1).position(), &points("h8i8h7"));
    assert_eq!(kinds(&prepared, Color::Black), four_three);
    assert_eq!(kinds(step(Lesson::WinningByFours, 3).position(), Color::White), [RowKind::OpenThree]);

    let foul = |position: &Position| position.foul_at(point("h8")).map(|foul| foul.kind);
    let mut without_five = step(Lesson::Fouls, 5).position().board().clone();
    for stone in points("d8e8f8g8") {
        without_five.set(stone, None);
    }
    assert_eq!(foul(&Position::from_board(Rule::Renju, without_five, Color::Black)), Some(FoulKind::DoubleThree));
    assert_eq!(foul(&after(step(Lesson::TrappingBlack, 3).position(), &points("f6e6g7"))), Some(FoulKind::DoubleFour));
}

#[test]
fn the_engine_agrees_on_the_openings() {
    assert_eq!(*step(Lesson::Swaps, 1).position(), arranged(Rule::Renju, "h8i9", "h9", Color::White));
    for number in [2, 3] {
        let mut run = step(Lesson::Swaps, number);
        let rate = blacks_win_rate(run.position());
        let better = if rate > 0.5 { Color::Black } else { Color::White };
        assert!((rate - 0.5).abs() > 0.15, "{rate}");
        assert_eq!(run.choose(!better), Some(Feedback::Wrong(WrongAnswer::Favours(better))));
        assert_eq!(run.choose(better), Some(Feedback::Right { reply: None }));
    }
    let run = step(Lesson::Swaps, 4);
    for &mark in run.marks() {
        let expected = match blacks_win_rate(&after(run.position(), &[mark])) {
            0.62.. => Feedback::Wrong(WrongAnswer::Favours(Color::Black)),
            ..0.38 => Feedback::Wrong(WrongAnswer::Favours(Color::White)),
            _ => Feedback::Right { reply: None },
        };
        assert_eq!(run.clone().play(mark), Some(expected), "{mark}");
    }
}
