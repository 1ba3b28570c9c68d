//! What surrounds every screen: the rail, the Back button, and the keys that work anywhere.

use egui::{Align2, Color32, Event, Key, Modifiers, Rect, Ui, Vec2, accesskit::Role, pos2, vec2};

use crate::{
    ContextExt, access, keys,
    theme::{self, Font, GAP},
    widgets::{self, Icon, Variant},
};

const SEAL_RED: Color32 = Color32::from_rgb(0xb8, 0x3c, 0x2e);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Home,
    Play,
    Lan,
    Watch,
    Learn,
    Puzzles,
    Study,
    Games,
}

const SECTIONS: [(Section, Icon, &str); 8] = [
    (Section::Home, Icon::House, "game-home"),
    (Section::Play, Icon::Swords, "rail-play"),
    (Section::Lan, Icon::Users, "rail-lan"),
    (Section::Watch, Icon::Tv, "rail-watch"),
    (Section::Learn, Icon::GraduationCap, "rail-learn"),
    (Section::Puzzles, Icon::Puzzle, "rail-puzzles"),
    (Section::Study, Icon::Microscope, "rail-study"),
    (Section::Games, Icon::Library, "rail-games"),
];

pub struct View {
    pub section: Section,
    /// The player is in a LAN lobby, whatever screen they are looking at.
    pub is_in_lobby: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Section),
    /// The Back button, or Escape with nothing further in to close.
    Back,
    Settings,
    Help,
    ToggleFullScreen,
    Quit,
    NewRecord,
    BrowseForRecord,
    Paste(String),
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (page, mut actions) = (ui.page(), shortcuts(ui));
    if let Some(rect) = page.back_button
        && widgets::icon_button(ui, rect, Icon::ArrowLeft, &ui.tr("setup-back"), Variant::Quiet).clicked()
    {
        actions.push(Action::Back);
    }
    if let Some(rect) = page.sections_button {
        let opener = widgets::icon_button(ui, rect, Icon::Menu, &ui.tr("rail-name"), Variant::Quiet);
        let sections = SECTIONS.map(|(section, _, key)| (ui.tr(key), Action::Open(section)));
        actions
            .extend(widgets::menu(&opener, sections.into_iter().chain([(ui.tr("home-settings"), Action::Settings)])));
    }
    if let Some(rect) = page.rail {
        actions.extend(rail(&widgets::area(ui, "rail", rect), rect, view));
    }
    keys::note_who_takes_escape(ui);
    actions
}

fn shortcuts(ui: &Ui) -> Vec<Action> {
    let mut actions = Vec::new();
    actions.extend(keys::escape(ui).then_some(Action::Back));
    actions.extend(keys::pressed(ui, Modifiers::NONE, Key::F11).then_some(Action::ToggleFullScreen));
    actions.extend((!keys::has_dialog(ui) && keys::pressed(ui, Modifiers::NONE, Key::F1)).then_some(Action::Help));
    actions.extend(keys::pressed(ui, Modifiers::COMMAND, Key::Q).then_some(Action::Quit));
    if keys::allow_shortcuts(ui) {
        actions.extend(keys::pressed(ui, Modifiers::COMMAND, Key::N).then_some(Action::NewRecord));
        actions.extend(keys::pressed(ui, Modifiers::COMMAND, Key::O).then_some(Action::BrowseForRecord));
        actions.extend(ui.input(|input| {
            input
                .events
                .iter()
                .find_map(|event| if let Event::Paste(text) = event { Some(Action::Paste(text.clone())) } else { None })
        }));
    }
    actions
}

fn rail(ui: &Ui, rect: Rect, view: &View) -> Option<Action> {
    access::container(ui, Role::Navigation, rect, Some(&ui.tr("rail-name")));
    ui.painter().rect_filled(rect, 0.0, ui.colors().rail);
    let seal = Rect::from_center_size(pos2(rect.center().x, 38.0), Vec2::splat(44.0));
    ui.painter().rect_filled(seal, theme::RADIUS, SEAL_RED);
    let sign = if ui.environment().has_chinese_font { "五" } else { "5" };
    ui.painter().text(seal.center(), Align2::CENTER_CENTER, sign, theme::bold(26.0), theme::WHITE_STONE);

    let (top, bottom) = (seal.bottom() + 12.0, rect.bottom() - GAP);
    let height = ((bottom - top) / (SECTIONS.len() + 1) as f32).min(64.0).floor();
    let item = |top: f32, glyph, key, is_current| {
        let (place, label) =
            (Rect::from_min_size(pos2(GAP - 2.0, top), vec2(rect.width() - 12.0, height - 4.0)), ui.tr(key));
        let variant = if is_current { Variant::Selected } else { Variant::Quiet };
        let (response, ink) = widgets::surface(ui, place, ui.id().with(key), &label, variant);
        widgets::icon(ui, place.center() - vec2(0.0, 9.0), glyph, 22.0, ink);
        widgets::paint_fitted(ui, place.translate(vec2(0.0, 14.0)), Align2::CENTER_CENTER, &label, Font::Caption, ink);
        response
    };
    let mut clicked = None;
    for (index, (section, glyph, key)) in SECTIONS.into_iter().enumerate() {
        let response = item(top + height * index as f32, glyph, key, section == view.section);
        if section == Section::Lan && view.is_in_lobby {
            ui.painter().circle_filled(response.rect.center() + vec2(18.0, -18.0), 4.0, theme::JADE);
            let description = ui.tr("rail-in-lobby");
            access::set(&response, |node| node.set_description(description));
        }
        if response.clicked() {
            clicked = Some(Action::Open(section));
        }
    }
    item(bottom - height, Icon::Settings, "home-settings", false).clicked().then_some(Action::Settings).or(clicked)
}
