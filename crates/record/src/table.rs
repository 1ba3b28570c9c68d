//! From a table to a record, and back.

use std::time::Duration;

use wuzi_rules::{Action, ByColor, Color, Rule, Task};
use wuzi_table::{Actor, BadSetup, BySeat, Change, Command, Ending, Game, Move, Seat, Setup, Snapshot, Start, Table};

use crate::{Decision, GameResult, NodeId, Record, info::TableState};

/// Why [`Record::resume`] cannot continue a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// The record lacks the table's state that [`Record::of_game`] saves.
    #[error("the game was not saved from a Wuzi table")]
    NotFromTable,
    /// The game is already over.
    #[error("the game is over")]
    Finished,
    /// No game can begin from the record's rule, size, clocks and first stones.
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// The record breaks its own rule or protocol at the move with this number.
    #[error("the record departs from its own rules at move {0}")]
    Departs(usize),
}

impl Record {
    /// A table's game so far, with the reason for its end as the last comment. It has no date, as a table knows none.
    pub fn of_game(game: &Game, names: &BySeat<String>) -> Record {
        let setup = game.setup();
        let mut record = Record::new(setup.size);
        (record.info.rule, record.info.protocol) = (Some(setup.rule), Some(setup.protocol));
        record.info.time_control = setup.time;
        record.info.players = ByColor::from_fn(|color| names[game.seat_of(color)].clone());
        record.info.table = Some(TableState {
            fouls: setup.fouls,
            strict: setup.strict,
            prepared: setup.stones.len(),
            wrong_claims: game.wrong_claims(game.seat_of(Color::White)),
            running_clock: game.awaited().and_then(|(seat, _)| game.time_left(seat, Duration::ZERO)),
        });
        if let Some(start) = &setup.start {
            let root = record.notes_mut(Record::ROOT);
            for &(point, color) in &start.stones {
                root.setup.insert(point, Some(color));
            }
            root.to_move = Some(start.to_move);
        }

        let mut moves = game.moves().iter().copied().skip(setup.start.as_ref().map_or(0, |start| start.stones.len()));
        let mut last = setup.stones.iter().fold(Record::ROOT, |parent, _| record.add_child(parent, moves.next()));
        for (index, played) in game.played_actions().iter().enumerate() {
            let time_left = game.clock_after(index);
            if played.action.stone().is_some() || played.action == Action::Pass {
                last = record.add_child(last, moves.next());
                record.notes_mut(last).time_left = time_left;
            } else {
                record.notes_mut(last).decisions.push(Decision { action: played.action, time_left });
            }
        }

        if let Some(verdict) = game.verdict() {
            let manner = match verdict.ending {
                Ending::Resignation => "Resign",
                Ending::Time => "Time",
                Ending::Foul(_) | Ending::WrongClaims | Ending::Left | Ending::Forfeit(_) => "Forfeit",
                _ => "",
            };
            let winner = verdict.winner.map(|seat| game.color_of(seat));
            record.info.result = Some(GameResult { winner, manner: manner.into() });
            record.notes_mut(last).comment = record.info.result_comment(winner, verdict.ending);
        }
        record
    }

    /// The colour that a seat holds at the end of a record that [`Record::of_game`] made.
    pub fn color_of(&self, seat: Seat) -> Color {
        let decisions = self.main_line().flat_map(|id| &self.node(id).notes().decisions);
        let is_swapped = decisions.filter(|decision| decision.action == Action::Swap).count() % 2 == 1;
        if (seat == Seat::First) != is_swapped { Color::Black } else { Color::White }
    }

    /// Gives a record that [`Record::of_game`] made the result that a host has decided, if it has another. No winner
    /// means a draw.
    pub fn correct_result(&mut self, winner: Option<Seat>) {
        let (winner, end) = (winner.map(|seat| self.color_of(seat)), self.end());
        if self.info.result.as_ref().is_none_or(|result| result.winner != winner) {
            let comment = &self.node(end).notes().comment;
            let rest = self.split_result_comment(end).map_or_else(|| format!("\n{comment}"), |(_, rest)| rest.into());
            self.info.result = Some(GameResult { winner, manner: String::new() });
            self.notes_mut(end).comment = self.info.result_comment(winner, Ending::Adjudication) + rest.trim_end();
        }
    }

    /// The unfinished game that [`Record::of_game`] recorded, for [`Table::restore`]: at the same step of its
    /// protocol, with the same seats and clocks. It is not paused, and no proposal is open.
    pub fn resume(&self) -> Result<Snapshot, ResumeError> {
        let state = self.info.table.as_ref().ok_or(ResumeError::NotFromTable)?;
        if self.info.result.is_some() {
            return Err(ResumeError::Finished);
        }
        let mut setup = Setup::new(self.info.rule.unwrap_or_default());
        (setup.size, setup.protocol) = (self.size(), self.info.protocol.unwrap_or_default());
        (setup.time, setup.fouls, setup.strict) = (self.info.time_control, state.fouls, state.strict);
        setup.start = self.node(Record::ROOT).notes().to_move.map(|_| self.start_at(Record::ROOT));
        setup.stones = self.main_moves().take(state.prepared).filter_map(|played| played.point).collect();

        let table = Table::new(setup, Duration::ZERO)?;
        let mut replay = Replay { table, now: Duration::ZERO, wrong_claims: state.wrong_claims };
        let mut number = 0;
        for node in self.main_line().map(|id| self.node(id)) {
            number += usize::from(node.played().is_some());
            if let Some(played) = node.played().filter(|_| number > state.prepared) {
                replay.play(played, node.notes().time_left).ok_or(ResumeError::Departs(number))?;
            }
            for decision in &node.notes().decisions {
                replay.act(decision.action, decision.time_left).ok_or(ResumeError::Departs(number))?;
            }
        }
        if *replay.table.game().position().board() != self.view_at(self.end()).board {
            return Err(ResumeError::Departs(number));
        }
        replay.run_clock_to(state.running_clock);
        if replay.table.game().verdict().is_some() { Err(ResumeError::Finished) } else { Ok(replay.table.snapshot()) }
    }

    /// A new game from the position at a node, with a free opening and no clocks.
    pub fn setup_at(&self, id: NodeId, rule: Rule) -> Result<Setup, BadSetup> {
        let start = self.start_at(id);
        let mut setup = Setup::new(rule);
        setup.size = self.size();
        // Plain moves are preferred, as they keep their order when the new game is saved.
        setup.stones = start.stones.iter().map(|&(point, _)| point).collect();
        let colors = start.stones.iter().map(|&(_, color)| color).chain([start.to_move]);
        if !colors.enumerate().all(|(plies, color)| color == Color::after_plies(plies)) || setup.check().is_err() {
            (setup.stones, setup.start) = (Vec::new(), Some(start));
        }
        setup.check().map(|()| setup)
    }

    fn start_at(&self, id: NodeId) -> Start {
        let view = self.view_at(id);
        Start { stones: view.stones.iter().map(|stone| (stone.point, stone.color)).collect(), to_move: view.to_move }
    }
}

/// Feeds a record to a table at the pace that leaves the clocks as they were.
struct Replay {
    table: Table,
    now: Duration,
    wrong_claims: u8,
}

impl Replay {
    fn play(&mut self, played: Move, time_left: Option<Duration>) -> Option<()> {
        let game = self.table.game();
        let (_, step) = game.awaited().filter(|_| game.position().to_move() == played.color)?;
        let place = if step.task == Task::Pick { Action::Pick } else { Action::Place };
        self.act(played.point.map_or(Action::Pass, place), time_left)
    }

    fn act(&mut self, action: Action, time_left: Option<Duration>) -> Option<()> {
        let game = self.table.game();
        let (seat, _) = game.awaited()?;
        let earns = matches!(action, Action::Place(_) | Action::Pass);
        let increment = if earns { game.setup().time.increment() } else { Duration::ZERO };
        self.wait_until(time_left.map(|left| left.saturating_sub(increment)));
        self.table.replay(self.now, Change::Acted { seat, action }).ok()?;
        self.repeat_wrong_claims();
        Some(())
    }

    /// Repeats White's wrong claims at the first opportunity. The record keeps only how many there were.
    fn repeat_wrong_claims(&mut self) {
        while self.wrong_claims > 0 {
            let game = self.table.game();
            let seat = game.seat_of(Color::White);
            let black = game.position().board().stones().find(|&(_, color)| color == Color::Black);
            let Some((point, _)) = black else { return };
            if self.table.replay(self.now, Change::WrongClaim { seat, point }).is_err() {
                return;
            }
            self.wrong_claims -= 1;
        }
    }

    fn wait_until(&mut self, left: Option<Duration>) {
        let running = self.table.game().running_clock().and_then(|seat| self.table.time_left(seat, self.now));
        self.now += running.zip(left).map_or(Duration::ZERO, |(running, left)| running.saturating_sub(left));
    }

    /// Runs the current clock down to `left`. Only an event deducts time, so this pauses and resumes, which changes
    /// nothing else.
    fn run_clock_to(&mut self, left: Option<Duration>) {
        let before = self.now;
        self.wait_until(left);
        if self.now > before {
            for command in [Command::Pause, Command::Resume] {
                // It is refused only if the game is over, which the caller sees.
                self.table.handle(self.now, Actor::Host, command).ok();
            }
        }
    }
}
