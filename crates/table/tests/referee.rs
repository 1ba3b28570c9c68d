//! Scripted games: endings, fouls, clocks and conduct.

use std::time::Duration;

use wuzi_rules::{Action, BadAction, Color, FoulKind, IllegalMove, Protocol, Rule, Size, Task, parse_moves};
use wuzi_table::{
    Actor, BadEvent, BadSetup, BadSnapshot, Change, Command, Ending, FoulPolicy, Proposal, Refusal, Replica,
    Seat::{self, First, Second},
    Setup, Table, TimeControl,
};

/// Black's last stone is a double three, a double four and an overline.
const FOULS: [(&str, &str, FoulKind); 3] = [
    ("h8 a1 i8 a3 j9 a5 j10 a7", "j8", FoulKind::DoubleThree),
    ("g8 a1 h8 a3 i8 a5 j9 a7 j10 a9 j11 a11", "j8", FoulKind::DoubleFour),
    ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", "h8", FoulKind::Overline),
];

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

struct Room {
    table: Table,
    now: Duration,
}

impl Room {
    fn new(rule: Rule, change: impl FnOnce(&mut Setup)) -> Room {
        let mut setup = Setup::new(rule);
        change(&mut setup);
        Room { table: Table::new(setup, seconds(100)).unwrap(), now: seconds(100) }
    }

    fn send(&mut self, actor: Actor, command: Command) -> Result<Vec<Change>, Refusal> {
        Ok(self.table.handle(self.now, actor, command)?.into_iter().map(|event| event.change).collect())
    }

    fn by(&mut self, seat: Seat, command: Command) -> Result<Vec<Change>, Refusal> {
        self.send(Actor::Seat(seat), command)
    }

    fn act(&mut self, action: Action) -> Result<Vec<Change>, Refusal> {
        let seat = self.table.game().awaited().map_or(First, |(seat, _)| seat);
        self.by(seat, Command::Act { turn: self.table.game().turn(), action })
    }

    fn play(&mut self, moves: &str) {
        for point in parse_moves(moves).unwrap() {
            self.act(Action::Place(point)).unwrap();
        }
    }

    fn claim(&mut self, seat: Seat, point: &str) -> Result<Vec<Change>, Refusal> {
        self.by(seat, Command::Claim { turn: self.table.game().turn(), point: point.parse().unwrap() })
    }

    /// Makes a proposal, and returns the commands that accept and decline it.
    fn propose(&mut self, seat: Seat, proposal: Proposal) -> Result<[Command; 2], Refusal> {
        let turn = self.table.game().turn();
        self.by(seat, Command::Propose { turn, proposal })?;
        Ok([true, false].map(|accept| Command::Answer { turn, proposal, accept }))
    }

    fn take_back(&mut self, keep: usize) -> Result<Vec<Change>, Refusal> {
        self.send(Actor::Host, Command::TakeBack { turn: self.table.game().turn(), keep })
    }

    fn verdict(&self) -> Option<(Option<Seat>, Ending)> {
        self.table.game().verdict().map(|verdict| (verdict.winner, verdict.ending))
    }

    fn clocks(&self) -> [u64; 2] {
        Seat::ALL.map(|seat| self.table.time_left(seat, self.now).unwrap().as_secs())
    }
}

#[test]
fn a_five_ends_the_game_on_that_move() {
    let mut room = Room::new(Rule::Freestyle, |_| {});
    room.play("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(room.verdict(), Some((Some(First), Ending::Five)));
    assert_eq!(room.act(Action::Place("a5".parse().unwrap())), Err(Refusal::GameOver));
    room.take_back(8).unwrap();
    room.play("o15 a5");
    assert_eq!(room.verdict(), Some((Some(Second), Ending::Five)));
}

#[test]
fn only_the_awaited_seat_acts_and_only_in_the_current_turn() {
    let mut room = Room::new(Rule::Freestyle, |_| {});
    let command = Command::Act { turn: room.table.game().turn(), action: Action::Place("h8".parse().unwrap()) };
    assert_eq!(room.by(Second, command), Err(Refusal::NotYourTurn));
    assert_eq!(room.send(Actor::Spectator, command), Err(Refusal::NotAllowed));
    assert_eq!(room.send(Actor::Host, command), Err(Refusal::NotAllowed));
    assert_eq!(room.by(First, Command::Pause), Err(Refusal::NotAllowed));
    room.by(First, command).unwrap();
    room.take_back(0).unwrap();
    assert_eq!(room.by(First, command), Err(Refusal::StaleTurn));
}

#[test]
fn a_swap_exchanges_colours_and_each_player_keeps_their_clock() {
    let mut room = Room::new(Rule::Standard, |setup| {
        setup.protocol = Protocol::Swap2;
        setup.time = TimeControl::SuddenDeath { main: seconds(60) };
    });
    room.now += seconds(20);
    room.play("h8 a1 i8");
    room.now += seconds(5);
    room.act(Action::Swap).unwrap();
    room.now += seconds(1);
    assert_eq!((room.table.game().color_of(First), room.clocks()), (Color::White, [39, 55]));
    room.play("a3 j8 a5 k8 a7 l8");
    assert_eq!(room.verdict(), Some((Some(Second), Ending::Five)));
}

#[test]
fn a_foul_is_blocked_or_loses_or_waits_for_its_claim() {
    for (before, foul, kind) in FOULS {
        let under = |policy| {
            let mut room = Room::new(Rule::Renju, |setup| setup.fouls = policy);
            room.play(before);
            (room.act(Action::Place(foul.parse().unwrap())), room)
        };
        let (refused, _) = under(FoulPolicy::Blocked);
        let Err(Refusal::Action(BadAction::Illegal(IllegalMove::Forbidden(reason)))) = refused else { panic!() };
        assert_eq!(reason.kind, kind);

        assert_eq!(under(FoulPolicy::Loses).1.verdict(), Some((Some(Second), Ending::Foul(kind))));

        let (_, mut room) = under(FoulPolicy::Claimed);
        assert_eq!(room.verdict(), None);
        assert_eq!(room.claim(First, foul), Err(Refusal::NotYourTurn));
        room.claim(Second, foul).unwrap();
        assert_eq!(room.verdict(), Some((Some(Second), Ending::Foul(kind))));

        let (_, mut room) = under(FoulPolicy::Claimed);
        room.play("o1 o15");
        room.claim(Second, foul).unwrap();
        let stands = kind == FoulKind::Overline;
        assert_eq!(room.verdict(), stands.then_some((Some(Second), Ending::Foul(kind))));
        assert_eq!(room.table.game().wrong_claims(Second), u8::from(!stands));
    }
}

/// Black's last stone makes an overline from E8 to J8, after an opening that every protocol here allows.
fn after_an_overline(protocol: Protocol) -> Room {
    let mut room = Room::new(Rule::Renju, |setup| (setup.protocol, setup.fouls) = (protocol, FoulPolicy::Claimed));
    room.play("h8 h9 i8 a1 j8 a3 e8 a5 f8 a7 g8");
    room
}

#[test]
fn an_overline_is_claimed_at_any_of_its_stones_while_the_game_lasts() {
    for stone in ["e8", "g8", "j8"] {
        let mut room = after_an_overline(Protocol::Free);
        room.play("o1 o15 o3 m15");
        room.act(Action::Pass).unwrap();
        assert_eq!(room.table.game().winning_claim(), None, "it is Black's turn");
        room.play("k15");
        assert_eq!(room.table.game().winning_claim(), "g8".parse().ok());
        assert!(matches!(room.claim(Second, "k15").unwrap()[..], [Change::WrongClaim { .. }]));
        room.claim(Second, stone).unwrap();
        assert_eq!(room.verdict(), Some((Some(Second), Ending::Foul(FoulKind::Overline))));
        assert_eq!(room.table.game().losing_foul().unwrap().1.lines[0].to_string(), "E8–F8–G8–H8–I8–J8");
        assert_eq!(Replica::restore(room.table.snapshot()).unwrap().game(), room.table.game());
    }
    let mut room = after_an_overline(Protocol::Free);
    room.play("o1 b15 o3 c15 o5 d15 o7 e15 o9 f15");
    assert_eq!(room.claim(Second, "g8"), Err(Refusal::GameOver), "Black's five came first");
}

#[test]
fn an_overline_lapses_under_the_traditional_opening_and_with_its_takeback() {
    let traditional = Protocol::Traditional { swap: false, fifths: false };
    let mut room = after_an_overline(traditional);
    assert_eq!(room.table.game().winning_claim(), "g8".parse().ok());
    room.play("o1 o15");
    assert_eq!(room.table.game().winning_claim(), None);
    assert!(matches!(room.claim(Second, "g8").unwrap()[..], [Change::WrongClaim { .. }]));

    let mut room = after_an_overline(Protocol::Free);
    room.play("o1 o15");
    room.take_back(10).unwrap();
    room.play("o15");
    assert!(matches!(room.claim(Second, "h8").unwrap()[..], [Change::WrongClaim { .. }]));
}

#[test]
fn a_mirror_image_is_refused_as_a_new_offer_but_stands_in_a_stored_game() {
    let mut room = Room::new(Rule::Renju, |setup| {
        (setup.protocol, setup.stones) = (Protocol::Rif, parse_moves("h8 h9 i8 i9").unwrap());
    });
    let [g9, j9] = ["g9", "j9"].map(|name| name.parse().unwrap());
    room.act(Action::Offer(g9)).unwrap();
    assert_eq!(room.act(Action::Offer(j9)), Err(Refusal::Action(BadAction::SymmetricOffer(g9))));
    room.table.replay(room.now, Change::Acted { seat: First, action: Action::Offer(j9) }).unwrap();
    room.act(Action::Pick(j9)).unwrap();
    room.play("a1");
    room.take_back(3).unwrap();
    assert_eq!(Replica::restore(room.table.snapshot()).unwrap().game().stones().last(), Some(&j9));
}

#[test]
fn the_third_wrong_claim_loses_and_a_slip_does_not_count() {
    let mut room = Room::new(Rule::Renju, |setup| setup.fouls = FoulPolicy::Claimed);
    room.play("h8 a1");
    assert_eq!(room.claim(First, "h8"), Err(Refusal::NoClaim));
    room.play("i8");
    assert_eq!(room.claim(Second, "a1"), Err(Refusal::NoClaim));
    assert_eq!(room.claim(Second, "o15"), Err(Refusal::NoClaim));
    room.claim(Second, "i8").unwrap();
    room.claim(Second, "h8").unwrap();
    room.play("a3 j8");
    assert_eq!(room.verdict(), None);
    room.claim(Second, "j8").unwrap();
    assert_eq!(room.verdict(), Some((Some(First), Ending::WrongClaims)));

    let mut blocked = Room::new(Rule::Renju, |_| {});
    blocked.play("h8");
    assert_eq!(blocked.claim(Second, "h8"), Err(Refusal::NoClaim));
}

#[test]
fn two_passes_in_a_row_draw_in_renju_alone() {
    let mut room = Room::new(Rule::Renju, |_| {});
    room.play("h8 h9 h10");
    room.act(Action::Pass).unwrap();
    room.play("a1");
    assert_eq!(room.table.game().position().board().stone("a1".parse().unwrap()), Some(Color::Black));
    room.act(Action::Pass).unwrap();
    assert_eq!(room.verdict(), None);
    room.act(Action::Pass).unwrap();
    assert_eq!(room.verdict(), Some((None, Ending::TwoPasses)));

    let mut gomoku = Room::new(Rule::Standard, |_| {});
    gomoku.play("h8 h9 h10");
    assert_eq!(gomoku.act(Action::Pass), Err(BadAction::NoPass.into()));
}

#[test]
fn each_time_control_counts_its_own_way() {
    for (time, shown) in [
        (TimeControl::SuddenDeath { main: seconds(60) }, [46, 53]),
        (TimeControl::Fischer { main: seconds(60), increment: seconds(10) }, [56, 63]),
        (TimeControl::PerMove { limit: seconds(60) }, [53, 60]),
    ] {
        let mut room = Room::new(Rule::Freestyle, |setup| setup.time = time);
        for point in ["h8", "h9", ""] {
            room.now += seconds(7);
            room.play(point);
        }
        assert_eq!(room.clocks(), shown);
        let deadline = room.table.next_deadline().unwrap();
        assert_eq!(deadline, room.now + seconds(shown[0]));
        assert_eq!(room.table.tick(deadline - Duration::from_nanos(1)), None);
        room.now = deadline;
        room.play("a1");
        assert_eq!((room.verdict(), room.table.game().moves().len()), (Some((Some(Second), Ending::Time)), 2));
    }
}

#[test]
fn neither_a_pause_nor_a_restart_costs_time() {
    let mut room = Room::new(Rule::Freestyle, |setup| setup.time = TimeControl::SuddenDeath { main: seconds(60) });
    room.now += seconds(10);
    room.send(Actor::Host, Command::Pause).unwrap();
    room.now += seconds(1000);
    assert_eq!((room.table.next_deadline(), room.table.tick(room.now)), (None, None));
    assert_eq!(room.act(Action::Place("h8".parse().unwrap())), Err(Refusal::Paused));
    room.send(Actor::Host, Command::Resume).unwrap();
    room.table = Table::restore(room.table.snapshot(), seconds(3)).unwrap();
    room.now = seconds(5);
    assert_eq!(room.clocks(), [48, 60]);
}

#[test]
fn a_takeback_accepted_and_withdrawn_at_once_has_one_outcome() {
    for withdrawn_first in [false, true] {
        let time = TimeControl::Fischer { main: seconds(60), increment: seconds(1) };
        let mut room = Room::new(Rule::Freestyle, |setup| setup.time = time);
        for point in ["h8", "h9", "h10", "h11"] {
            room.now += seconds(5);
            room.play(point);
        }
        let keep = room.table.game().takeback_for(First).unwrap();
        let [accept, withdraw] = room.propose(First, Proposal::TakeBack { keep }).unwrap();
        assert_eq!(room.by(First, accept), Err(Refusal::NotAllowed));
        let mut race = [(Second, accept), (First, withdraw)];
        race.rotate_left(usize::from(withdrawn_first));
        room.by(race[0].0, race[0].1).unwrap();
        assert_eq!(room.by(race[1].0, race[1].1), Err(Refusal::NoSuchProposal));
        let expected = if withdrawn_first { (4, [52, 52]) } else { (2, [56, 56]) };
        assert_eq!((room.table.game().moves().len(), room.clocks()), expected);
    }
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let mut room = Room::new(Rule::Freestyle, |_| {});
    let [late, _] = room.propose(First, Proposal::Draw).unwrap();
    assert_eq!(room.propose(Second, Proposal::Draw), Err(Refusal::ProposalOpen));
    room.play("h8 h9");
    assert_eq!(room.by(Second, late), Err(Refusal::NoSuchProposal));

    let [_, decline] = room.propose(First, Proposal::Draw).unwrap();
    room.by(Second, decline).unwrap();
    assert_eq!(room.propose(First, Proposal::Draw), Err(Refusal::AlreadyProposed));
    room.play("a1 a2");
    let [accept, _] = room.propose(First, Proposal::Draw).unwrap();
    room.play("a3");
    room.by(Second, accept).unwrap();
    assert_eq!(room.verdict(), Some((None, Ending::Agreement)));
}

#[test]
fn a_strict_game_takes_nothing_back_and_leaving_loses() {
    let mut room = Room::new(Rule::Renju, |setup| setup.strict = true);
    room.play("h8 h9");
    assert_eq!(room.take_back(0), Err(Refusal::Strict));
    assert_eq!(room.propose(First, Proposal::TakeBack { keep: 0 }), Err(Refusal::Strict));
    room.by(Second, Command::Leave).unwrap();
    assert_eq!(room.verdict(), Some((Some(First), Ending::Left)));
}

#[test]
fn a_protocol_goes_on_from_prepared_stones() {
    for (protocol, task) in [
        (Protocol::Free, Task::Move),
        (Protocol::Rif, Task::Choose(None)),
        (Protocol::Taraguchi10, Task::Choose(None)),
        (Protocol::Yamaguchi, Task::Declare { most: 26 }),
    ] {
        let stones = parse_moves("h8 h9 i9").unwrap();
        let mut room = Room::new(Rule::Renju, |setup| (setup.protocol, setup.stones) = (protocol, stones));
        assert_eq!(room.table.game().awaited().unwrap().1.task, task);
        assert_eq!(room.table.game().named_opening().unwrap().to_string(), "D4");
        assert_eq!(room.take_back(0), Err(Refusal::NothingToTakeBack));
    }
}

#[test]
fn bad_setups_and_snapshots_name_their_fault() {
    let refusal = |rule, change: fn(&mut Setup)| {
        let mut setup = Setup::new(rule);
        change(&mut setup);
        Table::new(setup, Duration::ZERO).unwrap_err()
    };
    assert_eq!(refusal(Rule::Standard, |setup| setup.size = Size::square(8).unwrap()), BadSetup::Size);
    assert_eq!(refusal(Rule::Renju, |setup| setup.size = Size::square(19).unwrap()), BadSetup::RenjuSize);
    assert_eq!(refusal(Rule::Renju, |setup| setup.time = TimeControl::PerMove { limit: seconds(0) }), BadSetup::Time);
    let won = refusal(Rule::Renju, |setup| setup.stones = parse_moves("h8 a1 i8 a2 j8 a3 k8 a4 l8").unwrap());
    assert_eq!(won, BadSetup::Finished);
    let twice = refusal(Rule::Renju, |setup| setup.stones = parse_moves("h8 h8").unwrap());
    assert_eq!(twice.to_string(), "opening move 2 (h8) cannot be played: it is occupied");

    let mut room = Room::new(Rule::Freestyle, |_| {});
    room.play("h8 h9");
    let mut snapshot = room.table.snapshot();
    snapshot.events[1].change = snapshot.events[0].change;
    let impossible = BadEvent::Impossible { number: 1, reason: Refusal::NotYourTurn };
    assert_eq!(Replica::restore(snapshot.clone()), Err(BadSnapshot::Event(impossible)));
    snapshot.events.remove(0);
    assert_eq!(Replica::restore(snapshot), Err(BadEvent::OutOfOrder { expected: 0, found: 1 }.into()));
}

#[test]
fn only_the_host_adds_time_or_decides_and_a_takeback_keeps_the_added_time() {
    let mut room = Room::new(Rule::Freestyle, |setup| setup.time = TimeControl::SuddenDeath { main: seconds(60) });
    let (add, decide) =
        (Command::AddTime { seat: First, time: seconds(30) }, Command::Adjudicate { winner: Some(Second) });
    assert_eq!([room.by(First, add), room.by(Second, decide)], [Err(Refusal::NotAllowed), Err(Refusal::NotAllowed)]);
    room.play("h8 i9");
    room.now += seconds(10);
    room.send(Actor::Host, add).unwrap();
    assert_eq!(room.clocks(), [80, 60]);
    room.take_back(0).unwrap();
    assert_eq!(room.clocks(), [90, 60]);
    room.send(Actor::Host, decide).unwrap();
    assert_eq!(room.verdict(), Some((Some(Second), Ending::Adjudication)));
}
