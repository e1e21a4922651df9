//! Text to grids and back, a format a file.
//!
//! [`Grid`] implements [`FromStr`] through this module. It takes 81 cells with `0` or `.` for
//! blanks and any white space between them, or a JSON array of nine rows.
//!
//! ```
//! use ninefold::grid::Grid;
//!
//! let error = ".".repeat(80).parse::<Grid>().unwrap_err();
//! assert_eq!(error.to_string(), "80 cells, one short");
//! ```

mod boxed;
mod error;
mod json;
mod line;
mod link;
mod read;
mod record;
mod serde_impls;
mod write;

use std::str::FromStr;

pub use boxed::Boxed;
pub use error::ParseError;
#[cfg(feature = "cli")]
pub(crate) use read::Reader;
pub use read::{ReadError, read};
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
        let content = text.trim_start_matches(line::is_spacing);
        if content.starts_with('[') { json::parse(content) } else { line::parse(text) }
    }
}
