//! Splits bytes into lines that end in LF, CR LF or CR, and takes lists of clean lines at speed.

use std::mem;

use super::encoding::characters;
use super::text::Text;
use super::{LONGEST_LINE, Sink};
use crate::grid::{Cell, Grid};

#[derive(Default)]
pub(super) struct Lines {
    pub(super) text: Text,
    /// The start of a line whose end has yet to come.
    partial: Vec<u8>,
    length: Length,
    after_carriage_return: bool,
    /// How many lines have ended.
    count: u64,
}

/// What has become of the line under way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Length {
    #[default]
    Usual,
    /// It is too long to hold, but its format can be read in pieces.
    Pieces,
    Refused,
}

impl Lines {
    /// Takes up to about `most` lines, and returns how many bytes that was.
    #[inline]
    pub(super) fn feed(&mut self, bytes: &[u8], most: usize, sink: &mut impl Sink) -> usize {
        let mut rest = bytes;
        let mut room = most;
        while room > 0 && !rest.is_empty() {
            if self.is_between_lines() && self.text.is_in_plain_list() {
                let first = self.count;
                rest = self.take_clean(rest, room, sink);
                room -= usize::try_from(self.count - first).unwrap_or(room);
            }
            if room > 0 {
                rest = self.take_line(rest);
                self.drain(sink);
                room -= 1;
            }
        }
        bytes.len() - rest.len()
    }

    pub(super) fn drain(&mut self, sink: &mut impl Sink) {
        self.text.outcomes().for_each(|outcome| sink.push(outcome));
    }

    pub(super) fn finish(&mut self) {
        if !self.partial.is_empty() || self.length != Length::Usual {
            self.end_line(&[]);
        }
        self.text.finish();
    }

    fn is_between_lines(&self) -> bool {
        self.partial.is_empty() && self.length == Length::Usual && !self.after_carriage_return
    }

    /// Takes lines that are 81 cells and nothing else, without searching for their ends.
    #[inline]
    fn take_clean<'a>(
        &mut self,
        mut rest: &'a [u8],
        most: usize,
        sink: &mut impl Sink,
    ) -> &'a [u8] {
        for _ in 0..most {
            let Some((line, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_at_checked(Cell::COUNT)
            else {
                break;
            };
            let Some(givens) = Grid::from_clean_line(line) else { break };
            self.count += 1;
            sink.push_clean(givens, self.count);
            rest = after;
        }
        rest
    }

    /// Takes bytes up to the next line end, or as many as a line may hold, and returns the rest.
    fn take_line<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if bytes.is_empty() {
            return bytes;
        }
        if mem::take(&mut self.after_carriage_return) && bytes[0] == b'\n' {
            return &bytes[1..];
        }
        let window = &bytes[..bytes.len().min(LONGEST_LINE + 1 - self.partial.len())];
        let Some(end) = memchr::memchr2(b'\n', b'\r', window) else {
            self.partial.extend_from_slice(window);
            if self.partial.len() > LONGEST_LINE {
                self.overflow();
            }
            return &bytes[window.len()..];
        };
        self.end_line(&bytes[..end]);
        match &bytes[end..] {
            [b'\r', b'\n', rest @ ..] => rest,
            rest => {
                self.after_carriage_return = rest == b"\r";
                &rest[1..]
            }
        }
    }

    fn overflow(&mut self) {
        // The last character may be unfinished, so it waits for the next piece.
        let last = self.partial.iter().rev().take(4).position(|byte| byte & 0xc0 != 0x80);
        let cut = self.partial.len() - last.map_or(0, |back| back + 1);
        if self.length != Length::Refused {
            let piece = characters(&self.partial[..cut]);
            let is_taken = self.text.piece(self.count + 1, &piece, self.length == Length::Usual);
            self.length = if is_taken { Length::Pieces } else { Length::Refused };
        }
        self.partial.drain(..cut);
    }

    fn end_line(&mut self, end: &[u8]) {
        self.count += 1;
        let bytes = if self.partial.is_empty() {
            end
        } else {
            self.partial.extend_from_slice(end);
            &self.partial
        };
        match mem::take(&mut self.length) {
            Length::Usual => self.text.line(self.count, &characters(bytes)),
            Length::Pieces => _ = self.text.piece(self.count, &(characters(bytes) + "\n"), false),
            Length::Refused => {}
        }
        self.partial.clear();
    }
}
