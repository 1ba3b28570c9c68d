//! Opponents: a card for each, and beside them the page of the one that is chosen.

mod cast;
mod programs;
mod rating;

use std::{path::PathBuf, time::Duration};

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wuzi_arena::{Character, Rating};
use wuzi_view::{
    choices::{Choices, Contender, Mode},
    stars::Stars,
    table::Mood,
};

use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, Icon},
};

const COLUMNS: usize = 4;
const TILE_HEIGHT: f32 = 60.0;

pub struct View<'a> {
    pub rating: &'a Rating,
    pub stars: &'a Stars,
    /// The choices for a game against the computer.
    pub choices: &'a Choices,
    /// The names of the player's own Classic profiles.
    pub profiles: Vec<String>,
    pub engines: &'a [PathBuf],
    pub engine_time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Contender),
    Choose(Choices),
    Options(Mode),
    /// The default profile's name is empty.
    EditProfile(String),
    ImportProfile,
    AddEngine,
    RemoveEngine(PathBuf),
    EngineTime(Duration),
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Character(Character),
    Profiles,
    Engines,
    Rating,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let next = match view.choices.entrant(0) {
        Contender::Character(character) => Page::Character(character),
        Contender::Classic(_) => Page::Profiles,
        Contender::External(_) => Page::Engines,
    };
    // A page that was picked holds until the player's next opponent changes.
    let picked = widgets::recall::<Option<(Page, Page)>>(ui, "opponent").filter(|&(then, _)| then == next);
    let page = picked.map_or(next, |(_, page)| page);
    let main = &mut widgets::area(ui, "ladder", ui.page().main);
    let stars =
        main.localizer().with("star-count", [("number", view.stars.count().into()), ("count", Stars::TOTAL.into())]);
    widgets::header(main, &main.tr("opponents-title"), &[stars], 320.0);
    let page = cards(main, view, page).unwrap_or(page);
    widgets::remember(ui, "opponent", Some((next, page)));

    let corner = &mut widgets::area(ui, "modes", ui.page().header.with_min_x(ui.page().panel.left()));
    let modes = [("home-options", true, Mode::Computer), ("mode-friends", true, Mode::Friends)];
    let mut actions = Vec::from_iter(widgets::plain_buttons(corner, modes).map(Action::Options));
    widgets::paint_card(ui, ui.page().panel);
    let room = ui.page().panel.shrink(2.0 * GAP);
    let ui = &mut widgets::area(ui, "opponent", room);
    match page {
        Page::Character(character) => actions.extend(cast::page(ui, character, view)),
        Page::Profiles => actions.extend(widgets::scroll_area(ui, room, "profiles", |ui| programs::profiles(ui, view))),
        Page::Engines => actions.extend(widgets::scroll_area(ui, room, "engines", |ui| programs::engines(ui, view))),
        Page::Rating => rating::show(ui, view.rating),
    }
    actions
}

/// Returns the page whose card is clicked.
fn cards(ui: &mut Ui, view: &View, chosen: Page) -> Option<Page> {
    let (text, mut clicked) = (ui.localizer(), None);
    let rows = Character::ALL.as_chunks::<COLUMNS>().0;
    let height = ((ui.available_height() - TILE_HEIGHT) / rows.len() as f32 - GAP).floor();
    for animals in rows {
        let (_, row) = widgets::row(ui, height);
        for (column, &character) in animals.iter().enumerate() {
            let (rect, page) = (widgets::column(row, column, COLUMNS, GAP), Page::Character(character));
            clicked = cast::card(ui, rect, character, view, page == chosen).then_some(page).or(clicked);
        }
    }
    let wuzi = Character::Wuzi;
    let tiles = [
        (Page::Character(wuzi), None, text.character(wuzi), text.manner(wuzi)),
        (
            Page::Profiles,
            Some(Icon::SlidersHorizontal),
            text.get("opponents-classic"),
            text.get("opponents-edit-scores"),
        ),
        (Page::Engines, Some(Icon::Plug), text.get("opponents-engines"), text.get("opponents-add-program")),
        (Page::Rating, Some(Icon::ChartLine), text.get("opponents-rating"), rating::figure(view.rating)),
    ];
    let (_, row) = widgets::row(ui, ui.available_height());
    for (column, (page, glyph, title, detail)) in tiles.into_iter().enumerate() {
        let rect = widgets::column(row, column, COLUMNS, GAP);
        clicked = cast::selectable_card(ui, rect, &title, detail.clone(), page == chosen).then_some(page).or(clicked);
        let (inner, has_picture) = (rect.shrink2(vec2(GAP, 0.0)), rect.width() >= 170.0);
        let picture = Rect::from_center_size(inner.left_center() + vec2(20.0, 0.0), Vec2::splat(36.0));
        match glyph {
            _ if !has_picture => {}
            Some(glyph) => widgets::icon(ui, picture.center(), glyph, 22.0, ui.colors().text),
            None => widgets::portrait(ui, picture, wuzi, Mood::Calm),
        }
        let words = Rect::from_center_size(inner.center(), vec2(inner.width(), 38.0));
        let words = if has_picture { words.with_min_x(picture.right() + GAP) } else { words };
        widgets::paint_fitted(ui, words, Align2::LEFT_TOP, &title, Font::Button, ui.colors().text);
        widgets::paint_fitted(ui, words, Align2::LEFT_BOTTOM, &detail, Font::Small, ui.colors().muted);
    }
    clicked
}
