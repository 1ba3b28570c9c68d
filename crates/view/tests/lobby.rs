//! What each person is shown of a lobby.

use std::{collections::HashSet, time::Duration};

use serde_json::{from_value, json};
use wuzi_net::{
    Lobby,
    wire::{PersonId, TableId},
};
use wuzi_rules::Rule;
use wuzi_table::Setup;
use wuzi_view::{
    labels::ENGLISH,
    lobby::{Content, LobbyAction, LobbyState, LobbyView},
};

const ANN: PersonId = PersonId(1);
const BO: PersonId = PersonId(2);
const CY: PersonId = PersonId(3);

/// Ann hosts. Bo has challenged Cy, and said hello.
fn lobby(me: PersonId) -> Lobby {
    let welcome = json!({
        "lobby": 1, "name": "Club", "you": me, "grace_ms": 1000, "policy": {"chat": true},
        "people": [
            {"id": ANN, "name": "Ann", "is_host": true},
            {"id": BO, "name": "Bo", "is_host": false, "table": 1},
            {"id": CY, "name": "Cy", "is_host": false},
        ],
        "tables": [{
            "id": 1, "setup": Setup::new(Rule::Renju), "sitters": {"first": {"person": {"id": BO, "name": "Bo"}}, "second": null},
            "ready": {"first": true, "second": false}, "invited": CY, "stage": "waiting",
            "score": {"wins": {"first": 0, "second": 0}, "draws": 0},
        }],
    });
    let mut lobby = Lobby::new(from_value(welcome).unwrap(), Duration::ZERO).unwrap();
    let said = json!({"said": {"room": "lobby", "line": {"from": BO, "name": "Bo", "text": "Hello", "aside": false}}});
    lobby.apply(from_value(said).unwrap(), Duration::ZERO).unwrap();
    lobby
}

fn seen_by<T>(me: PersonId, muted: &[PersonId], look: impl FnOnce(LobbyState) -> T) -> T {
    look(LobbyState::new(&lobby(me), &HashSet::from_iter(muted.iter().copied())))
}

fn view(me: PersonId) -> LobbyView {
    seen_by(me, &[], |state| state.view(&ENGLISH))
}

#[test]
fn only_the_host_is_offered_the_hosts_powers() {
    let removable = |view: &LobbyView| {
        let actions = view.people.iter().flat_map(|person| &person.buttons).map(|button| &button.action);
        actions
            .filter_map(|action| if let LobbyAction::Remove(person) = action { Some(*person) } else { None })
            .collect::<Vec<_>>()
    };
    assert_eq!((removable(&view(ANN)), view(ANN).host_buttons.len()), (vec![BO, CY], 3));
    assert_eq!((removable(&view(CY)), view(CY).host_buttons.len()), (vec![], 0));
}

#[test]
fn a_reserved_seat_is_offered_only_to_the_one_who_is_challenged() {
    let actions = [ANN, CY].map(|me| {
        let Content::Boards(tables) = view(me).content else { panic!("the wall comes first") };
        tables[0].button.action.clone()
    });
    assert_eq!(actions, [LobbyAction::Watch(TableId(1)), LobbyAction::Sit(TableId(1))]);
    let titles =
        [ANN, CY].map(|me| seen_by(me, &[], |state| state.challenge(&ENGLISH).map(|challenge| challenge.title)));
    assert_eq!(titles, [None, Some("Bo challenges you".into())]);
}

#[test]
fn a_muted_person_can_neither_chat_nor_challenge() {
    let heard = |muted| {
        seen_by(CY, muted, |state| (state.view(&ENGLISH).chat.lines.len(), state.challenge(&ENGLISH).is_some()))
    };
    assert_eq!([heard(&[]), heard(&[BO])], [(1, true), (0, false)]);
}

#[test]
fn nobody_can_mute_the_host() {
    let host =
        seen_by(CY, &[ANN], |state| state.view(&ENGLISH).people.into_iter().find(|person| person.id == ANN).unwrap());
    assert_eq!((host.status.as_str(), host.buttons.len(), host.buttons[0].label.as_str()), ("Host", 1, "Challenge"));
}

#[test]
fn a_view_survives_being_sent_as_json() {
    assert_eq!(serde_json::from_str::<LobbyView>(&serde_json::to_string(&view(ANN)).unwrap()).unwrap(), view(ANN));
}
