//! What each of the desk's tabs puts on the board.

use egui::Ui;
use wuzi_record::Exploration;
use wuzi_rules::{Point, Position, equivalent_offers, equivalent_points};
use wuzi_study::{Candidate, Exercise, Forced, Goal, Outcome, PLAYABLE};
use wuzi_view::board::{BoardView, Mark, StoneKind, Symbol, Tone};

use super::{
    Click, EngineView, Tab, View,
    engine::{POINTED_LINE, is_holding},
    openings, percent, short_count,
};
use crate::{screens::viewer, widgets};

/// More ghost stones than this hide the position, unless they are a proof.
const LONGEST_PREVIEW: usize = 9;
/// In a scan, a move stands out if its win rate is this near the best one's.
const NEARLY_BEST: f32 = 0.03;
/// The fifth moves that are marked although they are not playable, and the explorer's moves that are marked.
const MARKED_MOVES: usize = 14;

pub fn board(ui: &Ui, view: &View) -> BoardView {
    let pointer = crate::board::pointer(ui);
    if let Some(exercise) = view.drill.drill.and_then(|drill| drill.exercise()).filter(|_| view.is_drilling()) {
        return of_exercise(exercise, pointer);
    }
    let (mut board, position) = (viewer::board(ui, &view.record), &view.record.position);
    match view.tab {
        Tab::Engine => mark_analysis(&mut board, &view.engine, position, widgets::recall(ui, POINTED_LINE)),
        Tab::Explore if let Some(found) = view.explorer.found => mark_games(&mut board, found, position),
        Tab::Openings => {
            let known = openings::known_moves(position).into_iter().enumerate();
            let mark =
                |(rank, (point, score))| Mark::Candidate { point, label: openings::chances(score), is_best: rank == 0 };
            board.marks.extend(known.map(mark));
        }
        _ => {}
    }
    board
}

fn label_of(candidate: &Candidate) -> String {
    match candidate.chances.forced {
        Some(Forced::WinIn(moves)) => format!("+{moves}"),
        Some(Forced::LossIn(moves)) => format!("−{moves}"),
        None => percent(candidate.chances.win_rate),
    }
}

fn mark_analysis(board: &mut BoardView, engine: &EngineView, position: &Position, pointed: Option<Candidate>) {
    let outside = engine.outside.as_ref().and_then(|outside| outside.candidate());
    let candidates = &engine.report.candidates;
    if let Some(shown) = pointed {
        let length = if shown.chances.forced.is_some() { usize::MAX } else { LONGEST_PREVIEW };
        board.preview(&shown.line[..shown.line.len().min(length)], position.to_move());
        board.marks.retain(|mark| !matches!(mark, Mark::Forbidden(_) | Mark::Variation { .. }));
        return;
    }
    if engine.click != Click::Play {
        board.stones.retain(|stone| stone.kind != StoneKind::Hovered);
    }
    let images = |point| {
        if engine.goal == Goal::Fifths {
            equivalent_offers(position.board(), point)
        } else {
            equivalent_points(position.board(), point)
        }
    };
    let best = candidates.first().map_or(1.0, |best| best.chances.win_rate);
    for (rank, candidate) in candidates.iter().enumerate() {
        let (rate, label) = (candidate.chances.win_rate, label_of(candidate));
        let stands_out = match engine.goal {
            Goal::Defences => is_holding(candidate) && rate >= best - NEARLY_BEST,
            Goal::Fifths if rate < PLAYABLE && rank >= MARKED_MOVES => continue,
            Goal::Fifths => rate >= PLAYABLE,
            _ => true,
        };
        let warmth = if is_holding(candidate) { 0.8 * (1.0 - rate / best).clamp(0.0, 1.0) } else { 1.0 };
        board.marks.extend(images(candidate.point).into_iter().map(|point| match stands_out {
            true => Mark::Candidate { point, label: label.clone(), is_best: rank == 0 },
            false => Mark::Heat { point, warmth, label: label.clone() },
        }));
    }
    board.marks.extend(outside.map(|best| Mark::Ring(best.point, Tone::Warning)));
    board.marks.extend(engine.only.iter().map(|&point| Mark::Frame(point, Tone::Good)));
    board.marks.extend(
        engine.excluded.iter().flat_map(|&point| images(point)).map(|point| Mark::Symbol(point, Symbol::Cross)),
    );
}

fn mark_games(board: &mut BoardView, found: &Exploration, position: &Position) {
    for (rank, next) in found.moves.iter().enumerate() {
        let (point, label) = (next.point, short_count(next.results.games as u64));
        // A library has no counts to show.
        board.marks.push(match found.results.games > 1 && rank < MARKED_MOVES {
            true => Mark::Candidate { point, label, is_best: rank == 0 },
            false => Mark::Variation { point, color: position.to_move(), is_main: false },
        });
    }
}

fn of_exercise(exercise: &Exercise, pointer: Option<Point>) -> BoardView {
    let (position, moves) = (exercise.position(), [exercise.card().moves(), exercise.played()].concat());
    let mut board = BoardView { is_interactive: true, ..BoardView::of_position(position, &moves) };
    if position.rule().restricts(position.to_move()) {
        board.mark_fouls(position);
    }
    board.marks.extend(exercise.shown_answer().into_iter().flatten().map(|&point| Mark::Advice(point)));
    match exercise.outcome() {
        Some(Outcome::Solved) => return board,
        Some(Outcome::Wrong(point)) => board.marks.push(Mark::Frame(point, Tone::Danger)),
        _ => {}
    }
    board.hover(pointer, position.to_move());
    board
}
