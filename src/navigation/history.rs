//! The screens, and the way back through them.

use wuzi_ui::{PageKind, shell::Section};
use wuzi_view::choices::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Setup(Mode),
    Game(Mode),
    /// The way into LAN play.
    Connect,
    Lobby,
    /// A LAN table where no game has begun.
    Table,
    /// The teacher's board or the problems, for a pupil.
    Class,
    Projector,
    /// The analysis board.
    Viewer,
    /// The analysis board's record, with a strong player's tools.
    Desk,
    /// My games.
    Library,
    Opponents,
    /// The Classic AI's editor.
    Classic,
    Puzzles,
    Lessons,
    Lesson,
}

impl Screen {
    /// The lobby's state decides which of these is shown, so the history counts them as one.
    pub fn is_lan(self) -> bool {
        matches!(
            self,
            Screen::Connect
                | Screen::Lobby
                | Screen::Table
                | Screen::Class
                | Screen::Projector
                | Screen::Game(Mode::Lan)
        )
    }

    /// Whether it shows the open record.
    pub fn shows_record(self) -> bool {
        matches!(self, Screen::Viewer | Screen::Desk)
    }

    pub(super) fn is_same_place(self, other: Screen) -> bool {
        self == other || (self.is_lan() && other.is_lan())
    }

    pub fn page_kind(self) -> PageKind {
        match self {
            Screen::Home => PageKind::Home,
            Screen::Projector => PageKind::Projector,
            Screen::Connect | Screen::Lobby | Screen::Library | Screen::Opponents | Screen::Lessons => PageKind::Wide,
            Screen::Setup(_)
            | Screen::Game(_)
            | Screen::Table
            | Screen::Class
            | Screen::Viewer
            | Screen::Desk
            | Screen::Classic
            | Screen::Puzzles
            | Screen::Lesson => PageKind::Board,
        }
    }

    /// The item of the rail that is lit on this screen.
    pub fn section(self) -> Section {
        match self {
            Screen::Home => Section::Home,
            Screen::Connect | Screen::Lobby | Screen::Table | Screen::Setup(Mode::Lan) | Screen::Game(Mode::Lan) => {
                Section::Lan
            }
            Screen::Class | Screen::Projector => Section::Lan,
            Screen::Setup(Mode::Watch) | Screen::Game(Mode::Watch) => Section::Watch,
            Screen::Setup(_) | Screen::Game(_) | Screen::Opponents | Screen::Classic => Section::Play,
            Screen::Viewer | Screen::Desk => Section::Study,
            Screen::Library => Section::Games,
            Screen::Puzzles => Section::Puzzles,
            Screen::Lessons | Screen::Lesson => Section::Learn,
        }
    }
}

/// The screens that were opened since the home screen, the current one last. None is in it twice.
#[derive(Default)]
pub(super) struct History(Vec<Screen>);

impl History {
    pub fn current(&self) -> Screen {
        self.0.last().copied().unwrap_or(Screen::Home)
    }

    pub fn push(&mut self, screen: Screen) {
        // Once a game or the lobby is shown, Back leads neither to the choices for it nor to an earlier game.
        let ends_setup = screen.is_lan() || matches!(screen, Screen::Game(_));
        let is_spent =
            |earlier: Screen| ends_setup && !earlier.is_lan() && matches!(earlier, Screen::Setup(_) | Screen::Game(_));
        self.0.retain(|&earlier| screen != Screen::Home && !earlier.is_same_place(screen) && !is_spent(earlier));
        self.0.extend((screen != Screen::Home).then_some(screen));
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }
}
