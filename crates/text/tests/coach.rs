use wuzi_rules::{Color, Position, Rule, Size, parse_moves};
use wuzi_study::{Attempt, Awaited, Feedback, Lesson, LessonRun, Puzzle, Ruling, StopFlag, Verdict, judge};
use wuzi_text::{Language, Text};

/// A missing message shows as its key, and a missing value in braces.
fn assert_is_prose(sentence: &str) {
    assert!(!["coach-", "lesson-", "{"].iter().any(|mark| sentence.contains(mark)), "{sentence}");
}

fn position(rule: Rule, moves: &str) -> Position {
    Position::from_moves(rule, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn every_step_and_every_wrong_answer_of_the_course_has_its_words() {
    let texts: Vec<Text> = Language::ALL.iter().copied().map(Text::new).collect();
    let check = |words: &dyn Fn(&Text) -> String| {
        for text in &texts {
            assert_is_prose(&words(text));
        }
    };
    for &lesson in Lesson::ALL {
        check(&|text| text.lesson(lesson) + &text.about_lesson(lesson) + &text.lesson_continues());
        let mut run = LessonRun::new(lesson);
        loop {
            check(&|text| text.lesson_step(&run));
            for feedback in Size::STANDARD.points().filter_map(|point| run.clone().play(point)) {
                if let Feedback::Wrong(answer) = feedback {
                    check(&|text| text.wrong_answer(&answer));
                }
            }
            match run.awaited() {
                Awaited::Finished => break,
                Awaited::Next => assert!(run.advance()),
                Awaited::Color => {
                    for color in Color::ALL {
                        run.choose(color);
                    }
                }
                Awaited::Move | Awaited::Pointing => assert!(run.play(run.hint().unwrap()).is_some()),
            }
        }
    }
}

#[test]
fn every_puzzle_verdict_and_ruling_has_its_words() {
    for text in Language::ALL.iter().copied().map(Text::new) {
        for &verdict in Verdict::ALL {
            assert_is_prose(&text.move_verdict(verdict));
        }
        for puzzle in Puzzle::shipped() {
            assert_is_prose(
                &(text.puzzle_task(puzzle) + &text.puzzle_kind(puzzle.kind()) + &text.grade(puzzle.grade())),
            );
            let mut attempt = Attempt::new(puzzle.clone());
            for _ in 0..3 {
                assert_is_prose(&text.puzzle_hint(attempt.hint().unwrap()));
            }
        }
        for position in Puzzle::shipped().iter().step_by(5).map(Puzzle::position) {
            let rulings = position.size().points().filter_map(|point| Some((point, Ruling::at(position, point)?)));
            for (point, ruling) in rulings {
                assert_is_prose(&text.ruling(point, &ruling));
            }
        }
    }
}

#[test]
fn a_fault_is_one_plain_sentence_and_the_better_move() {
    let position = position(Rule::Freestyle, "h7h8g9i8i6j8");
    let judgement = judge(&position, "a1".parse().unwrap(), &StopFlag::default()).unwrap();
    let [english, chinese] =
        [Language::English, Language::Chinese].map(|language| Text::new(language).judgement(&judgement));
    let best = judgement.best.unwrap();
    assert_eq!(english, format!("This leaves the open three H8–J8 unanswered; White wins in 2. {best:#} was better."));
    assert_eq!(chinese, format!("这手没有防住活三 H8–J8，白方 2 步取胜。下在 {best:#} 更好。"));
}
