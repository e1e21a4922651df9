//! Splits a stream into lines, in bounded memory, without ever waiting longer than it must.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use crate::grid::{Cell, Grid};

/// The most bytes in a line, or in a record of several. A puzzle needs a few hundred.
pub(super) const LONGEST: usize = 64 * 1024;

/// A chunk ends with the buffer, so this is enough for the largest.
const BUFFER: usize = 256 * 1024;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: u64,
    /// Without the line end. A line over [`LONGEST`] is cut short, though never to that or less.
    pub(super) bytes: &'a [u8],
}

/// Lines that end in LF, CR LF or CR.
pub(super) struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    /// The start of a line whose end has yet to come.
    partial: Vec<u8>,
    after_carriage_return: bool,
    count: u64,
}

impl Lines {
    pub(super) fn new(reader: Box<dyn Read + Send>) -> Self {
        let reader = BufReader::with_capacity(BUFFER, reader);
        Self { reader, partial: Vec::new(), after_carriage_return: false, count: 0 }
    }

    /// Whether [`Self::advance`] is sure not to wait.
    pub(super) fn is_ready(&self) -> bool {
        !self.reader.buffer().is_empty()
    }

    /// Takes up to `most` lines at hand that are 81 cells and nothing else, without searching for
    /// their ends. Returns how many bytes it took.
    pub(super) fn take_clean(&mut self, most: usize, puzzles: &mut Vec<Grid>) -> usize {
        if self.after_carriage_return || !self.partial.is_empty() {
            return 0;
        }
        let mut rest = self.reader.buffer();
        for _ in 0..most {
            let Some((line, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_at_checked(Cell::COUNT)
            else {
                break;
            };
            let Some(puzzle) = Grid::from_clean_line(line) else { break };
            puzzles.push(puzzle);
            self.count += 1;
            rest = after;
        }
        let taken = self.reader.buffer().len() - rest.len();
        self.reader.consume(taken);
        taken
    }

    /// Takes the bytes at hand up to the next line end, and calls `visit` if that completes a
    /// line. Returns how many it took, which is 0 only at the end of the stream.
    #[inline]
    pub(super) fn advance(&mut self, visit: impl FnOnce(Line<'_>)) -> io::Result<usize> {
        if !self.is_ready() {
            self.refill()?;
        }
        let buffer = self.reader.buffer();
        if mem::take(&mut self.after_carriage_return) && buffer.first() == Some(&b'\n') {
            self.reader.consume(1);
            return Ok(1);
        }
        let end = memchr::memchr2(b'\n', b'\r', buffer);
        let mut bytes = &buffer[..end.unwrap_or(buffer.len())];
        if end.is_none() || !self.partial.is_empty() {
            let room = LONGEST + 1 - self.partial.len();
            self.partial.extend_from_slice(&bytes[..bytes.len().min(room)]);
            bytes = &self.partial;
        }
        if end.is_some() || (buffer.is_empty() && !bytes.is_empty()) {
            self.count += 1;
            visit(Line { number: self.count, bytes });
            self.partial.clear();
        }
        let taken = match end {
            Some(end) if buffer[end..].starts_with(b"\r\n") => end + 2,
            Some(end) => end + 1,
            None => buffer.len(),
        };
        self.after_carriage_return = buffer[..taken].ends_with(b"\r");
        self.reader.consume(taken);
        Ok(taken)
    }

    fn refill(&mut self) -> io::Result<()> {
        let at_start = self.count == 0 && self.partial.is_empty();
        loop {
            return match self.reader.fill_buf() {
                Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..]) if at_start => {
                    Err(io::Error::new(ErrorKind::InvalidData, "it is UTF-16; save it as UTF-8"))
                }
                Ok(_) => Ok(()),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => Err(error),
            };
        }
    }
}
