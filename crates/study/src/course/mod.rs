//! A short course, played on the board.

mod goal;
mod script;

pub use goal::WrongAnswer;
use wuzi_rules::{Board, Color, Line, Outcome, Point, Position, Size, parse_moves};

use self::{goal::Goal, script::Step};
use crate::rows::rows_made;

/// A lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lesson {
    /// Making five in a row, and blocking a four.
    Five,
    /// Making fours and open threes, and defending against threes.
    ThreesAndFours,
    /// Winning with a four and an open three at once.
    FourThree,
    /// Winning by continuous fours (VCF).
    WinningByFours,
    /// Black's forbidden moves in Renju.
    Fouls,
    /// Winning as White with a four that Black may not block.
    TrappingBlack,
    /// Choosing a colour, and keeping an opening even, under a swap rule.
    Swaps,
}

impl Lesson {
    /// Every lesson, in the order that they are taught.
    pub const ALL: &[Lesson] = {
        use Lesson::*;
        &[Five, ThreesAndFours, FourThree, WinningByFours, Fouls, TrappingBlack, Swaps]
    };

    /// The lesson's name in stored files and in the keys of its texts.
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

    /// How many steps the lesson has.
    pub fn step_count(self) -> usize {
        script::steps(self).len()
    }
}

/// The input that a lesson is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// A move of the side to move, through [`LessonRun::play`].
    Move,
    /// A forbidden point, through [`LessonRun::play`]. Black's fouls should not be marked meanwhile, as that would show
    /// the answer.
    Pointing,
    /// A choice of colour, through [`LessonRun::choose`].
    Color,
    /// The step is done, and [`LessonRun::advance`] goes on to the next.
    Next,
    /// Nothing: the lesson is over.
    Finished,
}

/// A lesson's response to an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feedback {
    /// The step is done. The move and any reply are on the board.
    Right {
        /// The opponent's reply, if one was played.
        reply: Option<Point>,
    },
    /// The move is right, and the step needs more moves.
    Continues {
        /// The opponent's reply, which is on the board.
        reply: Point,
    },
    /// The answer is wrong, and the board is unchanged.
    Wrong(WrongAnswer),
}

/// A learner's current state in one lesson.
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
    /// Starts a lesson at its first step.
    pub fn new(lesson: Lesson) -> LessonRun {
        LessonRun::at(lesson, 0)
    }

    fn at(lesson: Lesson, index: usize) -> LessonRun {
        let step = &script::steps(lesson)[index];
        let mut board = Board::new(Size::STANDARD);
        for (color, stones) in [(Color::Black, step.black), (Color::White, step.white)] {
            for point in points(stones) {
                board.set(point, Some(color));
            }
        }
        let lines = step.lines.iter().filter_map(|stones| Line::of(points(stones))).collect();
        let position = Position::from_board(step.rule, board, step.to_move);
        LessonRun { lesson, index, position, moves: Vec::new(), lines, marks: points(step.marks), is_answered: false }
    }

    fn step(&self) -> &'static Step {
        &script::steps(self.lesson)[self.index]
    }

    /// The lesson that is being taken.
    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// The number of the current step, counting from one.
    pub fn step_number(&self) -> usize {
        self.index + 1
    }

    /// The position to show, including the moves of this step.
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

    /// Whether the step has a task and the learner has completed it.
    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    /// The input that the lesson needs next.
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

    /// A point that would be a right answer; `None` where no point is awaited.
    pub fn hint(&self) -> Option<Point> {
        self.awaits_a_point().then(|| self.step().goal.answer(&self.position)).flatten()
    }

    fn awaits_a_point(&self) -> bool {
        matches!(self.awaited(), Awaited::Move | Awaited::Pointing)
    }

    /// Judges a move or a pointed-at foul, and plays a right move with its reply. Returns `None` where no point is
    /// awaited.
    pub fn play(&mut self, point: Point) -> Option<Feedback> {
        let goal = self.awaits_a_point().then_some(self.step().goal)?;
        if let Err(wrong) = goal.judge(&self.position, point) {
            return Some(Feedback::Wrong(wrong));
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

    /// Judges a choice of colour. Returns `None` where no colour is awaited.
    pub fn choose(&mut self, color: Color) -> Option<Feedback> {
        (self.awaited() == Awaited::Color).then_some(())?;
        self.is_answered = self.step().goal == Goal::Choose(color);
        Some(if self.is_answered {
            Feedback::Right { reply: None }
        } else {
            Feedback::Wrong(WrongAnswer::Favours(!color))
        })
    }

    /// Goes on to the next step if this one is done, and returns whether it did.
    pub fn advance(&mut self) -> bool {
        let is_awaited = self.awaited() == Awaited::Next;
        if is_awaited {
            *self = LessonRun::at(self.lesson, self.index + 1);
        }
        is_awaited
    }

    /// Goes back to the start of the previous step, and returns whether there is one.
    pub fn go_back(&mut self) -> bool {
        self.index.checked_sub(1).map(|index| *self = LessonRun::at(self.lesson, index)).is_some()
    }
}
