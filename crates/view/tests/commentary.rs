//! What a spectator is told.

use std::time::Duration;

use wuzi_engine::StopFlag;
use wuzi_rules::{Action, ByColor, Protocol, Rule, parse_moves};
use wuzi_study::assess;
use wuzi_table::{Actor, Command, Setup, Table};
use wuzi_view::{
    commentary::{CommentaryView, Commentator, Observed},
    labels::ENGLISH,
};

/// The second stone throws the game away, and the fifth makes an open three.
const STONES: &str = "h8 a1 i8 a15 j8";

fn commentary(protocol: Protocol, prepared: &str, actions: impl IntoIterator<Item = Action>) -> CommentaryView {
    let mut setup = Setup::new(Rule::Standard);
    (setup.protocol, setup.stones) = (protocol, parse_moves(prepared).unwrap());
    let mut table = Table::new(setup, Duration::ZERO).unwrap();
    for action in actions {
        let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
        table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn, action }).unwrap();
    }
    let observe = |count| {
        let observed = Observed::after(table.game(), count);
        Observed { assessment: assess(&observed.position, 3_000, &StopFlag::default()).ok(), ..observed }
    };
    let observed: Vec<Observed> = (0..=table.game().moves().len()).map(observe).collect();
    let names = ByColor::from_fn(|color| format!("{color:?}"));
    Commentator { observed: &observed, names, opinions: ByColor::default(), text: &ENGLISH }.view()
}

fn placed(stones: &str) -> Vec<Action> {
    parse_moves(stones).unwrap().into_iter().map(Action::Place).collect()
}

fn commented_moves(view: &CommentaryView) -> Vec<usize> {
    let mut numbers: Vec<usize> = view.comments.iter().map(|comment| comment.number).collect();
    numbers.dedup();
    numbers
}

#[test]
fn a_proven_win_is_named_on_either_players_turn() {
    let proven = |stones| commentary(Protocol::Free, "", placed(stones)).proven;
    assert_eq!(proven("h8 a1 i8 a15 j8 o1").as_deref(), Some("Black has a proven win in 2."));
    assert_eq!(proven("h8 a1 i8 a15 j8 o1 k8").as_deref(), Some("Black has a proven win in 1."));
}

#[test]
fn only_the_players_own_moves_are_judged() {
    let played = commentary(Protocol::Free, "", placed(STONES));
    assert!(commented_moves(&played).contains(&5), "{played:?}");

    let prepared = commentary(Protocol::Free, STONES, placed("o1"));
    assert_eq!(commented_moves(&prepared), [6]);
    assert_eq!(prepared.chances.iter().map(|&(moves, _)| moves).collect::<Vec<_>>(), [5, 6]);

    let mut actions = placed(STONES);
    actions.insert(3, Action::ThirdWay);
    actions.extend([Action::Keep].into_iter().chain(placed("o1")));
    assert_eq!(commented_moves(&commentary(Protocol::Swap2, "", actions)), [6]);
}
