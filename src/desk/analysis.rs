//! The desk's analysis: what is asked of it, and keeping the searches in step with that.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_database::DatabaseError;
use wuzi_rules::{Point, Position, equivalent_points};
use wuzi_study::{AnalysisRequest, Goal, Report};
use wuzi_text::Text;
use wuzi_ui::screens::desk::{Click, EngineOptions, EngineView, OutsideView};

use super::{
    outside::OutsideSearch,
    search::{Job, Search, SharedEngine},
};
use crate::{
    navigation::{Navigation, Screen},
    notices::Notices,
    pacing::Pacing,
    records::{Viewer, file_name},
    settings::{Localizer, Settings},
    storage::Storage,
};

const DATABASE: &str = "analysis.sqlite";
/// How often the count of nodes is redrawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(500);

/// All that decides a search. When any of it changes, the search starts again.
#[derive(Clone, PartialEq)]
struct Subject {
    position: Position,
    goal: Goal,
    only: Vec<Point>,
    excluded: Vec<Point>,
    options: EngineOptions,
}

#[derive(Resource, Default)]
pub struct DeskAnalysis {
    is_on: bool,
    pub goal: Goal,
    pub click: Click,
    only: Vec<Point>,
    excluded: Vec<Point>,
    /// What the searches are about; `None` if they are to start again.
    subject: Option<Subject>,
    /// The position that `only` and `excluded` belong to.
    position: Option<Position>,
    search: Option<Search>,
    outside: Option<OutsideSearch>,
    report: Report,
    engine: SharedEngine,
    /// The player hears once that results cannot be stored.
    has_told_of_database: bool,
}

impl DeskAnalysis {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn start(&mut self) {
        (self.is_on, self.subject) = (true, None);
    }

    /// The last results stay on the screen, and the table's memory is given back.
    pub fn stop(&mut self) {
        (self.is_on, self.engine) = (false, default());
        if let Some(search) = &self.search {
            search.stop();
        }
        if let Some(outside) = &self.outside {
            outside.stop();
        }
    }

    /// Excludes or chooses a move, as [`DeskAnalysis::click`] says, or undoes that.
    pub fn toggle(&mut self, point: Point) {
        let Some(position) = self.position.as_ref().filter(|position| position.check(point).is_ok()) else { return };
        let images = equivalent_points(position.board(), point);
        let (list, other) = if self.click == Click::Exclude {
            (&mut self.excluded, &mut self.only)
        } else {
            (&mut self.only, &mut self.excluded)
        };
        other.retain(|listed| !images.contains(listed));
        if list.extract_if(.., |listed| images.contains(listed)).count() == 0 {
            list.push(point);
        }
    }

    pub fn allow_all(&mut self) {
        (self.only, self.excluded, self.click) = default();
    }

    pub fn view<'a>(&'a self, settings: &'a Settings, text: &Text) -> EngineView<'a> {
        let options = settings.analysis.checked(&settings.engines);
        let outside = options.outside.as_ref().map(|path| OutsideView {
            name: file_name(path),
            info: self.outside.as_ref().map_or(Ok(default()), |search| search.info(text)),
        });
        EngineView {
            is_on: self.is_on,
            is_searching: self.search.as_ref().is_some_and(Search::is_running),
            goal: self.goal,
            click: self.click,
            only: &self.only,
            excluded: &self.excluded,
            report: &self.report,
            progress: self.search.as_ref().and_then(Search::progress),
            outside,
            options,
            engines: &settings.engines,
        }
    }

    fn wanted(&mut self, position: Position, options: EngineOptions) -> Subject {
        if self.position.replace(position.clone()).as_ref() != Some(&position) {
            self.allow_all();
        }
        if self.goal == Goal::Fifths && position.board().stone_count() != 4 {
            self.goal = Goal::BestMoves;
        }
        Subject { position, goal: self.goal, only: self.only.clone(), excluded: self.excluded.clone(), options }
    }

    fn restart(&mut self, subject: Subject, viewer: &Viewer, storage: &Storage, pacing: &Pacing) {
        let (record, cursor, options) = (viewer.record(), viewer.editor.cursor(), &subject.options);
        let mut request = AnalysisRequest::new(subject.position.clone());
        (request.goal, request.lines) = (subject.goal, options.lines as usize);
        request.black_bias = wuzi_arena::RENJU_BLACK_BIAS;
        (request.only, request.excluded) = (subject.only.clone(), subject.excluded.clone());
        let job = Job {
            request,
            line: record.line_to(cursor),
            options: options.clone(),
            database: storage.folders.data.join(DATABASE),
            engine: self.is_on.then(|| self.engine.clone()),
        };
        (self.search, self.outside, self.report) = default();
        self.search = options.with_wuzi.then(|| Search::start(job, pacing));
        self.outside = options.outside.clone().filter(|_| self.is_on).map(|program| {
            OutsideSearch::start(program, options.threads as usize, record.setup_at(cursor, viewer.rule()).ok(), pacing)
        });
        self.subject = Some(subject);
    }
}

fn sentence(error: &DatabaseError, text: &Text) -> String {
    match error {
        DatabaseError::Newer(_) => text.get("desk-database-newer"),
        DatabaseError::Failed(message) => text.system_error_message(message),
        _ => text.get("desk-database-damaged"),
    }
}

/// The analysis follows the desk's board. Behind other screens it stays with its position, but a game ends it.
pub(super) fn follow(
    mut analysis: ResMut<DeskAnalysis>,
    (viewer, navigation, settings): (Option<Res<Viewer>>, Res<Navigation>, Res<Settings>),
    (storage, text): (Res<Storage>, Res<Localizer>),
    (mut pacing, mut notices): (ResMut<Pacing>, ResMut<Notices>),
) {
    match (navigation.screen(), viewer) {
        (Screen::Desk, Some(viewer)) => {
            let wanted = analysis.wanted(viewer.position(), settings.analysis.checked(&settings.engines));
            if analysis.subject.as_ref() != Some(&wanted) {
                analysis.restart(wanted, &viewer, &storage, &pacing);
            }
            if analysis.search.as_ref().is_some_and(Search::is_running) {
                pacing.wake_in(REDRAW_INTERVAL);
            }
        }
        (Screen::Game(_), _) | (_, None) if analysis.is_on => analysis.stop(),
        _ => {}
    }
    let (report, error) = analysis.search.as_ref().map(Search::take_news).unwrap_or_default();
    if let Some(report) = report {
        analysis.report = report;
    }
    if let Some(error) = error.filter(|_| !std::mem::replace(&mut analysis.has_told_of_database, true)) {
        let path = storage.folders.data.join(DATABASE).display().to_string();
        notices.alert(text.get("desk-database-failed"), [path, sentence(&error, &text)]);
    }
}
