//! The Smart Game Format, `GM[4]`.

mod read;
mod tokens;
mod write;

pub use read::read_sgf;
pub use write::write_sgf;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct SgfError {
    /// Counting from one.
    pub line: usize,
    pub fault: SgfFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SgfFault {
    #[error("the text is neither UTF-8 nor UTF-16")]
    Encoding,
    #[error("there is no SGF game, which would begin with \"(;\"")]
    NoGame,
    #[error("the file ends in the middle of a game")]
    CutShort,
    #[error("{0:?} is out of place")]
    Unexpected(char),
    #[error("the property {0} has no value")]
    NoValue(String),
    #[error("GM[{0}] is not five-in-a-row")]
    OtherGame(String),
    #[error("SZ[{0}] is not a board of 5 to 22 points a side")]
    Size(String),
    #[error("[{0}] is not a point on this board")]
    Point(String),
    #[error("PL[{0}] is not a colour")]
    Color(String),
}

/// Enough of a bad value to find it by.
fn excerpt(value: &str) -> String {
    value.chars().take(16).flat_map(char::escape_debug).collect()
}
