use std::time::Duration;

use crate::{
    Actor, BadSetup, BadSnapshot, Change, Command, Ending, Event, Game, Proposal, Refusal, Replica, Seat, Setup,
    Snapshot, Turn, Verdict, clock::milliseconds,
};

/// The only authority over a game.
///
/// Every `now` is the time since one fixed moment of the caller's choice, on a clock that never goes back.
#[derive(Clone, Debug)]
pub struct Table {
    replica: Replica,
    last_event: Duration,
}

impl Table {
    /// Starts a game. The first player's clock runs from `now`.
    pub fn new(setup: Setup, now: Duration) -> Result<Table, BadSetup> {
        Ok(Table { replica: Replica::new(setup)?, last_event: now })
    }

    /// Continues a game from a snapshot. The time since its last event is charged to neither clock.
    pub fn restore(snapshot: Snapshot, now: Duration) -> Result<Table, BadSnapshot> {
        let mut table = Table { replica: Replica::restore(snapshot)?, last_event: now };
        table.tick(now);
        Ok(table)
    }

    /// Returns the game after the latest event.
    pub fn game(&self) -> &Game {
        self.replica.game()
    }

    /// Copies the set-up and the events, for saving or sending.
    pub fn snapshot(&self) -> Snapshot {
        self.replica.snapshot()
    }

    /// Returns every event so far, in order.
    pub fn events(&self) -> &[Event] {
        self.replica.events()
    }

    /// Returns the time since the latest event, or since the table was created or restored if that was later.
    pub fn since_last_event(&self, now: Duration) -> Duration {
        now.saturating_sub(self.last_event)
    }

    /// Returns what a seat's clock shows at `now`, or `None` if there are no clocks.
    pub fn time_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        self.game().time_left(seat, self.since_last_event(now))
    }

    /// Returns the time at which the running clock reaches zero. Call [`Table::tick`] then.
    pub fn next_deadline(&self) -> Option<Duration> {
        let left = self.game().time_left(self.game().running_clock()?, Duration::ZERO)?;
        Some(self.last_event.saturating_add(left))
    }

    /// Ends the game if a clock has run out or a verdict is due, and returns that event.
    pub fn tick(&mut self, now: Duration) -> Option<Event> {
        let game = self.game();
        let flagged = game.running_clock().filter(|&seat| self.time_left(seat, now) == Some(Duration::ZERO));
        let verdict = game.verdict_due().or(flagged.map(|seat| Verdict::win(!seat, Ending::Time)))?;
        self.record(now, Change::Ended(verdict)).ok()
    }

    /// Carries out a command and returns its events. If a clock had already run out, the command is ignored and the
    /// only event is the loss on time.
    pub fn handle(&mut self, now: Duration, actor: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
        if let Some(flag) = self.tick(now) {
            return Ok(vec![flag]);
        }
        let change = match actor {
            Actor::Seat(seat) => self.change_by_seat(seat, command)?,
            Actor::Host => self.change_by_host(command)?,
            Actor::Spectator => return Err(Refusal::NotAllowed),
        };
        self.record_with_verdict(now, change)
    }

    /// Repeats a change that a table once decided, to rebuild a stored game whose events were not kept. It is checked as
    /// a [`Replica`] checks an event, and not judged anew. The events are returned as by [`Table::handle`].
    pub fn replay(&mut self, now: Duration, change: Change) -> Result<Vec<Event>, Refusal> {
        self.tick(now).map_or_else(|| self.record_with_verdict(now, change), |flag| Ok(vec![flag]))
    }

    fn record_with_verdict(&mut self, now: Duration, change: Change) -> Result<Vec<Event>, Refusal> {
        let event = self.record(now, change)?;
        Ok([event].into_iter().chain(self.tick(now)).collect())
    }

    fn record(&mut self, now: Duration, change: Change) -> Result<Event, Refusal> {
        // The part of a millisecond that is cut off counts towards the next event.
        let elapsed = milliseconds::floor(now.saturating_sub(self.last_event));
        let event = self.replica.record(elapsed, change)?;
        self.last_event += elapsed;
        Ok(event)
    }

    fn in_turn(&self, turn: Turn) -> Result<(), Refusal> {
        if turn == self.game().turn() { Ok(()) } else { Err(Refusal::StaleTurn) }
    }

    fn change_by_seat(&self, seat: Seat, command: Command) -> Result<Change, Refusal> {
        let game = self.game();
        if game.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        match command {
            Command::Act { turn, action } => {
                self.in_turn(turn)?;
                game.check_action(seat, action).map(|()| Change::Acted { seat, action })
            }
            Command::Claim { turn, point } => self.in_turn(turn).and_then(|()| game.judge_claim(seat, point)),
            Command::Propose { turn, proposal } => self.in_turn(turn).map(|()| Change::Proposed { seat, proposal }),
            Command::Answer { turn, proposal, accept } => {
                let open = game.proposal().filter(|open| (open.turn, open.proposal) == (turn, proposal));
                match (open.ok_or(Refusal::NoSuchProposal)?.seat == seat, accept, proposal) {
                    (_, false, _) => Ok(Change::Declined { seat }),
                    (true, true, _) => Err(Refusal::NotAllowed),
                    (false, true, Proposal::Draw) => Ok(Change::Ended(Verdict::draw(Ending::Agreement))),
                    (false, true, Proposal::TakeBack { keep }) => Ok(Change::TookBack { keep }),
                }
            }
            Command::Resign => Ok(Change::Ended(Verdict::win(!seat, Ending::Resignation))),
            Command::Leave => Ok(Change::Ended(Verdict::win(!seat, Ending::Left))),
            _ => Err(Refusal::NotAllowed),
        }
    }

    fn change_by_host(&self, command: Command) -> Result<Change, Refusal> {
        match command {
            Command::TakeBack { turn, keep } => self.in_turn(turn).map(|()| Change::TookBack { keep }),
            Command::Pause => Ok(Change::Paused),
            Command::Resume => Ok(Change::Resumed),
            Command::AddTime { seat, time } => Ok(Change::AddedTime { seat, time: milliseconds::floor(time) }),
            Command::Adjudicate { winner } => Ok(Change::Ended(Verdict { winner, ending: Ending::Adjudication })),
            Command::Forfeit { seat, fault } => Ok(Change::Ended(Verdict::win(!seat, Ending::Forfeit(fault)))),
            _ => Err(Refusal::NotAllowed),
        }
    }
}
