//! Pages that break the protocol or a limit. Each is cut off, and nobody else notices.

use std::time::{Duration, Instant};

use hyper_tungstenite::tungstenite::Message;
use wuzi_net::{
    Lobby,
    wire::{ChatText, HostRequest, Request, Room},
};
use wuzi_view::{
    guest::{Action, FormId, Setting},
    lobby::{Document, LobbyAction},
};
use wuzi_web::protocol::{Input, MAX_INPUT_BYTES};

use crate::{
    page_client::{PageClient, open_socket},
    support::Club,
};

fn has(lobby: &Lobby, name: &str) -> bool {
    lobby.people.values().any(|person| person.name.as_str() == name)
}

fn say(words: &str) -> Action {
    Action::Submit(FormId::Say(Room::Lobby), vec![words.into()])
}

fn message(action: Action) -> Message {
    Message::text(serde_json::to_string(&Input::Act(action)).unwrap())
}

#[test]
fn a_malformed_or_oversized_message_ends_only_its_own_connection() {
    let club = Club::open(None);
    let mut bystander = PageClient::join(club.address, "Ann");
    let texts = ["", "{", "null", r#"{"act":"fly"}"#, r#"{"act":{"aim":"z99"}}"#, &"[".repeat(5000)].map(Message::text);
    for bad in texts.into_iter().chain([Message::binary(vec![0; 9]), message(say(&"x".repeat(MAX_INPUT_BYTES)))]) {
        let mut page = PageClient::join(club.address, "Bob");
        page.socket.send(bad.clone()).unwrap();
        page.assert_ended();
        page.socket = open_socket(club.address, Some(&format!("http://{}", club.address))).unwrap();
        page.socket.send(bad).unwrap();
        page.assert_ended();
    }
    bystander.press("Chat");
    bystander.act(say("still here"));
    bystander.until_shown("still here");
}

#[test]
fn a_flood_is_cut_off_and_little_of_it_reaches_the_lobby() {
    let club = Club::open(None);
    let (mut teacher, mut page) = (club.teacher(), PageClient::join(club.address, "Bob"));
    teacher.until(|lobby| has(lobby, "Bob"));
    (0..5000).try_for_each(|_| page.socket.send(message(say("spam")))).ok();
    page.assert_ended();
    let lines = teacher.until(|lobby| !has(lobby, "Bob")).chat(Room::Lobby).len();
    assert!((1..20).contains(&lines), "{lines} lines");
}

#[test]
fn guessing_passwords_is_cut_off() {
    let club = Club::open(Some("sesame"));
    let mut page = PageClient::open(club.address);
    let is_ended = (0..30).any(|guess| {
        page.socket.send(message(Action::Submit(FormId::Join, vec!["Bob".into(), guess.to_string()]))).ok();
        std::thread::sleep(Duration::from_millis(60));
        page.socket.flush().is_err() || page.socket.send(Message::Pong(Vec::new().into())).is_err()
    });
    assert!(is_ended);
}

#[test]
fn a_guest_who_never_reads_is_dropped_and_delays_nobody() {
    let club = Club::open(None);
    let (mut teacher, mut stalled) = (club.teacher(), PageClient::join(club.address, "Bob"));
    let mut reader = PageClient::join(club.address, "Ann");
    reader.press("Chat");
    stalled.press("Chat");
    teacher.until(|lobby| has(lobby, "Bob"));
    // The stalled page keeps talking, so that only its unread frames can end it. They grow with the chat.
    let began = Instant::now();
    for number in 0.. {
        let words = format!("line {number} {}", "五".repeat(280));
        teacher.request(HostRequest::Announce(ChatText::new(&words).unwrap()));
        reader.until_shown(&words);
        stalled.socket.send(message(Action::Choose(Setting::Language, number % 2))).ok();
        if !has(
            teacher.until(|lobby| lobby.chat(Room::Lobby).last().is_some_and(|it| it.text.as_str() == words)),
            "Bob",
        ) {
            break;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "the stalled guest is still there");
        std::thread::sleep(Duration::from_millis(110));
    }
    assert!(has(teacher.until(|_| true), "Ann"));
}

#[test]
fn an_action_that_the_page_does_not_offer_does_nothing() {
    let club = Club::open(None);
    let (mut teacher, mut page) = (club.teacher(), PageClient::join(club.address, "Bob"));
    let unoffered = [
        LobbyAction::Send(Request::Goodbye),
        LobbyAction::Send(HostRequest::Pause(true).into()),
        LobbyAction::Export(Document::Pairings { round: usize::MAX, is_pdf: false }),
    ];
    let own = [
        Action::Aim("v22".parse().unwrap()),
        Action::Place("v22".parse().unwrap()),
        Action::Choose(Setting::Rule, usize::MAX),
    ];
    for action in unoffered.map(Action::from).into_iter().chain(own).chain([say("done")]) {
        page.act(action);
    }
    let lobby = teacher.until(|lobby| !lobby.chat(Room::Lobby).is_empty());
    assert!(has(lobby, "Bob") && !lobby.club.is_paused);
}
