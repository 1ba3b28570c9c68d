use wuzi_rules::Color;

use crate::{
    Picture,
    noise::{mix, ramp, smooth},
};

/// Paints a disc that fills the picture, with a smooth edge. `paint` gets coordinates from -1 to 1.
fn round(side: u32, paint: impl Fn(f32, f32) -> [f32; 3]) -> Picture {
    Picture::from_fn(side, |x, y| {
        let (x, y) = (2.0 * x - 1.0, 2.0 * y - 1.0);
        let [red, green, blue] = paint(x, y);
        [red, green, blue, ((1.0 - x.hypot(y)) * side as f32 / 2.0).clamp(0.0, 1.0)]
    })
}

/// Paints a plain white disc, `side` pixels across, for the caller to tint.
pub fn disc(side: u32) -> Picture {
    round(side, |_, _| [1.0; 3])
}

/// Paints a stone without shading, `side` pixels across: pure black, or pure white inside a black ring.
pub fn flat_stone(color: Color, side: u32) -> Picture {
    let edge = 2.0 / side as f32;
    round(side, |x, y| [if color == Color::White { 1.0 - ramp(0.86 - edge, 0.86, x.hypot(y)) } else { 0.0 }; 3])
}

/// Paints a slate or clamshell stone, `side` pixels across and lit from the upper left.
pub fn stone(color: Color, side: u32) -> Picture {
    round(side, |x, y| {
        // A stone is a lens, flatter than a ball.
        let height = (1.0 - 0.8 * (x * x + y * y)).max(0.0).sqrt();
        let lit = (-0.36 * x - 0.46 * y + 0.76 * height).clamp(0.0, 1.0);
        let gleam = |width: f32| (-((x + 0.36).powi(2) + (y + 0.42).powi(2)) / (width * width)).exp();
        let rim = ramp(0.72, 1.0, x.hypot(y));
        match color {
            Color::Black => {
                let board_glow = 0.05 * rim * ramp(0.0, 1.2, x + y);
                let shade = 0.035 + 0.085 * lit.powi(3) + 0.17 * gleam(0.46) + 0.14 * gleam(0.2);
                [shade + board_glow, 1.04 * shade + 0.8 * board_glow, 1.14 * shade + 0.5 * board_glow]
            }
            Color::White => {
                let shell = 0.008 * smooth(9.0 * (x + 0.35 * y + 0.12 * y * y + 2.0), y + 2.0);
                let shade = mix(0.66, 0.955, lit.powf(0.8)) + 0.06 * gleam(0.36) + shell - 0.04 * rim;
                [shade, 0.99 * shade, mix(0.93, 0.965, lit) * shade]
            }
        }
    })
}

/// Paints a stone's shadow, `side` pixels across: a black disc that fades out towards its edge.
pub fn shadow(side: u32) -> Picture {
    Picture::from_fn(side, |x, y| [0.0, 0.0, 0.0, ramp(0.5, 0.24, (x - 0.5).hypot(y - 0.5))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stones_are_round_and_far_apart_in_brightness_at_any_size() {
        for side in [9, 44, 200] {
            let [black, white] = Color::ALL.map(|color| stone(color, side));
            let middle = 4 * (side * (side / 2) + side / 2) as usize;
            assert!(black.rgba[middle] < 60 && white.rgba[middle] > 200);
            assert_eq!([black.rgba[3], black.rgba[middle + 3]], [0, 255]);
        }
    }
}
