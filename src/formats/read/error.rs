//! Why part of a text could not be read.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

/// Why a puzzle could not be read. It prints as a clause that names the place and the cause, such
/// as `line 2: 80 cells, one short`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    lines: Option<RangeInclusive<u64>>,
    cause: String,
}

impl ReadError {
    /// The line that the fault starts on, counted from 1, unless it is of the text as a whole.
    pub fn line(&self) -> Option<u64> {
        self.lines.as_ref().map(|lines| *lines.start())
    }

    pub(super) const fn at(line: u64, cause: String) -> Self {
        Self::over(line, line, cause)
    }

    pub(super) const fn over(first: u64, last: u64, cause: String) -> Self {
        Self { lines: Some(first..=last), cause }
    }

    pub(super) const fn whole(cause: String) -> Self {
        Self { lines: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lines.clone().map(RangeInclusive::into_inner) {
            Some((first, last)) if first == last => write!(f, "line {first}: ")?,
            Some((first, last)) => write!(f, "lines {first} to {last}: ")?,
            None => {}
        }
        // A cause may quote the input, which must not be able to drive a terminal.
        self.cause
            .chars()
            .try_for_each(|found| f.write_char(if found.is_control() { '\u{fffd}' } else { found }))
    }
}
