//! PNG and GIF output, rendered from the SVG.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::{Pixmap, Transform};
use wuzi_record::{NodeId, Notes, Record, Stone};

use crate::{
    DiagramError, Style,
    board::Painter,
    fonts,
    palette::{TRANSPARENT, quantize},
};

/// How long a GIF shows the last position, in hundredths of a second.
const FINAL_PAUSE: u16 = 300;

/// Draws the same picture as [`crate::svg`], as a PNG file.
pub fn png(record: &Record, node: NodeId, style: &Style) -> Result<Vec<u8>, DiagramError> {
    render(&crate::svg(record, node, style), None)?.encode_png().map_err(DiagramError::of)
}

/// Renders any square SVG without text at `pixels` a side, and returns its RGBA bytes row by row.
pub fn rasterize(svg: &str, pixels: u32) -> Result<Vec<u8>, DiagramError> {
    let tree = resvg::usvg::Tree::from_str(svg, &resvg::usvg::Options::default()).map_err(DiagramError::of)?;
    let mut picture = Pixmap::new(pixels, pixels).ok_or_else(|| DiagramError::of("it has no pixels"))?;
    let scale = pixels as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    Ok(picture.take_demultiplied())
}

/// Draws the game from its start to `node` as a looping GIF, one stone a frame. Marks and labels are left out.
pub fn gif(record: &Record, node: NodeId, style: &Style) -> Result<Vec<u8>, DiagramError> {
    gif_with_progress(record, node, style, |_| {})
}

/// As [`gif`], and tells `progress` after each frame what share of them is drawn, from 0 to 1.
pub fn gif_with_progress(
    record: &Record,
    node: NodeId,
    style: &Style,
    mut progress: impl FnMut(f32),
) -> Result<Vec<u8>, DiagramError> {
    let painter = Painter::framing(&record.view_at(node), &Notes::default(), style);
    let paint = |body: &str, under: &Pixmap| render(&painter.document(body), Some(under));
    let whole =
        |stone: &Stone, is_last| painter.shadow(stone) + &painter.stone(stone) + &painter.number(stone, is_last);
    let empty = render(&painter.document(&(painter.surface() + &painter.grid(&Notes::default()))), None)?;
    let mut encoder =
        Encoder::new(Vec::new(), empty.width() as u16, empty.height() as u16, &[]).map_err(DiagramError::of)?;
    encoder.set_repeat(Repeat::Infinite).map_err(DiagramError::of)?;

    let mut steps = record.path_to(node);
    steps.retain(|&id| {
        let step = record.node(id);
        id == Record::ROOT
            || step.played().is_some_and(|played| played.point.is_some())
            || !step.notes().setup.is_empty()
    });
    // Each stone is drawn once onto `settled`, so a long game costs no more for each move than a short one.
    let (mut settled, mut drawn, mut shown) = (empty.clone(), Vec::new(), None);
    for (index, &id) in steps.iter().enumerate() {
        let mut stones = record.view_at(id).stones;
        let last = stones.pop_if(|stone| record.node(id).played().is_some_and(|it| it.point == Some(stone.point)));
        if !stones.starts_with(&drawn) {
            (settled, drawn) = (empty.clone(), Vec::new());
        }
        settled = paint(&stones[drawn.len()..].iter().map(|stone| whole(stone, false)).collect::<String>(), &settled)?;
        drawn = stones;
        let picture = paint(&last.map(|stone| whole(&stone, true)).unwrap_or_default(), &settled)?;

        let mut frame = difference(shown.as_ref(), &picture);
        let delay = (style.move_time.as_millis() / 10).clamp(2, 6000) as u16;
        (frame.delay, frame.dispose) =
            (if index + 1 == steps.len() { FINAL_PAUSE } else { delay }, DisposalMethod::Keep);
        encoder.write_frame(&frame).map_err(DiagramError::of)?;
        shown = Some(picture);
        progress((index + 1) as f32 / steps.len() as f32);
    }
    encoder.into_inner().map_err(DiagramError::of)
}

fn render(svg: &str, under: Option<&Pixmap>) -> Result<Pixmap, DiagramError> {
    let tree = fonts::parse(svg)?;
    let size = tree.size().to_int_size();
    let pixmap = under.cloned().or_else(|| Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.ok_or_else(|| DiagramError::of("it has no size"))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// A frame of only the pixels that changed, in the smallest rectangle around them.
fn difference(before: Option<&Pixmap>, after: &Pixmap) -> Frame<'static> {
    fn row(pixmap: &Pixmap, y: usize) -> &[[u8; 4]] {
        let width = pixmap.width() as usize;
        &pixmap.data().as_chunks().0[y * width..][..width]
    }
    let (width, height) = (after.width() as usize, after.height() as usize);
    let differs = |x: usize, y: usize| before.is_none_or(|before| row(before, y)[x] != row(after, y)[x]);
    let rows: Vec<usize> =
        (0..height).filter(|&y| before.is_none_or(|before| row(before, y) != row(after, y))).collect();
    let has_change = |&x: &usize| rows.iter().any(|&y| differs(x, y));
    let (left, right) = ((0..width).find(has_change).unwrap_or(0), (0..width).rfind(has_change).unwrap_or(0));
    let (top, bottom) = (rows.first().copied().unwrap_or(0), rows.last().copied().unwrap_or(0));

    let changed: Vec<(usize, usize)> =
        rows.iter().flat_map(|&y| (left..=right).map(move |x| (x, y))).filter(|&(x, y)| differs(x, y)).collect();
    let colors = changed.iter().map(|&(x, y)| row(after, y)[x]).map(|[red, green, blue, _]| [red, green, blue]);
    let (palette, indices) = quantize(&colors.collect::<Vec<_>>());
    let span = right - left + 1;
    let mut pixels = vec![TRANSPARENT; span * (bottom - top + 1)];
    for (&(x, y), index) in changed.iter().zip(indices) {
        pixels[(y - top) * span + x - left] = index;
    }
    let frame = Frame::from_palette_pixels(span as u16, (bottom - top + 1) as u16, pixels, palette, Some(TRANSPARENT));
    Frame { left: left as u16, top: top as u16, ..frame }
}
