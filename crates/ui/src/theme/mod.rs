//! One palette, one type scale and an eight-point grid.

mod palette;

use egui::{
    Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle,
    style::{ScrollAnimation, ScrollStyle},
};
pub use palette::{BoardStyle, Palette, Shade};
use wuzi_view::board::Tone;

use crate::{Appearance, fonts};

pub const DANGER: Color32 = Color32::from_rgb(0xdc, 0x45, 0x3c);
/// For hints and the winning five, as the accent colour would be lost on the wood.
pub const JADE: Color32 = Color32::from_rgb(0x10, 0x94, 0x7a);
/// For a stone that is drawn as a flat shape.
pub const BLACK_STONE: Color32 = Color32::from_gray(12);
pub const WHITE_STONE: Color32 = Color32::from_gray(236);

pub const GAP: f32 = 8.0;
pub const RADIUS: u8 = 10;
pub const CARD_RADIUS: u8 = 12;
pub const CONTROL_HEIGHT: f32 = 40.0;

/// Each of these colours is dark enough for white signs.
pub fn tone_color(tone: Tone) -> Color32 {
    match tone {
        Tone::Good => JADE,
        Tone::Neutral => Color32::from_rgb(0x56, 0x68, 0x80),
        Tone::Caution => Color32::from_rgb(0xa8, 0x84, 0x12),
        Tone::Warning => Color32::from_rgb(0xd0, 0x6a, 0x14),
        Tone::Danger => DANGER,
    }
}

#[derive(Clone, Copy)]
pub enum Font {
    Caption,
    Small,
    Note,
    Body,
    Button,
    Strong,
    Heading,
    Title,
    Clock,
    Display,
    /// Bold, at a size that follows the window's, for a projector.
    Sized(f32),
}

impl Font {
    pub fn font(self) -> FontId {
        match self {
            Font::Caption => FontId::proportional(12.0),
            Font::Small => FontId::proportional(13.0),
            Font::Note => FontId::proportional(14.0),
            Font::Body => FontId::proportional(15.0),
            Font::Button => bold(14.0),
            Font::Strong => bold(16.0),
            Font::Heading => bold(18.0),
            Font::Title => bold(24.0),
            Font::Clock => bold(30.0),
            Font::Display => bold(42.0),
            Font::Sized(size) => bold(size.round().max(12.0)),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, fonts::bold())
}

/// Styles the few widgets that egui draws itself.
pub(crate) fn apply(style: &mut egui::Style, appearance: Appearance) {
    let (colors, is_still) = (Palette::new(appearance.shade, appearance.board), appearance.reduced_motion);
    style.animation_time = if is_still { 0.0 } else { 0.12 };
    style.scroll_animation = if is_still { ScrollAnimation::none() } else { ScrollAnimation::default() };
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, Font::Body.font());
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
    *visuals = if appearance.shade == Shade::Dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    // The window's shader blends dark on light and light on dark alike, so both shades get one weight of letters.
    visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::DARK_MODE_DEFAULT;
    // Hinting is set up anew for each size, so that a frame with new letters would take several times as long.
    visuals.text_options.font_hinting = false;
    visuals.override_text_color = Some(colors.text);
    (visuals.window_fill, visuals.window_stroke) = (colors.card, Stroke::new(1.0, colors.control_hovered));
    // A blinking cursor would keep the frames coming.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, colors.accent));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colors.accent.gamma_multiply(0.35), Stroke::new(1.0, colors.text));
    visuals.menu_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(90) };
}
