//! The state of a game, and the one place where it changes.

use std::time::Duration;

use wuzi_rules::{Action, BadAction, Color, Foul, NamedOpening, Opening, Point, Position, Step};

use crate::{
    BadSetup, BySeat, Change, Ending, FoulPolicy, Move, Proposal, Refusal, Seat, Setup, Turn, Verdict, play::PlayState,
};

const WRONG_CLAIMS_THAT_LOSE: u8 = 3;

/// A move or opening decision that a player made and has not taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedAction {
    /// The player who acted, who in an opening may have placed a stone of either colour.
    pub seat: Seat,
    /// The move or decision.
    pub action: Action,
    /// The clocks when this decision was first awaited, for a takeback to restore.
    clocks: BySeat<Duration>,
}

/// A proposal that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenProposal {
    /// The player who made the proposal.
    pub seat: Seat,
    /// The turn in which it was made, which the answer must name.
    pub turn: Turn,
    /// What is asked for.
    pub proposal: Proposal,
}

/// A game as its table and every replica see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    play: PlayState,
    played_actions: Vec<PlayedAction>,
    turn: Turn,
    clocks: BySeat<Duration>,
    clocks_at_turn: BySeat<Duration>,
    paused: bool,
    wrong_claims: BySeat<u8>,
    proposal: Option<OpenProposal>,
    has_proposed: BySeat<bool>,
    verdict: Option<Verdict>,
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Game {
    pub(crate) fn new(setup: Setup) -> Result<Game, BadSetup> {
        let clocks = BySeat::from_fn(|_| setup.time.initial().unwrap_or_default());
        Ok(Game {
            play: PlayState::new(&setup)?,
            setup,
            played_actions: Vec::new(),
            turn: Turn::default(),
            clocks,
            clocks_at_turn: clocks,
            paused: false,
            wrong_claims: BySeat::default(),
            proposal: None,
            has_proposed: BySeat::default(),
            verdict: None,
        })
    }

    /// Returns what was agreed before the game.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns the current stones and the side to move.
    pub fn position(&self) -> &Position {
        &self.play.position
    }

    /// Returns how far the opening protocol has got, with any offered fifth moves.
    pub fn opening(&self) -> &Opening {
        &self.play.opening
    }

    /// The stones and passes in order, the prepared stones included.
    pub fn moves(&self) -> &[Move] {
        &self.play.moves
    }

    /// The stones in order.
    pub fn stones(&self) -> Vec<Point> {
        self.moves().iter().filter_map(|played| played.point).collect()
    }

    /// Returns the Renju opening that the first three stones make, if they make one.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        NamedOpening::of(self.setup.size, &self.stones())
    }

    /// Returns every move and opening decision that the players made and did not take back, in order.
    pub fn played_actions(&self) -> &[PlayedAction] {
        &self.played_actions
    }

    /// Returns the acting player's clock just after the action at `index` in [`Game::played_actions`], or `None` if
    /// there are no clocks or no such action.
    pub fn clock_after(&self, index: usize) -> Option<Duration> {
        let seat = self.played_actions.get(index)?.seat;
        let clocks = self.played_actions.get(index + 1).map_or(self.clocks_at_turn, |next| next.clocks);
        self.setup.time.initial().map(|_| clocks[seat])
    }

    /// Returns the turn that a [`crate::Command`] must name to be accepted now.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Returns the seat that must act and what it must decide, or `None` once the game is over.
    pub fn awaited(&self) -> Option<(Seat, Step)> {
        let step = self.opening().step(self.position());
        self.verdict.is_none().then(|| (self.seat_of(step.holder), step))
    }

    /// Returns the seat that holds `color` now. A swap changes it.
    pub fn seat_of(&self, color: Color) -> Seat {
        self.play.seat_of(color)
    }

    /// Returns the colour that `seat` holds now. A swap changes it.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.play.black { Color::Black } else { Color::White }
    }

    /// Checks that the awaited player may take `action`.
    pub fn check(&self, action: Action) -> Result<(), BadAction> {
        self.play.check(action).map(drop)
    }

    /// Returns the foul that the last move committed, if any. A screen must not reveal it while it can still be
    /// claimed.
    pub fn foul(&self) -> Option<&(Point, Foul)> {
        self.play.foul.as_ref()
    }

    /// Returns the fouls that have not lapsed, the latest first, each with the stone that committed it: the last
    /// move's, and every earlier overline except under [`wuzi_rules::Protocol::Traditional`]. A screen must not reveal
    /// them while the game goes on.
    pub fn standing_fouls(&self) -> impl Iterator<Item = &(Point, Foul)> {
        self.play.standing_fouls()
    }

    /// Returns a stone that the awaited player would win by claiming now, if there is one.
    pub fn winning_claim(&self) -> Option<Point> {
        let (seat, _) = self.awaited()?;
        self.standing_fouls().next().map(|&(point, _)| point).filter(|_| self.may_claim(seat))
    }

    /// Returns the foul that lost the game, if one did. After a late claim it is not [`Game::foul`].
    pub fn losing_foul(&self) -> Option<&(Point, Foul)> {
        let ending = self.verdict?.ending;
        self.standing_fouls().find(|(_, foul)| ending == Ending::Foul(foul.kind))
    }

    /// Whether `seat` may point at a foul now, rightly or wrongly.
    pub fn may_claim(&self, seat: Seat) -> bool {
        self.setup.fouls == FoulPolicy::Claimed
            && self.setup.rule.restricts(!self.color_of(seat))
            && self.opening().steps_left().is_empty()
            && self.awaited().is_some_and(|(awaited, _)| awaited == seat)
    }

    /// Returns how many wrong claims `seat` has made. The third loses the game.
    pub fn wrong_claims(&self, seat: Seat) -> u8 {
        self.wrong_claims[seat]
    }

    /// Returns the proposal that waits for an answer, if there is one.
    pub fn proposal(&self) -> Option<OpenProposal> {
        self.proposal
    }

    /// Checks that `seat` may make this proposal now.
    pub fn check_proposal(&self, seat: Seat, proposal: Proposal) -> Result<(), Refusal> {
        require(self.verdict.is_none(), Refusal::GameOver)?;
        if let Proposal::TakeBack { keep } = proposal {
            self.check_takeback(keep)?;
        }
        require(self.proposal.is_none(), Refusal::ProposalOpen)?;
        require(!self.has_proposed[seat], Refusal::AlreadyProposed)
    }

    /// Returns the `keep` of a takeback that undoes the last action of `seat`, or `None` if it has not acted or the
    /// game is strict.
    pub fn takeback_for(&self, seat: Seat) -> Option<usize> {
        self.played_actions.iter().rposition(|played| played.seat == seat).filter(|_| !self.setup.strict)
    }

    /// Whether the host has paused the game.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Returns the seat whose clock is running, or `None` if the game is paused, over or without clocks.
    pub fn running_clock(&self) -> Option<Seat> {
        self.setup.time.initial().filter(|_| !self.paused)?;
        self.awaited().map(|(seat, _)| seat)
    }

    /// Returns what a seat's clock shows `elapsed` after the last event, or `None` if there are no clocks.
    pub fn time_left(&self, seat: Seat, elapsed: Duration) -> Option<Duration> {
        let used = if self.running_clock() == Some(seat) { elapsed } else { Duration::ZERO };
        self.setup.time.initial().map(|_| self.clocks[seat].saturating_sub(used))
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The verdict that the game has earned but no event has announced yet.
    pub(crate) fn verdict_due(&self) -> Option<Verdict> {
        let overclaimed = Seat::ALL.into_iter().find(|&seat| self.wrong_claims[seat] >= WRONG_CLAIMS_THAT_LOSE);
        let due = || overclaimed.map(|seat| Verdict::win(!seat, Ending::WrongClaims)).or_else(|| self.play.verdict());
        self.verdict.is_none().then(due).flatten()
    }

    /// What a claim by `seat` at `point` leads to.
    pub(crate) fn judge_claim(&self, seat: Seat, point: Point) -> Result<Change, Refusal> {
        self.check_claim(seat, point)?;
        let win = |kind| Change::Ended(Verdict::win(seat, Ending::Foul(kind)));
        Ok(self.play.foul_named_by(point).map_or(Change::WrongClaim { seat, point }, win))
    }

    /// Checks a new action of `seat`.
    pub(crate) fn check_action(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_turn_of(seat)?;
        Ok(self.check(action)?)
    }

    fn check_claim(&self, seat: Seat, point: Point) -> Result<(), Refusal> {
        self.check_turn_of(seat)?;
        require(self.may_claim(seat) && self.position().board().stone(point) == Some(Color::Black), Refusal::NoClaim)
    }

    fn check_turn_of(&self, seat: Seat) -> Result<(), Refusal> {
        let (awaited, _) = self.awaited().ok_or(Refusal::GameOver)?;
        require(!self.paused, Refusal::Paused)?;
        require(awaited == seat, Refusal::NotYourTurn)
    }

    fn check_takeback(&self, keep: usize) -> Result<(), Refusal> {
        require(!self.setup.strict, Refusal::Strict)?;
        require(keep < self.played_actions.len(), Refusal::NothingToTakeBack)
    }

    /// Checks that a change is possible now. Events from a file or a peer pass the same check as the table's own, so
    /// it allows whatever any release's table has decided: mirror-image offers, and an overline ruled a wrong claim.
    fn check_change(&self, change: Change) -> Result<(), Refusal> {
        let is_over = self.verdict.is_some() || self.verdict_due().is_some();
        match change {
            Change::TookBack { keep } => self.check_takeback(keep),
            Change::Ended(verdict) if self.verdict.is_none() => {
                require(self.verdict_due().is_none_or(|due| due == verdict), Refusal::GameOver)
            }
            _ if is_over => Err(Refusal::GameOver),
            Change::Acted { seat, action } => {
                self.check_turn_of(seat)?;
                Ok(self.play.check_recorded(action).map(drop)?)
            }
            Change::WrongClaim { seat, point } => self.check_claim(seat, point),
            Change::Proposed { seat, proposal } => self.check_proposal(seat, proposal),
            Change::Declined { .. } => require(self.proposal.is_some(), Refusal::NoSuchProposal),
            Change::Paused => require(!self.paused, Refusal::Paused),
            Change::Resumed => require(self.paused, Refusal::NotPaused),
            Change::Ended(_) => Err(Refusal::GameOver),
            Change::AddedTime { time, .. } => {
                require(self.setup.time.main().is_some() && time <= Setup::MAX_TIME, Refusal::NotAllowed)
            }
        }
    }

    /// Applies a change. A refused change leaves the game as it was.
    pub(crate) fn apply(&mut self, elapsed: Duration, change: Change) -> Result<(), Refusal> {
        self.check_change(change)?;
        if let Some(seat) = self.running_clock() {
            self.clocks[seat] = self.clocks[seat].saturating_sub(elapsed);
        }
        match change {
            Change::Acted { seat, action } => {
                self.play.act(action)?;
                self.played_actions.push(PlayedAction { seat, action, clocks: self.clocks_at_turn });
                self.clocks[seat] = self.setup.time.after(action, self.clocks[seat]);
                // Any action cancels a takeback request, which would no longer undo what was meant. A draw offer lapses
                // only when the opponent acts.
                self.proposal = self.proposal.filter(|open| open.seat == seat && open.proposal == Proposal::Draw);
                self.next_turn();
            }
            Change::WrongClaim { seat, .. } => self.wrong_claims[seat] += 1,
            Change::Proposed { seat, proposal } => {
                self.proposal = Some(OpenProposal { seat, turn: self.turn, proposal });
                self.has_proposed[seat] = true;
            }
            Change::Declined { .. } => self.proposal = None,
            Change::TookBack { keep } => self.take_back(keep),
            Change::AddedTime { seat, time } => {
                let earlier = self.played_actions.iter_mut().map(|played| &mut played.clocks);
                for clocks in earlier.chain([&mut self.clocks, &mut self.clocks_at_turn]) {
                    clocks[seat] = clocks[seat].saturating_add(time);
                }
            }
            Change::Paused | Change::Resumed => self.paused = change == Change::Paused,
            Change::Ended(verdict) => {
                (self.verdict, self.proposal, self.paused) = (Some(verdict), None, false);
                self.next_turn();
            }
        }
        Ok(())
    }

    fn take_back(&mut self, keep: usize) {
        self.clocks = self.played_actions[keep].clocks;
        self.played_actions.truncate(keep);
        self.play = PlayState::new(&self.setup).expect("the game began from this set-up");
        for played in &self.played_actions {
            self.play.act(played.action).expect("it was allowed before");
        }
        // Wrong claims stay counted, but a reopened game must not be lost already.
        self.wrong_claims = BySeat::from_fn(|seat| self.wrong_claims[seat].min(WRONG_CLAIMS_THAT_LOSE - 1));
        (self.verdict, self.proposal) = (None, None);
        self.next_turn();
    }

    fn next_turn(&mut self) {
        self.turn.0 += 1;
        self.clocks_at_turn = self.clocks;
        self.has_proposed = BySeat::default();
    }
}
