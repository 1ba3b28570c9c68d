//! Puzzles from the stored games.

mod simplify;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    path::PathBuf,
};

use anyhow::Result;
use wuzi_engine::{
    Attack, BoundedProblem, Engine, Finding, Limits, Options, Problem, Request, StopFlag, Variation, solve,
    solve_within,
};
use wuzi_rules::{Color, Point, Position, Rule, Size, Symmetry};
use wuzi_study::{Grade, Puzzle, PuzzleKind, Threats};

use self::simplify::{FEW_STONES, simplified};

use crate::shard::{self, Game, PackedScore};

/// Positions with more stones are skipped, because a crowded board makes a puzzle tiring rather than hard.
const MAX_STONES: usize = 45;
/// The nodes for a first quick search, which rules out most positions.
const QUICK_SEARCH_NODES: u64 = 3_000;
const SEARCH_NODES: u64 = 15_000;
/// The nodes for confirming that a defence holds.
const HOLDING_NODES: u64 = 30_000;
/// The solver's nodes for a first quick search. They are far cheaper than alpha-beta nodes.
const QUICK_WIN_NODES: u64 = 4_000;
/// Within this many nodes the solver must prove each right first move, which is well within what an attempt has.
const PROVING_NODES: u64 = 40_000;
/// Up to this length a puzzle must be exact, so that no move of any kind wins sooner.
const MAX_EXACT_MOVES: u32 = 5;
/// A longer defence has to be calculated too far.
const MAX_DEFENCE_MOVES: u32 = 6;
/// A position with more winning first moves than this asks nothing.
const MAX_FIRST_MOVES: usize = 3;
/// No stone of a finished puzzle is further from the middle, so that its board can be shown enlarged.
const MAX_REACH: i32 = 5;
/// There is one length of block, and more puzzles of it, as it is what beginners need most.
const BLOCKS_PER_QUOTA: usize = 3;
const WINNING: f32 = 0.9;
/// The win rate that the only defence must leave, so that the game is still worth playing.
const PLAYABLE: f32 = 0.25;

/// Mine puzzles from stored games, at most one from each. The same games always give the same puzzles.
#[derive(clap::Args)]
pub struct Puzzles {
    /// Shards, or folders of them.
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// The file to write.
    #[arg(long)]
    out: PathBuf,
    /// The puzzles wanted of each rule, kind and length.
    #[arg(long, default_value_t = 85)]
    each: usize,
    /// Look at no more games than this.
    #[arg(long, default_value_t = 4000)]
    games: usize,
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let engine = Engine::new(Options::default().with_table_bytes(1 << 20));
        let mut miner = PuzzleMiner { engine, each: self.each, found: BTreeMap::new() };
        let games = shard::read_all(&self.shards)?;
        let is_suitable = |game: &&Game| game.rule != Rule::Standard && game.size == Size::STANDARD;
        for (index, game) in games.iter().filter(is_suitable).take(self.games).enumerate() {
            miner.scan_game(game);
            if (index + 1) % 250 == 0 {
                eprintln!("{} games: {} puzzles", index + 1, miner.found.values().flatten().count());
            }
        }
        for ((rule, kind, moves), puzzles) in &miner.found {
            eprintln!("{rule} {} in {moves}: {}", kind.name(), puzzles.len());
        }
        let mut puzzles: Vec<Puzzle> = miner.found.into_values().flatten().collect();
        puzzles.sort_by_key(|puzzle| (puzzle.rating(), puzzle.id()));
        // The same stones may have been found under both rules.
        let mut boards = HashSet::new();
        puzzles.retain(|puzzle| boards.insert(canonical_stones(puzzle.position())));
        crate::write_file(
            &self.out,
            puzzles.iter().map(|puzzle| format!("{puzzle:#}\n")).collect::<String>().as_bytes(),
        )
    }
}

struct PuzzleMiner {
    engine: Engine,
    each: usize,
    found: BTreeMap<(Rule, PuzzleKind, u32), Vec<Puzzle>>,
}

impl PuzzleMiner {
    fn wants(&self, rule: Rule, kind: PuzzleKind, moves: u32) -> bool {
        let exists = match kind {
            PuzzleKind::Threats => moves >= 3,
            PuzzleKind::FoulTrap => moves >= 2 && rule == Rule::Renju,
            PuzzleKind::Block => moves == 2,
            PuzzleKind::Defence => moves != 2 && moves <= MAX_DEFENCE_MOVES,
            _ => true,
        };
        let quota = if kind == PuzzleKind::Block { BLOCKS_PER_QUOTA * self.each } else { self.each };
        exists && moves <= Puzzle::MAX_MOVES && self.found.get(&(rule, kind, moves)).map_or(0, Vec::len) < quota
    }

    fn scan_game(&mut self, game: &Game) {
        let Ok(mut position) = Position::from_moves(game.rule, game.size, &game.opening) else { return };
        for (index, turn) in game.turns.iter().enumerate() {
            if position.board().stone_count() > MAX_STONES {
                return;
            }
            let puzzle = match turn.score {
                PackedScore::WIN => self.attack(&position),
                score if score.win_rate() >= PLAYABLE => self.defence(&position).or_else(|| self.block(&position)),
                _ => None,
            };
            if self.keep(puzzle) || (index + 1 == game.turns.len() && self.play_out(position.clone())) {
                return;
            }
            position.play_unchecked(turn.played);
        }
    }

    /// Plays a decided game on to look for a short puzzle, because stored games end a few moves before the five.
    fn play_out(&mut self, mut position: Position) -> bool {
        let wants_short = |&kind: &PuzzleKind| (1..=3).any(|moves| self.wants(position.rule(), kind, moves));
        if !PuzzleKind::ALL.iter().any(wants_short) {
            return false;
        }
        while let [best] = &self.search(&position, 1, QUICK_SEARCH_NODES)[..] {
            let is_decided = best.score.win_in().or(best.score.loss_in()).is_some();
            if !is_decided || position.play(best.moves[0]) != Ok(None) {
                break;
            }
            let puzzle = best.score.loss_in().and_then(|_| self.attack(&position));
            if self.keep(puzzle) {
                return true;
            }
        }
        false
    }

    fn keep(&mut self, puzzle: Option<Puzzle>) -> bool {
        let Some(puzzle) = puzzle else { return false };
        let (rule, kind, moves) = (puzzle.position().rule(), puzzle.kind(), puzzle.moves());
        let is_wanted =
            self.wants(rule, kind, moves) && self.found.values().flatten().all(|known| known.id() != puzzle.id());
        if is_wanted {
            self.found.entry((rule, kind, moves)).or_default().push(puzzle);
        }
        is_wanted
    }

    fn search(&mut self, position: &Position, variations: usize, nodes: u64) -> Vec<Variation> {
        let mut request = Request::new(position.clone(), Limits::nodes(nodes));
        request.variations = variations;
        self.engine.search(&request).variations
    }

    fn attack(&mut self, position: &Position) -> Option<Puzzle> {
        let (rule, moves) = (position.rule(), quick_win(position, Puzzle::MAX_MOVES)?);
        let by_fours = fours_to_win(position);
        let kind = match by_fours {
            _ if needs_a_foul(position, moves) => PuzzleKind::FoulTrap,
            None => PuzzleKind::Threats,
            Some(fours) if fours == moves => PuzzleKind::Fours,
            Some(_) => return None,
        };
        self.wants(rule, kind, moves).then_some(())?;
        let puzzle = Puzzle::attack(position, &StopFlag::default()).filter(|puzzle| puzzle.kind() == kind)?;
        self.finished(&puzzle).filter(|puzzle| self.has_few_answers(puzzle))
    }

    /// Whether no move wins sooner than the solution, only a few win as soon, and the solver quickly proves each of them.
    fn has_few_answers(&mut self, puzzle: &Puzzle) -> bool {
        let solve = |first, moves: u32| {
            let mut problem = BoundedProblem::new(puzzle.position().clone(), moves as u8, PROVING_NODES);
            (problem.first, problem.nodes_to_shorten) = (first, 0);
            solve_within(&problem)
        };
        let is_in_time =
            |variation: &Variation| variation.score.win_in().is_some_and(|plies| plies < 2 * puzzle.moves());
        let answers: Vec<Point> = (self.search(puzzle.position(), MAX_FIRST_MOVES + 1, SEARCH_NODES).iter())
            .filter(|variation| is_in_time(variation))
            .map(|variation| variation.moves[0])
            .collect();
        let is_shortest = || {
            let shorter = solve(None, puzzle.moves() - 1);
            shorter.proof.is_none() && (shorter.is_exact || puzzle.moves() > MAX_EXACT_MOVES)
        };
        answers.len() <= MAX_FIRST_MOVES
            && answers
                .iter()
                .chain(&puzzle.solution()[..1])
                .all(|&first| solve(Some(first), puzzle.moves()).proof.is_some())
            && is_shortest()
    }

    /// The simplified puzzle, if it is small enough and still wanted.
    fn finished(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let puzzle = simplified(puzzle)?;
        let (position, middle) = (puzzle.position(), puzzle.position().size().center());
        let mut points = position.board().stones().map(|(stone, _)| stone).chain(puzzle.solution().iter().copied());
        let is_small = points.all(|point| point.distance(middle) <= MAX_REACH)
            && (puzzle.grade() > Grade::Beginner || position.board().stone_count() <= FEW_STONES);
        (is_small && self.wants(position.rule(), puzzle.kind(), puzzle.moves())).then(|| puzzle.clone())
    }

    fn block(&mut self, position: &Position) -> Option<Puzzle> {
        (self.wants(position.rule(), PuzzleKind::Block, 2) && !Threats::of(position).must_defend.is_empty())
            .then_some(())?;
        self.finished(&Puzzle::block(position, &StopFlag::default())?)
    }

    fn defence(&mut self, position: &Position) -> Option<Puzzle> {
        let rule = position.rule();
        let mut passed = position.clone();
        passed.pass();
        let threat = fours_to_win(&passed)?;
        let last_wanted = if threat == 1 { 1 } else { MAX_DEFENCE_MOVES };
        (threat..=last_wanted).find(|&moves| self.wants(rule, PuzzleKind::Defence, moves))?;
        let is_playable = |best: &Variation| (PLAYABLE..WINNING).contains(&best.score.win_rate());
        let quick = self.search(position, 2, QUICK_SEARCH_NODES);
        let defence = quick.first().filter(|best| is_playable(best))?.moves[0];
        let moves = quick.get(1).map_or(Some(1), |second| second.score.loss_in())?.div_ceil(2);
        self.wants(rule, PuzzleKind::Defence, moves).then_some(())?;
        let puzzle = self.finished(&Puzzle::defence(position, defence, &StopFlag::default())?)?;
        let best = self.search(puzzle.position(), 1, HOLDING_NODES);
        best.first().is_some_and(|best| best.score.loss_in().is_none()).then_some(puzzle)
    }
}

/// The stones in a form that is the same for every rotation and reflection.
fn canonical_stones(position: &Position) -> Option<BTreeSet<(Option<Point>, Color)>> {
    let image = |symmetry: Symmetry| {
        position.board().stones().map(|(at, color)| (symmetry.apply(position.size(), at), color)).collect()
    };
    Symmetry::all().map(image).min()
}

/// The length of the shortest win that a quick search finds.
fn quick_win(position: &Position, most: u32) -> Option<u32> {
    solve_within(&BoundedProblem::new(position.clone(), most as u8, QUICK_WIN_NODES)).moves.map(u32::from)
}

fn fours_to_win(position: &Position) -> Option<u32> {
    match solve(&Problem::new(position.clone(), Attack::Fours, Limits::nodes(SEARCH_NODES))).finding {
        Finding::Win(win) => Some((win.line.len() as u32).div_ceil(2)),
        _ => None,
    }
}

/// Whether White could not win as quickly if Black had no fouls.
fn needs_a_foul(position: &Position, moves: u32) -> bool {
    let unrestricted = Position::from_board(Rule::Freestyle, position.board().clone(), position.to_move());
    position.rule() == Rule::Renju && position.to_move() == Color::White && quick_win(&unrestricted, moves).is_none()
}
