//! Makes and checks the atlas of openings.
//!
//! - `compute NODES` prints a new atlas.
//! - `table` prints the built-in one's verdicts, as in the docs.
//! - `match PROTOCOL GAMES NODES SEED` plays the computer with the built-in atlas against one without.

use std::{
    env,
    error::Error,
    sync::{Mutex, PoisonError},
    thread,
};

use wuzi_arena::{Atlas, Computer, Fourth, Match, Player, canonical_stones, compute_opening};
use wuzi_engine::{Engine, Limits, Options};
use wuzi_rules::{Color, NamedOpening, Protocol, Rule, Size};
use wuzi_study::win_rate_of_points;
use wuzi_table::Setup;

fn compute(nodes: u64, threads: usize) -> Atlas {
    let waiting = Mutex::new(NamedOpening::all().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || -> Vec<_> {
        std::iter::from_fn(next).map(|(place, opening)| (place, (opening, compute_opening(opening, nodes)))).collect()
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a search does not panic")).collect()
    });
    done.sort_by_key(|&(place, _)| place);
    Atlas::new(nodes, done.into_iter().map(|(_, opening)| opening).collect())
}

fn print_table() {
    for (opening, fourths) in Atlas::built_in().openings() {
        let Some(best) = Fourth::strongest(fourths, 2) else { continue };
        let (percent, declared) =
            (100.0 * win_rate_of_points(best.score_with(2)), Fourth::declaration_before(fourths, 10));
        println!("| {opening} | {percent:.0}% | {} | {} |", best.point, declared.count);
    }
}

fn play(protocol: Protocol, games: u32, nodes: u64, seed: u64, threads: usize) -> Result<(), Box<dyn Error>> {
    let (mut contest, mut setup) = (Match::new(games, Limits::nodes(nodes)), Setup::new(Rule::Renju));
    (contest.seed, setup.protocol) = (seed, protocol);
    let computer =
        |uses| Box::new(Computer::best(Engine::new(Options::default())).using_atlas(uses)) as Box<dyn Player>;
    let pairs = (0..threads).map(|_| [true, false].map(computer)).collect();
    let (mut blacks_points, mut starts) = (0.0, std::collections::HashSet::new());
    let tally = contest.run(pairs, std::iter::repeat(setup), |finished, _| {
        let winner =
            finished.game.verdict().and_then(|verdict| verdict.winner).map(|seat| finished.game.color_of(seat));
        blacks_points += winner.map_or(0.5, |color| f64::from(color == Color::Black));
        let stones: Vec<_> = finished.game.stones().into_iter().take(5).collect();
        starts.insert(canonical_stones(Size::STANDARD, &stones));
    })?;
    println!("With the atlas: {tally}. Black scored {blacks_points}. {} distinct starts of five stones.", starts.len());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (arguments, threads): (Vec<String>, _) =
        (env::args().skip(1).collect(), thread::available_parallelism()?.get());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["compute", nodes] => print!("{}", compute(nodes.parse()?, threads)),
        ["table"] => print_table(),
        ["match", protocol, games, nodes, seed] => {
            play(protocol.parse()?, games.parse()?, nodes.parse()?, seed.parse()?, threads)?
        }
        _ => return Err("give `compute NODES`, `table` or `match PROTOCOL GAMES NODES SEED`".into()),
    }
    Ok(())
}
