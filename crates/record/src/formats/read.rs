//! Reading files. The content decides the format, and the file's name is used only where the content has no signature.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;
use wuzi_rules::Size;

use super::{Format, moves, playok, pos, psq, renlib, report::Report, rif, sgf};
use crate::{
    Cause, Collection, Effect, Limit, MAX_FILE_BYTES, Problem, TextEncoding, collection::Games,
    encoding::to_half_width, tree::PackedRecords,
};

/// How much of a file is looked at before deciding to stream it.
const HEAD_BYTES: u64 = 1 << 16;

/// Settings for what a file may not say about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text encoding to use. With `None` it is guessed.
    pub encoding: Option<TextEncoding>,
    /// The board size for move strings and other files that name none. With `None` it is inferred.
    pub size: Option<Size>,
    /// Whether move strings have `a1` at the top left, as c-gomoku-cli writes them.
    pub rows_from_top: bool,
}

/// Opens a file of any format, gzipped or not.
pub fn read_path(path: &Path, options: &ReadOptions) -> Result<Collection, Problem> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_stream(file, length, path, options)
}

/// As [`read_path`], for a file already in memory. Its `name` may be empty.
pub fn read_bytes(bytes: &[u8], name: &str, options: &ReadOptions) -> Result<Collection, Problem> {
    read_stream(bytes, bytes.len() as u64, Path::new(name), options)
}

/// Reads a move string, a link or a whole record from the clipboard.
pub fn read_pasted(text: &str) -> Result<Collection, Problem> {
    read_bytes(text.as_bytes(), "", &ReadOptions { encoding: Some(TextEncoding::UTF_8), ..ReadOptions::default() })
}

fn head(source: &mut impl Read, length: u64) -> Result<Vec<u8>, Problem> {
    let mut head = Vec::with_capacity(length.min(HEAD_BYTES) as usize + 1);
    source.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

fn read_stream(mut source: impl Read, length: u64, name: &Path, options: &ReadOptions) -> Result<Collection, Problem> {
    let start = head(&mut source, length)?;
    if !start.starts_with(b"\x1f\x8b\x08") {
        return read_unpacked(start, &mut source, length, name, options);
    }
    let is_named_gz = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
    let name = if is_named_gz { &name.with_extension("") } else { name };
    let mut unpacked = MultiGzDecoder::new(start.as_slice().chain(source));
    let mut start = Vec::new();
    // A database that is cut short still gives its first games; the error comes again when they have been read.
    match unpacked.by_ref().take(HEAD_BYTES).read_to_end(&mut start) {
        Err(error) if rif::start(&String::from_utf8_lossy(&start)).is_none() => Err(error.into()),
        _ => read_unpacked(start, &mut unpacked, length, name, options),
    }
}

fn read_unpacked(
    mut bytes: Vec<u8>,
    rest: &mut dyn Read,
    length: u64,
    name: &Path,
    options: &ReadOptions,
) -> Result<Collection, Problem> {
    let is_byte_text = !renlib::has_header(&bytes) && TextEncoding::detect_utf16(&bytes).is_none();
    if is_byte_text && marked_format(&String::from_utf8_lossy(&bytes)) == Some(Format::Rif) {
        if length >> 20 > Limit::DatabaseMegabytes.most() as u64 {
            return Err(Cause::OverLimit(Limit::DatabaseMegabytes).into());
        }
        let encoding = options.encoding.unwrap_or_else(|| guess_encoding(&bytes, b"encoding="));
        return rif::read(BufReader::with_capacity(1 << 16, bytes.as_slice().chain(rest)), encoding);
    }
    if length <= MAX_FILE_BYTES && bytes.len() as u64 == HEAD_BYTES {
        rest.take(MAX_FILE_BYTES + 1 - HEAD_BYTES).read_to_end(&mut bytes)?;
    }
    if length.max(bytes.len() as u64) > MAX_FILE_BYTES {
        return Err(Cause::OverLimit(Limit::FileMegabytes).into());
    }

    let named = Format::of_path(name);
    if renlib::has_header(&bytes) || (named == Some(Format::RenLib) && renlib::is_headerless(&bytes)) {
        return renlib::read(&bytes, options);
    }
    if named == Some(Format::Pos) && pos::has_its_length(&bytes) {
        return pos::read(&bytes, name);
    }
    // `.pos` and headerless RenLib have no signature, so without a matching extension they are tried last.
    read_text(&bytes, name, options).or_else(|problem| match problem.cause {
        Cause::UnknownFormat if named == Some(Format::Pos) => pos::read(&bytes, name),
        _ if is_plain_text(&bytes) => Err(problem),
        _ if pos::has_its_length(&bytes) => pos::read(&bytes, name).or(Err(problem)),
        Cause::UnknownFormat if renlib::is_headerless(&bytes) => {
            renlib::read(&bytes, options).ok().filter(|library| library.warnings.is_empty()).ok_or(problem)
        }
        _ => Err(problem),
    })
}

fn is_plain_text(bytes: &[u8]) -> bool {
    let is_plain = |c: char| !c.is_control() || c.is_ascii_whitespace();
    str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_plain))
}

/// Guesses a file's encoding. If the file declares one, its name follows `key`.
fn guess_encoding(bytes: &[u8], key: &[u8]) -> TextEncoding {
    if bytes.is_ascii() {
        return TextEncoding::UTF_8;
    }
    let found = bytes.windows(key.len()).take(4096).position(|window| window.eq_ignore_ascii_case(key));
    let declared = found.and_then(|at| {
        let mut words = bytes[at + key.len()..].split(|byte| b"\"']".contains(byte));
        str::from_utf8(words.find(|word| !word.is_empty())?).ok()?.parse().ok()
    });
    TextEncoding::guess(bytes, declared)
}

/// Returns the format whose signature comes first, since one record may quote another in a comment.
fn marked_format(text: &str) -> Option<Format> {
    let sgf = sgf::start(text);
    let before = &text[..sgf.unwrap_or(text.len())];
    let marks = [
        (sgf, Format::Sgf),
        (rif::start(before), Format::Rif),
        (psq::start(before), Format::Psq),
        (playok::start(before), Format::PlayOk),
    ];
    marks.into_iter().filter_map(|(at, format)| Some((at?, format))).min_by_key(|&(at, _)| at).map(|(_, format)| format)
}

fn read_text(bytes: &[u8], name: &Path, options: &ReadOptions) -> Result<Collection, Problem> {
    let encoding =
        options.encoding.or(TextEncoding::detect_utf16(bytes)).unwrap_or_else(|| guess_encoding(bytes, b"CA["));
    let (text, damaged) = encoding.decode(bytes);
    // DOS ends a text with this character, and some programs pad with zeros.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    // Names and comments keep their full-width characters, unless the record's own syntax is in them.
    let (half_width, unpacked);
    let (text, format) = match marked_format(text) {
        Some(format) => (text, Some(format)),
        None => {
            half_width = to_half_width(text);
            unpacked = playok::unpack_link(&half_width);
            let text = unpacked.as_deref().unwrap_or(&half_width);
            (text, marked_format(text))
        }
    };

    let mut report = Report::default();
    if damaged || text.contains('\u{fffd}') {
        let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
        report.warn(Cause::DamagedText.on_line(line), Effect::Nothing);
    }
    let is_binary = || text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace());
    let format = format.or_else(|| psq::unmarked_format(text, name)).or_else(|| playok::unmarked_format(text));
    let format = format.unwrap_or(Format::Moves);
    let records = match format {
        Format::Rif => return rif::read(text.as_bytes(), TextEncoding::UTF_8),
        Format::Sgf => sgf::read(text, &mut report)?,
        Format::PlayOk => playok::read(text, &mut report)?,
        Format::Psq | Format::Rec => psq::read(text, format, name, options, &mut report)?,
        _ if is_binary() => return Err(Cause::UnknownFormat.into()),
        _ => moves::read(text, options, &mut report)?,
    };
    collect(format, encoding, records, report)
}

pub(super) fn collect(
    format: Format,
    encoding: TextEncoding,
    records: PackedRecords,
    report: Report,
) -> Result<Collection, Problem> {
    Ok(Collection {
        format,
        encoding,
        warnings: report.finish(records.len())?,
        games: Games::Records(Box::new(records)),
    })
}

/// Where `needle` first occurs, in either case.
pub(super) fn find_ignoring_case(text: &str, needle: &str) -> Option<usize> {
    text.as_bytes().windows(needle.len()).position(|window| window.eq_ignore_ascii_case(needle.as_bytes()))
}
