//! How long to think.

use std::time::Duration;

use super::Limits;
use crate::board::Cell;

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The usual time, after which no new depth is begun. `None` when unused time cannot be saved.
    pub soft: Option<Duration>,
    /// The time at which the search stops, even in the middle of a depth.
    pub hard: Duration,
}

impl Budget {
    pub fn new(limits: &Limits) -> Option<Budget> {
        /// Most games are decided within this many more moves of ours.
        const MOVES_AHEAD: u32 = 18;
        let Some(clock) = limits.clock else {
            return limits.move_time.map(|hard| Budget { soft: None, hard });
        };
        let usual = (clock.remaining / MOVES_AHEAD).saturating_add(clock.increment / 4 * 3);
        let affordable = usual.saturating_mul(4).min((clock.remaining / 4).saturating_add(clock.increment / 2));
        let hard = affordable.min(clock.remaining / 4 * 3).min(limits.move_time.unwrap_or(Duration::MAX));
        let soft = usual / 3 * 2;
        Some(Budget { soft: (soft < hard).then_some(soft), hard })
    }
}

/// Tracks the results of successive depths, to allow more time when the best move changes or the score falls.
#[derive(Default)]
pub struct TimeManager {
    last: Option<(Cell, i32)>,
    /// Recent changes of the best move, the older ones counting less.
    instability: f32,
    /// How far the score fell in the last iteration.
    score_drop: i32,
}

impl TimeManager {
    pub fn observe(&mut self, best: Cell, score: i32) {
        let (last_best, last_score) = self.last.replace((best, score)).unwrap_or((best, score));
        self.instability = self.instability * 0.6 + f32::from(u8::from(best != last_best));
        self.score_drop = (last_score - score).clamp(0, 120);
    }

    pub fn should_stop(&self, budget: Budget, elapsed: Duration) -> bool {
        let time_factor = (0.75 + 0.8 * self.instability) * (1.0 + self.score_drop as f32 / 120.0);
        budget.soft.is_some_and(|soft| elapsed.as_secs_f32() >= soft.as_secs_f32() * time_factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Clock;

    fn budget(remaining_ms: u64, increment_ms: u64) -> Budget {
        let clock = Clock::new(Duration::from_millis(remaining_ms), Duration::from_millis(increment_ms));
        Budget::new(&Limits { clock: Some(clock), ..Limits::default() }).unwrap()
    }

    #[test]
    fn the_clock_is_never_used_up_and_an_increment_buys_time() {
        for (remaining, increment) in [(1, 0), (100, 5_000), (180_000, 0), (u64::MAX, u64::MAX)] {
            assert!(budget(remaining, increment).hard < Duration::from_millis(remaining));
        }
        assert!(budget(60_000, 2_000).soft > budget(60_000, 0).soft);
    }

    #[test]
    fn a_changing_best_move_gets_more_time() {
        let budget = budget(60_000, 0);
        let stops_after = |moves: [u16; 3]| {
            let mut time_manager = TimeManager::default();
            for cell in moves {
                time_manager.observe(Cell(cell), 0);
            }
            time_manager.should_stop(budget, budget.soft.unwrap())
        };
        assert!(stops_after([1, 1, 1]));
        assert!(!stops_after([1, 2, 3]));
    }
}
