//! The way into a lobby, the lobby, and its tables.

use std::{collections::HashSet, time::Duration};

use serde_json::{Value, from_value, json};
use wuzi_arena::Level;
use wuzi_net::{
    ConnectionError, Destination, Lobby,
    wire::{DisconnectReason, PersonId, Room, TableId},
};
use wuzi_rules::{Protocol, Rule};
use wuzi_table::{BySeat, Setup, TimeControl};
use wuzi_ui::{
    ContextExt, PageKind,
    screens::{
        dialogs,
        game::{self, Action},
        lan::{
            connect::{self, Failure, Form, NearbyLobby},
            lobby::{self, HostAddresses},
            waiting,
        },
    },
    shell::Section,
};
use wuzi_view::{
    Occupant,
    chat::ChatView,
    choices::Mode,
    lobby::{LobbyAction, LobbyState, Purpose},
    table::{Intent, Interaction, Perspective, TableState},
};

use super::{
    Scene, Shown,
    game::{MIDDLE_GAME, setup, show, table},
};

/// Each person's id is their index. The first is the host, and the others have these tables.
const PEOPLE: [(&str, Option<u32>); 7] = [
    ("Ann", None),
    ("小波", Some(1)),
    ("Кирилл", Some(1)),
    ("Dara", Some(2)),
    ("Eli", Some(3)),
    ("美咲", None),
    ("Gus", Some(1)),
];

fn renju() -> Setup {
    setup(Rule::Renju, Protocol::Free, TimeControl::SuddenDeath { main: Duration::from_secs(600) })
}

/// A club's lobby, as the person with this id sees it.
fn club(me: usize) -> Lobby {
    let sitter = |id: usize| json!({"person": {"id": id, "name": PEOPLE[id].0}});
    let table = |id, first, second: Option<usize>, invited: Option<usize>| {
        json!({
            "id": id, "setup": renju(), "sitters": {"first": sitter(first), "second": second.map(sitter)}, "invited": invited,
            "ready": {"first": second.is_none(), "second": false}, "stage": if second.is_some() { "playing" } else { "waiting" },
            "score": {"wins": {"first": u8::from(second.is_some()), "second": 0}, "draws": 0},
        })
    };
    let person = |(id, (name, table))| json!({"id": id, "name": name, "is_host": id == 0, "table": table});
    let welcome = json!({
        "lobby": 1, "name": "五子 Club", "you": me, "grace_ms": 180_000, "policy": {"chat": true},
        "people": PEOPLE.into_iter().enumerate().map(person).collect::<Vec<Value>>(),
        "tables": [table(1, 1, Some(2), None), table(2, 3, None, None), table(3, 4, None, Some(5))],
    });
    let mut lobby = Lobby::new(from_value(welcome).unwrap(), Duration::ZERO).unwrap();
    for (room, from, text) in
        [("lobby", 0, "Round two begins in five minutes."), ("lobby", 5, "好的！"), ("table", 2, "Good luck 👍")]
    {
        let line = json!({"from": from, "name": PEOPLE[from].0, "text": text, "aside": false});
        lobby.apply(from_value(json!({"said": {"room": room, "line": line}})).unwrap(), Duration::ZERO).unwrap();
    }
    lobby
}

fn in_club(
    name: &'static str,
    kind: PageKind,
    me: usize,
    show: impl Fn(&mut egui::Ui, &LobbyState) -> Shown + Send + Sync + 'static,
) -> Scene {
    let (lobby, muted) = (club(me), HashSet::new());
    Scene::new(name, kind, Section::Lan, move |ui| show(ui, &LobbyState::new(&lobby, &muted)))
}

fn connect(name: &'static str, has_lobbies: bool) -> Scene {
    Scene::new(name, PageKind::Wide, Section::Lan, move |ui| {
        let destination = Destination::Typed("192.168.1.20".into());
        let sentence = ui.localizer().failure(&ConnectionError::Dismissed(DisconnectReason::WrongPassword));
        let failure = Failure { sentence, retry: Some(destination.clone()), needs_password: true };
        let lobby =
            NearbyLobby {
                name: "五子 Club".into(), address: "192.168.1.20".into(), needs_password: true, destination
            };
        let view = connect::View {
            form: Form { name: "Ann".into(), serves_web: true, ..Form::default() },
            nearby: Some(has_lobbies.then_some(lobby).into_iter().collect()),
            failure: has_lobbies.then_some(failure),
            is_connecting: false,
            firewall_notice: None,
        };
        Shown::of(connect::show(ui, &view))
    })
}

fn hall(name: &'static str, me: usize) -> Scene {
    let hosting = HostAddresses {
        machine: "classroom".into(),
        addresses: vec!["192.168.1.20:15515".into()],
        is_announced: true,
        urls: Vec::new(),
        web_failure: Some("Phones cannot join: another program has TCP port 15515.".into()),
    };
    in_club(name, PageKind::Wide, me, move |ui, state| {
        let view = lobby::View { lobby: state.view(&ui.localizer()), hosting: (me == 0).then_some(&hosting) };
        Shown::of(lobby::show(ui, &view))
    })
}

fn playing(ui: &mut egui::Ui, state: &LobbyState) -> Shown {
    let (table, text, interaction) = (table(renju(), MIDDLE_GAME), ui.localizer(), Interaction::default());
    let opponent = state.lobby.my_table().unwrap().sitters.second.clone().unwrap();
    let seats = BySeat { first: Occupant::Person(1), second: Occupant::Remote(opponent) };
    let table = TableState {
        time_left: BySeat::from_fn(|seat| table.time_left(seat, Duration::from_secs(585))),
        lobby: Some(state.clone()),
        ..TableState::new(Perspective { game: table.game(), seats: &seats, mode: Mode::Lan }, &interaction, &text)
    };
    let chat = Some(ChatView::of(state, Room::Table, &text));
    show(
        ui,
        &game::View {
            table: table.view(),
            mode: Mode::Lan,
            shows_numbers: false,
            chat,
            commentary: None,
            watch: None,
            series: None,
        },
    )
}

pub fn scenes() -> Vec<Scene> {
    let waiting = |ui: &mut egui::Ui, state: &LobbyState| {
        let view = waiting::View { table: state.waiting(&ui.localizer()).unwrap(), level: Level::new(3).unwrap() };
        Shown::of(waiting::show(ui, &view)).with_board(view.table.board)
    };
    let challenge = in_club("", PageKind::Wide, 5, |ui, state| {
        Shown::of(dialogs::challenge(ui, &state.challenge(&ui.localizer()).unwrap()))
    });
    vec![
        connect("lan-searching", false).clicking(&["lan-host"], connect::Action::Host),
        connect("lan-found", true)
            .clicking(&["五子 Club"], connect::Action::Join(Destination::Typed("192.168.1.20".into()))),
        hall("lobby-host", 0)
            .clicking(&["lan-pair"], lobby::Action::Lobby(LobbyAction::ChooseRules(Purpose::Pair)))
            .clicking(&["Dara", "lan-remove"], lobby::Action::Lobby(LobbyAction::Remove(PersonId(3))))
            .clicking(&["lan-close"], lobby::Action::Leave),
        hall("lobby-guest", 5).clicking(&["lan-sit"], lobby::Action::Lobby(LobbyAction::Sit(TableId(2)))),
        hall("lobby-guest", 5)
            .with_dialog("challenge", move |ui| (challenge.screen)(ui))
            .clicking(&["game-accept"], true),
        in_club("lan-waiting", PageKind::Board, 3, waiting)
            .clicking(&["lan-seat-computer"], waiting::Action::SeatComputer)
            .clicking(&["lan-to-lobby"], waiting::Action::Leave),
        in_club("lan-game", PageKind::Board, 1, playing).clicking(&["game-draw"], Action::from(Intent::OfferDraw)),
    ]
}
