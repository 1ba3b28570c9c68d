//! The brain's decisions in an opening that the manager referees.

use std::time::SystemTime;

use anyhow::{Context, Result};
use wuzi_arena::{Computer, Player, SearchContext};
use wuzi_engine::{Engine, Options, Request};
use wuzi_rules::{Action, Opening, Point, Position, Protocol, Size, Task};

pub struct OpeningPlayer {
    protocol: Protocol,
    opening: Opening,
    position: Position,
    computer: Computer,
    context: SearchContext,
}

impl OpeningPlayer {
    /// Starts `protocol` from `empty`, a position without stones. The limits of `context` are for the whole answer.
    pub fn new(protocol: Protocol, empty: Position, threads: usize, mut context: SearchContext) -> OpeningPlayer {
        // An answer takes the thought of at most three decisions.
        context.limits.move_time = context.limits.move_time.map(|time| time / 10 * 3);
        let options = Options::default().with_threads(threads).with_table_bytes(4 << 20);
        let mut computer = Computer::best(Engine::new(options));
        computer.new_game(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64));
        OpeningPlayer { protocol, opening: Opening::new(protocol), position: empty, computer, context }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// Repeats an action that the manager has accepted. A stone must be on a vacant point.
    pub fn replay(&mut self, action: Action) {
        self.opening.advance(&mut self.position, action);
    }

    pub fn replay_stones(&mut self, stones: &[Point]) {
        for &stone in stones {
            self.replay(Action::Place(stone));
        }
    }

    /// Takes the awaited decision.
    pub fn decide(&mut self) -> Result<Action> {
        let action = self.computer.choose_in_opening(self.protocol, &self.opening, &self.position, &self.context);
        action.context("the board has no room for this opening").inspect(|&action| self.replay(action))
    }

    /// Places, offers or picks for as long as the protocol asks for the same kind of step, and returns the points.
    pub fn decide_points(&mut self) -> Result<Vec<Point>> {
        let kind = |player: &Self| std::mem::discriminant::<Task>(&player.opening.step(&player.position).task);
        let (first, mut points) = (kind(self), Vec::new());
        while kind(self) == first {
            if let Action::Place(point) | Action::Offer(point) | Action::Pick(point) = self.decide()? {
                points.push(point);
            }
        }
        Ok(points)
    }

    /// A search of the position reached, within the limits of one decision.
    pub fn request(&self) -> Request {
        let mut request = Request::new(self.position.clone(), self.context.limits);
        request.stop = self.context.stop.clone();
        request
    }
}

/// One step's answer to Yixin-Board.
pub struct StepAnswer {
    /// The lines to send, without their `MESSAGE` and the protocol's name.
    pub messages: Vec<String>,
    /// The stones that the step adds to the board.
    pub added: Vec<Point>,
}

impl StepAnswer {
    /// Places `added`, of which the first is the move with the number `first`.
    pub fn stones(size: Size, first: usize, added: Vec<Point>) -> StepAnswer {
        let message = |(number, &point)| format!("MOVE{number} {}", spaced(size, point));
        StepAnswer { messages: (first..).zip(&added).map(message).collect(), added }
    }

    /// Answers the protocol's first or second question of colour.
    pub fn swap(question: u8, is_yes: bool) -> StepAnswer {
        let message = format!("SWAP{question} {}", if is_yes { "YES" } else { "NO" });
        StepAnswer { messages: vec![message], added: Vec::new() }
    }
}

/// A point as Yixin-Board's opening messages write it, with a space for the comma.
pub fn spaced(size: Size, point: Point) -> String {
    format!("{} {}", point.column(), size.row_from_top(point))
}
