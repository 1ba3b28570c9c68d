//! The roster: for a host its members and their reports, and for a guest the names to pick from.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use wuzi_club::{Admission, BadRoster, Club, Evening, Results, RosterRow};
use wuzi_net::wire::{HostRequest, MemberDetails, Name, NewMember, PersonId, Pin, Request};
use wuzi_study::Theme;
use wuzi_text::Text;

use super::{ClaimView, ClubDialog, Confirm, Document, LobbyAction, LobbyState, Question, Tab, button, named};
use crate::{Button, labels::joined};

/// The things that a review counts as overlooked.
pub(super) const HABITS: [Theme; 7] = {
    use Theme::*;
    [MakeFive, BlockFour, StraightThree, DiagonalThree, GappedThree, FourThree, Fouls]
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MembersView {
    Roster {
        admission: Admission,
        buttons: Vec<Button<LobbyAction>>,
        exports: Vec<Button<LobbyAction>>,
        rows: Vec<MemberRow>,
    },
    Report(MemberReport),
    /// A guest picks their name. One that is in use is disabled.
    Picker {
        title: String,
        about: String,
        names: Vec<Button<LobbyAction>>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberRow {
    pub id: PersonId,
    pub name: String,
    /// Their results, and what they miss most.
    pub details: String,
    pub rating: i32,
    pub is_here: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberReport {
    pub name: String,
    /// Their rating and results.
    pub summary: String,
    /// Their rating after each evening, oldest first.
    pub ratings: Vec<i32>,
    /// Each evening's date and results, the latest first.
    pub evenings: Vec<(String, String)>,
    pub habits_title: String,
    /// What they have missed and how often, the most frequent first.
    pub habits: Vec<(String, u32)>,
    pub pin: String,
    pub buttons: Vec<Button<LobbyAction>>,
}

fn results_line(Results(won, drawn, lost): Results, text: &Text) -> String {
    text.with("club-results", [("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())])
}

fn habits(details: &MemberDetails, text: &Text) -> Vec<(String, u32)> {
    let count = |&theme: &Theme| Some((text.theme(theme), *details.report.habits.get(theme.name())?));
    let mut habits: Vec<(String, u32)> = HABITS.iter().filter_map(count).collect();
    habits.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    habits
}

pub fn roster_error(error: &BadRoster, text: &Text) -> String {
    match *error {
        BadRoster::Empty => text.get("club-import-empty"),
        BadRoster::NoHeading => text.get("club-import-no-heading"),
        BadRoster::TooLong => text.with("club-import-too-long", [("count", Club::MAX_MEMBERS.into())]),
        BadRoster::OpenQuote(row) => text.with("club-import-open-quote", [("row", row.into())]),
        BadRoster::NoName(row) => text.with("club-import-no-name", [("row", row.into())]),
        BadRoster::Rating(row) => text.with("club-import-rating", [("row", row.into())]),
        _ => text.get("club-import-not-text"),
    }
}

impl LobbyState<'_> {
    pub(super) fn claim(&self, text: &Text) -> Option<ClaimView> {
        let (lobby, claim) = (self.lobby, self.lobby.club.claims.first().filter(|_| self.runs_club())?);
        let (asker, member) = (&lobby.people.get(&claim.person)?.name, lobby.club.roster.name_of(claim.member)?);
        let answer = |key, is_allowed| button(text, key, HostRequest::AnswerClaim(claim.person, is_allowed));
        Some(ClaimView {
            question: text.with("club-claims", [("other", asker.as_str().into()), ("name", member.as_str().into())]),
            answers: vec![answer("game-decline", false), answer("club-allow", true).primary()],
        })
    }

    pub(crate) fn members(&self, member: Option<PersonId>, text: &Text) -> MembersView {
        let (lobby, club) = (self.lobby, &self.lobby.club);
        if !self.runs_club() {
            return self.picker(text);
        }
        if let Some((details, name)) = member.and_then(|id| club.members.get(&id).zip(club.roster.name_of(id))) {
            return MembersView::Report(report(details, name, text));
        }
        let row = |(id, name): &(PersonId, Name)| {
            let details = club.members.get(id)?;
            let worst = habits(details, text).into_iter().find(|&(_, count)| count > 1);
            let worst = worst.map(|(theme, _)| text.with("club-practise", [("theme", theme.into())]));
            Some(MemberRow {
                id: *id,
                name: name.to_string(),
                details: joined([results_line(details.report.results, text)].into_iter().chain(worst)),
                rating: details.report.rating,
                is_here: lobby.people.contains_key(id),
            })
        };
        let add = button(text, "club-add-member", ClubDialog::Ask(Question::NewMember, String::new()));
        let exports = [("club-members-csv", Document::Members), ("club-history-csv", Document::History)];
        MembersView::Roster {
            admission: club.roster.admission,
            buttons: vec![add, button(text, "club-import", LobbyAction::ImportMembers)],
            exports: exports.map(|(key, document)| button(text, key, LobbyAction::Export(document))).into(),
            rows: club.roster.members.iter().filter_map(row).collect(),
        }
    }

    fn picker(&self, text: &Text) -> MembersView {
        let (lobby, roster) = (self.lobby, &self.lobby.club.roster);
        let pick = |&(member, ref name): &(PersonId, Name)| {
            let action = match roster.admission {
                Admission::Pin => ClubDialog::Ask(Question::PinOf(member), String::new()).into(),
                _ => LobbyAction::Send(Request::Claim { member, pin: None }),
            };
            let is_in_use = lobby.people.get(&member).is_some_and(|person| person.grace_left_ms.is_none());
            Button::new(name.to_string(), action).enabled_if(!is_in_use)
        };
        let asked = lobby.club.claims.first().and_then(|claim| roster.name_of(claim.member));
        let (title, about) = match (asked, roster.name_of(lobby.me)) {
            (Some(name), _) => (named(text, "club-claim-waits", name), "club-claim-waits-about"),
            (None, Some(name)) => (named(text, "club-you-are", name), "club-you-are-about"),
            (None, None) => (text.get("club-who-are-you"), "club-who-are-you-about"),
        };
        MembersView::Picker { title, about: text.get(about), names: roster.members.iter().map(pick).collect() }
    }

    /// Shows the host what a file's rows would add, before they are added. The error is a sentence.
    pub fn import(&self, rows: Vec<RosterRow>, text: &Text) -> Result<Confirm, String> {
        const NAMED: usize = 8;
        /// This many fit one request, however long their names are.
        const BATCH: usize = 170;
        let folded = |name: &Name| name.as_str().to_lowercase();
        let known: HashSet<String> = self.lobby.club.roster.members.iter().map(|(_, name)| folded(name)).collect();
        let (mut seen, mut added, mut changed, total) = (HashSet::new(), Vec::new(), Vec::new(), rows.len());
        for row in rows {
            let Ok(written) = Name::new(&row.name) else { continue };
            let mut choices = [written.clone()].into_iter().chain((2..).map(|number| written.numbered(number)));
            let name = choices.find(|name| seen.insert(folded(name))).expect("some number is free");
            if row.pin.as_ref().is_some_and(|pin| pin.chars().count() > Pin::MAX_CHARS) {
                return Err(
                    text.with("club-import-pin", [("name", name.as_str().into()), ("count", Pin::MAX_CHARS.into())])
                );
            }
            if !known.contains(&folded(&name)) {
                changed
                    .extend((name != written || row.name.chars().count() > Name::MAX_CHARS).then(|| name.to_string()));
                added.push(NewMember { name, pin: row.pin.and_then(|pin| Pin::new(&pin).ok()), rating: row.rating });
            }
        }
        if added.is_empty() {
            return Err(text.get("club-import-nothing-new"));
        }
        if known.len() + added.len() > Club::MAX_MEMBERS {
            return Err(roster_error(&BadRoster::TooLong, text));
        }
        let list = |names: Vec<String>| {
            let more = (names.len() > NAMED).then(|| "…".into());
            text.list(names.into_iter().take(NAMED).chain(more))
        };
        let lines = [
            Some(list(added.iter().map(|member| member.name.to_string()).collect())),
            (!changed.is_empty()).then(|| named(text, "club-import-changed", list(changed))),
            (total > added.len()).then(|| text.with("club-import-known", [("count", (total - added.len()).into())])),
        ];
        Ok(Confirm {
            title: text.with("club-import-title", [("count", added.len().into())]),
            lines: lines.into_iter().flatten().collect(),
            yes: text.get("club-add"),
            requests: added.chunks(BATCH).map(|batch| HostRequest::AddMembers(batch.into()).into()).collect(),
        })
    }
}

fn report(details: &MemberDetails, name: &Name, text: &Text) -> MemberReport {
    let (id, report) = (details.id, &details.report);
    let evening = |&Evening(date, results, rating): &Evening| {
        (date.to_string(), joined([results_line(results, text), rating.to_string()]))
    };
    let title = named(text, "club-delete-title", name);
    let delete =
        Confirm::new(title, text.get("club-delete-about"), text.get("club-delete"), HostRequest::DeleteMember(id));
    MemberReport {
        name: name.to_string(),
        summary: joined([format!("{} {}", text.get("club-rating"), report.rating), results_line(report.results, text)]),
        ratings: report.evenings.iter().map(|evening| evening.2).collect(),
        evenings: report.evenings.iter().rev().map(evening).collect(),
        habits_title: text.with("club-habits", [("count", report.reviewed.into())]),
        habits: habits(details, text),
        pin: details.pin.to_string(),
        buttons: vec![
            button(text, "club-all-members", LobbyAction::Show(Tab::Members(None))),
            button(text, "club-rename", ClubDialog::Ask(Question::NameOf(id), name.to_string())),
            button(text, "club-new-pin", HostRequest::ResetPin(id)),
            button(text, "club-delete", delete),
        ],
    }
}
