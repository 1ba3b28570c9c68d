//! The coach: analysis that explains itself, game review, proven puzzles and a course.
//!
//! A call that takes a [`StopFlag`] blocks, and belongs on a worker thread. Every other is quick enough for a frame.
//!
//! ```
//! use wuzi_rules::{Position, Rule, Size, parse_moves};
//! use wuzi_study::{StopFlag, judge};
//!
//! let position = Position::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves("h8 h9 a1 i9 a3 j9")?)?;
//! let judgement = judge(&position, "a5".parse()?, &StopFlag::default())?;
//! assert!(judgement.verdict.is_fault());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod analysis;
mod chances;
mod commentary;
mod course;
mod deprecated;
mod drill;
mod evaluation;
mod fingerprint;
mod habits;
mod no_answer;
mod oversight;
mod progress;
mod proof;
mod puzzle;
mod review;
mod rows;
mod ruling;
mod rush;

pub use analysis::{
    AnalysisCache, AnalysisRequest, Assessment, Candidate, Goal, PLAYABLE, Report, analyse, assess, find_shortest_win,
    hint, prove_remaining, threat,
};
pub use chances::{Chances, Forced, win_rate, win_rate_of_points};
pub use commentary::{Remark, winning_combination};
pub use course::{Awaited, Feedback, Lesson, LessonRun, WrongAnswer};
pub use deprecated::*;
pub use drill::{Card, CardId, Drill, Exercise, NoCards, Outcome, Schedule, with_solution};
pub use habits::Habits;
pub use no_answer::NoAnswer;
pub use oversight::Oversight;
pub use progress::{Progress, PuzzleCounts, PuzzleFilter};
pub use proof::{ProofCursor, ProvenWin, WinMethod, WinSearch, find_forced_win};
pub use puzzle::{
    Attempt, BadPuzzle, Failure, Grade, Hint, Idea, Puzzle, PuzzleId, PuzzleKind, PuzzleResult, Refutation, Response,
    Theme,
};
pub use review::{JudgedDecision, Judgement, Moment, MomentKind, Reason, Review, ReviewedMove, Sight, Verdict, judge};
pub use rows::{Row, RowKind, Threats};
pub use ruling::{FalseRow, Flaw, Ruling};
pub use rush::Rush;
pub use wuzi_engine::StopFlag;
