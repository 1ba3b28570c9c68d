//! A short course, played on the board.

mod goal;
mod script;

pub use goal::Slip;
use wuzi_rules::{Board, Color, Line, Outcome, Point, Position, Size, parse_moves};

use self::{goal::Goal, script::Step};
use crate::rows::rows_made;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lesson {
    Five,
    ThreesAndFours,
    FourThree,
    WinningByFours,
    Fouls,
    TrappingBlack,
    Swaps,
}

impl Lesson {
    /// In the order that they are taught.
    pub const ALL: &[Lesson] = {
        use Lesson::*;
        &[Five, ThreesAndFours, FourThree, WinningByFours, Fouls, TrappingBlack, Swaps]
    };

    /// As files have it.
    pub fn name(self) -> &'static str {
        match self {
            Lesson::Five => "five",
            Lesson::ThreesAndFours => "threes-and-fours",
            Lesson::FourThree => "four-three",
            Lesson::WinningByFours => "winning-by-fours",
            Lesson::Fouls => "fouls",
            Lesson::TrappingBlack => "trapping-black",
            Lesson::Swaps => "swaps",
        }
    }

    pub fn step_count(self) -> usize {
        script::steps(self).len()
    }
}

/// What the learner does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// [`LessonRun::play`], with a stone of the side to move.
    Move,
    /// [`LessonRun::play`], to point at a forbidden point. Marking Black's fouls would give it away.
    Pointing,
    /// [`LessonRun::choose`].
    Color,
    /// [`LessonRun::advance`].
    Next,
    /// Nothing: the lesson is over.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feedback {
    /// The step is done. The move and any reply are on the board.
    Right { reply: Option<Point> },
    /// Right so far.
    Continues { reply: Point },
    /// The board is as it was.
    Wrong(Slip),
}

/// A learner's way through one lesson.
#[derive(Clone, Debug)]
pub struct LessonRun {
    lesson: Lesson,
    index: usize,
    position: Position,
    moves: Vec<Point>,
    lines: Vec<Line>,
    marks: Vec<Point>,
    is_answered: bool,
}

fn points(text: &str) -> Vec<Point> {
    parse_moves(text).expect("the lessons are valid")
}

impl LessonRun {
    pub fn new(lesson: Lesson) -> LessonRun {
        LessonRun::at(lesson, 0)
    }

    fn at(lesson: Lesson, index: usize) -> LessonRun {
        let step = &script::steps(lesson)[index];
        let mut board = Board::new(Size::STANDARD);
        for (color, stones) in [(Color::Black, step.black), (Color::White, step.white)] {
            points(stones).into_iter().for_each(|point| board.set(point, Some(color)));
        }
        let lines = step.lines.iter().filter_map(|stones| Line::of(points(stones))).collect();
        let position = Position::from_board(step.rule, board, step.to_move);
        LessonRun { lesson, index, position, moves: Vec::new(), lines, marks: points(step.marks), is_answered: false }
    }

    fn step(&self) -> &'static Step {
        &script::steps(self.lesson)[self.index]
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// Counting from one.
    pub fn step_number(&self) -> usize {
        self.index + 1
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves in this step, the learner's first.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The rows to draw now.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The points to mark now.
    pub fn marks(&self) -> &[Point] {
        &self.marks
    }

    /// Whether the step had a task, which is done.
    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    pub fn awaited(&self) -> Awaited {
        let is_done = self.is_answered || self.step().goal == Goal::Read;
        match self.step().goal {
            _ if is_done && self.step_number() == self.lesson.step_count() => Awaited::Finished,
            _ if is_done => Awaited::Next,
            Goal::FindFoul(_) => Awaited::Pointing,
            Goal::Choose(_) => Awaited::Color,
            _ => Awaited::Move,
        }
    }

    /// A right point, where one is awaited.
    pub fn hint(&self) -> Option<Point> {
        self.awaits_a_point().then(|| self.step().goal.answer(&self.position)).flatten()
    }

    fn awaits_a_point(&self) -> bool {
        matches!(self.awaited(), Awaited::Move | Awaited::Pointing)
    }

    /// `None` where no point is awaited.
    pub fn play(&mut self, point: Point) -> Option<Feedback> {
        let goal = self.awaits_a_point().then_some(self.step().goal)?;
        if let Err(slip) = goal.judge(&self.position, point) {
            return Some(Feedback::Wrong(slip));
        }
        if let Goal::FindFoul(_) = goal {
            (self.lines, self.marks) = (self.position.foul_at(point)?.lines, vec![point]);
            self.is_answered = true;
            return Some(Feedback::Right { reply: None });
        }
        self.lines = rows_made(&self.position, point).into_iter().map(|row| row.line).collect();
        self.marks.clear();
        self.moves.push(point);
        let reply = match self.position.play(point) {
            Ok(Some(Outcome::Five { lines, .. })) => {
                self.lines = lines;
                None
            }
            _ => goal::reply(&self.position),
        };
        if let Some(reply) = reply {
            self.moves.push(reply);
            self.position.play_unchecked(reply);
        }
        self.is_answered = goal != Goal::WinByFours || reply.is_none();
        Some(
            reply
                .filter(|_| !self.is_answered)
                .map_or(Feedback::Right { reply }, |reply| Feedback::Continues { reply }),
        )
    }

    /// `None` where no colour is awaited.
    pub fn choose(&mut self, color: Color) -> Option<Feedback> {
        (self.awaited() == Awaited::Color).then_some(())?;
        self.is_answered = self.step().goal == Goal::Choose(color);
        Some(if self.is_answered { Feedback::Right { reply: None } } else { Feedback::Wrong(Slip::Favours(!color)) })
    }

    /// Goes on to the next step, and says whether that was awaited.
    pub fn advance(&mut self) -> bool {
        let is_awaited = self.awaited() == Awaited::Next;
        if is_awaited {
            *self = LessonRun::at(self.lesson, self.index + 1);
        }
        is_awaited
    }

    /// Goes back to the start of the step before, and says whether there is one.
    pub fn go_back(&mut self) -> bool {
        self.index.checked_sub(1).map(|index| *self = LessonRun::at(self.lesson, index)).is_some()
    }
}
