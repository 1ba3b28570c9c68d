//! Which screen and dialog are shown. Every way from one screen to another, and out of the program, passes through here.

mod history;
mod leaving;
mod quitting;

use bevy::prelude::*;
pub use history::Screen;
use wuzi_net::wire::PersonId;
use wuzi_table::Seat;
use wuzi_ui::screens::{dialogs::Confirmation, help};
use wuzi_view::choices::Mode;

use self::{history::History, quitting::Quitting};
use crate::{
    lan::{EnterLobby, Lan, LanConnect, LanPage},
    notices::Notices,
    pacing::Pacing,
    records::{Opened, Viewer},
    schedule::Phase,
    session::{Begin, Prepared, Session, SessionId},
    settings::Localizer,
};

/// A request to go elsewhere. If something would be lost by it, the player is asked first.
#[derive(Message, Clone, Debug)]
pub enum Navigate {
    /// Opens a screen, from which Back returns to this one.
    To(Screen),
    /// Opens a screen from the rail, from which Back leads home.
    Section(Screen),
    /// Gets up from a LAN table, or else returns to the screen before.
    Back,
    /// Begins a game at this window's own table. Its screen follows once it exists.
    Start(Begin),
    LeaveLobby,
    Quit,
}

/// What happens when the player answers a question with yes.
#[derive(Clone, Debug)]
pub enum Confirmed {
    Navigate(Navigate),
    Resign(Seat),
    Remove(PersonId),
    /// Ends the program, although not everything is written.
    Exit,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Settings,
    Help(help::Page),
    Confirm(Confirmation, Confirmed),
}

#[derive(Resource, Default)]
pub struct Navigation {
    history: History,
    pub dialog: Option<Dialog>,
    /// A request that the player has confirmed, and that is carried out next.
    approved: Option<Navigate>,
    /// The game that the player has left. A LAN game lasts until the server has heard of that.
    left: Option<SessionId>,
    /// A finished LAN game whose seat the player keeps while they look at another screen.
    parked: Option<SessionId>,
    quitting: Quitting,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.history.current()
    }

    /// Whether the program ends as soon as the disk has taken the last writes.
    pub fn is_quitting(&self) -> bool {
        !matches!(self.quitting, Quitting::No)
    }

    /// Carries out a request without asking again.
    pub fn approve(&mut self, request: Navigate) {
        self.approved = Some(request);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Navigation>().add_message::<Navigate>();
    app.add_systems(Update, (leaving::navigate.in_set(Phase::Decide), quitting::go_on.in_set(Phase::Present)));
    app.add_systems(
        Update,
        (follow_records, follow_lobby, follow_game, drop_lapsed_question).chain().in_set(Phase::Follow),
    );
}

/// A run condition.
pub fn showing(screen: Screen) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| navigation.screen() == screen
}

/// A run condition that holds in the first frame of each visit to a screen.
pub fn entered(screen: Screen) -> impl FnMut(Res<Navigation>, Local<bool>) -> bool + Clone {
    move |navigation, mut was_shown| !std::mem::replace(&mut *was_shown, navigation.screen() == screen) && *was_shown
}

fn follow_records(
    (mut opened, mut entries): (MessageReader<Opened>, MessageReader<EnterLobby>),
    (navigation, mut requests): (Res<Navigation>, MessageWriter<Navigate>),
    mut pacing: ResMut<Pacing>,
) {
    let is_entering_lobby = entries.read().count() > 0;
    for opened in opened.read() {
        pacing.request_redraw();
        requests.write(match opened {
            Opened::Switched => continue,
            Opened::Record if navigation.screen() == Screen::Desk => continue,
            // After a crash, showing the recovered record would cancel the return to the lobby.
            Opened::Record if is_entering_lobby => continue,
            Opened::Record => Navigate::To(Screen::Viewer),
            Opened::Game(begin) => Navigate::Start(begin.clone()),
            Opened::Nothing => Navigate::Quit,
        });
    }
}

fn follow_lobby(
    mut navigation: ResMut<Navigation>,
    (lan, connect): (Option<Res<Lan>>, Res<LanConnect>),
    (mut entries, mut prepared): (MessageReader<EnterLobby>, MessageReader<Prepared>),
    (text, mut notices, mut had_error): (Res<Localizer>, ResMut<Notices>, Local<bool>),
) {
    let are_rules_chosen = prepared.read().count() > 0;
    if entries.read().count() > 0
        || (navigation.screen() == Screen::Setup(Mode::Lan) && (are_rules_chosen || lan.is_none()))
    {
        navigation.history.push(Screen::Connect);
    }
    // A player who is browsing elsewhere must hear that the lobby is gone.
    if !std::mem::replace(&mut *had_error, connect.error.is_some()) && !navigation.screen().is_lan() {
        notices.toast = connect.error.as_ref().map(|error| error.sentence(&text)).or(notices.toast.take());
    }
}

/// Shows any game that the player has not left, and leaves a screen that has nothing to show.
fn follow_game(
    mut navigation: ResMut<Navigation>,
    session: Option<Res<Session>>,
    mut lan: Option<ResMut<Lan>>,
    viewer: Option<Res<Viewer>>,
) {
    let Navigation { history, left, parked, .. } = &mut *navigation;
    left.take_if(|_| session.is_none());
    if let Some(lan) = &mut lan {
        let is_here = std::mem::take(&mut lan.is_summoned) || history.current().is_lan();
        match lan.page.filter(|_| is_here) {
            Some(LanPage::Lobby) => return history.push(Screen::Lobby),
            Some(LanPage::Class) => return history.push(Screen::Class),
            Some(LanPage::Projector(_)) => return history.push(Screen::Projector),
            None => {}
        }
    }
    parked.take_if(|_| history.current().is_lan());
    if let Some(session) = session.filter(|session| ![*left, *parked].contains(&Some(session.id))) {
        return history.push(Screen::Game(session.mode));
    }
    while matches!(history.current(), Screen::Game(mode) if mode != Mode::Lan)
        || (history.current().shows_record() && viewer.is_none())
    {
        history.pop();
    }
    if history.current().is_lan() {
        history.push(match lan.filter(|lan| lan.lobby.is_some()) {
            None => Screen::Connect,
            Some(lan) if lan.is_at_table() && left.is_none() => Screen::Table,
            Some(_) => Screen::Lobby,
        });
    }
}

/// A question lapses when its game ends or its person leaves behind it.
fn drop_lapsed_question(mut navigation: ResMut<Navigation>, session: Option<Res<Session>>, lan: Option<Res<Lan>>) {
    let is_running = session.is_some_and(|session| session.game().verdict().is_none());
    let lobby = lan.as_ref().and_then(|lan| lan.lobby.as_ref());
    navigation.dialog.take_if(|dialog| match dialog {
        Dialog::Confirm(Confirmation::Resign(_) | Confirmation::LeaveStrictGame(_) | Confirmation::LeaveLanGame, _) => {
            !is_running
        }
        Dialog::Confirm(_, Confirmed::Remove(person)) => lobby.is_none_or(|lobby| !lobby.people.contains_key(person)),
        _ => false,
    });
}
