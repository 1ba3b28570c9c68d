//! A profile as TOML, for people to edit and share.

use std::{fmt, ops::RangeInclusive};

use toml::{Table, Value};

use super::{Profile, Shape};

const FORMAT: u32 = 1;
/// The largest profile file that is read, which is dozens of times any real one.
const MAX_BYTES: usize = 64 << 10;

/// Why a profile could not be read. Fields are named by their path, as in `shapes.open-three.score`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// The file is over 64 KB.
    #[error("it is too large to be a profile")]
    TooLarge,
    /// The bytes are not in a supported text encoding.
    #[error("the text is neither UTF-8 nor UTF-16")]
    NotText,
    /// The text is not valid TOML.
    #[error("line {line} is not valid TOML, or repeats a field: {text}")]
    Syntax {
        /// The number of the faulty line, counting from one.
        line: usize,
        /// The start of that line, which shows the field.
        text: String,
    },
    /// The required `format` field is missing.
    #[error("it is not a profile: the line `format = {FORMAT}` is missing")]
    NoFormat,
    /// The profile was written by a later release.
    #[error("it is in format {format}, which needs a newer Wuzi")]
    Newer {
        /// The format number that the file gives.
        format: i64,
    },
    /// A field has a name that profiles do not have, which is usually a typo.
    #[error("there is no field called {field}")]
    UnknownField {
        /// The field's path.
        field: String,
    },
    /// A field has the wrong type or is out of range.
    #[error("{field} must be {expected}, not {found}")]
    BadValue {
        /// The field's path.
        field: String,
        /// What the field accepts.
        expected: Expected,
        /// The start of the value that the file gives.
        found: String,
    },
}

/// The kind of value that a profile's field accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A whole number in a range.
    Number {
        /// The smallest number allowed.
        least: u32,
        /// The largest number allowed.
        most: u32,
    },
    /// `true` or `false`.
    Switch,
    /// A table with a shape's `score` and `on` fields.
    Row,
    /// The `[shapes]` table.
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
        // The format is checked first, because a later format may have fields that this one would refuse.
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

/// A profile inside a saved game or the settings is stored with the same fields as its own file, and read by the same
/// code.
impl From<Profile> for Table {
    fn from(profile: Profile) -> Table {
        profile.to_toml().parse().expect("a profile is written as TOML")
    }
}

/// A TOML value together with its path, for error messages.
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

/// Shortens untrusted text to one line that is safe to show in an error message.
fn excerpt(text: &str) -> String {
    let words = text.split([' ', '\t', '\n']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    words.chars().filter(|letter| !letter.is_control()).take(80).collect()
}
