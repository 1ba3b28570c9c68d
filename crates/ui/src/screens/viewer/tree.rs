//! The variations around the cursor. Each column holds the moves that the record has at one point of the current line,
//! so the cost of drawing does not grow with the record.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use wuzi_record::{Editor, NodeId, Record};
use wuzi_rules::Color;

use wuzi_view::labels::move_name;

use crate::{
    ContextExt,
    theme::{self, Font},
    widgets,
};

const CELL: Vec2 = vec2(56.0, 26.0);
const PILL: Vec2 = vec2(42.0, 22.0);

/// The first of `shown` places out of `count`, such that `wanted` is near their middle.
fn window_start(wanted: usize, shown: usize, count: usize) -> usize {
    wanted.saturating_sub(shown / 2).min(count.saturating_sub(shown))
}

/// Draws one node, and returns whether it was clicked.
fn pill(ui: &Ui, center: Pos2, editor: &Editor, id: NodeId, is_on_line: bool) -> bool {
    let (node, rect) = (editor.record().node(id), Rect::from_center_size(center, PILL));
    let (label, fill, ink) = match node.played() {
        None => (
            ui.tr(if id == Record::ROOT { "viewer-start" } else { "viewer-set-up" }),
            ui.colors().control,
            ui.colors().text,
        ),
        Some(played) => {
            let label = move_name(played.point);
            if played.color == Color::Black {
                (label, theme::BLACK_STONE, Color32::WHITE)
            } else {
                (label, theme::WHITE_STONE, Color32::BLACK)
            }
        }
    };
    let (response, _) = widgets::list_item(ui, rect, ui.id().with(id), &label, id == editor.cursor());
    let strength = if is_on_line || response.hovered() { 1.0 } else { 0.7 };
    ui.painter().rect_filled(rect, 5.5, fill.gamma_multiply(strength));
    widgets::paint_fitted(ui, rect, Align2::CENTER_CENTER, &label, Font::Small, ink.gamma_multiply(strength.max(0.8)));
    ui.painter().rect_stroke(rect, 5.5, Stroke::new(1.0, ui.colors().control_hovered), StrokeKind::Inside);
    if id == editor.cursor() {
        ui.painter().rect_stroke(rect, 5.5, Stroke::new(2.0, ui.colors().accent), StrokeKind::Outside);
    }
    if !node.notes().comment.is_empty() {
        ui.painter().circle_filled(rect.right_top() + vec2(-2.0, 2.0), 3.5, theme::JADE);
    }
    response.clicked()
}

/// Returns the node that is clicked.
pub fn show(ui: &Ui, room: Rect, editor: &Editor) -> Option<NodeId> {
    let (record, line) = (editor.record(), editor.line());
    let (columns, rows) = ((room.width() / CELL.x) as usize, ((room.height() / CELL.y) as usize).max(1));
    let first_column = window_start(editor.depth(), columns, line.len());
    let left = room.left() + (room.width() - columns as f32 * CELL.x) / 2.0;
    if line.len() == 1 {
        widgets::placeholder(ui, room.with_min_y(room.top() + CELL.y), ui.tr("viewer-no-moves"));
    }
    let (mut clicked, mut before) = (None, None);
    for (column, &on_line) in line.iter().skip(first_column).take(columns).enumerate() {
        let siblings: Vec<NodeId> =
            record.node(on_line).parent().map_or(vec![on_line], |parent| record.children(parent).collect());
        let first_row = window_start(siblings.iter().position(|&id| id == on_line).unwrap_or(0), rows, siblings.len());
        let from: Option<Pos2> = before;
        for (row, &id) in siblings.iter().skip(first_row).take(rows).enumerate() {
            let center = pos2(left, room.top()) + CELL * vec2(column as f32 + 0.5, row as f32 + 0.5);
            let (entry, exit) = (center - vec2(PILL.x / 2.0, 0.0), center + vec2(PILL.x / 2.0, 0.0));
            let (stroke, bend) = (
                Stroke::new(1.5, if id == on_line { ui.colors().muted } else { ui.colors().faint }),
                center.x - CELL.x / 2.0,
            );
            if let Some(from) = from {
                ui.painter().add(Shape::line(vec![from, pos2(bend, from.y), pos2(bend, entry.y), entry], stroke));
            }
            // A stub says that the variation goes on, and a longer line that there are more out of view.
            if record.node(id).first_child().is_some() {
                ui.painter().line_segment([exit, exit + vec2(4.0, 0.0)], stroke);
            }
            let more =
                f32::from(row + 1 == rows && first_row + rows < siblings.len()) - f32::from(row == 0 && first_row > 0);
            if more != 0.0 {
                let ends = [pos2(bend, entry.y), pos2(bend, entry.y + more * CELL.y / 2.0)];
                ui.painter().line_segment(ends, Stroke::new(1.5, ui.colors().faint));
            }
            before = if id == on_line { Some(exit) } else { before };
            clicked = clicked.or(pill(ui, center, editor, id, id == on_line).then_some(id));
        }
    }
    clicked
}
