//! What the board shows on each screen.

use bevy::prelude::{Res, ResMut, Resource, State};
use wuzi_rules::{Color, Point, Size, Task, parse_moves};
use wuzi_table::Move;

use crate::{
    ai::Speed,
    choices::Mode,
    input::{Viewing, action_at},
    lan::Lan,
    screens::Screen,
    session::Session,
    settings::Settings,
};

/// The home screen's picture: a game from the Zuisei opening.
const DECORATION: &str = "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8 k8 j9 k10 j6 k6 j7";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// With its move number.
    Played(usize),
    /// Set up, without a move.
    Arranged,
    /// In a line of play that is only shown, with its number there.
    Foreseen(usize),
    Offered,
    /// Under the pointer.
    Considered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    pub presence: Presence,
}

impl Stone {
    pub fn is_ghost(self) -> bool {
        !matches!(self.presence, Presence::Played(_) | Presence::Arranged)
    }

    /// Sprites blend in linear light, where black needs more opacity than white to look as solid.
    pub fn opacity(self) -> f32 {
        match (self.presence, self.color) {
            (Presence::Played(_) | Presence::Arranged, _) => 1.0,
            (Presence::Offered | Presence::Foreseen(_), _) => 0.88,
            (Presence::Considered, Color::Black) => 0.72,
            (Presence::Considered, Color::White) => 0.55,
        }
    }
}

#[derive(Resource)]
pub struct Scene {
    pub size: Size,
    pub stones: Vec<Stone>,
    /// The screen needs the room for something else.
    pub is_hidden: bool,
    /// Moves come too fast to be animated.
    pub is_hurried: bool,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene { size: Size::STANDARD, stones: Vec::new(), is_hidden: false, is_hurried: false }
    }
}

impl Scene {
    pub fn last_played(&self) -> Option<Point> {
        self.stones.iter().rfind(|stone| matches!(stone.presence, Presence::Played(_))).map(|stone| stone.point)
    }

    pub fn has_foresight(&self) -> bool {
        self.stones.iter().any(|stone| matches!(stone.presence, Presence::Foreseen(_)))
    }

    /// The ghost under the pointer, where there is room for a stone.
    pub fn consider(&mut self, point: Option<Point>, color: Color) {
        let free = point.filter(|&point| self.stones.iter().all(|stone| stone.point != point));
        self.stones.extend(free.map(|point| Stone { point, color, presence: Presence::Considered }));
    }

    /// A line of play, as numbered ghosts.
    pub fn foresee(&mut self, line: &[Point], first: Color) {
        self.stones.retain(|stone| stone.presence != Presence::Considered);
        for (index, &point) in line.iter().enumerate() {
            let color = if index % 2 == 0 { first } else { !first };
            self.stones.push(Stone { point, color, presence: Presence::Foreseen(index + 1) });
        }
    }
}

fn played(moves: impl IntoIterator<Item = Move>) -> Vec<Stone> {
    let stone = |(number, played): (usize, Move)| {
        Some(Stone { point: played.point?, color: played.color, presence: Presence::Played(number) })
    };
    (1..).zip(moves).filter_map(stone).collect()
}

pub fn alternating(points: Vec<Point>) -> Vec<Stone> {
    played(
        points.into_iter().enumerate().map(|(ply, point)| Move { color: Color::after_plies(ply), point: Some(point) }),
    )
}

/// While the clocks stand still, nobody gets to study the position.
pub fn is_covered(session: &Session) -> bool {
    session.game().is_paused() && matches!(session.mode, Mode::Computer | Mode::Friends)
}

fn stones_of_game(session: &Session, viewing: &Viewing) -> Vec<Stone> {
    let game = session.game();
    let shown = if is_covered(session) { Some(0) } else { viewing.looking_back };
    let mut stones = played(game.moves().iter().copied().take(shown.unwrap_or(usize::MAX)));
    let Some((_, step)) = game.awaited().filter(|_| shown.is_none()) else { return stones };
    let ghost = |point, presence| Stone { point, color: game.position().to_move(), presence };
    stones.extend(game.opening().offers().iter().map(|&offer| ghost(offer, Presence::Offered)));
    let can_click = session.awaited_person().is_some() && !viewing.is_claiming && step.task != Task::Pick;
    let playable = viewing.pointer.filter(|&point| can_click && game.check(action_at(step.task, point)).is_ok());
    stones.extend(playable.map(|point| ghost(point, Presence::Considered)));
    stones
}

pub fn compose(
    mut scene: ResMut<Scene>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    viewing: Res<Viewing>,
    settings: Res<Settings>,
    lan: Option<Res<Lan>>,
) {
    scene.is_hidden = if session.is_some() { viewing.shows_standings } else { screen.hides_the_board() };
    scene.is_hurried =
        settings.speed == Speed::Full && session.as_ref().is_some_and(|session| session.mode == Mode::Watch);
    let table = lan.as_ref().and_then(|lan| lan.lobby.as_ref()?.my_table());
    (scene.size, scene.stones) = match (screen.get(), session, table) {
        _ if scene.is_hidden => (scene.size, Vec::new()),
        (_, Some(session), _) => (session.game().setup().size, stones_of_game(&session, &viewing)),
        (Screen::Table, _, Some(table)) => (table.setup.size, alternating(table.setup.stones.clone())),
        (&Screen::Setup(mode), ..) => {
            let setup = settings.choices(mode).setup();
            (setup.size, alternating(setup.stones))
        }
        (Screen::Home | Screen::Doorway | Screen::Lessons, ..) => {
            (Size::STANDARD, alternating(parse_moves(DECORATION).unwrap_or_default()))
        }
        _ => (scene.size, Vec::new()),
    };
}
