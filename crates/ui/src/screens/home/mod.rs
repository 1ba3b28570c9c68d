//! The first screen: the next opponent, today's puzzle, the other ways to play, and the latest games.

mod hero;
mod recent;

use egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use wuzi_record::Summary;
use wuzi_study::{Lesson, Progress, Puzzle};
use wuzi_view::{
    choices::{Choices, Contender, Mode, Preset},
    labels::{CHINESE, ENGLISH, short_contender_name},
    stars::Stars,
};

use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Icon, Miniature, Variant},
};

const SPACING: f32 = 2.0 * GAP;

pub struct View<'a> {
    /// Whom Play starts a game against, or whom the unfinished game is against.
    pub opponent: Contender,
    pub choices: &'a Choices,
    /// The number of the next move in the unfinished game against the computer.
    pub continues_at: Option<usize>,
    /// The same for the unfinished game between two players.
    pub friends_continue_at: Option<usize>,
    pub watched: &'a Choices,
    /// What the Watch tile would go on with, in words.
    pub watch_continues: Option<String>,
    pub is_in_lobby: bool,
    /// `None` before the first rated game.
    pub rating: Option<i32>,
    pub stars: &'a Stars,
    /// On how many days in a row a puzzle was solved.
    pub streak: u32,
    pub puzzle: &'a Puzzle,
    pub has_played_puzzle: bool,
    pub progress: &'a Progress,
    /// At most [`RECENT_GAMES`], the latest first.
    pub recent: Vec<&'a Summary>,
}

pub const RECENT_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Continues the mode's unfinished game, or starts a new one.
    Play(Mode),
    Options(Mode),
    ChoosePreset(&'static Preset),
    DailyPuzzle,
    Lan,
    Learn,
    /// Each has an index into [`View::recent`].
    Continue(usize),
    Review(usize),
    Help,
    Quit,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let body = ui.page().body();
    let (tiles_height, games_height) =
        ((0.19 * body.height()).clamp(112.0, 140.0).round(), (0.235 * body.height()).round());
    let (rest, games) = body.split_top_bottom_at_y(body.bottom() - games_height - 36.0);
    let (top, tiles) = rest.with_max_y(rest.bottom() - GAP).split_top_bottom_at_y(rest.bottom() - GAP - tiles_height);
    let (hero, puzzle) =
        top.with_max_y(top.bottom() - SPACING).split_left_right_at_x(top.right() - (0.324 * top.width()).round());
    let ui = &mut widgets::area(ui, "home", body);
    let actions = [
        hero::show(ui, hero.with_max_x(hero.right() - SPACING), view),
        daily_puzzle(ui, puzzle, view),
        ways_to_play(ui, tiles, view),
        recent::show(ui, games, &view.recent),
        header(ui, view),
    ];
    actions.into_iter().flatten().collect()
}

fn header(ui: &Ui, view: &View) -> Option<Action> {
    let (text, colors, rect) = (ui.localizer(), ui.colors(), ui.page().header);
    let name = widgets::paint_fitted(ui, rect, Align2::LEFT_CENTER, &text.get("app-name"), Font::Title, colors.text);
    access::painted(ui, name, Role::Heading, &text.get("app-name"));
    if ui.environment().has_chinese_font {
        let other = if text.get("app-name") == CHINESE.get("app-name") { &ENGLISH } else { &CHINESE };
        widgets::paint_fitted(
            ui,
            rect.with_min_x(name.right() + GAP),
            Align2::LEFT_CENTER,
            &other.get("app-name"),
            Font::Title,
            colors.faint,
        );
    }
    let corner = widgets::header_corner(ui, 72.0);
    let note = view.rating.map_or_else(
        || text.get("app-tagline"),
        |rating| text.with("home-rating", [("rating", rating.to_string().into())]),
    );
    let chip = widgets::chip(ui, rect.with_max_x(corner.left() - GAP), &note, colors.text);
    if view.streak > 0 {
        let streak = text.with("puzzles-streak", [("count", view.streak.into())]);
        let chip = widgets::chip(ui, rect.with_max_x(chip.left() - GAP), &streak, colors.accent);
        widgets::icon(ui, chip.left_center() - vec2(12.0, 0.0), Icon::Flame, 16.0, colors.accent);
    }
    let buttons = [(Icon::CircleQuestionMark, "home-help", Action::Help), (Icon::Power, "home-quit", Action::Quit)];
    let mut clicked = None;
    for (index, (glyph, key, action)) in buttons.into_iter().enumerate() {
        if widgets::icon_button(ui, widgets::column(corner, index, 2, 0.0), glyph, &text.get(key), Variant::Quiet)
            .clicked()
        {
            clicked = Some(action);
        }
    }
    clicked
}

fn daily_puzzle(ui: &Ui, card: Rect, view: &View) -> Option<Action> {
    let (text, position) = (ui.localizer(), view.puzzle.position());
    widgets::paint_card(ui, card);
    let (room, foot) = card.shrink(SPACING).split_top_bottom_at_y(card.bottom() - SPACING - 40.0);
    let side = (room.height() - 12.0).min(room.width()).floor();
    let picture = Align2::CENTER_TOP.align_size_within_rect(vec2(side, side), room);
    Miniature::around(picture, position.size(), position.board().stones().map(|(point, _)| point))
        .paint(ui, position.board().stones());
    let (words, button) = foot.split_left_right_at_x(foot.right() - 72.0);
    let detail = match view.has_played_puzzle {
        true => text.get("home-puzzle-done"),
        false => text.with("viewer-to-move", [("color", text.color(position.to_move()).into())]),
    };
    widgets::two_lines(ui, words.with_max_x(words.right() - GAP), &text.get("home-puzzle"), &detail);
    widgets::button_at(ui, button, ui.id().with("solve"), &text.get("home-solve"), Variant::Plain)
        .clicked()
        .then_some(Action::DailyPuzzle)
}

fn ways_to_play(ui: &Ui, row: Rect, view: &View) -> Option<Action> {
    let (text, colors) = (ui.localizer(), ui.colors());
    let friends = view.friends_continue_at.map(|number| text.with("home-continue", [("number", number.into())]));
    let [first, second] = [0, 1].map(|index| short_contender_name(&view.watched.entrant(index), &text));
    let watch = view
        .watch_continues
        .clone()
        .unwrap_or_else(|| text.with("home-versus", [("first", first.into()), ("second", second.into())]));
    let next_lesson = Lesson::ALL.iter().find(|&&lesson| !view.progress.has_finished(lesson));
    let learn = next_lesson.map_or_else(
        || text.get("home-lessons-done"),
        |&lesson| text.with("home-next-lesson", [("name", text.lesson(lesson).into())]),
    );
    let tiles = [
        (Icon::User, "mode-friends", friends.unwrap_or_else(|| text.get("home-friends")), Action::Play(Mode::Friends)),
        (Icon::Users, "mode-lan", text.get(if view.is_in_lobby { "rail-in-lobby" } else { "home-lan" }), Action::Lan),
        (Icon::Tv, "mode-watch", watch, Action::Play(Mode::Watch)),
        (Icon::GraduationCap, "study-learn", learn, Action::Learn),
    ];
    let mut clicked = None;
    for (index, (glyph, key, detail, action)) in tiles.into_iter().enumerate() {
        let (rect, title) = (widgets::column(row, index, 4, SPACING), text.get(key));
        let (response, ink) = widgets::surface(ui, rect, ui.id().with(key), &title, Variant::Card);
        access::set(&response, |node| node.set_description(detail.as_str()));
        let inner = rect.shrink2(vec2(SPACING, if rect.height() < 128.0 { 12.0 } else { SPACING }));
        let (top, rest) = inner.split_top_bottom_at_y(inner.top() + 24.0);
        widgets::icon(ui, top.left_center() + vec2(12.0, 0.0), glyph, 24.0, colors.accent);
        let below_icon = rest.with_min_y(rest.top() + (rest.height() - 58.0).clamp(2.0, 12.0));
        let heading = widgets::paint_fitted(ui, below_icon, Align2::LEFT_TOP, &title, Font::Strong, ink);
        widgets::paint_paragraph(ui, inner.with_min_y(heading.bottom() + 4.0), &detail, Font::Small, colors.muted);
        clicked = response.clicked().then_some(action).or(clicked);
        match action {
            Action::Play(mode) => {
                let (corner, name) = (
                    Rect::from_center_size(top.right_center() - vec2(10.0, 0.0), vec2(32.0, 32.0)),
                    [("name", title.into())],
                );
                let options = widgets::icon_button(
                    ui,
                    corner,
                    Icon::SlidersHorizontal,
                    &text.with("home-options-of", name),
                    Variant::Quiet,
                );
                clicked = options.clicked().then_some(Action::Options(mode)).or(clicked);
            }
            Action::Learn => {
                let done = Lesson::ALL.iter().filter(|&&lesson| view.progress.has_finished(lesson)).count();
                let count =
                    text.with("home-lesson-count", [("number", done.into()), ("count", Lesson::ALL.len().into())]);
                widgets::chip(ui, top, &count, colors.accent);
            }
            _ => {}
        }
    }
    clicked
}
