//! A guest's part in a lesson: the teacher's board, or the problems.

use wuzi_rules::Point;

use super::{Action, Block, Control, Guest, Icon, Layout, Page, Slot, Style};
use crate::{
    labels::joined,
    lobby::{ClassView, LobbyState},
};

impl Guest {
    /// `None` unless a lesson is on or problems are set.
    pub(super) fn way_to_class(&self, state: &LobbyState) -> Option<Control> {
        let club = &state.lobby.club;
        let is_open = (club.lesson.is_some() || !club.problems.is_empty())
            && (!state.lobby.is_playing(state.lobby.me) || club.is_paused);
        is_open.then(|| self.control("club-lesson", Action::Class(true)).with(Icon::Lesson))
    }

    pub(super) fn classroom(&self, class: ClassView) -> Page {
        let ClassView { title, details, mut board, to_move, heading, body, feedback, solved, current, next } = class;
        let text = self.text();
        let mut page = Page::new(Layout::Board, format!("class {current}"), &title, text);
        let back = self.control("setup-back", Action::Class(false)).compact(Icon::Back);
        page.head.announcement = [feedback.clone().unwrap_or(heading.clone()), body.clone()].join("\n");
        page.add(
            Slot::Top,
            Block::Header {
                title: heading,
                details: joined([title.clone()].into_iter().chain(details)),
                back: Some(back),
            },
        );

        let is_open = board.is_interactive;
        let target = self.aim.filter(|&point| is_open && board.size.contains(point) && board.stone_at(point).is_none());
        board.hover(target, to_move);
        self.add_board(&mut page, board, is_open.then_some(to_move));
        page.add_text(Slot::Main, Style::Heading, feedback);
        page.add_text(Slot::Main, Style::Body, body);
        if solved.len() > 1 {
            let tab = |(index, &is_solved): (usize, &bool)| {
                let label = format!("{}{}", index + 1, if is_solved { " ✓" } else { "" });
                Control::new(label, Action::Problem(index)).primary_if(index == current)
            };
            page.add(Slot::Bottom, Block::Tabs { name: title, tabs: solved.iter().enumerate().map(tab).collect() });
        }
        let next = next.map(|next| self.control("web-next-problem", Action::Problem(next)).primary_if(true));
        page.add_buttons(Slot::Bottom, next.or_else(|| is_open.then(|| self.confirmation("web-place", target))));
        page
    }

    pub(super) fn place_in_class(&mut self, point: Point) {
        let is_on_board = |state: &LobbyState| {
            state.class(self.memory.pupil.problem, self.text()).is_some_and(|class| class.board.size.contains(point))
        };
        let state = self.state().filter(is_on_board);
        if let Some(request) =
            state.and_then(|state| state.class_request(self.memory.pupil.problem, point, self.text()))
        {
            self.request(request);
            self.aim = None;
        }
    }
}
