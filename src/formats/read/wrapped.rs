//! Puzzles that spaces and line ends have broken apart.

use super::one_line;
use super::prose::{count, is_letter, runs};
use super::sheet::{is_cell, is_visible};
use crate::grid::{Cell, Grid};

/// Whether `line` should wait for the next, in case it ends in the start of a wrapped puzzle.
/// Short lines of nothing but cells need not: they are joined as rows.
pub(super) fn is_stub(line: &str, follows_cells: bool) -> bool {
    stub(line).is_some_and(|cells| {
        cells > 40 && !follows_cells || line.contains(is_letter) && !is_bare(line)
    })
}

fn stub(line: &str) -> Option<usize> {
    // E-mail marks a soft line end with `=`.
    let line = line.trim_end_matches([' ', '=']);
    let cells = line.bytes().rev().take_while(|&byte| is_cell(byte.into())).count();
    (10..Cell::COUNT).contains(&cells).then_some(cells)
}

/// The two lines as one, if a puzzle was wrapped from the end of the first to the second.
pub(super) fn joined(first: &str, second: &str) -> Option<String> {
    let second = second.trim_ascii_start();
    let after = second.trim_start_matches(is_cell);
    let (head, tail) = (stub(first)?, second.len() - after.len());
    // A number that starts the next line of a list is not the end of this one.
    let is_tail = after.trim_ascii().is_empty()
        || tail > 2 && !after.starts_with(is_letter) && one_line::read(after).is_empty();
    (head + tail == Cell::COUNT && is_tail)
        .then(|| [first.trim_end_matches([' ', '=']), second].concat())
}

/// Whether the runs of cells in `line` belong together, rather than to a broken puzzle and the
/// numbers beside it. In a list that `has_columns`, they never do.
pub(super) fn is_in_parts(line: &str, has_columns: bool) -> bool {
    let runs: Vec<usize> = runs(line, is_cell).map(str::len).collect();
    let cells: usize = runs.iter().sum();
    if line.len() > 400 || has_columns && runs.len() > 1 || ends_in_rating(line) {
        return false;
    }
    let is_in_bands = runs.iter().all(|&run| run < 40) && cells == Cell::COUNT;
    let has_typo =
        count(line, is_visible) == Cell::COUNT && cells > 77 && !line.contains([',', ';', '\t']);
    is_bare(line) || is_in_bands || has_typo
}

/// Whether `line` ends in a number such as 7.2 that cannot be the last of its cells.
fn ends_in_rating(line: &str) -> bool {
    line.trim_ascii().rsplit_once([' ', '\t']).is_some_and(|(cells, last)| {
        let is_column = line.contains('\t') && !cells.contains([' ', '\t']);
        matches!(
            last.as_bytes(),
            [b'0'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'9', b'.', b'0'..=b'9']
        ) && (!cells.contains('.') || is_column && cells.len() > 70)
    })
}

fn is_bare(line: &str) -> bool {
    line.trim_matches('=')
        .trim_start_matches(|found| is_cell(found) || !is_visible(found))
        .is_empty()
}

/// Watches for a whole text of just 81 cells, which is one puzzle however it has been scattered.
#[derive(Default)]
pub(super) struct Scatter {
    cells: Vec<u8>,
    first_line: Option<u64>,
    lines: usize,
    rows_of_nine: usize,
    is_ruled_out: bool,
}

impl Scatter {
    pub(super) const fn is_possible(&self) -> bool {
        !self.is_ruled_out
    }

    pub(super) const fn rule_out(&mut self) {
        self.is_ruled_out = true;
    }

    pub(super) fn push(&mut self, number: u64, line: &str) {
        if self.is_ruled_out || line.trim_ascii().is_empty() {
            return;
        }
        let before = self.cells.len();
        self.cells.extend(line.bytes().filter(|byte| !byte.is_ascii_whitespace()));
        self.first_line.get_or_insert(number);
        self.lines += 1;
        self.rows_of_nine += usize::from(self.cells.len() - before == 9);
        let has_strays = !self.cells.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
        let mixes_blanks = self.cells.contains(&b'0') && self.cells.contains(&b'.');
        let is_rated = before == 0 && line.len() > 70 && ends_in_rating(line);
        self.is_ruled_out =
            self.cells.len() > Cell::COUNT || has_strays || mixes_blanks || is_rated;
    }

    /// The puzzle and its first line. A grid with one row short and another long is not one.
    pub(super) fn puzzle(&self) -> Option<(Grid, u64)> {
        let is_grid = self.lines == 9 && self.rows_of_nine > 4;
        Grid::from_clean_line(&self.cells)
            .filter(|_| !self.is_ruled_out && !is_grid)
            .zip(self.first_line)
    }
}
