//! The reader.

mod records;

use std::collections::VecDeque;
use std::{iter, mem};

pub use records::Flaw as ReadError;
use records::Records;

use super::Record;

const LONGEST: usize = 64 * 1024;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    bytes: &'a [u8],
}

/// The puzzles in `bytes`, in order, with an error in place of each that cannot be read.
pub fn read(mut bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut reader = Some(Reader::default());
    let mut ready = VecDeque::new();
    let mut is_barren = !bytes.is_empty();
    iter::from_fn(move || {
        while ready.is_empty() {
            let emit = &mut |item| ready.push_back(item);
            if bytes.is_empty() {
                reader.take()?.finish(emit);
                if is_barren && ready.is_empty() {
                    return Some(Err(ReadError::at(0, "there is no puzzle in it")));
                }
            } else {
                bytes = &bytes[reader.as_mut()?.feed(bytes, 64, emit)..];
            }
        }
        is_barren = false;
        ready.pop_front()
    })
}

/// Takes a text in pieces of any size.
#[derive(Default)]
pub(crate) struct Reader {
    records: Records,
    partial: Vec<u8>,
    after_carriage_return: bool,
    count: u64,
}

impl Reader {
    /// Reads some of `bytes`, enough for about `most` records, and returns how many it took.
    pub(crate) fn feed(
        &mut self,
        bytes: &[u8],
        most: usize,
        emit: &mut impl FnMut(Result<Record, ReadError>),
    ) -> usize {
        let mut rest = bytes;
        for _ in 0..most {
            if rest.is_empty() {
                break;
            }
            if mem::take(&mut self.after_carriage_return) && rest[0] == b'\n' {
                rest = &rest[1..];
            }
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let room = LONGEST + 1 - self.partial.len();
            self.partial.extend_from_slice(&rest[..end.unwrap_or(rest.len()).min(room)]);
            let Some(end) = end else { return bytes.len() };
            self.after_carriage_return = rest[end] == b'\r';
            rest = &rest[end + 1..];
            self.end_line(emit);
        }
        bytes.len() - rest.len()
    }

    /// Ends the text.
    pub(crate) fn finish(mut self, emit: &mut impl FnMut(Result<Record, ReadError>)) {
        self.end_line(emit);
        self.records.interrupt(emit);
    }

    fn end_line(&mut self, emit: &mut impl FnMut(Result<Record, ReadError>)) {
        self.count += 1;
        self.records.feed(Line { number: self.count, bytes: &self.partial }, emit);
        self.partial.clear();
    }
}
