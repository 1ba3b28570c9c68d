//! Who sits in a seat.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wuzi_arena::{Character, Level, PlayerOptions, Program};
use wuzi_net::{
    FollowedGame,
    wire::{PersonId, SeatedPlayer},
};
use wuzi_table::{BySeat, Seat};

use crate::choices::{Contender, Mode};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    /// A person at this screen. The number tells two people apart, and stays with them through a rematch.
    Person(u8),
    Computer {
        #[serde(rename = "level")]
        character: Character,
        resigns: bool,
    },
    /// Any program but a character.
    Program(Program),
    /// A person or a computer at another machine.
    #[serde(skip)]
    Remote(SeatedPlayer),
}

impl Occupant {
    pub fn of(program: Program, resigns: bool) -> Occupant {
        program.character().map_or(Occupant::Program(program), |character| Occupant::Computer { character, resigns })
    }

    /// The seats of a lobby's game, as `me` sees them.
    pub fn seats_in(followed: &FollowedGame, me: PersonId) -> BySeat<Occupant> {
        BySeat::from_fn(|seat| match &followed.players[seat] {
            sitter if sitter.person() == Some(me) => Occupant::Person(1),
            sitter => Occupant::Remote(sitter.clone()),
        })
    }

    /// The character in the seat, here or at a server.
    pub fn character(&self) -> Option<Character> {
        match *self {
            Occupant::Computer { character, .. } => Some(character),
            Occupant::Remote(SeatedPlayer::Computer { level }) => Level::new(level).map(Character::from),
            _ => None,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Occupant::Person(_))
    }

    pub fn is_external_engine(&self) -> bool {
        matches!(self, Occupant::Program(Program::Outside(_)))
    }

    /// What has to run on this machine to fill the seat.
    pub fn program(&self) -> Option<(Program, PlayerOptions)> {
        match self {
            &Occupant::Computer { character, resigns } => {
                Some((character.into(), PlayerOptions::default().resigning(resigns)))
            }
            Occupant::Program(program) => Some((program.clone(), PlayerOptions::default())),
            _ => None,
        }
    }

    /// The program in the seat, as a player would pick it.
    pub fn contender(&self) -> Option<Contender> {
        match self.program()?.0 {
            Program::Classic { name, .. } => Some(Contender::Classic(name)),
            Program::Outside(path) => Some(Contender::External(path)),
            other => other.character().map(Contender::Character),
        }
    }

    /// An engine's path is cut to its file name, so that a shared record tells nothing of this machine.
    pub fn without_folders(&self) -> Occupant {
        match self {
            Occupant::Program(Program::Outside(path)) => {
                Occupant::Program(Program::Outside(path.file_name().unwrap_or_default().into()))
            }
            other => other.clone(),
        }
    }

    /// A file may name any program, but only one that the player has added is ever run. The error is the engine's name.
    pub fn trusted(&self, engines: &[PathBuf]) -> Result<Occupant, String> {
        let Occupant::Program(program @ Program::Outside(path)) = self else { return Ok(self.clone()) };
        let same_name = || engines.iter().find(|engine| engine.file_name() == path.file_name());
        let added = engines.iter().find(|&engine| engine == path).or_else(same_name).ok_or_else(|| program.name())?;
        Ok(Occupant::Program(Program::Outside(added.clone())))
    }

    /// The local mode that has these seats.
    pub fn mode_of(seats: &BySeat<Occupant>) -> Mode {
        [Mode::Watch, Mode::Computer, Mode::Friends]
            [Seat::ALL.into_iter().filter(|&seat| seats[seat].is_person()).count()]
    }
}
