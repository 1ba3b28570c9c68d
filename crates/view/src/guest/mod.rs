//! Someone who is in a lobby through a browser. All that a window would know and decide for them is here, so that their
//! page only draws [`Page`]s and sends [`Action`]s back. It owns no socket and is told the time.

mod action;
mod classroom;
mod dialog;
mod entrance;
mod game;
mod hall;
mod memory;
mod page;
mod receive;
mod settings;

use std::{collections::HashSet, sync::LazyLock, time::Duration};

pub use action::{Action, FormId};
pub use hall::Tab;
pub use memory::Memory;
pub use page::{Block, Control, Effect, Field, File, Head, Icon, Layout, Page, Placed, Slot, Style};
pub use receive::Urgency;
pub use settings::Setting;
use wuzi_net::{
    Lobby, Secret,
    internals::Introduction,
    wire::{ClientMessage, DisconnectReason, Name, PersonId, Request, Room, Stage, WallMode},
};
use wuzi_rules::Point;
use wuzi_text::{Language, Text};

use self::dialog::Dialog;
use crate::{lobby::LobbyState, table::Interaction};

static TEXTS: LazyLock<Vec<Text>> =
    LazyLock::new(|| Language::ALL.iter().map(|&language| Text::new(language)).collect());

/// How often a page with a time that runs is made again.
const CLOCK_STEP: Duration = Duration::from_secs(1);

/// What a guest wants of the connection to the lobby.
#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// Ends the connection, if there is one, and makes a new one.
    Connect,
    Message(ClientMessage),
}

/// Words that are shown until a certain time.
struct Expiring(String, Duration);

pub struct Guest {
    secret: Secret,
    memory: Memory,
    /// What the browser has stored.
    remembered: Memory,
    browser_language: Language,
    introduction: Option<Introduction>,
    /// The guest has asked to join, and the next greeting is answered.
    is_joining: bool,
    /// Why the last attempt or stay ended.
    dismissal: Option<DisconnectReason>,
    /// The name that was picked at the entrance, until the roster tells whether it must be claimed.
    picked_name: Option<Name>,
    lobby: Option<Lobby>,
    muted: HashSet<PersonId>,
    /// What the server was last asked for.
    wall: WallMode,
    tab: Tab,
    is_in_class: bool,
    dialog: Option<Dialog>,
    interaction: Interaction,
    /// When the rejection on the board expires, or the replay of a win moves on.
    interaction_due: Duration,
    /// The point that a finger or the keyboard has chosen.
    aim: Option<Point>,
    notice: Option<Expiring>,
    banner: Option<Expiring>,
    unread_in_lobby: usize,
    unread_at_table: usize,
    /// The actions of the latest page. No other is taken from a browser.
    offered: Vec<Action>,
    outgoing: Vec<Outgoing>,
    effects: Vec<Effect>,
    now: Duration,
    /// The date that a saved game gets, as `2026-01-31`.
    pub date: String,
}

impl Guest {
    /// `locales` are the browser's, the best first. A guest who was in the lobby joins again by themselves, unless
    /// this page `was_replaced` by another.
    pub fn new(secret: Secret, memory: Memory, locales: &[String], was_replaced: bool) -> Guest {
        let memory = memory.checked();
        Guest {
            secret,
            remembered: memory.clone(),
            muted: memory.muted.iter().copied().collect(),
            memory,
            browser_language: locales.iter().find_map(|locale| locale.parse().ok()).unwrap_or_default(),
            introduction: None,
            is_joining: false,
            dismissal: was_replaced.then_some(DisconnectReason::Replaced),
            picked_name: None,
            lobby: None,
            wall: WallMode::Off,
            tab: Tab::Boards(0),
            is_in_class: false,
            dialog: None,
            interaction: Interaction::default(),
            interaction_due: Duration::ZERO,
            aim: None,
            notice: None,
            banner: None,
            unread_in_lobby: 0,
            unread_at_table: 0,
            offered: Vec::new(),
            outgoing: vec![Outgoing::Connect],
            effects: Vec::new(),
            now: Duration::ZERO,
            date: String::new(),
        }
    }

    /// Takes what is to go to the lobby.
    pub fn outgoing(&mut self) -> Vec<Outgoing> {
        let is_looking = matches!(self.tab, Tab::Boards(_)) && !self.is_in_class;
        let wanted = self.lobby.as_ref().map(|lobby| match is_looking && lobby.my_table().is_none() {
            true => WallMode::On,
            false => WallMode::Off,
        });
        if let Some(wanted) = wanted.filter(|&wanted| wanted != self.wall) {
            self.wall = wanted;
            self.request(Request::Wall(wanted));
        }
        std::mem::take(&mut self.outgoing)
    }

    /// Takes what the browser is to do once.
    pub fn effects(&mut self) -> Vec<Effect> {
        // A page that was replaced shares its storage with the one that replaced it.
        if self.memory != self.remembered && !self.is_replaced() {
            self.remembered = self.memory.clone();
            self.effects.push(Effect::Remember(Box::new(self.memory.clone())));
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether the guest is at the entrance because the lobby sent them away, so that its connection is not needed.
    pub fn is_dismissed(&self) -> bool {
        self.dismissal.is_some_and(|reason| reason != DisconnectReason::Closed)
    }

    /// When the page changes by itself, if it does.
    pub fn next_change(&self) -> Option<Duration> {
        let is_running = self.state().is_some_and(|state| match &state.lobby.game {
            Some(followed) => {
                followed.game().verdict().is_none()
                    && (followed.game().running_clock().is_some() || self.is_anyone_away())
            }
            None => self.wall == WallMode::On && state.has_running_clock(),
        });
        let is_timed = self.interaction.rejection.is_some() || self.interaction.is_replaying;
        let expiries = self.notice.iter().chain(&self.banner).map(|words| words.1);
        expiries
            .chain(is_timed.then_some(self.interaction_due))
            .chain(is_running.then_some(self.now + CLOCK_STEP))
            .min()
    }

    /// What the guest sees now. `None` while the lobby's answer is awaited, which leaves the last page in place.
    pub fn page(&mut self, now: Duration) -> Option<Page> {
        self.advance(now);
        let mut page = match self.state() {
            Some(state) => self.page_in(&state),
            None => self.entrance(self.introduction.as_ref().filter(|_| !self.is_joining)?),
        };
        let key = if self.dismissal == Some(DisconnectReason::Closed) { "web-closed" } else { "lan-interrupted" };
        (page.head.offline, page.head.was_replaced) = (self.text().get(key), self.is_replaced());
        self.offered = page.actions().cloned().collect();
        Some(page)
    }

    fn page_in(&self, state: &LobbyState) -> Page {
        let (lobby, text) = (state.lobby, self.text());
        let followed = lobby.game.as_ref().filter(|_| lobby.my_table().is_some_and(|it| it.stage != Stage::Waiting));
        let class = self.is_in_class.then(|| state.class(self.memory.pupil.problem, text)).flatten();
        let mut page = match (class, followed, state.waiting(text)) {
            (Some(class), ..) => self.classroom(class),
            (_, Some(followed), _) => self.game(state, followed),
            (.., Some(waiting)) => self.waiting(waiting),
            _ => self.hall(state),
        };
        self.add_dialog(&mut page, state);
        if let Some(Expiring(words, _)) = &self.banner {
            page.add_buttons(Slot::Banner, [Control::new(words.clone(), Action::Dismiss).with(Icon::Announcement)]);
            page.head.banner = words.clone();
        }
        page
    }

    fn advance(&mut self, now: Duration) {
        self.now = now;
        self.notice.take_if(|words| words.1 <= now);
        self.banner.take_if(|words| words.1 <= now);
        if now >= self.interaction_due {
            self.interaction.rejection = None;
            let game = self.lobby.as_ref().and_then(|lobby| lobby.game.as_ref());
            if let Some(followed) = game.filter(|_| self.interaction.is_replaying) {
                self.interaction.step_replay(followed.game().moves().len());
                self.interaction_due = now + Interaction::REPLAY_STEP;
            }
        }
        match self.open_chat() {
            Some(Room::Lobby) => self.unread_in_lobby = 0,
            Some(_) => self.unread_at_table = 0,
            None => {}
        }
    }

    fn open_chat(&self) -> Option<Room> {
        match self.lobby.as_ref()?.my_table() {
            Some(_) => (self.dialog == Some(Dialog::Chat)).then_some(Room::Table),
            None => (self.tab == Tab::Chat && !self.is_in_class).then_some(Room::Lobby),
        }
    }

    fn is_replaced(&self) -> bool {
        self.dismissal == Some(DisconnectReason::Replaced)
    }

    fn is_anyone_away(&self) -> bool {
        self.lobby.iter().flat_map(|lobby| lobby.people.values()).any(|person| person.grace_left_ms.is_some())
    }

    fn text(&self) -> &'static Text {
        let language = self.memory.language.unwrap_or(self.browser_language);
        TEXTS.iter().find(|text| text.language() == language).unwrap_or(&TEXTS[0])
    }

    fn state(&self) -> Option<LobbyState<'_>> {
        let notice = self.notice.as_ref().map(|words| words.0.clone());
        Some(LobbyState { notice, now: self.now, ..LobbyState::new(self.lobby.as_ref()?, &self.muted) })
    }

    fn request(&mut self, request: Request) {
        self.outgoing.push(Outgoing::Message(ClientMessage::Request(request)));
    }

    fn control(&self, key: &str, action: impl Into<Action>) -> Control {
        Control::new(self.text().get(key), action)
    }
}
