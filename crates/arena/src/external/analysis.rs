//! An external engine as an analyst.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use wuzi_engine::{Limits, StopFlag};
use wuzi_table::{Fault, Game};

use super::ExternalEngine;
use crate::{Player, SearchContext, SearchInfo, computer::is_plain_move};

const FIRST_TIME: Duration = Duration::from_secs(1);
/// With each search taking three times as long as the last, the last is of sixteen hours.
const SEARCHES: u32 = 11;

impl ExternalEngine {
    /// Analyses the position of `game` until `stop` is raised, and calls `report` whenever the engine has got further.
    ///
    /// The protocol has no search without a limit, and many engines say nothing before their move. So the engine is
    /// asked for its move again and again, with three times as long each time. It fails with [`Fault::Refused`] if the
    /// position cannot be put to the engine.
    pub fn analyse(
        &mut self,
        game: &Game,
        stop: &StopFlag,
        report: impl Fn(&SearchInfo) + Send + Sync + 'static,
    ) -> Result<(), Fault> {
        if !is_plain_move(game) {
            return Err(Fault::Refused);
        }
        let (latest, report) = (Arc::new(Mutex::new(SearchInfo::default())), Arc::new(report));
        let mut depth_to_beat = None;
        for time in (0..SEARCHES).map(|round| FIRST_TIME * 3_u32.pow(round)) {
            let (slot, observer) = (latest.clone(), report.clone());
            let context = SearchContext::new(Limits::move_time(time), stop.clone()).with_observer(move |info| {
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = info.clone();
                // Each search starts from depth one again.
                if info.depth >= depth_to_beat && !info.line.is_empty() {
                    observer(info);
                }
            });
            self.decide(game, &context)?;
            if stop.is_raised() {
                break;
            }
            if self.was_substituted {
                return Err(Fault::Refused);
            }
            let last = latest.lock().unwrap_or_else(PoisonError::into_inner);
            depth_to_beat = last.depth;
            report(&last);
        }
        Ok(())
    }
}
