//! What the player has chosen, kept from run to run.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::Tournament;
use wuzi_text::{Language, Text};

use crate::{
    Phase,
    ai::Speed,
    choices::{Choices, Mode},
    opponents::Contender,
    records::Sheet,
    storage::{File, Storage},
    theme::{BoardStyle, Shade},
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
    /// In logical pixels.
    pub window_size: [u32; 2],
    /// A stone takes two clicks on its point.
    pub confirm_moves: bool,
    pub sound: bool,
    pub volume_percent: u8,
    pub coordinates: bool,
    pub move_numbers: bool,
    /// Threes and fours are drawn during analysis.
    pub threats: bool,
    /// In LAN play and in records.
    pub name: String,
    /// The last one that was typed to join a lobby.
    pub address: String,
    pub sheet: Sheet,
    /// Of watched games.
    pub speed: Speed,
    /// Record files, the latest first.
    pub recent: Vec<PathBuf>,
    /// The Gomocup engines that the player has added. No other is ever run.
    pub engines: Vec<PathBuf>,
    /// What they get for a move.
    pub engine_time_ms: u64,
    computer: Choices,
    friends: Choices,
    watch: Choices,
    lan: Choices,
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
            sound: true,
            volume_percent: 100,
            coordinates: true,
            move_numbers: false,
            threats: true,
            name: ["USER", "USERNAME"].iter().find_map(|variable| std::env::var(variable).ok()).unwrap_or_default(),
            address: String::new(),
            sheet: Sheet::of_system(),
            speed: Speed::default(),
            recent: Vec::new(),
            engines: Vec::new(),
            engine_time_ms: 1000,
            computer: Choices::default(),
            friends: Choices::default(),
            watch: Choices::for_watching(),
            lan: Choices::default(),
        }
    }
}

impl Settings {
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

    /// Wherever it has been chosen.
    pub fn replace_contender(&mut self, old: &Contender, new: Contender) {
        let chosen = self.computer.entrants.iter_mut().chain(&mut self.watch.entrants);
        chosen.filter(|chosen| *chosen == old).for_each(|chosen| *chosen = new.clone());
    }

    pub fn remove_engine(&mut self, path: &Path) {
        self.engines.retain(|engine| engine != path);
        self.replace_contender(&Contender::Outside(path.into()), Contender::Level(self.computer.level));
    }

    pub fn own_name(&self, words: &Words) -> String {
        Some(self.name.trim()).filter(|name| !name.is_empty()).map_or_else(|| words.get("player-me"), String::from)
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
#[derive(Resource, Deref)]
pub struct Words(Text);

impl Words {
    pub fn new(language: Option<Language>) -> Words {
        let of_system = || sys_locale::get_locales().find_map(|locale| locale.parse().ok());
        Words(Text::new(language.or_else(of_system).unwrap_or_default()))
    }
}

/// The settings as the file has them.
#[derive(Resource)]
struct Stored(Settings);

/// It comes before all other plugins, so that even a window which cannot open says so in the player's language.
pub fn load(app: &mut App) {
    let settings = app.world_mut().resource_mut::<Storage>().load(File::Settings, Settings::check).unwrap_or_default();
    app.insert_resource(Words::new(settings.language))
        .insert_resource(Stored(settings.clone()))
        .insert_resource(settings);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, store_changes.in_set(Phase::Follow));
}

fn store_changes(
    settings: Res<Settings>,
    mut stored: ResMut<Stored>,
    mut storage: ResMut<Storage>,
    mut words: ResMut<Words>,
) {
    if settings.language != stored.0.language {
        *words = Words::new(settings.language);
    }
    if *settings != stored.0 {
        storage.save_changes(&stored.0, &*settings);
        stored.0 = settings.clone();
    }
}
