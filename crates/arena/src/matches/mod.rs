//! Many games between two players, refereed by the same [`Table`] as any other.

mod tally;

use std::{
    sync::{Mutex, mpsc},
    thread,
    time::Instant,
};

pub(crate) use tally::expected_score;
pub use tally::{BadSprt, Hypothesis, Sprt, Tally};
use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::Action;
use wuzi_table::{Actor, BadSetup, BySeat, Command, Fault, Game, Seat, Setup, Table};

use crate::{Player, SearchContext};

/// One of the two players of a match, whichever seat they have in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// The player whose results the [`Tally`] counts.
    First,
    /// The first entrant's opponent.
    Second,
}

/// The settings of a match between two players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The most games to play.
    pub games: u32,
    /// The search limits for each decision.
    pub limits: Limits,
    /// The second entrant's limits instead, for a match at odds.
    pub second_limits: Option<Limits>,
    /// A sequential test that ends the match early, once its result is clear.
    pub sprt: Option<Sprt>,
    /// Seeds the players' random choices in every game.
    pub seed: u64,
    /// Raising it ends the match. Games in progress are not counted.
    pub stop: StopFlag,
}

/// A game of a match that has ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FinishedGame {
    /// The game's number, counting from zero in order of starting.
    pub number: u32,
    /// Which entrant had each seat.
    pub entrants: BySeat<Entrant>,
    /// The whole game, with its verdict.
    pub game: Game,
    /// How many moves Wuzi chose for each seat: see [`Player::was_substituted`].
    pub substituted_moves: BySeat<u32>,
}

impl FinishedGame {
    /// The entrant who won, or `None` for a draw.
    pub fn winner(&self) -> Option<Entrant> {
        Some(self.entrants[self.game.verdict()?.winner?])
    }
}

impl Match {
    /// A match of `games` games, with seed 0 and no sequential test.
    pub fn new(games: u32, limits: Limits) -> Match {
        Match { games, limits, second_limits: None, sprt: None, seed: 0, stop: StopFlag::default() }
    }

    /// Plays each set-up twice, with the seats exchanged, and calls `report` after each game. Every pair of `players`
    /// (the first entrant's, then the second's) plays on a thread of its own.
    pub fn run(
        &self,
        players: Vec<[Box<dyn Player>; 2]>,
        setups: impl Iterator<Item = Setup> + Send,
        mut report: impl FnMut(&FinishedGame, &Tally),
    ) -> Result<Tally, BadSetup> {
        let schedule = Mutex::new((0..self.games).zip(setups.flat_map(|setup| [setup.clone(), setup])));
        let next = || schedule.lock().ok()?.next().filter(|_| !self.stop.is_raised());
        let (results, finished) = mpsc::channel();
        let mut tally = Tally::default();
        thread::scope(|scope| {
            for mut pair in players {
                let results = results.clone();
                scope.spawn(move || {
                    let mut games = std::iter::from_fn(next).map(|(number, setup)| self.play(number, setup, &mut pair));
                    games.try_for_each(|game| results.send(game).ok());
                });
            }
            drop(results);
            for game in finished {
                let game: FinishedGame = game.inspect_err(|_| self.stop.raise())?;
                if !self.stop.is_raised() {
                    tally.add(game.number, game.winner());
                    report(&game, &tally);
                }
                if self.sprt.is_some_and(|sprt| tally.test(sprt).is_some()) {
                    self.stop.raise();
                }
            }
            Ok(tally)
        })
    }

    fn play(&self, number: u32, setup: Setup, players: &mut [Box<dyn Player>; 2]) -> Result<FinishedGame, BadSetup> {
        let leads = |seat| (seat == Seat::First) == number.is_multiple_of(2);
        let entrants = BySeat::from_fn(|seat| if leads(seat) { Entrant::First } else { Entrant::Second });
        for (entrant, player) in (0..).zip(players.iter_mut()) {
            player.new_game(self.seed.rotate_left(33) ^ (2 * u64::from(number) + entrant));
        }
        let limits = [self.limits, self.second_limits.unwrap_or(self.limits)];
        let contexts = limits.map(|limits| SearchContext::new(limits, self.stop.clone()));
        let started = Instant::now();
        let mut table = Table::new(setup, started.elapsed())?;
        let mut substituted_moves = BySeat::default();
        while let Some((seat, _)) = table.game().awaited().filter(|_| !self.stop.is_raised()) {
            let player = &mut players[entrants[seat] as usize];
            let decided = player.decide(table.game(), &contexts[entrants[seat] as usize]);
            substituted_moves[seat] += u32::from(player.was_substituted());
            let handled = decided.and_then(|command| {
                table.handle(started.elapsed(), Actor::Seat(seat), command).map_err(|_| match command {
                    Command::Act { action: Action::Place(point), .. } => Fault::IllegalMove(Some(point)),
                    _ => Fault::IllegalMove(None),
                })
            });
            if let Err(fault) = handled {
                let forfeit = Command::Forfeit { seat, fault };
                table.handle(started.elapsed(), Actor::Host, forfeit).expect("a running game can be forfeited");
            }
        }
        Ok(FinishedGame { number, entrants, game: table.game().clone(), substituted_moves })
    }
}
