//! Plays each character against the one below, and prints the scores and how often each plays in each manner.
//!
//! The arguments are the number of games, the seed, and optionally the first and the last character to measure.

use std::{collections::BTreeMap, env, error::Error, thread};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, Character, Computer, Entrant, Manner, Match, Player, central_opening};
use wuzi_engine::{Engine, Limits, Options};
use wuzi_rules::{Point, Position, Rule, Size};
use wuzi_study::{Row, Threats};
use wuzi_table::{Game, Setup};

/// Only this many stones of a game are counted, as the long games of strong players would thin out every manner.
const COUNTED_STONES: usize = 30;

/// For each figure: how often it applied, and how often it could have.
type Counts = BTreeMap<String, (u32, u32)>;

fn count_move(counts: &mut Counts, position: &Position, point: Point, last: Option<Point>) {
    let mut count = |name: &str, applies: bool| {
        let (times, occasions) = counts.entry(name.into()).or_default();
        (*times, *occasions) = (*times + u32::from(applies), *occasions + 1);
    };
    for manner in Character::ALL.into_iter().filter_map(Character::manner) {
        count(&format!("{manner:?}"), manner.fits(position, point, last));
    }
    count("Far", position.board().stones().all(|(stone, _)| stone.distance(point) > 2));
    let threats = Threats::of(position);
    if let [three] = &threats.rows[..]
        && !Row::is_four(three)
        && !threats.must_defend.is_empty()
    {
        let is_answered = threats.must_defend.contains(&point) || Manner::Fours.fits(position, point, last);
        count(if three.is_gapped() { "Misses gapped" } else { "Misses solid" }, !is_answered);
    }
}

fn count_game(
    counts: &mut BTreeMap<Character, Counts>,
    game: &Game,
    player_of: impl Fn(wuzi_rules::Color) -> Character,
) {
    let (mut position, mut last) = (Position::new(game.setup().rule, game.setup().size), None);
    for (index, point) in game.stones().into_iter().take(COUNTED_STONES).enumerate() {
        if index >= game.setup().stones.len() {
            count_move(counts.entry(player_of(position.to_move())).or_default(), &position, point, last);
        }
        position.play_unchecked(point);
        last = Some(point);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [games, seed, range @ ..] = &arguments[..] else { return Err("give the games and a seed".into()) };
    let named = |index: usize, default| range.get(index).map_or(Some(default), |name| Character::named(name));
    let (first, last) = named(0, Character::Goat).zip(named(1, Character::Dragon)).ok_or("no such character")?;
    let mut contest = Match::new(games.parse()?, Limits::default());
    contest.seed = seed.parse()?;
    let (mut engine, mut rng) = (Engine::new(Options::default()), Xoshiro256PlusPlus::seed_from_u64(contest.seed));
    let mut setup = || {
        let mut setup = Setup::new(Rule::Freestyle);
        setup.stones = central_opening(&mut engine, Rule::Freestyle, Size::STANDARD, Balance::FAIR, &mut rng);
        setup
    };
    let setups: Vec<Setup> = (0..contest.games.div_ceil(2)).map(|_| setup()).collect();

    let mut counts = BTreeMap::new();
    for &[lower, upper] in Character::ALL.array_windows().filter(|[_, upper]| (first..=last).contains(upper)) {
        let pair = |_| [upper, lower].map(|character| Box::new(Computer::playing(character)) as Box<dyn Player>);
        let pairs = (0..thread::available_parallelism()?.get()).map(pair).collect();
        let tally = contest.run(pairs, setups.iter().cloned(), |finished, _| {
            let is_upper = |color| finished.entrants[finished.game.seat_of(color)] == Entrant::First;
            count_game(&mut counts, &finished.game, |color| if is_upper(color) { upper } else { lower });
        })?;
        let (score, results) =
            (100.0 * tally.points() / f64::from(tally.games()), (tally.wins, tally.losses, tally.draws));
        println!(
            "{upper:?} against {lower:?}: {results:?}, {score:.1}%, {:.0} ± {:.0} Elo",
            tally.elo(),
            tally.margin()
        );
    }
    for (character, counts) in counts {
        let share = |(name, (times, occasions)): (String, (u32, u32))| {
            format!("{name} {:.1}", 100.0 * f64::from(times) / f64::from(occasions))
        };
        println!("{character:?}: {}", counts.into_iter().map(share).collect::<Vec<_>>().join(", "));
    }
    Ok(())
}
