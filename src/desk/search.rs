//! Wuzi's analysis of one position, on another thread and through the file of results.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use wuzi_database::{Database, DatabaseError};
use wuzi_engine::{Engine, NodeCounter, Options};
use wuzi_record::Record;
use wuzi_rules::Position;
use wuzi_study::{AnalysisRequest, Goal, Report};
use wuzi_ui::screens::desk::{EngineOptions, Progress};

use crate::{pacing::Pacing, tasks::AiTask};

/// A proof is passed back no further than this many moves.
const EARLIER_MOVES: usize = 120;

/// One engine serves every search, so that its table is allocated once and helps with the next position.
pub type SharedEngine = Arc<Mutex<Option<Engine>>>;

pub struct Job {
    pub request: AnalysisRequest,
    /// The line that leads to the position.
    pub line: Record,
    pub options: EngineOptions,
    pub database: PathBuf,
    /// `None` only looks the position up.
    pub engine: Option<SharedEngine>,
}

pub struct Search {
    task: AiTask<Duration>,
    /// The latest report and the latest failure, until the window takes them.
    news: Arc<Mutex<(Option<Report>, Option<DatabaseError>)>>,
    /// The nodes and the start of a real search.
    counted: Option<(NodeCounter, Instant)>,
}

impl Job {
    fn earlier_positions(&self) -> Vec<Position> {
        let nodes: Vec<_> = self.line.main_line().filter(|&id| self.line.node(id).played().is_some()).collect();
        let parents =
            nodes[nodes.len().saturating_sub(EARLIER_MOVES)..].iter().filter_map(|&id| self.line.node(id).parent());
        parents.map(|id| self.line.position_at(id, self.request.position.rule())).collect()
    }

    fn open_database(&self) -> Result<Database, DatabaseError> {
        Database::open(&self.database, u64::from(self.options.database_mb) << 20)
    }

    fn look_up(&self, report: impl Fn(&Report)) -> Result<(), DatabaseError> {
        if self.request.goal == Goal::BestMoves && !self.request.is_restricted() && self.database.exists() {
            let mut stored = self.open_database()?.recall(&self.request.position)?;
            stored.candidates.truncate(self.request.lines);
            report(&stored);
        }
        Ok(())
    }

    fn run(&self, report: impl Fn(&Report), fail: impl Fn(DatabaseError)) {
        let Some(engine) = &self.engine else { return self.look_up(report).unwrap_or_else(fail) };
        // The search before this one has been told to stop, and holds the engine until it has.
        let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
        if self.request.stop.is_raised() {
            return;
        }
        let options = Options::default().with_threads(self.options.threads as usize);
        let options = options.with_table_bytes((self.options.memory_mb as usize).saturating_mul(1 << 20));
        engine.take_if(|engine| engine.options() != options);
        let engine = engine.get_or_insert_with(|| Engine::new(options));
        let analyse =
            |mut database: Database| database.analyse(engine, &self.request, &self.earlier_positions(), &report);
        if let Err(error) = self.open_database().and_then(analyse) {
            fail(error);
            if !self.request.stop.is_raised() {
                self.request.run(engine, report).ok();
            }
        }
    }
}

impl Search {
    pub fn start(mut job: Job, pacing: &Pacing) -> Search {
        let (news, started) = (Arc::new(Mutex::new((None, None))), Instant::now());
        let counted = job.engine.is_some().then(|| (job.request.node_counter.clone(), started));
        let (shared, waker) = (news.clone(), pacing.waker.clone());
        let task = AiTask::spawn_unlimited(pacing, move |stop| {
            job.request.stop = stop;
            let news = || shared.lock().unwrap_or_else(PoisonError::into_inner);
            let report = |report: &Report| {
                news().0 = Some(report.clone());
                waker.wake();
            };
            job.run(report, |error| news().1 = Some(error));
            started.elapsed()
        });
        Search { task, news, counted }
    }

    pub fn stop(&self) {
        self.task.stop();
    }

    pub fn is_running(&self) -> bool {
        self.task.result().is_none()
    }

    pub fn take_news(&self) -> (Option<Report>, Option<DatabaseError>) {
        std::mem::take(&mut self.news.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn progress(&self) -> Option<Progress> {
        let (counter, started) = self.counted.as_ref()?;
        let (nodes, elapsed) = (counter.get(), self.task.result().copied().unwrap_or_else(|| started.elapsed()));
        Some(Progress { nodes, nodes_per_second: (nodes as f64 / elapsed.as_secs_f64().max(1e-3)) as u64 })
    }
}
