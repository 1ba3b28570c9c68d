//! The Classic AI's editor. Each change is in the profile's file at once.

use bevy::prelude::{NextState, Res, ResMut, Resource, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Ui},
};
use wuzi_arena::{Program, classic::Profile};
use wuzi_record::write_atomically;
use wuzi_rules::{Point, parse_moves};
use wuzi_text::Text;

use super::table;
use crate::{
    board::Layout,
    choices::Mode,
    errand::Errand,
    notices::Notices,
    opponents::{Contender, Roster, Trial},
    pacing::Pacing,
    records::pick_target,
    screens::{Dialog, Screen, area_of, contender_name, escapes, header_with, score_line},
    settings::{Settings, Words},
    storage::Storage,
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors,
        typing::Field,
        widgets::{self, Look},
    },
};

/// A position with twos and threes of both colours, so that the first heat map has something to show.
const SAMPLE: &str = "h8 i9 i8 g8 j7 h9 k6 g9";

#[derive(Resource)]
pub struct Workshop {
    /// Empty for the default profile, which a change copies.
    name: String,
    /// While another is being typed.
    new_name: Option<String>,
    pub(super) profile: Profile,
    /// On the board, alternating from Black.
    pub(super) stones: Vec<Point>,
    rival: Contender,
    trial: Option<Trial>,
    /// Gives a sentence on how it went.
    sharing: Option<Errand<Result<Option<String>, String>>>,
}

impl Default for Workshop {
    fn default() -> Workshop {
        let (stones, rival) = (parse_moves(SAMPLE).unwrap_or_default(), Contender::Classic(String::new()));
        Workshop {
            name: String::new(),
            new_name: None,
            profile: Profile::default(),
            stones,
            rival,
            trial: None,
            sharing: None,
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Duplicate,
    Rename,
    Reset,
    Share,
    Delete,
    ClearBoard,
}

impl Workshop {
    pub fn open(&mut self, name: String, roster: &Roster) {
        (self.profile, self.name, self.new_name) = (roster.profile(&name), name, None);
    }

    fn trial(&mut self, ui: &mut Ui, roster: &Roster, settings: &Settings, words: &Words, pacing: &Pacing) {
        let is_running = self.trial.as_ref().is_some_and(|trial| !trial.is_done());
        let (id, row) = widgets::strip(ui, CONTROL_HEIGHT);
        let (left, right) = row.split_left_right_at_x(row.right() - 88.0);
        let rivals = roster.contenders(&[]).into_iter().map(|rival| (rival.clone(), contender_name(&rival, words)));
        if let Some(rival) =
            widgets::dropdown(&mut area_of(ui.ctx(), "rival", left.with_max_x(left.right() - GAP)), &self.rival, rivals)
        {
            (self.rival, self.trial) = (rival, None);
        }
        let (key, look) = if is_running { ("editor-stop", Look::Plain) } else { ("editor-test", Look::Primary) };
        if widgets::button_at(ui, right, id, &words.get(key), look).clicked() {
            let programs = [
                Program::Classic { name: self.name.clone(), profile: self.profile.clone() },
                roster.program(&self.rival),
            ];
            match &mut self.trial {
                Some(trial) if is_running => trial.stop(),
                trial => *trial = Some(Trial::start(programs, settings.choices(Mode::Computer).rule, pacing)),
            }
        }
        let (report, ink) = match self.trial.as_ref().map(Trial::tally) {
            None => (words.with("editor-test-about", [("count", Trial::GAMES.into())]), colors().muted),
            Some(tally) => {
                (format!("{} / {} · {}", tally.games(), Trial::GAMES, score_line(&tally, words)), colors().text)
            }
        };
        let (_, line) = widgets::strip(ui, 2.0 * GAP);
        widgets::fitted(ui, line, Align2::LEFT_CENTER, &report, Type::Small, ink);
    }
}

pub fn close(mut workshop: ResMut<Workshop>) {
    workshop.trial = None;
}

fn share(name: &str, profile: &Profile, text: &Text) -> Result<Option<String>, String> {
    let Some(path) = pick_target(text, None, name, "toml")? else { return Ok(None) };
    write_atomically(&path, profile.to_toml().as_bytes()).map_err(|error| text.problem(&error.into()))?;
    Ok(Some(
        text.with("file-saved", [("name", path.file_name().unwrap_or_default().to_string_lossy().into_owned().into())]),
    ))
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, words, dialog, mut pacing): (Res<Layout>, Res<Words>, Res<Dialog>, ResMut<Pacing>),
    (mut workshop, mut roster, mut settings): (ResMut<Workshop>, ResMut<Roster>, ResMut<Settings>),
    (mut storage, mut notices, mut next): (ResMut<Storage>, ResMut<Notices>, ResMut<NextState<Screen>>),
) -> Result {
    let (workshop, ui) = (&mut *workshop, &mut area_of(contexts.ctx_mut()?, "editor", layout.panel));
    match Errand::finish(&mut workshop.sharing) {
        Some(Ok(saved)) => notices.toast = saved,
        Some(Err(reason)) => notices.alert(words.get("file-unwritten"), [reason]),
        None => {}
    }
    let title = if workshop.name.is_empty() { words.get("opponents-classic") } else { workshop.name.clone() };
    let [menu, back] = header_with(ui, &title, &[], [words.get("game-menu"), words.get("setup-back")]);
    let own = [("editor-rename", Item::Rename), ("editor-reset", Item::Reset), ("editor-delete", Item::Delete)];
    let items =
        [("editor-duplicate", Item::Duplicate), ("editor-share", Item::Share), ("editor-clear", Item::ClearBoard)];
    let items = items.into_iter().chain(own.into_iter().filter(|_| !workshop.name.is_empty()));
    let item = widgets::menu(&menu, items.map(|(key, item)| (words.get(key), item)));
    if back.clicked() || escapes(ui.ctx(), &dialog) {
        next.set(Screen::Opponents);
    }
    if let Some(text) = &mut workshop.new_name {
        let field = Field::new("profile", text, Roster::LONGEST_NAME);
        if field.with_button(ui, words.get("editor-rename"), Look::Primary) {
            let name = roster.rename(&workshop.name, text, &mut storage);
            settings.replace_contender(&Contender::Classic(workshop.name.clone()), Contender::Classic(name.clone()));
            workshop.open(name, &roster);
        }
    }

    let before = workshop.profile.clone();
    let (_, room) = widgets::strip(ui, ui.available_height() - CONTROL_HEIGHT - 4.0 * GAP);
    widgets::scrolling(ui, room, "table", |ui| table::show(ui, &mut workshop.profile, &words));
    workshop.trial(ui, &roster, &settings, &words, &pacing);

    match item {
        Some(Item::Duplicate) => workshop.name = roster.add(&title, workshop.profile.clone(), &mut storage),
        Some(Item::Rename) => workshop.new_name = Some(workshop.name.clone()),
        Some(Item::Reset) => workshop.profile = Profile::default(),
        Some(Item::ClearBoard) => workshop.stones.clear(),
        Some(Item::Share) if workshop.sharing.is_none() => {
            let (profile, text) = (workshop.profile.clone(), Text::new(words.language()));
            workshop.sharing = Some(Errand::spawn(&pacing, move || share(&title, &profile, &text)));
        }
        Some(Item::Delete) => {
            notices.toast = roster
                .set_aside(&workshop.name, &mut storage)
                .map(|name| words.with("editor-deleted", [("name", name.into())]));
            settings.replace_contender(&Contender::Classic(workshop.name.clone()), Contender::Classic(String::new()));
            next.set(Screen::Opponents);
        }
        _ => {}
    }
    if workshop.profile != before {
        workshop.trial = None;
        pacing.stir();
        match workshop.name.as_str() {
            "" => workshop.name = roster.add(&words.get("editor-my-profile"), workshop.profile.clone(), &mut storage),
            name => roster.save(name, workshop.profile.clone(), &mut storage),
        }
    }
    Ok(())
}
