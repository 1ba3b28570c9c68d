//! Unsaved edits outlast a crash: a copy is kept while there are any, and is opened at the next start.

use std::{fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use wuzi_record::{Loaded, ReadOptions, load_or_set_aside, read_bytes, write_atomically, write_sgf};

use super::{Opened, Revision, Viewer};
use crate::{
    notices::Notices,
    pacing::Pacing,
    settings::{Localizer, Settings},
    storage::{Cause, Notice, NoticeKind, Storage},
};

/// The copy is written this long after the first edit that it lacks.
const DELAY: Duration = Duration::from_secs(2);

const NAME: &str = "unsaved.sgf";

fn path(storage: &Storage) -> PathBuf {
    storage.current_folder().join(NAME)
}

pub(super) fn restore(
    mut commands: Commands,
    (mut storage, mut notices): (ResMut<Storage>, ResMut<Notices>),
    (text, settings): (Res<Localizer>, Res<Settings>),
    mut opened: MessageWriter<Opened>,
) {
    storage.adopt(NAME);
    match load_or_set_aside(&path(&storage), |bytes| read_bytes(bytes, NAME, &ReadOptions::default())) {
        Ok(Loaded::Found(collection)) => {
            let Some(record) = collection.into_record(0) else { return };
            let mut viewer = Viewer::new(record, settings.usual_rule());
            viewer.editor.mark_unsaved();
            commands.insert_resource(viewer);
            opened.write(Opened::Record);
            notices.toast = Some(text.get("file-recovered"));
        }
        Ok(Loaded::SetAside { kept_as, cause }) => {
            storage.report(Notice {
                kind: NoticeKind::SetAside,
                path: kept_as,
                cause: Cause::Damaged(cause.to_string()),
            });
        }
        _ => {}
    }
}

#[derive(Default)]
pub(super) struct RecoveryCopy {
    /// The revision that the file holds.
    of: Option<Revision>,
    due: Option<Duration>,
}

pub(super) fn keep_up(
    viewer: Option<Res<Viewer>>,
    storage: Res<Storage>,
    mut pacing: ResMut<Pacing>,
    mut copy: Local<RecoveryCopy>,
) {
    let Some(viewer) = viewer.filter(|viewer| viewer.editor.is_dirty()) else {
        if copy.of.take().is_some() | copy.due.take().is_some() {
            let path = path(&storage);
            storage.change_once(path.clone(), move || fs::remove_file(path).or(Ok(())));
        }
        return;
    };
    let (state, now) = (viewer.revision(), pacing.now());
    if copy.of == Some(state) {
        return;
    }
    let due = *copy.due.get_or_insert(now + DELAY);
    if now < due {
        return pacing.wake_in(due - now);
    }
    let (record, path) = (viewer.record().clone(), path(&storage));
    storage.write(path.clone(), move || write_atomically(&path, write_sgf(&record).as_bytes()));
    *copy = RecoveryCopy { of: Some(state), due: None };
}
