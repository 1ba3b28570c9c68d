//! The Classic AI's editor: a profile's scores, and a heat map of what they make of a position.

mod scores;

use egui::{Align2, Ui};
use wuzi_arena::{
    Tally,
    classic::{Profile, heat_map},
};
use wuzi_rules::{Point, Position, Rule, Size};
use wuzi_view::{
    board::{BoardView, Mark},
    choices::Contender,
    labels::{contender_name, score_line},
};

use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, TextField, Variant},
};

pub const MAX_NAME_CHARS: usize = 32;
/// The number of games in a test of a profile.
pub const TEST_GAMES: u32 = 100;

pub struct View<'a> {
    /// Empty for the default profile.
    pub name: &'a str,
    pub profile: &'a Profile,
    pub rule: Rule,
    /// The stones on the board, alternating from Black.
    pub stones: &'a [Point],
    pub rival: &'a Contender,
    pub rivals: Vec<Contender>,
    /// The results of the latest test so far.
    pub tally: Option<Tally>,
    pub is_testing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Profile),
    Duplicate,
    Rename(String),
    Share,
    Delete,
    ClearBoard,
    ChooseRival(Contender),
    StartTest,
    StopTest,
}

fn abbreviated(score: f64) -> String {
    match score.round() {
        score if score >= 999_500.0 => format!("{:.0}M", score / 1e6),
        score if score >= 1000.0 => format!("{:.0}k", score / 1e3),
        score => score.to_string(),
    }
}

pub fn board(ui: &Ui, view: &View) -> BoardView {
    let (text, pointer, mut position) =
        (ui.localizer(), crate::board::pointer(ui), Position::new(view.rule, Size::STANDARD));
    for &point in view.stones {
        position.play_unchecked(point);
    }
    let (map, mut board) = (heat_map(&position, view.profile), BoardView::alternating(Size::STANDARD, view.stones));
    let hottest = map.iter().map(|heat| heat.score).fold(1.0, f64::max);
    for heat in &map {
        if heat.own.is_forbidden() {
            board.marks.push(Mark::Forbidden(heat.point));
        } else if heat.score > 0.0 {
            // The scores span many powers of ten.
            let warmth = (heat.score.ln_1p() / hottest.ln_1p()).powi(2) as f32;
            board.marks.push(Mark::Heat { point: heat.point, warmth, label: abbreviated(heat.score) });
        }
        if Some(heat.point) == pointer {
            let mover = text.with("viewer-to-move", [("color", text.color(position.to_move()).into())]);
            let (title, detail) =
                (format!("{mover} · {}", text.heat_title(heat)), Some(text.heat_reasons(heat).join("\n")));
            board.marks.push(Mark::Note { point: heat.point, title, detail });
        }
    }
    BoardView { is_interactive: true, ..board }
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (ui, mut profile) = (&mut widgets::panel(ui, "classic"), view.profile.clone());
    let mut actions = Vec::from_iter(header(ui, view));
    let (_, room) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - 4.0 * GAP);
    widgets::scroll_area(ui, room, "scores", |ui| scores::show(ui, &mut profile));
    actions.extend((profile != *view.profile).then_some(Action::Change(profile)));
    actions.extend(test(ui, view));
    actions
}

fn header(ui: &mut Ui, view: &View) -> Option<Action> {
    let (text, draft_key) = (ui.localizer(), format!("new name of {}", view.name));
    let title = contender_name(&Contender::Classic(view.name.into()), &text);
    let opener = widgets::header_with_menu(ui, &title, &[], Icon::Ellipsis, &text.get("game-menu"));
    let items = [
        ("editor-duplicate", Action::Duplicate),
        ("editor-share", Action::Share),
        ("editor-clear", Action::ClearBoard),
    ];
    let own = [
        ("editor-rename", Action::Rename(view.name.into())),
        ("editor-reset", Action::Change(Profile::default())),
        ("editor-delete", Action::Delete),
    ];
    let items = items.into_iter().chain(own.into_iter().filter(|_| !view.name.is_empty()));
    let mut action = widgets::menu(&opener, items.map(|(key, action)| (text.get(key), action)));
    // The menu's Rename only opens the field for the new name.
    let mut draft: Option<String> = match action.take_if(|action| matches!(action, Action::Rename(_))) {
        Some(_) => Some(view.name.into()),
        None => widgets::recall(ui, &draft_key),
    };
    if let Some(name) = &mut draft
        && TextField::new(&text.get("editor-name"), name, MAX_NAME_CHARS).with_button(
            ui,
            text.get("editor-rename"),
            Variant::Primary,
        )
    {
        action = draft.take().map(Action::Rename);
    }
    widgets::remember(ui, &draft_key, draft);
    action
}

fn test(ui: &mut Ui, view: &View) -> Option<Action> {
    let ((id, row), text) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer());
    let (left, right) = row.split_left_right_at_x(row.right() - 88.0);
    let rivals = view.rivals.iter().map(|rival| (rival.clone(), contender_name(rival, &text)));
    let rival =
        widgets::dropdown_at(ui, left.with_max_x(left.right() - GAP), &text.get("side-opponent"), view.rival, rivals);
    let (key, variant, action) = match view.is_testing {
        true => ("editor-stop", Variant::Plain, Action::StopTest),
        false => ("editor-test", Variant::Primary, Action::StartTest),
    };
    let is_clicked = widgets::button_at(ui, right, id, &text.get(key), variant).clicked();
    let (report, ink) = match &view.tally {
        None => (text.with("editor-test-about", [("count", TEST_GAMES.into())]), ui.colors().muted),
        Some(tally) => (format!("{} / {TEST_GAMES} · {}", tally.games(), score_line(tally, &text)), ui.colors().text),
    };
    let (_, line) = widgets::row(ui, 2.0 * GAP);
    widgets::fitted(ui, line, Align2::LEFT_CENTER, &report, Font::Small, ink);
    rival.map(Action::ChooseRival).or(is_clicked.then_some(action))
}
