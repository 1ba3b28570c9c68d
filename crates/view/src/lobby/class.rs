//! What a pupil sees of a lesson: the teacher's board, or a problem to solve.

use serde::{Deserialize, Serialize};
use wuzi_net::{
    Lobby,
    wire::{Diagram, Goal, Lesson, Problem, ProblemId, Request, Slide, SlideMark, Work},
};
use wuzi_rules::{Color, Point};
use wuzi_text::Text;

use super::{LobbyState, named};
use crate::board::{BoardView, Mark, Symbol};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassView {
    pub title: String,
    pub details: Vec<String>,
    pub board: BoardView,
    pub to_move: Color,
    pub heading: String,
    pub body: String,
    /// How the last try went, or a refusal.
    pub feedback: Option<String>,
    /// Whether each problem is solved. It is empty while the teacher's board is shown.
    pub solved: Vec<bool>,
    pub current: usize,
    /// The problem to go on with, once this one is solved.
    pub next: Option<usize>,
}

/// Where a pupil is in the class's work, and what they were last called to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    /// The index of the problem that they are looking at.
    pub problem: usize,
    was_lesson_on: bool,
    last_problem: Option<ProblemId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassState {
    /// There is nothing for this person to see now.
    Closed,
    Open,
    /// A lesson has just begun, or new problems have come.
    Calling,
}

impl Pupil {
    /// Call it after each change in the lobby. Someone who is playing is called only while all games are paused.
    pub fn follow(&mut self, lobby: &Lobby) -> ClassState {
        let club = &lobby.club;
        let is_free = !lobby.am_host() && (!lobby.is_playing(lobby.me) || club.is_paused);
        let (is_lesson_on, latest) = (is_free && club.lesson.is_some(), club.problems.last().map(|problem| problem.id));
        let has_new_problems = latest.is_some() && latest != self.last_problem;
        if has_new_problems {
            let known = club.problems.iter().position(|problem| Some(problem.id) == self.last_problem);
            (self.problem, self.last_problem) = (known.map_or(0, |index| index + 1), latest);
        }
        let begins = !std::mem::replace(&mut self.was_lesson_on, is_lesson_on) && is_lesson_on;
        match is_lesson_on || (is_free && latest.is_some()) {
            false => ClassState::Closed,
            true if begins || has_new_problems => ClassState::Calling,
            true => ClassState::Open,
        }
    }
}

/// A diagram whose last `moves` stones were played.
pub(super) fn diagram_board(diagram: &Diagram, moves: usize) -> BoardView {
    let Some(position) = diagram.position() else { return BoardView::default() };
    let played: Vec<Point> =
        diagram.stones.iter().skip(diagram.stones.len().saturating_sub(moves)).map(|stone| stone.0).collect();
    let mut board = BoardView::of_position(&position, &played);
    if position.outcome().is_none() && position.to_move() == Color::Black {
        board.mark_fouls(&position);
    }
    board
}

pub fn slide_board(slide: &Slide) -> BoardView {
    let mut board = BoardView { shows_numbers: false, ..diagram_board(&slide.diagram, slide.moves) };
    board.marks.extend(slide.marks.iter().map(|&(point, ref mark)| match mark {
        SlideMark::Label(label) => Mark::Label(point, label.to_string()),
        SlideMark::Square => Mark::Symbol(point, Symbol::Square),
        SlideMark::Triangle => Mark::Symbol(point, Symbol::Triangle),
        SlideMark::Cross => Mark::Symbol(point, Symbol::Cross),
        _ => Mark::Symbol(point, Symbol::Circle),
    }));
    board
}

pub(super) fn task(problem: &Problem, text: &Text) -> String {
    let color = ("color", text.color(problem.diagram.to_move).into());
    match &problem.goal {
        Goal::Win(1) => text.with("coach-task-five", [color]),
        Goal::Win(moves) => text.with("club-goal-win", [color, ("moves", moves.into())]),
        Goal::Defend => text.with("club-goal-defend", [color]),
        Goal::Answer(Some(question)) => question.to_string(),
        _ => text.with("club-goal-best", [color]),
    }
}

pub(super) fn problem_name(index: usize, text: &Text) -> String {
    text.with("club-problem", [("number", (index + 1).into())])
}

impl LobbyState<'_> {
    fn my_work(&self, problem: &Problem) -> Option<&Work> {
        self.lobby.club.work.get(&(self.lobby.me, problem.id))
    }

    /// The teacher's board if it is shown, and otherwise the problem with this index. `None` if there is neither.
    pub fn class(&self, problem: usize, text: &Text) -> Option<ClassView> {
        let club = &self.lobby.club;
        let view = match &club.lesson {
            Some(lesson) => self.teachers_board(lesson, text),
            None => self.problem(problem.min(club.problems.len().checked_sub(1)?), text),
        };
        let urgent = self.is_interrupted.then(|| text.get("lan-interrupted")).or(self.notice.clone());
        Some(ClassView { feedback: urgent.or(view.feedback.clone()), ..view })
    }

    /// What a click on the board of [`LobbyState::class`] asks for.
    pub fn class_request(&self, problem: usize, point: Point, text: &Text) -> Option<Request> {
        let view = self
            .class(problem, text)
            .filter(|view| view.board.is_interactive && view.board.stone_at(point).is_none())?;
        if view.solved.is_empty() {
            return Some(Request::LessonStone(point));
        }
        let problem = &self.lobby.club.problems[view.current];
        Some(Request::Solve {
            problem: problem.id,
            after: self.my_work(problem).map_or(0, |work| work.moves.len()),
            point,
        })
    }

    pub(super) fn teachers_board(&self, Lesson { slide, holder }: &Lesson, text: &Text) -> ClassView {
        let is_mine = *holder == Some(self.lobby.me);
        let heading = match holder.and_then(|holder| self.lobby.people.get(&holder)) {
            Some(_) if is_mine => text.get("club-your-stones"),
            Some(pupil) => named(text, "club-has-stones", &pupil.name),
            None => text.with("sheet-to-move", [("color", text.color(slide.diagram.to_move).into())]),
        };
        ClassView {
            title: text.get("club-lesson"),
            details: vec![text.rule(slide.diagram.rule)],
            board: BoardView { is_interactive: is_mine, ..slide_board(slide) },
            to_move: slide.diagram.to_move,
            heading,
            body: match &slide.caption {
                Some(caption) => caption.to_string(),
                None => text.get(if is_mine { "club-your-stones-about" } else { "club-watch-teacher" }),
            },
            feedback: None,
            solved: Vec::new(),
            current: 0,
            next: None,
        }
    }

    fn problem(&self, current: usize, text: &Text) -> ClassView {
        let problems = &self.lobby.club.problems;
        let (problem, work) = (&problems[current], self.my_work(&problems[current]));
        let solved: Vec<bool> = problems.iter().map(|it| self.my_work(it).is_some_and(|work| work.is_solved)).collect();
        let (moves, refused) = (work.map_or(&[][..], |work| &work.moves), work.and_then(|work| work.refused));
        let mut board =
            BoardView { is_interactive: !solved[current], ..diagram_board(&problem.diagram.after(moves), moves.len()) };
        board.marks.extend(refused.map(|point| Mark::Symbol(point, Symbol::Cross)));
        let next = (1..problems.len()).map(|step| (current + step) % problems.len()).find(|&index| !solved[index]);
        let feedback = match (refused, &problem.goal) {
            _ if solved[current] => Some(text.get(if next.is_some() { "club-solved" } else { "club-all-solved" })),
            (Some(point), _) => Some(text.with("club-wrong", [("point", format!("{point:#}").into())])),
            (None, &Goal::Win(most)) if !moves.is_empty() => Some(
                text.with("club-right-so-far", [("count", (most as usize).saturating_sub(moves.len() / 2).into())]),
            ),
            _ => None,
        };
        let count = solved.iter().filter(|&&is_solved| is_solved).count();
        ClassView {
            title: text.get("club-problems"),
            details: vec![text.with("study-count", [("solved", count.into()), ("count", problems.len().into())])],
            board,
            to_move: problem.diagram.to_move,
            heading: format!("{} · {}", problem_name(current, text), text.rule(problem.diagram.rule)),
            body: task(problem, text),
            feedback,
            next: next.filter(|_| solved[current]),
            solved,
            current,
        }
    }
}
