//! Making one tree of open records, in the background. The result is a new record, so those that it came from stay.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_record::{Collection, MergeError, Merger, Record};

use crate::{
    notices::Notices,
    pacing::Pacing,
    records::{Opened, OtherRecords, Viewer},
    settings::{Localizer, Settings},
    tasks::BackgroundTask,
};

enum Part {
    Games(Arc<Collection>),
    Tree(Box<Record>),
}

impl Part {
    fn of(viewer: &Viewer) -> Part {
        match &viewer.collection {
            Some((collection, _)) => Part::Games(collection.clone()),
            None => Part::Tree(Box::new(viewer.record().clone())),
        }
    }

    fn into_tree(self) -> Result<Record, MergeError> {
        match self {
            Part::Games(collection) => collection.to_tree(),
            Part::Tree(record) => Ok(*record),
        }
    }
}

/// The tree that is being made, with the message key of its name.
#[derive(Resource, Default)]
pub struct Merging(Option<BackgroundTask<Result<(Record, &'static str), MergeError>>>);

impl Merging {
    /// Without a `second`, it makes a tree of the first one's games.
    pub fn start(&mut self, first: &Viewer, second: Option<&Viewer>, pacing: &Pacing) {
        let (first, second) = (Part::of(first), second.map(Part::of));
        let work = move || {
            let mut merger = Merger::new(first.into_tree()?);
            let Some(second) = second else { return Ok((merger.finish(), "desk-tree")) };
            merger.add(&second.into_tree()?)?;
            Ok((merger.finish(), "desk-merged"))
        };
        self.0 = Some(BackgroundTask::spawn(pacing, work));
    }
}

pub(super) fn follow(
    mut merging: ResMut<Merging>,
    (mut viewer, mut others, mut opened): (If<ResMut<Viewer>>, ResMut<OtherRecords>, MessageWriter<Opened>),
    (text, settings, mut notices): (Res<Localizer>, Res<Settings>, ResMut<Notices>),
) {
    match BackgroundTask::finish(&mut merging.0) {
        Some(Ok((record, key))) => {
            let mut merged = Viewer::new(record, settings.usual_rule());
            merged.name = Some(text.get(key));
            merged.editor.go_to(Record::ROOT);
            merged.editor.mark_unsaved();
            others.open(&mut viewer, merged);
            opened.write(Opened::Switched);
            notices.toast = Some(text.get(key));
        }
        Some(Err(error)) => {
            let reason = match error {
                MergeError::Sizes(first, second) => text.with(
                    "desk-merge-sizes",
                    [("first", first.to_string().into()), ("second", second.to_string().into())],
                ),
                _ => text.get("desk-merge-large"),
            };
            notices.alert(text.get("desk-merge-failed"), [reason]);
        }
        None => {}
    }
}
