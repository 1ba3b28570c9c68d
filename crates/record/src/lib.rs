//! Game records as trees, the file formats that hold them, an editor, and the folder of saved games.
//!
//! ```
//! use wuzi_record::{Format, read_pasted, write};
//!
//! let record = read_pasted("1. H8 I9  2. J10")?.into_record(0).expect("one game");
//! assert_eq!(write([&record], Format::Moves)?.bytes, b"h8i9j10\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod clocks;
mod collection;
mod deprecated;
mod editor;
mod encoding;
mod files;
mod folders;
mod formats;
mod index;
mod info;
mod problem;
mod problems;
mod result_comment;
mod search;
mod store;
mod summary;
mod table;
mod tree;

pub use collection::Collection;
pub use deprecated::*;
pub use editor::{EditError, Editor};
pub use encoding::{TextEncoding, UnknownEncoding, decode_any_text, decode_text};
pub use files::{
    Loaded, MAX_FILE_BYTES, is_read_only, load_or_set_aside, read_limited, spare_name, write_atomically,
    write_privately,
};
pub use folders::Folders;
pub use formats::{
    Format, Loss, ReadOptions, WriteError, Written, copy_position, read_bytes, read_pasted, read_path, write,
    write_library, write_sgf,
};
pub use index::{
    BadDate, Continuation, Exploration, GameFilter, IndexBuilder, Occurrence, Period, PositionIndex, Results,
};
pub use info::{GameInfo, GameKind, GameResult, Origin};
pub use problem::{Cause, Effect, Limit, Problem, Warning};
pub use search::Aliases;
pub use store::{Deleted, Filter, GameStore, Listing, PlayerResult, SavedGame, Score, UnreadableFile, scores};
pub use summary::Summary;
pub use table::ResumeError;
pub use tree::{Decision, Mark, MergeError, Merger, Node, NodeId, Notes, PointMap, Record, Stone, Transform, View};
