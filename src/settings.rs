//! What the player has chosen, kept from run to run.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::Tournament;
use wuzi_rules::Rule;
use wuzi_text::{Language, Text};
use wuzi_ui::{
    Appearance,
    screens::{desk::EngineOptions, export::PaperSize, preferences},
    theme::{BoardStyle, Shade},
};
use wuzi_view::choices::{Choices, Contender, Mode, Speed};

use crate::{
    notices::Notices,
    pacing::Pacing,
    schedule::Phase,
    storage::{File, SharedFile, Storage, merged},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub shade: Shade,
    pub board: BoardStyle,
    pub scale_percent: u16,
    pub reduced_motion: bool,
    pub full_screen: bool,
    /// The size in logical pixels.
    pub window_size: [u32; 2],
    /// A stone takes two clicks on its point.
    pub confirm_moves: bool,
    /// The characters change their expression and speak.
    pub reactions: bool,
    pub sound: bool,
    pub volume_percent: u8,
    pub coordinates: bool,
    pub move_numbers: bool,
    /// Threes and fours are drawn during analysis.
    pub threats: bool,
    /// The player's name in LAN play and in records, once they have given one.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// From `--name`.
    #[serde(skip)]
    name_for_this_run: Option<String>,
    /// The address that was last typed to join a lobby.
    pub address: String,
    /// A hosted lobby lets phones and browsers join.
    pub web: bool,
    pub sheet: PaperSize,
    /// The pace of watched games.
    pub speed: Speed,
    /// Record files, the latest first.
    pub recent: Vec<PathBuf>,
    /// The Gomocup engines that the player has added. No other is ever run.
    pub engines: Vec<PathBuf>,
    /// The time that those engines get for a move.
    pub engine_time_ms: u64,
    /// The study desk's analysis.
    pub analysis: EngineOptions,
    computer: Choices,
    friends: Choices,
    watch: Choices,
    lan: Choices,
}

fn paper_of_system() -> PaperSize {
    let uses_letter = |locale: String| ["US", "CA", "MX", "PH"].iter().any(|region| locale.contains(region));
    if sys_locale::get_locale().is_some_and(uses_letter) { PaperSize::Letter } else { PaperSize::A4 }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            shade: Shade::default(),
            board: BoardStyle::default(),
            scale_percent: 100,
            reduced_motion: false,
            full_screen: false,
            window_size: [1280, 800],
            confirm_moves: false,
            reactions: true,
            sound: true,
            volume_percent: 100,
            coordinates: true,
            move_numbers: false,
            threats: true,
            name: None,
            name_for_this_run: None,
            address: String::new(),
            web: true,
            sheet: paper_of_system(),
            speed: Speed::default(),
            recent: Vec::new(),
            engines: Vec::new(),
            engine_time_ms: 1000,
            analysis: EngineOptions::default(),
            computer: Choices::default(),
            friends: Choices::default(),
            watch: Choices::for_watching(),
            lan: Choices::default(),
        }
    }
}

impl Settings {
    /// The part that the settings dialog shows.
    pub fn preferences(&self) -> preferences::View {
        let Settings {
            language,
            shade,
            board,
            reduced_motion,
            coordinates,
            scale_percent,
            move_numbers,
            confirm_moves,
            reactions,
            full_screen,
            ..
        } = *self;
        let (appearance, volume_percent) = (
            Appearance { shade, board, reduced_motion, coordinates },
            if self.sound { self.volume_percent.min(100) } else { 0 },
        );
        preferences::View {
            language,
            appearance,
            scale_percent,
            volume_percent,
            move_numbers,
            confirm_moves,
            reactions,
            full_screen,
        }
    }

    pub fn set_preferences(&mut self, new: preferences::View) {
        if new.volume_percent != self.preferences().volume_percent {
            (self.sound, self.volume_percent) = (new.volume_percent > 0, new.volume_percent);
        }
        Appearance {
            shade: self.shade,
            board: self.board,
            reduced_motion: self.reduced_motion,
            coordinates: self.coordinates,
        } = new.appearance;
        (self.language, self.scale_percent, self.full_screen) = (new.language, new.scale_percent, new.full_screen);
        (self.move_numbers, self.confirm_moves, self.reactions) = (new.move_numbers, new.confirm_moves, new.reactions);
    }

    pub fn choices(&self, mode: Mode) -> &Choices {
        match mode {
            Mode::Computer => &self.computer,
            Mode::Friends => &self.friends,
            Mode::Watch => &self.watch,
            Mode::Lan => &self.lan,
        }
    }

    pub fn choices_mut(&mut self, mode: Mode) -> &mut Choices {
        match mode {
            Mode::Computer => &mut self.computer,
            Mode::Friends => &mut self.friends,
            Mode::Watch => &mut self.watch,
            Mode::Lan => &mut self.lan,
        }
    }

    /// Replaces `old` wherever it has been chosen.
    pub fn replace_contender(&mut self, old: &Contender, new: Contender) {
        let chosen = self.computer.entrants.iter_mut().chain(&mut self.watch.entrants);
        for chosen in chosen.filter(|chosen| *chosen == old) {
            *chosen = new.clone();
        }
    }

    pub fn remove_engine(&mut self, path: &Path) {
        self.engines.retain(|engine| engine != path);
        self.replace_contender(&Contender::External(path.into()), Contender::Character(self.computer.level.into()));
    }

    /// The rule of the player's games against the computer.
    pub fn usual_rule(&self) -> Rule {
        self.computer.rule
    }

    /// The player's name as it was typed, or else their name on this machine. It may be blank.
    pub fn name(&self) -> String {
        let of_user = || ["USER", "USERNAME"].iter().find_map(|variable| std::env::var(variable).ok());
        self.name_for_this_run.clone().or(self.name.clone()).or_else(of_user).unwrap_or_default()
    }

    pub fn set_name(&mut self, name: String) {
        if name != self.name() {
            (self.name, self.name_for_this_run) = (Some(name), None);
        }
    }

    /// It is stored too if no name is stored yet.
    pub fn set_name_for_this_run(&mut self, name: String) {
        let is_stored = self.name.as_ref().is_some_and(|stored| !stored.trim().is_empty());
        *(if is_stored { &mut self.name_for_this_run } else { &mut self.name }) = Some(name);
    }

    pub fn own_name(&self, text: &Localizer) -> String {
        Some(self.name().trim()).filter(|name| !name.is_empty()).map_or_else(|| text.get("player-me"), String::from)
    }

    pub fn engine_time(&self) -> Duration {
        Duration::from_millis(self.engine_time_ms.clamp(1, 600_000))
    }

    fn check(&self) -> Result<(), String> {
        Tournament::new(self.watch.entrants.len().max(2), self.watch.games)
            .map_err(|error| format!("[watch]: {error}"))?;
        let check =
            |mode: Mode| self.choices(mode).setup().check().map_err(|error| format!("[{}]: {error}", mode.name()));
        Mode::ALL.into_iter().try_for_each(check)
    }
}

/// The messages in the language of the moment.
#[derive(Resource)]
pub struct Localizer(Arc<Text>);

impl std::ops::Deref for Localizer {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.0
    }
}

impl Localizer {
    pub fn new(language: Option<Language>) -> Localizer {
        let of_system = || sys_locale::get_locales().find_map(|locale| locale.parse().ok());
        Localizer(Arc::new(Text::new(language.or_else(of_system).unwrap_or_default())))
    }

    /// A handle for another thread.
    pub fn shared(&self) -> Arc<Text> {
        self.0.clone()
    }
}

/// The settings as they were last sent to their file.
#[derive(Resource)]
struct Stored {
    settings: Settings,
    file: SharedFile<toml::Table>,
}

/// It comes before all other plugins, so that even a window which cannot open says so in the player's language.
pub fn load(app: &mut App) {
    let settings = app.world_mut().resource_mut::<Storage>().load(File::Settings, Settings::check).unwrap_or_default();
    let stored = Stored { settings: settings.clone(), file: SharedFile::new(File::Settings) };
    app.insert_resource(Localizer::new(settings.language)).insert_resource(stored).insert_resource(settings);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (store_changes.in_set(Phase::Follow), show_storage_notices.after(Phase::Present)));
}

fn store_changes(
    settings: Res<Settings>,
    mut stored: ResMut<Stored>,
    storage: Res<Storage>,
    mut text: ResMut<Localizer>,
) -> Result {
    if settings.language != stored.settings.language {
        *text = Localizer::new(settings.language);
    }
    if *settings != stored.settings {
        let old = toml::Table::try_from(std::mem::replace(&mut stored.settings, settings.clone()))?;
        let new = toml::Table::try_from(&*settings)?;
        stored
            .file
            .update(&storage, new.clone(), move |table| *table = merged(&old, new.clone(), std::mem::take(table)));
    }
    Ok(())
}

/// The storage loads the settings, so its notices can be put into the player's language only here.
fn show_storage_notices(
    mut storage: ResMut<Storage>,
    text: Res<Localizer>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
) {
    for notice in storage.notices.drain(..) {
        notices.alerts.push_back(notice.alert(&text));
        pacing.request_redraw();
    }
}
