//! The analysis board: a record on the board, and tabs that browse, edit and study it.

mod analysis;
mod board;
mod coaching;
mod edit;
mod games;
pub(super) mod header;
mod moments;
pub(super) mod moves;
mod review;
pub(super) mod shortcuts;
mod tree;

use std::path::PathBuf;

use egui::{Align2, Ui, vec2};
use wuzi_record::{Editor, GameInfo, GameKind, NodeId, TextEncoding, Transform};
use wuzi_rules::{Color, Point, Position, Size};
use wuzi_view::{
    choices::Mode,
    lobby::{ClassMenu, LobbyAction},
};

pub(super) use self::{analysis::candidate_row, games::game_row};
pub use self::{
    analysis::{AnalysisAction, AnalysisView, Answer, Question},
    board::board,
    edit::Tool,
    games::CollectionView,
    moments::{Moments, Stage},
    review::{Retry, ReviewAction, ReviewView},
};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

pub(super) const TRANSPORT_HEIGHT: f32 = 68.0;
const ROOM_FOR_REVIEW_AND_FOOTER: f32 = 540.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
    Edit,
    Games,
}

pub struct View<'a> {
    pub editor: &'a Editor,
    /// The position at the editor's cursor.
    pub position: Position,
    pub file_name: Option<&'a str>,
    /// The encoding in which that file's text was read.
    pub encoding: Option<TextEncoding>,
    pub tab: Tab,
    pub tool: Tool,
    pub is_autoplaying: bool,
    pub shows_numbers: bool,
    pub recent_files: &'a [PathBuf],
    pub analysis: AnalysisView<'a>,
    pub review: ReviewView<'a>,
    /// The file's games, if it has several.
    pub collection: Option<CollectionView<'a>>,
    /// For the host of a lobby.
    pub class: Option<ClassMenu>,
}

impl View<'_> {
    /// The moments, while they take the place of the record's own position.
    fn moments(&self) -> Option<&Moments> {
        self.review.moments.filter(|_| self.tab == Tab::Review)
    }
}

/// A change to the record, or a move of its cursor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    GoTo(NodeId),
    /// Moves the cursor along its line, backwards if negative.
    Step(isize),
    /// Moves the cursor to a neighbouring variation.
    StepSideways(isize),
    Play(Point),
    Pass,
    Comment(String),
    Promote,
    Delete,
    Undo,
    Redo,
    SetToMove(Color),
    Transform(Transform),
    SetInfo(Box<GameInfo>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    New(Size),
    Browse,
    Open(PathBuf),
    /// Reads the open file again, in this encoding.
    Reopen(TextEncoding),
    /// Shows another game of the collection.
    Pick(usize),
    Save,
    SaveAs,
    Export,
    Print,
    CopyPosition,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Lobby(LobbyAction),
    Edit(Edit),
    File(FileAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    ChooseTab(Tab),
    ChooseTool(Tool),
    SearchGames(String),
    ToggleAutoplay,
    ToggleNumbers,
    /// Begins a game from the position at the cursor.
    PlayFromHere(Mode),
    /// Goes on with the unfinished game that the record holds.
    Resume,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let mut actions = shortcuts::read(ui);
    let ui = &mut widgets::panel(ui, "viewer");
    actions.extend(header::title_and_menus(ui, view));
    let tabs = [
        (Tab::Moves, "game-moves"),
        (Tab::Analysis, "viewer-analyse"),
        (Tab::Review, "viewer-review"),
        (Tab::Edit, "viewer-edit"),
    ];
    let tabs = tabs.into_iter().chain(view.collection.is_some().then_some((Tab::Games, "viewer-games")));
    let text = ui.localizer();
    actions.extend(widgets::tabs(ui, &view.tab, tabs.map(|(tab, key)| (tab, text.get(key)))).map(Action::ChooseTab));
    // A review needs the room, and holds for one rule only.
    let shows_review = view.tab == Tab::Review && view.review.review.is_some();
    if !shows_review || view.editor.record().info.rule.is_none() {
        actions.extend(header::rule(ui, view));
    }
    if let Some((review, moments)) = view.review.review.zip(view.moments()) {
        actions.extend(moments::show(ui, view, review, moments));
        return actions;
    }
    let has_footer = !shows_review || view.class.is_some() || ui.available_height() >= ROOM_FOR_REVIEW_AND_FOOTER;
    let footer = if has_footer { CONTROL_HEIGHT + GAP } else { 0.0 };
    let (_, room) = widgets::row(ui, ui.available_height() - TRANSPORT_HEIGHT - GAP - footer);
    let page = &mut widgets::area(ui, "viewer page", room);
    match (view.tab, &view.collection) {
        (Tab::Games, Some(collection)) => actions.extend(games::show(page, collection)),
        (Tab::Moves | Tab::Games, _) => actions.extend(moves::show(page, view).into_iter().map(Action::Edit)),
        (Tab::Analysis, _) => actions.extend(analysis::show(page, view)),
        (Tab::Review, _) => actions.extend(review::show(page, view)),
        (Tab::Edit, _) => widgets::scroll_area(page, room, "edit", |ui| actions.extend(edit::show(ui, view))),
    }
    actions.extend(transport(ui, view));
    // A game at this machine would end the lobby, so a host's class takes that place.
    actions.extend(match &view.class {
        Some(class) => class_menu(ui, class).map(Action::Lobby),
        None => has_footer.then(|| ways_to_play(ui, view)).flatten(),
    });
    actions
}

fn class_menu(ui: &mut Ui, class: &ClassMenu) -> Option<LobbyAction> {
    let (id, row) = widgets::row(ui, CONTROL_HEIGHT);
    let Some(status) = &class.status else {
        return widgets::offered_menu(
            &widgets::button_at(ui, row, id, &ui.tr("club-class"), Variant::Primary),
            &class.buttons,
        );
    };
    let [left, right] = [0, 1].map(|index| widgets::column(row, index, 2, GAP));
    let chosen = widgets::offered_menu(&widgets::button_at(ui, left, id, status, Variant::Primary), &class.buttons);
    let pupils = widgets::button_at(
        ui,
        right,
        id.with("pupils"),
        &ui.tr("club-hand-stones"),
        Variant::plain_if(!class.pupils.is_empty()),
    );
    widgets::offered_menu(&pupils, &class.pupils).or(chosen)
}

/// The slider and the buttons that move along the line. It also tells a screen reader the move that they lead to.
pub(super) fn transport(ui: &mut Ui, view: &View) -> Option<Action> {
    let ((_, card), text) = (widgets::card_row(ui, TRANSPORT_HEIGHT), ui.localizer());
    let played = view.editor.view().last_move.and_then(|played| {
        Some(text.with(
            "announce-move",
            [("color", text.color(played.color).into()), ("point", format!("{:#}", played.point?).into())],
        ))
    });
    access::announce(ui, "record", &played.unwrap_or_default());
    let (top, bottom) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 30.0);
    let (depth, last) = (view.editor.depth(), view.editor.line().len() - 1);
    let (track, count) = top.shrink2(vec2(GAP, 0.0)).split_left_right_at_x(top.right() - 72.0);
    widgets::fitted(ui, count, Align2::RIGHT_CENTER, &format!("{depth} / {last}"), Font::Small, ui.colors().muted);
    let (steps, play) = bottom.split_left_right_at_x(bottom.right() - 56.0);
    let dragged = widgets::slider(ui, track, &ui.tr("viewer-move-number"), depth, last);
    let target = widgets::step_arrows(ui, steps.with_max_x(steps.right() - GAP), depth, last).or(dragged);
    let (glyph, key, variant) = match view.is_autoplaying {
        true => (Icon::Pause, "game-pause", Variant::Selected),
        false => (Icon::Play, "viewer-autoplay", Variant::Quiet.enabled_if(last > 0)),
    };
    let toggles = widgets::icon_button(ui, play, glyph, &ui.tr(key), variant).clicked();
    target
        .map(|depth| Action::Edit(Edit::GoTo(view.editor.line()[depth])))
        .or(toggles.then_some(Action::ToggleAutoplay))
}

fn ways_to_play(ui: &mut Ui, view: &View) -> Option<Action> {
    let (record, may_play) = (view.editor.record(), view.position.outcome().is_none());
    let is_unfinished = !record.info.origin.seats.is_empty() && record.info.result.is_none();
    let may_resume = may_play && is_unfinished && view.editor.cursor() == record.end() && record.resume().is_ok();
    let (resume, friend) =
        (("library-continue", Action::Resume), ("viewer-play-friend", Action::PlayFromHere(Mode::Friends)));
    let ways = match record.info.origin.kind {
        _ if !may_resume => [("viewer-play-computer", Action::PlayFromHere(Mode::Computer)), friend],
        Some(GameKind::TwoPlayers) => [resume, ("mode-computer", Action::PlayFromHere(Mode::Computer))],
        _ => [resume, friend],
    };
    widgets::plain_buttons(ui, ways.map(|(key, action)| (key, may_play, action)))
}
