//! Inter, the icons, and the system's fonts for every other script.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use egui::{
    Context, FontData, FontDefinitions, FontFamily, FontTweak, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords},
};
use fontdb::{Database, FaceInfo, Style, Weight};
use write_fonts::{
    FontBuilder,
    read::{FontRef, TableProvider, tables::cmap::CmapSubtable},
    tables::cmap::Cmap,
};

use wuzi_text::Language;

use crate::theme::Font;

/// Where Inter keeps its capital I with serifs.
const SERIFED_I: char = '\u{e00c}';

pub(crate) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(crate) fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

/// The fonts that the window starts with.
#[derive(Clone)]
pub struct Fonts {
    pub definitions: FontDefinitions,
    pub has_chinese: bool,
}

impl Fonts {
    /// Chinese characters are loaded at once, in the forms of `language` if it has any, as names of openings have them
    /// everywhere. Other scripts wait until they are needed.
    pub fn new(system: &Database, language: Language) -> Fonts {
        let languages = [language].into_iter().chain(Language::ALL.iter().copied());
        let families: Vec<_> = languages.flat_map(Language::system_fonts).map(fontdb::Family::Name).collect();
        let [regular, heavy] = [Weight::NORMAL, Weight::BOLD]
            .map(|weight| system.query(&fontdb::Query { families: &families, weight, ..Default::default() }));
        // These fonts leave more room above a line than Inter, which would set them too low beside it.
        let load = |face| Some(load(system, face?)?.tweak(FontTweak { y_offset_factor: -0.08, ..Default::default() }));
        let chinese = load(regular);
        let bold_chinese = if heavy == regular { chinese.clone() } else { load(heavy) };

        let inter = with_serifed_i(damascene_fonts_inter::INTER_VARIABLE).expect("Inter has both letters").leak();
        let (mut definitions, has_chinese) = (FontDefinitions::empty(), chinese.is_some());
        let mut add = |family: FontFamily, font: FontData| {
            let name = format!("{family} {}", definitions.font_data.len());
            definitions.font_data.insert(name.clone(), Arc::new(font));
            definitions.families.entry(family).or_default().push(name);
        };
        for (family, weight, chinese) in [(FontFamily::Proportional, 400.0, chinese), (bold(), 620.0, bold_chinese)] {
            let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
            // egui draws only outlines, and the emoji fonts of Linux and macOS have none.
            let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
            for font in [FontData::from_static(inter).tweak(tweak)].into_iter().chain(chinese).chain([emoji]) {
                add(family.clone(), font);
            }
        }
        add(icons(), FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES));
        // egui warns of a family that has no replacement character.
        add(icons(), FontData::from_static(inter));
        // egui expects this family to have a font too.
        definitions.families.insert(FontFamily::Monospace, definitions.families[&FontFamily::Proportional].clone());
        Fonts { definitions, has_chinese }
    }
}

fn load(system: &Database, face: fontdb::ID) -> Option<FontData> {
    // A font is needed until the program ends, and egui shares a static one where it would copy an owned one.
    system.with_face_data(face, |bytes, index| FontData {
        font: Cow::Borrowed(bytes.to_vec().leak()),
        index,
        tweak: FontTweak::default(),
    })
}

/// Maps "I" to its serifed form, so that I8 cannot be read as 18. egui cannot turn on the font feature that does this.
fn with_serifed_i(inter: &[u8]) -> Option<Vec<u8>> {
    let font = FontRef::new(inter).ok()?;
    let cmap = font.cmap().ok()?;
    let serifed = cmap.map_codepoint(SERIFED_I)?;
    let full = cmap.encoding_records().iter().find_map(|record| match record.subtable(cmap.offset_data()) {
        Ok(CmapSubtable::Format12(table)) => Some(table),
        _ => None,
    })?;
    let mappings = full.iter().filter_map(|(code, glyph)| {
        char::from_u32(code).map(|character| (character, if character == 'I' { serifed } else { glyph }))
    });
    Some(FontBuilder::new().add_table(&Cmap::from_mappings(mappings).ok()?).ok()?.copy_missing_tables(font).build())
}

/// Notices the characters on screen that no loaded font has.
#[derive(Default)]
pub struct MissingCharacters {
    seen: HashSet<char>,
}

impl MissingCharacters {
    /// Returns those that this frame has drawn for the first time. It must be called after all drawing.
    pub fn collect(&mut self, context: &Context) -> BTreeSet<char> {
        let layers: Vec<_> = context.memory(|memory| memory.layer_ids().chain([egui::LayerId::background()]).collect());
        let mut new = BTreeSet::new();
        context.graphics(|graphics| {
            for entry in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
                if let Shape::Text(text) = &entry.shape
                    && !text.galley.text().is_ascii()
                    && text.galley.job.sections.iter().all(|section| section.format.font_id.family != icons())
                {
                    let characters = text.galley.text().chars().filter(|character| !character.is_ascii());
                    new.extend(characters.filter(|&character| self.seen.insert(character)));
                }
            }
        });
        // egui's `has_glyph` denies every character of the font that holds its replacement glyph.
        new.retain(|&character| context.fonts_mut(|fonts| fonts.glyph_width(&Font::Body.font(), character)) == 0.0);
        new
    }
}

/// System fonts that together have as many of `missing` as can be had, to be added with [`Context::add_font`].
pub fn fallbacks(system: &Database, mut missing: BTreeSet<char>) -> Vec<FontInsert> {
    let mut faces: Vec<&FaceInfo> = system.faces().collect();
    let is_sans = |face: &FaceInfo| ["Sans", "UI"].iter().any(|word| face.post_script_name.contains(word));
    faces.sort_by_key(|face| {
        let oddness = (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), face.monospaced);
        (oddness, !is_sans(face), face.post_script_name.len())
    });
    let mut found = Vec::new();
    for face in faces {
        let before = missing.len();
        if before == 0 {
            break;
        }
        system.with_face_data(face.id, |bytes, index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            let (cmap, has_outlines) =
                (font.cmap().ok()?, font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok());
            let is_drawn =
                |character| has_outlines && cmap.map_codepoint(character).is_some_and(|glyph| glyph.to_u32() != 0);
            missing.retain(|&character| !is_drawn(character));
            Some(())
        });
        if missing.len() < before {
            let families = [FontFamily::Proportional, bold()]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            found.extend(
                load(system, face.id).map(|data| FontInsert::new(&face.post_script_name, data, families.into())),
            );
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_i_has_serifs_and_every_other_letter_is_unchanged() {
        let inter = damascene_fonts_inter::INTER_VARIABLE;
        let patched = with_serifed_i(inter).unwrap();
        let glyph = |font: &[u8], character: char| FontRef::new(font).unwrap().cmap().unwrap().map_codepoint(character);
        assert_eq!(glyph(&patched, 'I'), glyph(inter, SERIFED_I));
        assert_ne!(glyph(&patched, 'I'), glyph(inter, 'I'));
        assert!("H1lJЖ★→".chars().all(|character| glyph(&patched, character) == glyph(inter, character)));
    }
}
