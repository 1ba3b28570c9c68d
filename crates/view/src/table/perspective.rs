//! A game from the seats of the people at one screen: whom their clicks act for, and which commands those become.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, Point, Task};
use wuzi_study::winning_combination;
use wuzi_table::{Actor, BySeat, Command, Ending, Game, Proposal, Seat};

use crate::{Occupant, choices::Mode, commentary::position_after};

/// What a person means by a click or a key during a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// A click on the board. The awaited step says whether it places, offers, picks or claims.
    Point(Point),
    Act(Action),
    TakeBack,
    Hint,
    Resign(Seat),
    OfferDraw,
    Answer(bool),
    TogglePause,
    /// Shows the position after this many moves.
    ShowMove(usize),
    /// Plays the winning combination again.
    ReplayWin,
    /// Whether the next click on the board points at a foul.
    Claim(bool),
    /// Sets the number of fifth moves that is about to be declared.
    SetDeclaration(u8),
}

/// The action that a click on `point` would be.
pub fn action_at(task: Task, point: Point) -> Action {
    match task {
        Task::Offer { .. } => Action::Offer(point),
        Task::Pick => Action::Pick(point),
        _ => Action::Place(point),
    }
}

/// The point that a command is about, if any.
pub fn point_of(command: Command) -> Option<Point> {
    match command {
        Command::Claim { point, .. }
        | Command::Act { action: Action::Place(point) | Action::Offer(point) | Action::Pick(point), .. } => Some(point),
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub struct Perspective<'a> {
    pub game: &'a Game,
    pub seats: &'a BySeat<Occupant>,
    pub mode: Mode,
}

impl Perspective<'_> {
    /// The awaited seat, if a person sits there and may act.
    pub fn awaited_person(self) -> Option<Seat> {
        let (seat, _) = self.game.awaited().filter(|_| !self.game.is_paused())?;
        self.seats[seat].is_person().then_some(seat)
    }

    /// The person whom the buttons act for: the awaited one, or the only one.
    pub fn acting_person(self) -> Option<Seat> {
        let awaited = self.game.awaited().map(|(seat, _)| seat);
        awaited.into_iter().chain(Seat::ALL).find(|&seat| self.seats[seat].is_person())
    }

    /// The seat of whoever is "you": the only person at this screen.
    pub fn sole_person(self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.seats[seat].is_person() && !self.seats[!seat].is_person())
    }

    pub fn loser_on_leaving(self) -> Option<Seat> {
        let is_binding = self.mode == Mode::Lan || (self.game.setup().strict && !self.game.played_actions().is_empty());
        self.acting_person().filter(|_| is_binding && self.game.verdict().is_none())
    }

    /// A paused game hides its board, so that nobody studies the position while the clocks stand still.
    pub fn is_covered(self) -> bool {
        self.game.is_paused() && matches!(self.mode, Mode::Computer | Mode::Friends)
    }

    /// A clock warns at a third of its time, or at half a minute if that is less.
    pub fn is_low_on_time(self, left: Option<Duration>) -> bool {
        let warning = self.game.setup().time.initial().map(|initial| (initial / 3).min(Duration::from_secs(30)));
        left.is_some() && left <= warning
    }

    /// The number of moves before the winner's last run of threats, in a game that ended in five.
    pub fn winning_combination(self) -> Option<usize> {
        self.game.verdict().filter(|verdict| verdict.ending == Ending::Five)?;
        // The colours alternate since the last pass.
        let first = self.game.moves().iter().rposition(|played| played.point.is_none()).map_or(0, |pass| pass + 1);
        let stones: Vec<Point> = self.game.moves()[first..].iter().filter_map(|played| played.point).collect();
        Some(first + winning_combination(&position_after(self.game, first), &stones))
    }

    pub fn may_hint(self) -> bool {
        self.awaited_person().is_some() && !self.game.setup().strict && self.mode != Mode::Lan
    }

    pub fn may_pause(self) -> bool {
        let is_useful = self.mode == Mode::Watch || self.game.setup().time.initial().is_some();
        self.game.verdict().is_none() && is_useful && self.mode != Mode::Lan
    }

    pub fn may_analyse(self) -> bool {
        let is_binding = self.acting_person().is_some() && (self.game.setup().strict || self.mode == Mode::Lan);
        !self.game.moves().is_empty() && (self.game.verdict().is_some() || !(is_binding || self.is_covered()))
    }

    /// The command for the table that `intent` stands for, if it stands for one now.
    pub fn command(self, intent: Intent, is_claiming: bool) -> Option<(Actor, Command)> {
        let (game, turn) = (self.game, self.game.turn());
        let by_person = |command| Some((Actor::Seat(self.acting_person()?), command));
        match intent {
            Intent::Point(point) if is_claiming => by_person(Command::Claim { turn, point }),
            Intent::Point(point) => by_person(Command::Act { turn, action: action_at(game.awaited()?.1.task, point) }),
            Intent::Act(action) => by_person(Command::Act { turn, action }),
            Intent::TakeBack => self.takeback(),
            Intent::Resign(seat) => self.seats[seat].is_person().then_some((Actor::Seat(seat), Command::Resign)),
            Intent::OfferDraw => by_person(Command::Propose { turn, proposal: Proposal::Draw }),
            Intent::Answer(accept) => {
                let open = game.proposal().filter(|open| self.seats[!open.seat].is_person())?;
                Some((Actor::Seat(!open.seat), Command::Answer { turn: open.turn, proposal: open.proposal, accept }))
            }
            Intent::TogglePause => self
                .may_pause()
                .then_some((Actor::Host, if game.is_paused() { Command::Resume } else { Command::Pause })),
            Intent::Hint | Intent::ShowMove(_) | Intent::ReplayWin | Intent::Claim(_) | Intent::SetDeclaration(_) => {
                None
            }
        }
    }

    pub(super) fn takeback(self) -> Option<(Actor, Command)> {
        let (game, turn) = (self.game, self.game.turn());
        let seat = if self.mode == Mode::Friends { game.played_actions().last()?.seat } else { self.acting_person()? };
        let keep = game.takeback_for(seat).filter(|_| !game.is_paused())?;
        // A person at this screen is asked once the turn has come to them. A local computer always agrees.
        if self.mode == Mode::Lan || self.awaited_person() == Some(!seat) {
            let proposal = Proposal::TakeBack { keep };
            game.check_proposal(seat, proposal).ok()?;
            return Some((Actor::Seat(seat), Command::Propose { turn, proposal }));
        }
        Some((Actor::Host, Command::TakeBack { turn, keep }))
    }
}
