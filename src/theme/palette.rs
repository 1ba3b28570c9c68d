//! The colours that depend on the player's settings. Every part of every screen reads them, so they are global.

use std::sync::RwLock;

use bevy_egui::egui::Color32;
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
    pub card: Color32,
    pub control: Color32,
    pub control_lit: Color32,
    pub control_off: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub faint: Color32,
    /// For what needs the player now.
    pub accent: Color32,
    pub accent_lit: Color32,
    pub accent_wash: Color32,
    pub on_accent: Color32,
    pub danger_text: Color32,
    /// The board's average.
    pub wood: Color32,
    /// Lines and letters on the board.
    pub ink: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    background: rgb(0x17191d),
    card: rgb(0x22252c),
    control: rgb(0x2d323b),
    control_lit: rgb(0x3a404b),
    control_off: rgb(0x22252c),
    text: rgb(0xeeeae1),
    muted: rgb(0x9da0a8),
    faint: rgb(0x626670),
    accent: rgb(0xe6ac4e),
    accent_lit: rgb(0xf2be69),
    accent_wash: rgb(0x3c3528),
    on_accent: rgb(0x17191d),
    danger_text: rgb(0xff7d72),
    wood: rgb(0xdfb778),
    ink: rgb(0x4a351a),
};

const LIGHT: Palette = Palette {
    background: rgb(0xf0ece3),
    card: rgb(0xfcfaf6),
    control: rgb(0xe2dccf),
    control_lit: rgb(0xd2cab8),
    control_off: rgb(0xeae5da),
    text: rgb(0x24211c),
    muted: rgb(0x544e45),
    faint: rgb(0x968f81),
    accent: rgb(0x9a5a06),
    accent_lit: rgb(0xae6a10),
    accent_wash: rgb(0xf8e7c6),
    on_accent: rgb(0xffffff),
    danger_text: rgb(0xb8281e),
    ..DARK
};

static CURRENT: RwLock<Palette> = RwLock::new(DARK);

pub fn colors() -> Palette {
    CURRENT.read().map_or(DARK, |palette| *palette)
}

pub(super) fn adopt(shade: Shade, board: BoardStyle) {
    let (wood, ink) = match board {
        BoardStyle::Maple => (DARK.wood, DARK.ink),
        BoardStyle::Cherry => (rgb(0xbf8154), rgb(0x30190c)),
        BoardStyle::Contrast => (Color32::WHITE, Color32::BLACK),
    };
    if let Ok(mut current) = CURRENT.write() {
        *current = Palette { wood, ink, ..if shade == Shade::Dark { DARK } else { LIGHT } };
    }
}
