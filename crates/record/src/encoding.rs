//! From bytes to text.

use std::{borrow::Cow, cmp::Reverse, fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::ReadOptions;

/// How much text the detector is given after the first byte that is not ASCII. It reads only a few megabytes a second.
const DETECTOR_BYTES: usize = 1 << 18;
/// How many of a binary file's strings the detector is given.
const DETECTOR_STRINGS: usize = 64;

/// A character encoding. It parses from the usual names, such as `gbk`, `big5`, `shift_jis` or `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

/// The error for text that names no [`TextEncoding`]. It holds that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding {0:?}: choose one such as utf-8, gbk, big5, shift_jis or windows-1251")]
pub struct UnknownEncoding(pub String);

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark; `None` for anything else.
pub fn decode_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, malformed) = UTF_8.decode(bytes);
    (!malformed).then_some(text)
}

/// The text of a file in any encoding, which is chosen as for a record; `None` if some bytes are not in that encoding.
pub fn decode_any_text<'a>(bytes: &'a [u8], options: &ReadOptions) -> Option<Cow<'a, str>> {
    let (text, is_damaged) = TextEncoding::of(bytes, None, options).decode(bytes);
    (!is_damaged).then_some(text)
}

impl FromStr for TextEncoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<TextEncoding, UnknownEncoding> {
        let encoding = Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(TextEncoding).ok_or_else(|| UnknownEncoding(name.into()))
    }
}

impl fmt::Display for TextEncoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TextEncoding {
    /// The text's bytes; `None` if this encoding lacks one of its characters, or is UTF-16.
    pub(crate) fn encode(self, text: &str) -> Option<std::borrow::Cow<'_, [u8]>> {
        let (bytes, used, has_replacements) = self.0.encode(text);
        (used == self.0 && !has_replacements).then_some(bytes)
    }

    /// UTF-8, in which Wuzi writes all its files.
    pub const UTF_8: TextEncoding = TextEncoding(UTF_8);

    /// The encodings that records usually come in, for a menu.
    pub const COMMON: &[TextEncoding] = &[
        TextEncoding::UTF_8,
        TextEncoding(&encoding_rs::GBK_INIT),
        TextEncoding(&encoding_rs::BIG5_INIT),
        TextEncoding(&encoding_rs::SHIFT_JIS_INIT),
        TextEncoding(&encoding_rs::EUC_JP_INIT),
        TextEncoding(&encoding_rs::EUC_KR_INIT),
        TextEncoding(&encoding_rs::WINDOWS_1250_INIT),
        TextEncoding(&encoding_rs::WINDOWS_1251_INIT),
        TextEncoding(&encoding_rs::WINDOWS_1252_INIT),
        TextEncoding(&encoding_rs::WINDOWS_1257_INIT),
        TextEncoding(&encoding_rs::UTF_16LE_INIT),
        TextEncoding(&encoding_rs::UTF_16BE_INIT),
    ];

    /// Returns the encoding's standard name, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Whether it is none of the encodings of Unicode that a byte-order mark can name.
    pub(crate) fn is_legacy(self) -> bool {
        self.0.output_encoding() != UTF_8
    }

    /// The encoding that the user names; else that of a byte-order mark; else UTF-8 if the bytes are that; else the
    /// legacy encoding that the file declares; else the detector's answer.
    pub(crate) fn of(bytes: &[u8], declared: Option<TextEncoding>, options: &ReadOptions) -> TextEncoding {
        let marked = Encoding::for_bom(bytes).map(|(marked, _)| TextEncoding(marked));
        let utf8 = || str::from_utf8(bytes).is_ok().then_some(TextEncoding::UTF_8);
        let legacy = declared.filter(|declared| declared.is_legacy());
        options.encoding.or(marked).or_else(utf8).or(legacy).unwrap_or_else(|| {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTOR_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            let domain = options.language.as_deref().and_then(country_domain);
            TextEncoding(detector.guess(domain.map(str::as_bytes), Utf8Detection::Deny))
        })
    }

    /// The encoding of a binary file's strings, or `None` if they are all ASCII. The longest ones stand for the rest,
    /// as a library gathers short labels from many authors.
    pub(crate) fn of_strings<'a>(
        strings: impl Iterator<Item = &'a [u8]>,
        options: &ReadOptions,
    ) -> Option<TextEncoding> {
        let mut strings: Vec<&[u8]> = strings.filter(|string| !string.is_ascii()).take(DETECTOR_BYTES).collect();
        strings.sort_by_key(|string| Reverse(string.len()));
        strings.truncate(DETECTOR_STRINGS);
        (!strings.is_empty()).then(|| TextEncoding::of(&strings.join(&b'\n'), None, options))
    }

    /// The text with every line end as a line feed, and whether any of it was damaged.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (mut text, damaged) = self.0.decode_with_bom_removal(bytes);
        for line_end in ["\r\r\n", "\r\n", "\r"] {
            if text.contains(line_end) {
                text = text.replace(line_end, "\n").into();
            }
        }
        (text, damaged)
    }
}

/// The top-level domain of a language's country, which is the form in which the detector takes its hint.
fn country_domain(language: &str) -> Option<&'static str> {
    let language = language.to_ascii_lowercase();
    let mut subtags = language.split(['-', '_', '.']);
    Some(match subtags.next()? {
        // These two expect both GBK and Big5, each with its own first. Readers of Chinese meet files in either.
        "zh" if matches!(subtags.next(), Some("hant" | "tw" | "hk" | "mo")) => "hk",
        "zh" => "sg",
        "ja" => "jp",
        "ko" => "kr",
        "ru" | "uk" | "be" | "bg" | "kk" => "ru",
        "cs" | "sk" => "cz",
        "pl" => "pl",
        "hu" => "hu",
        "lt" | "lv" => "lt",
        "el" => "gr",
        "tr" => "tr",
        "vi" => "vn",
        _ => return None,
    })
}

/// Converts full-width letters, digits and punctuation to ASCII, and removes invisible characters.
pub(crate) fn to_half_width(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let twin = |character: char| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{3000}' | '\u{a0}' | '\u{202f}' => Some(' '),
        '、' => Some(','),
        '。' => Some('.'),
        '“' | '”' => Some('"'),
        '–' | '—' | '−' => Some('-'),
        '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        _ => Some(character),
    };
    text.chars().filter_map(twin).collect()
}
