//! HoDoKu's library line: `:technique:digits:cells:struck:…`, with `+` before each entered digit.

use super::sheet::{Entry, Sheet};
use crate::grid::{Cell, Digit};

/// The position, if `line` is a library line.
pub(super) fn read(line: &str) -> Option<Result<Sheet, String>> {
    let mut fields = line.trim_start().strip_prefix(':')?.split(':');
    let technique = fields.next()?;
    let (cells, struck) = (fields.nth(1)?, fields.next()?);
    (technique.starts_with(|first: char| first.is_ascii_digit()) && cells.len() > 40)
        .then(|| position(cells.trim(), struck))
}

fn position(cells: &str, struck: &str) -> Result<Sheet, String> {
    let mut sheet = Sheet::of(&entries(cells))?;
    for item in struck.split_whitespace() {
        let (digit, cell) = candidate(item).ok_or_else(|| {
            format!("the struck candidate {item:.8} is not a digit, a row and a column")
        })?;
        sheet.marks_mut(cell).remove(digit);
    }
    Ok(sheet)
}

/// An entry for each character of `cells`, or for `+` and a digit.
pub(super) fn entries(cells: &str) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(Cell::COUNT);
    for entry in cells.chars().map(Entry::of) {
        match (entries.last_mut(), entry) {
            (Some(last @ Entry::Stray('+')), Entry::Given(digit)) => *last = Entry::Entered(digit),
            _ => entries.push(entry),
        }
    }
    entries
}

fn candidate(item: &str) -> Option<(Digit, Cell)> {
    let digits: Option<Vec<Digit>> = item.chars().map(Digit::from_char).collect();
    let [digit, row, column] = digits?[..] else { return None };
    Some((digit, Cell::new(row.index(), column.index())?))
}
