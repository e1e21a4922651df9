//! Nine lines with borders round the boxes, for people to read.

use std::fmt;

use crate::grid::{Digit, Grid, HouseKind};

const BORDER: &str = "+-------+-------+-------+";

/// Prints a grid as nine rows with borders round the boxes, without a final line end.
#[derive(Clone, Copy, Debug)]
pub struct Boxed<'a>(pub &'a Grid);

impl fmt::Display for Boxed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in HouseKind::Row.houses() {
            if row.index() % 3 == 0 {
                writeln!(f, "{BORDER}")?;
            }
            for (column, cell) in row.cells().iter().enumerate() {
                let border = if column % 3 == 0 { "| " } else { "" };
                write!(f, "{border}{} ", self.0.get(cell).map_or('.', Digit::to_char))?;
            }
            writeln!(f, "|")?;
        }
        f.write_str(BORDER)
    }
}
