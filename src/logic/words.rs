//! Phrases that the explanations share.

use std::fmt::Display;

use super::Node;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House};

/// `a, b and c`.
pub(super) fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    join(&strings(items), "and")
}

/// `a, b or c`.
pub(super) fn any_of(items: impl IntoIterator<Item: Display>) -> String {
    join(&strings(items), "or")
}

fn strings(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut strings = Vec::new();
    for item in items {
        strings.push(item.to_string());
    }
    strings
}

fn join(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// `row 2`, or `rows 2, 5 and 8`. The houses are of one kind.
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [] => String::new(),
        [only] => only.to_string(),
        [first, ..] => {
            format!("{}s {}", first.kind(), all_of(houses.iter().map(|house| house.index() + 1)))
        }
    }
}

/// A count in words, so that it cannot be taken for a digit on the board.
pub(super) fn number(count: usize) -> &'static str {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NUMBERS.get(count).unwrap_or(&"many")
}

/// The wording that agrees with `count`.
pub(super) const fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// `a 4`, or `an 8`.
pub(super) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// `r1c2 is 4`, or `one of r1c2 and r1c3 is 4`.
pub(super) fn is(Node { cells, digit }: Node) -> String {
    format!("{}{} is {digit}", agree(cells.len(), "", "one of "), all_of(cells))
}

/// `r1c2 is not 4`, or `r1c2 and r1c3 are not 4`.
pub(super) fn is_not(Node { cells, digit }: Node) -> String {
    format!("{} {} not {digit}", all_of(cells), agree(cells.len(), "is", "are"))
}

/// The sentence that says why `targets` cannot be `digit`, once one of `holders` must be.
pub(super) fn sees_all(targets: CellSet, holders: CellSet, digit: Digit) -> String {
    format!(
        "{} {} a row, column or box with {}{}, so {} there would clash whichever holds it.",
        all_of(targets),
        agree(targets.len(), "shares", "each share"),
        if holders.len() == 2 { "both " } else { "each of " },
        all_of(holders),
        a(digit)
    )
}

/// `4 and 5 from r1c2; 7 from r1c3 and r2c3`. Digits that leave the same cells go together.
pub(super) fn removals(candidates: &[Candidate]) -> String {
    let cells_of = |digit: Digit| -> CellSet {
        candidates.iter().filter(|each| each.digit == digit).map(|each| each.cell).collect()
    };
    let mut parts = Vec::new();
    let mut left = DigitSet::ALL.filter(|digit| !cells_of(digit).is_empty());
    while let Some(cells) = left.first().map(cells_of) {
        let digits = left.filter(|digit| cells_of(digit) == cells);
        parts.push(format!("{} from {}", all_of(digits), all_of(cells)));
        left -= digits;
    }
    parts.join("; ")
}
