//! Nine characters a cell, each its digit or a blank: the 729-character string of Sukaku Explainer.

use super::sheet::{Entry, Sheet, miscount};
use crate::grid::{Cell, Digit, DigitSet};

const LENGTH: usize = Cell::COUNT * Digit::COUNT;

/// The position, if `word` is about the right length.
pub(super) fn read(word: &str) -> Option<Result<Sheet, String>> {
    (word.len().abs_diff(LENGTH) < 40).then(|| position(word))
}

fn position(word: &str) -> Result<Sheet, String> {
    if word.len() != LENGTH {
        return Err(format!(
            "a string of candidates has {}",
            miscount(word.len(), LENGTH, "character")
        ));
    }
    let entries = Cell::all().zip(word.as_bytes().chunks(Digit::COUNT)).map(|(cell, places)| {
        entry(places)
            .ok_or_else(|| format!("the candidates of {cell} are not 1 to 9 in their places"))
    });
    Ok(Sheet::of(&entries.collect::<Result<Vec<_>, _>>()?)?)
}

/// One cell. The format cannot tell a given from a last candidate, so that counts as given.
pub(super) fn entry(places: &[u8]) -> Option<Entry> {
    let mut marks = DigitSet::EMPTY;
    for (digit, &found) in Digit::all().zip(places) {
        match found {
            b'.' | b'0' => {}
            _ if char::from(found) == digit.to_char() => marks.insert(digit),
            _ => return None,
        }
    }
    (places.len() == Digit::COUNT).then(|| marks.single().map_or(Entry::Marks(marks), Entry::Given))
}
