//! HoDoKu's library line: `:technique:digits:cells:struck:…`, with `+` before each entered digit.

use super::sheet::{Entry, Sheet};
use crate::grid::{Cell, Digit};

/// The position, if `line` is a library line.
pub(super) fn read(line: &str) -> Option<Result<Sheet, String>> {
    let [technique, _, cells, struck, ..] =
        line.trim_ascii_start().strip_prefix(':')?.split(':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    (technique.starts_with(|first: char| first.is_ascii_digit()) && cells.len() > 40)
        .then(|| position(cells.trim_ascii(), struck))
}

fn position(cells: &str, struck: &str) -> Result<Sheet, String> {
    let mut sheet = Sheet::of(&entries(cells))?;
    for item in struck.split_ascii_whitespace() {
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
    for entry in Entry::each(cells) {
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
