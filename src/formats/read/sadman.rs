//! The sections of a SadMan Sudoku file. `[Puzzle]` and `[State]` are ordinary grids.

use super::ReadError;
use super::puzzles::Puzzles;
use super::sheet::{Entry, Sheet, digit_set, miscount};
use crate::grid::{Cell, Grid};

/// Reads the nine lines of `[PencilMarks]`, and passes over those of `[Colours]`.
pub(super) struct Section {
    has_marks: bool,
    first: u64,
    rows: Vec<String>,
}

/// The name in a heading such as `[State]`, in lower case.
pub(super) fn heading(line: &str) -> Option<String> {
    let name = line.trim_ascii().strip_prefix('[')?.split_once(']')?.0;
    let name = (name.len() < 12).then(|| name.to_ascii_lowercase())?;
    matches!(&*name, "puzzle" | "state" | "pencilmarks" | "colours" | "colors").then_some(name)
}

impl Section {
    /// Starts the section `name`. There is none to return if it is an ordinary grid.
    pub(super) fn open(name: &str, line: u64, puzzles: &mut Puzzles) -> Option<Self> {
        puzzles.expect_state(name == "state");
        let section = Self { has_marks: name == "pencilmarks", first: line, rows: Vec::new() };
        (!matches!(name, "puzzle" | "state")).then_some(section)
    }

    /// Whether `line` can be its next row.
    pub(super) fn takes(&self, line: &str) -> bool {
        !self.has_marks || line.contains(',') || line.trim_ascii().is_empty()
    }

    /// Adds a line, and returns whether that was the last.
    pub(super) fn push(&mut self, line: &str) -> bool {
        if !line.trim_ascii().is_empty() {
            self.rows.push(line.into());
        }
        self.rows.len() == 9
    }

    pub(super) fn close(self, puzzles: &mut Puzzles) {
        if self.has_marks && !self.rows.is_empty() {
            match self.marks() {
                Ok(sheet) => puzzles.add_marks(sheet, self.first),
                Err(cause) => puzzles.flaw(ReadError::at(self.first, cause)),
            }
        }
    }

    fn marks(&self) -> Result<Sheet, String> {
        let fields: Vec<&str> = self.rows.iter().flat_map(|row| row.split(',')).collect();
        if let Some(row) = self.rows.iter().position(|row| row.split(',').count() != 9) {
            return Err(format!("row {} of the pencil marks does not have 9 cells", row + 1));
        } else if self.rows.len() != 9 {
            return Err(format!("the pencil marks have {}", miscount(self.rows.len(), 9, "row")));
        }
        let mut sheet = Sheet::from(Grid::EMPTY);
        // An empty field is a cell that the player has not marked, and 0 is one with nothing left.
        for (cell, field) in
            Cell::all().zip(fields).filter(|(_, field)| !field.trim_ascii().is_empty())
        {
            let marks = digit_set(field.trim_ascii().trim_start_matches('0'))
                .ok_or_else(|| format!("the pencil marks of {cell} are not digits"))?;
            sheet.set(cell, Entry::Marks(marks));
        }
        Ok(sheet)
    }
}
