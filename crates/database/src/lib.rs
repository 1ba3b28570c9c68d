//! Analysis results, kept by position in an SQLite file. A position is found whatever its move order and orientation.
//!
//! Several programs may use one file at once, and one that is killed loses nothing that it has stored.
//!
//! ```
//! use wuzi_database::Database;
//! use wuzi_engine::{Engine, Limits, Options};
//! use wuzi_rules::{Position, Rule, Size, parse_moves};
//! use wuzi_study::AnalysisRequest;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("analysis.sqlite");
//! let position = |moves| Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap();
//! let mut database = Database::open(&path, 64 << 20)?;
//! let mut request = AnalysisRequest::new(position("h8 h9 j10"));
//! request.limits = Limits::depth(3);
//! database.analyse(&mut Engine::new(Options::default()), &request, &[], |_| {})?;
//! assert_eq!(database.recall(&position("h8 h9 f10"))?.depth, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod analysis;
mod file;
mod row;

pub use file::{Database, DatabaseError, FORMAT_VERSION, Usage};
