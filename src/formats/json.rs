//! A JSON array of nine rows, such as `[["5","3",".",…],…]`. Numbers serve as well as strings.

use serde_json::Value;

use super::error::{Fault, ParseError};
use crate::grid::{Cell, Digit, Grid};

pub(super) fn parse(text: &str) -> Result<Grid, ParseError> {
    let rows: Vec<Vec<Value>> =
        serde_json::from_str(text).map_err(|error| Fault::Json(error.to_string()))?;
    if rows.len() != 9 {
        return Err(Fault::RowCount(rows.len()).into());
    }
    if let Some(index) = rows.iter().position(|row| row.len() != 9) {
        return Err(Fault::RowLength { row: index + 1, cells: rows[index].len() }.into());
    }
    let mut grid = Grid::EMPTY;
    for (cell, value) in Cell::all().zip(rows.iter().flatten()) {
        let number =
            number(value).ok_or_else(|| Fault::JsonCell { found: excerpt(value), cell })?;
        grid.set(cell, Digit::new(number));
    }
    Ok(grid)
}

/// A cell's digit, or 0 for a blank.
fn number(value: &Value) -> Option<u8> {
    match value {
        Value::Null => Some(0),
        Value::Number(number) => u8::try_from(number.as_u64()?).ok().filter(|&number| number <= 9),
        Value::String(text) => match text.trim().as_bytes() {
            [] | [b'.'] => Some(0),
            [digit @ b'0'..=b'9'] => Some(digit - b'0'),
            _ => None,
        },
        _ => None,
    }
}

/// Enough of a value to find it by, however long it is.
fn excerpt(value: &Value) -> String {
    const LONGEST: usize = 20;
    let text = value.to_string();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
