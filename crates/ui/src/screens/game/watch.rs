//! What the panel shows while two programs play: their figures, a graph, and the playback controls.

use egui::{Align2, Ui, pos2, vec2};
use wuzi_arena::SearchInfo;
use wuzi_table::{BySeat, Seat};
use wuzi_text::Text;
use wuzi_view::{
    choices::Speed,
    labels::{joined, line_prefixes},
    table::{Intent, TableView},
};

use super::{Action, GuessView};
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Chart, Icon, Variant},
};

const LINE_HEIGHT: f32 = 22.0;

/// What one program has reported so far.
#[derive(Clone, Default)]
pub struct Opinion {
    pub latest: SearchInfo,
    /// Black's chances as it rated them, each with the number of moves played before.
    pub curve: Vec<(usize, f32)>,
}

pub struct WatchView {
    pub opinions: BySeat<Opinion>,
    pub speed: Speed,
    /// A guess holds the game up, so it is offered only where no clock runs.
    pub may_guess: bool,
    pub guess: Option<GuessView>,
}

impl Opinion {
    /// "54% · depth 12 · 850k/s"
    pub(super) fn figures(&self, text: &Text) -> Option<String> {
        let speed = |speed: u64| match speed {
            1_000_000.. => format!("{:.1}M/s", speed as f32 / 1e6),
            _ => format!("{}k/s", speed.div_ceil(1000)),
        };
        let parts = [
            self.latest.win_rate.map(|rate| format!("{:.0}%", 100.0 * rate)),
            self.latest.depth.map(|depth| text.with("watch-depth", [("depth", depth.into())])),
            self.latest.nodes_per_second.filter(|&speed| speed > 0).map(speed),
        ];
        Some(joined(parts.into_iter().flatten())).filter(|figures| !figures.is_empty())
    }
}

/// Black's chances as each side sees them, and the play that each expects.
pub fn graph(ui: &mut Ui, height: f32, watch: &WatchView, table: &TableView) {
    let ((_, card), text, colors) = (widgets::card_row(ui, height), ui.localizer(), ui.colors());
    let (plot, lines) =
        card.shrink2(vec2(12.0, GAP)).split_top_bottom_at_y(card.bottom() - GAP / 2.0 - 2.0 * LINE_HEIGHT);
    let chart = Chart::of_chances(ui, plot, table.moves.names.as_ref().map_or(0, Vec::len).max(20));
    for (index, seat) in Seat::ALL.into_iter().enumerate() {
        let (opinion, is_dashed) = (&watch.opinions[seat], seat == Seat::Second);
        let ink = if is_dashed { colors.text } else { colors.accent };
        chart.curve(ui, opinion.curve.iter().map(|&(ply, chances)| pos2(ply as f32, chances)), ink, is_dashed);
        let row = lines.with_max_y(lines.top() + LINE_HEIGHT).translate(vec2(0.0, index as f32 * LINE_HEIGHT));
        let (key, words) = row.split_left_right_at_x(row.left() + 24.0);
        let legend = Chart {
            rect: key.with_max_x(key.right() - GAP),
            span: egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        };
        legend.curve(ui, [pos2(0.0, 0.5), pos2(1.0, 0.5)], ink, is_dashed);
        let color = text.color(table.players[seat].color);
        let expects = |line: String| text.with("watch-expects", [("color", (&color).into()), ("line", line.into())]);
        let wordings =
            line_prefixes(&opinion.latest.line).filter(|_| !table.is_over).map(expects).chain([color.clone()]);
        widgets::fitted(
            ui,
            words,
            Align2::LEFT_CENTER,
            &widgets::first_fitting(ui, words.width(), Font::Small, wordings),
            Font::Small,
            colors.muted,
        );
    }
}

pub fn controls(ui: &mut Ui, watch: &WatchView, table: &TableView) -> Option<Action> {
    let ((id, row), text) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer());
    let (icons, menus) = row.split_left_right_at_x(row.left() + 2.0 * (48.0 + GAP));
    let place = |index| widgets::column(icons.with_max_x(icons.right() - GAP), index, 2, GAP);
    let (glyph, key, variant) = if table.is_paused {
        (Icon::Play, "game-resume", Variant::Primary)
    } else {
        (Icon::Pause, "game-pause", Variant::Plain)
    };
    let pauses = widgets::icon_button(ui, place(0), glyph, &text.get(key), variant).clicked();
    let steps =
        widgets::icon_button(ui, place(1), Icon::StepForward, &text.get("watch-step"), Variant::Plain).clicked();
    let speeds = Speed::ALL.map(|speed| (speed, text.get(speed.message_key())));
    let speed =
        widgets::dropdown_at(ui, widgets::column(menus, 0, 2, GAP), &text.get("watch-speed"), &watch.speed, speeds);
    let opener =
        widgets::button_at(ui, widgets::column(menus, 1, 2, GAP), id, &text.get("watch-take-over"), Variant::Plain);
    let seats = Seat::ALL
        .map(|seat| (text.with("watch-play-as", [("color", text.color(table.players[seat].color).into())]), seat));
    let taken = widgets::menu(&opener, seats).map(Action::TakeOver);
    pauses
        .then_some(Intent::TogglePause.into())
        .or(steps.then_some(Action::Step))
        .or(speed.map(Action::Speed))
        .or(taken)
}
