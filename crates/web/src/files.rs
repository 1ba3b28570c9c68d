//! The files of the page. They are part of the program, so no path ever reaches the disk.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use hyper::body::Bytes;
use wuzi_arena::Character;
use wuzi_art::Sound;
use wuzi_view::{portrait, table::Mood};

#[derive(Hash)]
pub struct File {
    pub media_type: &'static str,
    pub bytes: Bytes,
}

pub static FILES: LazyLock<BTreeMap<String, File>> = LazyLock::new(|| {
    const SVG: &str = "image/svg+xml";
    macro_rules! scripts {
        ($($name:literal),*) => { [$((concat!("/", $name), include_str!(concat!("../page/", $name)))),*] };
    }
    let scripts =
        scripts!("main.js", "blocks.js", "board.js", "connection.js", "dom.js", "effects.js", "icons.js", "storage.js");
    let others = [
        ("/", "text/html; charset=utf-8", include_str!("../page/index.html")),
        ("/style.css", "text/css; charset=utf-8", include_str!("../page/style.css")),
        ("/icon.svg", SVG, include_str!("../../../assets/icon.svg")),
    ];
    let texts = scripts.map(|(path, text)| (path, "text/javascript; charset=utf-8", text)).into_iter().chain(others);
    let faces = Character::ALL.into_iter().flat_map(|character| {
        [Mood::Calm, Mood::Happy, Mood::Surprised]
            .map(|mood| (portrait::path(character, mood), SVG, portrait::drawing(character, mood).into()))
    });
    (texts.map(|(path, media_type, text)| (path.into(), media_type, Bytes::from(text))))
        .chain(faces)
        .chain([("/stone.wav".into(), "audio/wav", Sound::Stone.wav().into())])
        .map(|(path, media_type, bytes)| (path, File { media_type, bytes }))
        .collect()
});

/// Differs between programs with different pages, so that a page which outlives an update loads itself again.
pub static BUILD: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    FILES.hash(&mut hasher);
    format!("{:x}", hasher.finish())
});
