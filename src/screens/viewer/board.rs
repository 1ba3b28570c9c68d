//! The record on the board.

use bevy::prelude::{MessageReader, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Color32, Rect, Shape, Stroke, StrokeKind, Vec2},
};
use wuzi_record::{EditError, Mark, Notes, View};
use wuzi_rules::{Color, Point};

use super::coaching::{Coaching, explain_ruling};
use crate::{
    board::{Layout, Marks, Presence, Scene, Stone, five, stone_labels},
    input::{Intent, Viewing},
    notices::Notices,
    pacing::Pacing,
    records::{Tool, Viewer},
    settings::{Settings, Words},
    theme::colors,
};

pub fn click(
    mut intents: MessageReader<Intent>,
    mut viewer: ResMut<Viewer>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    (mut coaching, pacing): (Coaching, Res<Pacing>),
) {
    for intent in intents.read() {
        let &Intent::Point(point) = intent else { continue };
        if coaching.take_click(point, &pacing, &words, &mut notices) {
            continue;
        }
        if let Some(error) = viewer.click(point).err().filter(|&error| error != EditError::Occupied) {
            notices.toast = Some(words.edit_error(error));
        }
    }
}

pub fn compose(mut scene: ResMut<Scene>, viewer: Res<Viewer>, viewing: Res<Viewing>, coaching: Coaching) {
    let view = viewer.editor.view();
    let stone = |stone: &wuzi_record::Stone| Stone {
        point: stone.point,
        color: stone.color,
        presence: stone.number.map_or(Presence::Arranged, Presence::Played),
    };
    (scene.size, scene.stones) = (viewer.record().size(), view.stones.iter().map(stone).collect());
    let offers =
        viewer.record().node(viewer.editor.cursor()).notes().offers().filter(|&point| view.board.is_vacant(point));
    scene.stones.extend(offers.map(|point| Stone { point, color: view.to_move, presence: Presence::Offered }));
    match viewer.tool {
        Tool::Move => scene.consider(viewing.pointer, view.to_move),
        Tool::Stone(color) => scene.consider(viewing.pointer, color),
        Tool::Mark(_) | Tool::Label => {}
    }
    coaching.compose(&mut scene, &viewer, viewing.pointer);
}

/// Clears a vacant point of its lines, and gives the colour that shows on whatever is there.
fn ground(marks: &Marks, view: &View, point: Point) -> Color32 {
    match view.board.stone(point) {
        Some(Color::Black) => Color32::WHITE,
        Some(Color::White) => Color32::BLACK,
        None => {
            marks.disc(point, 0.72, colors().wood);
            colors().ink
        }
    }
}

fn notes(marks: &Marks, view: &View, notes: &Notes) {
    for (point, mark) in notes.marks.iter() {
        let (center, radius) = (marks.layout.center_of(point), 0.52 * marks.layout.stone_radius());
        let stroke = Stroke::new((0.05 * marks.layout.cell).max(1.5), ground(marks, view, point));
        let corner = |turns: f32| center + radius * 1.1 * Vec2::angled(turns * std::f32::consts::TAU);
        marks.painter.extend(match mark {
            Mark::Square => vec![Shape::rect_stroke(
                Rect::from_center_size(center, Vec2::splat(1.7 * radius)),
                0.0,
                stroke,
                StrokeKind::Middle,
            )],
            Mark::Triangle => vec![Shape::closed_line([0.75, 1.0 / 12.0, 5.0 / 12.0].map(corner).into(), stroke)],
            Mark::Cross => {
                [0.125, 0.375].map(|turns| Shape::line_segment([corner(turns), corner(turns + 0.5)], stroke)).into()
            }
            _ => vec![Shape::circle_stroke(center, radius, stroke)],
        });
    }
    for (point, label) in notes.labels.iter() {
        marks.caption(point, label, ground(marks, view, point));
    }
}

pub fn annotate(
    mut contexts: EguiContexts,
    (layout, scene, viewer): (Res<Layout>, Res<Scene>, Res<Viewer>),
    (settings, viewing, words): (Res<Settings>, Res<Viewing>, Res<Words>),
    coaching: Coaching,
) -> Result {
    let (marks, view) = (Marks::new(contexts.ctx_mut()?, &layout), viewer.editor.view());
    let (record, cursor, position) = (viewer.record(), viewer.editor.cursor(), viewer.position());
    let own = record.node(cursor).notes();
    let is_free = |point: Point| own.marks.get(point).is_none() && own.labels.get(point).is_none();
    let is_foreseen = |point| {
        scene.stones.iter().any(|stone| stone.point == point && matches!(stone.presence, Presence::Foreseen(_)))
    };
    let fouls = position.fouls().filter(|&(point, _)| view.to_move == Color::Black && !is_foreseen(point));
    fouls.for_each(|(point, _)| marks.cross(point, false));
    five(&marks, &position, 1.0);
    if settings.threats {
        coaching.draw_rows(&marks, &viewer);
    }
    let unmarked =
        Scene { stones: scene.stones.iter().copied().filter(|stone| is_free(stone.point)).collect(), ..*scene };
    stone_labels(&marks, &unmarked, settings.move_numbers, view.last_move.and_then(|played| played.point));
    // Where the record goes on in several ways, each gets a dot, and the main line's a ring as well.
    for (index, child) in record.children(cursor).enumerate().filter(|_| record.node(cursor).is_fork()) {
        let Some((point, color)) = record.node(child).played().and_then(|played| Some((played.point?, played.color)))
        else {
            continue;
        };
        if is_free(point) && view.board.is_vacant(point) {
            marks.disc(point, 0.36, if color == Color::Black { Color32::BLACK } else { Color32::WHITE });
        }
        if index == 0 {
            marks.ring(point, 0.8, colors().ink);
        }
    }
    notes(&marks, &view, own);
    coaching.draw(&marks, &scene, &viewer);
    if let Some(point) = viewing.pointer.filter(|_| viewer.tool == Tool::Move && !scene.has_foresight()) {
        explain_ruling(&marks, &viewer, point, &words);
    }
    Ok(())
}
