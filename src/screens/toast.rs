//! A few words over the foot of the board, and a sign that a file is being worked on.

use std::time::Duration;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align, Align2, CursorIcon, Id, LayerId, Order, Shape, Stroke, StrokeKind, layers::GraphicLayers, vec2},
};

use crate::{
    board::Layout,
    notices::Notices,
    pacing::Pacing,
    records::Desk,
    settings::Words,
    theme::{self, GAP, Theme, Type, colors},
};

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub fn show(
    mut contexts: EguiContexts,
    (layout, desk): (Res<Layout>, Res<Desk>),
    (mut notices, mut pacing): (ResMut<Notices>, ResMut<Pacing>),
    mut shown: Local<Option<(String, Duration)>>,
) -> Result {
    let (context, now) = (contexts.ctx_mut()?, pacing.now());
    if desk.is_busy() {
        context.set_cursor_icon(CursorIcon::Progress);
    }
    *shown =
        notices.toast.take().map(|text| (text, now + SHOWN_FOR)).or(shown.take().filter(|&(_, until)| until > now));
    let Some((text, until)) = &*shown else { return Ok(()) };
    pacing.wake_in(*until - now);
    let painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::new("toast")));
    let galley =
        theme::paragraph(&painter, text, Type::Body.font(), colors().text, 0.8 * layout.board.width(), Align::LEFT);
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size(), layout.board.shrink(6.0 * GAP));
    painter.rect(
        place.expand2(vec2(2.0 * GAP, 10.0)),
        theme::RADIUS,
        colors().control,
        Stroke::new(1.0, colors().faint),
        StrokeKind::Inside,
    );
    painter.galley(place.min, galley, colors().text);
    Ok(())
}

/// Names, chat and comments may be Chinese in any language. Without a font for them they show as boxes.
pub fn notice_missing_font(
    mut contexts: EguiContexts,
    (theme, words, mut notices): (Res<Theme>, Res<Words>, ResMut<Notices>),
    mut is_told: Local<bool>,
) -> Result {
    let is_chinese = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().contains(|character| ('\u{4e00}'..='\u{9fff}').contains(&character)));
    let has_boxes = |layers: &GraphicLayers| {
        layers.get(LayerId::background()).is_some_and(|layer| layer.all_entries().any(|entry| is_chinese(&entry.shape)))
    };
    if !theme.has_chinese && !*is_told && contexts.ctx_mut()?.graphics(has_boxes) {
        (notices.toast, *is_told) = (Some(words.get("language-no-font")), true);
    }
    Ok(())
}
