//! LAN play. The connection and any hosted server run on threads of their own; this only passes messages.

mod connect;
mod hosting;
mod receive;
mod reconnect;

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;
pub use connect::{EnterLobby, LanConnect, LanError, LeaveLobby};
pub use hosting::Hosting;
pub use reconnect::rejoin;
use wuzi_net::{
    Connection, Destination, Lobby,
    wire::{ChatText, Denial, Name, Opponent, PersonId, Policy, Request, Stage, WallMode},
};
use wuzi_rules::Point;
use wuzi_table::Seat;
use wuzi_text::Text;
use wuzi_view::{
    choices::Mode,
    lobby::{LobbyState, Projection, Purpose, Tab},
};

use crate::{
    schedule::Phase,
    session::{Begin, GameCommand, Prepared, Refused, Session},
    settings::Settings,
    storage::Storage,
};

#[derive(Clone, Debug, PartialEq)]
enum Notice {
    Denied(Denial),
    Declined(Name),
}

/// Words that appear over any screen.
#[derive(Clone, Debug, PartialEq)]
enum Banner {
    Announcement(ChatText),
    SatOut,
}

/// What is shown in place of the player's table, or of the lobby if they are at none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LanPage {
    /// A host looks after the room from their seat.
    Lobby,
    Class,
    Projector(Projection),
}

/// The pupil who has the stones has placed one on the teacher's board.
#[derive(Message, Clone, Copy, Debug)]
pub struct LessonStone(pub Point);

/// It exists from the first attempt to join a lobby until the lobby is left.
#[derive(Resource)]
pub struct Lan {
    connection: Connection,
    destination: Destination,
    pub hosting: Option<Hosting>,
    /// `None` until the first welcome.
    pub lobby: Option<Lobby>,
    pub is_interrupted: bool,
    pub purpose: Purpose,
    pub muted: HashSet<PersonId>,
    /// The notice on screen, and when it expires.
    notice: Option<(Notice, Duration)>,
    banner: Option<(Banner, Duration)>,
    pub page: Option<LanPage>,
    /// The page is to be shown even if the player is elsewhere in the window.
    pub is_summoned: bool,
    pub tab: Option<Tab>,
    /// What the server was last asked for. It forgets that with each welcome.
    wall: WallMode,
    now: Duration,
}

impl Lan {
    fn new(connection: Connection, destination: Destination, hosting: Option<Hosting>) -> Lan {
        Lan {
            connection,
            destination,
            hosting,
            lobby: None,
            is_interrupted: false,
            purpose: Purpose::Open,
            muted: HashSet::new(),
            notice: None,
            banner: None,
            page: None,
            is_summoned: false,
            tab: None,
            wall: WallMode::Off,
            now: Duration::ZERO,
        }
    }

    pub fn ask_for_wall(&mut self, mode: WallMode) {
        if self.lobby.is_some() && !self.is_interrupted && std::mem::replace(&mut self.wall, mode) != mode {
            self.request(Request::Wall(mode));
        }
    }

    pub fn banner(&self, text: &Text) -> Option<String> {
        self.banner.as_ref().map(|(banner, _)| match banner {
            Banner::Announcement(words) => words.to_string(),
            Banner::SatOut => text.get("club-sat-out"),
        })
    }

    pub fn dismiss_banner(&mut self) {
        self.banner = None;
    }

    /// Whether a tournament that this window hosts or plays in is going on.
    fn is_in_tournament(&self) -> bool {
        let Some((me, state)) = self.lobby.as_ref().and_then(|it| Some((it.me, it.club.tournament.as_ref()?))) else {
            return false;
        };
        state.expects(me) || (self.hosting.is_some() && !state.tournament.is_finished())
    }

    pub fn request(&self, request: impl Into<Request>) {
        self.connection.request(request.into());
    }

    /// What the lobby's views are made from.
    pub fn state(&self, text: &Text) -> Option<LobbyState<'_>> {
        let notice = self.notice.as_ref().map(|(notice, _)| match notice {
            Notice::Denied(denial) => text.denial(*denial),
            Notice::Declined(name) => text.with("lan-declined", [("name", name.as_str().into())]),
        });
        Some(LobbyState {
            lobby: self.lobby.as_ref()?,
            muted: &self.muted,
            is_interrupted: self.is_interrupted,
            notice,
            tab: self.tab,
            now: self.now,
        })
    }

    pub fn is_playing(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.is_playing(lobby.me))
    }

    pub fn is_at_table(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.my_table().is_some())
    }

    /// The running games that closing this window's lobby would stop.
    pub fn hosted_games(&self) -> usize {
        let tables = self.lobby.iter().filter(|_| self.hosting.is_some()).flat_map(|lobby| lobby.tables.values());
        tables.filter(|table| table.stage == Stage::Playing).count()
    }
}

pub fn plugin(app: &mut App) {
    let connect = LanConnect::new(app.world().resource::<Storage>().folders.clone());
    app.insert_resource(connect).add_message::<EnterLobby>().add_message::<LeaveLobby>().add_message::<LessonStone>();
    let in_lobby = (send_commands, send_rules, hosting::pass_on_reports, receive::follow_server)
        .chain()
        .run_if(resource_exists::<Lan>);
    app.add_systems(Update, (in_lobby, connect::leave, connect::enter).chain().in_set(Phase::Network));
    app.add_systems(Update, reconnect::keep_up.in_set(Phase::Follow));
}

/// The server's events come back as the same messages as a local table's.
fn send_commands(
    lan: Res<Lan>,
    session: Option<Res<Session>>,
    (mut commands, mut begins): (MessageReader<GameCommand>, MessageReader<Begin>),
    mut refused: MessageWriter<Refused>,
) {
    let Some((game, session)) = session.and_then(|session| Some((session.remote_game()?, session))) else { return };
    for &GameCommand(actor, command) in commands.read() {
        match session.check(actor, command) {
            Ok(()) => lan.request(Request::Play { game, command }),
            Err(refusal) => {
                refused.write(Refused(command, refusal));
            }
        }
    }
    if begins.read().any(|begin| matches!(begin, Begin::Rematch)) {
        lan.request(Request::Again(game));
    }
}

fn send_rules(lan: Res<Lan>, settings: Res<Settings>, mut prepared: MessageReader<Prepared>) {
    let (Some(Prepared(setup)), Some(lobby)) = (prepared.read().last().cloned(), &lan.lobby) else { return };
    let seat = if settings.choices(Mode::Lan).side.opens() { Seat::First } else { Seat::Second };
    lan.request(match lan.purpose {
        Purpose::Open => Request::Open { setup, seat, opponent: Opponent::Anyone },
        Purpose::Challenge(person) => Request::Open { setup, seat, opponent: Opponent::Person(person) },
        Purpose::FixRules => Request::Decree(Policy { rules: Some(setup), ..lobby.policy.clone() }),
        Purpose::Pair => Request::PairWaiting(setup),
        // These complete one of the club's forms.
        Purpose::Arrange | Purpose::Tournament => return,
    });
}
