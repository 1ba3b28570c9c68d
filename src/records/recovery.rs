//! Unsaved edits outlast a crash: a copy is kept while there are any, and is opened at the next start.

use std::{borrow::Cow, fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use wuzi_record::{Loaded, ReadOptions, Record, load_or_set_aside, read_bytes, write_atomically, write_sgf};

use super::{Opened, OtherRecords, Revision, Viewer};
use crate::{
    notices::Notices,
    pacing::Pacing,
    settings::{Localizer, Settings},
    storage::{Cause, Notice, NoticeKind, Storage},
};

/// The copy is written this long after the first edit that it lacks.
const DELAY: Duration = Duration::from_secs(2);

const NAME: &str = "unsaved.sgf";
/// The copy of the records that are open behind the one on the board.
const OTHERS: &str = "unsaved-others.sgf";

fn path(storage: &Storage) -> PathBuf {
    storage.current_folder().join(NAME)
}

/// The records of a copy that was left, as unsaved ones.
fn recover(name: &str, storage: &mut Storage, settings: &Settings) -> Vec<Viewer> {
    storage.adopt(name);
    let unsaved = |record: Cow<Record>| {
        let mut viewer = Viewer::new(record.into_owned(), settings.usual_rule());
        viewer.editor.mark_unsaved();
        viewer
    };
    match load_or_set_aside(&storage.current_folder().join(name), |bytes| {
        read_bytes(bytes, name, &ReadOptions::default())
    }) {
        Ok(Loaded::Found(collection)) => return collection.records().map(unsaved).collect(),
        Ok(Loaded::SetAside { kept_as, cause }) => {
            storage.report(Notice {
                kind: NoticeKind::SetAside,
                path: kept_as,
                cause: Cause::Damaged(cause.to_string()),
            });
        }
        _ => {}
    }
    Vec::new()
}

pub(super) fn restore(
    mut commands: Commands,
    (mut storage, mut notices, mut others): (ResMut<Storage>, ResMut<Notices>, ResMut<OtherRecords>),
    (text, settings): (Res<Localizer>, Res<Settings>),
    mut opened: MessageWriter<Opened>,
) {
    let mut recovered: Vec<Viewer> =
        [OTHERS, NAME].into_iter().flat_map(|name| recover(name, &mut storage, &settings)).collect();
    let Some(viewer) = recovered.pop() else { return };
    // The record that goes on the board may have come from the copy of the others.
    let (current, rest) = (path(&storage), storage.current_folder().join(OTHERS));
    let sgf = write_sgf(viewer.record());
    storage.write(current.clone(), move || write_atomically(&current, sgf.as_bytes()));
    if recovered.is_empty() {
        storage.change_once(rest.clone(), move || fs::remove_file(rest).or(Ok(())));
    }
    for other in recovered {
        others.push(other);
    }
    commands.insert_resource(viewer);
    opened.write(Opened::Record);
    notices.toast = Some(text.get("file-recovered"));
}

/// The records behind the board cannot change, so their copy is written as they get there.
pub(super) fn keep_up_others(others: Res<OtherRecords>, storage: Res<Storage>, mut copied: Local<Vec<Revision>>) {
    let edited = others.iter().filter(|other| other.editor.is_dirty());
    if edited.clone().map(Viewer::revision).eq(copied.iter().copied()) {
        return;
    }
    *copied = edited.clone().map(Viewer::revision).collect();
    let (records, path): (Vec<Record>, _) =
        (edited.map(|other| other.record().clone()).collect(), storage.current_folder().join(OTHERS));
    storage.write(path.clone(), move || match records.is_empty() {
        true => fs::remove_file(&path).or(Ok(())),
        false => write_atomically(&path, records.iter().map(write_sgf).collect::<String>().as_bytes()),
    });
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
