//! A profile as TOML, for people to edit and share.

use std::{fmt, ops::RangeInclusive};

use toml::{Table, Value};

use super::{Profile, Shape};

const FORMAT: u32 = 1;
/// Dozens of times any real profile.
const MAX_BYTES: usize = 64 << 10;

/// Fields are named by their path, as in `shapes.open-three.score`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    #[error("it is too large to be a profile")]
    TooLarge,
    #[error("the text is neither UTF-8 nor UTF-16")]
    NotText,
    /// `text` is the start of that line, which shows the field.
    #[error("line {line} is not valid TOML, or repeats a field: {text}")]
    Syntax { line: usize, text: String },
    #[error("it is not a profile: the line `format = {FORMAT}` is missing")]
    NoFormat,
    #[error("it is in format {format}, which needs a newer Wuzi")]
    Newer { format: i64 },
    #[error("there is no field called {field}")]
    UnknownField { field: String },
    #[error("{field} must be {expected}, not {found}")]
    BadValue { field: String, expected: Expected, found: String },
}

/// What a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    Number {
        least: u32,
        most: u32,
    },
    Switch,
    /// A shape's score and switch.
    Row,
    /// The section of rows.
    Section,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expected::Number { least, most } => write!(f, "a whole number from {least} to {most}"),
            Expected::Switch => f.write_str("true or false"),
            Expected::Row => f.write_str("written as { score = 100, on = true }"),
            Expected::Section => f.write_str("a section that begins with [shapes]"),
        }
    }
}

impl Profile {
    /// Reads a file's bytes. Any field but `format` may be left out, and keeps its default.
    pub fn from_toml(bytes: &[u8]) -> Result<Profile, ProfileError> {
        if bytes.len() > MAX_BYTES {
            return Err(ProfileError::TooLarge);
        }
        let text = wuzi_record::decode_text(bytes).ok_or(ProfileError::NotText)?;
        // Web pages and Chinese keyboards bring spaces that look ordinary, so no message could show what is wrong.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{3000}'], " ");
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let index = text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            ProfileError::Syntax { line: index + 1, text: excerpt(text.lines().nth(index).unwrap_or_default()) }
        })?;
        <Profile as TryFrom<Table>>::try_from(table)
    }

    /// The file's text, with comments that explain each field.
    pub fn to_toml(&self) -> String {
        let span = |range: RangeInclusive<u32>| format!("{} to {}", range.start(), range.end());
        let [depths, counts, attacks, scores] = [Self::DEPTHS, Self::CANDIDATES, Self::ATTACK, Self::SCORES].map(span);
        let (depth, candidates, attack) = (self.depth(), self.candidates(), self.attack());
        let row = |shape: Shape| {
            format!("{:28} = {{ score = {}, on = {} }}\n", shape.key(), self.score(shape), self.is_on(shape))
        };
        let rows = Shape::ALL.map(row).concat();
        format!(
            "# A profile for Wuzi's Classic AI. A field that is left out keeps its default.\n\
             format = {FORMAT}\n\n\
             # Moves looked ahead, {depths}.\n\
             depth = {depth}\n\
             # Points searched in each position, {counts}.\n\
             candidates = {candidates}\n\
             # Percentage of weight on its own shapes, {attacks}. The rest is on the opponent's.\n\
             attack = {attack}\n\n\
             # Scores are {scores}. A stone counts as the first row that fits it and is on.\n\
             # A winning four is an open four, two closed fours, or a closed four with an open three.\n\
             [shapes]\n{rows}"
        )
    }
}

impl TryFrom<Table> for Profile {
    type Error = ProfileError;

    fn try_from(table: Table) -> Result<Profile, ProfileError> {
        // A later format may have fields that this one lacks, so it is looked at first.
        match table.get("format").ok_or(ProfileError::NoFormat)? {
            &Value::Integer(format) if format > FORMAT.into() => return Err(ProfileError::Newer { format }),
            value => Field::new("", "format", value).number(1..=FORMAT)?,
        };
        let mut profile = Profile::default();
        for field in Field::all_in("", &table) {
            match field.key {
                "format" => {}
                "depth" => profile.set_depth(field.number(Profile::DEPTHS)?),
                "candidates" => profile.set_candidates(field.number(Profile::CANDIDATES)?),
                "attack" => profile.set_attack(field.number(Profile::ATTACK)?),
                "shapes" => field.fields(Expected::Section)?.try_for_each(|row| read_row(&mut profile, &row))?,
                _ => return Err(field.unknown()),
            }
        }
        Ok(profile)
    }
}

fn read_row(profile: &mut Profile, row: &Field) -> Result<(), ProfileError> {
    let shape = Shape::ALL.into_iter().find(|shape| shape.key() == row.key).ok_or_else(|| row.unknown())?;
    for field in row.fields(Expected::Row)? {
        match field.key {
            "score" => profile.set_score(shape, field.number(Profile::SCORES)?),
            "on" => profile.set_on(shape, field.value.as_bool().ok_or_else(|| field.bad(Expected::Switch))?),
            _ => return Err(field.unknown()),
        }
    }
    Ok(())
}

/// A profile inside a saved game or the settings has the fields of its file, and the same reader.
impl From<Profile> for Table {
    fn from(profile: Profile) -> Table {
        profile.to_toml().parse().expect("a profile is written as TOML")
    }
}

/// A value that knows its place in the file.
struct Field<'a> {
    path: String,
    key: &'a str,
    value: &'a Value,
}

impl<'a> Field<'a> {
    fn new(parent: &str, key: &'a str, value: &'a Value) -> Field<'a> {
        let path = if parent.is_empty() { excerpt(key) } else { format!("{parent}.{}", excerpt(key)) };
        Field { path, key, value }
    }

    fn all_in(parent: &'a str, table: &'a Table) -> impl Iterator<Item = Field<'a>> {
        table.iter().map(|(key, value)| Field::new(parent, key, value))
    }

    fn fields(&self, expected: Expected) -> Result<impl Iterator<Item = Field<'_>>, ProfileError> {
        Ok(Field::all_in(&self.path, self.value.as_table().ok_or_else(|| self.bad(expected))?))
    }

    fn number(&self, range: RangeInclusive<u32>) -> Result<u32, ProfileError> {
        let number = self.value.as_integer().and_then(|number| u32::try_from(number).ok());
        let expected = Expected::Number { least: *range.start(), most: *range.end() };
        number.filter(|number| range.contains(number)).ok_or_else(|| self.bad(expected))
    }

    fn bad(&self, expected: Expected) -> ProfileError {
        ProfileError::BadValue { field: self.path.clone(), expected, found: excerpt(&self.value.to_string()) }
    }

    fn unknown(&self) -> ProfileError {
        ProfileError::UnknownField { field: self.path.clone() }
    }
}

/// Enough of a stranger's text to know it by, on one line.
fn excerpt(text: &str) -> String {
    let words = text.split([' ', '\t', '\n']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    words.chars().filter(|letter| !letter.is_control()).take(80).collect()
}
