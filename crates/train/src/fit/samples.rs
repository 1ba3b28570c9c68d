//! Games turned into the positions, features and targets that a model learns from.

use std::ops::Range;

use wuzi_engine::internals::{
    AvailableThreats, Board, Cell, DISTANCES, ShapePair, Situation, Threats, Window, distances,
    network::{grid, phase},
};
use wuzi_rules::{Color, Position, Rule};

use crate::shard::{Effort, Game, PackedScore, Turn};

/// The policy weight in a lost position, where the best move only delays the loss and so teaches less.
const LOST_MOVE_WEIGHT: f32 = 0.3;
/// Of the positions that teach little, one in this many is kept: those won by fours, and those at the end of a long
/// game.
const SUBSAMPLE_INTERVAL: usize = 3;

#[derive(Clone, Copy)]
pub struct CellFeatures {
    pub windows: [Window; 4],
    /// On each line, the mover's shape and the opponent's.
    pub shapes: [ShapePair; 4],
    /// The cell's place on the network's grid.
    pub place: u16,
    pub is_tactical: bool,
    /// Flat indices into the two halves of a `DistanceBonus`.
    pub distance_bonus: [u8; 2],
}

pub struct Sample {
    pub rule: Rule,
    pub mover: Color,
    pub available_threats: AvailableThreats,
    pub phase: usize,
    pub win_rate: f32,
    /// The active cells: the best move, any runner-up, the other candidates, and then the rest.
    cells: Range<usize>,
    pub candidates: usize,
    pub has_runner_up: bool,
    /// The weight of the policy loss. It is zero where the best move was not a candidate, or was the only one.
    pub move_weight: f32,
}

pub struct Samples {
    pub list: Vec<Sample>,
    cells: Vec<CellFeatures>,
    /// How far a value target is moved from the search's score towards the game's later scores, from 0 to 1.
    hindsight: f32,
}

impl Samples {
    pub fn new(hindsight: f32) -> Samples {
        Samples { list: Vec::new(), cells: Vec::new(), hindsight }
    }

    /// Replaces the samples with those of `games`. Each `epoch` keeps a different share of the positions that teach
    /// little.
    pub fn fill<'a>(&mut self, games: impl IntoIterator<Item = &'a Game>, epoch: u64) {
        self.list.clear();
        self.cells.clear();
        for game in games {
            self.add_game(game, epoch as usize);
        }
    }

    pub fn cells(&self, sample: &Sample) -> &[CellFeatures] {
        &self.cells[sample.cells.clone()]
    }

    fn add_game(&mut self, game: &Game, epoch: usize) {
        let mut board = Board::new(&Position::new(game.rule, game.size), &[]);
        for &point in game.opening.iter().chain(game.turns.iter().map(|turn| &turn.played)) {
            board.play(board.cell(point));
        }
        let mut later = game.is_drawn.then_some(0.5);
        // Whether the mover has made nothing but fours from here to the game's end.
        let mut only_fours = [true; 2];
        for (number, turn) in game.turns.iter().enumerate().rev() {
            board.undo();
            let (mover, situation) = (board.to_move(), board.situation());
            only_fours[mover as usize] &= board.threats(board.cell(turn.played), mover).any(Threats::FOUR);
            later = match situation {
                Situation::Block(_) => later.map(|theirs| 1.0 - theirs),
                _ => Some(self.target(turn, later)),
            };
            let teaches_little =
                turn.effort == Effort::Quick || (turn.score == PackedScore::WIN && only_fours[mover as usize]);
            if let (Situation::Open(available_threats), Some(win_rate)) = (situation, later)
                && (!teaches_little || (number + epoch).is_multiple_of(SUBSAMPLE_INTERVAL))
            {
                self.add(&mut board, available_threats, turn, win_rate);
            }
        }
    }

    /// The mover's target win rate, given the opponent's one turn `later`. After an exploratory move, later turns are
    /// ignored, because they say nothing of the best move.
    fn target(&self, turn: &Turn, later: Option<f32>) -> f32 {
        let searched = turn.score.win_rate();
        match later {
            Some(theirs) if turn.played == turn.best && !turn.score.is_forced() => {
                searched + self.hindsight * (1.0 - theirs - searched)
            }
            _ => searched,
        }
    }

    fn add(&mut self, board: &mut Board, available_threats: AvailableThreats, turn: &Turn, win_rate: f32) {
        let (active, defences) = (board.active_cells(), board.defences(available_threats));
        let mut candidates = active;
        if let Some(defences) = defences {
            candidates &= defences.cells;
        }
        let (patterns, recent) = (board.patterns(), [board.recent(0), board.recent(1)]);
        let features = |cell: Cell| CellFeatures {
            windows: board.windows()[cell.index()],
            shapes: board.windows()[cell.index()].map(|window| match (board.to_move(), patterns.shape_pair(window)) {
                (Color::Black, shapes) => shapes,
                (Color::White, shapes) => shapes.swapped(),
            }),
            place: grid::place(board, cell) as u16,
            is_tactical: patterns.activity(&board.windows()[cell.index()]).is_tactical(),
            distance_bonus: [0, 1].map(|age| {
                let (across, up) = distances(board, cell, recent[age]);
                ((age * DISTANCES + across.max(up)) * DISTANCES + across.min(up)) as u8
            }),
        };

        let (first, mut others) = (self.cells.len(), candidates);
        let mut lead_with = |cell: Cell| {
            let is_candidate = others.contains(cell);
            if is_candidate {
                others.remove(cell);
                self.cells.push(features(cell));
            }
            is_candidate
        };
        let has_best = lead_with(board.cell(turn.best));
        let has_runner_up = has_best && turn.runner_up.is_some_and(|point| lead_with(board.cell(point)));
        self.cells.extend(others.into_iter().map(features));
        let count = self.cells.len() - first;
        if defences.is_some() {
            self.cells.extend(active.into_iter().filter(|&cell| !candidates.contains(cell)).map(features));
        }

        let effort_weight = match turn.effort {
            Effort::Quick => 0.5,
            Effort::Usual => 1.0,
            Effort::Thorough => 2.0,
        };
        let weight = if turn.score == PackedScore::LOSS { LOST_MOVE_WEIGHT } else { effort_weight };
        self.list.push(Sample {
            rule: board.rule(),
            mover: board.to_move(),
            available_threats,
            phase: phase(board),
            win_rate,
            cells: first..self.cells.len(),
            candidates: count,
            has_runner_up,
            move_weight: if has_best && count > 1 { weight } else { 0.0 },
        });
    }
}
