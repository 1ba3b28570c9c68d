//! The program ends only once everything is written, or the player has heard what is not.

use bevy::prelude::*;
use wuzi_ui::screens::dialogs::Confirmation;

use super::{Confirmed, Dialog, Navigation};
use crate::{
    pacing::Pacing,
    settings::Localizer,
    storage::{Storage, UnwrittenFile},
    tasks::BackgroundTask,
};

/// The question has room to name this many files.
const NAMED_FILES: usize = 3;

#[derive(Default)]
pub(super) enum Quitting {
    #[default]
    No,
    /// The game is left in this frame, and what follows from that is queued by the end of the next.
    Leaving,
    Left,
    Writing(Option<BackgroundTask<Vec<UnwrittenFile>>>),
}

pub(super) fn go_on(
    mut navigation: ResMut<Navigation>,
    (storage, text, mut pacing): (Res<Storage>, Res<Localizer>, ResMut<Pacing>),
    mut exit: MessageWriter<AppExit>,
) {
    navigation.quitting = match &mut navigation.quitting {
        Quitting::No => return,
        Quitting::Leaving => Quitting::Left,
        Quitting::Left => {
            let queue = storage.write_queue();
            Quitting::Writing(Some(BackgroundTask::spawn(&pacing, move || queue.flush())))
        }
        Quitting::Writing(task) => {
            let Some(unwritten) = BackgroundTask::finish(task) else { return };
            match unwritten.first() {
                None => _ = exit.write(AppExit::Success),
                Some(first) => {
                    let files =
                        unwritten.iter().take(NAMED_FILES).map(|file| file.path.display().to_string()).collect();
                    let cause = text.system_error_message(&first.cause);
                    let question = Confirmation::QuitUnwritten { count: unwritten.len(), files, cause };
                    navigation.dialog = Some(Dialog::Confirm(question, Confirmed::Exit));
                }
            }
            Quitting::No
        }
    };
    pacing.request_redraw();
}
