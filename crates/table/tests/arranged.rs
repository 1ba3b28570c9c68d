//! Games that begin from an arranged position.

use std::time::Duration;

use wuzi_rules::{Action, Color, Protocol, Rule, parse_moves};
use wuzi_table::{Actor, BadSetup, Command, Move, Seat, Setup, Start, Table};

fn arranged(black: &str, white: &str, to_move: Color) -> Setup {
    let of = |points, color| parse_moves(points).unwrap().into_iter().map(move |point| (point, color));
    let mut setup = Setup::new(Rule::Renju);
    setup.start = Some(Start { stones: of(black, Color::Black).chain(of(white, Color::White)).collect(), to_move });
    setup
}

#[test]
fn either_side_moves_first_and_a_takeback_keeps_the_stones() {
    let mut table = Table::new(arranged("h8", "a1 a2", Color::White), Duration::ZERO).unwrap();
    let before = table.game().moves().to_vec();
    assert_eq!(before.iter().map(|stone| stone.color).collect::<Vec<_>>(), [Color::Black, Color::White, Color::White]);
    let point = "a3".parse().unwrap();
    let command = Command::Act { turn: table.game().turn(), action: Action::Place(point) };
    table.handle(Duration::ZERO, Actor::Seat(Seat::Second), command).unwrap();
    assert_eq!(table.game().moves()[3], Move { color: Color::White, point: Some(point) });
    table.handle(Duration::ZERO, Actor::Host, Command::TakeBack { turn: table.game().turn(), keep: 0 }).unwrap();
    assert_eq!((table.game().moves(), table.game().position().to_move()), (&before[..], Color::White));
}

#[test]
fn an_impossible_start_is_refused() {
    let check = |black, white| arranged(black, white, Color::Black).check();
    assert_eq!(check("h8", "h8"), Err(BadSetup::StartStone("h8".parse().unwrap())));
    assert_eq!(check("p1", ""), Err(BadSetup::StartStone("p1".parse().unwrap())));
    assert_eq!(check("a1a2a3a4a5", ""), Err(BadSetup::Finished));
    let mut setup = arranged("h8", "", Color::White);
    setup.protocol = Protocol::Swap2;
    assert_eq!(setup.check(), Err(BadSetup::StartProtocol));
}
