//! The lobby's tabs, for a guest who is at no table.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::Room;
use wuzi_rules::Color;

use super::{Action, Block, Control, Guest, Icon, Layout, Page, Setting, Slot, Style};
use crate::{
    chat::ChatView,
    labels::joined,
    lobby::{LobbyAction, LobbyState, MembersView, PersonRow, Purpose, TableCard, TournamentBody, TournamentPage},
    portrait::path_for_name,
};

/// A page of miniatures. All of a large tournament's would keep a phone busy.
const CARDS_PER_PAGE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    /// The page of tables with this index.
    Boards(usize),
    People,
    Chat,
    /// Without a page it shows the standings, or the players before the first round.
    Tournament(Option<TournamentPage>),
    /// The roster, to pick one's name from.
    Names,
    More,
}

fn card(card: TableCard) -> Block {
    let TableCard { title, status, tone, rules, seats, board, button, .. } = card;
    let stones = |color| board.stones.iter().filter(|stone| stone.color == color).map(|stone| stone.point).collect();
    let (black, white) = (stones(Color::Black), stones(Color::White));
    Block::Card {
        title,
        status,
        tone,
        rules,
        seats,
        size: board.size,
        black,
        white,
        last: board.last_move,
        button: button.into(),
    }
}

fn add_people(page: &mut Page, state: &LobbyState, people: Vec<PersonRow>) {
    for PersonRow { id, name, status, buttons } in people {
        let row = Block::Row {
            number: String::new(),
            portrait: Some(path_for_name(&name)),
            title: name,
            detail: status,
            figure: String::new(),
            is_mine: id == state.lobby.me,
            buttons: buttons.into_iter().map(Control::from).collect(),
        };
        page.add_as(Slot::Main, id, row);
    }
}

fn numbered_row(number: String, title: String, detail: String, figure: String, is_mine: bool) -> Block {
    Block::Row { number, portrait: None, title, detail, figure, is_mine, buttons: Vec::new() }
}

impl Guest {
    pub(super) fn hall(&self, state: &LobbyState) -> Page {
        let (lobby, text) = (state.lobby, self.text());
        let tab = match self.tab {
            Tab::Tournament(_) if lobby.club.tournament.is_none() => Tab::Boards(0),
            Tab::Names if lobby.club.roster.members.is_empty() => Tab::Boards(0),
            tab => tab,
        };
        let mut page = Page::new(Layout::List, format!("{tab:?}"), lobby.name.as_str(), text);
        let me = lobby.people.get(&lobby.me).map(|me| me.name.to_string());
        let details = joined(me.into_iter().chain(state.tournament_details(text)));
        page.add(Slot::Top, Block::Header { title: lobby.name.to_string(), details, back: None });
        let (status, is_urgent) = state.status(text);
        page.head.announcement = if is_urgent { status.clone() } else { String::new() };
        page.add_text(Slot::Top, if is_urgent { Style::Urgent } else { Style::Note }, status);
        match tab {
            Tab::Boards(index) => self.add_boards(&mut page, state, index),
            Tab::People => add_people(&mut page, state, state.people(text)),
            Tab::Chat => self.add_chat(&mut page, [Slot::Main, Slot::Bottom], &ChatView::of(state, Room::Lobby, text)),
            Tab::Tournament(shown) => self.add_tournament(&mut page, state, shown),
            Tab::Names => self.add_names(&mut page, state),
            Tab::More => self.add_more(&mut page, state),
        }
        page.add(Slot::Bottom, Block::Tabs { name: text.get("rail-name"), tabs: self.tabs(state, tab) });
        page
    }

    fn tabs(&self, state: &LobbyState, shown: Tab) -> Vec<Control> {
        let club = &state.lobby.club;
        let tab = |key, icon, tab: Tab| {
            let is_shown = std::mem::discriminant(&tab) == std::mem::discriminant(&shown);
            self.control(key, Action::Show(tab))
                .with(icon)
                .primary_if(is_shown || (tab, shown) == (Tab::More, Tab::Names))
        };
        let tabs = [
            Some(tab("club-boards", Icon::Boards, Tab::Boards(0))),
            Some(tab("lan-people", Icon::People, Tab::People)),
            Some(Control { label: self.chat_label(self.unread_in_lobby), ..tab("lan-chat", Icon::Chat, Tab::Chat) }),
            club.tournament.as_ref().map(|_| tab("club-tournament", Icon::Tournament, Tab::Tournament(None))),
            self.way_to_class(state),
            Some(tab("web-more", Icon::More, Tab::More)),
        ];
        tabs.into_iter().flatten().collect()
    }

    pub(super) fn chat_label(&self, unread: usize) -> String {
        match unread {
            0 => self.text().get("lan-chat"),
            _ => self.text().with("web-unread", [("count", unread.into())]),
        }
    }

    fn add_boards(&self, page: &mut Page, state: &LobbyState, index: usize) {
        let (tables, text) = (state.tables_in_order(), self.text());
        let pages = tables.len().div_ceil(CARDS_PER_PAGE);
        let index = index.min(pages.saturating_sub(1));
        if pages > 1 {
            let tab = |number: usize| {
                let label =
                    format!("{}–{}", number * CARDS_PER_PAGE + 1, tables.len().min((number + 1) * CARDS_PER_PAGE));
                Control::new(label, Action::Show(Tab::Boards(number))).primary_if(number == index)
            };
            page.add(Slot::Top, Block::Tabs { name: text.get("club-boards"), tabs: (0..pages).map(tab).collect() });
        }
        page.add_text(Slot::Main, Style::Note, tables.is_empty().then(|| text.get("web-no-tables")));
        for table in tables.into_iter().skip(index * CARDS_PER_PAGE).take(CARDS_PER_PAGE) {
            page.add_as(Slot::Main, table.id, card(state.table_card(table, text)));
        }
        let open = self.control("lan-open-table", LobbyAction::ChooseRules(Purpose::Open)).primary_if(true);
        page.add_buttons(Slot::Bottom, [self.control("web-play-computer", Action::ChooseComputer), open]);
    }

    fn add_tournament(&self, page: &mut Page, state: &LobbyState, shown: Option<TournamentPage>) {
        let (text, standings) = (self.text(), state.standings());
        let view = state.tournament(shown, text);
        let shown = Some(view.page).filter(|_| shown.is_some() || standings.is_empty());
        let first = (!standings.is_empty()).then(|| (None, text.get("series-standings")));
        let pages = first.into_iter().chain(view.pages.into_iter().rev().map(|(page, name)| (Some(page), name)));
        let tabs =
            pages.map(|(it, name)| Control::new(name, Action::Show(Tab::Tournament(it))).primary_if(it == shown));
        page.add(Slot::Top, Block::Tabs { name: text.get("club-tournament"), tabs: tabs.collect() });
        let me = state.lobby.club.tournament.as_ref().and_then(|it| it.entrant_of(state.lobby.me));
        match view.body {
            _ if shown.is_none() => {
                page.add_text(Slot::Main, Style::Note, state.standings_legend(text));
                for row in standings {
                    let figure = joined([row.points, row.tie_break]);
                    page.add(
                        Slot::Main,
                        numbered_row(row.place.to_string(), row.name, String::new(), figure, row.is_mine),
                    );
                }
            }
            TournamentBody::Players(people) => add_people(page, state, people),
            TournamentBody::Round { rows, .. } => {
                for row in rows {
                    let is_mine = row.players.iter().any(|player| Some(player.0) == me);
                    let names = row.players.into_iter().map(|player| player.1).collect::<Vec<_>>().join(" – ");
                    let (detail, figure) =
                        if row.is_decided { (String::new(), row.status) } else { (row.status, String::new()) };
                    page.add(Slot::Main, numbered_row(row.number, names, detail, figure, is_mine));
                }
            }
            TournamentBody::CrossTable(sheet) => {
                let legend = sheet.legend.clone();
                page.add(Slot::Main, Block::Sheet(sheet));
                page.add_text(Slot::Main, Style::Note, legend);
            }
            TournamentBody::None => {}
        }
        let is_csv =
            |action: &LobbyAction| matches!(action, LobbyAction::Export(document) if document.extension() == "csv");
        page.add_buttons(Slot::Main, view.menu.into_iter().filter(|button| is_csv(&button.action)));
    }

    fn add_names(&self, page: &mut Page, state: &LobbyState) {
        let MembersView::Picker { title, about, names } = state.members(None, self.text()) else { return };
        page.add_text(Slot::Main, Style::Heading, title);
        page.add_text(Slot::Main, Style::Note, about);
        page.add(
            Slot::Main,
            Block::Names { names: names.into_iter().map(|it| (path_for_name(&it.label), it.into())).collect() },
        );
    }

    fn add_more(&self, page: &mut Page, state: &LobbyState) {
        self.add_selects(page, Slot::Main, &[Setting::Language, Setting::Sound]);
        let has_roster = !state.lobby.club.roster.members.is_empty();
        page.add_buttons(Slot::Main, has_roster.then(|| self.control("club-your-name", Action::Show(Tab::Names))));
        page.add_buttons(Slot::Main, [self.control("web-leave", Action::Leave)]);
        page.add(Slot::Main, Block::KeptGames { title: self.text().get("web-kept-games") });
    }
}
