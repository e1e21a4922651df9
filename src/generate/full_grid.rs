//! Random full grids.

use std::array;

use rand::Rng;

use super::random::{choose, shuffle};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};

/// A random full grid that obeys the rules.
///
/// The three boxes on the diagonal share no row or column, so they are filled at random.
/// Randomised backtracking completes the rest.
pub fn solved_grid(rng: &mut impl Rng) -> Grid {
    loop {
        let mut draft = Draft { grid: Grid::EMPTY, used: [[DigitSet::EMPTY; 9]; 3] };
        let mut open = CellSet::ALL;
        for block in HouseKind::Box.houses().step_by(4) {
            draft.fill_at_random(block, rng);
            open -= block.cells();
        }
        if draft.complete(open, rng) && draft.grid.is_solved() {
            return draft.grid;
        }
    }
}

struct Draft {
    grid: Grid,
    /// The digits in each row, each column and each box.
    used: [[DigitSet; 9]; 3],
}

impl Draft {
    fn fill_at_random(&mut self, house: House, rng: &mut impl Rng) {
        let mut digits: [Digit; 9] = array::from_fn(Digit::from_index);
        shuffle(&mut digits, rng);
        for (cell, digit) in house.cells().iter().zip(digits) {
            self.write(cell, digit);
        }
    }

    fn complete(&mut self, open: CellSet, rng: &mut impl Rng) -> bool {
        let Some(cell) = open.first() else { return true };
        let [row, column, block] = cell.houses().map(|house| *self.used_in(house));
        let mut untried = !(row | column | block);
        while let Some(digit) = choose(untried.iter(), rng) {
            untried.remove(digit);
            self.write(cell, digit);
            if self.complete(open.without(cell), rng) {
                return true;
            }
            cell.houses().into_iter().for_each(|house| self.used_in(house).remove(digit));
        }
        false
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        cell.houses().into_iter().for_each(|house| self.used_in(house).insert(digit));
    }

    fn used_in(&mut self, house: House) -> &mut DigitSet {
        &mut self.used[house.kind() as usize][house.index()]
    }
}
