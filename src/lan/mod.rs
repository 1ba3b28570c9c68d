//! LAN play. The connection and any hosted server run on threads of their own; this only passes messages.

mod entering;
mod following;
mod recall;

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;
pub use entering::{Depart, Doorway, Enter, Hosting, Setback};
use wuzi_net::{
    Connection, Destination, Lobby,
    wire::{Denial, Name, Opponent, PersonId, Policy, Request},
};
use wuzi_table::Seat;

use crate::{
    Phase,
    choices::Mode,
    session::{Begin, Leave, Order, Prepared, Refused, Session},
    settings::{Settings, Words},
    storage::Storage,
};

/// What the rules that are being chosen are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Challenge(PersonId),
    FixRules,
    Pair,
}

#[derive(Clone, Debug, PartialEq)]
enum Notice {
    Denied(Denial),
    Declined(Name),
}

/// What leaving would mean.
#[derive(Resource, Default)]
pub struct Standing {
    pub hosted_games: usize,
    /// At a table, with no connection to the host.
    pub is_stranded: bool,
}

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
    /// At a table in a small window: instead of the moves.
    pub shows_chat: bool,
    pub has_unread: bool,
    /// What is being typed.
    pub draft: String,
    /// With the time that it goes.
    notice: Option<(Notice, Duration)>,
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
            shows_chat: true,
            has_unread: false,
            draft: String::new(),
            notice: None,
        }
    }

    pub fn request(&self, request: Request) {
        self.connection.request(request);
    }

    pub fn notice(&self, words: &Words) -> Option<String> {
        Some(match &self.notice.as_ref()?.0 {
            Notice::Denied(denial) => words.denial(*denial),
            Notice::Declined(name) => words.with("lan-declined", [("name", name.as_str().into())]),
        })
    }
}

pub fn plugin(app: &mut App) {
    let doorway = Doorway::new(app.world().resource::<Storage>().folders.clone());
    app.insert_resource(doorway).init_resource::<Standing>();
    app.add_message::<Enter>().add_message::<Depart>();
    let in_lobby = (send_orders, send_rules, following::follow_server).chain().run_if(resource_exists::<Lan>);
    app.add_systems(Update, (in_lobby, entering::depart, entering::enter).chain().in_set(Phase::Referee));
    app.add_systems(Update, (entering::watch_hosting, recall::keep_up).chain().in_set(Phase::Follow));
}

/// The server's events come back as the same messages as a local table's.
fn send_orders(
    lan: Res<Lan>,
    session: Option<Res<Session>>,
    (mut orders, mut begins): (MessageReader<Order>, MessageReader<Begin>),
    (mut leaving, departing): (MessageReader<Leave>, MessageReader<Depart>),
    mut refused: MessageWriter<Refused>,
) {
    // A host who closes the lobby keeps their seat for when it opens again.
    if leaving.read().count() > 0 && departing.is_empty() {
        lan.request(Request::Stand);
    }
    let Some((game, session)) = session.and_then(|session| Some((session.remote_game()?, session))) else { return };
    for &Order(actor, command) in orders.read() {
        match session.check(actor, command) {
            Ok(()) => lan.request(Request::Play { game, command }),
            Err(refusal) => drop(refused.write(Refused(command, refusal))),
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
    });
}
