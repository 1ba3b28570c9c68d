//! The Smart Game Format, `GM[4]`.

mod node;
mod read;
mod root;
mod tokens;
mod values;
mod write;

pub use read::read;
pub use tokens::start;
pub use values::move_foreign_points;
pub use write::write_sgf;
