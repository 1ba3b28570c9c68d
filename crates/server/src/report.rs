use std::{fmt, net::SocketAddr};

use wuzi_club::Flaw;
use wuzi_net::wire::{DisconnectReason, Name, SeatedPlayer, TableId, TournamentState};
use wuzi_table::{BySeat, Verdict};

/// An event for the server's log. `Display` writes it as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Report {
    /// A person has joined or rejoined.
    Joined {
        /// The person's name in the lobby.
        name: Name,
        /// Where the person connected from.
        address: SocketAddr,
    },
    /// A client was refused entry, or disconnected for misbehaving.
    TurnedAway {
        /// Where the client connected from.
        address: SocketAddr,
        /// What the client was told.
        reason: DisconnectReason,
    },
    /// A seated person has lost their connection, and their seat is kept.
    Away(Name),
    /// A person has left the lobby.
    Left(Name),
    /// A game has begun.
    Began {
        /// The game's table.
        table: TableId,
        /// Who is in each seat.
        players: BySeat<SeatedPlayer>,
    },
    /// A running game was restored from the journal.
    Resumed {
        /// The game's table.
        table: TableId,
        /// Who is in each seat.
        players: BySeat<SeatedPlayer>,
        /// How many moves had been played.
        moves: usize,
    },
    /// A game has ended with a result.
    Ended {
        /// The game's table.
        table: TableId,
        /// Who was in each seat.
        players: BySeat<SeatedPlayer>,
        /// Who won, and how.
        verdict: Verdict,
    },
    /// A game was saved without a result, because both players disconnected together or one stayed away after a
    /// restart.
    Abandoned(TableId),
    /// Part of the journal could not be understood.
    JournalDamaged {
        /// The path of a copy of the whole journal.
        kept_as: String,
    },
    /// Writing to disk fails with this error. Play goes on, but would not survive a crash.
    Unsaved(String),
    /// Discovery failed with this error, so the lobby can be joined by address only.
    Unannounced(String),
    /// The tournament was resumed, or has changed, and this state is in the journal.
    Tournament(Box<TournamentState>),
    /// A round that the lobby has paired by itself breaks a pairing rule, because every other would too.
    FlawedRound {
        /// What is wrong.
        flaw: Flaw,
        /// The names of the players whom it concerns.
        players: Vec<Name>,
    },
    /// The roster could not be understood, and the lobby starts without one.
    RosterDamaged {
        /// The path of a copy of the file.
        kept_as: String,
    },
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Report::Joined { name, address } => write!(f, "\"{name}\" joined from {address}"),
            Report::TurnedAway { address, reason } => write!(f, "{address} was told: {reason}"),
            Report::Away(name) => write!(f, "\"{name}\" lost the connection; the seat is kept"),
            Report::Left(name) => write!(f, "\"{name}\" left"),
            Report::Began { table, players } => {
                write!(f, "table {table}: \"{}\" and \"{}\" began", players.first, players.second)
            }
            Report::Resumed { table, players: BySeat { first, second }, moves } => {
                write!(f, "table {table}: the game of \"{first}\" and \"{second}\" resumes after move {moves}")
            }
            Report::Ended { table, players, verdict } => match verdict.winner {
                Some(seat) => {
                    write!(f, "table {table}: \"{}\" beat \"{}\" ({})", players[seat], players[!seat], verdict.ending)
                }
                None => write!(f, "table {table}: a draw ({})", verdict.ending),
            },
            Report::Abandoned(table) => write!(f, "table {table}: the game could not go on, so there is no result"),
            Report::JournalDamaged { kept_as } => {
                write!(f, "part of the journal could not be read; the file is kept as {kept_as}")
            }
            Report::Tournament(state) => {
                let (tournament, round) = (&state.tournament, state.tournament.rounds().len());
                match tournament.standings().first() {
                    Some(first) if tournament.is_finished() => {
                        let (name, points) = (&state.player(first.entrant).name, first.points);
                        write!(f, "the tournament is over: \"{name}\" is first, with a score of {points}")
                    }
                    _ if round == 0 => write!(f, "the tournament has {} players", state.players().len()),
                    _ => {
                        let (rounds, open) = (tournament.planned_rounds(), tournament.undecided().count());
                        write!(f, "round {round} of {rounds}; games without a result: {open}")
                    }
                }
            }
            Report::FlawedRound { flaw, players } => {
                let names: Vec<String> = players.iter().map(|name| format!("\"{name}\"")).collect();
                let what = match flaw {
                    Flaw::Repeat(..) => "meet again",
                    Flaw::SecondBye(_) => "has the bye again",
                    _ => "has the same seat too often",
                };
                write!(f, "no round keeps every pairing rule, so {} {what}", names.join(" and "))
            }
            Report::RosterDamaged { kept_as } => {
                write!(f, "the roster could not be read; the file is kept as {kept_as}")
            }
            Report::Unsaved(cause) => write!(f, "games are not being saved: {cause}"),
            Report::Unannounced(cause) => write!(f, "{cause}; players must type the address"),
        }
    }
}
