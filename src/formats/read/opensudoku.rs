//! A game that OpenSudoku exports: `version: N`, then `value|notes|editable|` for each cell.

use super::sheet::{Entry, Sheet, digit_set};
use crate::grid::{Cell, Digit, DigitSet, Grid};

/// The game, if `data` is one.
pub(super) fn read(data: &str) -> Option<Result<Sheet, String>> {
    let (version, cells) = data.strip_prefix("version: ")?.split_once([' ', '\n'])?;
    let fields: Vec<&str> =
        cells.trim_ascii().split('|').filter(|field| !field.is_empty()).collect();
    let width = fields.len() / Cell::COUNT;
    if width < 3 || !fields.len().is_multiple_of(Cell::COUNT) {
        return Some(Err("the OpenSudoku game does not have 81 whole cells".into()));
    }
    let mut sheet = Sheet::from(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        match entry(version, fields) {
            Some(entry) => sheet.set(cell, entry),
            None => return Some(Err(format!("{cell} of the OpenSudoku game is damaged"))),
        }
    }
    Some(Ok(sheet))
}

fn entry(version: &str, fields: &[&str]) -> Option<Entry> {
    let [value, notes @ .., editable] = fields else { return None };
    // Later versions have two kinds of note, and then a colour.
    let marks = notes
        .iter()
        .take(2)
        .try_fold(DigitSet::EMPTY, |all, note| Some(all | marks(version, note)?))?;
    match (Entry::of_field(value), *editable) {
        (Entry::Given(digit), "0") => Some(Entry::Given(digit)),
        (Entry::Given(digit), "1") => Some(Entry::Entered(digit)),
        (Entry::Blank(_), _) if marks.is_empty() => Some(Entry::EMPTY),
        (Entry::Blank(_), _) => Some(Entry::Marks(marks)),
        _ => None,
    }
}

/// Notes were a list with commas in the first version, and have been a bit mask since.
fn marks(version: &str, note: &str) -> Option<DigitSet> {
    if version == "1" || note == "-" {
        return digit_set(&note.replace([',', '-'], ""));
    }
    let mask: u16 = note.parse().ok()?;
    Some(Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect())
}
