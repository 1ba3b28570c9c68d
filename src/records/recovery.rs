//! Unsaved edits outlast a crash: a copy is kept while there are any, and is opened at the next start.

use std::{fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use wuzi_record::{Loaded, ReadOptions, load_or_set_aside, read_bytes, write_atomically, write_sgf};

use super::{Edition, Opened, Viewer};
use crate::{
    errand::Errand,
    notices::Notices,
    pacing::Pacing,
    settings::Words,
    storage::{Cause, Notice, Storage, Trouble},
};

/// After the first edit that the copy lacks.
const DELAY: Duration = Duration::from_secs(2);

const NAME: &str = "unsaved.sgf";

fn path(storage: &Storage) -> PathBuf {
    storage.current_folder().join(NAME)
}

pub(super) fn restore(
    mut commands: Commands,
    (mut storage, mut notices, words): (ResMut<Storage>, ResMut<Notices>, Res<Words>),
    mut opened: MessageWriter<Opened>,
) {
    storage.adopt(NAME);
    match load_or_set_aside(&path(&storage), |bytes| read_bytes(bytes, NAME, &ReadOptions::default())) {
        Ok(Loaded::Found(collection)) => {
            let Some(mut viewer) = collection.into_record(0).map(Viewer::new) else { return };
            viewer.editor.mark_unsaved();
            commands.insert_resource(viewer);
            opened.write(Opened::Recovered);
            notices.toast = Some(words.get("file-recovered"));
        }
        Ok(Loaded::SetAside { kept_as, cause }) => {
            storage.report(Notice {
                trouble: Trouble::SetAside,
                path: kept_as,
                cause: Cause::Damaged(cause.to_string()),
            });
        }
        _ => {}
    }
}

#[derive(Default)]
pub(super) struct Copy {
    /// What the file holds.
    of: Option<Edition>,
    due: Option<Duration>,
    writing: Option<Errand<()>>,
}

pub(super) fn keep_up(
    viewer: Option<Res<Viewer>>,
    storage: Res<Storage>,
    mut pacing: ResMut<Pacing>,
    mut copy: Local<Copy>,
) {
    Errand::finish(&mut copy.writing);
    if copy.writing.is_some() {
        return;
    }
    let Some(viewer) = viewer.filter(|viewer| viewer.editor.is_dirty()) else {
        if copy.of.take().is_some() | copy.due.take().is_some() {
            fs::remove_file(path(&storage)).ok();
        }
        return;
    };
    let (state, now) = (viewer.edition(), pacing.now());
    if copy.of == Some(state) {
        return;
    }
    let due = *copy.due.get_or_insert(now + DELAY);
    if now < due {
        return pacing.wake_in(due - now);
    }
    let (record, path) = (viewer.record().clone(), path(&storage));
    // The edits themselves are still in the window, and saving them reports any trouble with the disk.
    let writing =
        Errand::spawn(&pacing, move || write_atomically(&path, write_sgf(&record).as_bytes()).unwrap_or_default());
    *copy = Copy { of: Some(state), due: None, writing: Some(writing) };
}
