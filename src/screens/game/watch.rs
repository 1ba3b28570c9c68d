//! What the panel shows while two programs play: their figures, a graph, and the controls of the show.

use bevy_egui::egui::{Align2, Ui, pos2, vec2};
use wuzi_table::Seat;

use super::{Panel, Request};
use crate::{
    ai::{Opinion, Speed},
    input::Intent,
    screens::{labels::shortenings, score_line},
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors,
        pictures::Chart,
        widgets::{self, Look},
    },
};

const LINE_HEIGHT: f32 = 22.0;

impl Panel<'_> {
    /// "54% · depth 12 · 850k/s"
    pub(super) fn figures(&self, seat: Seat) -> Option<String> {
        let Opinion { latest, .. } = self.commentary.opinion(seat);
        let speed = |speed: u64| {
            if speed >= 1_000_000 {
                format!("{:.1}M/s", speed as f32 / 1e6)
            } else {
                format!("{}k/s", speed.div_ceil(1000))
            }
        };
        let parts = [
            latest.win_rate.map(|rate| format!("{:.0}%", 100.0 * rate)),
            latest.depth.map(|depth| self.words.with("watch-depth", [("depth", depth.into())])),
            latest.nodes_per_second.filter(|&speed| speed > 0).map(speed),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).filter(|figures| !figures.is_empty())
    }

    /// Black's chances as each side sees them, and the play that each expects.
    pub(super) fn graph(&self, ui: &mut Ui, height: f32) {
        let (_, card) = widgets::plate(ui, height);
        let game = self.session.game();
        let (plot, lines) =
            card.shrink2(vec2(12.0, GAP)).split_top_bottom_at_y(card.bottom() - GAP / 2.0 - 2.0 * LINE_HEIGHT);
        let chart = self.theme.chart_of_chances(ui, plot, game.moves().len().max(20));
        for (index, seat) in Seat::ALL.into_iter().enumerate() {
            let (opinion, ink) =
                (self.commentary.opinion(seat), if seat == Seat::First { colors().accent } else { colors().text });
            chart.curve(
                ui,
                opinion.curve.iter().map(|&(ply, chances)| pos2(ply as f32, chances)),
                ink,
                seat == Seat::Second,
            );
            let row = lines.with_max_y(lines.top() + LINE_HEIGHT).translate(vec2(0.0, index as f32 * LINE_HEIGHT));
            let (key, text) = row.split_left_right_at_x(row.left() + 24.0);
            Chart::of_chances(key.shrink2(vec2(4.0, 0.0)).translate(vec2(-4.0, 0.0)), 1).curve(
                ui,
                [pos2(0.0, 0.5), pos2(1.0, 0.5)],
                ink,
                seat == Seat::Second,
            );
            let color = self.words.color(game.color_of(seat));
            let expects =
                |line: String| self.words.with("watch-expects", [("color", (&color).into()), ("line", line.into())]);
            let wordings = shortenings(&opinion.latest.line)
                .filter(|_| game.verdict().is_none())
                .map(expects)
                .chain([color.clone()]);
            let expects = widgets::fitting(ui, text.width(), Type::Small, wordings);
            widgets::fitted(ui, text, Align2::LEFT_CENTER, &expects, Type::Small, colors().muted);
        }
    }

    pub(super) fn series_strip(&self, ui: &mut Ui) -> Option<Request> {
        let tournament = &self.series?.tournament;
        let (id, card) = widgets::strip(ui, 56.0);
        let (response, _) =
            widgets::surface(ui, card, id, if self.viewing.shows_standings { Look::Chosen } else { Look::Plain });
        let number = self.session.label.series.as_ref().map_or(0, |&(_, number)| number) + 1;
        let title = match tournament.next_pairing() {
            Some(_) => {
                self.words.with("series-game", [("number", number.into()), ("count", tournament.total_games().into())])
            }
            None => self.words.get("series-over"),
        };
        let detail = if tournament.players() == 2 {
            score_line(&tournament.tally(0, 1), self.words)
        } else {
            self.words.get("series-round-robin")
        };
        let inner = card.shrink2(vec2(2.0 * GAP, 0.0));
        widgets::two_lines(ui, inner, (&title, colors().text), (&detail, colors().muted));
        let key = if self.viewing.shows_standings { "series-board" } else { "series-standings" };
        widgets::fitted(
            ui,
            inner.shrink2(vec2(0.0, 10.0)),
            Align2::RIGHT_TOP,
            &self.words.get(key),
            Type::Small,
            colors().accent,
        );
        response.clicked().then_some(Request::ToggleStandings)
    }

    pub(super) fn show_controls(&self, ui: &mut Ui, speed: Speed) -> Option<Request> {
        let (game, words) = (self.session.game(), self.words);
        let (id, row) = widgets::strip(ui, CONTROL_HEIGHT);
        let is_running = game.verdict().is_none();
        let button = |index: usize, key: &str, look| {
            widgets::button_at(ui, widgets::column(row, index, 4, GAP / 2.0), id.with(index), &words.get(key), look)
        };
        let pause = if game.is_paused() {
            button(0, "game-resume", Look::Primary)
        } else {
            button(0, "game-pause", Look::plain_if(is_running))
        };
        let step = button(1, "watch-step", Look::plain_if(is_running));
        let (_, speed_key) = Speed::ALL.into_iter().find(|&(named, _)| named == speed)?;
        let speeds = widgets::menu(
            &button(2, speed_key, Look::Plain),
            Speed::ALL.map(|(speed, key)| (words.get(key), Request::Speed(speed))),
        );
        let seat = |seat| {
            (words.with("watch-play-as", [("color", words.color(game.color_of(seat)).into())]), Request::TakeOver(seat))
        };
        let seats = widgets::menu(&button(3, "watch-take-over", Look::plain_if(is_running)), Seat::ALL.map(seat));
        pause
            .clicked()
            .then_some(Request::Intent(Intent::TogglePause))
            .or(step.clicked().then_some(Request::Step))
            .or(speeds)
            .or(seats)
    }
}
