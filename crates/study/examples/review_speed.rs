//! Times reviews of 60-move games between players of several strengths, and the first report of an analysis.

use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{Engine, Limits, Noise, Options, Request};
use wuzi_record::{Editor, Record};
use wuzi_rules::{Point, Position, Rule, Size};
use wuzi_study::{Review, StopFlag, analyse};

const MOVES: usize = 60;
/// Each player's nodes for a move, and the points by which its choice may be off.
const PLAYERS: [(u64, u16); 3] = [(128, 900), (500, 250), (4_000, 40)];

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(std::env::args().nth(1).map_or(1, |seed| seed.parse().unwrap()));
    for &rule in Rule::ALL {
        for (nodes, noise) in PLAYERS {
            let moves = std::iter::repeat_with(|| long_game(rule, nodes, noise, &mut rng)).flatten().next().unwrap();
            let mut editor = Editor::new(Record::new(Size::STANDARD));
            for &point in &moves {
                editor.play(point).unwrap();
            }
            let (record, started) = (editor.into_record(), Instant::now());
            let review = Review::of(&record, record.end(), rule, &StopFlag::default(), |_| {}).unwrap();
            let reviewing = started.elapsed();
            let faults = review.moves().iter().filter(|reviewed| reviewed.judgement.verdict.is_fault()).count();
            let (first, leaving): (Vec<_>, Vec<_>) =
                review.moves().iter().step_by(6).map(|reviewed| analysis_times(&reviewed.position)).unzip();
            let (first, leaving) = (first.iter().max().unwrap(), leaving.iter().max().unwrap());
            println!(
                "{rule:9} {nodes:5} nodes: {faults:2} faults in {reviewing:.1?}; at worst, an analysis reports in \
                 {first:.1?} and stops in {leaving:.1?}"
            );
        }
    }
}

/// Plays a game of [`MOVES`] moves, or returns `None` if it ends sooner. These weak players never overlook a win, so
/// they are made to pass over their wins.
fn long_game(rule: Rule, nodes: u64, noise: u16, rng: &mut impl Rng) -> Option<Vec<Point>> {
    let mut engine = Engine::new(Options::default().with_table_bytes(1 << 20));
    let (mut position, mut moves) = (Position::new(rule, Size::STANDARD), Vec::new());
    while moves.len() < MOVES {
        let mut request = Request::new(position.clone(), Limits::nodes(nodes));
        request.noise = Some(Noise::new(rng.next_u64(), noise));
        let mut analysis = engine.search(&request);
        if analysis.score()?.win_in().is_some() && nodes < 1_000 {
            request.only = Some(position.legal_moves().filter(|_| rng.next_u32().is_multiple_of(8)).collect());
            analysis = engine.search(&request);
        }
        moves.push(analysis.best_move()?);
        position.play(analysis.best_move()?).ok()?.is_none().then_some(())?;
    }
    Some(moves)
}

/// Measures how long an analysis takes to report first, and how long it takes to return after a stop.
fn analysis_times(position: &Position) -> (Duration, Duration) {
    let (stop, started, mut first) = (StopFlag::default(), Instant::now(), None);
    std::thread::scope(|scope| {
        let stopper = scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(100));
            stop.raise();
            Instant::now()
        });
        analyse(position, &stop, |_| first = first.or(Some(started.elapsed()))).ok();
        let returned = Instant::now();
        (first.unwrap_or(Duration::MAX), returned.saturating_duration_since(stopper.join().unwrap()))
    })
}
