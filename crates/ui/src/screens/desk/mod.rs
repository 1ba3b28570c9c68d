//! The study desk: the analysis board's record, with a strong player's tools.

mod board;
mod drill;
mod engine;
mod engine_options;
mod explorer;
mod openings;
mod records;

use egui::Ui;

pub use self::{
    board::board,
    drill::{DrillAction, DrillSource, DrillView},
    engine::{Click, EngineAction, EngineView, OutsideView, Progress},
    engine_options::EngineOptions,
    explorer::{ExplorerAction, ExplorerView, Filters, FoundGame, Scope},
    openings::OpeningsAction,
    records::{OpenRecord, RecordId, RecordsAction},
};
use super::viewer;
use crate::{ContextExt, theme::GAP, widgets};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    Moves,
    #[default]
    Engine,
    Explore,
    Openings,
    Drill,
}

pub struct View<'a> {
    /// The record on the board.
    pub record: viewer::View<'a>,
    pub tab: Tab,
    pub records: &'a [OpenRecord],
    pub engine: EngineView<'a>,
    pub explorer: ExplorerView<'a>,
    pub drill: DrillView<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Viewer(viewer::Action),
    ChooseTab(Tab),
    Records(RecordsAction),
    Engine(EngineAction),
    Explorer(ExplorerAction),
    Openings(OpeningsAction),
    Drill(DrillAction),
    /// Goes to the analysis board, which reviews and edits.
    OpenViewer,
}

impl View<'_> {
    /// Whether a drill's position takes the place of the record's.
    pub fn is_drilling(&self) -> bool {
        self.tab == Tab::Drill && self.drill.drill.is_some_and(|drill| drill.exercise().is_some())
    }
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let keys = if view.is_drilling() { Vec::new() } else { viewer::shortcuts::read(ui) };
    let mut actions: Vec<Action> = keys.into_iter().map(Action::Viewer).collect();
    let (text, ui) = (ui.localizer(), &mut widgets::panel(ui, "desk"));
    actions.extend(viewer::header::title_and_menus(ui, &view.record).map(Action::Viewer));
    actions.extend(records::show(ui, view));
    let tabs = [
        (Tab::Moves, "game-moves"),
        (Tab::Engine, "desk-engine"),
        (Tab::Explore, "desk-explore"),
        (Tab::Openings, "desk-openings"),
        (Tab::Drill, "desk-drill"),
    ];
    actions.extend(widgets::tabs(ui, &view.tab, tabs.map(|(tab, key)| (tab, text.get(key)))).map(Action::ChooseTab));
    let below = if view.is_drilling() { 0.0 } else { viewer::TRANSPORT_HEIGHT + GAP };
    let (_, room) = widgets::row(ui, ui.available_height() - below);
    let page = &mut widgets::area(ui, "desk page", room);
    widgets::remember(page, engine::POINTED_LINE, None::<wuzi_study::Candidate>);
    match view.tab {
        Tab::Moves => {
            let edits = viewer::moves::show(page, &view.record);
            actions.extend(edits.into_iter().map(|edit| Action::Viewer(viewer::Action::Edit(edit))));
        }
        Tab::Engine => actions.extend(engine::show(page, view)),
        Tab::Explore => actions.extend(explorer::show(page, view).into_iter().map(Action::Explorer)),
        Tab::Openings => actions.extend(openings::show(page, &view.record.position).map(Action::Openings)),
        Tab::Drill => actions.extend(drill::show(page, view).map(Action::Drill)),
    }
    if !view.is_drilling() {
        actions.extend(viewer::transport(ui, &view.record).map(Action::Viewer));
    }
    actions
}

/// "73%"
fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// "950", "12k" or "3.4M". These prefixes are the same in every engine's window, whatever its language.
fn short_count(count: u64) -> String {
    let (unit, prefix) =
        [(1e9, "G"), (1e6, "M"), (1e3, "k")].into_iter().find(|&(unit, _)| count as f64 >= unit).unwrap_or((1.0, ""));
    let scaled = count as f64 / unit;
    format!("{scaled:.*}{prefix}", usize::from(scaled < 10.0 && unit > 1.0))
}
