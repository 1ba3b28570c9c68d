//! Inter, and a system font for Chinese.

use std::{sync::Arc, thread::JoinHandle};

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontTweak, epaint::text::VariationCoords};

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
pub struct FontSearch(Option<JoinHandle<Option<FontData>>>);

impl FontSearch {
    pub fn start() -> FontSearch {
        FontSearch(Some(std::thread::spawn(find_chinese)))
    }

    /// Waits for the search.
    pub fn finish(&mut self) -> Option<FontData> {
        self.0.take()?.join().ok()?
    }
}

fn find_chinese() -> Option<FontData> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&fontdb::Query { families: &CHINESE_FAMILIES.map(fontdb::Family::Name), ..default() })?;
    // It is needed until the end, and a static font is shared where an owned one would be copied.
    fonts.with_face_data(face, |bytes, index| FontData { index, ..FontData::from_static(bytes.to_vec().leak()) })
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn definitions(chinese: Option<FontData>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let fallback = chinese.map(|font| {
        // These fonts leave more room above a line than Inter, which would set them too low beside it.
        let tweak = FontTweak { y_offset_factor: -0.06, ..default() };
        fonts.font_data.insert("chinese".into(), Arc::new(font.tweak(tweak)));
        "chinese".to_owned()
    });
    for (family, weight) in [(FontFamily::Proportional, 400.0), (FontFamily::Monospace, 400.0), (bold(), 620.0)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..default() };
        let name = format!("inter-{weight}");
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)));
        fonts.families.insert(family, [name].into_iter().chain(fallback.clone()).collect());
    }
    fonts
}
