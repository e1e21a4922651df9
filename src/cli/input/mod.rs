//! Reading: from sources to lines, from lines to records, and from records to chunks.

mod lines;
mod records;
mod source;

use std::io;
use std::vec;

use lines::Lines;
use records::{Record, Records};
pub(super) use source::Source;

use crate::grid::Grid;

/// A run of the input.
#[derive(Default)]
pub(super) struct Chunk {
    pub(super) puzzles: Vec<Grid>,
    pub(super) faults: Vec<Fault>,
    /// How much input it stands for.
    pub(super) bytes: u64,
}

/// A record or a source that could not be read.
pub(super) struct Fault {
    /// How many of the chunk's puzzles come before it.
    pub(super) after: usize,
    pub(super) message: String,
    pub(super) is_record: bool,
}

impl Chunk {
    fn len(&self) -> usize {
        self.puzzles.len() + self.faults.len()
    }

    #[inline]
    fn push(&mut self, record: Record, source: &Source) {
        match record {
            Ok(puzzle) => self.puzzles.push(puzzle),
            Err(flaw) => self.push_fault(format!("{source}, {flaw}"), true),
        }
    }

    fn push_fault(&mut self, message: String, is_record: bool) {
        self.faults.push(Fault { after: self.puzzles.len(), message, is_record });
    }
}

/// The records of each source in turn.
pub(super) struct Input {
    waiting: vec::IntoIter<Source>,
    open: Option<(Source, Reader)>,
}

impl Input {
    pub(super) fn new(sources: Vec<Source>) -> Self {
        Self { waiting: sources.into_iter(), open: None }
    }

    /// About `most` records, or fewer if it would have to wait for more.
    pub(super) fn next_chunk(&mut self, most: usize) -> Option<Chunk> {
        let mut chunk = Chunk { puzzles: Vec::with_capacity(most), ..Chunk::default() };
        while chunk.len() == 0 {
            let (source, reader) = if let Some((source, reader)) = self.open.take() {
                (source, Ok(reader))
            } else {
                let source = self.waiting.next()?;
                let reader = Reader::open(&source);
                (source, reader)
            };
            match reader.and_then(|reader| reader.fill(&mut chunk, most, &source)) {
                Ok(rest) => self.open = rest.map(|reader| (source, reader)),
                Err(error) => chunk.push_fault(format!("cannot read {source}: {error}"), false),
            }
        }
        Some(chunk)
    }
}

struct Reader {
    lines: Lines,
    records: Records,
}

impl Reader {
    fn open(source: &Source) -> io::Result<Self> {
        Ok(Self { lines: Lines::new(source.open()?), records: Records::default() })
    }

    /// Adds records to `chunk`, and returns the reader unless it has reached its end.
    fn fill(mut self, chunk: &mut Chunk, most: usize, source: &Source) -> io::Result<Option<Self>> {
        while chunk.len() < most && (chunk.len() == 0 || self.lines.is_ready()) {
            let read = self.lines.advance(|line| {
                self.records.feed(line, &mut |record| chunk.push(record, source));
            })?;
            chunk.bytes += read as u64;
            if read == 0 {
                self.records.interrupt(&mut |record| chunk.push(record, source));
                return Ok(None);
            }
            if self.records.is_between_records() {
                let room = most.saturating_sub(chunk.len());
                chunk.bytes += self.lines.take_clean(room, &mut chunk.puzzles) as u64;
            }
        }
        Ok(Some(self))
    }
}
