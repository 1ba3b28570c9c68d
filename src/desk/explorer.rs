//! The explorer: an index of each open record and of My games, and what they say of the position on the board.

use std::{
    borrow::Cow,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::prelude::*;
use wuzi_record::{
    Collection, Exploration, GameFilter, GameStore, IndexBuilder, Occurrence, PositionIndex, ReadOptions, Record,
    Summary, read_path,
};
use wuzi_rules::Position;
use wuzi_ui::screens::desk::{Filters, FoundGame, OpenRecord, RecordId, Scope};

use crate::{
    pacing::Pacing,
    records::{OtherRecords, Revision, Viewer},
    storage::Storage,
    tasks::BackgroundTask,
};

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// An index is of one open record, or with `None` of My games.
type Owner = Option<RecordId>;

enum Games {
    File(Arc<Collection>),
    List(Vec<Record>),
}

impl Games {
    fn saved_in(store: &GameStore) -> Games {
        // My games explains the files that cannot be read.
        let files = store.list().map(|listing| listing.games).unwrap_or_default();
        let read = files.iter().filter_map(|file| read_path(&file.path, &ReadOptions::default()).ok());
        Games::List(read.flat_map(|games| games.records().map(Cow::into_owned).collect::<Vec<_>>()).collect())
    }

    fn len(&self) -> usize {
        match self {
            Games::File(collection) => collection.game_count(),
            Games::List(records) => records.len(),
        }
    }

    fn get(&self, game: usize) -> Option<Cow<'_, Record>> {
        match self {
            Games::File(collection) => collection.record(game),
            Games::List(records) => records.get(game).map(Cow::Borrowed),
        }
    }
}

struct Source {
    owner: Owner,
    /// The unsaved edits that it was made with.
    edits: Option<Revision>,
    games: Games,
    index: PositionIndex,
}

impl Source {
    fn build(owner: Owner, edits: Option<Revision>, games: Games, percent: &AtomicUsize) -> Source {
        let mut builder = IndexBuilder::default();
        for (done, record) in (0..games.len()).filter_map(|game| games.get(game)).enumerate() {
            builder.add(&record);
            // The rest of the time goes on sorting.
            percent.store(80 * done / games.len(), Relaxed);
        }
        Source { owner, edits, games, index: builder.finish() }
    }
}

fn edits_of(viewer: &Viewer) -> Option<Revision> {
    (viewer.collection.is_none() && viewer.editor.is_dirty()).then(|| viewer.revision())
}

#[derive(Resource, Default)]
pub struct Explorer {
    /// The screen sets it each frame, so that nothing is indexed for a tab that is not shown.
    pub is_wanted: bool,
    pub scope: Scope,
    pub filters: Filters,
    sources: Vec<Source>,
    indexing: Option<BackgroundTask<Source>>,
    percent: Arc<AtomicUsize>,
    /// The last question, whose owners are those of the sources of `found`.
    asked: Option<(Position, GameFilter, Vec<Owner>)>,
    found: Exploration,
}

impl Explorer {
    /// `None` if there is nothing to search.
    pub fn found(&self) -> Option<&Exploration> {
        self.asked.as_ref().filter(|(.., owners)| !owners.is_empty()).map(|_| &self.found)
    }

    pub fn indexing(&self) -> Option<f32> {
        self.indexing.as_ref().map(|_| self.percent.load(Relaxed) as f32 / 100.0)
    }

    /// My games are indexed anew when they are next searched.
    pub fn forget_saved_games(&mut self) {
        self.sources.retain(|source| source.owner.is_some());
        self.asked = None;
    }

    fn source(&self, owner: Owner) -> Option<&Source> {
        self.sources.iter().find(|source| source.owner == owner)
    }

    /// The open record that a game was found in.
    pub fn owner_of(&self, at: &Occurrence) -> Option<RecordId> {
        *self.asked.as_ref()?.2.get(at.source)?
    }

    /// A game as it was indexed.
    pub fn record(&self, at: &Occurrence) -> Option<Cow<'_, Record>> {
        self.source(*self.asked.as_ref()?.2.get(at.source)?)?.games.get(at.game)
    }

    pub fn describe(&self, at: &Occurrence, open: &[OpenRecord]) -> Option<FoundGame> {
        let record = self.record(at)?;
        let is_nameless = !record.info.names_a_player() && record.info.title.is_empty();
        let name =
            open.iter().find(|open| is_nameless && Some(open.id) == self.owner_of(at)).map(|open| open.name.clone());
        let comment = if at.node == Record::ROOT { "" } else { &record.node(at.node).notes().comment };
        Some(FoundGame { summary: Summary::of(&record), name, comment: comment.chars().take(200).collect() })
    }

    fn start_indexing(&mut self, viewer: Option<&Viewer>, storage: &Storage, pacing: &Pacing) {
        self.percent = default();
        let (owner, edits, percent) = (viewer.map(|viewer| viewer.id), viewer.and_then(edits_of), self.percent.clone());
        let games = viewer.map(|viewer| match &viewer.collection {
            Some((collection, _)) => Games::File(collection.clone()),
            None => Games::List(vec![viewer.record().clone()]),
        });
        let store = storage.games();
        let work = move || Source::build(owner, edits, games.unwrap_or_else(|| Games::saved_in(&store)), &percent);
        self.indexing = Some(storage.after_writes(pacing, work));
    }
}

/// Whether a record counts among "all open records". A game that the explorer opened is counted already, and a new
/// record with a single line is only the question.
fn is_searched(viewer: &Viewer) -> bool {
    let (record, is_file) = (viewer.record(), viewer.name.is_some() || viewer.collection.is_some());
    let is_own_tree = || viewer.editor.is_dirty() && record.main_line().any(|id| record.node(id).is_fork());
    !viewer.is_found && (is_file || is_own_tree())
}

pub(super) fn follow(
    mut explorer: ResMut<Explorer>,
    (viewer, others): (If<Res<Viewer>>, Res<OtherRecords>),
    (storage, mut pacing): (Res<Storage>, ResMut<Pacing>),
) {
    let (explorer, mut open): (_, Vec<&Viewer>) = (&mut *explorer, others.iter().chain([&**viewer]).collect());
    open.sort_by_key(|viewer| viewer.id);
    let is_open = |id| open.iter().any(|viewer| viewer.id == id);
    if let Some(source) = BackgroundTask::finish(&mut explorer.indexing) {
        explorer.sources.retain(|old| old.owner != source.owner);
        explorer.sources.push(source);
        explorer.asked = None;
    }
    explorer.sources.retain(|source| source.owner.is_none_or(is_open));
    if matches!(explorer.scope, Scope::Record(id) if !is_open(id)) {
        explorer.scope = Scope::OpenRecords;
    }
    if !std::mem::take(&mut explorer.is_wanted) {
        return;
    }

    let searched: Vec<Option<&Viewer>> = match explorer.scope {
        Scope::MyGames => vec![None],
        Scope::OpenRecords => open.iter().copied().filter(|viewer| is_searched(viewer)).map(Some).collect(),
        Scope::Record(id) => open.iter().copied().filter(|viewer| viewer.id == id).map(Some).collect(),
    };
    let owner = |viewer: Option<&Viewer>| viewer.map(|viewer| viewer.id);
    let is_stale = |&viewer: &Option<&Viewer>| {
        explorer.source(owner(viewer)).is_none_or(|source| source.edits != viewer.and_then(edits_of))
    };
    if let Some(stale) = searched.iter().copied().find(is_stale).filter(|_| explorer.indexing.is_none()) {
        explorer.start_indexing(stale, &storage, &pacing);
    }
    if explorer.indexing.is_some() {
        pacing.wake_in(REDRAW_INTERVAL);
    }

    let owners: Vec<Owner> =
        searched.into_iter().map(owner).filter(|&owner| explorer.source(owner).is_some()).collect();
    let question = explorer.filters.parsed().map(|filter| (viewer.position(), filter, owners));
    if let Some((position, filter, owners)) = question.as_ref().filter(|_| question != explorer.asked) {
        let indices = owners.iter().filter_map(|&owner| Some(&explorer.source(owner)?.index));
        explorer.found = Exploration::across(indices, position, filter);
    }
    explorer.asked = question;
}
