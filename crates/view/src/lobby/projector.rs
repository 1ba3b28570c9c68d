//! What the whole room is shown. It has no controls, and nothing that only a host may know.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::TableId;
use wuzi_text::Text;

use super::{
    ClassView, LobbyAction, LobbyState, Sheet, TableCard, button, sheets,
    tournament::{latest_round, tie_break_name},
};
use crate::{Button, labels::joined};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Projection {
    Wall,
    Standings,
    Pairings,
    Board(TableId),
    /// How to join from a phone.
    Invitation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectorView {
    pub title: String,
    pub about: String,
    pub content: Projected,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Projected {
    Wall(Vec<TableCard>),
    Sheet(Sheet),
    Board(Box<TableCard>),
    Lesson(Box<ClassView>),
    /// The addresses of the guests' page.
    Invitation(Vec<String>),
}

impl LobbyState<'_> {
    pub(super) fn projections(&self, text: &Text) -> Vec<Button<LobbyAction>> {
        let (lobby, state) = (self.lobby, self.tournament_state());
        if !lobby.club.is_supported {
            return Vec::new();
        }
        let pages = [
            (true, "club-all-boards", Projection::Wall),
            (state.is_some(), "series-standings", Projection::Standings),
            (state.and_then(latest_round).is_some(), "club-pairings", Projection::Pairings),
        ];
        let pages = pages
            .into_iter()
            .filter(|&(exists, ..)| exists)
            .map(|(_, key, it)| button(text, key, LobbyAction::Project(it)));
        let boards = (self.tables_in_order().into_iter())
            .filter(|table| lobby.club.wall.contains_key(&table.id))
            .map(|it| Button::new(self.table_title(it, text), LobbyAction::Project(Projection::Board(it.id))));
        pages.chain(boards).collect()
    }

    /// The teacher's board goes before any game, and the wall stands in for what is gone. `urls` are the guests' page's.
    pub fn projector(&self, projection: Projection, urls: &[String], text: &Text) -> ProjectorView {
        if projection == Projection::Invitation {
            let about = text.with("web-people-here", [("count", self.lobby.people.len().into())]);
            return ProjectorView {
                title: self.lobby.name.to_string(),
                about,
                content: Projected::Invitation(urls.into()),
            };
        }
        let (lobby, state) = (self.lobby, self.tournament_state());
        let public = |card| TableCard { menu: Vec::new(), ..card };
        let content = match (projection, state) {
            _ if let Some(lesson) = &lobby.club.lesson => {
                Projected::Lesson(Box::new(self.teachers_board(lesson, text)))
            }
            (Projection::Board(id), _) if let Some(table) = lobby.tables.get(&id) => {
                Projected::Board(Box::new(public(self.table_card(table, text))))
            }
            (Projection::Pairings, Some(state)) if let Some((index, _)) = latest_round(state) => {
                Projected::Sheet(sheets::pairings(state, index, text))
            }
            (Projection::Standings, Some(state)) => {
                let first = state.tournament.regulations().tie_breaks.first().map(|&it| tie_break_name(it, text));
                let headings = vec![
                    text.get("club-column-place"),
                    text.get("club-column-name"),
                    text.get("club-points"),
                    first.unwrap_or_default(),
                ];
                let rows = self
                    .standings()
                    .into_iter()
                    .map(|row| vec![row.place.to_string(), row.name, row.points, row.tie_break]);
                let title = joined([state.name.to_string(), text.get("series-standings")]);
                Projected::Sheet(Sheet {
                    title,
                    rows: [headings].into_iter().chain(rows).collect(),
                    name_columns: vec![1],
                    ..Sheet::default()
                })
            }
            _ => Projected::Wall(self.wall(text).into_iter().map(public).collect()),
        };
        let state_of_room = [(self.is_interrupted, "lan-interrupted"), (lobby.club.is_paused, "club-paused")];
        let urgent = state_of_room.into_iter().find(|&(holds, _)| holds).map(|(_, key)| text.get(key));
        ProjectorView {
            title: if let Projected::Sheet(sheet) = &content { sheet.title.clone() } else { lobby.name.to_string() },
            about: urgent.unwrap_or_else(|| joined(self.tournament_details(text))),
            content,
        }
    }
}
