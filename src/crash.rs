//! When the window cannot open or cannot go on: one sentence on what to do, and a log.

use std::{
    backtrace::Backtrace,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
use wuzi_record::write_atomically;
use wuzi_text::Text;

use crate::{
    graphics::{self, Supervised},
    settings::Localizer,
    storage::Storage,
};

/// The wait for queued writes has a limit, as the thread that writes may be the one that has panicked.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);

/// The message key for what Bevy, wgpu and winit say when the system lacks something. A panic's message names its file.
fn missing_part(message: &str) -> Option<&'static str> {
    let signs = [
        ("Unable to find a GPU", "crash-no-gpu"),
        ("Failed to create wgpu surface", "crash-no-gpu"),
        ("libxkbcommon", "crash-no-library"),
        ("Failed to load", "crash-no-library"),
        ("Failed to build event loop", "crash-no-display"),
        ("wgpu", "crash-graphics"),
        ("bevy_render", "crash-graphics"),
    ];
    signs.into_iter().find(|(sign, _)| message.contains(sign)).map(|(_, key)| key)
}

/// Someone who started Wuzi from a menu would never see its output.
pub fn show(title: String, sentence: String) {
    let dialog =
        std::thread::spawn(move || rfd::MessageDialog::new().set_title(title).set_description(sentence).show());
    if cfg!(windows) {
        dialog.join().ok();
    } else {
        // The dialog is a program of its own, which outlives this one.
        std::thread::sleep(Duration::from_millis(300));
    }
}

/// Says that every graphics back end has failed.
pub fn report_no_backend(world: &World) -> AppExit {
    let (text, folder) = (world.resource::<Localizer>(), &world.resource::<Storage>().folders.data);
    let sentence = text.with("crash-no-backend", [("path", folder.display().to_string().into())]);
    eprintln!("wuzi: {sentence}");
    show(text.get("app-name"), sentence);
    AppExit::error()
}

/// Games are saved as they are played, so after a panic on any of Wuzi's threads it is safest to stop.
pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>();
    let (log, queue) = (storage.folders.data.join("crash.log"), storage.write_queue());
    let backend = app.world().get_resource::<Supervised>().and_then(|supervised| supervised.0.clone());
    let language = Arc::new(Mutex::new(app.world().resource::<Localizer>().language()));
    let chosen = language.clone();
    let follow = move |text: Res<Localizer>| *chosen.lock().unwrap_or_else(PoisonError::into_inner) = text.language();
    app.add_systems(Last, follow.run_if(resource_changed::<Localizer>));

    std::panic::set_hook(Box::new(move |panic| {
        let (message, version) = (panic.to_string(), env!("CARGO_PKG_VERSION"));
        let report = format!("Wuzi {version}, {}\n{message}\n\n{}", jiff::Timestamp::now(), Backtrace::force_capture());
        let key = missing_part(&message).unwrap_or("crash-other");
        let failed_backend = backend.as_ref().filter(|_| matches!(key, "crash-no-gpu" | "crash-graphics"));
        let log = failed_backend.map_or(log.clone(), |backend| log.with_file_name(format!("graphics-{backend}.log")));
        let is_logged = write_atomically(&log, report.as_bytes()).is_ok();
        // Lobbies can still be joined by address.
        if std::thread::current().name() == Some("mDNS_daemon") {
            return;
        }
        queue.flush_within(TIME_TO_SAVE);
        if failed_backend.is_some() {
            std::process::exit(graphics::FAILED);
        }
        let text = Text::new(*language.lock().unwrap_or_else(PoisonError::into_inner));
        let sentence = text.with(key, [("path", log.display().to_string().into())]);
        eprintln!("wuzi: {sentence}");
        if key == "crash-other" && !is_logged {
            eprintln!("{report}");
        }
        if key != "crash-no-display" {
            show(text.get("app-name"), sentence);
        }
        std::process::exit(1);
    }));
}
