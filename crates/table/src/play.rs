//! The part of a game's state that follows from the set-up and the players' actions alone. A takeback rebuilds it.

use wuzi_rules::{Action, BadAction, Color, Foul, FoulKind, IllegalMove, Opening, Outcome, Point, Position, Protocol};

use crate::{BadSetup, Ending, FoulPolicy, Seat, Setup, Verdict};

/// A stone or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The colour of the stone, or of the side that passed.
    pub color: Color,
    /// Where the stone was placed, or `None` for a pass.
    pub point: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayState {
    pub position: Position,
    pub opening: Opening,
    pub moves: Vec<Move>,
    pub black: Seat,
    /// The foul that the last action committed.
    pub foul: Option<(Point, Foul)>,
    /// The overlines of earlier actions that can still be claimed, in the order that they were played.
    earlier_overlines: Vec<(Point, Foul)>,
    policy: FoulPolicy,
    overlines_lapse: bool,
}

impl PlayState {
    pub fn new(setup: &Setup) -> Result<PlayState, BadSetup> {
        setup.check_limits()?;
        let mut play = PlayState {
            position: Position::new(setup.rule, setup.size),
            opening: Opening::new(setup.protocol),
            moves: Vec::new(),
            black: Seat::First,
            foul: None,
            earlier_overlines: Vec::new(),
            policy: setup.fouls,
            overlines_lapse: matches!(setup.protocol, Protocol::Traditional { .. }),
        };
        if let Some(start) = &setup.start {
            play.position = Position::from_board(setup.rule, start.board(setup.size)?, start.to_move);
            play.moves.extend(start.stones.iter().map(|&(point, color)| Move { color, point: Some(point) }));
            if play.position.outcome().is_some() {
                return Err(BadSetup::Finished);
            }
        }
        for (index, &point) in setup.stones.iter().enumerate() {
            play.moves.push(Move { color: play.position.to_move(), point: Some(point) });
            let placed = play.opening.prepare(&mut play.position, point);
            placed.map_err(|reason| BadSetup::Stone { number: index + 1, point, reason })?;
            if play.position.outcome().is_some() {
                return Err(BadSetup::Finished);
            }
        }
        Ok(play)
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { !self.black }
    }

    /// Checks the action. If it is a foul that the foul policy allows to be played, returns that foul.
    pub fn check(&self, action: Action) -> Result<Option<Foul>, BadAction> {
        self.with_policy(self.opening.check(&self.position, action))
    }

    /// As [`PlayState::check`], for an action that a table has already accepted.
    pub fn check_recorded(&self, action: Action) -> Result<Option<Foul>, BadAction> {
        self.with_policy(self.opening.check_recorded(&self.position, action))
    }

    fn with_policy(&self, checked: Result<(), BadAction>) -> Result<Option<Foul>, BadAction> {
        match checked {
            Err(BadAction::Illegal(IllegalMove::Forbidden(foul))) if self.policy != FoulPolicy::Blocked => {
                Ok(Some(foul))
            }
            checked => checked.map(|()| None),
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), BadAction> {
        let foul = action.stone().zip(self.check_recorded(action)?);
        let unclaimed = std::mem::replace(&mut self.foul, foul);
        self.earlier_overlines
            .extend(unclaimed.filter(|(_, foul)| foul.kind == FoulKind::Overline && !self.overlines_lapse));
        if action.stone().is_some() || action == Action::Pass {
            self.moves.push(Move { color: self.position.to_move(), point: action.stone() });
        }
        if action == Action::Swap {
            self.black = !self.black;
        }
        self.opening.advance(&mut self.position, action);
        Ok(())
    }

    /// The fouls that have not lapsed, the latest first.
    pub fn standing_fouls(&self) -> impl Iterator<Item = &(Point, Foul)> {
        self.foul.iter().chain(self.earlier_overlines.iter().rev())
    }

    /// The standing foul that a claim at `point` names. An overline may be many moves old, so any of its stones will do.
    pub fn foul_named_by(&self, point: Point) -> Option<FoulKind> {
        let named = self.standing_fouls().find(|(stone, foul)| match foul.kind {
            FoulKind::Overline => foul.lines.iter().any(|line| line.stones().contains(&point)),
            _ => *stone == point,
        });
        named.map(|(_, foul)| foul.kind)
    }

    /// The verdict that the moves themselves call for.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some((_, foul)) = &self.foul {
            // A foul that can be claimed never ends the game here, so White may claim it even if it filled the board.
            return (self.policy == FoulPolicy::Loses).then(|| Verdict::win(!self.black, Ending::Foul(foul.kind)));
        }
        if let [.., Move { point: None, .. }, Move { point: None, .. }] = self.moves[..] {
            return Some(Verdict::draw(Ending::TwoPasses));
        }
        self.position.outcome().map(|outcome| match outcome {
            Outcome::Five { winner, .. } => Verdict::win(self.seat_of(winner), Ending::Five),
            Outcome::BoardFull => Verdict::draw(Ending::BoardFull),
            _ => Verdict::draw(Ending::NoFivePossible),
        })
    }
}
