//! The stream under the XML reader, which counts lines and keeps to the limits.

use std::io::{self, BufRead, Read};

use crate::{Limit, MAX_FILE_BYTES};

pub struct Source<R> {
    inner: R,
    pub line: usize,
    /// The limit that stopped the reading, if one did.
    pub exceeded: Option<Limit>,
    total: u64,
    /// The bytes read of the current XML event. The reader holds a whole event in memory, so this has its own limit.
    in_piece: u64,
}

impl<R: BufRead> Source<R> {
    pub fn new(inner: R) -> Source<R> {
        Source { inner, line: 1, exceeded: None, total: 0, in_piece: 0 }
    }

    pub fn begin_piece(&mut self) {
        self.in_piece = 0;
    }
}

impl<R: BufRead> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl<R: BufRead> BufRead for Source<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.total >> 20 >= Limit::DatabaseMegabytes.most() as u64 {
            self.exceeded = Some(Limit::DatabaseMegabytes);
        } else if self.in_piece > MAX_FILE_BYTES {
            self.exceeded = Some(Limit::FileMegabytes);
        }
        if self.exceeded.is_some() { Err(io::ErrorKind::FileTooLarge.into()) } else { self.inner.fill_buf() }
    }

    fn consume(&mut self, length: usize) {
        // What is consumed was just filled, so this reads nothing.
        if length > 0
            && let Ok(buffer) = self.inner.fill_buf()
        {
            self.line += buffer.iter().take(length).filter(|&&byte| byte == b'\n').count();
        }
        (self.total, self.in_piece) = (self.total + length as u64, self.in_piece + length as u64);
        self.inner.consume(length);
    }
}
