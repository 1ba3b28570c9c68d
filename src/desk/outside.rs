//! An added engine's analysis of one position.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use wuzi_arena::{ExternalEngine, SearchInfo};
use wuzi_table::{Fault, Setup, Table};
use wuzi_text::Text;

use crate::{pacing::Pacing, tasks::AiTask};

/// Stepping through a game faster than this starts no process for each move.
const START_DELAY: Duration = Duration::from_millis(150);

enum Failure {
    NotStarted(io::Error),
    Fault(Fault),
}

pub struct OutsideSearch {
    task: AiTask<Result<(), Failure>>,
    info: Arc<Mutex<SearchInfo>>,
}

impl OutsideSearch {
    /// `setup` is `None` for a position in which no game can begin.
    pub fn start(program: PathBuf, threads: usize, setup: Option<Setup>, pacing: &Pacing) -> OutsideSearch {
        let (info, waker) = (Arc::new(Mutex::new(SearchInfo::default())), pacing.waker.clone());
        let shared = info.clone();
        let task = AiTask::spawn_unlimited(pacing, move |stop| {
            std::thread::sleep(START_DELAY);
            if stop.is_raised() {
                return Ok(());
            }
            let table =
                setup.and_then(|setup| Table::new(setup, Duration::ZERO).ok()).ok_or(Failure::Fault(Fault::Refused))?;
            let report = move |info: &SearchInfo| {
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = info.clone();
                waker.wake();
            };
            let mut engine = ExternalEngine::start(program, threads).map_err(Failure::NotStarted)?;
            engine.analyse(table.game(), &stop, report).map_err(Failure::Fault)
        });
        OutsideSearch { task, info }
    }

    pub fn stop(&self) {
        self.task.stop();
    }

    /// What the engine has said so far, or a sentence on why it failed.
    pub fn info(&self, text: &Text) -> Result<SearchInfo, String> {
        match self.task.result() {
            Some(Err(Failure::NotStarted(error))) => {
                Err(text.with("desk-engine-missing", [("cause", text.system_error(error).into())]))
            }
            Some(Err(Failure::Fault(Fault::Refused))) => Err(text.get("desk-engine-refused")),
            Some(Err(Failure::Fault(_))) => Err(text.get("desk-engine-failed")),
            _ => Ok(self.info.lock().unwrap_or_else(PoisonError::into_inner).clone()),
        }
    }
}
