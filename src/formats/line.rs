//! 81 cells in reading order, with `0` or `.` for blanks.

use super::error::{Fault, ParseError};
use crate::grid::{Cell, Digit, Grid};

/// White space, and the invisible marks that editors and chat programs leave in copied text.
pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

impl Grid {
    /// Reads a line that is 81 cells and nothing else. It has no branch for each cell, so that it
    /// compiles to a few vector instructions.
    #[inline]
    pub(crate) fn from_clean_line(line: &[u8]) -> Option<Self> {
        let mut values: [u8; Cell::COUNT] = line.try_into().ok()?;
        let mut highest = 0;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
            highest = highest.max(*value);
        }
        (highest <= 9).then(|| Self::from_values(values))
    }
}

/// The grid, if `text` is 81 digits and dots with nothing else but white space.
pub(crate) fn plain_line(text: &str) -> Option<Grid> {
    parse(text).ok()
}

pub(super) fn parse(text: &str) -> Result<Grid, ParseError> {
    if let Some(grid) = Grid::from_clean_line(text.as_bytes()) {
        return Ok(grid);
    }
    let mut grid = Grid::EMPTY;
    let mut count = 0;
    for (offset, found) in text.chars().enumerate().filter(|&(_, found)| !is_spacing(found)) {
        let cell = Cell::new(count / 9, count % 9);
        let digit = Digit::from_char(found);
        if digit.is_none() && !matches!(found, '0' | '.') {
            return Err(Fault::Character { found, character: offset + 1, cell }.into());
        }
        if let Some(cell) = cell {
            grid.set(cell, digit);
        }
        count += 1;
    }
    match count {
        Cell::COUNT => Ok(grid),
        0 => Err(Fault::Empty.into()),
        _ => Err(Fault::CellCount(count).into()),
    }
}
