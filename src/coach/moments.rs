//! The moments of the viewer's review, and the player's habits beside them.

use bevy::prelude::*;
use wuzi_record::{Editor, GameStore, NodeId, ReadOptions, read_path};
use wuzi_rules::{Color, Point};
use wuzi_study::{Habits, Sight};
use wuzi_ui::screens::viewer::{Moments, Stage};

use super::Reviewer;
use crate::{
    opponents::PlayerRating,
    pacing::Pacing,
    records::{Revision, Viewer},
    storage::Storage,
    tasks::BackgroundTask,
};

/// Habits are counted over this many of the player's latest games.
const RECENT_GAMES: usize = 10;

#[derive(Resource, Default)]
pub struct MomentGuide {
    /// The side whose moments are shown as soon as there is a review. The inner `None` leaves the side to the record.
    wanted: Option<Option<Color>>,
    /// With the revision of the record that they are from.
    shown: Option<(Moments, Revision)>,
    counting: Option<BackgroundTask<Habits>>,
    pub habits: Option<Habits>,
}

/// The node of the position that the chosen moment starts from.
fn start_of(moments: &Moments, editor: &Editor) -> Option<NodeId> {
    editor.record().node(moments.chosen().node).parent()
}

impl MomentGuide {
    pub fn moments(&self) -> Option<&Moments> {
        self.shown.as_ref().map(|(moments, _)| moments)
    }

    pub fn show(&mut self, side: Option<Color>) {
        self.wanted = Some(side);
    }

    pub fn hide(&mut self) {
        (self.wanted, self.shown) = (None, None);
    }

    /// Hides the moments, and puts the cursor on the move that was being looked at.
    pub fn leave_for_move(&mut self, editor: &mut Editor) {
        if let Some((moments, _)) = self.shown.take() {
            editor.go_to(moments.chosen().node);
        }
    }

    pub fn choose(&mut self, index: usize, editor: &mut Editor) {
        let Some((moments, _)) = self.shown.as_mut().filter(|(moments, _)| index < moments.all.len()) else { return };
        (moments.index, moments.stage) = (index, Stage::Explained);
        if let Some(node) = start_of(moments, editor) {
            editor.go_to(node);
        }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        if let Some((moments, _)) = &mut self.shown {
            moments.stage = stage;
        }
    }

    /// Returns whether the point is right, or `None` if no try is awaited.
    pub fn try_move(&mut self, point: Point) -> Option<bool> {
        let moments =
            self.moments().filter(|moments| matches!(moments.stage, Stage::Trying(None | Some((_, false)))))?;
        let is_right = moments.chosen().position.board().is_vacant(point).then(|| moments.chosen().accepts(point))?;
        self.set_stage(Stage::Trying(Some((point, is_right))));
        Some(is_right)
    }
}

fn count_habits(store: &GameStore) -> Habits {
    let (games, mut habits) = (store.list().map(|listing| listing.games).unwrap_or_default(), Habits::default());
    for game in games.iter().filter(|game| game.summary.me.is_some()).take(RECENT_GAMES) {
        if let Some(record) = read_path(&game.path, &ReadOptions::default()).ok().and_then(|read| read.into_record(0)) {
            habits.add(&record);
        }
    }
    habits
}

pub(super) fn follow(
    (mut guide, viewer, reviewer): (ResMut<MomentGuide>, Option<ResMut<Viewer>>, Res<Reviewer>),
    (player, storage, mut pacing): (Res<PlayerRating>, Res<Storage>, ResMut<Pacing>),
) {
    let Some(mut viewer) = viewer else { return guide.hide() };
    // Editing the record, or going anywhere else in it, leaves the moments.
    guide.shown.take_if(|(moments, revision)| {
        *revision != viewer.revision() || start_of(moments, &viewer.editor) != Some(viewer.editor.cursor())
    });
    if let Some(review) = reviewer.review.as_ref().filter(|_| reviewer.percent().is_none())
        && let Some(side) = guide.wanted.take()
    {
        let me = viewer.record().info.origin.me;
        let color = side.or(me).or(review.loser()).unwrap_or(Color::Black);
        let moments = Moments::of(color, review.moments(color, Sight::of_rating(player.rating.value())));
        let index = moments.as_ref().map_or(0, |moments| moments.index);
        guide.shown = moments.map(|moments| (moments, viewer.revision()));
        guide.choose(index, &mut viewer.editor);
        let store = storage.games();
        (guide.habits, guide.counting) =
            (None, me.map(|_| storage.after_writes(&pacing, move || count_habits(&store))));
        pacing.request_redraw();
    }
    if let Some(habits) = BackgroundTask::finish(&mut guide.counting) {
        guide.habits = Some(habits);
        pacing.request_redraw();
    }
}
