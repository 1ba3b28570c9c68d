//! The viewer: a record on the board, and tabs that browse, edit and study it.

mod analysis;
mod board;
mod coaching;
mod edit;
mod export;
mod file;
mod games;
mod keys;
mod moves;
mod review;
mod tree;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use wuzi_rules::Point;
use wuzi_study::Review;

pub(super) use self::export::Exporting;
use super::{
    Layer, Screen, area_of,
    exits::{Destination, Exits},
    header_with, showing,
};
use crate::{
    Phase,
    board::{Exhibit, Layout},
    choices::Mode,
    coach::{Analysis, Reviewer},
    lan::Lan,
    notices::Notices,
    pacing::Pacing,
    records::{FileOrder, Opened, Tool, Viewer},
    session::{Begin, Session},
    settings::{Settings, Words},
    theme::{
        self, CONTROL_HEIGHT, GAP, Theme, colors, controls,
        widgets::{self, Look},
    },
};

const AUTOPLAY_STEP: Duration = Duration::from_millis(900);
const TRANSPORT_HEIGHT: f32 = 68.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
    Edit,
    Games,
}

/// How the next record is to be shown.
#[derive(Resource, Default)]
pub struct Arrival {
    pub tab: Tab,
    /// With this many stones on the board.
    pub stones: Option<usize>,
}

/// How the record is being looked at.
#[derive(Resource, Default)]
struct Reading {
    tab: Tab,
    /// When autoplay takes its next step.
    next_step: Option<Duration>,
    /// The part of a step that the wheel has turned.
    wheel: f32,
    /// The best move whose row the pointer is on.
    pointed_at: Option<Point>,
    /// Where Back leads: to this mode's game, or else to the screen.
    whence: (Option<Mode>, Screen),
}

/// All that the viewer's parts work with.
#[derive(SystemParam)]
struct Bench<'w> {
    viewer: ResMut<'w, Viewer>,
    reading: ResMut<'w, Reading>,
    exporting: ResMut<'w, Exporting>,
    analysis: ResMut<'w, Analysis>,
    reviewer: ResMut<'w, Reviewer>,
    words: Res<'w, Words>,
    theme: Res<'w, Theme>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    pacing: ResMut<'w, Pacing>,
    lan: Option<Res<'w, Lan>>,
    files: MessageWriter<'w, FileOrder>,
    begin: MessageWriter<'w, Begin>,
    exits: Exits<'w>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>().init_resource::<Arrival>().init_resource::<Exporting>();
    app.add_systems(OnExit(Screen::Viewer), |mut reviewer: ResMut<Reviewer>| reviewer.cancel());
    app.add_systems(Update, (arrive.in_set(Phase::Follow), keys::drop_files.in_set(Phase::Decide)));
    app.add_systems(
        Update,
        (
            (board::click, autoplay, coaching::name_the_position).chain().in_set(Phase::Decide),
            board::compose.in_set(Exhibit),
        )
            .distributive_run_if(showing(Screen::Viewer))
            .distributive_run_if(resource_exists::<Viewer>),
    );
    let panel = (board::annotate, show).chain().run_if(showing(Screen::Viewer)).run_if(resource_exists::<Viewer>);
    app.add_systems(EguiPrimaryContextPass, (panel, keys::anywhere).in_set(Layer::Panel));
    app.add_systems(EguiPrimaryContextPass, (export::show, file::ask_about_edits).in_set(Layer::Dialog));
}

fn arrive(
    mut opened: MessageReader<Opened>,
    (screen, session): (Res<State<Screen>>, Option<Res<Session>>),
    (viewer, mut reading, mut arrival): (Option<ResMut<Viewer>>, ResMut<Reading>, ResMut<Arrival>),
    (mut reviewer, pacing): (ResMut<Reviewer>, Res<Pacing>),
    mut exits: Exits,
) {
    let Some(mut viewer) = viewer.filter(|_| opened.read().any(|opened| *opened != Opened::WayOut)) else {
        return opened.clear();
    };
    let Arrival { tab, stones } = std::mem::take(&mut *arrival);
    (reading.tab, reading.next_step) = (if viewer.collection.is_some() { Tab::Games } else { tab }, None);
    let record = viewer.record();
    let node = stones.and_then(|stones| record.main_line().find(|&id| record.view_at(id).stones.len() >= stones));
    node.into_iter().for_each(|node| _ = viewer.editor.go_to(node));
    if tab == Tab::Review && Review::saved_in(viewer.record(), viewer.record().end(), viewer.rule()).is_none() {
        reviewer.start(&viewer, &pacing);
    }
    if *screen != Screen::Viewer {
        let back = Some(**screen).filter(|screen| matches!(screen, Screen::Library | Screen::Puzzles));
        reading.whence = (session.map(|session| session.mode), back.unwrap_or_default());
        exits.head_for(Destination::Screen(Screen::Viewer));
    }
}

fn autoplay(mut viewer: ResMut<Viewer>, mut reading: ResMut<Reading>, mut pacing: ResMut<Pacing>) {
    let now = pacing.now();
    if reading.next_step.is_some_and(|due| due <= now) {
        reading.next_step = viewer.editor.step(1).then_some(now + AUTOPLAY_STEP);
    }
    reading.next_step.into_iter().for_each(|due| pacing.wake_in(due - now));
}

impl Bench<'_> {
    fn go_back(&mut self) {
        self.reading.next_step = None;
        match std::mem::take(&mut self.reading.whence) {
            _ if self.lan.is_some() => self.exits.head_for(Destination::Screen(Screen::Lobby)),
            (Some(mode), _) if mode != Mode::Lan => drop(self.begin.write(Begin::Continue(mode))),
            (_, screen) => self.exits.head_for(Destination::Screen(screen)),
        }
    }

    fn toggle_autoplay(&mut self) {
        let editor = &mut self.viewer.editor;
        let starts = self.reading.next_step.is_none();
        let rewinds = starts && editor.depth() + 1 == editor.line().len() && editor.go_to_depth(0);
        self.reading.next_step =
            starts.then(|| self.pacing.now() + if rewinds { AUTOPLAY_STEP } else { Duration::ZERO });
    }

    fn title(&self) -> String {
        // The name of a saved game's file says nothing.
        let name = match (&self.viewer.name, self.viewer.record().info.origin.kind) {
            (_, Some(kind)) if self.viewer.collection.is_none() => self.words.game_kind(kind),
            (name, _) => name.clone().unwrap_or_else(|| self.words.get("viewer-untitled")),
        };
        if self.viewer.editor.is_dirty() { format!("• {name}") } else { name }
    }

    fn tabs(&mut self, ui: &mut egui::Ui) {
        let tabs = [
            (Tab::Moves, "game-moves"),
            (Tab::Analysis, "viewer-analyse"),
            (Tab::Review, "viewer-review"),
            (Tab::Edit, "viewer-edit"),
            (Tab::Games, "viewer-games"),
        ];
        let offered = tabs.into_iter().filter(|&(tab, _)| tab != Tab::Games || self.viewer.collection.is_some());
        widgets::segments(ui, &mut self.reading.tab, offered.map(|(tab, key)| (tab, self.words.get(key))));
        if self.reading.tab != Tab::Edit {
            self.viewer.tool = Tool::Move;
        }
    }

    fn transport(&mut self, ui: &egui::Ui, card: egui::Rect) {
        widgets::plate_at(ui, card);
        let (top, bottom) = card.shrink2(egui::vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 30.0);
        let (depth, last) = (self.viewer.editor.depth(), self.viewer.editor.line().len() - 1);
        let (track, count) = top.shrink2(egui::vec2(GAP, 0.0)).split_left_right_at_x(top.right() - 72.0);
        widgets::fitted(
            ui,
            count,
            egui::Align2::RIGHT_CENTER,
            &format!("{depth} / {last}"),
            theme::Type::Small,
            colors().muted,
        );
        let (steps, play) = bottom.split_left_right_at_x(bottom.right() - 88.0);
        let target = controls::slider(ui, track, "depth", depth, last).or(controls::arrows(
            ui,
            steps.with_max_x(steps.right() - GAP),
            depth,
            last,
            &self.words,
        ));
        if let Some(target) = target {
            self.viewer.editor.go_to_depth(target);
            self.reading.next_step = None;
        }
        let (key, look) = match self.reading.next_step {
            Some(_) => ("game-pause", Look::Chosen),
            None => ("viewer-autoplay", if last > 0 { Look::Quiet } else { Look::Inert }),
        };
        if widgets::button_at(ui, play, ui.id().with("autoplay"), &self.words.get(key), look).clicked() {
            self.toggle_autoplay();
        }
    }
}

fn show(mut contexts: EguiContexts, layout: Res<Layout>, mut bench: Bench, mut search: Local<games::Search>) -> Result {
    let context = &*contexts.ctx_mut()?;
    let before = (bench.viewer.editor.cursor(), bench.viewer.editor.revision(), bench.reading.pointed_at.take());
    if context.memory(|memory| memory.top_modal_layer().is_none()) {
        bench.shortcuts(context, &layout);
    }
    let ui = &mut area_of(context, "viewer", layout.panel);
    let [file, back] =
        header_with(ui, &bench.title(), &[], [bench.words.get("viewer-file"), bench.words.get("setup-back")]);
    bench.file_menu(&file);
    if back.clicked() {
        bench.go_back();
    }
    bench.tabs(ui);
    let (_, room) = widgets::strip(ui, ui.available_height() - TRANSPORT_HEIGHT - CONTROL_HEIGHT - 2.0 * GAP);
    let page = &mut area_of(context, "page", room);
    match bench.reading.tab {
        Tab::Moves => bench.moves(page),
        Tab::Analysis => bench.analysis(page),
        Tab::Review => bench.review(page),
        Tab::Edit => bench.edit(page),
        Tab::Games => bench.games(page, &mut search),
    }
    let (_, card) = widgets::strip(ui, TRANSPORT_HEIGHT);
    bench.transport(ui, card);
    bench.ways_to_play(ui);
    // The stones are sprites, which follow in the next frame.
    if before != (bench.viewer.editor.cursor(), bench.viewer.editor.revision(), bench.reading.pointed_at) {
        bench.pacing.stir();
    }
    Ok(())
}
