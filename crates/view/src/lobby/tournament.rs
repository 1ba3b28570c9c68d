//! The tournament's players, rounds and standings.

use serde::{Deserialize, Serialize};
use wuzi_club::{Attendance, BoardId, Bye, Change, Entrant, Flaw, Format, GameResult, Pairing, Round, TieBreak};
use wuzi_net::wire::{HostRequest, Name, PersonId, Stage, TournamentState};
use wuzi_table::{BySeat, Seat};
use wuzi_text::Text;

use super::{
    ClubDialog, Confirm, Document, LobbyAction, LobbyState, PersonRow, Question, Sheet, TournamentForm, button, named,
    sheets,
};
use crate::{
    Button,
    labels::{joined, rules_line},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentPage {
    Players,
    /// The round with this index. The one after those that have started is the draft.
    Round(usize),
    CrossTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentView {
    pub pages: Vec<(TournamentPage, String)>,
    pub page: TournamentPage,
    pub body: TournamentBody,
    /// Printing, exporting, and for a host the regulations.
    pub menu: Vec<Button<LobbyAction>>,
    /// What the host should know or do now.
    pub advice: String,
    /// Whether the advice is that the draft breaks a pairing rule.
    pub is_flawed: bool,
    /// The host's next steps.
    pub buttons: Vec<Button<LobbyAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentBody {
    /// No tournament has been made.
    None,
    Players(Vec<PersonRow>),
    /// In a draft, a host can click two players to exchange them.
    Round {
        rows: Vec<PairingRow>,
        may_exchange: bool,
    },
    CrossTable(Sheet),
}

/// A pairing, or a player without an opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairingRow {
    /// The board's number, or nothing beside a bye.
    pub number: String,
    pub players: Vec<(Entrant, String)>,
    /// The result, or what the game is waiting for.
    pub status: String,
    pub is_decided: bool,
    pub menu: Vec<Button<LobbyAction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingRow {
    pub place: usize,
    pub name: String,
    pub points: String,
    pub tie_break: String,
    pub is_mine: bool,
}

pub fn tie_break_name(tie_break: TieBreak, text: &Text) -> String {
    text.get(match tie_break {
        TieBreak::Buchholz => "club-buchholz",
        TieBreak::SonnebornBerger => "club-sonneborn-berger",
        TieBreak::DirectEncounter => "club-direct-encounter",
        _ => "club-wins",
    })
}

pub(super) fn round_name(index: usize, text: &Text) -> String {
    text.with("club-round", [("number", (index + 1).into())])
}

/// "1–0", or with plus and minus for a forfeit.
pub(super) fn result_sign(result: GameResult) -> String {
    let side = |seat| match result.is_played() {
        true => format!("{:#}", result.points(seat)),
        false => String::from(if result.winner() == Some(seat) { "+" } else { "−" }),
    };
    format!("{}{}{}", side(Seat::First), if result.is_played() { "–" } else { " : " }, side(Seat::Second))
}

pub(super) fn bye_name(bye: Bye, text: &Text) -> String {
    text.get(match bye {
        Bye::Full => "club-bye",
        Bye::Half => "club-half-bye",
        Bye::Rest => "club-rest",
    })
}

/// The draft, or else the round that has started last.
pub(super) fn latest_round(state: &TournamentState) -> Option<(usize, &Round)> {
    let rounds = state.tournament.rounds();
    rounds.iter().chain(state.tournament.draft()).enumerate().last()
}

pub(super) fn round_at(state: &TournamentState, index: usize) -> Option<&Round> {
    state.tournament.rounds().iter().chain(state.tournament.draft()).nth(index)
}

/// "Swiss · round 3 of 5 · Renju · 10 min"
pub(super) fn summary(state: &TournamentState, text: &Text) -> Vec<String> {
    let (tournament, round) = (&state.tournament, state.tournament.rounds().len());
    let format = if tournament.regulations().format == Format::RoundRobin { "club-round-robin" } else { "club-swiss" };
    let progress = match round {
        _ if tournament.is_finished() => text.get("lan-stage-finished"),
        0 => text.with("club-player-count", [("count", state.players().len().into())]),
        _ => text.with("club-round-of", [("number", round.into()), ("count", tournament.planned_rounds().into())]),
    };
    vec![text.get(format), progress, rules_line(&state.setup, text)]
}

fn change(change: Change) -> HostRequest {
    HostRequest::ChangeTournament(change)
}

impl LobbyState<'_> {
    pub(super) fn tournament_state(&self) -> Option<&TournamentState> {
        self.lobby.club.tournament.as_deref()
    }

    pub(crate) fn tournament_details(&self, text: &Text) -> Vec<String> {
        self.tournament_state().map(|state| summary(state, text)).unwrap_or_default()
    }

    pub(crate) fn standings(&self) -> Vec<StandingRow> {
        let Some(state) = self.tournament_state().filter(|state| !state.tournament.rounds().is_empty()) else {
            return Vec::new();
        };
        let row = |standing: wuzi_club::Standing| StandingRow {
            place: standing.place,
            name: state.player(standing.entrant).name.to_string(),
            points: format!("{:#}", standing.points),
            tie_break: standing.tie_breaks.first().map(|value| format!("{value:#}")).unwrap_or_default(),
            is_mine: state.player(standing.entrant).id == self.lobby.me,
        };
        state.tournament.standings().into_iter().map(row).collect()
    }

    pub(crate) fn standings_legend(&self, text: &Text) -> String {
        let first =
            self.tournament_state().and_then(|state| state.tournament.regulations().tie_breaks.first().copied());
        joined([text.get("club-points")].into_iter().chain(first.map(|tie_break| tie_break_name(tie_break, text))))
    }

    /// The reader's part in the tournament just now.
    pub fn my_round(&self, text: &Text) -> Option<String> {
        let state = self.tournament_state()?;
        let (tournament, me) = (&state.tournament, state.entrant_of(self.lobby.me)?);
        if tournament.is_finished() {
            let standings = tournament.standings();
            let mine = standings.iter().find(|standing| standing.entrant == me)?;
            return Some(
                text.with("club-your-place", [("place", mine.place.into()), ("count", standings.len().into())]),
            );
        }
        let mine = tournament.undecided().find_map(|(id, pairing)| Some((id, pairing, pairing.seat_of(me)?)));
        if let Some((id, pairing, seat)) = mine {
            let (key, name) = (
                if pairing.is_wooden { "club-your-wooden" } else { "club-your-game" },
                &state.player(pairing.players[!seat]).name,
            );
            return Some(text.with(key, [("name", name.as_str().into()), ("number", (id.board + 1).into())]));
        }
        let bye = tournament
            .rounds()
            .last()
            .filter(|round| !round.is_complete())
            .and_then(|round| round.byes.iter().find(|bye| bye.0 == me));
        Some(text.get(match bye {
            _ if tournament.attendance(me) != Attendance::Present => return None,
            Some((_, Bye::Full)) => "club-your-bye",
            Some((_, Bye::Rest)) => "club-sat-out",
            _ => "club-your-wait",
        }))
    }

    pub(crate) fn tournament(&self, page: Option<TournamentPage>, text: &Text) -> TournamentView {
        let Some(state) = self.tournament_state() else {
            let new = button(
                text,
                "club-new-tournament",
                ClubDialog::Tournament(TournamentForm::new(text.get("club-tournament"))),
            );
            return TournamentView {
                pages: Vec::new(),
                page: TournamentPage::Players,
                body: TournamentBody::None,
                menu: Vec::new(),
                advice: text.get("club-no-tournament"),
                is_flawed: false,
                buttons: vec![new.primary()],
            };
        };
        let (tournament, latest) = (&state.tournament, latest_round(state).map(|(index, _)| index));
        let mut pages = vec![(TournamentPage::Players, text.get("club-players"))];
        pages.extend(
            (0..latest.map_or(0, |last| last + 1)).map(|index| (TournamentPage::Round(index), round_name(index, text))),
        );
        pages.extend(
            (!tournament.rounds().is_empty()).then(|| (TournamentPage::CrossTable, text.get("club-cross-table"))),
        );
        let current = if tournament.is_finished() {
            TournamentPage::CrossTable
        } else {
            latest.map_or(TournamentPage::Players, TournamentPage::Round)
        };
        let page = page.filter(|page| pages.iter().any(|(known, _)| known == page)).unwrap_or(current);
        let shown_round = if let TournamentPage::Round(index) = page { Some(index) } else { latest };
        let (advice, buttons) = if self.runs_club() { next_step(state, page, text) } else { Default::default() };
        TournamentView {
            body: match page {
                TournamentPage::Players => TournamentBody::Players(self.entrants(state, text)),
                TournamentPage::Round(index) => self.round(state, index, text),
                TournamentPage::CrossTable => TournamentBody::CrossTable(sheets::cross_table(state, true, text)),
            },
            pages,
            page,
            menu: self.tournament_menu(state, shown_round, text),
            advice,
            is_flawed: !tournament.flaws().is_empty(),
            buttons,
        }
    }

    fn tournament_menu(&self, state: &TournamentState, round: Option<usize>, text: &Text) -> Vec<Button<LobbyAction>> {
        let (tournament, export) =
            (&state.tournament, |key, document| button(text, key, LobbyAction::Export(document)));
        let mut menu = Vec::new();
        if let Some(round) = round {
            menu.push(export("club-pairings-pdf", Document::Pairings { round, is_pdf: true }));
            menu.push(export("club-pairings-csv", Document::Pairings { round, is_pdf: false }));
        }
        if !tournament.rounds().is_empty() {
            menu.push(export("club-cross-table-pdf", Document::CrossTable { is_pdf: true }));
            menu.push(export("club-cross-table-csv", Document::CrossTable { is_pdf: false }));
        }
        if self.runs_club() {
            menu.extend((!state.games().is_empty()).then(|| export("club-games-sgf", Document::Games)));
            let form = TournamentForm {
                name: None,
                regulations: tournament.regulations().clone(),
                started_rounds: tournament.rounds().len(),
            };
            menu.push(button(text, "club-regulations", ClubDialog::Tournament(form)));
            let title = text.get("club-close-tournament");
            let about = text.get("club-close-tournament-about");
            menu.push(Button::new(
                title.clone(),
                Confirm::new(title, about, text.get("club-remove-it"), HostRequest::CloseTournament),
            ));
        }
        menu
    }

    /// The entrants, and for a host also everyone who could be entered. Those in the lobby come first.
    fn entrants(&self, state: &TournamentState, text: &Text) -> Vec<PersonRow> {
        let (lobby, is_host) = (self.lobby, self.runs_club());
        let unentered = |(id, name): (PersonId, &Name)| {
            let (status, buttons) =
                (text.get("club-not-entered"), vec![button(text, "club-enter", HostRequest::Enter(id))]);
            (is_host && state.entrant_of(id).is_none()).then(|| PersonRow {
                id,
                name: name.to_string(),
                status,
                buttons,
            })
        };
        let entered = |entrant| {
            let (player, attendance) = (state.player(entrant), state.tournament.attendance(entrant));
            let choices = [
                (Attendance::Present, "club-present"),
                (Attendance::Absent, "club-absent"),
                (Attendance::Excused, "club-excused"),
                (Attendance::Withdrawn, "club-withdrawn"),
            ];
            let (now, others): (Vec<_>, Vec<_>) = choices.into_iter().partition(|&(choice, _)| choice == attendance);
            let is_missing = attendance == Attendance::Present && !lobby.people.contains_key(&player.id);
            let rename =
                button(text, "club-rename", ClubDialog::Ask(Question::NameOf(player.id), player.name.to_string()));
            let buttons =
                others.into_iter().map(|(choice, key)| button(text, key, change(Change::Attend(entrant, choice))));
            PersonRow {
                id: player.id,
                name: player.name.to_string(),
                status: joined(
                    now.iter()
                        .map(|&(_, key)| key)
                        .chain(is_missing.then_some("club-not-in-lobby"))
                        .map(|key| text.get(key)),
                ),
                buttons: buttons.chain([rename]).filter(|_| is_host).collect(),
            }
        };
        let mut entrants: Vec<PersonRow> = state.tournament.entrants().map(entered).collect();
        entrants.sort_by_cached_key(|row| row.name.to_lowercase());
        let here = self.people_by_name().into_iter().filter_map(|person| unentered((person.id, &person.name)));
        let members = lobby.club.roster.members.iter().filter(|(id, _)| !lobby.people.contains_key(id));
        here.chain(entrants).chain(members.filter_map(|(id, name)| unentered((*id, name)))).collect()
    }

    fn round(&self, state: &TournamentState, index: usize, text: &Text) -> TournamentBody {
        let (round, is_draft) =
            (round_at(state, index).cloned().unwrap_or_default(), index == state.tournament.rounds().len());
        let player = |entrant| (entrant, state.player(entrant).name.to_string());
        let games = round.pairings.iter().enumerate().map(|(board, pairing)| {
            let id = BoardId { round: index, board };
            let toggle = Change::Wooden { board, is_wooden: !pairing.is_wooden };
            PairingRow {
                number: (board + 1).to_string(),
                players: Seat::ALL.map(|seat| player(pairing.players[seat])).into(),
                status: match pairing.result {
                    Some(result) => result_sign(result),
                    None if pairing.is_wooden => text.get("club-wooden"),
                    None if is_draft => text.get("club-on-screen"),
                    None => self.progress(state, id, pairing, text),
                },
                is_decided: pairing.result.is_some(),
                menu: match is_draft {
                    _ if !self.runs_club() => Vec::new(),
                    true => vec![button(
                        text,
                        if pairing.is_wooden { "club-on-screen" } else { "club-wooden" },
                        change(toggle),
                    )],
                    false => result_menu(state, id, pairing, text),
                },
            }
        });
        let byes = round.byes.iter().map(|&(entrant, bye)| PairingRow {
            number: String::new(),
            players: vec![player(entrant)],
            status: bye_name(bye, text),
            is_decided: false,
            menu: Vec::new(),
        });
        TournamentBody::Round { rows: games.chain(byes).collect(), may_exchange: is_draft && self.runs_club() }
    }

    fn progress(&self, state: &TournamentState, id: BoardId, pairing: &Pairing, text: &Text) -> String {
        let lobby = self.lobby;
        if lobby.tables.values().any(|table| table.board == Some(id) && table.stage == Stage::Playing) {
            return text.get("lan-stage-playing");
        }
        let is_free =
            |id| lobby.people.get(&id).is_some_and(|person| person.grace_left_ms.is_none()) && !lobby.is_playing(id);
        let missing =
            Seat::ALL.map(|seat| state.player(pairing.players[seat])).into_iter().find(|player| !is_free(player.id));
        missing.map_or_else(|| text.get("lan-waiting"), |player| named(text, "lan-waiting-for", &player.name))
    }
}

/// Entering a result for a game that may be running, or replacing one, is asked about first.
fn result_menu(state: &TournamentState, id: BoardId, pairing: &Pairing, text: &Text) -> Vec<Button<LobbyAction>> {
    use GameResult::*;
    let names = BySeat::from_fn(|seat| &state.player(pairing.players[seat]).name);
    let results = [
        Win(Seat::First),
        Draw,
        Win(Seat::Second),
        WinByForfeit(Seat::First),
        WinByForfeit(Seat::Second),
        DoubleForfeit,
    ];
    let may_replay = id.round + 1 == state.tournament.rounds().len();
    let choices =
        results.into_iter().map(Some).chain(may_replay.then_some(None)).filter(|&result| result != pairing.result);
    let item = |result| {
        let label = match result {
            Some(Win(seat)) => named(text, "club-won", names[seat]),
            Some(Draw) => text.get("result-draw"),
            Some(WinByForfeit(seat)) => named(text, "club-did-not-come", names[!seat]),
            Some(DoubleForfeit) => text.get("club-neither-came"),
            None => text.get("club-replay"),
        };
        let request = change(Change::Result(id, result));
        let about = match pairing.result {
            Some(old) => text.with("club-correct-about", [("result", result_sign(old).into())]),
            None if state.game_of(id).is_some() => text.get("club-decide-about"),
            None => return Button::new(label, request),
        };
        let title = format!("{} – {}", names.first, names.second);
        Button::new(
            label.clone(),
            Confirm {
                lines: vec![label, about],
                ..Confirm::new(title, String::new(), text.get("club-decide"), request)
            },
        )
    };
    choices.map(item).collect()
}

fn flaw_sentence(state: &TournamentState, flaw: Flaw, text: &Text) -> String {
    let names: Vec<&str> = flaw.entrants().into_iter().map(|entrant| state.player(entrant).name.as_str()).collect();
    match flaw {
        Flaw::Repeat(..) => text.with("club-flaw-repeat", [("name", names[0].into()), ("other", names[1].into())]),
        Flaw::SecondBye(_) => named(text, "club-flaw-bye", names[0]),
        _ => named(text, "club-flaw-seat", names[0]),
    }
}

/// The advice for a host, and the buttons beside it.
fn next_step(state: &TournamentState, page: TournamentPage, text: &Text) -> (String, Vec<Button<LobbyAction>>) {
    const NAMED_FLAWS: usize = 2;
    let (tournament, number) = (&state.tournament, state.tournament.rounds().len() + 1);
    let numbered = |key, request| Button::new(text.with(key, [("number", number.into())]), request).primary();
    let add = button(text, "club-add-player", ClubDialog::Ask(Question::NewEntrant, String::new()));
    let mut buttons = Vec::from_iter((page == TournamentPage::Players).then_some(add));
    let (flaws, open) = (tournament.flaws(), tournament.undecided().count());
    let advice = if tournament.draft().is_some() {
        buttons.extend(buttons.is_empty().then(|| button(text, "club-pair-again", HostRequest::PairRound)));
        buttons.push(numbered("club-start-round", change(Change::Start)));
        let sentences = flaws.iter().take(NAMED_FLAWS).map(|&flaw| flaw_sentence(state, flaw, text));
        let more = (flaws.len() > NAMED_FLAWS)
            .then(|| text.with("club-flaw-more", [("count", (flaws.len() - NAMED_FLAWS).into())]));
        let closing = text.get(if flaws.is_empty() { "club-draft-about" } else { "club-flaw-about" });
        text.paragraph(sentences.chain(more).chain([closing]))
    } else if tournament.is_finished() {
        buttons.push(button(text, "club-cross-table-pdf", LobbyAction::Export(Document::CrossTable { is_pdf: true })));
        let winners = tournament.standings().into_iter().filter(|standing| standing.place == 1);
        let names: Vec<String> =
            winners.take(3).map(|standing| state.player(standing.entrant).name.to_string()).collect();
        named(text, "club-winner", text.list(names))
    } else {
        buttons.push(numbered("club-pair-round", HostRequest::PairRound).enabled_if(open == 0));
        let progress = match open {
            0 => text.get("club-ready-to-pair"),
            _ => text.with("club-open-games", [("count", open.into())]),
        };
        let hint = match page {
            TournamentPage::Players => Some("club-click-name"),
            TournamentPage::Round(_) if open > 0 => Some("club-click-result"),
            _ => None,
        };
        text.paragraph([progress].into_iter().chain(hint.map(|key| text.get(key))))
    };
    (advice, buttons)
}
