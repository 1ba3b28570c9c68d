//! Games turned into the positions, features and targets that a model learns from.

use std::ops::Range;

use wuzi_engine::internals::{Board, Cell, DISTANCES, Outlook, Situation, Window, distances};
use wuzi_rules::{Color, Position, Rule};

use crate::shard::{Game, PackedScore, SIZE, Turn};

/// How much a value target trusts what the game went on to show over the search at that turn.
const HINDSIGHT: f32 = 0.75;
/// The best move of a lost position only delays, so it says less.
const LOST_MOVE_WEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct CellFeatures {
    pub windows: [Window; 4],
    /// Flat indices into the two halves of a `Nearness`.
    pub nearness: [u8; 2],
}

pub struct Sample {
    pub rule: Rule,
    pub mover: Color,
    pub outlook: Outlook,
    pub win_rate: f32,
    /// The lively cells: the best move first, then the other candidates, then the rest.
    cells: Range<usize>,
    pub candidates: usize,
    /// Zero where the best move was not a candidate, or the only one.
    pub move_weight: f32,
}

#[derive(Default)]
pub struct Samples {
    pub list: Vec<Sample>,
    cells: Vec<CellFeatures>,
}

impl Samples {
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>) -> Samples {
        let mut samples = Samples::default();
        games.for_each(|game| samples.add_game(game));
        samples
    }

    pub fn cells(&self, sample: &Sample) -> &[CellFeatures] {
        &self.cells[sample.cells.clone()]
    }

    fn add_game(&mut self, game: &Game) {
        let mut board = Board::new(&Position::new(game.rule, SIZE), &[]);
        game.opening.iter().for_each(|&point| board.play(board.cell(point)));
        let mut situations = Vec::new();
        for turn in &game.turns {
            situations.push(board.situation());
            board.play(board.cell(turn.played));
        }
        let mut later: Option<f32> = None;
        for (turn, situation) in game.turns.iter().zip(situations).rev() {
            board.undo();
            later = match situation {
                Situation::Block(_) => later.map(|theirs| 1.0 - theirs),
                _ => Some(target(turn, later)),
            };
            if let (Situation::Open(outlook), Some(win_rate)) = (situation, later) {
                self.add(&mut board, outlook, turn, win_rate);
            }
        }
    }

    fn add(&mut self, board: &mut Board, outlook: Outlook, turn: &Turn, win_rate: f32) {
        let defences = board.defences(outlook);
        let is_candidate = |cell: Cell| defences.is_none_or(|defences| defences.cells.contains(cell));
        let best = board.cell(turn.best);
        let all = (0..SIZE.area() as u16).map(Cell);
        let mut lively: Vec<Cell> =
            all.filter(|cell| board.patterns().is_lively(&board.windows()[cell.index()])).collect();
        lively.sort_by_key(|&cell| (!is_candidate(cell), cell != best));
        let candidates = lively.partition_point(|&cell| is_candidate(cell));
        let teaches_a_move = candidates > 1 && lively[0] == best;
        let weight = if turn.score == PackedScore::LOSS { LOST_MOVE_WEIGHT } else { 1.0 };

        let first = self.cells.len();
        self.cells.extend(lively.into_iter().map(|cell| CellFeatures {
            windows: board.windows()[cell.index()],
            nearness: [0, 1].map(|age| {
                let (across, up) = distances(board, cell, board.recent(age));
                ((age * DISTANCES + across.max(up)) * DISTANCES + across.min(up)) as u8
            }),
        }));
        self.list.push(Sample {
            rule: board.rule(),
            mover: board.to_move(),
            outlook,
            win_rate,
            cells: first..self.cells.len(),
            candidates,
            move_weight: if teaches_a_move { weight } else { 0.0 },
        });
    }
}

/// The mover's win rate, given the opponent's one turn `later`. What follows a detour says nothing of this turn.
fn target(turn: &Turn, later: Option<f32>) -> f32 {
    let searched = turn.score.win_rate();
    match later {
        Some(theirs) if turn.played == turn.best && !turn.score.is_forced() => {
            searched + HINDSIGHT * (1.0 - theirs - searched)
        }
        _ => searched,
    }
}
