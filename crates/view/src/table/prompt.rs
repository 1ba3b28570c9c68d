//! What the game is waiting for, with the buttons that answer it.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, Protocol, Task};
use wuzi_table::{OpenProposal, Proposal, Seat, Verdict};

use super::{Intent, TableAction, TableState};
use crate::{Button, choices::Mode};

/// Where the counter of fifth moves starts.
const USUAL_DECLARATION: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub title: String,
    /// What has just happened, where the board does not show it.
    pub news: Option<String>,
    pub body: String,
    /// The number of fifth moves being chosen, and the most that it may be.
    pub counter: Option<(u8, u8)>,
    pub rows: Vec<Vec<Button<TableAction>>>,
    /// It says only that an ordinary move is awaited.
    pub is_routine: bool,
}

impl Prompt {
    fn new(title: String, body: String, buttons: impl IntoIterator<Item = Button<TableAction>>) -> Prompt {
        let row = Some(Vec::from_iter(buttons)).filter(|row| !row.is_empty());
        Prompt { title, body, rows: row.into_iter().collect(), ..Prompt::default() }
    }
}

impl TableState<'_> {
    pub(super) fn prompt(&self) -> Prompt {
        // After a tournament's game, the news is what comes next.
        let is_of_tournament =
            self.perspective.game.verdict().is_some() && self.lan_table().is_some_and(|it| it.board.is_some());
        let news = self
            .lobby
            .as_ref()
            .filter(|_| is_of_tournament)
            .map_or_else(|| self.news(), |state| state.my_round(self.text));
        Prompt { news, ..self.question() }
    }

    /// The proposal that a person at this screen must answer.
    pub(super) fn proposal_to_answer(&self) -> Option<OpenProposal> {
        self.perspective.game.proposal().filter(|open| self.perspective.seats[!open.seat].is_person())
    }

    pub(super) fn looking_back_title(&self) -> Option<String> {
        let (number, count) = (self.interaction.looking_back?, self.perspective.game.moves().len());
        Some(self.text.with("prompt-looking-back", [("number", number.into()), ("count", count.into())]))
    }

    fn question(&self) -> Prompt {
        let (game, text) = (self.perspective.game, self.text);
        let notice = |key: &str, button| Prompt::new(text.get(key), text.get(&format!("{key}-about")), button);
        if self.lobby.as_ref().is_some_and(|state| state.is_interrupted) {
            return notice("lan-interrupted", None);
        }
        if let Some(verdict) = game.verdict() {
            return Prompt::new(self.headline(verdict), text.ending(game).unwrap_or_default(), self.ways_on());
        }
        if let Some(state) = self.lobby.as_ref().filter(|_| game.is_paused()) {
            return notice(if state.lobby.club.is_paused { "club-paused" } else { "lan-restarted" }, None);
        }
        if let Some(title) = self.looking_back_title() {
            let back = self.button("game-back-to-play", Intent::ShowMove(game.moves().len())).primary();
            return Prompt::new(title, text.get("prompt-looking-back-about"), [back]);
        }
        if game.is_paused() {
            return notice("prompt-paused", Some(self.button("game-resume", Intent::TogglePause).primary()));
        }
        if let Some(open) = self.proposal_to_answer() {
            let key = if open.proposal == Proposal::Draw { "prompt-draw-offered" } else { "prompt-takeback-asked" };
            let [maker, other] = [open.seat, !open.seat].map(|seat| [("name", self.name(seat).into())]);
            let question = match self.perspective.sole_person() {
                Some(_) => text.get("prompt-your-answer"),
                None => text.with("prompt-answer", other),
            };
            let accept = self.button("game-accept", Intent::Answer(true)).primary();
            return Prompt::new(
                text.with(key, maker),
                question,
                [accept, self.button("game-decline", Intent::Answer(false))],
            );
        }
        match game.awaited() {
            Some((seat, _)) if self.interaction.is_claiming => {
                let is_traditional = matches!(game.setup().protocol, Protocol::Traditional { .. });
                let key = if is_traditional { "prompt-claiming-about" } else { "prompt-claiming-late-about" };
                let body = text.with(key, [("count", game.wrong_claims(seat).into())]);
                Prompt::new(text.get("prompt-claiming"), body, [self.button("game-cancel", Intent::Claim(false))])
            }
            Some((seat, step)) => Prompt { is_routine: step.task == Task::Move, ..self.turn(seat, step.task) },
            None => Prompt::default(),
        }
    }

    fn headline(&self, verdict: Verdict) -> String {
        match (verdict.winner, self.perspective.sole_person()) {
            (None, _) => self.text.get("result-draw"),
            (Some(winner), Some(me)) => self.text.get(if winner == me { "result-you-win" } else { "result-you-lose" }),
            (Some(winner), None) => self.text.with("result-wins", [("color", self.color_name(winner).into())]),
        }
    }

    /// The buttons under a result.
    fn ways_on(&self) -> Vec<Button<TableAction>> {
        let Some((state, table)) = self.lobby.as_ref().zip(self.lan_table()) else {
            let new_game = self.button("home-new", TableAction::NewGame);
            return match self.series_continues {
                None => vec![self.button("game-rematch", TableAction::Rematch).primary(), new_game],
                Some(false) => vec![new_game.primary()],
                Some(true) => Vec::new(),
            };
        };
        let next = match table.seat_of(state.lobby.me) {
            _ if table.board.is_some() => None,
            Some(seat) if table.ready[seat] => Some(self.button("lan-waiting", TableAction::Rematch).enabled_if(false)),
            Some(seat) => {
                let key = if table.sitters[!seat].is_some() { "game-rematch" } else { "lan-wait-for-another" };
                Some(self.button(key, TableAction::Rematch).primary())
            }
            None => state.lobby.may_sit(table).then(|| self.button("lan-sit", TableAction::Sit(table.id)).primary()),
        };
        let leave = self.perspective.sole_person().map(|_| self.button("lan-to-lobby", TableAction::Leave));
        next.into_iter().chain(leave).collect()
    }

    fn turn(&self, seat: Seat, task: Task) -> Prompt {
        let (perspective, game, text) = (self.perspective, self.perspective.game, self.text);
        let key = match (perspective.sole_person() == Some(seat), task == Task::Move) {
            (true, true) => "prompt-yours",
            (true, false) => "prompt-your-opening",
            (false, true) => "prompt-named",
            (false, false) => "prompt-named-opening",
        };
        // Two computers may have one name.
        let name = if perspective.mode == Mode::Watch { self.color_name(seat) } else { self.name(seat) };
        let title = text.with(key, [("name", name.into())]);
        if !perspective.seats[seat].is_person() {
            let is_helped = task != Task::Move && perspective.seats[seat].is_external_engine();
            return Prompt::new(title, if is_helped { text.get("engine-assisted") } else { text.activity(task) }, []);
        }
        let to_move = || text.with("prompt-move", [("color", self.color_name(seat).into())]);
        let mut prompt = Prompt::new(title, text.instruction(game).unwrap_or_else(to_move), []);
        let act = |action| Button::new(text.action(game, action), Intent::Act(action));
        match task {
            Task::Choose(way) => {
                prompt.rows.push(vec![act(Action::Keep).primary(), act(Action::Swap).primary()]);
                prompt.rows.extend(way.map(|_| vec![act(Action::ThirdWay)]));
            }
            Task::Declare { most } => {
                let count = self.interaction.declaration.unwrap_or(USUAL_DECLARATION);
                prompt.counter = Some((count, most));
                prompt.rows.push(vec![act(Action::Declare(count)).primary()]);
            }
            _ if game.may_claim(seat) => prompt.rows.push(vec![self.button("game-claim", Intent::Claim(true))]),
            _ => {}
        }
        prompt
    }
}
