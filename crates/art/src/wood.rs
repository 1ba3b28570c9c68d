use crate::{
    Picture,
    noise::{mix, ramp, smooth},
};

const PALE: [f32; 3] = [0.925, 0.775, 0.52];
const DARK: [f32; 3] = [0.80, 0.615, 0.35];
/// The radius of the corners, as a fraction of the board's side.
const CORNER_RADIUS: f32 = 0.014;

/// Paints a quarter-sawn wooden board with rounded corners and no grid, `side` pixels across.
pub fn wood(side: u32) -> Picture {
    Picture::from_fn(side, |x, y| {
        // The grain runs down the board, wandering a little.
        let across = 1.0 + x + 0.012 * smooth(3.0 * x + 7.0, 2.2 * y);
        let grain = 0.20 * smooth(11.0 * across, 0.8 * y)
            + 0.17 * smooth(70.0 * across, 1.6 * y + 20.0)
            + 0.15 * smooth(210.0 * across, 4.0 * y + 40.0)
            + 0.07 * smooth(420.0 * across, 45.0 * y + 60.0);
        let (from_x, from_y) = ((x - 0.5).abs(), (y - 0.5).abs());
        let into_corner = |from_middle: f32| (from_middle - 0.5 + CORNER_RADIUS).max(0.0);
        let to_edge = CORNER_RADIUS - (into_corner(from_x).powi(2) + into_corner(from_y).powi(2)).sqrt();
        // The light comes from the upper left, and the edge is darkened so that it looks rounded.
        let light = (1.015 - 0.02 * (x + y) - 0.07 * (from_x * from_x + from_y * from_y))
            * mix(0.86, 1.0, ramp(0.0, 0.004, to_edge));
        let [red, green, blue] = [0, 1, 2].map(|channel| light * mix(PALE[channel], DARK[channel], 0.36 + grain));
        [red, green, blue, (to_edge * side as f32 + 0.5).clamp(0.0, 1.0)]
    })
}

/// How far [`board_shadow`] reaches beyond the board on each side, as a share of the board's width.
pub const BOARD_SHADOW_MARGIN: f32 = 0.03;

/// The soft shadow that a board casts on the table.
pub fn board_shadow(side: u32) -> Picture {
    let blur = 2.0 * BOARD_SHADOW_MARGIN;
    let cover = |along: f32| ramp(0.0, blur, along.min(1.0 - along));
    Picture::from_fn(side, |x, y| [0.0, 0.0, 0.0, cover(x) * cover(y)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grain_runs_downwards_and_the_corners_are_cut() {
        let board = wood(512);
        let pixel = |x: usize, y: usize| &board.rgba[4 * (512 * y + x)..][..4];
        let roughness = |right, down| -> u32 {
            (100..400).map(|at| u32::from(pixel(at, at)[1].abs_diff(pixel(at + right, at + down)[1]))).sum()
        };
        assert!(roughness(2, 0) > 3 * roughness(0, 2));
        assert_eq!([pixel(0, 0)[3], pixel(256, 0)[3]], [0, 255]);
    }
}
