//! What the coach puts on the analysis board.

use wuzi_rules::{Point, Position, equivalent_points};
use wuzi_study::{Candidate, Forced, Judgement, Reason, Ruling, Threats};
use wuzi_text::Text;
use wuzi_view::board::{BoardView, Mark, Tone};

use super::{Answer, Retry, Tab, View, review::badge};

/// More ghost stones than this hide the position.
const LONGEST_PREVIEW: usize = 9;

/// A forced line is shown whole, and only the start of any other.
fn line_of(judgement: &Judgement) -> &[Point] {
    let is_forced = judgement.reason.as_ref().is_some_and(|reason| *reason != Reason::LosesGround)
        || judgement.loses_in().is_some();
    &judgement.line[..if is_forced { judgement.line.len() } else { judgement.line.len().min(4) }]
}

impl View<'_> {
    fn shows_candidates(&self) -> bool {
        self.tab == Tab::Analysis && self.analysis.question.is_none()
    }

    fn candidates(&self) -> &[Candidate] {
        self.analysis.assessment.as_ref().filter(|_| self.shows_candidates()).map_or(&[], |found| &found.candidates)
    }

    fn answer(&self) -> Option<&Answer> {
        self.analysis.answer.filter(|_| self.tab == Tab::Analysis)
    }

    fn retry(&self) -> Option<&Retry> {
        self.review.retry.filter(|_| self.tab == Tab::Review)
    }

    /// The review's judgement of the move that led to the cursor.
    fn judgement(&self) -> Option<&Judgement> {
        let review = self.review.review.filter(|_| self.tab == Tab::Review && self.review.retry.is_none())?;
        review.moves().iter().find(|reviewed| reviewed.node == self.editor.cursor()).map(|reviewed| &reviewed.judgement)
    }
}

/// Adds the ghost stones of whatever line is being shown.
pub fn preview(board: &mut BoardView, view: &View, pointed_row: Option<Point>, pointer: Option<Point>) {
    let mover = view.position.to_move();
    if let Some(candidate) = view.candidates().iter().find(|candidate| Some(candidate.point) == pointed_row.or(pointer))
    {
        board.preview(&candidate.line[..candidate.line.len().min(LONGEST_PREVIEW)], mover);
    }
    match view.answer() {
        Some(Answer::Threat(threat)) if threat.chances.forced.is_some() => board.preview(&threat.line, !mover),
        Some(Answer::Threat(threat)) => board.preview(&threat.line[..threat.line.len().min(1)], !mover),
        Some(Answer::WhyNot(judgement)) => board.preview(line_of(judgement), judgement.line_color()),
        // The whole proof is shown until a defence is tried.
        Some(Answer::Win(line, proof)) if proof.moves().len() == 1 && pointer.is_none() => board.preview(line, mover),
        Some(Answer::Win(_, proof)) => {
            board.preview(proof.moves(), mover);
            board.hover(pointer.filter(|_| proof.moves_left() > 0), !mover);
        }
        _ => {}
    }
    if let Some(retry @ Retry { verdict: Some(Ok(tried)), .. }) = view.retry() {
        // A line that begins elsewhere is the missed win, which would give the answer away.
        if tried.line.first().copied() == tried.point && !retry.is_right() {
            board.preview(line_of(tried), tried.line_color());
        } else {
            board.preview(tried.point.as_slice(), mover);
        }
    }
    let Some(judgement) = view.judgement().filter(|judgement| judgement.verdict.is_fault()) else { return };
    // A line that begins elsewhere is what should have been played instead.
    if judgement.line.first().copied() != judgement.point {
        board.stones.retain(|stone| Some(stone.point) != judgement.point);
        board.preview(line_of(judgement), judgement.line_color());
    } else {
        board.preview(line_of(judgement).get(1..).unwrap_or_default(), mover);
    }
}

/// Adds the threats, the candidate moves, and the verdict on a move.
pub fn mark(board: &mut BoardView, view: &View) {
    if view.shows_candidates() && view.analysis.shows_threats {
        let threats = Threats::of(&view.position);
        let rows = threats.rows.iter().map(|row| {
            if row.is_four() { Mark::line(&row.line, Tone::Danger) } else { Mark::Three(row.line.ends().into()) }
        });
        board.marks.extend(rows.chain(threats.must_defend.iter().map(|&point| Mark::Frame(point, Tone::Danger))));
    }
    let candidates = if board.has_preview() { &[] } else { view.candidates() };
    for (rank, candidate) in candidates.iter().enumerate() {
        let label = match candidate.chances.forced {
            Some(Forced::WinIn(moves)) => format!("+{moves}"),
            Some(Forced::LossIn(moves)) => format!("−{moves}"),
            _ => format!("{:.0}%", 100.0 * candidate.chances.win_rate),
        };
        let mark = |point| Mark::Candidate { point, label: label.clone(), is_best: rank == 0 };
        board.marks.extend(equivalent_points(view.position.board(), candidate.point).into_iter().map(mark));
    }
    if let Some(retry) = view.retry() {
        let judgement = &retry.fault().judgement;
        board.marks.extend(judgement.point.map(|played| Mark::Frame(played, Tone::Danger)));
        board.marks.extend(judgement.best.filter(|_| retry.is_revealed).map(Mark::Advice));
    }
    let tried = view.retry().and_then(|retry| retry.verdict.as_ref()?.as_ref().ok());
    let asked = if let Some(Answer::WhyNot(judgement)) = view.answer() { Some(judgement) } else { None };
    let Some(judgement @ &Judgement { point: Some(point), .. }) = tried.or(asked).or(view.judgement()) else { return };
    if board.stone_at(point).is_none() {
        board.marks.push(Mark::Frame(point, Tone::Danger));
    }
    if let Some(best) = judgement.best.filter(|_| judgement.verdict.is_fault() && tried.is_none()) {
        board.marks.push(if board.stone_at(best).is_none() {
            Mark::Advice(best)
        } else {
            Mark::Frame(best, Tone::Good)
        });
    }
    let (sign, tone) = badge(judgement.verdict);
    board.marks.push(Mark::Badge { point, sign: sign.into(), tone });
}

/// Says why Black may or may not play on `point`, where that needs saying.
pub fn explain_ruling(board: &mut BoardView, position: &Position, point: Point, text: &Text) {
    let Some(ruling) = Ruling::at(position, point) else { return };
    let (title, lines, tone) = match &ruling {
        Ruling::Forbidden(foul) => (text.foul(foul), foul.lines.clone(), Tone::Danger),
        Ruling::NotDouble { real, false_rows } => {
            for row in false_rows {
                board.marks.push(Mark::line(&row.line, Tone::Neutral));
                board.marks.extend(row.flaw.point().map(|decisive| Mark::Frame(decisive, Tone::Danger)));
            }
            (text.get("study-allowed"), real.clone(), Tone::Good)
        }
        Ruling::FourThree { four, three } => (text.get("study-allowed"), vec![four.clone(), three.clone()], Tone::Good),
        _ => return,
    };
    board.marks.extend(lines.iter().map(|line| Mark::line(line, tone)));
    board.marks.push(Mark::Note { point, title, detail: Some(text.ruling(point, &ruling)) });
}
