//! A few words over the foot of the board, and a sign that a file is being worked on.

use std::time::Duration;

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, CursorIcon, Id, LayerId, Order, Stroke, StrokeKind, vec2},
};

use crate::{
    board::Layout,
    notices::Notices,
    pacing::Pacing,
    records::Desk,
    theme::{self, GAP, Type},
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
    let galley = painter.layout(text.clone(), Type::Body.font(), theme::TEXT, 0.8 * layout.board.width());
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size(), layout.board.shrink(6.0 * GAP));
    painter.rect(
        place.expand2(vec2(2.0 * GAP, 10.0)),
        theme::RADIUS,
        theme::CONTROL,
        Stroke::new(1.0, theme::FAINT),
        StrokeKind::Inside,
    );
    painter.galley(place.min, galley, theme::TEXT);
    Ok(())
}
