//! The file formats, one module each, and the functions that read and write them.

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

/// A file format for game records. Wuzi reads all of them, and writes those in [`Format::WRITABLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, the only one that holds everything in a record.
    Sgf,
    /// Piskvork's `.psq`, which Gomocup uses.
    Psq,
    /// Gomotur's `.rec`.
    Rec,
    /// RenLib's `.lib`, a binary tree of variations on 15×15.
    RenLib,
    /// The binary `.pos`, with one byte for each move.
    Pos,
    /// The text records of the PlayOK site.
    PlayOk,
    /// The XML database of renju.net.
    Rif,
    /// Plain move strings such as `h8i9j10`.
    Moves,
}

impl Format {
    /// The formats that [`write()`] accepts.
    pub const WRITABLE: &[Format] = &[Format::Sgf, Format::Psq, Format::RenLib, Format::Moves];
    /// The extensions of files that may hold records, for the filter of an open dialog.
    pub const EXTENSIONS: &[&str] = &["sgf", "psq", "rec", "lib", "pos", "rif", "gz", "txt", "csv", "pgn"];

    /// Returns the format's usual file extension, without the dot.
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
