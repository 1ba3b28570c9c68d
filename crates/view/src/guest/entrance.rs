//! Joining and leaving.

use wuzi_net::{
    ConnectionError, Credentials,
    internals::Introduction,
    wire::{DisconnectReason, Greeting, Name, Request, VERSION},
};

use super::{Action, Block, Control, Field, FormId, Guest, Layout, Outgoing, Page, Setting, Slot, Style, Tab};
use crate::portrait::path_for_name;

const MAX_PASSWORD_CHARS: usize = 200;

impl Guest {
    pub(super) fn entrance(&self, lobby: &Introduction) -> Page {
        let text = self.text();
        let mut page = Page::new(Layout::Entrance, "entrance", lobby.name.as_str(), text);
        page.add(
            Slot::Top,
            Block::Header { title: lobby.name.to_string(), details: text.get("web-welcome"), back: None },
        );
        if let Some(reason) = self.dismissal {
            page.head.announcement = match reason {
                DisconnectReason::Replaced => text.get("web-replaced"),
                _ => text.failure(&ConnectionError::Dismissed(reason)),
            };
            page.add_text(Slot::Main, Style::Error, page.head.announcement.clone());
        }
        let has_names = !lobby.absent_members.is_empty() && !self.is_replaced();
        if has_names {
            let name = |name: &Name| {
                (path_for_name(name.as_str()), Control::new(name.to_string(), Action::JoinAs(name.clone())))
            };
            page.add_text(Slot::Main, Style::Heading, text.get("club-who-are-you"));
            page.add(Slot::Main, Block::Names { names: lobby.absent_members.iter().map(name).collect() });
        }
        let name = Field {
            label: text.get(if has_names { "web-new-here" } else { "lan-your-name" }),
            value: self.memory.name.iter().filter(|_| !has_names).map(Name::as_str).collect(),
            max_chars: Name::MAX_CHARS,
            is_secret: false,
        };
        let password = lobby.is_locked.then(|| Field {
            label: text.get("lan-password"),
            value: self.memory.password.clone().unwrap_or_default(),
            max_chars: MAX_PASSWORD_CHARS,
            is_secret: true,
        });
        let submit = text.get(if self.is_replaced() { "web-play-here" } else { "lan-join" });
        let fields = [name].into_iter().chain(password).collect();
        page.add(Slot::Main, Block::Form { form: FormId::Join, fields, submit, clears: false });
        self.add_selects(&mut page, Slot::Main, &[Setting::Language]);
        page
    }

    pub(super) fn join(&mut self, name: Name, password: Option<String>) {
        if self.lobby.is_some() || self.is_joining {
            return;
        }
        let password = password.filter(|password| !password.is_empty());
        self.memory.password = password.map(|password| password.chars().take(MAX_PASSWORD_CHARS).collect());
        (self.memory.name, self.picked_name) = (Some(name.clone()), Some(name));
        (self.is_joining, self.dismissal, self.tab) = (true, None, Tab::Boards(0));
        self.outgoing.push(Outgoing::Connect);
    }

    pub(super) fn answer_greeting(&mut self, greeting: &Greeting) {
        let was_here = self.memory.lobby == Some(greeting.lobby);
        self.is_joining |= was_here && self.dismissal.is_none() && self.memory.name.is_some();
        if let Some(name) = self.memory.name.clone().filter(|_| self.is_joining) {
            let credentials = Credentials::new(name, self.secret, self.memory.password.clone());
            let watching = self.memory.table.filter(|_| was_here);
            self.outgoing.push(Outgoing::Message(credentials.hello(greeting, VERSION, watching)));
        }
    }

    /// Nothing of this guest is left for the next one on a shared tablet.
    pub(super) fn leave(&mut self) {
        self.request(Request::Goodbye);
        let memory =
            super::Memory { language: self.memory.language, is_silent: self.memory.is_silent, ..Default::default() };
        (self.memory, self.lobby, self.introduction, self.dialog) = (memory, None, None, None);
        self.muted.clear();
        self.outgoing.push(Outgoing::Connect);
    }

    pub(super) fn be_dismissed(&mut self, reason: DisconnectReason) {
        (self.dismissal, self.is_joining, self.dialog) = (Some(reason), false, None);
        // A closed lobby may open again, and until then the page shows where the guest was.
        if reason != DisconnectReason::Closed {
            (self.lobby, self.memory.lobby) = (None, None);
        }
        if reason == DisconnectReason::WrongPassword {
            self.memory.password = None;
        }
    }
}
