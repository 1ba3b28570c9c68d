//! Times the judging of right and wrong puzzle moves, and the calls that a frame makes. It also counts the moves that
//! the engine's search finds to win in time and an attempt refuses.

use std::{
    collections::BTreeMap,
    hint::black_box,
    time::{Duration, Instant},
};

use jiff::civil::date;
use wuzi_engine::{BoundedProblem, Engine, Limits, Options, Request, solve_within};
use wuzi_study::{Attempt, Lesson, LessonRun, Progress, Puzzle, Response, Ruling, StopFlag, Threats};

const EVERY: usize = 10;
const CANDIDATES: usize = 4;
/// The same number of nodes as an attempt spends on judging a move.
const JUDGING_NODES: u64 = 120_000;

#[derive(Default)]
struct Tally {
    moves: usize,
    accepted: usize,
    refused_wins: usize,
    /// The moves that were refused because the nodes ran out, not because every continuation was tried.
    inexact: usize,
    total: Duration,
    slowest: Duration,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn main() {
    frame_calls();
    let mut tallies = BTreeMap::<(bool, u32), Tally>::new();
    for puzzle in Puzzle::shipped().iter().step_by(EVERY) {
        let is_defensive = puzzle.kind().is_defensive();
        let (position, tally) = (puzzle.position(), tallies.entry((is_defensive, puzzle.moves())).or_default());
        let mut request = Request::new(position.clone(), Limits::nodes(100_000));
        request.variations = CANDIDATES;
        for variation in Engine::new(Options::default()).search(&request).variations {
            let point = variation.moves[0];
            let (response, time) = timed(|| Attempt::new(puzzle.clone()).play(point, &StopFlag::default()).unwrap());
            (tally.moves, tally.total, tally.slowest) = (tally.moves + 1, tally.total + time, tally.slowest.max(time));
            if !matches!(response, Response::Wrong(_)) {
                tally.accepted += 1;
                continue;
            }
            if is_defensive {
                continue;
            }
            let mut problem = BoundedProblem::new(position.clone(), puzzle.moves() as u8, JUDGING_NODES);
            problem.first = Some(point);
            tally.inexact += usize::from(!solve_within(&problem).is_exact);
            tally.refused_wins += usize::from(variation.score.win_in().is_some_and(|plies| plies < 2 * puzzle.moves()));
        }
    }
    for ((is_defensive, length), Tally { moves, accepted, refused_wins, inexact, total, slowest }) in tallies {
        let mean = total / moves as u32;
        let task = if is_defensive { "stop a win" } else { "win" };
        println!(
            "{task} in {length}: {moves} moves, {accepted} accepted, {inexact} refused inexactly, {refused_wins} wins \
             refused; {mean:.1?} on average, {slowest:.1?} at worst"
        );
    }
}

fn frame_calls() {
    let (puzzles, loading) = timed(Puzzle::shipped);
    let (progress, today) = (Progress::default(), date(2027, 1, 1));
    let choosing = timed(|| (progress.next_puzzle(today, None), Puzzle::daily(today), progress.counts(today, None))).1;
    let slowest = |work: &dyn Fn(&Puzzle)| puzzles.iter().map(|puzzle| timed(|| work(puzzle)).1).max().unwrap();
    let threats = slowest(&|puzzle| {
        black_box(Threats::of(puzzle.position()));
    });
    let ruling = slowest(&|puzzle| {
        black_box(Ruling::at(puzzle.position(), puzzle.solution()[0]));
    });
    let mut lesson_move = Duration::ZERO;
    for mut run in Lesson::ALL.iter().copied().map(LessonRun::new) {
        loop {
            let (feedback, time) = timed(|| run.hint().and_then(|point| run.play(point)));
            lesson_move = lesson_move.max(time);
            if feedback.is_none() && !run.advance() {
                break;
            }
        }
    }
    println!("loading {loading:.1?}, choosing {choosing:.1?}");
    println!("at worst: threats {threats:.1?}, a ruling {ruling:.1?}, a lesson's hint and move {lesson_move:.1?}");
}
