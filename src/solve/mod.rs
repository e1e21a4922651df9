//! Search: whether a grid has no solution, one or several, and how many.

use crate::grid::{Candidate, CellSet, Grid, Position};

/// What a search finds for a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Exactly one solution.
    Unique(Grid),
    /// More than one solution; these are two of them.
    Multiple(Grid, Grid),
    /// No digits clash, yet the grid cannot be completed.
    Unsolvable,
    /// These cells already break the rules.
    Clashing(CellSet),
}

/// Solves `grid`, and proves that the solution is the only one.
pub fn solve(grid: &Grid) -> Answer {
    let clashing = grid.clashing_cells();
    if !clashing.is_empty() {
        return Answer::Clashing(clashing);
    }
    let mut answer = Answer::Unsolvable;
    search(&Position::new(grid), &mut |solution| {
        answer = match answer {
            Answer::Unique(first) => Answer::Multiple(first, *solution),
            _ => Answer::Unique(*solution),
        };
        matches!(answer, Answer::Unique(_))
    });
    answer
}

/// Counts the solutions of `grid`, stopping at `limit`. Clashing digits count 0.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut found = 0;
    if limit > 0 && grid.clashing_cells().is_empty() {
        search(&Position::new(grid), &mut |_| {
            found += 1;
            found < limit
        });
    }
    found
}

/// Calls `report` with the index and the answer of each of `grids`, in any order.
pub(crate) fn solve_each(grids: &[Grid], mut report: impl FnMut(usize, Answer)) {
    grids.iter().enumerate().for_each(|(index, grid)| report(index, solve(grid)));
}

/// Calls `report` with the index and the count of each of `grids`, in any order.
pub(crate) fn count_each(grids: &[Grid], limit: u64, mut report: impl FnMut(usize, u64)) {
    grids.iter().enumerate().for_each(|(index, grid)| report(index, count(grid, limit)));
}

fn search(position: &Position, wants_more: &mut impl FnMut(&Grid) -> bool) -> bool {
    let open = position.open_cells().iter();
    let Some(cell) = open.min_by_key(|&cell| position.candidates(cell).len()) else {
        return wants_more(position.grid());
    };
    position.candidates(cell).iter().all(|digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        search(&next, wants_more)
    })
}
