//! Minimal puzzles of whatever level they turn out to be.

use rand::Rng;

use super::random::shuffle;
use super::{Symmetry, solved_grid};
use crate::grid::{CellSet, Grid};
use crate::solve::count;

/// A random puzzle that has several solutions once any group of its givens is taken away.
pub(super) fn puzzle(symmetry: Symmetry, rng: &mut impl Rng) -> Grid {
    dig(solved_grid(rng), symmetry, rng)
}

/// Takes groups from `puzzle` in random order, wherever it keeps its one solution.
pub(super) fn dig(mut puzzle: Grid, symmetry: Symmetry, rng: &mut impl Rng) -> Grid {
    let givens = puzzle.filled();
    let mut groups: Vec<CellSet> = symmetry.groups().filter(|it| it.is_subset(givens)).collect();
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
