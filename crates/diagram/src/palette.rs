//! The 256 colours of a GIF frame.

use std::collections::{BinaryHeap, HashMap};

pub const TRANSPARENT: u8 = 255;

/// Returns a palette that leaves [`TRANSPARENT`] unused, and each pixel's index in it.
///
/// It uses median cut, because a learning quantizer such as NeuQuant would tint the few hundred pixels of one stone.
pub fn quantize(pixels: &[[u8; 3]]) -> (Vec<u8>, Vec<u8>) {
    let mut colors = pixels.to_vec();
    colors.sort_unstable();
    colors.dedup();
    let widest = |colors: &[[u8; 3]]| {
        let values = |channel: usize| colors.iter().map(move |color| color[channel]);
        let range = |channel| values(channel).max().unwrap_or(0) - values(channel).min().unwrap_or(0);
        (0..3).map(|channel| (range(channel), channel)).max().unwrap_or_default()
    };
    let mut boxes = BinaryHeap::from([(widest(&colors), colors)]);
    while boxes.len() < TRANSPARENT.into() && boxes.peek().is_some_and(|((range, _), _)| *range > 0) {
        let Some(((_, channel), mut lower)) = boxes.pop() else { break };
        lower.sort_unstable_by_key(|color| color[channel]);
        let upper = lower.split_off(lower.len() / 2);
        boxes.extend([lower, upper].map(|half| (widest(&half), half)));
    }
    let (mut palette, mut places) = (Vec::new(), HashMap::new());
    for (index, (_, colors)) in (0..=u8::MAX).zip(boxes) {
        let sum = |channel: usize| colors.iter().map(|color| usize::from(color[channel])).sum::<usize>();
        palette.extend([0, 1, 2].map(|channel| ((sum(channel) + colors.len() / 2) / colors.len().max(1)) as u8));
        places.extend(colors.into_iter().map(|color| (color, index)));
    }
    palette.resize(3 * 256, 0);
    (palette, pixels.iter().map(|pixel| places[pixel]).collect())
}
