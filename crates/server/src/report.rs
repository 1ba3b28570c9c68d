use std::{fmt, net::SocketAddr};

use wuzi_net::wire::{Farewell, Name, Sitter, TableId};
use wuzi_table::{BySeat, Verdict};

/// Something for the log. Each is one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Report {
    Joined {
        name: Name,
        address: SocketAddr,
    },
    TurnedAway {
        address: SocketAddr,
        reason: Farewell,
    },
    Away(Name),
    Left(Name),
    Began {
        table: TableId,
        players: BySeat<Sitter>,
    },
    Resumed {
        table: TableId,
        players: BySeat<Sitter>,
        moves: usize,
    },
    Ended {
        table: TableId,
        players: BySeat<Sitter>,
        verdict: Verdict,
    },
    /// Both players lost their connections together and neither came back, or one stayed away after a restart.
    Abandoned(TableId),
    /// Part of the journal could not be understood. The whole file is kept under this name.
    JournalDamaged {
        kept_as: String,
    },
    /// Play goes on, but would not survive a crash.
    Unsaved(String),
    /// The lobby can be joined by address only.
    Unannounced(String),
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
            Report::Unsaved(cause) => write!(f, "games are not being saved: {cause}"),
            Report::Unannounced(cause) => write!(f, "{cause}; players must type the address"),
        }
    }
}
