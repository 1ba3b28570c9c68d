//! Carries out requests to go elsewhere, and asks first where a game or a lobby would be lost.

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_net::wire::Request;
use wuzi_ui::screens::dialogs::Confirmation;
use wuzi_view::choices::Mode;

use super::{Confirmed, Dialog, Navigate, Navigation, Quitting, Screen};
use crate::{
    lan::{Lan, LanPage, LeaveLobby},
    pacing::Pacing,
    session::{Begin, Leave, Session},
};

#[derive(SystemParam)]
pub(super) struct Navigator<'w> {
    navigation: ResMut<'w, Navigation>,
    session: Option<Res<'w, Session>>,
    lan: Option<ResMut<'w, Lan>>,
    leave: MessageWriter<'w, Leave>,
    leave_lobby: MessageWriter<'w, LeaveLobby>,
    begin: MessageWriter<'w, Begin>,
}

impl Navigator<'_> {
    /// The game on the screen.
    fn session(&self) -> Option<&Session> {
        self.session.as_deref().filter(|session| self.navigation.left != Some(session.id))
    }

    fn gets_up(&self, request: &Navigate) -> bool {
        match self.navigation.screen() {
            // A player may look at other screens while they wait at a table, or for a rematch.
            Screen::Table => matches!(request, Navigate::Back),
            screen if let Some(session) = self.session().filter(|_| screen.is_lan()) => {
                let has_played = session.game().verdict().is_some() && session.perspective().sole_person().is_some();
                !has_played || matches!(request, Navigate::Back)
            }
            _ => false,
        }
    }

    fn leaves_lobby(&self, request: &Navigate) -> bool {
        // Only the server can let anyone up from a table, so without it the way out leads out of the lobby.
        let is_stranded = self.gets_up(request) && self.lan.as_ref().is_some_and(|lan| lan.is_interrupted);
        let gives_up_joining = self.navigation.screen() == Screen::Connect;
        is_stranded || gives_up_joining || matches!(request, Navigate::Start(_) | Navigate::LeaveLobby | Navigate::Quit)
    }

    fn question(&self, request: &Navigate) -> Option<Confirmation> {
        let left_lobby = self.lan.as_deref().filter(|lan| lan.lobby.is_some() && self.leaves_lobby(request));
        let games = left_lobby.map_or(0, Lan::hosted_games);
        let has_guests =
            left_lobby.is_some_and(|lan| lan.hosting.is_some() && lan.lobby.iter().any(|lobby| lobby.people.len() > 1));
        let loser = self.session().and_then(|session| {
            Some((session.mode, session.game().color_of(session.perspective().loser_on_leaving()?)))
        });
        match loser {
            _ if games > 0 || has_guests => Some(Confirmation::CloseLobby { games }),
            Some((Mode::Lan, _)) => Some(Confirmation::LeaveLanGame),
            Some((_, color)) => Some(Confirmation::LeaveStrictGame(color)),
            None => (left_lobby.is_some() && matches!(request, Navigate::Start(_))).then_some(Confirmation::LeaveLobby),
        }
    }

    fn request(&mut self, request: Navigate) {
        let screen = self.navigation.screen();
        match request {
            Navigate::Back if let Some(lan) = self.lan.as_mut().filter(|lan| screen.is_lan() && lan.page.is_some()) => {
                lan.page = None
            }
            Navigate::To(wanted) | Navigate::Section(wanted) if wanted.is_same_place(screen) => {}
            _ if let Some(question) = self.question(&request) => {
                self.navigation.dialog = Some(Dialog::Confirm(question, Confirmed::Navigate(request)));
            }
            _ => self.carry_out(request),
        }
    }

    fn carry_out(&mut self, request: Navigate) {
        let (gets_up, leaves_lobby) = (self.gets_up(&request), self.leaves_lobby(&request));
        if leaves_lobby {
            self.leave_lobby.write(LeaveLobby);
        } else if let Some(lan) = self.lan.as_ref().filter(|_| gets_up) {
            lan.request(Request::Stand);
        }
        self.leave.write(Leave);
        if let Some(lan) = &mut self.lan {
            lan.page.take_if(|page| gets_up || *page != LanPage::Lobby);
        }
        let keeps_seat = self.session().is_some_and(|session| session.mode == Mode::Lan) && !gets_up && !leaves_lobby;
        let id = self.session.as_ref().map(|session| session.id);
        *(if keeps_seat { &mut self.navigation.parked } else { &mut self.navigation.left }) = id;
        let history = &mut self.navigation.history;
        match request {
            Navigate::To(screen) => history.push(screen),
            Navigate::Section(screen) => {
                history.push(Screen::Home);
                history.push(screen);
            }
            Navigate::Back if !gets_up => {
                history.pop();
                if let Screen::Game(mode) = history.current()
                    && mode != Mode::Lan
                {
                    self.begin.write(Begin::Continue(mode));
                }
            }
            Navigate::Start(begin) => {
                self.begin.write(begin);
            }
            Navigate::Quit => self.navigation.quitting = Quitting::Leaving,
            Navigate::Back | Navigate::LeaveLobby => {}
        }
    }
}

pub(super) fn navigate(mut requests: MessageReader<Navigate>, mut navigator: Navigator, mut pacing: ResMut<Pacing>) {
    let (approved, requested) = (navigator.navigation.approved.take(), requests.read().last().cloned());
    match (approved, requested) {
        (Some(request), _) => navigator.carry_out(request),
        (None, Some(request)) => navigator.request(request),
        (None, None) => return,
    }
    pacing.request_redraw();
}
