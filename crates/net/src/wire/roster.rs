//! A club's members. A member's id is the [`PersonId`] of whoever holds their name, on any machine.

use serde::{Deserialize, Serialize};
use wuzi_club::{Admission, Report};

use super::{Name, PersonId, Pin};

/// The members, as everyone may know them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// What someone must do to take a member's name.
    pub admission: Admission,
    /// Each member's id and name.
    pub members: Vec<(PersonId, Name)>,
}

impl Roster {
    /// A member's name, or `None` for anyone else.
    pub fn name_of(&self, person: PersonId) -> Option<&Name> {
        self.members.iter().find(|(id, _)| *id == person).map(|(_, name)| name)
    }
}

/// What only a host knows of a member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberDetails {
    /// Which member it is.
    pub id: PersonId,
    /// The member's PIN.
    pub pin: Pin,
    /// Their rating, results and habits.
    pub report: Report,
}

/// Someone for the roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewMember {
    /// The name. One that is already on the roster is left as it is.
    pub name: Name,
    /// The PIN, or `None` to have one made.
    pub pin: Option<Pin>,
    /// The rating to start from, or `None` for the usual one.
    pub rating: Option<i32>,
}

/// Someone waits for a host to let them have a member's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameClaim {
    /// Who asks.
    pub person: PersonId,
    /// Who they say that they are.
    pub member: PersonId,
}
