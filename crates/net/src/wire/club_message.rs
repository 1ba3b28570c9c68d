use serde::{Deserialize, Serialize};
use wuzi_rules::Point;

use super::{
    ChatText, Lesson, MemberDetails, Miniature, NameClaim, Problem, Roster, TournamentEvent, TournamentState, Work,
};

/// A message about the club night, from version 2 on. Those that describe a state follow each welcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClubMessage {
    /// Whether a host has paused all games.
    Paused(bool),
    /// A host's words for everyone. They also arrive as a line of chat.
    Announcement(ChatText),
    /// A host has paired everyone, and the recipient is the odd one out.
    SatOut,
    /// These games have changed, or the recipient has just asked for the wall.
    Wall(Vec<Miniature>),
    /// The members.
    Roster(Roster),
    /// For hosts: a member's details are new or have changed.
    Member(MemberDetails),
    /// The claims that wait for an answer: all of them for hosts, and for anyone else their own.
    Claims(Vec<NameClaim>),
    /// The whole tournament, or `None` if there is none.
    Tournament(Option<Box<TournamentState>>),
    /// The tournament's next step.
    TournamentEvent(TournamentEvent),
    /// The teacher's board, or `None` if none is shown.
    Lesson(Option<Lesson>),
    /// For hosts: the pupil who has the stones has placed one.
    LessonStone(Point),
    /// The problems that are set.
    Problems(Vec<Problem>),
    /// A try at a problem has been judged.
    Work(Work),
}
