//! Reading files. The content decides the format, and the file's name is used only where the content has no signature.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;
use lz4_flex::frame::FrameDecoder;
use wuzi_rules::Size;

use super::{Format, pos, renlib, report::Report, rif, text, yixin_db};
use crate::{Cause, Collection, Limit, MAX_FILE_BYTES, Problem, TextEncoding};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b\x08";
const LZ4_SIGNATURE: &[u8] = b"\x04\x22\x4d\x18";

/// How much of a file is looked at before deciding to stream it.
const HEAD_BYTES: u64 = 1 << 16;

/// Settings for what a file may not say about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text encoding to use. With `None` the file's bytes decide.
    pub encoding: Option<TextEncoding>,
    /// The user's language as a BCP 47 tag, such as `zh-CN`. It is a hint for text in an unnamed legacy encoding.
    pub language: Option<String>,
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
    if start.starts_with(LZ4_SIGNATURE) {
        let mut unpacked = FrameDecoder::new(start.as_slice().chain(source));
        return read_unpacked(head(&mut unpacked, length)?, &mut unpacked, length, name, options);
    }
    if !start.starts_with(GZIP_SIGNATURE) {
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
    let is_library = renlib::has_header(&bytes) || yixin_db::has_its_layout(&bytes);
    if !is_library && text::marked_format(&String::from_utf8_lossy(&bytes)) == Some(Format::Rif) {
        if length >> 20 > Limit::DatabaseMegabytes.most() as u64 {
            return Err(Cause::OverLimit(Limit::DatabaseMegabytes).into());
        }
        // The head may end in the middle of a character, but not at the end of a tag.
        let tags = &bytes[..bytes.iter().rposition(|&byte| byte == b'>').unwrap_or(0)];
        let declared = text::declared_encoding(tags, b"encoding=");
        // A head in ASCII says nothing about the rest, so then the declaration holds.
        let stated = options.encoding.or(declared.filter(|declared| tags.is_ascii() && declared.is_legacy()));
        let encoding = stated.unwrap_or_else(|| TextEncoding::of(tags, declared, options));
        let source = BufReader::with_capacity(1 << 16, bytes.as_slice().chain(rest));
        return rif::read(source, encoding, Report::default());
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
    if yixin_db::has_its_layout(&bytes) || (named == Some(Format::YixinDatabase) && bytes == [0; 4]) {
        return yixin_db::read(&bytes, options);
    }
    // `.pos` and headerless RenLib have no signature, so without a matching extension they are tried last.
    text::read(&bytes, name, options).or_else(|problem| match problem.cause {
        Cause::UnknownFormat if named == Some(Format::Pos) => pos::read(&bytes, name),
        _ if is_plain_text(&bytes) => Err(problem),
        _ if problem.cause != Cause::UnknownFormat && !has_control_bytes(&bytes) => Err(problem),
        _ if pos::has_its_length(&bytes) => pos::read(&bytes, name).or(Err(problem)),
        Cause::UnknownFormat if is_text_with_zeros_or_escapes(&bytes) && !renlib::is_headerless(&bytes) => {
            Err(Cause::ControlCharacters.into())
        }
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

fn is_text_with_zeros_or_escapes(bytes: &[u8]) -> bool {
    let pieces = || bytes.split(|byte| matches!(byte, 0 | 0x1b));
    pieces().nth(1).is_some() && pieces().all(is_plain_text)
}

fn has_control_bytes(bytes: &[u8]) -> bool {
    bytes.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

/// Where `needle` first occurs, in either case.
pub(super) fn find_ignoring_case(text: &str, needle: &str) -> Option<usize> {
    text.as_bytes().windows(needle.len()).position(|window| window.eq_ignore_ascii_case(needle.as_bytes()))
}
