//! Whatever a client sends, the game at the next table goes on.

mod harness;

use std::time::Duration;

use harness::{RAW, SERVER, STEP, World};
use rand::RngExt;
use wuzi_net::{
    ConnectionError,
    internals::{ClientTransport, Datagram},
    wire::{ChatText, Denial, Digest, DisconnectReason, Request, Room, ServerMessage, VERSION},
};
use wuzi_rules::Action;
use wuzi_table::{Command, Fault, Seat, Setup};

/// Sends bytes over the raw connection, and returns what the server answers.
fn send_raw(world: &mut World, bytes: &[u8]) -> Vec<ServerMessage> {
    world.raw.as_mut().unwrap().send(bytes);
    world.run(Duration::from_secs(1));
    std::iter::from_fn(|| world.raw.as_mut().unwrap().next_message()).map(Result::unwrap).collect()
}

fn hello(world: &mut World, version: u32) -> Vec<ServerMessage> {
    world.raw = Some(ClientTransport::new(vec![SERVER], world.now));
    let hello = serde_json::json!({ "hello": { "version": version, "name": "Mal", "token": Digest([1; 32]) } });
    send_raw(world, hello.to_string().as_bytes())
}

#[test]
fn only_the_awaited_seat_moves_and_only_once() {
    let mut world = World::playing(Setup::default());
    assert_eq!(world.place(1, "h8"), Err(Denial::NotYourTurn));
    assert_eq!(world.place(2, "h8"), Err(Denial::NotSeated));
    let turn = world.game(0).turn();
    let first = Command::Act { turn, action: Action::Place("h8".parse().unwrap()) };
    assert_eq!([world.command(0, first), world.command(0, first)], [Ok(()), Err(Denial::Stale)]);
    assert_eq!([world.place(1, "h8"), world.place(1, "v22")], [Err(Denial::Illegal); 2]);
    let turn = world.game(0).turn();
    let forfeit = Command::Forfeit { seat: Seat::Second, fault: Fault::Silent };
    for host_only_command in [Command::Pause, Command::TakeBack { turn, keep: 0 }, forfeit] {
        assert_eq!(world.command(0, host_only_command), Err(Denial::Illegal));
    }
    assert_eq!(world.followed(2).replica.events().len(), 1);
}

#[test]
fn malformed_and_oversized_messages_are_refused_and_text_is_cleaned() {
    let mut world = World::playing(Setup::default());
    assert!(matches!(hello(&mut world, VERSION)[1], ServerMessage::Welcome(_)));
    assert_eq!(send_raw(&mut world, b"{\"request\":\xff"), [ServerMessage::Refused(Denial::Malformed)]);
    assert_eq!(send_raw(&mut world, &[b' '; 20_000]), [ServerMessage::Refused(Denial::TooLarge)]);
    send_raw(&mut world, br#"{"request":{"say":{"room":"lobby","text":"a\u202eb\u001b[2J\r\nc"}}}"#);
    assert_eq!(world.lobby(2).chat(Room::Lobby)[0].text.as_str(), "ab[2J c");
    world.play("h8 i9");
}

#[test]
fn another_version_is_told_so() {
    let mut world = World::new(0, |_| {});
    assert_eq!(hello(&mut world, VERSION + 1)[1..], [ServerMessage::Farewell(DisconnectReason::Version)]);
}

#[test]
fn a_flood_is_rate_limited_and_then_disconnected() {
    let mut world = World::playing(Setup::default());
    let (flooder, say) =
        (world.join("Mal", None), Request::Say { room: Room::Lobby, text: ChatText::new("x").unwrap() });
    for _ in 0..20 {
        world.send(flooder, say.clone());
    }
    world.run(6 * STEP);
    assert_eq!(
        (world.lobby(2).chat(Room::Lobby).len(), &world.guests[flooder].denials[..]),
        (5, &[Denial::TooFast; 15][..])
    );
    for _ in 0..200 {
        world.send(flooder, say.clone());
    }
    world.play("h8 i9");
    assert_eq!(world.guests[flooder].failure, Some(ConnectionError::Dismissed(DisconnectReason::Misbehaved)));
}

#[test]
fn datagrams_with_a_forged_sender_disturb_nobody() {
    let mut world = World::playing(Setup::default());
    let mut dialer = ClientTransport::new(vec![SERVER], world.now);
    let request = dialer.transmit(world.now).remove(0).bytes;
    let player = world.guests[0].address;
    for prefix in 0..=u8::MAX {
        for (from, to) in [(player, SERVER), (SERVER, player), (RAW, SERVER)] {
            let length = [1, 17, 18, 25, 40, request.len()][world.rng.random_range(0..6)];
            let noise = [prefix].into_iter().chain(std::iter::repeat(world.rng.random())).take(length).collect();
            world.in_flight.extend([noise, request.clone()].map(|bytes| (world.now, from, Datagram { to, bytes })));
        }
        world.step();
    }
    world.play("h8 i9");
    assert!(!world.reports.iter().any(|report| matches!(report, wuzi_server::Report::Away(_))));
}
