//! The forms of a club night.

use std::time::Duration;

use egui::{Id, ScrollArea, Ui};
use wuzi_club::{Format, Regulations, TieBreak, Tournament};
use wuzi_net::wire::{MAX_PROBLEMS, Name, PersonId};
use wuzi_rules::Rule;
use wuzi_study::{Grade, Theme};
use wuzi_table::{BySeat, Seat};
use wuzi_view::lobby::{ClubDialog, GameForm, PuzzleForm, Question, TournamentForm, tie_break_name};

use crate::{
    ContextExt,
    screens::dialogs::modal,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Assign, TextField, Variant, captioned},
};

const WIDTH: f32 = 440.0;
const MINUTES: &[u16] = &[1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60];

pub struct View<'a> {
    pub dialog: &'a ClubDialog,
    /// Those who can be given a game now.
    pub people: Vec<(PersonId, String)>,
    /// Whether the analysis board holds a position that a game can begin from.
    pub has_position: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(ClubDialog),
    Accept(ClubDialog),
    Cancel,
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (text, mut edited) = (ui.localizer(), view.dialog.clone());
    let [title, yes] = match view.dialog {
        ClubDialog::Confirm(confirm) => [confirm.title.clone(), confirm.yes.clone()],
        ClubDialog::Ask(question, _) => question.keys().map(|key| text.get(key)),
        ClubDialog::Tournament(form) => {
            ["club-tournament", if form.name.is_some() { "club-choose-rules" } else { "settings-done" }]
                .map(|key| text.get(key))
        }
        ClubDialog::Game(_) => ["club-arrange-title", "club-choose-rules"].map(|key| text.get(key)),
        ClubDialog::Puzzles(_) => ["club-send-puzzles-title", "club-send"].map(|key| text.get(key)),
    };
    modal(ui, &title, WIDTH, Action::Cancel, |ui| {
        let mut is_entered = false;
        let height = ui.page().window.y.max(600.0) - 180.0;
        let form =
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| match &mut edited {
                ClubDialog::Confirm(confirm) => {
                    for line in &confirm.lines {
                        widgets::label(ui, line, Font::Body, ui.colors().muted);
                    }
                    true
                }
                ClubDialog::Ask(question, answer) => {
                    is_entered = ask(ui, &title, *question, answer);
                    question.request(answer).is_some()
                }
                ClubDialog::Tournament(form) => tournament(ui, form),
                ClubDialog::Game(form) => game(ui, form, view),
                ClubDialog::Puzzles(form) => puzzles(ui, form),
            });
        ui.add_space(GAP);
        let buttons =
            [(text.get("game-cancel"), Variant::Plain, false), (yes, Variant::Primary.enabled_if(form.inner), true)];
        match widgets::buttons(ui, buttons).or((is_entered && form.inner).then_some(true)) {
            Some(true) => Some(Action::Accept(edited)),
            Some(false) => Some(Action::Cancel),
            None => (edited != *view.dialog).then_some(Action::Edit(edited)),
        }
    })
}

/// Returns whether Enter was pressed.
fn ask(ui: &mut Ui, title: &str, question: Question, answer: &mut String) -> bool {
    widgets::label(ui, ui.tr(&format!("{}-about", question.keys()[0])), Font::Note, ui.colors().muted);
    if ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(Id::new(title)));
    }
    TextField::new(title, answer, question.max_chars()).show(ui)
}

/// Each form returns whether it is complete.
fn tournament(ui: &mut Ui, TournamentForm { name, regulations, started_rounds }: &mut TournamentForm) -> bool {
    let text = ui.localizer();
    if let Some(name) = name {
        captioned(ui, text.get("club-tournament-name"), |ui, caption| {
            TextField::new(caption, name, Name::MAX_CHARS).show(ui)
        });
    }
    let is_swiss = regulations.format != Format::RoundRobin;
    if *started_rounds == 0 {
        let formats = [(true, text.get("club-swiss")), (false, text.get("club-round-robin"))];
        if let Some(is_swiss) = widgets::segments(ui, &text.get("club-format"), &is_swiss, formats) {
            *regulations = Regulations::new(if is_swiss { Format::Swiss { rounds: 5 } } else { Format::RoundRobin });
        }
    }
    if let Format::Swiss { rounds } = &mut regulations.format {
        let choices: Vec<usize> = ((*started_rounds).max(1)..=Tournament::MAX_SWISS_ROUNDS).collect();
        let (shown, value) = (rounds.to_string(), *rounds);
        captioned(ui, text.get("club-rounds"), |ui, name| widgets::steps(ui, name, &shown, value, &choices))
            .assign_to(rounds);
        widgets::switch(ui, &text.get("club-late-half-points"), regulations.late_half_points)
            .assign_to(&mut regulations.late_half_points);
    }
    captioned(ui, text.get("club-tie-breaks"), |ui, _| tie_breaks(ui, &mut regulations.tie_breaks));
    name.as_ref().is_none_or(|name| Name::new(name).is_ok())
}

/// Choosing one that is already further down moves it up.
fn tie_breaks(ui: &mut Ui, order: &mut Vec<TieBreak>) {
    let text = ui.localizer();
    let rows = [(); 2].map(|()| widgets::row(ui, CONTROL_HEIGHT).1);
    for index in 0..TieBreak::ALL.len().min(order.len() + 1) {
        let unused = TieBreak::ALL.iter().filter(|tie_break| !order[..index].contains(tie_break));
        let choices =
            unused.map(|&it| (Some(it), tie_break_name(it, &text))).chain([(None, text.get("club-no-tie-break"))]);
        let choices = choices.map(|(choice, name)| (choice, format!("{}. {name}", index + 1)));
        let (place, name) = (
            widgets::column(rows[index / 2], index % 2, 2, GAP),
            text.with("club-tie-break", [("number", (index + 1).into())]),
        );
        match widgets::dropdown_at(ui, place, &name, &order.get(index).copied(), choices) {
            Some(Some(picked)) => {
                order.retain(|&other| other != picked);
                return order.insert(index, picked);
            }
            Some(None) => return order.truncate(index),
            None => {}
        }
    }
}

fn game(ui: &mut Ui, form: &mut GameForm, View { people, has_position, .. }: &View) -> bool {
    let text = ui.localizer();
    let choices = [(false, text.get("club-everyone")), (true, text.get("club-two-people"))];
    if let Some(is_pair) = widgets::segments(ui, &text.get("club-who-plays"), &form.players.is_some(), choices) {
        // The host is listed first, and is the least likely to be meant.
        let last_two = people.iter().rev().map(|&(id, _)| id).take(2);
        form.players = last_two
            .clone()
            .next_back()
            .zip(last_two.clone().next())
            .map(|(first, second)| BySeat { first, second })
            .filter(|_| is_pair);
    }
    let columns = |ui: &mut Ui, keys: [&str; 2], control: &mut dyn FnMut(&mut Ui, &str, Seat)| {
        let (_, row) = widgets::row(ui, CONTROL_HEIGHT + 28.0);
        for (index, key) in keys.into_iter().enumerate() {
            let ui = &mut widgets::area(ui, key, widgets::column(row, index, 2, GAP));
            captioned(ui, text.get(key), |ui, name| control(ui, name, Seat::ALL[index]));
        }
    };
    if let Some(players) = &mut form.players {
        columns(ui, ["club-first-player", "club-second-player"], &mut |ui, name, seat| {
            widgets::dropdown(ui, name, &players[seat], people.iter().cloned()).assign_to(&mut players[seat]);
        });
    }
    if *has_position {
        widgets::switch(ui, &text.get("club-from-position"), form.uses_position).assign_to(&mut form.uses_position);
    }
    if !(form.uses_position && *has_position) {
        let stones = (0..=GameForm::MAX_HANDICAP).map(|count| (count, count.to_string()));
        widgets::choice(ui, "club-handicap", &mut form.handicap, stones);
    }
    if let Some(are_unequal) = widgets::switch(ui, &text.get("club-unequal-clocks"), form.minutes.is_some()) {
        form.minutes = are_unequal.then_some(BySeat { first: 10, second: 5 });
    }
    if let Some(minutes) = &mut form.minutes {
        columns(ui, ["club-first-clock", "club-second-clock"], &mut |ui, name, seat| {
            let shown = text.duration(Duration::from_mins(minutes[seat].into()));
            widgets::steps(ui, name, &shown, minutes[seat], MINUTES).assign_to(&mut minutes[seat]);
        });
    }
    form.is_complete()
}

fn puzzles(ui: &mut Ui, form: &mut PuzzleForm) -> bool {
    let text = ui.localizer();
    let themes = Theme::ALL.iter().enumerate().map(|(index, &theme)| (Some(index), text.theme(theme)));
    widgets::list_choice(
        ui,
        "puzzles-theme",
        &mut form.theme,
        [(None, text.get("puzzles-any-theme"))].into_iter().chain(themes),
    );
    widgets::list_choice(
        ui,
        "puzzles-grade",
        &mut form.grade,
        Grade::ALL.iter().map(|&grade| text.grade(grade)).enumerate(),
    );
    widgets::choice(
        ui,
        "setup-rule",
        &mut form.rule,
        [Rule::Freestyle, Rule::Renju].map(|rule| (rule, text.rule(rule))),
    );
    let (counts, count): (Vec<usize>, _) = ((1..=MAX_PROBLEMS).collect(), form.count);
    captioned(ui, text.get("club-how-many"), |ui, name| widgets::steps(ui, name, &count.to_string(), count, &counts))
        .assign_to(&mut form.count);
    let found = form.puzzles().count();
    widgets::hint(ui, text.with("club-puzzles-found", [("count", found.into())]));
    found > 0
}
