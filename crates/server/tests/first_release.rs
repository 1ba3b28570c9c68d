//! The first release allowed some mirror-image offers and no late claim. Its journals and its clients still work.

mod harness;

use std::time::Duration;

use harness::World;
use wuzi_net::wire::{Denial, Request, TableId};
use wuzi_rules::{Action, FoulKind, Protocol, Rule, parse_moves};
use wuzi_table::{Change, Command, Ending, FoulPolicy, Seat, Setup, Snapshot};

/// A game with the offers G9 and J9 after `h8 h9 i8 i9`, and an overline at G8 whose late claim was ruled wrong.
const JOURNAL: &[u8] = include_bytes!("../../../testdata/first-release/journal.jsonl");
/// A game that is won by a late claim, which the first release's client is known to follow to its end.
const LATE_CLAIM: &str = include_str!("../../../testdata/first-release/late-claim.json");

fn act(world: &mut World, guest: usize, action: Action) -> Result<(), Denial> {
    world.command(guest, Command::Act { turn: world.game(guest).turn(), action })
}

fn claim_the_overline(world: &mut World) {
    world.command(1, Command::Claim { turn: world.game(1).turn(), point: "g8".parse().unwrap() }).unwrap();
    let verdict = world.game(2).verdict().unwrap();
    assert_eq!((verdict.winner, verdict.ending), (Some(Seat::Second), Ending::Foul(FoulKind::Overline)));
}

#[test]
fn its_journal_resumes_whole_and_the_game_goes_on_under_todays_rules() {
    // The harness gives the guests the same credentials as it did when the journal was written.
    let mut world = World::playing(Setup::default());
    world.disk.files().journal = JOURNAL.into();
    world.start_server();
    for guest in 0..3 {
        world.guests[guest].games.clear();
        world.start_guest(guest);
    }
    world.run(Duration::from_secs(2));
    world.ask(2, Request::Watch(TableId(1))).unwrap();

    let game = world.game(2);
    assert_eq!(game.stones(), parse_moves("h8 h9 i8 i9 j9 a1 j8 a3 e8 a5 f8 a7 g8 o1 o15").unwrap());
    let offers = parse_moves("g9 j9").unwrap().into_iter().map(Action::Offer);
    assert!(game.played_actions()[5..7].iter().map(|played| played.action).eq(offers));
    assert_eq!((game.wrong_claims(Seat::Second), game.verdict()), (1, None));
    assert_eq!(world.disk.files().backups.len(), 0);
    claim_the_overline(&mut world);
}

#[test]
fn its_client_is_sent_only_what_it_can_follow() {
    let mut setup = Setup::new(Rule::Renju);
    (setup.protocol, setup.fouls) = (Protocol::Rif, FoulPolicy::Claimed);
    setup.stones = parse_moves("h8 h9 i8 i9").unwrap();
    let mut world = World::playing(setup);
    let [g9, j9, j10] = ["g9", "j9", "j10"].map(|name| name.parse().unwrap());
    act(&mut world, 0, Action::Offer(g9)).unwrap();
    assert_eq!(act(&mut world, 0, Action::Offer(j9)), Err(Denial::Illegal));
    act(&mut world, 0, Action::Offer(j10)).unwrap();
    act(&mut world, 1, Action::Pick(j10)).unwrap();
    world.place(1, "a1").unwrap();
    world.play("j8 a3 e8 a5 f8 a7 g8 o1 o15");
    claim_the_overline(&mut world);

    let sent = world.followed(2).replica.snapshot();
    let known: Snapshot = serde_json::from_str(LATE_CLAIM).unwrap();
    let changes = |snapshot: &Snapshot| snapshot.events.iter().map(|event| event.change).collect::<Vec<Change>>();
    assert_eq!((&sent.setup, changes(&sent)), (&known.setup, changes(&known)));
}
