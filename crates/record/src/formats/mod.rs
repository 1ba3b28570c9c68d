//! The file formats: one module each, and the ways in and out.

mod alternation;
mod builder;
mod losses;
mod moves;
mod playok;
mod pos;
mod psq;
mod read;
mod renlib;
mod report;
mod rif;
mod sgf;
mod words;
mod wrapping;
mod write;

use std::path::Path;

pub use losses::Loss;
pub use read::{ReadOptions, read_bytes, read_pasted, read_path};
pub(crate) use rif::Database;
pub(crate) use sgf::move_foreign_points;
pub use sgf::write_sgf;
pub use write::{WriteError, Written, copy_position, write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    Sgf,
    Psq,
    Rec,
    RenLib,
    Pos,
    PlayOk,
    Rif,
    Moves,
}

impl Format {
    pub const WRITABLE: &[Format] = &[Format::Sgf, Format::Psq, Format::RenLib, Format::Moves];
    /// For the filter of an open dialog.
    pub const EXTENSIONS: &[&str] = &["sgf", "psq", "rec", "lib", "pos", "rif", "gz", "txt", "csv", "pgn"];

    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::RenLib => "lib",
            Format::Pos => "pos",
            Format::Rif => "rif",
            Format::PlayOk | Format::Moves => "txt",
        }
    }

    /// The format that a file's name suggests; `.txt` suggests move strings.
    pub fn of_path(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        let mut formats = Format::WRITABLE.iter().chain(&[Format::Rec, Format::Pos, Format::Rif]);
        formats.find(|format| extension.eq_ignore_ascii_case(format.extension())).copied()
    }
}
