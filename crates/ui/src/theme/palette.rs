//! The colours that depend on the player's settings.

use egui::Color32;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shade {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStyle {
    #[default]
    Maple,
    Cherry,
    /// Flat, outlined stones on white.
    Contrast,
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Color32,
    pub rail: Color32,
    pub card: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub control_disabled: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub faint: Color32,
    /// For what needs the player now.
    pub accent: Color32,
    pub accent_hovered: Color32,
    pub accent_tint: Color32,
    pub on_accent: Color32,
    pub danger_text: Color32,
    /// The board's average colour.
    pub wood: Color32,
    /// Lines and letters on the board.
    pub ink: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    background: rgb(0x1a1918),
    rail: rgb(0x111113),
    card: rgb(0x24252b),
    control: rgb(0x33353f),
    control_hovered: rgb(0x424552),
    control_disabled: rgb(0x28292f),
    text: rgb(0xf2eee4),
    muted: rgb(0xa4a6af),
    faint: rgb(0x6c6f79),
    accent: rgb(0xedb052),
    accent_hovered: rgb(0xf2be69),
    accent_tint: rgb(0x372e1f),
    on_accent: rgb(0x17191d),
    danger_text: rgb(0xff7d72),
    wood: rgb(0xdfb778),
    ink: rgb(0x4a351a),
};

const LIGHT: Palette = Palette {
    background: rgb(0xf0ece3),
    rail: rgb(0xe4ded1),
    card: rgb(0xfcfaf6),
    control: rgb(0xe2dccf),
    control_hovered: rgb(0xd2cab8),
    control_disabled: rgb(0xeae5da),
    text: rgb(0x24211c),
    muted: rgb(0x544e45),
    faint: rgb(0x968f81),
    accent: rgb(0x9a5a06),
    accent_hovered: rgb(0xae6a10),
    accent_tint: rgb(0xf8e7c6),
    on_accent: rgb(0xffffff),
    danger_text: rgb(0xb8281e),
    ..DARK
};

impl Palette {
    pub fn new(shade: Shade, board: BoardStyle) -> Palette {
        let (wood, ink) = match board {
            BoardStyle::Maple => (DARK.wood, DARK.ink),
            BoardStyle::Cherry => (rgb(0xbf8154), rgb(0x30190c)),
            BoardStyle::Contrast => (Color32::WHITE, Color32::BLACK),
        };
        Palette { wood, ink, ..if shade == Shade::Dark { DARK } else { LIGHT } }
    }
}

impl BoardStyle {
    /// The colour that the wood's texture is multiplied by, or `None` for a board without grain.
    pub fn wood_tint(self) -> Option<Color32> {
        match self {
            BoardStyle::Maple => Some(Color32::WHITE),
            BoardStyle::Cherry => Some(rgb(0xdbb8ba)),
            BoardStyle::Contrast => None,
        }
    }
}
