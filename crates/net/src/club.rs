//! A client's copy of the club night.

use std::{collections::BTreeMap, time::Duration};

use wuzi_club::Club;

use crate::{
    ProtocolError,
    wire::{
        ClubMessage, Lesson, MAX_PEOPLE, MAX_PROBLEMS, MemberDetails, Miniature, NameClaim, PersonId, Problem,
        ProblemId, Roster, TableId, TournamentState, Work,
    },
};

/// What a lobby has beyond its people and tables. A lobby of version 1 has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClubState {
    /// Whether the server has sent any of this, as one of version 1 never does.
    pub is_supported: bool,
    /// Whether a host has paused all games.
    pub is_paused: bool,
    /// Each table's latest game and when it was heard of, while the wall is asked for.
    pub wall: BTreeMap<TableId, (Miniature, Duration)>,
    /// The members.
    pub roster: Roster,
    /// For hosts: each member's details.
    pub members: BTreeMap<PersonId, MemberDetails>,
    /// The claims to names that wait for a host.
    pub claims: Vec<NameClaim>,
    /// The tournament, if there is one.
    pub tournament: Option<Box<TournamentState>>,
    /// The teacher's board, if one is shown.
    pub lesson: Option<Lesson>,
    /// The problems that are set.
    pub problems: Vec<Problem>,
    /// The work on them: everyone's for hosts, and for anyone else their own.
    pub work: BTreeMap<(PersonId, ProblemId), Work>,
}

fn require(holds: bool) -> Result<(), ProtocolError> {
    if holds { Ok(()) } else { Err(ProtocolError) }
}

impl ClubState {
    pub(crate) fn apply(&mut self, message: ClubMessage, now: Duration) -> Result<(), ProtocolError> {
        self.is_supported = true;
        match message {
            ClubMessage::Paused(is_paused) => self.is_paused = is_paused,
            ClubMessage::Wall(miniatures) => {
                for miniature in miniatures {
                    let size = miniature.size;
                    require(
                        miniature.stones().enumerate().all(|(index, (at, _))| index < size.area() && size.contains(at)),
                    )?;
                    self.wall.insert(miniature.table, (miniature, now));
                }
                require(self.wall.len() <= MAX_PEOPLE)?;
            }
            ClubMessage::Roster(roster) => {
                require(roster.members.len() <= Club::MAX_MEMBERS)?;
                self.members.retain(|&id, _| roster.name_of(id).is_some());
                self.roster = roster;
            }
            ClubMessage::Member(details) => {
                require(self.roster.name_of(details.id).is_some())?;
                self.members.insert(details.id, details);
            }
            ClubMessage::Claims(claims) => self.claims = claims,
            ClubMessage::Tournament(state) => {
                require(state.as_ref().is_none_or(|state| state.is_sound()))?;
                self.tournament = state;
            }
            ClubMessage::TournamentEvent(event) => {
                self.tournament.as_mut().ok_or(ProtocolError)?.apply(&event).map_err(|_| ProtocolError)?;
            }
            ClubMessage::Lesson(lesson) => {
                require(lesson.as_ref().is_none_or(|lesson| lesson.slide.is_sound()))?;
                self.lesson = lesson;
            }
            ClubMessage::Problems(problems) => {
                require(problems.len() <= MAX_PROBLEMS && problems.iter().all(|it| it.diagram.position().is_some()))?;
                // Work that still counts is sent again.
                self.work.clear();
                self.problems = problems;
            }
            ClubMessage::Work(work) => self.add_work(work)?,
            ClubMessage::Announcement(_) | ClubMessage::SatOut | ClubMessage::LessonStone(_) => {}
        }
        Ok(())
    }

    fn add_work(&mut self, work: Work) -> Result<(), ProtocolError> {
        let problem = self.problems.iter().find(|problem| problem.id == work.problem).ok_or(ProtocolError)?;
        require(work.fits(&problem.diagram) && self.work.len() <= MAX_PEOPLE * MAX_PROBLEMS)?;
        self.work.insert((work.person, work.problem), work);
        Ok(())
    }
}
