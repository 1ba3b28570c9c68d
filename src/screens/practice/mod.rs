//! Puzzles and the course.

mod lessons;
mod puzzles;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, Vec2, vec2},
};
use wuzi_rules::{Color, Point, Position};

use super::{Layer, Screen, showing};
use crate::{
    Phase,
    board::{Exhibit, Marks, Presence, Scene, Stone, five, stone_labels},
    theme::{self, Type, colors, widgets},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<lessons::Course>();
    app.add_systems(OnEnter(Screen::Puzzles), puzzles::open);
    app.add_systems(
        Update,
        (puzzles::click.in_set(Phase::Decide), puzzles::compose.in_set(Exhibit))
            .distributive_run_if(showing(Screen::Puzzles)),
    );
    app.add_systems(
        Update,
        (lessons::click.in_set(Phase::Decide), lessons::compose.in_set(Exhibit))
            .distributive_run_if(showing(Screen::Lesson)),
    );
    let screens = (
        puzzles::show.run_if(showing(Screen::Puzzles)),
        lessons::list.run_if(showing(Screen::Lessons)),
        lessons::show.run_if(showing(Screen::Lesson)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Panel));
}

/// The position, in which `moves` have been played.
fn exhibit(scene: &mut Scene, position: &Position, moves: &[Point]) {
    let presence = |point| {
        moves.iter().position(|&played| played == point).map_or(Presence::Arranged, |ply| Presence::Played(ply + 1))
    };
    scene.size = position.size();
    scene.stones =
        position.board().stones().map(|(point, color)| Stone { point, color, presence: presence(point) }).collect();
}

fn annotate(marks: &Marks, scene: &Scene, position: &Position, moves: &[Point], shows_fouls: bool) {
    position
        .fouls()
        .filter(|_| shows_fouls && position.outcome().is_none())
        .for_each(|(point, _)| marks.cross(point, false));
    five(marks, position, 1.0);
    stone_labels(marks, scene, true, moves.last().copied());
}

/// Whose move it is, beside a stone of that colour.
fn mover(ui: &mut Ui, theme: &theme::Theme, color: Color, text: &str) {
    let (_, row) = widgets::strip(ui, 28.0);
    widgets::stone(ui, theme, color, row.left_center() + vec2(12.0, 0.0), Vec2::splat(24.0));
    widgets::fitted(ui, row.with_min_x(row.left() + 36.0), Align2::LEFT_CENTER, text, Type::Strong, colors().text);
}
