//! A Classic profile against another program, played out in the background.

use std::sync::{Arc, Mutex, PoisonError};

use wuzi_arena::{Match, Program, Tally, distinct_openings};
use wuzi_engine::Limits;
use wuzi_rules::{Rule, Size};
use wuzi_table::Setup;
use wuzi_ui::screens::classic::TEST_GAMES;

use crate::{pacing::Pacing, tasks::AiTask};

/// Dropping it stops the games.
pub struct ProfileTest {
    tally: Arc<Mutex<Tally>>,
    task: AiTask<()>,
}

impl ProfileTest {
    pub fn start(programs: [Program; 2], rule: Rule, pacing: &Pacing) -> ProfileTest {
        let (tally, waker) = (Arc::new(Mutex::new(Tally::default())), pacing.waker.clone());
        let shared = tally.clone();
        let task = AiTask::spawn(pacing, move |stop| {
            let mut contest = Match::new(TEST_GAMES, Limits::default());
            (contest.seed, contest.stop) = (rand::random(), stop);
            let setups = distinct_openings(rule, Size::STANDARD, contest.seed).map(|stones| {
                let mut setup = Setup::new(rule);
                setup.stones = stones;
                setup
            });
            // Wuzi's own programs always start.
            let [Ok(first), Ok(second)] = programs.map(|program| program.start()) else { return };
            let report = |_: &_, tally: &Tally| {
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = tally.clone();
                waker.wake();
            };
            contest.run(vec![[first, second]], setups, report).ok();
        });
        ProfileTest { tally, task }
    }

    /// The first program's results so far.
    pub fn tally(&self) -> Tally {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The games so far still count.
    pub fn stop(&self) {
        self.task.stop();
    }

    pub fn is_done(&self) -> bool {
        self.task.result().is_some()
    }
}
