//! Text to puzzles and back.
//!
//! [`read`] finds the puzzles in a file of any usual format, as [`Record`]s, and a record writes
//! itself in each [`Format`]. Where a text is known to be 81 cells, with `0` or `.` for blanks and
//! any white space between them, [`Grid`] implements [`FromStr`].
//!
//! ```
//! use ninefold::grid::Grid;
//!
//! let error = ".".repeat(80).parse::<Grid>().unwrap_err();
//! assert_eq!(error.to_string(), "80 cells, one short");
//! ```

#![expect(clippy::doc_markdown, reason = "HoDoKu, SadMan and the like are names, not code")]

mod boxed;
mod error;
mod line;
mod link;
mod read;
mod record;
mod serde_impls;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

pub use boxed::Boxed;
pub use error::ParseError;
pub use read::{ReadError, read};
#[cfg(feature = "cli")]
pub(crate) use read::{Reader, Sink};
pub use record::Record;
pub use write::Format;
#[allow(unused_imports, reason = "the page is their user")]
pub(crate) use {
    line::plain_line,
    link::{position_fragment, puzzle_fragment, read_fragment},
};

use crate::grid::Grid;

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        line::parse(text)
    }
}
