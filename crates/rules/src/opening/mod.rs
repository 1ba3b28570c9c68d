//! Opening protocols: who decides what, until ordinary play begins.

mod equivalence;
mod named;
mod protocol;
mod script;
mod step;

pub use equivalence::{equivalent_offers, equivalent_points};
pub use named::{NamedOpening, UnknownOpening};
pub use protocol::{Protocol, UnknownProtocol};
pub use step::{Action, Area, Step, Task, ThirdWay};

use crate::{Board, IllegalMove, Point, Position};

/// Why an action does not answer the awaited step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadAction {
    /// The action is not of the kind that the step asks for.
    #[error("the game waits for another kind of decision")]
    NotAwaited,
    /// The rules do not allow a stone on that point.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The stone lies outside this area, which the step requires.
    #[error("it is outside the area that the opening allows")]
    OutsideArea(Area),
    /// The declared number of fifth moves is zero or too high.
    #[error("the number must be from 1 to {most}")]
    BadCount {
        /// The highest number allowed.
        most: u8,
    },
    /// The point is already one of the offered fifth moves.
    #[error("it is already offered")]
    AlreadyOffered,
    /// The point is equivalent by symmetry to this earlier offer.
    #[error("it is a mirror image of the offer {0}")]
    SymmetricOffer(Point),
    /// The picked point is not one of the offered fifth moves.
    #[error("it is not one of the offers")]
    NotOffered,
    /// A pass is not allowed under this rule, or not yet.
    #[error("only Renju allows a pass, and only after the opening and the third move")]
    NoPass,
}

/// How far a game is through its protocol. The stones are kept apart, in a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    steps: Vec<Step>,
    offers: Vec<Point>,
}

impl Opening {
    /// Starts `protocol` at its first step.
    pub fn new(protocol: Protocol) -> Opening {
        Opening { steps: script::steps(protocol), offers: Vec::new() }
    }

    /// Returns the decision that the game waits for. After the opening, that is an ordinary move.
    pub fn step(&self, position: &Position) -> Step {
        self.steps.first().copied().unwrap_or(Step { holder: position.to_move(), task: Task::Move })
    }

    /// The awaited step and those known to follow it; none once the opening is over.
    pub fn steps_left(&self) -> &[Step] {
        &self.steps
    }

    /// The fifth moves on offer, in the order that they were made.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Checks that `action` is a valid answer to the awaited step.
    pub fn check(&self, position: &Position, action: Action) -> Result<(), BadAction> {
        self.check_recorded(position, action)?;
        let Action::Offer(point) = action else { return Ok(()) };
        let twin = |point| self.offer_among(equivalent_offers, position.board(), point);
        // The smallest board can run out of different points before the declared number is reached.
        let has_choice = || position.legal_moves().any(|other| twin(other).is_none());
        twin(point).filter(|_| has_choice()).map_or(Ok(()), |twin| Err(BadAction::SymmetricOffer(twin)))
    }

    /// Checks an action that a referee has already accepted, as in a stored game. It differs from [`Opening::check`]
    /// only in allowing offers that mirror each other about an axis other than the board's, as some referees do,
    /// Wuzi's first release among them.
    pub fn check_recorded(&self, position: &Position, action: Action) -> Result<(), BadAction> {
        let require = |holds, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        match (self.step(position).task, action) {
            (Task::Move, Action::Place(point)) => Ok(position.check(point)?),
            (Task::Move | Task::Place(_), Action::Pass) => {
                require(self.steps.is_empty() && position.allows_pass(), BadAction::NoPass)
            }
            (Task::Place(area), Action::Place(point)) => {
                position.check(point)?;
                require(area.contains(position.size(), point), BadAction::OutsideArea(area))
            }
            (Task::Choose(_), Action::Swap | Action::Keep) | (Task::Choose(Some(_)), Action::ThirdWay) => Ok(()),
            (Task::Declare { most }, Action::Declare(count)) => {
                require((1..=most).contains(&count), BadAction::BadCount { most })
            }
            (Task::Offer { .. }, Action::Offer(point)) => {
                position.check(point)?;
                require(!self.offers.contains(&point), BadAction::AlreadyOffered)?;
                let twin = self.offer_among(equivalent_points, position.board(), point);
                twin.map_or(Ok(()), |twin| Err(BadAction::SymmetricOffer(twin)))
            }
            (Task::Pick, Action::Pick(point)) => require(self.offers.contains(&point), BadAction::NotOffered),
            _ => Err(BadAction::NotAwaited),
        }
    }

    /// The first offer that is one of the `images` of `point`.
    fn offer_among(&self, images: fn(&Board, Point) -> Vec<Point>, board: &Board, point: Point) -> Option<Point> {
        let images = images(board, point);
        self.offers.iter().copied().find(|offer| images.contains(offer))
    }

    /// Carries out an action without checking it. It must be one that [`Opening::check`] allows, or a foul that the
    /// game permits.
    pub fn advance(&mut self, position: &mut Position, action: Action) {
        match (self.step(position).task, action) {
            (_, Action::Place(point)) => position.play_unchecked(point),
            (_, Action::Pass) => position.pass(),
            (_, Action::Pick(point)) => {
                position.play_unchecked(point);
                self.offers.clear();
            }
            (_, Action::Declare(count)) => self.steps.extend(script::fifths(count)),
            (Task::Choose(Some(way)), Action::ThirdWay) => {
                self.steps.splice(1.., script::steps_after(way));
            }
            (Task::Offer { count }, Action::Offer(point)) => {
                self.offers.push(point);
                if self.offers.len() < count.into() {
                    return;
                }
            }
            _ => {}
        }
        if !self.steps.is_empty() {
            self.steps.remove(0);
        }
    }

    /// Places a stone that was agreed before the game. If a choice of colour is due first, the colours are kept.
    pub fn prepare(&mut self, position: &mut Position, point: Point) -> Result<(), BadAction> {
        if let Task::Choose(_) = self.step(position).task {
            self.advance(position, Action::Keep);
        }
        self.check(position, Action::Place(point))?;
        self.advance(position, Action::Place(point));
        Ok(())
    }
}
