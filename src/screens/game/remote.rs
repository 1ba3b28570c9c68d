//! What the panel says only at a LAN table.

use std::time::Duration;

use wuzi_net::wire::{self, TableInfo};
use wuzi_table::Seat;

use super::{Panel, Request, prompt::Prompt};
use crate::{screens::Screen, session::Occupant, theme::widgets::Look};

impl Panel<'_> {
    fn table(&self) -> Option<&TableInfo> {
        self.lan?.lobby.as_ref()?.my_table()
    }

    /// For a player whose connection is lost: how much longer the game waits.
    pub(super) fn grace_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        let Occupant::Remote(sitter) = &self.session.seats[seat] else { return None };
        self.lan?.lobby.as_ref()?.grace_left(sitter.person()?, now).filter(|_| self.session.game().verdict().is_none())
    }

    /// `None` where the prompt of a local game will do.
    pub(super) fn remote_prompt(&self) -> Option<Prompt> {
        let (lan, game, words) = (self.lan?, self.session.game(), self.words);
        let notice =
            |key: &str| Prompt { title: words.get(key), body: words.get(&format!("{key}-about")), ..Prompt::default() };
        if lan.is_interrupted {
            return Some(notice("lan-interrupted"));
        }
        let Some(verdict) = game.verdict() else { return game.is_paused().then(|| notice("lan-restarted")) };
        let (table, lobby) = (self.table()?, lan.lobby.as_ref()?);
        let next = match table.seat_of(lobby.me) {
            Some(seat) if table.ready[seat] => Some((words.get("lan-waiting"), Look::Disabled, Request::Rematch)),
            Some(seat) => {
                let key = if table.sitters[!seat].is_some() { "game-rematch" } else { "lan-wait-for-another" };
                Some((words.get(key), Look::Primary, Request::Rematch))
            }
            None if lobby.may_sit(table) => {
                Some((words.get("lan-sit"), Look::Primary, Request::Lan(wire::Request::Sit(table.id))))
            }
            None => None,
        };
        let leave =
            self.session.sole_person().map(|_| (words.get("lan-to-lobby"), Look::Plain, Request::Go(Screen::Lobby)));
        let row: Vec<_> = next.into_iter().chain(leave).collect();
        let rows = if row.is_empty() { Vec::new() } else { vec![row] };
        Some(Prompt { title: self.headline(verdict), body: words.ending(game)?, counter: None, rows })
    }

    pub(super) fn rematch_news(&self) -> Option<String> {
        let (table, other) = (self.table()?, !self.session.sole_person()?);
        let key = match &table.sitters[other] {
            None => "lan-opponent-left",
            Some(sitter) if table.ready[other] && sitter.person().is_some() => "lan-wants-rematch",
            Some(_) => return None,
        };
        Some(self.words.with(key, [("name", self.name(other).into())]))
    }

    /// A seat's points against the same opponent, once a game has been finished.
    pub(super) fn points(&self, seat: Seat) -> Option<String> {
        let score = Some(self.table()?.score).filter(|&score| score != wire::Score::default())?;
        Some((f64::from(score.wins[seat]) + f64::from(score.draws) / 2.0).to_string())
    }
}
