//! SGF's syntax, without its meaning.

use std::borrow::Cow;

use crate::{Cause, problem::excerpt};

pub enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
    End,
}

#[derive(Clone)]
pub struct Property<'a> {
    pub name: Cow<'a, str>,
    /// The property's values as written, from the first `[` to the last `]`.
    bracketed: &'a str,
    pub line: usize,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

/// Where the first game begins: at `(;`, or at `(` and a property where the semicolon was forgotten.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let after = text[at + 1..].trim_start();
        let node = after.strip_prefix(';').map(str::trim_start);
        let name = node.unwrap_or(after).trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let has_property = name.len() < node.unwrap_or(after).len() && name.trim_start().starts_with('[');
        match node {
            Some(node) => has_property || name.is_empty() || node.starts_with([';', '(', ')']) || name.starts_with(';'),
            None => has_property && ["GM[", "FF[", "SZ["].iter().any(|root| after.starts_with(root)),
        }
    })
}

/// Whether a game's root begins here, as opposed to a variation.
fn is_root(bytes: &[u8]) -> bool {
    let Some(after) = bytes.strip_prefix(b"(").and_then(|rest| rest.trim_ascii_start().strip_prefix(b";")) else {
        return false;
    };
    let node = after[..after.len().min(200)].split(|byte| b";()".contains(byte)).next().unwrap_or_default();
    node.windows(5)
        .any(|part| matches!(part, [b'G', b'M', b'[', b'0'..=b'9', b']'] | [b'F', b'F', b'[', b'0'..=b'9', b']']))
}

/// The length of the value that `text` begins with, brackets included.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    end.map(|end| end + 1)
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut plain, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        plain.extend(if character == '\\' { characters.next().filter(|&next| next != '\n') } else { Some(character) });
    }
    plain.into()
}

impl<'a> Property<'a> {
    pub fn values(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let mut rest = self.bracketed;
        std::iter::from_fn(move || {
            let (value, after) = rest.split_at(value_length(rest)?);
            rest = after.trim_start();
            Some(unescape(&value[1..value.len() - 1]))
        })
    }

    pub fn value(&self) -> Cow<'a, str> {
        self.values().next().unwrap_or_default()
    }
}

impl<'a> Tokens<'a> {
    /// Starts at the beginning of `text`, whose line ends must already be line feeds.
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn skip_space(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    /// Skips any text before the next game, and its `(`. Returns that text.
    pub fn start_game(&mut self) -> Option<&'a str> {
        start(self.rest).map(|at| self.advance(at + 1))
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Skips what is left of a bad game, in which `open` brackets are open. Its brackets cannot be trusted, so the
    /// root of another game ends it too.
    pub fn abandon_game(&mut self, mut open: usize) {
        let (bytes, mut in_value, mut is_escaped) = (self.rest.as_bytes(), false, false);
        let end = (0..bytes.len()).find(|&at| {
            if open == 0 || is_root(&bytes[at..]) {
                return true;
            }
            match bytes[at] {
                _ if is_escaped => is_escaped = false,
                b'\\' if in_value => is_escaped = true,
                b'[' | b']' => in_value = bytes[at] == b'[',
                b'(' if !in_value => open += 1,
                b')' if !in_value => open -= 1,
                _ => {}
            }
            false
        });
        self.advance(end.unwrap_or(bytes.len()));
    }

    pub fn next(&mut self) -> Result<Token<'a>, Cause> {
        self.skip_space();
        let token = match self.rest.chars().next() {
            None => return Ok(Token::End),
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            Some(first) if first.is_ascii_alphanumeric() => return self.property().map(Token::Property),
            Some(other) => return Err(Cause::Unexpected(excerpt(&other.to_string()))),
        };
        self.rest = &self.rest[1..];
        Ok(token)
    }

    fn property(&mut self) -> Result<Property<'a>, Cause> {
        let line = self.line;
        let name = self.advance(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        self.skip_space();
        let mut after = self.rest;
        while let Some(value) = Some(after.trim_start()).filter(|value| value.starts_with('[')) {
            after = &value[value_length(value).ok_or(Cause::CutShort)?..];
        }
        let bracketed = self.advance(self.rest.len() - after.len());
        if bracketed.is_empty() {
            return Err(if self.rest.is_empty() { Cause::CutShort } else { Cause::NoValue(excerpt(name)) });
        }
        // A value that was never closed runs on to the first bracket of the next game.
        if bracketed.rfind("\n(").is_some_and(|at| is_root(&bracketed.as_bytes()[at + 1..])) {
            return Err(Cause::Unclosed);
        }
        let is_lowercase = |c: char| c.is_ascii_lowercase();
        let name = match name {
            _ if !name.contains(is_lowercase) => name.into(),
            // Old files spell names out, as in `AddBlack`, and only the capitals count.
            _ if name.len() > 3 && !name.starts_with(is_lowercase) => name.replace(is_lowercase, "").into(),
            _ => name.to_ascii_uppercase().into(),
        };
        Ok(Property { name, bracketed, line })
    }
}
