//! The file formats, one module each, and the functions that read and write them.

mod alternation;
mod bdt;
mod budget;
mod builder;
mod ccgc;
mod diagram;
mod links;
mod losses;
mod move_rows;
mod moves;
mod passages;
mod playok;
mod pos;
mod prose;
mod psq;
mod puzzles;
mod read;
mod renlib;
mod report;
mod rif;
mod sav;
mod separators;
mod setup;
mod sgf;
mod stone_lists;
mod text;
mod words;
mod wrapping;
mod write;
mod yixin_db;

use std::path::Path;

pub use losses::Loss;
pub use read::{ReadOptions, read_bytes, read_pasted, read_path};
pub(crate) use rif::Database;
pub(crate) use sgf::move_foreign_points;
pub use sgf::write_sgf;
pub use write::{WriteError, Written, copy_position, write, write_library};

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
    /// The records of the Chinese Computer Games Championship.
    Ccgc,
    /// Yixin-Board's `.sav`.
    YixinSave,
    /// The `.db` of Yixin and Rapfi, plain or packed with LZ4.
    YixinDatabase,
    /// ShowRenju's `.bdt`.
    Bdt,
    /// The puzzle sets of lfz084/renju, in JSON.
    Puzzles,
    /// Positions given as a list of Black's stones and a list of White's.
    StoneLists,
    /// Boards drawn in text.
    Diagram,
    /// Links that carry a game or a position.
    Link,
}

impl Format {
    /// The formats that [`write()`] accepts.
    pub const WRITABLE: &[Format] = &[Format::Sgf, Format::Psq, Format::RenLib, Format::Moves, Format::Ccgc];
    /// The extensions of files that may hold records, for the filter of an open dialog.
    pub const EXTENSIONS: &[&str] =
        &["sgf", "psq", "rec", "lib", "pos", "rif", "sav", "db", "bdt", "json", "gz", "txt", "csv", "pgn"];

    /// Returns the format's usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::RenLib => "lib",
            Format::Pos => "pos",
            Format::Rif => "rif",
            Format::YixinSave => "sav",
            Format::YixinDatabase => "db",
            Format::Bdt => "bdt",
            Format::Puzzles => "json",
            Format::PlayOk | Format::Moves | Format::Ccgc | Format::StoneLists | Format::Diagram | Format::Link => {
                "txt"
            }
        }
    }

    /// Returns a short name in lower case that no other format has, such as `sgf` or `ccgc`.
    pub fn name(self) -> &'static str {
        match self {
            Format::PlayOk => "playok",
            Format::Moves => "moves",
            Format::Ccgc => "ccgc",
            Format::StoneLists => "stones",
            Format::Diagram => "diagram",
            Format::Link => "link",
            _ => self.extension(),
        }
    }

    /// The format that a file's name suggests; `.txt` suggests move strings.
    pub fn of_path(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        let read_only = [Format::Rec, Format::Pos, Format::Rif, Format::YixinSave, Format::YixinDatabase, Format::Bdt];
        let mut formats = Format::WRITABLE.iter().chain(&read_only).chain(&[Format::Puzzles]);
        formats.find(|format| extension.eq_ignore_ascii_case(format.extension())).copied()
    }
}
