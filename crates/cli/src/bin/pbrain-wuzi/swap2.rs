//! Answers `SWAP2BOARD` by playing the opening on a table until it is the opponent's turn.

use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use wuzi_arena::{Computer, Player, SearchContext};
use wuzi_engine::{Engine, Options};
use wuzi_rules::{Action, Point, Protocol, Rule, Size};
use wuzi_table::{Actor, Command, Seat, Setup, Table};

/// Returns the stones that the brain adds. An empty list means that it takes Black.
pub fn answer(
    rule: Rule,
    size: Size,
    stones: &[Point],
    threads: usize,
    mut context: SearchContext,
) -> Result<Vec<Point>> {
    let place = |stones: &[Point]| stones.iter().copied().map(Action::Place).collect::<Vec<_>>();
    let (brain, actions) = match stones.len() {
        0 => (Seat::First, Vec::new()),
        3 => (Seat::Second, place(stones)),
        5 => (Seat::First, [place(&stones[..3]), vec![Action::ThirdWay], place(&stones[3..])].concat()),
        count => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}"),
    };
    let mut setup = Setup::new(rule);
    (setup.size, setup.protocol) = (size, Protocol::Swap2);
    let mut table = Table::new(setup, Duration::ZERO)?;
    actions.into_iter().try_for_each(|action| act(&mut table, action))?;

    // An answer takes at most two decisions that need thought.
    context.limits.move_time = context.limits.move_time.map(|time| time / 5 * 2);
    let mut computer = Computer::best(Engine::new(Options::default().with_threads(threads).with_table_bytes(4 << 20)));
    computer.new_game(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64));
    while table.game().awaited().is_some_and(|(seat, _)| seat == brain) {
        let (action, _) = computer.choose(table.game(), &context);
        act(&mut table, action)?;
    }
    Ok(table.game().stones().split_off(stones.len()))
}

fn act(table: &mut Table, action: Action) -> Result<()> {
    let seat = table.game().awaited().map_or(Seat::First, |(seat, _)| seat);
    table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn: table.game().turn(), action })?;
    Ok(())
}
