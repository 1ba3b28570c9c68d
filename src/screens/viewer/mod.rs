//! The analysis board.

mod actions;

use std::time::Duration;

use bevy::prelude::*;
use wuzi_study::Review;
use wuzi_ui::screens::viewer::{self, Action, AnalysisView, CollectionView, ReviewView, Tab, View};

use super::{AddScreen, ScreenUi};
use crate::{
    club::Classroom,
    coach::{Analysis, MomentGuide, Reviewer},
    lan::Lan,
    navigation::{Navigation, Screen, showing},
    opponents::PlayerRating,
    pacing::Pacing,
    records::{Opened, Viewer},
    schedule::Phase,
    settings::{Localizer, Settings},
    storage::Storage,
};

const AUTOPLAY_STEP: Duration = Duration::from_millis(900);

/// How the next record is to be shown.
#[derive(Resource, Default)]
pub struct Arrival {
    pub tab: Tab,
    /// The number of stones to have on the board, if not all.
    pub stones: Option<usize>,
}

impl Arrival {
    pub fn for_review() -> Arrival {
        Arrival { tab: Tab::Review, stones: None }
    }
}

/// How the record is being looked at.
#[derive(Resource, Default)]
pub(super) struct ViewerState {
    tab: Tab,
    /// When autoplay takes its next step.
    next_step: Option<Duration>,
    search: String,
    /// The collection's games that match `search`.
    found: Vec<usize>,
}

impl ViewerState {
    /// The record without any of the coach's findings.
    pub fn view<'a>(&'a self, viewer: &'a Viewer, settings: &'a Settings) -> View<'a> {
        View {
            editor: &viewer.editor,
            position: viewer.position(),
            file_name: viewer.name.as_deref(),
            encoding: viewer.source.as_ref().map(|&(_, encoding)| encoding),
            tab: self.tab,
            tool: viewer.tool,
            is_autoplaying: self.next_step.is_some(),
            shows_numbers: settings.move_numbers,
            recent_files: &settings.recent,
            analysis: default(),
            review: default(),
            collection: (viewer.collection.as_ref()).map(|&(ref collection, current)| CollectionView {
                collection,
                current,
                search: &self.search,
                found: &self.found,
            }),
            class: None,
        }
    }
}

/// The systems that apply this screen's actions, which the study desk passes on too.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Apply;

pub fn plugin(app: &mut App) {
    app.init_resource::<ViewerState>().init_resource::<Arrival>();
    let apply =
        (actions::click, actions::edit, actions::study, actions::moments, actions::file_or_play, actions::class)
            .chain()
            .in_set(Apply);
    app.add_screen::<Action, _, _, _>(showing(Screen::Viewer), show, apply);
    app.add_systems(Update, (arrive, keep_up).chain().after(Phase::Referee).before(Phase::Follow));
}

fn arrive(
    mut opened: MessageReader<Opened>,
    (mut viewer, mut state, mut arrival): (If<ResMut<Viewer>>, ResMut<ViewerState>, ResMut<Arrival>),
    (mut reviewer, mut guide, pacing): (ResMut<Reviewer>, ResMut<MomentGuide>, Res<Pacing>),
) {
    if !opened.read().any(|opened| matches!(opened, Opened::Record | Opened::Switched)) {
        return;
    }
    let (Arrival { tab, stones }, games) =
        (std::mem::take(&mut *arrival), viewer.collection.as_ref().map(|(collection, _)| collection.game_count()));
    *state =
        ViewerState { tab: games.map_or(tab, |_| Tab::Games), found: (0..games.unwrap_or(0)).collect(), ..default() };
    let record = viewer.record();
    if let Some(node) =
        stones.and_then(|stones| record.main_line().find(|&id| record.view_at(id).stones.len() >= stones))
    {
        viewer.editor.go_to(node);
    }
    guide.hide();
    if tab == Tab::Review {
        guide.show(None);
        if Review::saved_in(viewer.record(), viewer.record().end(), viewer.rule()).is_none() {
            reviewer.start(&viewer, &pacing);
        }
    }
}

/// Runs autoplay and the analysis while this screen is shown, and stops a review when it is left.
fn keep_up(
    (mut viewer, mut state, navigation): (If<ResMut<Viewer>>, ResMut<ViewerState>, Res<Navigation>),
    (mut analysis, mut reviewer, mut pacing): (ResMut<Analysis>, ResMut<Reviewer>, ResMut<Pacing>),
    (mut rating, storage): (ResMut<PlayerRating>, Res<Storage>),
    mut last_screen: Local<Option<Screen>>,
) {
    let (is_shown, now) = (navigation.screen() == Screen::Viewer, pacing.now());
    if last_screen.replace(navigation.screen()).is_some_and(|last| last.shows_record() && last != navigation.screen()) {
        reviewer.cancel();
        state.next_step = None;
    }
    if state.next_step.is_some_and(|due| due <= now) {
        state.next_step = viewer.editor.step(1).then_some(now + AUTOPLAY_STEP);
    }
    if let Some(due) = state.next_step {
        pacing.wake_in(due - now);
    }
    if is_shown && state.tab == Tab::Analysis {
        analysis.wanted = Some(viewer.position());
    }
    if analysis.wanted.is_some() || reviewer.percent().is_some() {
        rating.note_analysis(viewer.record(), &storage);
    }
}

fn show(
    mut ui: ScreenUi<Action>,
    (viewer, state, settings): (If<Res<Viewer>>, Res<ViewerState>, Res<Settings>),
    (analysis, reviewer, guide): (Res<Analysis>, Res<Reviewer>, Res<MomentGuide>),
    (lan, classroom, text): (Option<Res<Lan>>, Res<Classroom>, Res<Localizer>),
) -> Result {
    let plain = state.view(&viewer, &settings);
    let view = View {
        analysis: AnalysisView {
            assessment: analysis.assessment(&plain.position),
            question: analysis.question(),
            answer: analysis.answer.as_ref(),
            shows_threats: settings.threats,
        },
        review: ReviewView {
            review: reviewer.review.as_ref(),
            percent: reviewer.percent(),
            retry: reviewer.retry.as_ref(),
            moments: guide.moments(),
            habits: guide.habits.as_ref(),
        },
        class: lan.as_ref().and_then(|lan| lan.state(&text)?.class_menu(classroom.is_teaching, &text)),
        ..plain
    };
    ui.show_with_board(|ui| (viewer::show(ui, &view), viewer::board(ui, &view)))
}
