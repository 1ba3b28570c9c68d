//! The problems that a class solves. Their solutions never leave the server.

use std::collections::{BTreeMap, BTreeSet};

use wuzi_net::wire::{
    ClubMessage, Denial, Diagram, Goal, MAX_PEOPLE, MAX_PROBLEMS, NewProblem, PersonId, Problem, ProblemId, Work,
};
use wuzi_rules::Point;
use wuzi_study::{Attempt, Puzzle};

use super::{Lobby, require};
use crate::{
    StudyJob,
    journal::Entry,
    study_job::{Task, Try},
};

#[derive(Default)]
pub struct Problems {
    set: Vec<SetProblem>,
    work: BTreeMap<(PersonId, ProblemId), Work>,
    /// The attempts that are past their first move.
    attempts: BTreeMap<(PersonId, ProblemId), Attempt>,
    /// The pupils whose last try is being judged.
    judging: BTreeSet<PersonId>,
}

struct SetProblem {
    public: Problem,
    source: NewProblem,
    solution: Solution,
}

enum Solution {
    Proved(Box<Puzzle>),
    Answers(Vec<Point>),
}

impl SetProblem {
    fn new(id: ProblemId, source: NewProblem) -> Option<SetProblem> {
        let (diagram, goal, solution) = match source.clone() {
            NewProblem::Puzzle(line) => {
                let puzzle: Puzzle = line.parse().ok()?;
                let goal = if puzzle.kind().is_defensive() { Goal::Defend } else { Goal::Win(puzzle.moves()) };
                (Diagram::of(puzzle.position()), goal, Solution::Proved(Box::new(puzzle)))
            }
            NewProblem::Question { diagram, answers, text } => {
                let position = diagram.position()?;
                (!answers.is_empty() && answers.iter().all(|&point| position.board().is_vacant(point))).then_some(())?;
                (diagram, Goal::Answer(text), Solution::Answers(answers))
            }
            _ => return None,
        };
        Some(SetProblem { public: Problem { id, diagram, goal }, source, solution })
    }
}

impl Problems {
    fn find(&self, id: ProblemId) -> Option<&SetProblem> {
        self.set.iter().find(|problem| problem.public.id == id)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let sources = self.set.iter().map(|problem| (problem.public.id, problem.source.clone())).collect();
        [Entry::Problems(sources)].into_iter().chain(self.work.values().cloned().map(Entry::Work))
    }

    /// `None` if the journal's problems are not sound. An attempt that was under way begins again.
    pub fn restore(sources: Vec<(ProblemId, NewProblem)>, work: Vec<Work>) -> Option<Problems> {
        let set = sources.into_iter().take(MAX_PROBLEMS).map(|(id, source)| SetProblem::new(id, source));
        let mut problems = Problems { set: set.collect::<Option<_>>()?, ..Problems::default() };
        for mut work in work {
            work.fits(&problems.find(work.problem)?.public.diagram).then_some(())?;
            if !work.is_solved {
                (work.moves, work.refused) = (Vec::new(), None);
            }
            problems.work.insert((work.person, work.problem), work);
        }
        Some(problems)
    }
}

impl Lobby {
    pub(super) fn send_problems(&mut self, person: PersonId) {
        self.send_club([person], ClubMessage::Problems(self.problems.set.iter().map(|it| it.public.clone()).collect()));
        let is_host = self.people[&person].is_host;
        let visible = self.problems.work.values().filter(|work| is_host || work.person == person);
        for work in visible.cloned().collect::<Vec<_>>() {
            self.send_club([person], ClubMessage::Work(work));
        }
    }

    fn publish_problems(&mut self) {
        self.effects.entries.extend(self.problems.entries());
        for person in self.people.keys().copied().collect::<Vec<_>>() {
            self.send_problems(person);
        }
    }

    pub(super) fn add_problems(&mut self, sources: Vec<NewProblem>) -> Result<(), Denial> {
        require(self.problems.set.len() + sources.len() <= MAX_PROBLEMS, Denial::ListFull)?;
        let added = sources.into_iter().map(|source| SetProblem::new(ProblemId(self.new_id()), source));
        let added: Vec<SetProblem> = added.collect::<Option<_>>().ok_or(Denial::BadSetup)?;
        self.problems.set.extend(added);
        self.publish_problems();
        Ok(())
    }

    pub(super) fn clear_problems(&mut self) {
        self.problems = Problems { judging: std::mem::take(&mut self.problems.judging), ..Problems::default() };
        self.publish_problems();
    }

    pub(super) fn forget_work(&mut self, person: PersonId) {
        if self.problems.work.extract_if(.., |&(pupil, _), _| pupil == person).count() > 0 {
            self.problems.attempts.retain(|&(pupil, _), _| pupil != person);
            self.publish_problems();
        }
    }

    pub(super) fn try_move(
        &mut self,
        person: PersonId,
        id: ProblemId,
        after: usize,
        point: Point,
    ) -> Result<(), Denial> {
        let (problems, key) = (&self.problems, (person, id));
        let (problem, work) = (problems.find(id).ok_or(Denial::Stale)?, problems.work.get(&key));
        require(work.map_or(after == 0, |work| !work.is_solved && work.moves.len() == after), Denial::Stale)?;
        require(work.is_some() || problems.work.len() < MAX_PEOPLE * MAX_PROBLEMS, Denial::ListFull)?;
        require(!problems.judging.contains(&person), Denial::TooFast)?;
        let diagram = problem.public.diagram.after(work.map_or(&[][..], |work| &work.moves));
        require(diagram.position().is_some_and(|position| position.board().is_vacant(point)), Denial::Illegal)?;
        match &problem.solution {
            Solution::Answers(answers) => {
                let is_right = answers.contains(&point);
                self.record_try(person, id, point, is_right.then(|| (vec![point], true)));
            }
            Solution::Proved(puzzle) => {
                let attempt =
                    problems.attempts.get(&key).cloned().unwrap_or_else(|| Attempt::new(Puzzle::clone(puzzle)));
                self.effects.study_jobs.push(StudyJob(Task::Judge(Try {
                    person,
                    problem: id,
                    attempt: Box::new(attempt),
                    point,
                })));
                self.problems.judging.insert(person);
            }
        }
        Ok(())
    }

    pub fn finish_try(&mut self, Try { person, problem, attempt, point }: Try, is_right: bool) {
        self.problems.judging.remove(&person);
        if self.problems.find(problem).is_none() || !self.people.contains_key(&person) {
            return;
        }
        self.record_try(person, problem, point, is_right.then(|| (attempt.moves().to_vec(), attempt.is_solved())));
        match attempt.is_solved() || attempt.moves().is_empty() {
            true => self.problems.attempts.remove(&(person, problem)),
            false => self.problems.attempts.insert((person, problem), *attempt),
        };
    }

    /// `progress` is `None` after a wrong move, and otherwise the moves so far and whether they solve the problem.
    fn record_try(&mut self, person: PersonId, problem: ProblemId, point: Point, progress: Option<(Vec<Point>, bool)>) {
        let name = self.people[&person].name.clone();
        let work =
            self.problems.work.entry((person, problem)).or_insert_with(|| Work::new(person, name.clone(), problem));
        (work.name, work.refused) = (name, progress.is_none().then_some(point));
        match progress {
            Some(progress) => (work.moves, work.is_solved) = progress,
            None if work.wrong_tries.len() < Work::MAX_WRONG_TRIES => {
                work.wrong_tries.push([&work.moves[..], &[point]].concat())
            }
            None => {}
        }
        let work = work.clone();
        self.effects.entries.push(Entry::Work(work.clone()));
        self.send_club(BTreeSet::from_iter(self.hosts().into_iter().chain([person])), ClubMessage::Work(work));
    }
}
