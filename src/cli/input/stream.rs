//! Feeds one source to the reader, without ever keeping an answer waiting for long.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::{Chunk, Item, Source};
use crate::formats::{ReadError, Reader, Record, Sink};
use crate::grid::Grid;

/// A chunk ends with the buffer, so this is enough for the largest.
const BUFFER: usize = 256 * 1024;

/// How long a puzzle waits on a pipe or a terminal for lines that might add to it.
const PATIENCE: Duration = Duration::from_millis(100);

type Bytes = BufReader<Box<dyn Read + Send>>;

pub(super) struct Stream {
    supply: Supply,
    reader: Reader,
}

enum Supply {
    Ready(Bytes),
    /// Another thread is waiting for bytes, since a read cannot be given a time limit.
    Awaited(Receiver<io::Result<Option<Bytes>>>),
}

impl Stream {
    pub(super) fn open(source: &Source) -> io::Result<Self> {
        let supply = Supply::Ready(BufReader::with_capacity(BUFFER, source.open()?));
        Ok(Self { supply, reader: Reader::default() })
    }

    /// Adds records to `chunk`, and returns the stream unless it has reached its end.
    pub(super) fn fill<T: Item>(
        self,
        chunk: &mut Chunk<T>,
        most: usize,
        source: &Source,
    ) -> io::Result<Option<Self>> {
        let Self { supply, mut reader } = self;
        let refilled = match supply {
            Supply::Ready(bytes)
                if bytes.buffer().is_empty() && reader.is_holding() && source.size().is_none() =>
            {
                let awaited = refill_aside(bytes)?;
                let Ok(refilled) = awaited.recv_timeout(PATIENCE) else {
                    reader.release(&mut Filling { chunk, source });
                    return Ok(Some(Self { supply: Supply::Awaited(awaited), reader }));
                };
                refilled
            }
            Supply::Ready(bytes) => refill(bytes),
            Supply::Awaited(awaited) => awaited.recv().map_err(io::Error::other)?,
        };
        let Some(mut bytes) = refilled? else {
            reader.finish(&mut Filling { chunk, source });
            return Ok(None);
        };
        while chunk.len() < most && !bytes.buffer().is_empty() {
            let room = most - chunk.len();
            let taken = reader.feed(bytes.buffer(), room, &mut Filling { chunk, source });
            bytes.consume(taken);
            chunk.bytes += taken as u64;
        }
        Ok(Some(Self { supply: Supply::Ready(bytes), reader }))
    }
}

/// A chunk, as the reader of one source sees it.
struct Filling<'a, T> {
    chunk: &'a mut Chunk<T>,
    source: &'a Source,
}

impl<T: Item> Sink for Filling<'_, T> {
    fn push(&mut self, outcome: Result<Record, ReadError>) {
        let Self { chunk, source } = self;
        match outcome {
            Ok(record) => chunk.puzzles.push(T::of(record)),
            Err(error) if error.line().is_some() => {
                chunk.push_fault(format!("{source}, {error}"), true);
            }
            Err(error) => chunk.push_fault(format!("{source}: {error}"), false),
        }
    }

    #[inline]
    fn push_clean(&mut self, givens: Grid, line: u64) {
        self.chunk.puzzles.push(T::of_clean(givens, line));
    }
}

/// Waits until `bytes` has some at hand, and returns it unless it has ended.
fn refill(mut bytes: Bytes) -> io::Result<Option<Bytes>> {
    loop {
        return match bytes.fill_buf() {
            Ok([]) => Ok(None),
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
        };
    }
}

fn refill_aside(bytes: Bytes) -> io::Result<Receiver<io::Result<Option<Bytes>>>> {
    let (sender, awaited) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || drop(sender.send(refill(bytes))))?;
    Ok(awaited)
}
