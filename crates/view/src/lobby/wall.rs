//! Every table as a live miniature.

use serde::{Deserialize, Serialize};
use wuzi_club::Points;
use wuzi_net::wire::{HostRequest, Miniature, Stage, TableId, TableInfo};
use wuzi_rules::Color;
use wuzi_table::Seat;
use wuzi_text::Text;

use super::{Confirm, LobbyAction, LobbyState, Projection, button, named};
use crate::{
    Button,
    board::{BoardView, Stone, StoneKind, Tone},
    labels::{format_clock, rules_line, sitter_name},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableCard {
    pub id: TableId,
    /// "Board 3"
    pub title: String,
    /// "Move 14", or what needs attention.
    pub status: String,
    pub tone: Tone,
    pub rules: String,
    /// White above the board, and Black below it.
    pub seats: [SeatLine; 2],
    pub board: BoardView,
    /// What a click on the card does.
    pub button: Button<LobbyAction>,
    /// What a host can do with the game.
    pub menu: Vec<Button<LobbyAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatLine {
    /// Empty for a free seat.
    pub name: String,
    pub color: Color,
    /// The clock, or once the game is over the points.
    pub figure: String,
    /// It is this seat's turn, or this seat has won.
    pub is_active: bool,
}

impl LobbyState<'_> {
    /// A tournament's boards come first, and then the other tables by number.
    pub(crate) fn tables_in_order(&self) -> Vec<&TableInfo> {
        let mut tables: Vec<&TableInfo> = self.lobby.tables.values().collect();
        tables.sort_by_key(|table| (table.board.is_none(), table.board));
        tables
    }

    pub(super) fn wall(&self, text: &Text) -> Vec<TableCard> {
        self.tables_in_order().into_iter().map(|table| self.table_card(table, text)).collect()
    }

    /// Whether the wall shows a time that runs.
    pub fn has_running_clock(&self) -> bool {
        let mut games = self.lobby.club.wall.values().map(|(game, _)| game);
        games.any(|game| game.clocks_ms.is_some() && game.awaited.is_some())
            || self.lobby.people.values().any(|person| person.grace_left_ms.is_some())
    }

    pub(crate) fn table_title(&self, table: &TableInfo, text: &Text) -> String {
        match table.board {
            Some(id) => text.with("club-board", [("number", (id.board + 1).into())]),
            None => text.with("club-table", [("number", table.id.0.into())]),
        }
    }

    /// Who has won, by the result that counts: a host may have corrected that of a tournament's game.
    fn winner(&self, table: &TableInfo, game: &Miniature) -> Option<Option<Seat>> {
        let pairing =
            self.lobby.club.tournament.as_ref().zip(table.board).and_then(|(it, board)| it.tournament.pairing(board));
        let verdict = game.verdict?;
        Some(pairing.and_then(|pairing| pairing.result).map_or(verdict.winner, |result| result.winner()))
    }

    pub(crate) fn table_card(&self, table: &TableInfo, text: &Text) -> TableCard {
        let (lobby, may_sit) = (self.lobby, self.lobby.may_sit(table));
        let live = lobby.club.wall.get(&table.id).filter(|_| table.free_seat().is_none());
        let game = live.map(|(game, _)| game);
        let winner = game.and_then(|game| self.winner(table, game));
        let name = |seat| {
            let sitter = game.map_or(table.sitters[seat].as_ref(), |game| Some(&game.players[seat]));
            sitter.map(|sitter| sitter_name(sitter, text)).unwrap_or_default()
        };
        let line = |color| {
            let black = game.map_or(Seat::First, |game| game.black_seat);
            let seat = if color == Color::Black { black } else { !black };
            let clock = live.and_then(|(game, heard)| game.time_left(seat, self.now.saturating_sub(*heard)));
            let points =
                winner.map(|won| won.map_or(Points::HALF, |won| if won == seat { Points::ONE } else { Points::ZERO }));
            SeatLine {
                name: name(seat),
                color,
                figure: points.map(|points| format!("{points:#}")).or(clock.map(format_clock)).unwrap_or_default(),
                is_active: winner.unwrap_or(game.and_then(|game| game.awaited)) == Some(seat),
            }
        };
        let sitters = Seat::ALL.into_iter().filter_map(|seat| table.sitters[seat].as_ref()?.person());
        let grace = sitters.filter_map(|person| lobby.grace_left(person, self.now)).min();
        let (status, tone) = match (table.stage, game, winner, grace) {
            _ if may_sit => (text.get("lan-stage-open"), Tone::Good),
            (_, _, Some(Some(seat)), _) => (named(text, "club-won", name(seat)), Tone::Good),
            (_, _, Some(None), _) => (text.get("result-draw"), Tone::Good),
            (Stage::Playing, _, _, Some(left)) => {
                (text.with("club-link-lost", [("time", format_clock(left).into())]), Tone::Danger)
            }
            (_, Some(game), ..) if game.awaited.is_none() => (text.get("prompt-paused"), Tone::Neutral),
            (_, Some(game), ..) => (text.with("club-move", [("number", game.moves.into())]), Tone::Neutral),
            (Stage::Waiting, ..) => (text.get("lan-stage-reserved"), Tone::Neutral),
            (Stage::Playing, ..) => (text.get("lan-stage-playing"), Tone::Neutral),
            _ => (text.get("lan-stage-finished"), Tone::Neutral),
        };
        TableCard {
            id: table.id,
            title: self.table_title(table, text),
            status,
            tone,
            rules: rules_line(&table.setup, text),
            seats: [Color::White, Color::Black].map(line),
            board: game.map_or_else(|| BoardView::alternating(table.setup.size, &table.setup.stones), board_of),
            button: match table.seat_of(lobby.me) {
                Some(_) => button(text, "club-return", LobbyAction::Return),
                None if may_sit => button(text, "lan-sit", LobbyAction::Sit(table.id)).primary(),
                None => button(text, "lan-watch", LobbyAction::Watch(table.id)),
            },
            menu: game.filter(|_| self.runs_club()).map(|game| host_menu(table, game, text)).unwrap_or_default(),
        }
    }
}

fn board_of(game: &Miniature) -> BoardView {
    let stones = game.stones().map(|(point, color)| Stone { point, color, kind: StoneKind::Arranged });
    BoardView { size: game.size, stones: stones.collect(), last_move: game.last, ..BoardView::default() }
}

fn host_menu(table: &TableInfo, game: &Miniature, text: &Text) -> Vec<Button<LobbyAction>> {
    let mut menu = vec![button(text, "club-project-board", LobbyAction::Project(Projection::Board(table.id)))];
    if game.verdict.is_some() {
        return menu;
    }
    let name = |seat| sitter_name(&game.players[seat], text);
    for (seat, minutes) in
        Seat::ALL.into_iter().flat_map(|seat| [(seat, 1_u16), (seat, 5)]).filter(|_| table.setup.time.main().is_some())
    {
        let label = text.with("club-add-time", [("name", name(seat).into()), ("minutes", minutes.into())]);
        menu.push(Button::new(label, HostRequest::AddTime { game: game.game, seat, seconds: 60 * minutes }));
    }
    for winner in [Some(Seat::First), Some(Seat::Second), None] {
        let label =
            winner.map_or_else(|| text.get("club-declare-draw"), |seat| named(text, "club-declare-winner", name(seat)));
        let request = HostRequest::Adjudicate { game: game.game, winner };
        menu.push(Button::new(
            label.clone(),
            Confirm::new(label, text.get("club-decide-about"), text.get("club-decide"), request),
        ));
    }
    menu
}
