//! Text to puzzles and back.
//!
//! [`read`] finds the puzzles in a file of any usual format, as [`Record`]s, and a record writes
//! itself in each [`Format`]. For a text of one puzzle, [`Grid`] implements [`FromStr`].
//!
//! ```
//! use ninefold::grid::Grid;
//!
//! let board = format!("{:?}", [[0; 9]; 9]);
//! assert_eq!(board.parse(), Ok(Grid::EMPTY));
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
use error::Fault;
pub use error::ParseError;
pub(crate) use line::plain_line;
pub(crate) use link::{position_fragment, puzzle_fragment, read_fragment};
pub use read::{ReadError, read};
pub(crate) use read::{Reader, Sink};
pub use record::Record;
pub use write::Format;

use crate::grid::Grid;

/// The givens of a text that holds one puzzle, in any format that [`read`] knows.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        line::parse(text).or_else(|as_line| {
            let is_one_word = text.split_whitespace().nth(1).is_none() && !text.contains(',');
            let mut records = read(text.as_bytes());
            match (records.next(), records.next()) {
                (Some(Ok(record)), None) => Ok(*record.givens()),
                (Some(Ok(_)), Some(Ok(_))) => Err(Fault::Several.into()),
                (Some(Err(error)), _) | (_, Some(Err(error))) if !is_one_word => {
                    Err(Fault::Read(error.to_string()).into())
                }
                _ => Err(as_line),
            }
        })
    }
}
