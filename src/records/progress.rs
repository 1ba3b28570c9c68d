//! What a file operation is doing, so that the window can show long work.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use wuzi_text::Text;

use crate::pacing::Waker;

/// Work that is over sooner than this is not mentioned.
const NOTICEABLE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Reading,
    Writing,
}

#[derive(Clone, Debug)]
pub struct Activity {
    pub work: Work,
    pub file_name: String,
    /// How much is done, from 0 to 1, where that is known.
    pub share: Option<f32>,
    began: Instant,
}

impl Activity {
    pub fn is_noticeable(&self) -> bool {
        self.began.elapsed() >= NOTICEABLE
    }

    pub fn sentence(&self, text: &Text) -> String {
        let key = if self.work == Work::Reading { "file-reading" } else { "file-writing" };
        text.with(key, [("name", self.file_name.as_str().into())])
    }
}

/// Shared between a task and the window. It is empty while the task waits for a dialog.
#[derive(Clone, Default)]
pub(super) struct Progress(Arc<Mutex<Option<Activity>>>);

impl Progress {
    fn lock(&self) -> MutexGuard<'_, Option<Activity>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn activity(&self) -> Option<Activity> {
        self.lock().clone()
    }

    pub fn begin(&self, work: Work, path: &Path, waker: &Waker) {
        *self.lock() = Some(Activity { work, file_name: super::file_name(path), share: None, began: Instant::now() });
        waker.wake();
    }

    pub fn set_share(&self, share: f32) {
        if let Some(activity) = &mut *self.lock() {
            activity.share = Some(share);
        }
    }
}
