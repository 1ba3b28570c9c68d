//! One palette, one type scale and an eight-point grid.

mod fonts;
pub mod typing;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPreUpdateSet,
    egui::{self, Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle, TextureHandle, style::ScrollStyle},
};
pub use fonts::FontSearch;
use wuzi_rules::ByColor;

pub const BACKGROUND: Color32 = Color32::from_rgb(0x17, 0x19, 0x1d);
pub const CARD: Color32 = Color32::from_rgb(0x22, 0x25, 0x2c);
pub const CONTROL: Color32 = Color32::from_rgb(0x2d, 0x32, 0x3b);
pub const CONTROL_LIT: Color32 = Color32::from_rgb(0x3a, 0x40, 0x4b);
pub const TEXT: Color32 = Color32::from_rgb(0xee, 0xea, 0xe1);
pub const MUTED: Color32 = Color32::from_rgb(0x9d, 0xa0, 0xa8);
pub const FAINT: Color32 = Color32::from_rgb(0x62, 0x66, 0x70);
/// For what needs the player now.
pub const ACCENT: Color32 = Color32::from_rgb(0xe6, 0xac, 0x4e);
pub const ACCENT_LIT: Color32 = Color32::from_rgb(0xf2, 0xbe, 0x69);
pub const ACCENT_WASH: Color32 = Color32::from_rgb(0x3c, 0x35, 0x28);
pub const DANGER: Color32 = Color32::from_rgb(0xdc, 0x45, 0x3c);
pub const DANGER_TEXT: Color32 = Color32::from_rgb(0xff, 0x7d, 0x72);
/// Lines and letters on the wood.
pub const INK: Color32 = Color32::from_rgb(0x4a, 0x35, 0x1a);
/// Hints and the winning five. The accent would be lost on the wood.
pub const JADE: Color32 = Color32::from_rgb(0x10, 0x94, 0x7a);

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
    app.insert_resource(ClearColor(for_sprite(BACKGROUND)));
    let before_any_text = install.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_any_text.run_if(not(resource_exists::<Theme>)));
}

pub fn for_sprite(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

fn install(mut commands: Commands, mut contexts: EguiContexts, mut search: ResMut<FontSearch>) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let chinese = search.finish();
    let stones = ByColor::from_fn(|color| {
        let picture = wuzi_art::stone(color, 72);
        let image = egui::ColorImage::from_rgba_unmultiplied([picture.side as usize; 2], &picture.rgba);
        context.load_texture("stone", image, egui::TextureOptions::LINEAR)
    });
    commands.insert_resource(Theme { has_chinese: chinese.is_some(), stones });
    context.set_fonts(fonts::definitions(chinese));
    // The board's sprites are placed in points, which must stay the window's logical pixels.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(style);
}

fn style(style: &mut egui::Style) {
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
    *visuals = egui::Visuals::dark();
    visuals.override_text_color = Some(TEXT);
    (visuals.window_fill, visuals.window_stroke) = (CARD, Stroke::new(1.0, CONTROL_LIT));
    // A blinking cursor would keep the frames coming.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, ACCENT));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (ACCENT.gamma_multiply(0.35), Stroke::new(1.0, TEXT));
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(120) };
}
