//! Game records as trees, SGF reading and writing, and stored files that survive a crash.
//!
//! ```
//! let records = wuzi_record::read_sgf(b"(;GM[4]SZ[15]RU[Renju]AB[hh];W[ig])")?;
//! assert_eq!(records[0].final_position(wuzi_rules::Rule::Renju)?.board().stone_count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod folders;
mod record;
mod sgf;
mod store;

pub use encoding::decode_text;
pub use folders::Folders;
pub use record::{GameInfo, GameResult, Node, NodeId, Record, ReplayError};
pub use sgf::{SgfError, SgfFault, read_sgf, write_sgf};
pub use store::{Loaded, MAX_FILE_BYTES, load_or_set_aside, read_limited, spare_name, write_atomically};
