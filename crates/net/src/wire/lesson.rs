//! The teacher's board, and the problems that a class solves.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size};

use super::{ChatText, Label, Name, PersonId};

/// The most problems that are set at once.
pub const MAX_PROBLEMS: usize = 20;

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    /// What wins, and what is forbidden.
    pub rule: Rule,
    /// The board's size.
    pub size: Size,
    /// The stones, in the order that they were placed where that is known.
    pub stones: Vec<(Point, Color)>,
    /// The side that moves next.
    pub to_move: Color,
}

impl Diagram {
    /// The diagram of a position.
    pub fn of(position: &Position) -> Diagram {
        let stones = position.board().stones().collect();
        Diagram { rule: position.rule(), size: position.size(), stones, to_move: position.to_move() }
    }

    /// The position, or `None` if a stone is off the board or on another.
    pub fn position(&self) -> Option<Position> {
        let mut board = Board::new(self.size);
        for &(point, color) in &self.stones {
            board.is_vacant(point).then(|| board.set(point, Some(color)))?;
        }
        Some(Position::from_board(self.rule, board, self.to_move))
    }

    /// The diagram after these moves.
    pub fn after(&self, moves: &[Point]) -> Diagram {
        let mut diagram = self.clone();
        for &point in moves {
            diagram.play(point);
        }
        diagram
    }

    /// Adds a stone for the side to move.
    pub fn play(&mut self, point: Point) {
        self.stones.push((point, self.to_move));
        self.to_move = !self.to_move;
    }
}

/// What the teacher has put on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlideMark {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A diagonal cross.
    Cross,
    /// A letter or a short word.
    Label(Label),
}

/// The teacher's board at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// The position.
    pub diagram: Diagram,
    /// How many of its last stones were played as moves, rather than arranged.
    pub moves: usize,
    /// The marks on it.
    pub marks: Vec<(Point, SlideMark)>,
    /// The teacher's words about it.
    pub caption: Option<ChatText>,
}

impl Slide {
    /// Whether its stones and marks fit on its board.
    pub fn is_sound(&self) -> bool {
        let size = self.diagram.size;
        self.diagram.position().is_some()
            && self.moves <= self.diagram.stones.len()
            && self.marks.len() <= 2 * size.area()
            && self.marks.iter().all(|&(point, _)| size.contains(point))
    }
}

/// The teacher's board, as everyone sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What is on it.
    pub slide: Slide,
    /// The pupil who may place the next stone.
    pub holder: Option<PersonId>,
}

/// Identifies a problem, and is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProblemId(pub u64);

/// A problem with its solution, which goes no further than the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NewProblem {
    /// A proven puzzle, as `wuzi_study::Puzzle` writes it.
    Puzzle(String),
    /// A question with one move for its answer.
    Question {
        /// The position.
        diagram: Diagram,
        /// The moves that the teacher accepts.
        answers: Vec<Point>,
        /// What is asked.
        text: Option<ChatText>,
    },
}

/// What a problem asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// A win in this many moves, the five included.
    Win(u32),
    /// A move that does not lose.
    Defend,
    /// The teacher's move, with the teacher's question if there is one.
    Answer(Option<ChatText>),
}

/// A problem as a pupil gets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Names the problem in requests.
    pub id: ProblemId,
    /// The position.
    pub diagram: Diagram,
    /// What is asked.
    pub goal: Goal,
}

/// How far one pupil is with one problem. It is sent to that pupil and to the hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    /// The pupil.
    pub person: PersonId,
    /// The pupil's name, repeated here because the work outlasts their stay.
    pub name: Name,
    /// The problem.
    pub problem: ProblemId,
    /// The right moves so far, with their replies.
    pub moves: Vec<Point>,
    /// The first [`Work::MAX_WRONG_TRIES`] wrong tries, each as the moves from the problem's position up to the wrong one.
    pub wrong_tries: Vec<Vec<Point>>,
    /// The latest try, if it was wrong.
    pub refused: Option<Point>,
    /// Whether the problem is solved.
    pub is_solved: bool,
}

impl Work {
    /// How many wrong tries are kept.
    pub const MAX_WRONG_TRIES: usize = 10;

    /// Whether all of it can have been played on the problem's diagram.
    pub fn fits(&self, diagram: &Diagram) -> bool {
        self.wrong_tries.len() <= Work::MAX_WRONG_TRIES
            && self.wrong_tries.iter().chain([&self.moves]).all(|line| diagram.after(line).position().is_some())
            && self.refused.is_none_or(|point| diagram.size.contains(point))
    }

    /// Work that has not begun. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(person: PersonId, name: Name, problem: ProblemId) -> Work {
        Work { person, name, problem, moves: Vec::new(), wrong_tries: Vec::new(), refused: None, is_solved: false }
    }
}
