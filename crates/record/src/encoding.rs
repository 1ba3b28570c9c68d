//! From bytes to text. Files seldom say how they are encoded, and those that do may be wrong.

use std::{borrow::Cow, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

impl FromStr for TextEncoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<TextEncoding, UnknownEncoding> {
        let encoding = Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(TextEncoding).ok_or_else(|| UnknownEncoding(name.into()))
    }
}

impl TextEncoding {
    /// UTF-8, in which Wuzi writes all its files.
    pub const UTF_8: TextEncoding = TextEncoding(UTF_8);

    /// Returns the encoding's standard name, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Detects UTF-16, by its byte-order mark or by the zero byte in each ASCII character.
    pub(crate) fn detect_utf16(bytes: &[u8]) -> Option<TextEncoding> {
        if let Some((marked, _)) = Encoding::for_bom(bytes) {
            return (marked != UTF_8).then_some(TextEncoding(marked));
        }
        let pairs = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
        let mostly = |zero: usize| {
            let ascii = pairs.iter().filter(|pair| pair[zero] == 0 && (9..127).contains(&pair[1 - zero]));
            2 * ascii.count() > pairs.len()
        };
        [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, wide)| TextEncoding(wide))
    }

    /// Guesses the encoding of text that is not UTF-16.
    ///
    /// It tries UTF-8, then EUC-KR or EUC-JP if declared or detected in a long text, then the best fit of GBK, Big5 and
    /// Shift JIS (with a small bonus for the declared one), then the declared encoding, and last a general detector.
    pub(crate) fn guess(bytes: &[u8], declared: Option<TextEncoding>) -> TextEncoding {
        let declared = declared.map(|declared| if declared.0 == GB18030 { GBK } else { declared.0 });
        let declared = declared.filter(|&declared| declared.is_ascii_compatible() && declared != UTF_8);
        let sample = sample(bytes);
        let utf8 = Utf8Evidence::of(&sample);
        if bytes.starts_with(b"\xef\xbb\xbf") || utf8.is_convincing() {
            return TextEncoding::UTF_8;
        }
        let score = |encoding| commonness(&sample, encoding) + if Some(encoding) == declared { 0.15 } else { 0.0 };
        // `max_by` returns the last of equal scores, so GBK wins a tie.
        let scores = [SHIFT_JIS, BIG5, GBK].map(|encoding| (encoding, score(encoding)));
        let best = scores.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, score)| score >= 0.7);
        let best = best.map(|(encoding, _)| encoding);
        if utf8.broken == 0 {
            return TextEncoding(best.unwrap_or(UTF_8));
        }

        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        let detected = detector.guess(None, Utf8Detection::Deny);
        // EUC-KR and EUC-JP use the same bytes as common Chinese, so they need a declaration or a longer text.
        let non_ascii = sample.iter().filter(|byte| !byte.is_ascii()).count();
        let is_long = non_ascii >= 40;
        let lookalike = declared.into_iter().chain(is_long.then_some(detected)).find(|&e| e == EUC_KR || e == EUC_JP);
        let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(&sample).1;
        // Latin-1 is what programs declare when they do not know, and any bytes fit it.
        let declared = declared.filter(fits).filter(|declared| declared != &WINDOWS_1252 || non_ascii < 8);
        TextEncoding(lookalike.filter(fits).or(best).or(declared).unwrap_or(detected))
    }

    /// The text with every line end as a line feed, and whether any of it was damaged.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, damaged) = self.0.decode_with_bom_removal(bytes);
        if !text.contains('\r') {
            return (text, damaged);
        }
        (text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into(), damaged)
    }
}

/// The first stretches that are not ASCII, each with a little of what surrounds it.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let (mut sample, mut rest) = (Vec::new(), bytes);
    while sample.len() < 1 << 16
        && let Some(first) = rest.iter().position(|byte| !byte.is_ascii())
    {
        let stretch = &rest[first..rest.len().min(first + (1 << 16))];
        let length = stretch.windows(4).position(<[u8]>::is_ascii).map_or(stretch.len(), |ascii| ascii + 4);
        sample.extend(&rest[first.saturating_sub(4)..first + length]);
        rest = &rest[first + length..];
    }
    sample
}

#[derive(Default)]
struct Utf8Evidence {
    likely: usize,
    /// Characters of scripts that no record uses, which is what a short Chinese text can be by chance.
    odd: usize,
    broken: usize,
}

impl Utf8Evidence {
    fn of(bytes: &[u8]) -> Utf8Evidence {
        let mut evidence = Utf8Evidence::default();
        for chunk in bytes.utf8_chunks() {
            evidence.broken += usize::from(!chunk.invalid().is_empty());
            for character in chunk.valid().chars().filter(|character| !character.is_ascii()) {
                match character {
                    '\u{250}'..='\u{2ff}' | '\u{500}'..='\u{52f}' | '\u{590}'..='\u{5cf}' => evidence.odd += 1,
                    _ => evidence.likely += 1,
                }
            }
        }
        evidence
    }

    fn is_convincing(&self) -> bool {
        self.likely >= 3 * self.broken + self.odd
    }
}

/// From 0 to 1: how much of the text falls among the everyday characters of a double-byte encoding. A general
/// detector needs more text than the name or two that a record holds.
fn commonness(bytes: &[u8], encoding: &'static Encoding) -> f32 {
    let (mut index, mut count, mut sum) = (0, 0.0, 0.0);
    while let Some(&lead) = bytes.get(index) {
        index += 1;
        if lead.is_ascii() {
            continue;
        }
        count += 1.0;
        if encoding == SHIFT_JIS && (0xa0..0xe0).contains(&lead) {
            continue;
        }
        let trail = bytes.get(index).copied().unwrap_or(0);
        let is_letter = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_lowercase);
        // An accent or a curly quote inside a Latin word.
        let follows_letter = is_letter(index.checked_sub(2)) && is_letter(index.checked_sub(3));
        let is_latin = trail.is_ascii() && (follows_letter || is_letter(Some(index + 1)));
        sum += match (encoding.name(), lead, trail) {
            _ if is_latin || trail < 0x40 => 0.0,
            ("GBK", 0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..) => 1.0,
            ("Big5", 0xa1..=0xc6, ..=0x7e | 0xa1..) => 1.0,
            ("Shift_JIS", 0x81..=0x83 | 0x88..=0x98, _) => 1.0,
            _ => 0.3,
        };
        index += 1;
    }
    if count == 0.0 { 0.0 } else { sum / count }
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
