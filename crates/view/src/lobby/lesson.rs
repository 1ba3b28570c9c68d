//! A lesson as its teacher runs it: the board on every screen, and who has solved which problem.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{HostRequest, MAX_PROBLEMS, PersonId, Problem, Work};
use wuzi_rules::Rule;
use wuzi_text::Text;

use super::{
    ClubDialog, Confirm, GameForm, LobbyAction, LobbyState, PuzzleForm, Sheet, Tab, button,
    class::{diagram_board, problem_name, task},
    named,
};
use crate::{
    Button,
    board::{BoardView, Mark},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonView {
    pub title: String,
    pub about: String,
    /// Rows of buttons: for the teacher's board, and for the problems.
    pub buttons: Vec<Vec<Button<LobbyAction>>>,
    /// The pages of the class's work. It is empty while no problem is set.
    pub pages: Vec<(Tab, String)>,
    pub page: Tab,
    /// Each pupil's work on all the problems, or their wrong tries on one.
    pub work: Sheet,
    pub problem: Option<ProblemDetail>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemDetail {
    pub task: String,
    /// Each wrong first move is labelled with the number of pupils who tried it.
    pub board: BoardView,
}

/// What a host can do for the class from the analysis board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassMenu {
    /// What every screen shows just now, if it is this board.
    pub status: Option<String>,
    pub buttons: Vec<Button<LobbyAction>>,
    /// Hands the stones to one pupil, or takes them back.
    pub pupils: Vec<Button<LobbyAction>>,
}

fn line_name(line: &[wuzi_rules::Point]) -> String {
    line.iter().map(|point| format!("{point:#}")).collect::<Vec<_>>().join("–")
}

impl LobbyState<'_> {
    /// `None` for anyone but a host. `is_teaching` says whether the analysis board is on every screen.
    pub fn class_menu(&self, is_teaching: bool, text: &Text) -> Option<ClassMenu> {
        let lobby = self.runs_club().then_some(self.lobby)?;
        let holder = lobby.club.lesson.as_ref().and_then(|lesson| lobby.people.get(&lesson.holder?));
        let from_here = ClubDialog::Game(GameForm { uses_position: true, ..GameForm::default() });
        let pupils = self
            .people_by_name()
            .into_iter()
            .filter(|it| !it.is_host && it.grace_left_ms.is_none() && Some(*it) != holder);
        let pupils = pupils.map(|pupil| Button::new(pupil.name.to_string(), HostRequest::HandStones(Some(pupil.id))));
        let take_back = holder.map(|_| button(text, "club-take-stones", HostRequest::HandStones(None)));
        Some(ClassMenu {
            status: is_teaching.then(|| {
                holder.map_or_else(|| text.get("club-on-every-screen"), |it| named(text, "club-has-stones", &it.name))
            }),
            buttons: vec![
                button(
                    text,
                    if is_teaching { "club-end-lesson" } else { "club-show-everyone" },
                    LobbyAction::Teach(!is_teaching),
                ),
                button(text, "club-set-problem", LobbyAction::SetOwnProblem),
                button(text, "club-play-from-here", from_here),
            ],
            pupils: take_back.into_iter().chain(pupils).filter(|_| is_teaching).collect(),
        })
    }

    pub(super) fn lesson(&self, problem: Option<usize>, text: &Text) -> LessonView {
        let club = &self.lobby.club;
        let problem = problem.and_then(|index| Some((index, club.problems.get(index)?)));
        let mut view = LessonView {
            title: text.get("club-class-waits"),
            about: text.get("club-class-waits-about"),
            buttons: vec![vec![button(text, "club-join-class", LobbyAction::ShowClass).primary()]],
            pages: Vec::new(),
            page: Tab::Lesson(problem.map(|(index, _)| index)),
            work: Sheet::default(),
            problem: None,
        };
        if !self.runs_club() {
            return view;
        }
        let (is_live, room) = (club.lesson.is_some(), MAX_PROBLEMS - club.problems.len());
        let key = if is_live { "club-lesson-live" } else { "club-lesson-idle" };
        (view.title, view.about) = (text.get(key), text.get(&format!("{key}-about")));
        let rule = self.lobby.policy.rules.as_ref().map(|rules| rules.rule).filter(|&rule| rule == Rule::Renju);
        let form = PuzzleForm { theme: None, grade: 0, rule: rule.unwrap_or(Rule::Freestyle), count: room.min(5) };
        let [title, about] = ["club-clear-problems", "club-clear-problems-about"].map(|key| text.get(key));
        let clear = Confirm::new(title.clone(), about, text.get("club-remove-it"), HostRequest::ClearProblems);
        view.buttons = vec![
            vec![
                button(text, if is_live { "club-to-teachers-board" } else { "club-teach" }, LobbyAction::Teach(true))
                    .primary(),
                button(text, "club-end-lesson", LobbyAction::Teach(false)).enabled_if(is_live),
            ],
            vec![
                button(text, "club-send-puzzles", ClubDialog::Puzzles(form)).enabled_if(room > 0),
                Button::new(title, clear).enabled_if(!club.problems.is_empty()),
            ],
        ];
        if !club.problems.is_empty() {
            view.pages.push((Tab::Lesson(None), text.get("club-all-problems")));
            view.pages
                .extend((0..club.problems.len()).map(|index| (Tab::Lesson(Some(index)), problem_name(index, text))));
            view.work = problem.map_or_else(|| self.class_work(text), |(_, problem)| self.wrong_tries(problem, text));
            view.problem = problem.map(|(_, problem)| self.problem_detail(problem, text));
        }
        view
    }

    /// The guests and anyone else who has done some work, by name.
    fn pupils(&self) -> Vec<(PersonId, String)> {
        let lobby = self.lobby;
        let workers = lobby.club.work.values().map(|work| (work.person, work.name.to_string()));
        let guests = lobby.people.values().filter(|person| !person.is_host).map(|it| (it.id, it.name.to_string()));
        let mut pupils = Vec::from_iter(BTreeMap::from_iter(workers.chain(guests)));
        pupils.sort_by_cached_key(|(_, name)| name.to_lowercase());
        pupils
    }

    fn class_work(&self, text: &Text) -> Sheet {
        let club = &self.lobby.club;
        let cell = |work: Option<&Work>| match work.map(|work| (work.is_solved, work.wrong_tries.len())) {
            None => "·".into(),
            Some((true, 0)) => "✓".into(),
            Some((false, 0)) => "…".into(),
            Some((is_solved, wrong)) => format!("{}{wrong}✗", if is_solved { "✓ " } else { "" }),
        };
        let row = |(id, name)| {
            let work: Vec<Option<&Work>> =
                club.problems.iter().map(|problem| club.work.get(&(id, problem.id))).collect();
            let solved = work.iter().flatten().filter(|work| work.is_solved).count();
            [name, solved.to_string()].into_iter().chain(work.into_iter().map(cell)).collect()
        };
        let numbers = (1..=club.problems.len()).map(|number| number.to_string());
        let headings = [text.get("club-column-name"), text.get("study-solved")].into_iter().chain(numbers).collect();
        let rows = [headings].into_iter().chain(self.pupils().into_iter().map(row)).collect();
        Sheet { rows, name_columns: vec![0], legend: text.get("club-work-legend"), ..Sheet::default() }
    }

    fn wrong_tries(&self, problem: &Problem, text: &Text) -> Sheet {
        let row = |(id, name)| {
            let work = self.lobby.club.work.get(&(id, problem.id))?;
            let tries: Vec<String> = work.wrong_tries.iter().map(|line| line_name(line)).collect();
            Some(vec![name, if work.is_solved { "✓".into() } else { String::new() }, tries.join(", ")])
        };
        let headings = ["club-column-name", "study-solved", "club-wrong-tries"].map(|key| text.get(key)).into();
        let rows = [headings].into_iter().chain(self.pupils().into_iter().filter_map(row)).collect();
        Sheet { rows, name_columns: vec![0, 2], ..Sheet::default() }
    }

    fn problem_detail(&self, problem: &Problem, text: &Text) -> ProblemDetail {
        let mut pupils = BTreeMap::<_, std::collections::BTreeSet<PersonId>>::new();
        for work in self.lobby.club.work.values().filter(|work| work.problem == problem.id) {
            for line in work.wrong_tries.iter().filter(|line| line.len() == 1) {
                pupils.entry(line[0]).or_default().insert(work.person);
            }
        }
        let marks = pupils.into_iter().map(|(point, pupils)| Mark::Label(point, pupils.len().to_string())).collect();
        ProblemDetail { task: task(problem, text), board: BoardView { marks, ..diagram_board(&problem.diagram, 0) } }
    }
}
