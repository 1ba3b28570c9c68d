//! Wuzi's pictures and sounds. They are computed, so they fit any size and need no files.

#![warn(missing_docs)]

mod noise;
mod picture;
mod sound;
mod stone;
mod wood;

pub use picture::Picture;
pub use sound::Sound;
pub use stone::{disc, flat_stone, shadow, stone};
pub use wood::{BOARD_SHADOW_MARGIN, board_shadow, wood};
