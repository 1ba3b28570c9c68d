use std::borrow::Cow;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark; `None` for anything else.
pub fn decode_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}
