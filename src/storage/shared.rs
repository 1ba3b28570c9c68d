//! Files that several windows write: the settings, the rating and the progress.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Serialize, de::DeserializeOwned};
use wuzi_record::{Loaded, load_or_set_aside, write_atomically};

use super::{File, Notice, NoticeKind, Storage};

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// Stores changes rather than contents, so that what another window or an editor has done to the file is kept.
pub struct SharedFile<T> {
    file: File,
    /// The changes that have not reached the file because a write failed. Only the writer's thread locks it.
    unwritten: Arc<Mutex<Vec<Change<T>>>>,
}

impl<T: Clone + Serialize + DeserializeOwned + Send + 'static> SharedFile<T> {
    pub fn new(file: File) -> SharedFile<T> {
        SharedFile { file, unwritten: Arc::default() }
    }

    /// Applies `change` to the file in the background. If the file is missing or damaged, `whole` is written instead.
    pub fn update(&self, storage: &Storage, whole: T, change: impl Fn(&mut T) + Send + 'static) {
        let (file, path, unwritten, notices) =
            (self.file, storage.path(self.file), self.unwritten.clone(), storage.late_notices.clone());
        if storage.untouchable.contains(&file) {
            return;
        }
        let mut change = Some(Box::new(change) as Change<T>);
        storage.write(path.clone(), move || {
            let mut unwritten = unwritten.lock().unwrap_or_else(PoisonError::into_inner);
            unwritten.extend(change.take());
            let content = match load_or_set_aside(&path, |bytes| file.read::<T>(bytes))? {
                Loaded::Found(mut stored) => {
                    for change in unwritten.iter() {
                        change(&mut stored);
                    }
                    stored
                }
                Loaded::Missing => whole.clone(),
                Loaded::SetAside { kept_as, cause } => {
                    notices.lock().unwrap_or_else(PoisonError::into_inner).push(Notice {
                        kind: NoticeKind::SetAside,
                        path: kept_as,
                        cause,
                    });
                    whole.clone()
                }
            };
            write_atomically(&path, file.write(&content)?.as_bytes())?;
            unwritten.clear();
            Ok(())
        });
    }
}
