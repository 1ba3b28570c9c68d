//! What each person is shown of a game, and what they may do in it.

use std::time::Duration;

use wuzi_arena::Character;
use wuzi_rules::{Action, Point, Protocol, Rule, parse_moves};
use wuzi_table::{Actor, BySeat, Command, FoulPolicy, Seat, Setup, Table};
use wuzi_view::{
    ButtonState, Occupant,
    board::{Mark, Tone},
    choices::Mode,
    labels::{CHINESE, ENGLISH},
    table::{Intent, Interaction, Mood, Perspective, Rejection, TableAction, TableState, TableView},
};

/// Black is to move, and H9 would be a double three.
const MOVES: &str = "h8 i9 f7 i8 h7 i7 i6 j5 g9 j9 g8 k10";

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn place(table: &mut Table, point: Point) -> Result<(), wuzi_table::Refusal> {
    let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
    table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn, action: Action::Place(point) }).map(|_| ())
}

fn renju(moves: &str, change: impl FnOnce(&mut Setup)) -> Table {
    let mut setup = Setup::new(Rule::Renju);
    change(&mut setup);
    let mut table = Table::new(setup, Duration::ZERO).unwrap();
    for point in parse_moves(moves).unwrap() {
        place(&mut table, point).unwrap();
    }
    table
}

fn against_computer() -> BySeat<Occupant> {
    BySeat { first: Occupant::Person(1), second: Occupant::Computer { character: Character::Pig, resigns: false } }
}

fn view_with(table: &Table, mode: Mode, interaction: &Interaction) -> TableView {
    TableState::new(Perspective { game: table.game(), seats: &against_computer(), mode }, interaction, &ENGLISH).view()
}

fn view(table: &Table) -> TableView {
    view_with(table, Mode::Computer, &Interaction::default())
}

fn offers(view: &TableView, intent: Intent) -> bool {
    view.buttons
        .iter()
        .any(|button| button.action == TableAction::Play(intent) && button.state != ButtonState::Disabled)
}

#[test]
fn the_allowed_points_are_exactly_those_that_the_table_accepts() {
    for (moves, protocol, count) in
        [(MOVES, Protocol::Free, 212), ("h8", Protocol::Rif, 8), ("h8 h9", Protocol::Rif, 23)]
    {
        let table = renju(moves, |setup| setup.protocol = protocol);
        let is_accepted =
            |&point: &Point| place(&mut Table::restore(table.snapshot(), Duration::ZERO).unwrap(), point).is_ok();
        let accepted: Vec<Point> = table.game().setup().size.points().filter(is_accepted).collect();
        assert_eq!((view(&table).allowed, accepted.len()), (accepted, count));
    }
    assert_eq!(view(&renju("h8", |_| {})).allowed, []);
}

#[test]
fn a_foul_is_marked_unless_it_must_be_claimed() {
    let marks = |fouls| view(&renju(MOVES, |setup| setup.fouls = fouls)).board.marks;
    assert_eq!(marks(FoulPolicy::Blocked), [Mark::Forbidden(point("h9"))]);
    assert_eq!(marks(FoulPolicy::Claimed), []);
}

#[test]
fn a_strict_or_lan_game_offers_no_help() {
    let (casual, strict) = (renju(MOVES, |_| {}), renju(MOVES, |setup| setup.strict = true));
    let help = |view: TableView| [offers(&view, Intent::Hint), view.may_analyse, offers(&view, Intent::TakeBack)];
    assert_eq!(help(view(&casual)), [true, true, true]);
    assert_eq!(help(view(&strict)), [false, false, false]);
    assert_eq!(help(view_with(&casual, Mode::Lan, &Interaction::default())), [false, false, true]);
}

#[test]
fn a_paused_game_gives_nothing_of_its_position_away() {
    let mut table = renju(MOVES, |_| {});
    assert!(serde_json::to_string(&view(&table)).unwrap().to_lowercase().contains("k10"));
    table.handle(Duration::ZERO, Actor::Host, Command::Pause).unwrap();
    assert!(!serde_json::to_string(&view(&table)).unwrap().to_lowercase().contains("k10"));
}

#[test]
fn a_refusal_is_announced_with_its_reason() {
    let mut table = renju(MOVES, |_| {});
    assert_eq!(view(&table).announcement, "White played K10\nYour move");
    let rejection = Some((point("h8"), Rejection::Refused(place(&mut table, point("h8")).unwrap_err())));
    assert_eq!(
        view_with(&table, Mode::Computer, &Interaction { rejection, ..Interaction::default() }).announcement,
        "That point is taken"
    );
}

#[test]
fn a_point_is_described_by_all_that_is_on_it() {
    let board = view(&renju(MOVES, |_| {})).board;
    let spoken = ["h8", "k10", "h9", "a1"].map(|name| board.describe(point(name), &ENGLISH));
    assert_eq!(spoken, ["H8, black", "K10, white, last move", "H9, empty, forbidden", "A1, empty"]);
    assert_eq!(board.describe(point("a1"), &CHINESE), "A1，空");
}

#[test]
fn a_view_survives_being_sent_as_json() {
    let mut resigned = renju(MOVES, |_| {});
    resigned.handle(Duration::ZERO, Actor::Seat(Seat::First), Command::Resign).unwrap();
    for table in [renju(MOVES, |_| {}), renju("h8 h9", |setup| setup.protocol = Protocol::Rif), resigned] {
        let view = view(&table);
        assert_eq!(serde_json::from_str::<TableView>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    }
}

#[test]
fn a_character_reacts_to_blocks_and_results_but_never_to_a_threat_that_stands() {
    let reaction = |moves| {
        let card = view(&renju(moves, |_| {})).players.second;
        (card.portrait.unwrap().1, card.words)
    };
    assert_eq!(reaction("h8 a1 i8 a3 j8 k8 c3 a5"), (Mood::Calm, None));
    assert_eq!(reaction("c3 o1 h8 a1 i8 a3 j8 k8"), (Mood::Surprised, Some("“You keep me busy!”".into())));
    // It has overlooked the player's three, or has made one of its own.
    for moves in ["c3 o1 h8 a1 i8 a3 j8 a9", "c3 o1 a1 h8 a3 i8 a9 j8"] {
        assert_eq!(reaction(moves), (Mood::Calm, None));
    }
    assert_eq!(reaction("h8 a1 i8 a3 j8 a9 k8 c3 l8").0, Mood::Surprised);

    let (table, seats, interaction) = (renju("", |_| {}), against_computer(), Interaction::default());
    let state = TableState::new(
        Perspective { game: table.game(), seats: &seats, mode: Mode::Computer },
        &interaction,
        &ENGLISH,
    );
    let words =
        [true, false].map(|has_reactions| TableState { has_reactions, ..state.clone() }.view().players.second.words);
    assert!(words[0].is_some() && words[1].is_none());
}

#[test]
fn threats_are_drawn_for_spectators_and_in_a_guided_game_only() {
    let (table, interaction) = (renju("a1 h8 a3 i8 a9 j8", |_| {}), Interaction::default());
    let watched = BySeat::from_fn(|_| against_computer().second);
    let marks = |seats, mode, is_guided| {
        let state = TableState::new(Perspective { game: table.game(), seats, mode }, &interaction, &ENGLISH);
        TableState { is_guided, ..state }.view().board.marks
    };
    let (played, three) = (against_computer(), [Mark::Band([point("h8"), point("j8")], Tone::Warning)]);
    assert_eq!([marks(&watched, Mode::Watch, false), marks(&played, Mode::Computer, true)], [three.clone(), three]);
    assert_eq!([marks(&played, Mode::Computer, false), marks(&played, Mode::Lan, false)], [[], []]);
}

#[test]
fn an_overline_is_not_given_away_until_its_late_claim_has_won() {
    let mut table = renju("h8 h9 i8 a1 j8 a3 e8 a5 f8 a7 g8 o1", |setup| setup.fouls = FoulPolicy::Claimed);
    assert_eq!((view(&table).board.marks, view(&table).prompt.news), (Vec::new(), None));
    place(&mut table, point("o15")).unwrap();
    let claim = Command::Claim { turn: table.game().turn(), point: point("e8") };
    table.handle(Duration::ZERO, Actor::Seat(Seat::Second), claim).unwrap();
    assert!(
        view(&table).board.marks.iter().any(|mark| matches!(mark, Mark::Ring(ringed, _) if *ringed == point("g8")))
    );
}

#[test]
fn it_is_said_when_wuzi_has_moved_for_an_engine() {
    let (table, seats, interaction) = (renju("h8 i9", |_| {}), against_computer(), Interaction::default());
    let perspective = Perspective { game: table.game(), seats: &seats, mode: Mode::Computer };
    let substituted = BySeat { first: false, second: true };
    let state = TableState { substituted, ..TableState::new(perspective, &interaction, &ENGLISH) };
    assert!(state.view().prompt.news.unwrap().starts_with("Wuzi moved for"));
}
