//! The analysis board on every screen, and a pupil's way to it.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_net::wire::{ChatText, Diagram, HostRequest, Label, NewProblem, Slide, SlideMark};
use wuzi_record::Mark;
use wuzi_rules::Point;
use wuzi_study::Puzzle;
use wuzi_view::lobby::{ClassState, Pupil};

use crate::{
    lan::{Lan, LanPage, LessonStone},
    notices::Notices,
    pacing::Pacing,
    records::Viewer,
    settings::Localizer,
    tasks::AiTask,
};

/// Stepping quickly through a game must stay within the server's limit on requests.
const SLIDE_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Resource, Default)]
pub struct Classroom {
    /// Whether the analysis board is on every screen.
    pub is_teaching: bool,
    next_slide: Duration,
    /// The teacher's position is being made into a problem.
    composing: Option<AiTask<Option<NewProblem>>>,
    pub pupil: Pupil,
}

impl Classroom {
    /// A proven puzzle if the position has one. Otherwise the record's own next moves are the answers.
    pub fn compose_problem(&mut self, viewer: &Viewer, pacing: &Pacing) {
        let (record, cursor, position) = (viewer.record(), viewer.editor.cursor(), viewer.position());
        let answers: Vec<Point> =
            record.children(cursor).filter_map(|child| record.node(child).played()?.point).collect();
        let text = ChatText::new(&record.node(cursor).notes().comment).ok();
        self.composing = Some(AiTask::spawn(pacing, move |stop| {
            let proved = Puzzle::attack(&position, &stop).or_else(|| Puzzle::block(&position, &stop));
            let proved = proved.or_else(|| Puzzle::defence(&position, *answers.first()?, &stop));
            let question =
                (!answers.is_empty()).then(|| NewProblem::Question { diagram: Diagram::of(&position), answers, text });
            proved.map(|puzzle| NewProblem::Puzzle(puzzle.to_string())).or(question)
        }));
    }
}

fn slide_of(viewer: &Viewer) -> Slide {
    let (shown, notes) = (viewer.editor.view(), viewer.record().node(viewer.editor.cursor()).notes());
    let stones = shown.stones.iter().map(|stone| (stone.point, stone.color)).collect();
    let shapes = notes.marks.iter().map(|(point, mark)| match mark {
        Mark::Square => (point, SlideMark::Square),
        Mark::Triangle => (point, SlideMark::Triangle),
        Mark::Cross => (point, SlideMark::Cross),
        _ => (point, SlideMark::Circle),
    });
    let labels =
        notes.labels.iter().filter_map(|(point, label)| Some((point, SlideMark::Label(Label::new(label).ok()?))));
    Slide {
        diagram: Diagram { rule: viewer.rule(), size: viewer.record().size(), stones, to_move: shown.to_move },
        moves: shown.stones.iter().rev().take_while(|stone| stone.number.is_some()).count(),
        marks: shapes.chain(labels).collect(),
        caption: ChatText::new(&notes.comment).ok(),
    }
}

/// Sends the analysis board whenever the server's slide differs from it.
pub(super) fn teach(
    (mut classroom, lan, mut pacing): (ResMut<Classroom>, Res<Lan>, ResMut<Pacing>),
    mut viewer: Option<ResMut<Viewer>>,
    mut stones: MessageReader<LessonStone>,
) {
    let Some((viewer, lobby)) = viewer.as_mut().zip(lan.lobby.as_ref()).filter(|_| classroom.is_teaching) else {
        return stones.clear();
    };
    for &LessonStone(point) in stones.read() {
        // If the teacher has moved on meanwhile, their board replaces the pupil's.
        viewer.editor.play(point).ok();
    }
    let (slide, now) = (slide_of(viewer), pacing.now());
    if lan.is_interrupted || !slide.is_sound() || lobby.club.lesson.as_ref().is_some_and(|lesson| lesson.slide == slide)
    {
        return;
    }
    if now >= classroom.next_slide {
        lan.request(HostRequest::Show(Some(slide)));
        classroom.next_slide = now + SLIDE_INTERVAL;
    }
    pacing.wake_in(classroom.next_slide - now);
}

pub(super) fn send_own_problem(
    mut classroom: ResMut<Classroom>,
    lan: Res<Lan>,
    text: Res<Localizer>,
    mut notices: ResMut<Notices>,
) {
    match classroom.composing.take_if(|task| task.result().is_some()).as_ref().and_then(AiTask::result) {
        Some(Some(problem)) => {
            lan.request(HostRequest::AddProblems(vec![problem.clone()]));
            notices.toast = Some(text.get("club-problem-sent"));
        }
        Some(None) => notices.alert(text.get("club-set-problem"), [text.get("club-no-solution")]),
        None => {}
    }
}

/// Brings a pupil to a lesson that begins and to new problems, but never out of a running game.
pub(super) fn summon(mut classroom: ResMut<Classroom>, mut lan: ResMut<Lan>, mut pacing: ResMut<Pacing>) {
    let Some(lobby) = lan.lobby.as_ref().filter(|lobby| lobby.club.is_supported) else { return };
    match (classroom.pupil.follow(lobby), lan.page) {
        (ClassState::Closed, Some(LanPage::Class)) => lan.page = None,
        (ClassState::Calling, None) => (lan.page, lan.is_summoned) = (Some(LanPage::Class), true),
        _ => return,
    }
    pacing.request_redraw();
}
