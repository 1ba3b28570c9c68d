//! The tab that arranges a position, marks it, and says who played.

use egui::Ui;
use wuzi_record::{GameInfo, GameResult, Mark, Transform};
use wuzi_rules::Color;

use super::{Action, Edit, FileAction, View};
use crate::{
    ContextExt,
    screens::setup::board_size,
    widgets::{self, TextField, captioned},
};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    Stone(Color),
    Mark(Mark),
    Label,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (text, editor, mut tool, mut to_move) = (ui.localizer(), view.editor, view.tool, view.editor.view().to_move);
    let colors = Color::ALL.map(|color| (color, text.color(color)));
    let stones = colors.clone().map(|(color, name)| (Tool::Stone(color), name));
    widgets::choice(
        ui,
        "viewer-tool",
        &mut tool,
        [(Tool::Move, text.get("viewer-tool-move"))].into_iter().chain(stones),
    );
    let marks = [(Mark::Circle, "○"), (Mark::Square, "□"), (Mark::Triangle, "△"), (Mark::Cross, "×")];
    let marks =
        marks.map(|(mark, sign)| (Tool::Mark(mark), sign.into())).into_iter().chain([(Tool::Label, "A".into())]);
    let tool = widgets::segments(ui, &text.get("viewer-marks"), &tool, marks).unwrap_or(tool);
    let mut actions = Vec::from_iter((tool != view.tool).then_some(Action::ChooseTool(tool)));

    widgets::choice(ui, "viewer-side", &mut to_move, colors);
    actions.extend((to_move != editor.view().to_move).then_some(Action::Edit(Edit::SetToMove(to_move))));
    let buttons = [
        ("viewer-rotate", true, Edit::Transform(Transform::RotateClockwise)),
        ("viewer-mirror", true, Edit::Transform(Transform::MirrorLeftRight)),
        ("action-pass", true, Edit::Pass),
    ];
    actions.extend(widgets::plain_buttons(ui, buttons).map(Action::Edit));
    if view.file_name.is_none() && editor.line().len() == 1 && editor.view().stones.is_empty() {
        actions.extend(board_size(ui, editor.record().size()).map(|size| Action::File(FileAction::New(size))));
    }
    let info = game_info(ui, editor.record().info.clone());
    actions.extend((info != editor.record().info).then(|| Action::Edit(Edit::SetInfo(Box::new(info)))));
    actions
}

fn game_info(ui: &mut Ui, mut info: GameInfo) -> GameInfo {
    let text = ui.localizer();
    let mut line = |key: &str, value: &mut String| {
        captioned(ui, text.get(key), |ui, name| TextField::new(name, value, 200).show(ui))
    };
    line("color-black", &mut info.players[Color::Black]);
    line("color-white", &mut info.players[Color::White]);
    line("viewer-event", &mut info.event);
    line("viewer-date", &mut info.date);
    let plain = [None, Some(Some(Color::Black)), Some(Some(Color::White)), Some(None)]
        .map(|winner| winner.map(GameResult::new));
    let results: Vec<_> =
        [info.result.clone()].into_iter().chain(plain.into_iter().filter(|result| *result != info.result)).collect();
    widgets::list_choice(
        ui,
        "viewer-result",
        &mut info.result,
        results.into_iter().map(|result| (result.clone(), text.recorded_result(result.as_ref()))),
    );
    info
}
