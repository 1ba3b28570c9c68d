//! What opens over a guest's page.

use wuzi_net::wire::{ChatText, Opponent, Room};
use wuzi_table::Seat;

use super::{Action, Block, Control, Field, FormId, Guest, Page, Setting, Slot, Style};
use crate::{
    chat::ChatView,
    labels::rules_line,
    lobby::{LobbyAction, LobbyState, Question},
    table::{Intent, TableAction},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Dialog {
    Rules {
        opponent: Opponent,
        is_unfolded: bool,
    },
    /// One line to type, and what it begins as.
    Ask(Question, String),
    Resign(Seat),
    /// The table's chat.
    Chat,
    /// What else can be done at a table.
    Menu,
}

fn open(page: &mut Page, title: String) {
    page.add_text(Slot::Dialog, Style::Heading, title.clone());
    page.head.dialog = Some(title);
}

impl Guest {
    pub(super) fn add_dialog(&self, page: &mut Page, state: &LobbyState) {
        let text = self.text();
        let close = |key| self.control(key, Action::CloseDialog);
        match &self.dialog {
            // A challenge waits behind nothing but typing.
            None | Some(Dialog::Rules { .. } | Dialog::Menu)
                if let Some(challenge) = state.challenge(text).filter(|_| !self.is_in_class) =>
            {
                open(page, challenge.title);
                page.add_text(Slot::Dialog, Style::Body, challenge.lines.join("\n"));
                let accept = self.control("game-accept", LobbyAction::Sit(challenge.table)).primary_if(true);
                page.add_buttons(
                    Slot::DialogBottom,
                    [self.control("game-decline", LobbyAction::Decline(challenge.table)), accept],
                );
            }
            None => {}
            Some(Dialog::Rules { opponent, is_unfolded }) => self.add_rules(page, state, *opponent, *is_unfolded),
            Some(Dialog::Ask(question, typed)) => {
                let [title, submit] = question.keys();
                open(page, text.get(title));
                page.add_text(Slot::Dialog, Style::Note, text.get(&format!("{title}-about")));
                let is_secret = matches!(question, Question::PinOf(_));
                let field =
                    Field { label: text.get(title), value: typed.clone(), max_chars: question.max_chars(), is_secret };
                page.add(
                    Slot::Dialog,
                    Block::Form { form: FormId::Answer, fields: vec![field], submit: text.get(submit), clears: true },
                );
                page.add_buttons(Slot::DialogBottom, [close("game-cancel")]);
            }
            Some(Dialog::Resign(seat)) => {
                open(page, text.get("web-resign"));
                page.add_text(Slot::Dialog, Style::Body, text.get("confirm-resign-about"));
                let resign = self.control("game-resign", TableAction::Play(Intent::Resign(*seat))).primary_if(true);
                page.add_buttons(Slot::DialogBottom, [close("confirm-stay"), resign]);
            }
            Some(Dialog::Chat) => {
                let chat = ChatView::of(state, Room::Table, text);
                open(page, chat.title.clone());
                page.add_text(Slot::DialogBottom, Style::Urgent, state.notice.clone());
                self.add_chat(page, [Slot::Dialog, Slot::DialogBottom], &chat);
                page.add_buttons(
                    Slot::DialogBottom,
                    chat.mute.map(Control::from).into_iter().chain([close("web-close")]),
                );
            }
            Some(Dialog::Menu) => {
                open(page, text.get("web-more"));
                for control in self.table_menu(state) {
                    page.add_buttons(Slot::Dialog, [control]);
                }
                self.add_selects(page, Slot::Dialog, &[Setting::Sound, Setting::Language]);
                page.add_buttons(Slot::DialogBottom, [close("web-close")]);
            }
        }
    }

    /// The lines go in the first slot, and the field to type in goes in the second.
    pub(super) fn add_chat(&self, page: &mut Page, [lines, field]: [Slot; 2], chat: &ChatView) {
        let text = self.text();
        page.add_text(lines, Style::Note, chat.lines.is_empty().then(|| text.get("lan-no-chat")));
        page.add(lines, Block::Chat { name: text.get("lan-chat"), lines: chat.lines.clone() });
        if chat.may_type {
            let fields = vec![Field {
                label: chat.hint.clone(),
                value: String::new(),
                max_chars: ChatText::MAX_CHARS,
                is_secret: false,
            }];
            page.add(
                field,
                Block::Form { form: FormId::Say(chat.room), fields, submit: text.get("web-send"), clears: true },
            );
        } else {
            page.add_text(field, Style::Note, chat.hint.clone());
        }
    }

    fn add_rules(&self, page: &mut Page, state: &LobbyState, opponent: Opponent, is_unfolded: bool) {
        use Setting::*;
        let (lobby, text) = (state.lobby, self.text());
        let (title, start) = match opponent {
            Opponent::Computer { .. } => (text.get("web-play-computer"), "setup-start"),
            Opponent::Person(id) => {
                let name = lobby.people.get(&id).map_or("", |person| person.name.as_str());
                (text.with("web-challenge", [("name", name.into())]), "lan-challenge")
            }
            _ => (text.get("lan-open-table"), "lan-open-table"),
        };
        open(page, title);
        if let Opponent::Computer { .. } = opponent {
            self.add_selects(page, Slot::Dialog, &[Level]);
        }
        if let Some(rules) = &lobby.policy.rules {
            page.add_text(
                Slot::Dialog,
                Style::Body,
                text.with("lan-rules-fixed", [("rules", rules_line(rules, text).into())]),
            );
            self.add_selects(page, Slot::Dialog, &[Side]);
        } else {
            self.add_selects(page, Slot::Dialog, &[Preset, Side, Clock, Time, Increment]);
            match is_unfolded {
                true => {
                    self.add_selects(page, Slot::Dialog, &[Rule, Protocol, Swap, Fifths, Start, Fouls, Size, Strict])
                }
                false => page.add_buttons(Slot::Dialog, [self.control("setup-more", Action::UnfoldRules)]),
            }
        }
        let start = self.control(start, Action::OpenTable).primary_if(true);
        page.add_buttons(Slot::DialogBottom, [self.control("game-cancel", Action::CloseDialog), start]);
    }
}
