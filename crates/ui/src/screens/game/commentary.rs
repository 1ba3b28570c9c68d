//! The spectator's evaluation bar, chart and sentences, and the guessing game.

use egui::{Align, Align2, Color32, Id, Rect, Stroke, StrokeKind, Ui, accesskit::Role, pos2, vec2};
use wuzi_view::commentary::{Comment, CommentaryView};

use super::Action;
use crate::{
    ContextExt, access,
    text_layout::paragraph,
    theme::{self, Font, tone_color},
    widgets::{self, Chart, Variant},
};

const BAR_TIME: f32 = 0.3;

/// The state of the guessing game, in words.
pub struct GuessView {
    /// `None` while no guess is awaited.
    pub question: Option<String>,
    pub verdict: Option<String>,
    pub score: String,
}

/// Black's share from below, beside the board.
pub fn evaluation_bar(ui: &Ui, view: &CommentaryView) {
    let Some(&(_, black)) = view.chances.last() else { return };
    let board = ui.page().main;
    let bar = Rect::from_x_y_ranges(board.left() - 13.0..=board.left() - 4.0, board.y_range());
    let time = if ui.environment().appearance.reduced_motion { 0.0 } else { BAR_TIME };
    let share = ui.animate_value_with_time(Id::new("evaluation"), black, time);
    let painter = ui.layer_painter(ui.layer_id());
    painter.rect_filled(bar, 4.0, theme::WHITE_STONE);
    painter.with_clip_rect(bar.with_min_y(bar.bottom() - share * bar.height())).rect_filled(
        bar,
        4.0,
        theme::BLACK_STONE,
    );
    painter.rect_stroke(bar, 4.0, Stroke::new(1.0, ui.colors().faint), StrokeKind::Outside);
    let name = ui.localizer().with("commentary-chances", [("rate", format!("{:.0}%", 100.0 * black).into())]);
    access::painted(ui, bar, Role::Meter, &name);
}

pub fn chart(ui: &mut Ui, view: &CommentaryView) {
    let ((_, card), moves) = (widgets::card_row(ui, 72.0), view.chances.last().map_or(0, |&(moves, _)| moves));
    Chart::of_shares(
        ui,
        card.shrink(10.0),
        moves.max(20),
        view.chances.iter().map(|&(moves, black)| pos2(moves as f32, black)),
    );
}

/// As many as fit, the latest at the top.
fn comments(ui: &Ui, room: Rect, comments: &[Comment]) {
    let (colors, mut top) = (ui.colors(), room.top());
    for comment in comments {
        let is_latest = comment.number == comments[0].number;
        let ink = if is_latest { colors.text } else { colors.muted };
        let galley = paragraph(ui.painter(), &comment.text, Font::Body.font(), ink, room.width() - 40.0, Align::LEFT);
        let place = Rect::from_min_size(pos2(room.left() + 40.0, top), galley.size());
        if place.bottom() > room.bottom() {
            break;
        }
        let pill = Rect::from_min_size(pos2(room.left(), top - 1.0), vec2(32.0, 20.0));
        let (fill, figure) =
            if is_latest { (tone_color(comment.tone), Color32::WHITE) } else { (colors.control, colors.muted) };
        ui.painter().rect_filled(pill, 10.0, fill);
        widgets::paint_fitted(ui, pill, Align2::CENTER_CENTER, &comment.number.to_string(), Font::Caption, figure);
        ui.painter().galley(place.min, galley, ink);
        access::painted(ui, place, Role::Label, &format!("{}. {}", comment.number, comment.text));
        top = place.bottom() + 10.0;
    }
}

fn guessing(ui: &mut Ui, guess: &GuessView) {
    let colors = ui.colors();
    let lines = [(&guess.verdict, Font::Body, colors.accent), (&guess.question, Font::Strong, colors.text)];
    for (line, font, color) in lines {
        if let Some(line) = line {
            widgets::label(ui, line, font, color);
        }
    }
    widgets::hint(ui, guess.score.clone());
    access::announce(
        ui,
        "guess",
        &[&guess.verdict, &guess.question].map(|line| line.clone().unwrap_or_default()).join("\n"),
    );
}

/// `may_guess` offers the guessing game.
pub fn show(
    ui: &mut Ui,
    card: Rect,
    view: &CommentaryView,
    guess: Option<&GuessView>,
    may_guess: bool,
) -> Option<Action> {
    let text = ui.localizer();
    widgets::paint_card(ui, card);
    let inner = card.shrink2(vec2(12.0, 10.0));
    let has_button = may_guess && inner.height() >= 96.0;
    let (room, button) = inner.split_top_bottom_at_y(inner.bottom() - if has_button { 34.0 } else { 0.0 });
    let words = &mut widgets::area(ui, "commentary", room);
    if let Some(guess) = guess {
        guessing(words, guess);
    } else if let Some(proven) = view.proven.as_ref().filter(|_| room.height() >= 96.0) {
        widgets::label(words, proven, Font::Strong, words.colors().accent);
    }
    if view.comments.is_empty() && guess.is_none() {
        widgets::placeholder(ui, room, text.get("commentary-empty"));
    }
    let unsaid: Vec<Comment> =
        view.comments.iter().filter(|it| Some(&it.text) != view.proven.as_ref()).cloned().collect();
    comments(ui, room.with_min_y(words.cursor().top() + 2.0), &unsaid);
    access::announce(ui, "commentary", view.comments.first().map_or("", |latest| &latest.text));
    let label = text.get(if guess.is_some() { "guess-stop" } else { "guess-start" });
    let toggles = has_button && widgets::button_at(ui, button, ui.id().with("guess"), &label, Variant::Plain).clicked();
    toggles.then_some(Action::Guess(guess.is_none()))
}
