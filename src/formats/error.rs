//! Why a text is not a grid.

use std::fmt;

use crate::grid::Cell;

/// Why a text could not be read as a grid. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no cells: a puzzle has 81")]
    Empty,
    #[error("{}", Miscount { found: *.0, wanted: Cell::COUNT, of: "cell" })]
    CellCount(usize),
    #[error(
        "{found:?} at character {character}{} is not a digit or a blank (0 or .)",
        cell.map(|cell| format!(" ({cell})")).unwrap_or_default()
    )]
    Character { found: char, character: usize, cell: Option<Cell> },
    #[error("the link's position is cut short or damaged at {0}")]
    Link(Cell),
    #[error("the link's position runs on past its last cell")]
    LongLink,
    #[error("there is more than one puzzle")]
    Several,
    /// The message of a `ReadError`.
    #[error("{0}")]
    Read(String),
}

/// Prints as "80 cells, one short".
pub(super) struct Miscount {
    pub(super) found: usize,
    pub(super) wanted: usize,
    pub(super) of: &'static str,
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, wanted, of } = *self;
        write!(f, "{found} {of}{}, ", if found == 1 { "" } else { "s" })?;
        match found.abs_diff(wanted) {
            1 => f.write_str("one")?,
            gap => write!(f, "{gap}")?,
        }
        f.write_str(if found < wanted { " short" } else { " too many" })
    }
}
