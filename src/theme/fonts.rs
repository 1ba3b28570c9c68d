//! Inter, and a system font for Chinese.

use std::{borrow::Cow, sync::Arc, thread::JoinHandle};

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontTweak, epaint::text::VariationCoords};
use fontdb::Weight;

/// By preference: those of Linux, Windows and macOS.
const CHINESE_FAMILIES: [&str; 14] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "Noto Serif CJK SC",
    "SimSun",
];

/// Looking through the system's fonts can be slow, so it runs while the window opens.
#[derive(Resource)]
pub struct FontSearch(Option<JoinHandle<Option<Chinese>>>);

impl FontSearch {
    pub fn start() -> FontSearch {
        FontSearch(Some(std::thread::spawn(find_chinese)))
    }

    /// Waits for the search.
    pub fn finish(&mut self) -> Option<Chinese> {
        self.0.take()?.join().ok()?
    }
}

pub struct Chinese {
    regular: FontData,
    bold: FontData,
}

fn find_chinese() -> Option<Chinese> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let families = CHINESE_FAMILIES.map(fontdb::Family::Name);
    let [regular, bold] = [Weight::NORMAL, Weight::BOLD]
        .map(|weight| fonts.query(&fontdb::Query { families: &families, weight, ..default() }));
    let load = |face: Option<fontdb::ID>| {
        // These fonts leave more room above a line than Inter, which would set them too low beside it.
        let tweak = FontTweak { y_offset_factor: -0.08, ..default() };
        // It is needed until the end, and a static font is shared where an owned one would be copied.
        fonts.with_face_data(face?, |bytes, index| FontData {
            font: Cow::Borrowed(bytes.to_vec().leak()),
            index,
            tweak,
        })
    };
    let loaded = load(regular)?;
    Some(Chinese { bold: if bold == regular { loaded.clone() } else { load(bold)? }, regular: loaded })
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn definitions(chinese: Option<Chinese>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let (regular, heavy) = chinese.map(|chinese| (chinese.regular, chinese.bold)).unzip();
    for (family, weight, fallback) in [(FontFamily::Proportional, 400.0, regular), (bold(), 620.0, heavy)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..default() };
        let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        for (rank, font) in [inter].into_iter().chain(fallback).enumerate() {
            let name = format!("{family}-{rank}");
            fonts.font_data.insert(name.clone(), Arc::new(font));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    // egui expects this family to have a font too.
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}
