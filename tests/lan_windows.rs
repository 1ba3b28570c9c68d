//! Three real windows on a network of the test's own: two namespaces joined by a virtual cable.
#![cfg(target_os = "linux")]

mod desktop;

use std::{fs, process::Command, time::Duration};

use desktop::{Desktop, Process, pixel_of, until};
use wuzi_record::{Folders, GameStore, PlayerResult};

const LAN_PLAY: (i32, i32) = (40, 230);
const FIRST_LOBBY: (i32, i32) = (480, 147);
const OPEN_A_TABLE: (i32, i32) = (1060, 48);
const CONFIRM: (i32, i32) = (1065, 754);
const FIRST_TABLE: (i32, i32) = (230, 280);
const KEEP_WHITE: (i32, i32) = (968, 306);
const CHAT_FIELD: (i32, i32) = (1000, 746);

fn ip(arguments: &str) {
    assert!(
        Command::new("ip").args(arguments.split(' ')).status().expect("iproute2 is missing").success(),
        "ip {arguments}"
    );
}

struct Network([String; 2]);

impl Network {
    fn lay() -> Network {
        let network = Network([1, 2].map(|side| format!("wuzi-{}-{side}", std::process::id())));
        for name in &network.0 {
            ip(&format!("netns add {name}"));
        }
        ip(&format!("link add cable netns {} type veth peer name cable netns {}", network.0[0], network.0[1]));
        for (side, name) in network.0.iter().enumerate() {
            ip(&format!("-n {name} address add 10.55.0.{}/24 dev cable", side + 1));
            for link in ["lo", "cable"] {
                ip(&format!("-n {name} link set {link} up"));
            }
        }
        network
    }

    fn launch(&self, side: usize, desktop: &Desktop, arguments: &[&str]) -> Process {
        desktop.launch(&["ip", "netns", "exec", &self.0[side]], arguments)
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        for name in &self.0 {
            Command::new("ip").args(["netns", "delete", name]).status().ok();
        }
    }
}

impl Desktop {
    fn clicks(&self, places: &[(i32, i32)]) {
        for &place in places {
            self.click(place);
            // The other windows hear of it over the network.
            self.xdotool("sleep 1.5");
        }
    }

    /// Of the part of the screen where a table's chat has its first lines.
    fn chat_picture(&self) -> Vec<u8> {
        let picture = self.command("import").args(["-window", "root", "-crop", "380x110+870+615", "rgb:-"]).output();
        picture.expect("ImageMagick is missing").stdout
    }
}

#[test]
#[ignore = "needs root, to make network namespaces"]
fn windows_find_each_other_chat_and_finish_a_rif_game_across_a_cut_link() {
    let (network, [ann, bo, cy]) = (Network::lay(), [(); 3].map(|()| Desktop::start()));
    fs::write(ann.home().join("settings.toml"), "version = 1\n[lan]\nrule = 'renju'\nprotocol = 'rif'").unwrap();
    let _programs = [
        network.launch(0, &ann, &["--name", "Ann", "--host"]),
        network.launch(1, &bo, &["--name", "小波"]),
        network.launch(1, &cy, &["--name", "Cyril"]),
    ];
    ann.clicks(&[OPEN_A_TABLE, CONFIRM]);
    for guest in [&bo, &cy] {
        guest.clicks(&[LAN_PLAY, FIRST_LOBBY, FIRST_TABLE]);
    }

    let journal = || fs::read_to_string(ann.home().join("lan/journal-15515.jsonl")).unwrap();
    let act = |desktop: &Desktop, place| {
        let before = journal().matches("acted").count();
        desktop.clicks(&[place]);
        until(|| (journal().matches("acted").count() > before).then_some(()));
    };
    let play = |desktop: &Desktop, points: &str| {
        for point in points.split(' ') {
            act(desktop, pixel_of(point.parse().unwrap()));
        }
    };
    play(&ann, "h8 h9 j10");
    let silent = cy.chat_picture();
    bo.clicks(&[CHAT_FIELD]);
    bo.xdotool("type --delay 200 你好");
    bo.xdotool("key Return");
    until(|| (cy.chat_picture() != silent).then_some(()));
    act(&bo, KEEP_WHITE);

    ip(&format!("-n {} link set cable down", network.0[1]));
    std::thread::sleep(Duration::from_secs(8));
    ip(&format!("-n {} link set cable up", network.0[1]));
    for (desktop, points) in [(&bo, "i8"), (&ann, "i9 g7"), (&bo, "i9 a1"), (&ann, "k11"), (&bo, "a2"), (&ann, "g7")] {
        play(desktop, points);
    }
    let standing = |desktop: &Desktop| {
        let games = GameStore::new(Folders::within(desktop.home().into()).games()).list().ok()?.games;
        games.first()?.summary.player_result().filter(|&standing| standing != PlayerResult::Unfinished)
    };
    assert_eq!([&ann, &bo].map(|desktop| until(|| standing(desktop))), [PlayerResult::Won, PlayerResult::Lost]);
}
