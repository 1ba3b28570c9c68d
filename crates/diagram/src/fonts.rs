//! Inter, which is built in, and the system's fonts for whatever it lacks.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{
    FontResolver, Options, Tree,
    fontdb::{Database, Family, ID, Query, Source},
};

use wuzi_text::Language;

use crate::DiagramError;

pub const LATIN: &str = "'Inter Variable', Inter, sans-serif";

/// Every language's fonts for Chinese characters, as a CSS list.
pub static CHINESE: LazyLock<String> = LazyLock::new(|| css_list(families()) + "sans-serif");

fn families() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().flat_map(|language| language.system_fonts())
}

fn css_list(families: impl Iterator<Item = &'static str>) -> String {
    families.map(|family| format!("'{family}', ")).collect()
}

/// Gives the picture's Chinese characters the forms that they have in `language`.
pub fn in_language(svg: &str, language: Language) -> String {
    let start = "<tspan font-family=\"";
    svg.replace(start, &format!("{start}{}", css_list(language.system_fonts())))
}

static BUILT_IN: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
    fonts.set_sans_serif_family("Inter Variable");
    Arc::new(fonts)
});

/// The built-in font and the system's. Scanning the system can be slow, so it waits until a text needs it.
static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&BUILT_IN);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// Whether a known Chinese font is installed. Without one, Chinese text in a PNG, a GIF or a PDF may show as boxes.
pub fn has_chinese_font() -> bool {
    chinese_font(&ALL).is_some()
}

fn chinese_font(fonts: &Database) -> Option<ID> {
    let families: Vec<Family> = families().map(Family::Name).collect();
    fonts.query(&Query { families: &families, ..Query::default() })
}

/// usvg sets the Latin letters of a mixed line in the fallback font, which must match the Chinese beside them.
fn resolver() -> FontResolver<'static> {
    let any_font = FontResolver::default_fallback_selector();
    let select = move |character, tried: &[ID], fonts: &mut Arc<Database>| {
        chinese_font(fonts).filter(|font| !tried.contains(font)).or_else(|| any_font(character, tried, fonts))
    };
    FontResolver { select_fallback: Box::new(select), ..FontResolver::default() }
}

pub fn parse(svg: &str) -> Result<Tree, DiagramError> {
    let fontdb = Arc::clone(if svg.is_ascii() { &BUILT_IN } else { &ALL });
    Tree::from_str(svg, &Options { fontdb, font_resolver: resolver(), ..Options::default() }).map_err(DiagramError::of)
}
