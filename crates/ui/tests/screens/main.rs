//! Every screen and dialog, in every language, used as a screen reader would: by label.

mod faults;
mod keys;
mod scenes;
mod window;

use std::sync::LazyLock;

use egui::{Rect, Sense, accesskit::Role, pos2, vec2};
use egui_kittest::{Harness, Node, kittest::NodeT};
use faults::Fault;
use scenes::{Scene, Shown};
use window::{Conditions, SIZES, Window};
use wuzi_text::Language;
use wuzi_ui::{ContextExt, PageKind, shell::Section, theme::Shade};

static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(scenes::all);

const USUAL: Conditions = Conditions { language: Language::English, size: SIZES[1], shade: Shade::Dark };

fn open(scene: &Scene, conditions: Conditions) -> Window {
    window::open(Harness::builder(), scene, conditions, |_, _| {})
}

fn scene(name: &str) -> &'static Scene {
    SCENES.iter().find(|scene| scene.name == name).unwrap()
}

/// The control with this label, or else one that begins with it. An open menu or dialog is searched alone.
fn control<'a>(window: &'a Window, key_or_label: &str) -> Node<'a> {
    let front = window
        .root()
        .children_recursive()
        .filter(|node| matches!(node.accesskit_node().role(), Role::Menu | Role::Dialog));
    let controls: Vec<Node> =
        front.last().unwrap_or(window.root()).children_recursive().filter(faults::is_control).collect();
    // A message with a placeholder is found by the words before it.
    let label = window.ctx.tr(key_or_label).split('{').next().unwrap().to_owned();
    // A card's name is its action, a colon and its title.
    let whole = controls.iter().find(|node| faults::name(node).split(": ").next() == Some(&label));
    let found = whole.or_else(|| controls.iter().find(|node| faults::name(node).starts_with(&label)));
    *found.unwrap_or_else(|| panic!("no {label:?} among {:?}", controls.iter().map(faults::name).collect::<Vec<_>>()))
}

fn take_actions(window: &mut Window) -> Vec<String> {
    window.run();
    std::mem::take(window.state_mut())
}

fn problems_of_every_scene(language: Language, size: egui::Vec2) -> Vec<String> {
    let mut problems = Vec::new();
    for scene in SCENES.iter() {
        let mut window = open(scene, Conditions { language, size, ..USUAL });
        let mut faults = faults::of(&window);
        assert_eq!(take_actions(&mut window), [""; 0], "{} acts by itself", scene.name);
        for (controls, action) in &scene.clicks {
            // The mouse also proves that nothing covers a control.
            for click in [|node: Node| node.click(), |node: Node| node.click_accesskit()] {
                for key in *controls {
                    click(control(&window, key));
                    window.run();
                    faults.extend(faults::of(&window));
                }
                let actions = take_actions(&mut window);
                if actions != [action.clone()] {
                    problems.push(format!("{}: {controls:?} gave {actions:?}", scene.name));
                }
            }
        }
        problems.extend(faults.iter().map(|fault| format!("{}: {fault:?}", scene.name)));
    }
    problems.sort();
    problems.dedup();
    problems.into_iter().map(|problem| format!("{}, {problem}", language.tag())).collect()
}

#[test]
fn every_language_in_the_smallest_window() {
    let problems = Language::ALL.iter().flat_map(|&language| problems_of_every_scene(language, SIZES[0]));
    assert_eq!(problems.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn english_and_chinese_in_the_usual_window() {
    for language in [Language::English, Language::Chinese] {
        assert_eq!(problems_of_every_scene(language, SIZES[1]), [""; 0]);
    }
}

#[test]
fn the_folded_options_fit_too() {
    for (name, language) in
        [("setup", Language::English), ("setup-friends", Language::Chinese), ("setup-watch", Language::English)]
    {
        let mut window = open(scene(name), Conditions { language, size: SIZES[0], ..USUAL });
        control(&window, "setup-more").click_accesskit();
        window.run();
        assert_eq!(control(&window, "setup-clock").value(), Some(window.ctx.tr("clock-none")));
        assert_eq!(faults::of(&window), []);
    }
}

#[test]
fn the_checks_find_each_kind_of_fault() {
    let faulty = Scene::new("faulty", PageKind::Wide, Section::Home, |ui| {
        let place = |x, y| Rect::from_min_size(pos2(x, y), vec2(80.0, 30.0));
        ui.interact(place(100.0, 100.0), "nameless".into(), Sense::click());
        ui.put(place(1250.0, 100.0), egui::Button::new("Beyond"));
        ui.put(place(100.0, 200.0), egui::Label::new("Much too long for its place").truncate());
        ui.put(place(100.0, 300.0), egui::Label::new("no-such"));
        ui.put(place(100.0, 400.0), egui::Label::new("ก"));
        Shown::default()
    });
    let expected = [
        Fault::Nameless(Role::Unknown),
        Fault::OutsideWindow("Beyond".into()),
        Fault::CutShort("Much too long for its place".into()),
        Fault::Untranslated("no-such".into()),
        Fault::MissingGlyph('ก'),
    ];
    assert_eq!(faults::of(&open(&faulty, USUAL)), expected);
}

#[test]
fn a_window_of_any_shape_draws_every_scene() {
    for (scene, size) in SCENES.iter().zip([vec2(220.0, 800.0), vec2(1280.0, 60.0), vec2(1.0, 1.0)].iter().cycle()) {
        let mut window = open(scene, Conditions { size: *size, ..USUAL });
        assert_eq!(take_actions(&mut window), [""; 0], "{}", scene.name);
        let has_controls = window.root().children_recursive().any(|node| faults::is_control(&node));
        assert!(has_controls || scene.kind == PageKind::Projector, "{}", scene.name);
    }
}

#[test]
fn a_script_that_no_loaded_font_has_gets_one_from_the_system() {
    let name = "Ann 김 👍 مرحبا שלום";
    let named = Scene::new("named", PageKind::Wide, Section::Home, move |ui| {
        ui.put(Rect::from_min_size(pos2(100.0, 100.0), vec2(300.0, 30.0)), egui::Label::new(name));
        let missing = wuzi_ui::fonts::MissingCharacters::default().collect(ui);
        for font in wuzi_ui::fonts::fallbacks(&window::SYSTEM_FONTS, missing) {
            ui.add_font(font);
        }
        Shown::default()
    });
    let mut window = open(&named, USUAL);
    window.step();
    assert_eq!(faults::of(&window), []);
}

#[test]
fn a_pairing_that_has_not_been_played_is_blank() {
    let window = open(scene("watch-standings"), USUAL);
    let names: Vec<String> = window.root().children_recursive().map(|node| faults::name(&node)).collect();
    let rows: Vec<Vec<&str>> =
        names.iter().filter(|name| name.contains('×')).map(|row| row.split(" · ").collect()).collect();
    // Beside its cells a row has a name, a cross and three totals.
    let filled: usize = rows.iter().map(|row| row.iter().filter(|cell| !cell.is_empty()).count() - 5).sum();
    assert_eq!((rows.len(), filled), (4, 2 * 3), "{rows:?}");
}
