//! Minimal puzzles of whatever level they turn out to be.

use rand::Rng;

use super::random::shuffle;
use super::{Symmetry, solved_grid};
use crate::grid::{CellSet, Grid};
use crate::solve::count;

/// A random puzzle that has several solutions once any group of its givens is taken away.
pub(super) fn puzzle(symmetry: Symmetry, rng: &mut impl Rng) -> Grid {
    let mut puzzle = solved_grid(rng);
    let mut groups: Vec<CellSet> = symmetry.groups().collect();
    shuffle(&mut groups, rng);
    for group in groups {
        let mut fewer = puzzle;
        group.iter().for_each(|cell| fewer.set(cell, None));
        if count(&fewer, 2) == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}
