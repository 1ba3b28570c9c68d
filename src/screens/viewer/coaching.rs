//! What the coach puts on the viewer's board, and the clicks that are meant for it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, vec2};
use wuzi_rules::Point;
use wuzi_study::{Candidate, Forced, Judgement, Reason, Ruling, Threats};

use super::{Reading, Tab, analysis::LONGEST_PREVIEW, review::badge};
use crate::{
    board::{Marks, Scene},
    coach::{Analysis, Answer, Question, Reviewer},
    notices::Notices,
    pacing::Pacing,
    records::Viewer,
    settings::Words,
    theme,
};

#[derive(SystemParam)]
pub struct Coaching<'w> {
    reading: Res<'w, Reading>,
    analysis: ResMut<'w, Analysis>,
    reviewer: ResMut<'w, Reviewer>,
}

/// A forced line is shown whole, and only the start of any other.
fn line_of(judgement: &Judgement) -> &[Point] {
    let is_forced = judgement.reason.as_ref().is_some_and(|reason| *reason != Reason::LosesGround);
    &judgement.line[..if is_forced { judgement.line.len() } else { judgement.line.len().min(4) }]
}

fn show_judgement(scene: &mut Scene, judgement: &Judgement) {
    scene.foresee(line_of(judgement), judgement.line_color());
}

impl Coaching<'_> {
    /// Says whether the click was the coach's.
    pub fn take_click(&mut self, point: Point, pacing: &Pacing, words: &Words, notices: &mut Notices) -> bool {
        match (self.reading.tab, &mut self.reviewer.retry, self.analysis.question(), &mut self.analysis.answer) {
            (Tab::Review, Some(retry), ..) => retry.try_move(point, pacing),
            (Tab::Analysis, _, _, Some(Answer::Win(_, walk))) => {
                notices.toast = walk.defend(point).err().map(|reason| words.no_answer(&reason))
            }
            (Tab::Analysis, _, Some(Question::WhyNot(_)), _) => {
                self.analysis.ask(Some(Question::WhyNot(Some(point))), pacing)
            }
            _ => return false,
        }
        true
    }

    fn candidates(&self, viewer: &Viewer) -> Vec<Candidate> {
        let is_shown = self.reading.tab == Tab::Analysis && self.analysis.question().is_none();
        is_shown
            .then(|| self.analysis.assessment(&viewer.position()))
            .flatten()
            .map(|found| found.candidates)
            .unwrap_or_default()
    }

    /// The judgement of the move that led to the cursor.
    fn judgement(&self, viewer: &Viewer) -> Option<&Judgement> {
        let review = self
            .reviewer
            .review
            .as_ref()
            .filter(|_| self.reading.tab == Tab::Review && self.reviewer.retry.is_none())?;
        review
            .moves()
            .iter()
            .find(|reviewed| reviewed.node == viewer.editor.cursor())
            .map(|reviewed| &reviewed.judgement)
    }

    /// Adds the stones of whatever line is being shown.
    pub fn compose(&self, scene: &mut Scene, viewer: &Viewer, pointer: Option<Point>) {
        let mover = viewer.editor.view().to_move;
        let pointed = self.reading.pointed_at.or(pointer);
        if let Some(candidate) = self.candidates(viewer).into_iter().find(|candidate| Some(candidate.point) == pointed)
        {
            scene.foresee(&candidate.line[..candidate.line.len().min(LONGEST_PREVIEW)], mover);
        }
        match (self.reading.tab, &self.analysis.answer, &self.reviewer.retry) {
            (Tab::Analysis, Some(Answer::Threat(threat)), _) if threat.chances.forced.is_some() => {
                scene.foresee(&threat.line, !mover)
            }
            (Tab::Analysis, Some(Answer::Threat(threat)), _) => {
                scene.foresee(&threat.line[..threat.line.len().min(1)], !mover)
            }
            (Tab::Analysis, Some(Answer::WhyNot(judgement)), _) => show_judgement(scene, judgement),
            // The whole proof is shown until a defence is tried.
            (Tab::Analysis, Some(Answer::Win(line, walk)), _) if walk.moves().len() == 1 && pointer.is_none() => {
                scene.foresee(line, mover)
            }
            (Tab::Analysis, Some(Answer::Win(_, walk)), _) => {
                scene.foresee(walk.moves(), mover);
                scene.consider(pointer.filter(|_| walk.moves_left() > 0), !mover);
            }
            (Tab::Review, _, Some(retry)) => match &retry.verdict {
                // A missed win's line would be the answer.
                Some(Ok(tried)) if tried.line.first().copied() == tried.point && !retry.is_right() => {
                    show_judgement(scene, tried)
                }
                Some(Ok(tried)) => scene.foresee(tried.point.as_slice(), mover),
                _ => {}
            },
            _ => {}
        }
        let Some(judgement) = self.judgement(viewer).filter(|judgement| judgement.verdict.is_fault()) else { return };
        // A line that begins elsewhere is what should have been played instead.
        if judgement.line.first().copied() != judgement.point {
            scene.stones.retain(|stone| Some(stone.point) != judgement.point);
            show_judgement(scene, judgement);
        } else {
            scene.foresee(line_of(judgement).get(1..).unwrap_or_default(), mover);
        }
    }

    /// Under the stones' numbers.
    pub fn draw_rows(&self, marks: &Marks, viewer: &Viewer) {
        if self.reading.tab == Tab::Analysis && self.analysis.question().is_none() {
            let threats = Threats::of(&viewer.position());
            threats.rows.iter().for_each(|row| marks.row(&row.line, row.is_four()));
            threats.must_defend.into_iter().for_each(|point| marks.frame(point, theme::DANGER));
        }
    }

    pub fn draw(&self, marks: &Marks, scene: &Scene, viewer: &Viewer) {
        for (rank, candidate) in self.candidates(viewer).iter().enumerate().filter(|_| !scene.has_foresight()) {
            marks.disc(candidate.point, 0.94, if rank == 0 { theme::JADE } else { theme::NEUTRAL.gamma_multiply(0.9) });
            let label = match candidate.chances.forced {
                Some(Forced::WinIn(moves)) => format!("+{moves}"),
                Some(Forced::LossIn(moves)) => format!("−{moves}"),
                _ => format!("{:.0}%", 100.0 * candidate.chances.win_rate),
            };
            marks.caption_of_size(candidate.point, &label, 0.3, Color32::WHITE);
        }
        let retry = self.reviewer.retry.as_ref().filter(|_| self.reading.tab == Tab::Review);
        if let Some(retry) = retry {
            let judgement = &retry.fault().judgement;
            judgement.point.into_iter().for_each(|played| marks.frame(played, theme::DANGER));
            judgement.best.filter(|_| retry.is_revealed).into_iter().for_each(|best| marks.advice(best));
        }
        let tried = retry.and_then(|retry| retry.verdict.as_ref()?.as_ref().ok());
        let asked = if let (Tab::Analysis, Some(Answer::WhyNot(judgement))) = (self.reading.tab, &self.analysis.answer)
        {
            Some(judgement)
        } else {
            None
        };
        let Some((point, judgement)) =
            tried.or(asked).or(self.judgement(viewer)).and_then(|judgement| Some((judgement.point?, judgement)))
        else {
            return;
        };
        let is_vacant = |point: Point| scene.stones.iter().all(|stone| stone.point != point);
        if is_vacant(point) {
            marks.frame(point, theme::DANGER);
        }
        if let Some(best) = judgement.best.filter(|_| judgement.verdict.is_fault() && tried.is_none()) {
            if is_vacant(best) { marks.advice(best) } else { marks.frame(best, theme::JADE) }
        }
        let ((sign, fill), cell) = (badge(judgement.verdict), marks.layout.cell);
        let corner = marks.layout.center_of(point) + cell * vec2(0.36, -0.36);
        marks.painter.circle_filled(corner, 0.23 * cell, fill);
        marks.painter.text(corner, Align2::CENTER_CENTER, sign, theme::bold((0.27 * cell).round()), Color32::WHITE);
    }
}

/// Why Black may or may not play on `point`, where that needs saying.
pub fn explain_ruling(marks: &Marks, viewer: &Viewer, point: Point, words: &Words) {
    let position = viewer.position();
    let Some(ruling) = Ruling::at(&position, point).filter(|ruling| !matches!(ruling, Ruling::Allowed | Ruling::Five))
    else {
        return;
    };
    let (title, lines, color) = match &ruling {
        Ruling::Forbidden(foul) => (words.foul(foul), foul.lines.clone(), theme::DANGER),
        Ruling::NotDouble { real, false_rows } => {
            for row in false_rows {
                marks.trace(&row.line, 1.0, theme::NEUTRAL.gamma_multiply(0.8));
                row.flaw.point().into_iter().for_each(|decisive| marks.frame(decisive, theme::DANGER));
            }
            (words.get("study-allowed"), real.clone(), theme::JADE)
        }
        Ruling::FourThree { four, three } => {
            (words.get("study-allowed"), vec![four.clone(), three.clone()], theme::JADE)
        }
        _ => return,
    };
    lines.iter().for_each(|line| marks.trace(line, 1.0, color.gamma_multiply(0.7)));
    let stones: Vec<Point> = position.board().stones().map(|(point, _)| point).collect();
    marks.bubble(point, title, Some(words.ruling(point, &ruling)), &stones);
}

/// Keeps the engine on the position at the cursor, for as long as its tab is shown.
pub fn name_the_position(mut coaching: Coaching, viewer: Res<Viewer>) {
    coaching.analysis.wanted = (coaching.reading.tab == Tab::Analysis).then(|| viewer.position());
}
