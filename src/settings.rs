//! What the player has chosen, kept from run to run.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_text::{Language, Text};

use crate::{
    Phase,
    choices::{Choices, Mode},
    storage::{File, Storage},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    pub coordinates: bool,
    pub move_numbers: bool,
    /// In LAN play.
    pub name: String,
    /// The last one that was typed to join a lobby.
    pub address: String,
    computer: Choices,
    friends: Choices,
    watch: Choices,
    lan: Choices,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            sound: true,
            coordinates: true,
            move_numbers: false,
            name: ["USER", "USERNAME"].iter().find_map(|variable| std::env::var(variable).ok()).unwrap_or_default(),
            address: String::new(),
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

    fn check(&self) -> Result<(), String> {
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

pub fn plugin(app: &mut App) {
    let settings = app.world_mut().resource_mut::<Storage>().load(File::Settings, Settings::check).unwrap_or_default();
    app.insert_resource(Words::new(settings.language))
        .insert_resource(Stored(settings.clone()))
        .insert_resource(settings);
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
        storage.save(File::Settings, &*settings);
        stored.0 = settings.clone();
    }
}
