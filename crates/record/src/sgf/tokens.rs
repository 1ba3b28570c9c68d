//! SGF's syntax, without its meaning.

use super::{SgfError, SgfFault, excerpt};

#[derive(Debug)]
pub enum Token {
    Open,
    Close,
    Node,
    Property(Property),
}

#[derive(Debug)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn error(&self, fault: SgfFault) -> SgfError {
        SgfError { line: self.line, fault }
    }

    /// Every kind of line end comes out as a line feed.
    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = self.rest.strip_prefix("\r\n").unwrap_or(&self.rest[next.len_utf8()..]);
        let next = if next == '\r' { '\n' } else { next };
        self.line += usize::from(next == '\n');
        Some(next)
    }

    fn skip_space(&mut self) {
        while self.rest.starts_with(char::is_whitespace) {
            self.take();
        }
    }

    /// Skips any text around the games, up to and including the next `(;`.
    pub fn start_game(&mut self) -> bool {
        while let Some(next) = self.take() {
            if next == '(' {
                self.skip_space();
                if let Some(rest) = self.rest.strip_prefix(';') {
                    self.rest = rest;
                    return true;
                }
            }
        }
        false
    }

    /// The next token of a game that is still open.
    pub fn next(&mut self) -> Result<Token, SgfError> {
        self.skip_space();
        let (name, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        if name.is_empty() {
            return match self.take() {
                Some('(') => Ok(Token::Open),
                Some(')') => Ok(Token::Close),
                Some(';') => Ok(Token::Node),
                Some(other) => Err(self.error(SgfFault::Unexpected(other))),
                None => Err(self.error(SgfFault::CutShort)),
            };
        }
        self.rest = rest;
        let mut values = Vec::new();
        while self.rest.trim_start().starts_with('[') {
            self.skip_space();
            self.take();
            values.push(self.value().ok_or_else(|| self.error(SgfFault::CutShort))?);
        }
        if values.is_empty() {
            let is_cut = self.rest.trim().is_empty();
            return Err(self.error(if is_cut { SgfFault::CutShort } else { SgfFault::NoValue(excerpt(name)) }));
        }
        Ok(Token::Property(Property { name: name.to_ascii_uppercase(), values }))
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.take()? {
                ']' => return Some(value),
                '\\' => value.extend(Some(self.take()?).filter(|&escaped| escaped != '\n')),
                other => value.push(other),
            }
        }
    }
}
