//! Reading: from sources to records, and from records to chunks.

mod source;

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::vec;

pub(super) use source::Source;

use crate::formats::{ReadError, Reader, Record};
use crate::grid::Grid;

/// A chunk ends with the buffer, so this is enough for the largest.
const BUFFER: usize = 256 * 1024;

/// What a command keeps of each record.
pub(super) trait Item {
    fn of(record: Record) -> Self;
}

impl Item for Grid {
    #[inline]
    fn of(record: Record) -> Self {
        *record.givens()
    }
}

impl Item for Record {
    fn of(record: Record) -> Self {
        record
    }
}

/// A run of the input.
pub(super) struct Chunk<T> {
    pub(super) puzzles: Vec<T>,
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

impl<T: Item> Chunk<T> {
    fn len(&self) -> usize {
        self.puzzles.len() + self.faults.len()
    }

    #[inline]
    fn push(&mut self, record: Result<Record, ReadError>, source: &Source) {
        match record {
            Ok(record) => self.puzzles.push(T::of(record)),
            Err(error) => self.push_fault(format!("{source}, {error}"), true),
        }
    }

    fn push_fault(&mut self, message: String, is_record: bool) {
        self.faults.push(Fault { after: self.puzzles.len(), message, is_record });
    }
}

/// The records of each source in turn.
pub(super) struct Input {
    waiting: vec::IntoIter<Source>,
    open: Option<(Source, Stream)>,
}

impl Input {
    pub(super) fn new(sources: Vec<Source>) -> Self {
        Self { waiting: sources.into_iter(), open: None }
    }

    /// About `most` records, or fewer if it would have to wait for more.
    pub(super) fn next_chunk<T: Item>(&mut self, most: usize) -> Option<Chunk<T>> {
        let mut chunk = Chunk { puzzles: Vec::with_capacity(most), faults: Vec::new(), bytes: 0 };
        while chunk.len() == 0 {
            let (source, stream) = if let Some((source, stream)) = self.open.take() {
                (source, Ok(stream))
            } else {
                let source = self.waiting.next()?;
                let stream = Stream::open(&source);
                (source, stream)
            };
            match stream.and_then(|stream| stream.fill(&mut chunk, most, &source)) {
                Ok(rest) => self.open = rest.map(|stream| (source, stream)),
                Err(error) => chunk.push_fault(format!("cannot read {source}: {error}"), false),
            }
        }
        Some(chunk)
    }
}

struct Stream {
    bytes: BufReader<Box<dyn Read + Send>>,
    reader: Reader,
}

impl Stream {
    fn open(source: &Source) -> io::Result<Self> {
        Ok(Self {
            bytes: BufReader::with_capacity(BUFFER, source.open()?),
            reader: Reader::default(),
        })
    }

    /// Adds records to `chunk`, and returns the stream unless it has reached its end.
    fn fill<T: Item>(
        mut self,
        chunk: &mut Chunk<T>,
        most: usize,
        source: &Source,
    ) -> io::Result<Option<Self>> {
        while chunk.len() < most && (chunk.len() == 0 || !self.bytes.buffer().is_empty()) {
            let room = most - chunk.len();
            let emit = &mut |record| chunk.push(record, source);
            let taken = match self.bytes.fill_buf() {
                Ok([]) => {
                    self.reader.finish(emit);
                    return Ok(None);
                }
                Ok(bytes) => self.reader.feed(bytes, room, emit),
                Err(error) if error.kind() == ErrorKind::Interrupted => 0,
                Err(error) => return Err(error),
            };
            self.bytes.consume(taken);
            chunk.bytes += taken as u64;
        }
        Ok(Some(self))
    }
}
