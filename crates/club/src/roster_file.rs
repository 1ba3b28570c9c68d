//! A list of members, as a spreadsheet saves it.

use unicode_normalization::UnicodeNormalization;

use crate::{Club, Member, spreadsheet::unescaped};

/// The headings of each column, in lower case and without spaces or punctuation.
const NAME: &[&str] = &[
    "name",
    "names",
    "fullname",
    "pupil",
    "pupils",
    "pupilname",
    "student",
    "students",
    "studentname",
    "member",
    "members",
    "membername",
    "player",
    "players",
    "playername",
    "姓名",
    "学生",
    "学生姓名",
    "學生",
    "學生姓名",
    "学员",
    "学员姓名",
    "会员",
    "成员",
    "棋手",
    "选手",
    "名单",
    "氏名",
    "名前",
    "이름",
    "성명",
    "фио",
    "nimi",
];
const GIVEN_NAME: &[&str] =
    &["firstname", "first", "givenname", "forename", "vorname", "prénom", "名", "名字", "имя", "eesnimi"];
const FAMILY_NAME: &[&str] =
    &["lastname", "last", "familyname", "surname", "nachname", "nom", "姓", "姓氏", "фамилия", "perekonnanimi"];
const PIN: &[&str] = &["pin", "pincode", "pin码", "密码", "密碼", "口令"];
const RATING: &[&str] = &["rating", "elo", "等级分", "等級分", "レート", "レーティング", "рейтинг"];
/// A class list often has a title above its headings, but not more rows than this.
const TITLE_ROWS: usize = 10;
const MAX_BYTES: usize = 4 << 20;

/// One member in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RosterRow {
    /// The name, with composed accents and single plain spaces.
    pub name: String,
    /// The PIN, if the file gives one.
    pub pin: Option<String>,
    /// The rating to start from, if the file gives one.
    pub rating: Option<i32>,
}

/// Why a file is no list of members.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRoster {
    /// It is a workbook or another binary file.
    #[error("it is not a CSV file; save it as CSV")]
    NotText,
    /// It has no names.
    #[error("it has no names")]
    Empty,
    /// Several columns could hold the names.
    #[error("it is not clear which column holds the names; write \"Name\" above that one")]
    NoHeading,
    /// It has more rows than a roster has room for.
    #[error("a roster has room for {} members", Club::MAX_MEMBERS)]
    TooLong,
    /// The quotation mark in this row, counting from one, is not closed.
    #[error("the name in row {0} runs over several lines; is a quotation mark not closed?")]
    OpenQuote(usize),
    /// This row has a PIN or a rating, but no name.
    #[error("row {0} has no name")]
    NoName(usize),
    /// This row's rating is not a number in range.
    #[error("the rating in row {0} is not a number from 0 to {max}", max = Member::MAX_RATING)]
    Rating(usize),
}

/// A row's number in the file and its cells.
type Row = (usize, Vec<String>);

#[derive(Default)]
struct Columns {
    /// The parts of a name, the given name first.
    name: Vec<usize>,
    pin: Option<usize>,
    rating: Option<usize>,
}

impl Columns {
    fn of_headings(cells: &[String]) -> Option<Columns> {
        // A heading may end in a note, such as "Name (required)".
        let plain = |cell: &String| -> String {
            let heading = cell.split(['(', '（']).next().unwrap_or_default();
            heading.chars().filter(|next| next.is_alphanumeric()).flat_map(char::to_lowercase).collect()
        };
        let headings: Vec<String> = cells.iter().map(plain).collect();
        let find = |known: &[&str]| headings.iter().position(|heading| known.contains(&heading.as_str()));
        let name = match (find(NAME), find(GIVEN_NAME), find(FAMILY_NAME)) {
            (_, Some(given), Some(family)) => vec![given, family],
            // Beside one part of a name, "Name" is the other part.
            (Some(name), None, Some(family)) if headings[name] == "name" => vec![name, family],
            (Some(name), Some(given), None) if headings[given] == "vorname" => vec![given, name],
            (name, given, family) => vec![name.or(given).or(family)?],
        };
        Some(Columns { name, pin: find(PIN), rating: find(RATING) })
    }

    /// Without headings, the names are the one column that holds words.
    fn of_contents(rows: &[Row]) -> Result<Columns, BadRoster> {
        let has_words = |cell: &String| cell.chars().any(char::is_alphabetic);
        let mut worded =
            rows.iter().flat_map(|(_, cells)| (0..cells.len()).filter(|&column| has_words(&cells[column])));
        let column = worded.next().ok_or(BadRoster::Empty)?;
        if worded.any(|other| other != column) {
            return Err(BadRoster::NoHeading);
        }
        Ok(Columns { name: vec![column], ..Columns::default() })
    }

    fn read(&self, (number, cells): &Row) -> Result<Option<RosterRow>, BadRoster> {
        let cell = |column: usize| cells.get(column).map(|cell| unescaped(cell)).filter(|cell| !cell.is_empty());
        let name = match self.name.iter().filter_map(|&column| cell(column)).collect::<Vec<_>>()[..] {
            [given, family] if given.chars().chain(family.chars()).all(is_east_asian) => format!("{family}{given}"),
            ref parts => parts.join(" "),
        };
        // Chinese input methods may type digits at full width.
        let digits = |column| cell(column).map(|text| text.nfkc().collect::<String>());
        let (pin, rating) = (self.pin.and_then(digits), self.rating.and_then(digits));
        if name.contains(['\n', '\r']) {
            return Err(BadRoster::OpenQuote(*number));
        }
        if name.is_empty() {
            return if pin.or(rating).is_some() { Err(BadRoster::NoName(*number)) } else { Ok(None) };
        }
        let rating = rating.map(|text| parse_rating(&text).ok_or(BadRoster::Rating(*number))).transpose()?;
        Ok(Some(RosterRow { name: as_typed(&name), pin, rating }))
    }
}

fn is_east_asian(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
}

/// The name with composed accents and plain spaces, so that it equals what its pupil types.
fn as_typed(name: &str) -> String {
    let words: Vec<String> = name.split_whitespace().map(|word| word.nfc().collect()).collect();
    let bare = words.concat();
    // Chinese lists put spaces inside a name of two characters, to line it up with those of three.
    if bare.chars().count() == 2 && bare.chars().all(is_east_asian) { bare } else { words.join(" ") }
}

/// A whole number, which a spreadsheet may have given a separator of thousands or empty decimals.
fn parse_rating(text: &str) -> Option<i32> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|decimals| text.strip_suffix(decimals)).unwrap_or(text);
    let digits = match whole.split_once([',', '.', ' ', '\'']) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.into(),
    };
    digits.parse().ok().filter(|rating| (0..=Member::MAX_RATING).contains(rating))
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let row = |(index, record): (usize, csv::StringRecord)| {
        (index + 1, record.iter().map(|cell| cell.trim().into()).collect())
    };
    let filled = reader
        .records()
        .flatten()
        .enumerate()
        .map(row)
        .filter(|(_, cells): &Row| cells.iter().any(|cell| !cell.is_empty()));
    filled.take(TITLE_ROWS + 2 * Club::MAX_MEMBERS).collect()
}

/// Reads a list of members from CSV, with commas, semicolons or tabs. Headings name the columns; a lone column of names
/// needs none.
pub fn read_roster(text: &str) -> Result<Vec<RosterRow>, BadRoster> {
    if text.chars().take(1024).any(|next| next.is_control() && !next.is_whitespace() && next != '\u{1a}') {
        return Err(BadRoster::NotText);
    }
    if text.len() > MAX_BYTES {
        return Err(BadRoster::TooLong);
    }
    // DOS ends a file with this character, and Excel may begin one by naming its separator.
    let text = text.trim_end_matches('\u{1a}');
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(text);
    // The last of equally good separators wins, so a lone column keeps the comma in "Li, Ming".
    let readings = [b',', b';', b'\t'].map(|delimiter| rows(text, delimiter));
    let headed = readings.iter().filter_map(|rows| {
        let headings = rows.iter().take(TITLE_ROWS).enumerate();
        // A title such as "Students" fills fewer cells than the headings below it.
        let width = |cells: &[String]| (cells.iter().filter(|cell| !cell.is_empty()).count(), cells.len());
        let found =
            headings.filter_map(|(index, (_, cells))| Some((index, width(cells), Columns::of_headings(cells)?)));
        let (index, width, columns) = found.min_by_key(|&(_, width, _)| std::cmp::Reverse(width))?;
        Some((width, columns, &rows[index + 1..]))
    });
    let (columns, rows) = match headed.max_by_key(|&(width, ..)| width) {
        Some((_, columns, rows)) => (columns, rows),
        None => {
            let cells = |rows: &&Vec<Row>| rows.iter().map(|(_, cells)| cells.len()).sum::<usize>();
            let rows = readings.iter().max_by_key(cells).expect("there are three readings");
            (Columns::of_contents(rows)?, &rows[..])
        }
    };
    let members: Vec<RosterRow> =
        rows.iter().filter_map(|row| columns.read(row).transpose()).collect::<Result<_, _>>()?;
    match members.len() {
        0 => Err(BadRoster::Empty),
        1..=Club::MAX_MEMBERS => Ok(members),
        _ => Err(BadRoster::TooLong),
    }
}
