/// A square picture in sRGB, with alpha that is not premultiplied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The width and the height, in pixels.
    pub side: u32,
    /// The pixels, four bytes each, row by row from the top.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Builds a picture by calling `paint` with each pixel's centre. Coordinates and channels run from 0 to 1.
    pub(crate) fn from_fn(side: u32, paint: impl Fn(f32, f32) -> [f32; 4]) -> Picture {
        let center = |index: u32| (index as f32 + 0.5) / side as f32;
        let mut rgba = Vec::with_capacity(4 * (side * side) as usize);
        for y in 0..side {
            for x in 0..side {
                rgba.extend(paint(center(x), center(y)).map(|channel| (channel * 255.0 + 0.5) as u8));
            }
        }
        Picture { side, rgba }
    }
}
