use std::{fmt, sync::Arc, time::Duration};

use wuzi_engine::{Clock, Limits, StopFlag};
use wuzi_table::{Command, Fault, Game, Proposal, Seat, TimeControl};

use crate::SearchInfo;

/// The time per move for full strength and external engines, when nothing else limits them.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// A program that can fill a seat.
pub trait Player: Send {
    /// Forgets the last game, and seeds the random choices of the next.
    fn new_game(&mut self, seed: u64);

    /// The awaited seat's next command. Once the stop flag is raised it returns promptly, with a command that is
    /// legal but not worth playing, and the player may be asked about any position next.
    fn decide(&mut self, game: &Game, context: &SearchContext) -> Result<Command, Fault>;

    /// Whether Wuzi chose the move that [`Player::decide`] last returned, because this player could not be told the
    /// position. That happens to an external engine that knows no pass, and the user should be told.
    fn was_substituted(&self) -> bool {
        false
    }

    /// The answer of the player in `seat` to the opponent's open proposal; `None` if there is none. The default grants
    /// takebacks and declines draws.
    fn answer(&mut self, game: &Game, seat: Seat, _thinking: &SearchContext) -> Option<Command> {
        answer_proposal(game, seat, || false)
    }
}

pub(crate) fn answer_proposal(game: &Game, seat: Seat, wants_a_draw: impl FnOnce() -> bool) -> Option<Command> {
    let open = game.proposal().filter(|open| open.seat != seat)?;
    let accept = open.proposal != Proposal::Draw || wants_a_draw();
    Some(Command::Answer { turn: open.turn, proposal: open.proposal, accept })
}

/// The limits, stop flag and observer of one decision. The game's clock applies as well.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SearchContext {
    /// The search limits. Levels and the Classic AI ignore them.
    pub limits: Limits,
    /// Raising it makes the player return promptly.
    pub stop: StopFlag,
    observer: Option<Observer>,
}

#[derive(Clone)]
struct Observer(Arc<dyn Fn(&SearchInfo) + Send + Sync>);

impl fmt::Debug for Observer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Observer")
    }
}

impl SearchContext {
    /// Creates a context without an observer.
    pub fn new(limits: Limits, stop: StopFlag) -> SearchContext {
        SearchContext { limits, stop, observer: None }
    }

    /// Adds an observer, which is called on the player's thread whenever the search of an ordinary move has progressed.
    /// Each report replaces the last. Being observed never changes a move.
    pub fn with_observer(self, observer: impl Fn(&SearchInfo) + Send + Sync + 'static) -> SearchContext {
        SearchContext { observer: Some(Observer(Arc::new(observer))), ..self }
    }

    pub(crate) fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    /// Reports progress to the observer, if there is one. Nothing is reported after a stop, because the figures of an
    /// interrupted search are unreliable.
    pub(crate) fn report(&self, info: impl FnOnce() -> SearchInfo) {
        if let Some(Observer(observer)) = self.observer.as_ref().filter(|_| !self.stop.is_raised()) {
            observer(&info());
        }
    }
}

/// Returns `limits`, or a one-second limit if they would never end a search.
pub(crate) fn bounded(limits: Limits) -> Limits {
    if limits == Limits::default() { Limits::move_time(DEFAULT_MOVE_TIME) } else { limits }
}

/// A fair part of the time that `limits` allow, for a player that does not budget a clock itself.
pub(crate) fn time_for_one_decision(limits: Limits) -> Option<Duration> {
    let of_clock = limits.clock.map(|clock| clock.remaining / 30 + (clock.increment / 2).min(clock.remaining / 4));
    of_clock.into_iter().chain(limits.move_time).min()
}

/// `limits`, tightened by the awaited seat's clock.
pub(crate) fn within_clock(mut limits: Limits, game: &Game) -> Limits {
    /// Time kept back, so that the move reaches the table even during a slow frame.
    const RESERVE: Duration = Duration::from_millis(400);
    let left = game.awaited().and_then(|(seat, _)| game.time_left(seat, Duration::ZERO));
    let Some(usable) = left.map(|left| left - RESERVE.min(left / 2)) else { return limits };
    match game.setup().time {
        TimeControl::PerMove { .. } => {
            limits.move_time = Some(limits.move_time.map_or(usable, |time| time.min(usable)))
        }
        time => limits.clock = Some(Clock::new(usable, time.increment())),
    }
    limits
}
