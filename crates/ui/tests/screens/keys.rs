//! The keyboard, and what a screen reader hears of the board.

use egui::{Event, Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};
use wuzi_text::Language;
use wuzi_ui::{
    board::Click,
    screens::{game, viewer},
    shell::{self, Section},
};
use wuzi_view::table::Intent;

use crate::{
    USUAL, control, faults, open, scene, take_actions,
    window::{Conditions, SIZES, Window},
};

fn press(window: &mut Window, key: Key) -> Vec<String> {
    window.key_press(key);
    take_actions(window)
}

fn only(action: impl std::fmt::Debug) -> [String; 1] {
    [format!("{action:?}")]
}

fn entered(point: &str) -> [String; 1] {
    only(Click { point: point.parse().unwrap(), is_by_mouse: false })
}

fn focused(window: &Window) -> String {
    window
        .root()
        .children_recursive()
        .find(|node| node.is_focused())
        .map(|node| faults::name(&node))
        .unwrap_or_default()
}

fn type_text(window: &mut Window, text: &str) {
    window.event(Event::Text(text.into()));
    window.run();
}

#[test]
fn the_arrows_walk_the_board_and_each_point_is_spoken() {
    let mut window = open(scene("game"), USUAL);
    let spoken = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowLeft].map(|key| {
        assert_eq!(press(&mut window, key), [""; 0]);
        focused(&window)
    });
    assert_eq!(spoken, ["K10, white, last move", "K9, empty", "J9, white"]);
    type_text(&mut window, "h9");
    assert_eq!(focused(&window), "H9, empty, forbidden");
    press(&mut window, Key::ArrowUp);
    assert_eq!(press(&mut window, Key::Enter), entered("h10"));
}

#[test]
fn a_screen_reader_plays_a_point_by_its_name_in_either_language() {
    for (language, name) in [(Language::English, "A1, empty"), (Language::Chinese, "A1，空")] {
        let mut window = open(scene("game"), Conditions { language, ..USUAL });
        assert_eq!(window.query_all_by_role(Role::GridCell).count(), 225);
        control(&window, name).click_accesskit();
        assert_eq!(take_actions(&mut window), entered("a1"));
    }
}

#[test]
fn the_last_move_and_the_result_are_announced() {
    let announced = |name| {
        let window = open(scene(name), USUAL);
        let live = window.query_all_by_role(Role::Status).map(|node| faults::name(&node));
        live.collect::<String>()
    };
    assert_eq!(announced("game"), "White played K10\nYour move");
    assert!(announced("game-over").starts_with("White played K7\nYou lose\n"));
}

#[test]
fn escape_closes_the_innermost_thing_and_only_then_goes_back() {
    let back = only(shell::Action::Back);
    for (name, opener) in [("game", "game-menu"), ("study-moves", "viewer-comment"), ("lobby-guest", "lan-say")] {
        let mut window = open(scene(name), USUAL);
        control(&window, opener).click();
        window.run();
        assert_eq!(press(&mut window, Key::Escape), [""; 0], "{name}");
        assert_eq!(press(&mut window, Key::Escape), back, "{name}");
    }
    let mut window = open(scene("game"), USUAL);
    press(&mut window, Key::ArrowUp);
    assert_eq!(press(&mut window, Key::Escape), [""; 0]);
    assert_eq!(press(&mut window, Key::Escape), back);
    assert_eq!(
        press(&mut open(scene("game-claiming"), USUAL), Key::Escape),
        only(game::Action::from(Intent::Claim(false)))
    );
    assert_eq!(press(&mut open(scene("resign"), USUAL), Key::Escape), only(false));
}

#[test]
fn a_dialog_keeps_the_keys_from_the_screen_behind_it_and_enter_gives_the_safe_answer() {
    let mut window = open(scene("resign"), USUAL);
    type_text(&mut window, "a1?");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    assert_eq!(take_actions(&mut window), [""; 0]);
    assert_eq!(press(&mut window, Key::Enter), only(false));
}

#[test]
fn tab_reaches_every_enabled_control_once() {
    for name in ["home", "game", "setup", "lobby-host", "study-analysis", "settings"] {
        let mut window = open(scene(name), USUAL);
        let front = window.query_by_role(Role::Dialog).unwrap_or(window.root());
        let is_stop = |node: &egui_kittest::Node| {
            let has_own_keys = matches!(node.accesskit_node().role(), Role::GridCell | Role::ListBoxOption);
            faults::is_control(node) && !node.accesskit_node().is_disabled() && !has_own_keys
        };
        let mut wanted: Vec<String> =
            front.children_recursive().filter(is_stop).map(|node| faults::name(&node)).collect();
        for _ in 0..wanted.len() + 2 {
            press(&mut window, Key::Tab);
            if let Some(index) = wanted.iter().position(|name| *name == focused(&window)) {
                wanted.remove(index);
            }
        }
        assert_eq!(wanted, [""; 0], "{name}");
    }
}

#[test]
fn on_the_analysis_board_the_arrows_step_and_with_shift_they_walk() {
    let mut window = open(scene("study-moves"), USUAL);
    assert_eq!(press(&mut window, Key::ArrowLeft), only(viewer::Action::Edit(viewer::Edit::Step(-1))));
    for _ in 0..2 {
        window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
        assert_eq!(take_actions(&mut window), [""; 0]);
    }
    assert_eq!(press(&mut window, Key::Enter), entered("k5"));
}

#[test]
fn a_line_of_chat_is_sent_by_enter_and_its_letters_do_not_reach_the_board() {
    let mut window = open(scene("lan-game"), USUAL);
    control(&window, "lan-say").click();
    window.run();
    type_text(&mut window, "a1?");
    let actions = press(&mut window, Key::Enter);
    assert!(
        matches!(&actions[..], [said] if said.starts_with("Lobby(Say(Table, ") && said.contains("a1?")),
        "{actions:?}"
    );
}

#[test]
fn a_menu_takes_the_place_of_the_rail_in_a_small_window() {
    let mut window = open(scene("game"), Conditions { size: SIZES[0], ..USUAL });
    assert!(window.query_by_role(Role::Navigation).is_none());
    for key in ["rail-name", "rail-puzzles"] {
        control(&window, key).click();
        window.run();
    }
    assert_eq!(take_actions(&mut window), only(shell::Action::Open(Section::Puzzles)));
}
