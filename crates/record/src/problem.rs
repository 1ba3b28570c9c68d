//! What can be wrong with a file, and where.

use std::{fmt, io};

use wuzi_rules::Point;

/// A fault in a file. Every number counts from one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub cause: Cause,
    /// The game with the fault. It is set only in a file of several games.
    pub game: Option<usize>,
    /// The line of text with the fault, if it is known.
    pub line: Option<usize>,
    /// The move with the fault, if it is known.
    pub move_number: Option<usize>,
}

/// What is wrong with a file. Text quoted from the file is a short excerpt without control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file could not be opened or read.
    #[error("{message}")]
    Io {
        /// The kind of the system's error.
        kind: io::ErrorKind,
        /// The system's own message.
        message: String,
    },
    /// The file has no content, or only white space.
    #[error("it is empty")]
    Empty,
    /// The content matches none of the formats.
    #[error("it is not a game record in any format that Wuzi knows")]
    UnknownFormat,
    /// The format is known, but the file holds no game.
    #[error("it holds no game")]
    NoGame,
    /// The file exceeds this limit.
    #[error("it is over the limit of {} {}", .0.most(), .0.unit())]
    OverLimit(Limit),
    /// The file ends in the middle of a game.
    #[error("the file ends in the middle of a game")]
    CutShort,
    /// In SGF, the next game begins before this one is closed.
    #[error("the next game begins before this one is closed")]
    Unclosed,
    /// A PlayOK game's moves do not end with its result, so some may be missing.
    #[error("the moves do not end with a result, so some may be missing")]
    NoEnding,
    /// This text is not allowed where it stands.
    #[error("\"{0}\" is out of place")]
    Unexpected(String),
    /// The SGF property of this name has no value.
    #[error("the property {0} has no value")]
    NoValue(String),
    /// This property or element has a value that cannot be understood.
    #[error("the value of {0} makes no sense")]
    BadValue(String),
    /// The file declares this game type, which is not five-in-a-row.
    #[error("game type {0} is not five-in-a-row")]
    OtherGame(String),
    /// This text is not a supported board size.
    #[error("\"{0}\" is not a board of 5 to 22 points a side")]
    BadSize(String),
    /// This text is not a point on the game's board.
    #[error("\"{0}\" is not a point on this board")]
    BadPoint(String),
    /// A move is played on this point, which already holds a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// This text belongs to no game.
    #[error("\"{0}\" is not part of a game")]
    StrayText(String),
    /// Some bytes are not valid in the file's encoding.
    #[error("some characters are damaged")]
    DamagedText,
    /// The XML parser failed with this English message.
    #[error("the XML is broken: {0}")]
    BadXml(String),
    /// The RenLib library has this version, which is newer than Wuzi reads.
    #[error("RenLib version {0} is newer than 3.4")]
    NewerVersion(String),
    /// A file's count of moves does not match its length.
    #[error("the file counts {declared} moves but holds {found}")]
    WrongCount {
        /// The number of moves that the file states.
        declared: usize,
        /// The number of moves that it holds.
        found: usize,
    },
    /// This many bytes follow the end of a RenLib tree.
    #[error("{0} bytes follow the last move")]
    TrailingBytes(usize),
    /// The file names no size and its moves do not fit 15×15, so a board with this side is assumed.
    #[error("no size is given and the moves do not fit 15×15, so the board is taken to be {0}×{0}")]
    SizeGuessed(i32),
    /// A `.psq` file seems to count its coordinates from zero, and is read that way.
    #[error("the points seem to count from 0, not 1, and are read so")]
    ZeroBased,
    /// The result names the winner's seat, but nothing tells that seat's colour.
    #[error("the winner is given by seat, and nothing tells that seat's colour")]
    WinnerUnknown,
    /// This many further warnings are not listed.
    #[error("{0} more warnings are not listed")]
    MoreWarnings(usize),
    /// This text holds points that may or may not belong to the board beside it.
    #[error("it is not clear whether the points in \"{0}\" belong to the board")]
    StrayPoints(String),
    /// Punctuation in this text splits a list of points, which may then be moves, variations or the stones of two colours.
    #[error("the points are split at \"{0}\", so they may not be one line of moves")]
    UnclearDivider(String),
    /// The colours that the points are labelled with are neither alternating moves nor one list for each side.
    #[error("the colours given fit neither alternating moves nor one list for each side")]
    UnclearColors,
    /// Lines of points could be one game, several, or the stones of two colours.
    #[error("the lines could be one game or several: put each game on one line, with a blank line between games")]
    UnclearLines,
    /// Two lines of points have labels that are not colours, so they could be two games or the stones of two players.
    #[error(
        "the two lines could be games or each side's stones: label them \"Black\" and \"White\", or \"Game 1\" and \"Game 2\""
    )]
    UnclearLabels,
    /// Lines that could also be one game are read as a game each.
    #[error("the lines could be one game, but each is read as a game of its own")]
    LinesAsGames,
    /// A move has this number, which does not follow from those before it.
    #[error("the number {0} is out of sequence, so a move may be missing")]
    WrongNumber(usize),
    /// Pairs of numbers are in no layout that tells rows from columns, and where they count from.
    #[error("nothing tells which of these numbers are rows and which columns, or where they count from")]
    UnclearNumbers,
    /// A link holds no moves or stones. Links are never opened.
    #[error("the link holds no moves, and Wuzi does not open links")]
    EmptyLink,
    /// A link holds points in a form that is not known.
    #[error("the link holds points in a form that Wuzi does not know")]
    UnclearLink,
    /// A link seems to have lost its end, or to go on in the next line.
    #[error("the link seems to be cut short, or broken over lines")]
    CutLink,
    /// A diagram is not a whole square board.
    #[error("the diagram is not a whole square board, or its text is in another encoding")]
    BadDiagram,
    /// A diagram holds this character, which is neither a stone nor an empty point.
    #[error("\"{0}\" in the diagram is neither a stone nor an empty point")]
    BadCell(String),
    /// Nothing tells whether a diagram's `x` or its `o` is Black.
    #[error("either x or o could be Black: add a line such as \"x = black\"")]
    UnclearLetters,
    /// A diagram has no legend, and this letter is taken to be Black.
    #[error("{0} is taken to be Black: add a line such as \"x = black\" to be sure")]
    BlackLetterGuessed(char),
    /// A text holds zeros or escapes, as UTF-16 without a byte-order mark and a terminal's colours do.
    #[error("it holds control characters: remove any colour codes, or name its encoding if that is UTF-16")]
    ControlCharacters,
    /// The JSON parser failed with this English message.
    #[error("the JSON is broken: {0}")]
    BadJson(String),
    /// The database entry with this number is no position.
    #[error("entry {0} is not a position")]
    BadEntry(usize),
    /// A database has so many transpositions that each position is continued only where it is first reached.
    #[error("there are too many transpositions to repeat, so a position is continued only where it first appears")]
    TranspositionsCut,
}

/// Bounds far above real use, which keep any file from exhausting time or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The size of a file that is read into memory.
    FileMegabytes,
    /// The unpacked size of a `.rif` database, which is streamed.
    DatabaseMegabytes,
    /// The number of games in one file.
    Games,
    /// The number of nodes in all the games of a file.
    Nodes,
    /// The number of nodes on one line of play, which also bounds the nesting of variations.
    Depth,
    /// The memory that one game takes once read, with its comments and other notes.
    GameMemoryMegabytes,
    /// The memory that a file's text and all its games take once read.
    FileMemoryMegabytes,
    /// The number of children of one node.
    Variations,
    /// The length of one node's comment, or of a link.
    CommentCharacters,
    /// The length of a name, a title or another detail of a game.
    FieldCharacters,
    /// The length of a label on a point.
    LabelCharacters,
    /// The number of one node's opening decisions, of its unknown SGF properties, and of the values of each.
    Properties,
    /// The number of stones that are put down or taken away on one line of play.
    StoneChanges,
}

/// A problem that did not keep the file from opening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is wrong, and where.
    pub problem: Problem,
    /// What was skipped because of it.
    pub effect: Effect,
}

/// What a reader skipped because of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The whole game is left out.
    GameSkipped,
    /// The line of play, or the file, stops at the problem.
    RestSkipped,
    /// The faulty text or property is left out, but no move is lost.
    PartSkipped,
    /// Nothing is left out.
    Nothing,
}

impl Limit {
    /// Returns the highest value allowed, in the unit that the limit is named for.
    pub const fn most(self) -> usize {
        match self {
            Limit::FileMegabytes => (crate::MAX_FILE_BYTES >> 20) as usize,
            Limit::DatabaseMegabytes => 512,
            Limit::Games => 1_000_000,
            Limit::Nodes => 12_000_000,
            Limit::Depth => 10_000,
            Limit::GameMemoryMegabytes => 300,
            Limit::FileMemoryMegabytes => 450,
            Limit::Variations | Limit::FieldCharacters | Limit::Properties => 1_000,
            Limit::CommentCharacters => 250_000,
            Limit::LabelCharacters => 100,
            Limit::StoneChanges => 20_000,
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Limit::FileMegabytes | Limit::DatabaseMegabytes => "MB",
            Limit::Games => "games",
            Limit::Nodes => "nodes",
            Limit::Depth => "nodes in one line of play",
            Limit::GameMemoryMegabytes => "MB of memory for one game",
            Limit::FileMemoryMegabytes => "MB of memory for one file",
            Limit::Variations => "variations of one move",
            Limit::CommentCharacters => "characters in a comment or a link",
            Limit::FieldCharacters => "characters in a name or another detail",
            Limit::LabelCharacters => "characters in a label",
            Limit::Properties => "properties or values on one node",
            Limit::StoneChanges => "stones placed or removed in one line of play",
        }
    }
}

impl Problem {
    pub(crate) fn on_line(self, line: usize) -> Problem {
        Problem { line: self.line.or(Some(line)), ..self }
    }
}

impl Cause {
    pub(crate) fn on_line(self, line: usize) -> Problem {
        Problem::from(self).on_line(line)
    }

    pub(crate) fn at_move(self, number: usize) -> Problem {
        Problem { move_number: Some(number), ..self.into() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem { cause, game: None, line: None, move_number: None }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        Cause::Io { kind: error.kind(), message: error.to_string() }.into()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [("game", self.game), ("line", self.line), ("move", self.move_number)];
        let place: Vec<_> = parts.iter().filter_map(|(name, number)| Some(format!("{name} {}", (*number)?))).collect();
        write!(f, "{}{}{}", place.join(", "), if place.is_empty() { "" } else { ": " }, self.cause)
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effect = match self.effect {
            Effect::GameSkipped => "; the game is skipped",
            Effect::RestSkipped => "; what follows from there is skipped",
            Effect::PartSkipped => "; it is skipped",
            Effect::Nothing => "",
        };
        write!(f, "{}{effect}", self.problem)
    }
}

/// Returns the start of a bad value, enough to find it in the file, without control characters.
pub(crate) fn excerpt(value: &str) -> String {
    value.trim().chars().take(24).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
