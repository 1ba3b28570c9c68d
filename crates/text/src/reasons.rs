//! The referee's steps, refusals and verdicts as sentences.

use wuzi_rules::{Action, Area, BadAction, Color, Foul, FoulKind, IllegalMove, Line, Protocol, Task, ThirdWay};
use wuzi_table::{Ending, Fault, Game, Refusal, Seat};

use crate::{Text, Value};

impl Text {
    pub(crate) fn foul_kind(&self, kind: FoulKind) -> String {
        self.get(match kind {
            FoulKind::Overline => "foul-overline",
            FoulKind::DoubleFour => "foul-double-four",
            FoulKind::DoubleThree => "foul-double-three",
        })
    }

    /// Names a foul, such as "Forbidden: double three".
    pub fn foul(&self, foul: &Foul) -> String {
        self.with("foul-title", [("kind", self.foul_kind(foul.kind).into())])
    }

    /// Lists rows by their stones, such as "H8–I8–J8 and J8–J9–J10".
    pub fn lines(&self, lines: &[Line]) -> String {
        let join =
            |first: String, second: String| self.with("list-and", [("first", first.into()), ("second", second.into())]);
        lines.iter().map(Line::to_string).reduce(join).unwrap_or_default()
    }

    fn area(&self, area: Area) -> String {
        match area {
            Area::Inside(1) => self.get("area-center"),
            Area::Inside(side) => self.with("area-inside", [("side", side.into())]),
            Area::Outside(side) => self.with("area-outside", [("side", side.into())]),
            Area::AboveCenter => self.get("area-above-center"),
            _ => self.get("area-anywhere"),
        }
    }

    /// What the awaited player must do in the opening; `None` in ordinary play.
    pub fn instruction(&self, game: &Game) -> Option<String> {
        let (_, step) = game.awaited()?;
        let (position, opening) = (game.position(), game.opening());
        let fifths = opening.steps_left().iter().find_map(|step| match step.task {
            Task::Offer { count } => Some(("count", Value::from(count))),
            _ => None,
        });
        Some(match step.task {
            Task::Place(area) => {
                let number = position.board().stone_count() + 1;
                let key = if position.to_move() == Color::Black { "step-place-black" } else { "step-place-white" };
                let place = self.with(key, [("number", number.into()), ("area", self.area(area).into())]);
                let opponent_chooses = opening.steps_left().iter().any(|step| matches!(step.task, Task::Choose(_)));
                match fifths {
                    _ if area == Area::Inside(1) => place,
                    _ if opponent_chooses => self.with("step-keep-even", [("instruction", place.into())]),
                    Some(count) if number == 4 => {
                        self.with("step-before-fifths", [("instruction", place.into()), count])
                    }
                    _ => place,
                }
            }
            Task::Choose(Some(ThirdWay::PlaceTwo)) => self.get("step-choose-or-place-two"),
            Task::Choose(Some(_)) => self.get("step-choose-or-offer-ten"),
            Task::Choose(None) => {
                let choose = self.with("step-choose", [("color", self.color(position.to_move()).into())]);
                match fifths {
                    Some(count) => self.with("step-before-fifths", [("instruction", choose.into()), count]),
                    None => choose,
                }
            }
            Task::Declare { .. } => self.get("step-declare"),
            Task::Offer { count } => {
                self.with("step-offer", [("number", (opening.offers().len() + 1).into()), ("count", count.into())])
            }
            Task::Pick => self.get("step-pick"),
            _ => return None,
        })
    }

    /// What an opponent or a computer is doing.
    pub fn activity(&self, task: Task) -> String {
        self.get(match task {
            Task::Place(_) => "activity-place",
            Task::Choose(_) => "activity-choose",
            Task::Declare { .. } => "activity-declare",
            Task::Offer { .. } => "activity-offer",
            Task::Pick => "activity-pick",
            _ => "activity-move",
        })
    }

    /// What the last player to act decided, where the stones do not show it.
    pub fn last_decision(&self, game: &Game, name: impl Fn(Seat) -> String) -> Option<String> {
        let seat = game.played_actions().last()?.seat;
        let mut latest_actions = game.played_actions().iter().rev().take_while(|played| played.seat == seat);
        let played = latest_actions.find(|played| !matches!(played.action, Action::Place(_) | Action::Offer(_)))?;
        let (who, color) =
            (("name", name(played.seat).into()), ("color", self.color(game.color_of(played.seat)).into()));
        Some(match played.action {
            Action::Swap => self.with("did-swap", [who, color]),
            Action::Keep => self.with("did-keep", [who, color]),
            Action::Declare(count) => self.with("did-declare", [who, ("count", count.into())]),
            Action::Pick(point) => self.with("did-pick", [who, ("point", format!("{point:#}").into())]),
            Action::ThirdWay if game.setup().protocol == Protocol::Swap2 => self.with("did-place-two", [who]),
            Action::ThirdWay => self.with("did-offer-ten", [who]),
            Action::Pass => self.with("did-pass", [who]),
            _ => return None,
        })
    }

    /// The label of the button that takes `action` now, or a hint to take it.
    pub fn action(&self, game: &Game, action: Action) -> String {
        let step = game.opening().step(game.position());
        match action {
            Action::Keep => self.with("action-keep", [("color", self.color(step.holder).into())]),
            Action::Swap => self.with("action-swap", [("color", self.color(!step.holder).into())]),
            Action::ThirdWay if step.task == Task::Choose(Some(ThirdWay::PlaceTwo)) => self.get("action-place-two"),
            Action::ThirdWay => self.get("action-offer-ten"),
            Action::Declare(count) => self.with("action-declare", [("count", count.into())]),
            Action::Place(point) | Action::Offer(point) | Action::Pick(point) => format!("{point:#}"),
            _ => self.get("action-pass"),
        }
    }

    /// Explains why the table refused a command.
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let key = match refusal {
            Refusal::Action(BadAction::Illegal(IllegalMove::Forbidden(foul))) => return self.foul(foul),
            Refusal::Action(BadAction::OutsideArea(area)) => {
                return self.with("refusal-area", [("area", self.area(*area).into())]);
            }
            Refusal::Action(BadAction::SymmetricOffer(twin)) => {
                return self.with("refusal-symmetric", [("point", format!("{twin:#}").into())]);
            }
            Refusal::Action(BadAction::Illegal(IllegalMove::Occupied)) => "refusal-occupied",
            Refusal::Action(BadAction::AlreadyOffered) => "refusal-already-offered",
            Refusal::Action(BadAction::NotOffered) => "refusal-not-offered",
            Refusal::Action(BadAction::NotAwaited) => "refusal-not-awaited",
            Refusal::Action(BadAction::NoPass) => "refusal-no-pass",
            Refusal::NotYourTurn => "refusal-not-your-turn",
            Refusal::GameOver => "refusal-game-over",
            Refusal::Paused => "refusal-paused",
            Refusal::NoClaim => "refusal-no-claim",
            Refusal::Strict => "refusal-strict",
            _ => "refusal-other",
        };
        self.get(key)
    }

    /// Why the game ended; `None` while it goes on.
    pub fn ending(&self, game: &Game) -> Option<String> {
        let verdict = game.verdict()?;
        Some(self.ending_sentence(verdict.ending, verdict.winner.map(|seat| game.color_of(seat))))
    }

    pub(crate) fn ending_sentence(&self, ending: Ending, winner: Option<Color>) -> String {
        // The sentences for draws name no colour, so either will do.
        let winner = winner.unwrap_or(Color::Black);
        let key = match ending {
            Ending::Foul(kind) => return self.with("ending-foul", [("kind", self.foul_kind(kind).into())]),
            Ending::Five => "ending-five",
            Ending::WrongClaims => "ending-wrong-claims",
            Ending::Resignation => "ending-resignation",
            Ending::Time => "ending-time",
            Ending::Left => "ending-left",
            Ending::BoardFull => "ending-board-full",
            Ending::NoFivePossible => "ending-no-five",
            Ending::TwoPasses => "ending-passes",
            Ending::Agreement => "ending-agreement",
            Ending::Adjudication => "ending-adjudication",
            Ending::Forfeit(Fault::Silent) => "ending-silent",
            Ending::Forfeit(Fault::Crashed) => "ending-crashed",
            Ending::Forfeit(Fault::Flooded) => "ending-flooded",
            Ending::Forfeit(Fault::IllegalMove(_)) => "ending-illegal",
            _ => "ending-forfeit",
        };
        self.with(key, [("winner", self.color(winner).into()), ("loser", self.color(!winner).into())])
    }
}
