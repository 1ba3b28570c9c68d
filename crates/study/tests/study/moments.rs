//! A review's moments, its verdicts on the opening, and a player's habits.

use wuzi_record::{Editor, Record, read_pasted, write_sgf};
use wuzi_rules::{Action, Color, Line, Point, Protocol, Rule};
use wuzi_study::{Habits, Moment, MomentKind, Reason, Review, Sight, Theme, Verdict, assess, judge};

use crate::{after, played, point, points, record_of, review_of, running, winner};

fn moments(rule: Rule, moves: &str, color: Color) -> Vec<Moment> {
    review_of(&record_of(&points(moves)), rule).moments(color, Sight::BEGINNER)
}

fn decisive(moments: &[Moment]) -> &Moment {
    moments.iter().find(|moment| moment.is_decisive).unwrap()
}

#[test]
fn a_beginner_is_shown_the_three_that_got_through_and_not_a_long_win() {
    let found = moments(Rule::Freestyle, "h8j9i9i8g9h9c3i10m3l9c13j11m13g8b8f7", Color::Black);
    let three = decisive(&found);
    assert_eq!((three.kind, three.number), (MomentKind::UnansweredThree, 13));
    assert_eq!(three.shapes, [Line::of(points("h9 i10 j11")).unwrap()]);
    assert!(three.answers.iter().all(|answer| points("g8 k12").contains(answer)) && three.line.len() == 4);
    assert!(found.len() <= 3 && found.iter().all(|moment| moment.line.len() <= 6));
}

#[test]
fn a_loss_is_traced_to_the_last_move_that_would_have_saved_it() {
    // Black misses a five twice, and the second time is the last chance.
    let found = moments(Rule::Freestyle, "h8 c3 i8 d3 j8 g8 k8 e3 o15 f3 o1 g3", Color::Black);
    let five = decisive(&found);
    assert_eq!((five.kind, five.number, &five.answers), (MomentKind::MissedFive, 11, &points("l8")));
    assert!(five.accepts(point("l8")) && !five.accepts(point("b3")) && !five.accepts(point("h8")));
}

#[test]
fn a_winner_is_praised_for_the_move_that_forced_the_win() {
    let found = moments(Rule::Freestyle, "h8 a1 i8 o1 j9 a15 j10 o15 j8 k8 j11 j12 j7", Color::Black);
    let praise: Vec<_> = found.iter().filter(|moment| moment.kind.is_praise()).collect();
    assert_eq!((praise.len(), praise[0].kind), (1, MomentKind::FoundWin));
    assert_eq!(winner(&after(&praise[0].position, &praise[0].line)), Some(Color::Black));
}

#[test]
fn a_longer_win_is_mentioned_only_to_a_stronger_player() {
    let puzzle = wuzi_study::Puzzle::shipped().iter().find(|puzzle| {
        (puzzle.kind(), puzzle.moves(), puzzle.position().rule()) == (wuzi_study::PuzzleKind::Fours, 5, Rule::Freestyle)
            && wuzi_study::Threats::of(puzzle.position()).rows.is_empty()
    });
    let position = puzzle.unwrap().position();
    let mut editor = Editor::new(Record::new(position.size()));
    for (stone, color) in position.board().stones() {
        editor.set_stone(stone, Some(color)).unwrap();
    }
    editor.set_to_move(position.to_move());
    editor.play(point("a1")).unwrap();
    let review = review_of(editor.record(), Rule::Freestyle);
    let lines = [900, 2000].map(|rating| review.moments(position.to_move(), Sight::of_rating(rating)).remove(0));
    assert!(lines[0].kind != MomentKind::MissedWin && lines[0].line.len() <= 6);
    assert_eq!((lines[1].kind, lines[1].line.len()), (MomentKind::MissedWin, Moment::MAX_STONES));
}

#[test]
fn a_foul_is_named_even_where_it_was_the_only_block() {
    let review = review_of(&record_of(&points("h8k7i8l6j9m5o3a1j10n4j8")), Rule::Renju);
    let last = &review.moves().last().unwrap().judgement;
    assert!(matches!(&last.reason, Some(Reason::Foul(foul)) if foul.kind == wuzi_rules::FoulKind::DoubleThree));
    assert_eq!((last.verdict, last.best), (Verdict::Blunder, None));
}

#[test]
fn a_move_that_loses_is_said_to_lose_even_if_every_move_does() {
    let position = played(Rule::Renju, "h8h9j10j8g9f10i9k11i10");
    let judged = ["i8", "h10"].map(|defence| judge(&position, point(defence), &running()).unwrap());
    for judgement in &judged {
        assert_eq!(winner(&after(&position, &judgement.line)), Some(Color::Black));
        assert!(judgement.after == 0.0 && judgement.best.is_some());
    }
    assert!(judged.iter().any(|judgement| judgement.loses_in().is_some()));
}

#[test]
fn mirror_images_are_one_candidate() {
    let position = played(Rule::Renju, "h8i9j10g7");
    let listed: Vec<Point> =
        assess(&position, 50_000, &running()).unwrap().candidates.iter().map(|it| it.point).collect();
    let mirrored = |at: &Point| Point::new(at.row(), at.column()).unwrap();
    assert!(
        listed.len() == 5 && listed.iter().all(|at| mirrored(at) == *at || !listed.contains(&mirrored(at))),
        "{listed:?}"
    );
}

#[test]
fn a_win_that_is_asked_for_is_never_longer_than_the_listed_one() {
    let position = played(Rule::Renju, "h8h9j10g7i7g9k9");
    let mut listed = assess(&position, 1_500_000, &running()).unwrap();
    let win = wuzi_study::find_shortest_win(&position, Some(&listed), &running()).unwrap().found().unwrap();
    listed.learn(&win);
    assert_eq!(listed.chances().unwrap().forced, Some(wuzi_study::Forced::WinIn(win.moves())));
}

/// A Renju game under a protocol, whose decisions are written as Wuzi records them.
fn opened(protocol: Protocol, nodes: &str) -> Record {
    let mut record = read_pasted(&format!("(;GM[4]RU[renju]{nodes})")).unwrap().into_record(0).unwrap();
    record.info.protocol = Some(protocol);
    record
}

#[test]
fn the_offer_that_lost_is_blamed_and_the_verdicts_are_saved() {
    let record = opened(Protocol::Rif, ";B[hh];W[hg];B[jf]WZD[keep];W[gi]WZD[offer ig][offer ao];B[ao];W[ig]");
    let review = review_of(&record, Rule::Renju);
    let decided: Vec<_> =
        review.moves().iter().flat_map(|reviewed| &reviewed.decisions).map(|it| (it.action, it.color)).collect();
    let (offer, pick) = (Action::Offer(point("a1")), Action::Pick(point("a1")));
    assert_eq!(decided, [(Action::Keep, Color::White), (offer, Color::Black), (pick, Color::White)]);
    let fifth = &review.moves()[4];
    assert_eq!(fifth.faulty_decision().map(|fault| fault.action), Some(offer));
    assert_eq!((fifth.decisions[1].verdict, review.losing_move().map(|lost| lost.number)), (Verdict::Best, Some(5)));

    let mut editor = Editor::new(record);
    editor.replace_notes(review.notes_for(editor.record(), |_| String::new()));
    let saved = read_pasted(&write_sgf(editor.record())).unwrap().into_record(0).unwrap();
    assert_eq!(Review::saved_in(&saved, saved.end(), Rule::Renju), Some(review));
}

#[test]
fn keeping_the_losing_colour_is_a_blunder() {
    let review = review_of(&opened(Protocol::Swap2, ";B[hh];W[ao];B[ig]WZD[keep];W[hg]"), Rule::Standard);
    let kept = review.moves()[3].decisions[0];
    assert_eq!((kept.color, kept.verdict, kept.better), (Color::White, Verdict::Blunder, Some(Action::Swap)));
}

#[test]
fn habits_count_what_was_missed_by_its_shape() {
    let mut habits = Habits::default();
    for (moves, me) in [
        ("a1 h8 a5 i9 o1 j10 o5 k11 o15 l12", Some(Color::Black)),
        ("a1 h8 a5 i7 o1 k5 o5", Some(Color::Black)),
        ("a1 h8 a5 i8 o1 j8 k8", Some(Color::Black)),
        ("h8 g8 i8 a1 j8 a5 k9 o1 k10 o5 a15", Some(Color::Black)),
        ("a1 h8 a5 i8 o1 j8 o5", None),
    ] {
        let mut record = record_of(&points(moves));
        record.info.origin.me = me;
        habits.add(&record);
    }
    let themes = [Theme::DiagonalThree, Theme::GappedThree, Theme::StraightThree, Theme::BlockFour, Theme::FourThree];
    assert_eq!(themes.map(|theme| habits.count(theme)), [2, 1, 0, 0, 1]);
    assert_eq!((habits.games(), habits.worst()), (4, Some(Theme::DiagonalThree)));
}
