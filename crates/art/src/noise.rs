/// A repeatable number from -1 to 1 for each lattice point.
pub fn white(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    (mixed >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Rises smoothly from 0 to 1 between `low` and `high`.
pub fn ramp(low: f32, high: f32, at: f32) -> f32 {
    let share = ((at - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Interpolates [`white`] noise between the lattice points. Both coordinates must be positive.
pub fn smooth(x: f32, y: f32) -> f32 {
    let (left, top) = (x as i32, y as i32);
    let (across, down) = (ramp(0.0, 1.0, x - left as f32), ramp(0.0, 1.0, y - top as f32));
    let row = |y| mix(white(left, y), white(left + 1, y), across);
    mix(row(top), row(top + 1), down)
}
