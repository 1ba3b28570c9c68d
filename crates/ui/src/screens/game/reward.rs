//! The rating and the stars under a result.

use egui::{Align2, Ui, emath::easing, lerp, vec2};
use wuzi_view::{
    labels::signed,
    stars::{Reward, Star},
};

use crate::{ContextExt, access, theme::Font, widgets};

/// The seconds in which the rating counts to its new value, and a new star grows.
const TIME: f32 = 0.45;
/// Only a new rating falls this far in one game, and it would look like a punishment without a word.
const STEEP_FALL: i32 = 80;

pub fn show(ui: &mut Ui, reward: &Reward) {
    let (text, colors, now) = (ui.localizer(), ui.colors(), ui.input(|input| input.time));
    let shown = widgets::recall::<Option<(Reward, f64)>>(ui, "reward").filter(|(shown, _)| shown == reward);
    let since = shown.map_or(now, |(_, since)| since);
    widgets::remember(ui, "reward", Some((reward.clone(), since)));
    let progress =
        if ui.environment().appearance.reduced_motion { 1.0 } else { ((now - since) as f32 / TIME).min(1.0) };
    if progress < 1.0 {
        ui.request_repaint();
    }

    let (_, row) = widgets::row(ui, 28.0);
    for (index, star) in Star::ALL.into_iter().enumerate() {
        let growth = if reward.new_stars.contains(&star) { easing::back_out(progress) } else { 1.0 };
        widgets::star(
            ui,
            row.left_center() + vec2(12.0 + 28.0 * index as f32, 0.0),
            23.0 * growth,
            reward.stars[index],
        );
    }
    let rating = |value: i32, change| {
        text.with("rating-news", [("rating", value.to_string().into()), ("change", signed(change).into())])
    };
    if let Some((before, after)) = reward.rating {
        let counted = rating(lerp(before as f32..=after as f32, progress).round() as i32, after - before);
        widgets::fitted(
            ui,
            row.with_min_x(row.left() + 88.0),
            Align2::RIGHT_CENTER,
            &counted,
            Font::Strong,
            colors.accent,
        );
    }
    if reward.rating.is_some_and(|(before, after)| before - after >= STEEP_FALL) {
        widgets::hint(ui, text.get("rating-jumps"));
    }
    let new = reward.new_stars.iter().map(|star| text.with("star-new", [("name", star.name(&text).into())]));
    for line in new.clone() {
        widgets::label(ui, line, Font::Small, colors.accent);
    }
    let spoken = reward.rating.map(|(before, after)| rating(after, after - before)).into_iter().chain(new);
    access::announce(ui, "reward", &spoken.collect::<Vec<_>>().join("\n"));
}
