//! One palette, one type scale and an eight-point grid.

mod atlas;
pub mod controls;
mod edges;
mod fonts;
mod palette;
mod paragraph;
pub mod pictures;
pub mod typing;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPreUpdateSet,
    egui::{
        self, Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle, TextureHandle,
        style::{ScrollAnimation, ScrollStyle},
    },
};
pub use fonts::FontSearch;
pub use palette::{BoardStyle, Shade, colors};
pub use paragraph::{mixed_paragraph, paragraph};
use wuzi_rules::ByColor;
use wuzi_text::Language;

use crate::{
    Phase,
    notices::Notices,
    pacing::Pacing,
    settings::{Settings, Words},
};

pub const DANGER: Color32 = Color32::from_rgb(0xdc, 0x45, 0x3c);
/// Hints and the winning five. The accent would be lost on the wood.
pub const JADE: Color32 = Color32::from_rgb(0x10, 0x94, 0x7a);

/// For a move's verdict, and dark enough for white signs.
pub const CAUTION: Color32 = Color32::from_rgb(0xa8, 0x84, 0x12);
pub const WARNING: Color32 = Color32::from_rgb(0xd0, 0x6a, 0x14);
pub const NEUTRAL: Color32 = Color32::from_rgb(0x56, 0x68, 0x80);
/// For a stone that is only a shape.
pub const BLACK_STONE: Color32 = Color32::from_gray(12);
pub const WHITE_STONE: Color32 = Color32::from_gray(236);

pub const GAP: f32 = 8.0;
pub const RADIUS: u8 = 10;
pub const CONTROL_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy)]
pub enum Type {
    Small,
    Note,
    Body,
    Strong,
    Title,
    Clock,
    Display,
}

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Type::Small => FontId::proportional(13.0),
            Type::Note => FontId::proportional(14.0),
            Type::Body => FontId::proportional(15.0),
            Type::Strong => bold(16.0),
            Type::Title => bold(24.0),
            Type::Clock => bold(30.0),
            Type::Display => bold(48.0),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, fonts::bold())
}

/// What the screens need of the theme. It exists once egui has its fonts.
#[derive(Resource)]
pub struct Theme {
    pub has_chinese: bool,
    pub stones: ByColor<TextureHandle>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>()
        .add_plugins(atlas::plugin)
        .add_systems(Startup, edges::mend)
        .add_systems(Update, follow_settings.in_set(Phase::Follow).run_if(resource_exists::<Theme>));
    let before_any_text = install.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_any_text.run_if(not(resource_exists::<Theme>)));
}

pub fn for_sprite(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

fn install(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut search: ResMut<FontSearch>,
    mut words: ResMut<Words>,
    mut notices: ResMut<Notices>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let chinese = search.finish();
    if chinese.is_none() && words.language() == Language::Chinese {
        *words = Words::new(Some(Language::English));
        notices.alert(words.get("language-zh-missing"), [words.get("language-no-font")]);
    }
    let stones = ByColor::from_fn(|color| {
        let picture = wuzi_art::stone(color, 72);
        let image = egui::ColorImage::from_rgba_unmultiplied([picture.side as usize; 2], &picture.rgba);
        context.load_texture("stone", image, egui::TextureOptions::LINEAR)
    });
    commands.insert_resource(Theme { has_chinese: chinese.is_some(), stones });
    context.set_fonts(fonts::definitions(chinese));
    // The board's sprites must follow any zoom, so only the setting changes it.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

fn follow_settings(
    mut contexts: EguiContexts,
    settings: Res<Settings>,
    (mut clear, mut pacing): (ResMut<ClearColor>, ResMut<Pacing>),
    mut followed: Local<Option<(Shade, BoardStyle, bool)>>,
) -> Result {
    let wanted = (settings.shade, settings.board, settings.reduced_motion);
    if followed.replace(wanted) != Some(wanted) {
        palette::adopt(settings.shade, settings.board);
        clear.0 = for_sprite(colors().background);
        pacing.is_still = settings.reduced_motion;
        pacing.stir();
        contexts.ctx_mut()?.all_styles_mut(|style| restyle(style, &settings));
    }
    Ok(())
}

fn restyle(style: &mut egui::Style, settings: &Settings) {
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
    style.scroll_animation = if settings.reduced_motion { ScrollAnimation::none() } else { ScrollAnimation::default() };
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, Type::Body.font());
    }
    style.interaction.selectable_labels = false;
    // egui waits out a tooltip's delay by drawing frames.
    (style.interaction.tooltip_delay, style.interaction.show_tooltips_only_when_still) = (0.0, false);
    style.spacing.item_spacing = egui::Vec2::splat(GAP);
    style.spacing.menu_margin = egui::Margin::same(GAP as i8);
    style.spacing.scroll = ScrollStyle {
        bar_width: 6.0,
        dormant_handle_opacity: 0.35,
        dormant_background_opacity: 0.0,
        ..ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    *visuals = if settings.shade == Shade::Dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    // One weight of letters for both shades, as `edges` treats dark on light and light on dark alike.
    visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::DARK_MODE_DEFAULT;
    // Hinting is set up anew for each size, so that a frame with new letters would take several times as long.
    visuals.text_options.font_hinting = false;
    visuals.override_text_color = Some(colors().text);
    (visuals.window_fill, visuals.window_stroke) = (colors().card, Stroke::new(1.0, colors().control_lit));
    // A blinking cursor would keep the frames coming.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, colors().accent));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colors().accent.gamma_multiply(0.35), Stroke::new(1.0, colors().text));
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(90) };
}
