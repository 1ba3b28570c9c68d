use serde::{Deserialize, Serialize};
use wuzi_arena::Level;
use wuzi_net::wire::Sitter;
use wuzi_table::{BySeat, Seat};

use crate::choices::{Choices, Mode};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    /// The number tells two people apart, and stays with them through a rematch.
    Person(u8),
    Computer {
        level: Level,
        resigns: bool,
    },
    /// At another machine.
    #[serde(skip)]
    Remote(Sitter),
}

impl Occupant {
    pub fn is_person(&self) -> bool {
        matches!(self, Occupant::Person(_))
    }

    pub fn seated(mode: Mode, choices: &Choices) -> BySeat<Occupant> {
        let computer = |level| Occupant::Computer { level, resigns: choices.computer_resigns };
        match mode {
            Mode::Friends | Mode::Lan => BySeat { first: Occupant::Person(1), second: Occupant::Person(2) },
            Mode::Watch => BySeat { first: computer(choices.level), second: computer(choices.second_level) },
            Mode::Computer => {
                let opens = choices.side.opens();
                BySeat::from_fn(|seat| {
                    if (seat == Seat::First) == opens { Occupant::Person(1) } else { computer(choices.level) }
                })
            }
        }
    }
}
