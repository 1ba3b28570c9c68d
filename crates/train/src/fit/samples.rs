//! Games turned into the positions, features and targets that a model learns from.

use std::ops::Range;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{
    Instructions,
    internals::{
        AvailableThreats, Board, Cell, DISTANCES, Evaluator, Model, ShapePair, Situation, Threats, Window, distances,
        network::{grid, phase},
    },
};
use wuzi_rules::{Color, Position, Rule, Size};

use super::{
    planes, sigmoid,
    teacher::{Logit, logit},
};
use crate::{
    detour::plausible_move,
    shard::{Effort, Game, PackedScore, Turn},
};

/// The share of the policy's target that a runner-up gets.
const RUNNER_UP_SHARE: f32 = 0.4;
/// The share of a target that stays the search's when a teacher labels the position too.
const SEARCH_SHARE: f32 = 0.2;
/// Detours follow one another, so they are milder than those of self-play, which would soon decide the game.
const DETOUR_TEMPERATURE: f32 = 1.25;
/// The policy weight in a lost position, where the best move only delays the loss and so teaches less.
const LOST_MOVE_WEIGHT: f32 = 0.3;
/// Below this win rate, a position that a teacher labelled counts as lost.
const LOST_WIN_RATE: f32 = 0.03;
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
    /// The cell's index in the teacher's planes.
    pub point: u16,
    /// The probability that the policy should give to this move.
    pub target: f32,
    pub is_tactical: bool,
    /// Flat indices into the two halves of a `DistanceBonus`.
    pub distance_bonus: [u8; 2],
}

pub struct Sample {
    pub rule: Rule,
    size: Size,
    pub mover: Color,
    pub available_threats: AvailableThreats,
    pub phase: usize,
    pub win_rate: f32,
    /// The active cells: the best move, any runner-up, the other candidates, and then the rest.
    cells: Range<usize>,
    pub candidates: usize,
    planes: Range<usize>,
    /// Whether the position is from a game. One after a detour has no targets until a teacher labels it.
    is_searched: bool,
    /// The weight of the policy loss. It is zero where the best move was not a candidate, or was the only one.
    pub move_weight: f32,
}

/// How games become samples.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// How far a value target is moved from the search's score towards the game's later scores, from 0 to 1.
    pub hindsight: f32,
    /// How many plausible moves are played on from each position, each for one more sample.
    pub detours: usize,
    /// Whether the positions are also kept as the teacher sees them.
    pub has_planes: bool,
}

#[derive(Default)]
pub struct Samples {
    pub list: Vec<Sample>,
    cells: Vec<CellFeatures>,
    planes: Vec<u8>,
}

/// What a game tells about one of its positions.
#[derive(Clone, Copy)]
struct Searched<'a> {
    turn: &'a Turn,
    win_rate: f32,
}

impl Sampling {
    /// The mover's target win rate, given the opponent's one turn `later`. After an exploratory move, later turns are
    /// ignored, because they say nothing of the best move.
    fn target(self, turn: &Turn, later: Option<f32>) -> f32 {
        let searched = turn.score.win_rate();
        match later {
            Some(theirs) if turn.played == turn.best && !turn.score.is_forced() => {
                searched + self.hindsight * (1.0 - theirs - searched)
            }
            _ => searched,
        }
    }
}

impl Samples {
    /// Replaces the samples with those of `games`. Each `epoch` keeps a different share of the positions that teach
    /// little, and takes other detours.
    pub fn fill<'a>(&mut self, games: impl IntoIterator<Item = &'a Game>, sampling: Sampling, epoch: u64) {
        self.list.clear();
        self.cells.clear();
        self.planes.clear();
        for game in games {
            self.add_game(game, sampling, epoch);
        }
    }

    pub fn cells(&self, sample: &Sample) -> &[CellFeatures] {
        &self.cells[sample.cells.clone()]
    }

    pub fn planes(&self, sample: &Sample) -> &[u8] {
        &self.planes[sample.planes.clone()]
    }

    /// The sizes of board that occur.
    pub fn sizes(&self) -> Vec<Size> {
        let mut sizes: Vec<Size> = self.list.iter().map(|sample| sample.size).collect();
        sizes.sort_by_key(|size| size.width());
        sizes.dedup();
        sizes
    }

    pub fn of_size(&self, size: Size) -> impl Iterator<Item = &Sample> {
        self.list.iter().filter(move |sample| sample.size == size)
    }

    /// Blends a teacher's `reply` into the targets of the samples of one size.
    pub fn learn_from(&mut self, size: Size, reply: &[Logit]) {
        let mut odds = Vec::new();
        for (sample, labels) in
            self.list.iter_mut().filter(|sample| sample.size == size).zip(reply.chunks(1 + size.area()))
        {
            let kept = if sample.is_searched { SEARCH_SHARE } else { 0.0 };
            sample.win_rate = kept * sample.win_rate + (1.0 - kept) * sigmoid(logit(labels[0]));

            let kept = if sample.move_weight > 0.0 { kept } else { 0.0 };
            let candidates = &mut self.cells[sample.cells.clone()][..sample.candidates];
            let rating = |cell: &CellFeatures| logit(labels[1 + usize::from(cell.point)]);
            let top = candidates.iter().map(rating).fold(f32::MIN, f32::max);
            odds.clear();
            odds.extend(candidates.iter().map(|cell| (rating(cell) - top).max(-20.0).exp()));
            let scale = (1.0 - kept) / odds.iter().sum::<f32>();
            for (cell, odds) in candidates.iter_mut().zip(&odds) {
                cell.target = kept * cell.target + scale * odds;
            }
            let weight = if sample.win_rate < LOST_WIN_RATE { LOST_MOVE_WEIGHT } else { 1.0 };
            sample.move_weight = if sample.candidates > 1 { weight } else { 0.0 };
        }
    }

    fn add_game(&mut self, game: &Game, sampling: Sampling, epoch: u64) {
        let mut board = Board::new(&Position::new(game.rule, game.size), &[]);
        for &point in game.opening.iter().chain(game.turns.iter().map(|turn| &turn.played)) {
            board.play(board.cell(point));
        }
        let mut evaluator = Evaluator::new(Model::built_in(game.rule), Instructions::detect());
        let mut later = game.is_drawn.then_some(0.5);
        // Whether the mover has made nothing but fours from here to the game's end.
        let mut only_fours = [true; 2];
        for (number, turn) in game.turns.iter().enumerate().rev() {
            board.undo();
            let (mover, situation) = (board.to_move(), board.situation());
            only_fours[mover as usize] &= board.threats(board.cell(turn.played), mover).any(Threats::FOUR);
            later = match situation {
                Situation::Block(_) => later.map(|theirs| 1.0 - theirs),
                _ => Some(sampling.target(turn, later)),
            };
            let teaches_little =
                turn.effort == Effort::Quick || (turn.score == PackedScore::WIN && only_fours[mover as usize]);
            if let (Situation::Open(available_threats), Some(win_rate)) = (situation, later)
                && (!teaches_little || (number + epoch as usize).is_multiple_of(SUBSAMPLE_INTERVAL))
            {
                self.add(&mut board, available_threats, Some(Searched { turn, win_rate }), sampling);
                self.add_detours(&mut board, &mut evaluator, available_threats, sampling, epoch);
            }
        }
    }

    /// Adds the positions along one line of plausible moves, and takes the moves back.
    fn add_detours(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        mut available_threats: AvailableThreats,
        sampling: Sampling,
        epoch: u64,
    ) {
        let (stones, mut rng) = (board.stone_count(), Xoshiro256PlusPlus::seed_from_u64(board.key() ^ epoch));
        for _ in 0..sampling.detours {
            let Some(cell) = plausible_move(evaluator, board, available_threats, DETOUR_TEMPERATURE, &mut rng) else {
                break;
            };
            board.play(cell);
            while let Situation::Block(cell) = board.situation() {
                board.play(cell);
            }
            let Situation::Open(now) = board.situation() else { break };
            available_threats = now;
            self.add(board, available_threats, None, sampling);
        }
        while board.stone_count() > stones {
            board.undo();
        }
    }

    fn add(
        &mut self,
        board: &mut Board,
        available_threats: AvailableThreats,
        searched: Option<Searched>,
        sampling: Sampling,
    ) {
        let (active, defences) = (board.active_cells(), board.defences(available_threats));
        let mut candidates = active;
        if let Some(defences) = defences {
            candidates &= defences.cells;
        }
        let (patterns, recent) = (board.patterns(), [board.recent(0), board.recent(1)]);
        let features = |cell: Cell| CellFeatures {
            windows: board.windows()[cell.index()],
            shapes: planes::shapes(board, cell),
            place: grid::place(board, cell) as u16,
            point: planes::point_index(board, cell) as u16,
            target: 0.0,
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
        let turn = searched.map(|searched| searched.turn);
        let has_best = turn.is_some_and(|turn| lead_with(board.cell(turn.best)));
        if has_best && turn.and_then(|turn| turn.runner_up).is_some_and(|point| lead_with(board.cell(point))) {
            (self.cells[first].target, self.cells[first + 1].target) = (1.0 - RUNNER_UP_SHARE, RUNNER_UP_SHARE);
        } else if has_best {
            self.cells[first].target = 1.0;
        }
        self.cells.extend(others.into_iter().map(features));
        let count = self.cells.len() - first;
        if defences.is_some() {
            self.cells.extend(active.into_iter().filter(|&cell| !candidates.contains(cell)).map(features));
        }

        let first_plane = self.planes.len();
        if sampling.has_planes {
            planes::append(board, candidates, &mut self.planes);
        }
        self.list.push(Sample {
            rule: board.rule(),
            size: board.size(),
            mover: board.to_move(),
            available_threats,
            phase: phase(board),
            win_rate: searched.map_or(0.5, |searched| searched.win_rate),
            cells: first..self.cells.len(),
            candidates: count,
            planes: first_plane..self.planes.len(),
            is_searched: searched.is_some(),
            move_weight: turn.filter(|_| has_best && count > 1).map_or(0.0, move_weight),
        });
    }
}

fn move_weight(turn: &Turn) -> f32 {
    match turn.effort {
        _ if turn.score == PackedScore::LOSS => LOST_MOVE_WEIGHT,
        Effort::Quick => 0.5,
        Effort::Usual => 1.0,
        Effort::Thorough => 2.0,
    }
}
