//! A table as one person sees it: who plays, what is awaited, the board, the moves, and what they can do.

mod board;
mod buttons;
mod news;
mod perspective;
mod players;
mod prompt;
mod reaction;

use std::time::Duration;

pub use perspective::{Intent, Perspective, action_at, point_of};
pub use players::{Clock, PlayerCard};
pub use prompt::Prompt;
pub use reaction::Mood;
use serde::{Deserialize, Serialize};
use wuzi_net::wire::{TableId, TableInfo};
use wuzi_rules::{Color, Point};
use wuzi_table::{Actor, BySeat, Change, Command, Refusal, Replica, Seat, Table};
use wuzi_text::Text;

use crate::{
    Button,
    board::BoardView,
    labels::{move_name, occupant_name, opening_title, setup_details},
    lobby::LobbyState,
    stars::Reward,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableAction {
    Play(Intent),
    /// Asks whether this seat really resigns.
    AskToResign(Seat),
    Rematch,
    NewGame,
    Sit(TableId),
    /// Gets up from a LAN table.
    Leave,
    Analyse,
    Review,
}

impl From<Intent> for TableAction {
    fn from(intent: Intent) -> TableAction {
        TableAction::Play(intent)
    }
}

/// Why the last click on the board came to nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Refused(Refusal),
    WrongClaim(Seat),
}

/// How a person is looking at the game. None of it is part of the game.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    /// The number of moves shown, while that is not all of them.
    pub looking_back: Option<usize>,
    /// The winning combination is being played again.
    pub is_replaying: bool,
    /// The point that was clicked once, where a stone takes two clicks.
    pub unconfirmed: Option<Point>,
    /// The next click points at a foul.
    pub is_claiming: bool,
    /// The number of fifth moves that is about to be declared.
    pub declaration: Option<u8>,
    pub rejection: Option<(Point, Rejection)>,
}

impl Interaction {
    /// How long a rejection stays on the board.
    pub const REJECTION_TIME: Duration = Duration::from_secs(3);
    /// The time for each stone of a replayed win.
    pub const REPLAY_STEP: Duration = Duration::from_millis(650);

    /// Drops whatever a change in the game has made obsolete.
    pub fn follow(&mut self, change: Change) {
        let looking_back = self.looking_back.filter(|_| !matches!(change, Change::TookBack { .. }));
        *self = Interaction { looking_back, ..Interaction::default() };
        if let Change::WrongClaim { seat, point } = change {
            self.rejection = Some((point, Rejection::WrongClaim(seat)));
        }
    }

    /// Shows the next stone of the replayed win, in a game of so many `moves`.
    pub fn step_replay(&mut self, moves: usize) {
        self.looking_back = self.looking_back.map(|shown| shown + 1).filter(|&shown| shown < moves);
        self.is_replaying = self.looking_back.is_some();
    }
}

/// What a server would say to this command, with the whole reason, which its own refusal leaves out.
pub fn check_command(replica: &Replica, actor: Actor, command: Command) -> Result<(), Refusal> {
    let mut trial = Table::restore(replica.snapshot(), Duration::ZERO).map_err(|_| Refusal::NotAllowed)?;
    trial.handle(Duration::ZERO, actor, command).map(drop)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HintState {
    #[default]
    None,
    Searching,
    Ready(Command),
}

/// All that a [`TableView`] is made from.
#[derive(Clone)]
pub struct TableState<'a> {
    pub perspective: Perspective<'a>,
    pub interaction: &'a Interaction,
    pub text: &'a Text,
    pub last_change: Option<Change>,
    /// The time on the lobby's clock, by which an absent player's grace runs out.
    pub now: Duration,
    pub time_left: BySeat<Option<Duration>>,
    /// The point under the mouse or the keyboard's cursor.
    pub pointer: Option<Point>,
    pub hint: HintState,
    /// The seats whose latest move Wuzi chose, as [`wuzi_arena::Player::was_substituted`] tells.
    pub substituted: BySeat<bool>,
    pub lobby: Option<LobbyState<'a>>,
    /// What the finished game has brought the player.
    pub reward: Option<Reward>,
    pub has_reactions: bool,
    /// The coach draws the threats, and questions a move that overlooks one.
    pub is_guided: bool,
    /// For a game of a series: whether more games follow.
    pub series_continues: Option<bool>,
    pub shows_numbers: bool,
    pub has_chinese_font: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub title: String,
    pub details: Vec<String>,
    pub players: BySeat<PlayerCard>,
    pub prompt: Prompt,
    pub reward: Option<Reward>,
    pub board: BoardView,
    /// The points where a click would be accepted now.
    pub allowed: Vec<Point>,
    pub moves: MoveList,
    pub buttons: Vec<Button<TableAction>>,
    pub may_analyse: bool,
    pub is_paused: bool,
    pub is_over: bool,
    pub is_claiming: bool,
    /// The reader hosts the lobby, and can look after it without leaving the table.
    pub is_host: bool,
    /// What a screen reader says when it changes: the latest move, a refusal, a question or the result.
    pub announcement: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveList {
    /// The opening's name, once it has one.
    pub title: String,
    /// `None` while the board is covered.
    pub names: Option<Vec<String>>,
    /// The number of moves on the board.
    pub shown: usize,
}

impl<'a> TableState<'a> {
    /// A local game without clocks, hints or a pointer.
    pub fn new(perspective: Perspective<'a>, interaction: &'a Interaction, text: &'a Text) -> TableState<'a> {
        TableState {
            perspective,
            interaction,
            text,
            last_change: None,
            now: Duration::ZERO,
            time_left: BySeat::default(),
            pointer: None,
            hint: HintState::None,
            substituted: BySeat::default(),
            lobby: None,
            reward: None,
            has_reactions: true,
            is_guided: false,
            series_continues: None,
            shows_numbers: false,
            has_chinese_font: true,
        }
    }

    pub fn view(&self) -> TableView {
        let (game, text) = (self.perspective.game, self.text);
        let (prompt, allowed) = (self.prompt(), self.allowed_points());
        let names = game.moves().iter().map(|played| move_name(played.point));
        let opening = game.named_opening().map(|opening| opening_title(opening, text, self.has_chinese_font));
        TableView {
            title: text.rule(game.setup().rule),
            details: setup_details(game.setup(), text),
            players: BySeat::from_fn(|seat| self.player_card(seat)),
            announcement: self.announcement(&prompt),
            prompt,
            reward: self.reward.clone(),
            board: self.board(&allowed),
            allowed,
            moves: MoveList {
                title: opening.unwrap_or_else(|| text.get("game-moves")),
                names: (!self.perspective.is_covered()).then(|| names.collect()),
                shown: self.interaction.looking_back.unwrap_or(game.moves().len()),
            },
            buttons: self.buttons(),
            may_analyse: self.perspective.may_analyse(),
            is_paused: game.is_paused(),
            is_over: game.verdict().is_some(),
            is_claiming: self.interaction.is_claiming,
            is_host: self.lobby.as_ref().is_some_and(|state| state.lobby.am_host()),
        }
    }

    fn name(&self, seat: Seat) -> String {
        occupant_name(&self.perspective.seats[seat], self.perspective.mode, self.text)
    }

    fn color_name(&self, seat: Seat) -> String {
        self.text.color(self.perspective.game.color_of(seat))
    }

    fn button(&self, key: &str, action: impl Into<TableAction>) -> Button<TableAction> {
        Button::new(self.text.get(key), action)
    }

    fn lan_table(&self) -> Option<&TableInfo> {
        self.lobby.as_ref()?.lobby.my_table()
    }

    fn allowed_points(&self) -> Vec<Point> {
        let game = self.perspective.game;
        let awaited = self.perspective.awaited_person().and(game.awaited());
        let Some((_, step)) = awaited.filter(|_| self.interaction.looking_back.is_none()) else { return Vec::new() };
        let is_allowed = |&point: &Point| match self.interaction.is_claiming {
            true => game.position().board().stone(point) == Some(Color::Black),
            false => game.check(action_at(step.task, point)).is_ok(),
        };
        game.setup().size.points().filter(is_allowed).collect()
    }
}
