//! Random full grids.

use std::array;

use rand::Rng;

use super::random::{choose, shuffle};
use crate::grid::{Cell, Digit, DigitSet, Grid, House, HouseKind};

/// A random full grid that obeys the rules.
///
/// The three boxes on the diagonal share no row or column, so they are filled at random.
/// Randomised backtracking completes the rest.
pub fn solved_grid(rng: &mut impl Rng) -> Grid {
    loop {
        let mut draft = Draft { grid: Grid::EMPTY, used: [[DigitSet::EMPTY; 9]; 3] };
        for block in HouseKind::Box.houses().step_by(4) {
            draft.fill_at_random(block, rng);
        }
        let mut open: Vec<Slot> = (!draft.grid.filled()).iter().map(Slot::new).collect();
        if draft.complete(&mut open, rng) && draft.grid.is_solved() {
            return draft.grid;
        }
    }
}

/// A cell, with the places of its row, its column and its box worked out.
#[derive(Clone, Copy)]
struct Slot {
    cell: Cell,
    houses: [usize; 3],
}

impl Slot {
    fn new(cell: Cell) -> Self {
        Self { cell, houses: cell.houses().map(House::index) }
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
            self.toggle(Slot::new(cell), digit);
        }
    }

    fn complete(&mut self, open: &mut [Slot], rng: &mut impl Rng) -> bool {
        // Taking forced cells first finds dead ends early.
        let forced = open.iter().position(|&slot| self.is_forced(slot));
        if let Some(forced) = forced {
            open[..=forced].rotate_right(1);
        }
        let Some((&mut slot, rest)) = open.split_first_mut() else { return true };
        let mut untried = self.candidates(slot);
        while let Some(digit) = choose(untried.iter(), rng) {
            untried.remove(digit);
            self.toggle(slot, digit);
            if self.complete(rest, rng) {
                return true;
            }
            self.toggle(slot, digit);
        }
        false
    }

    fn candidates(&self, Slot { houses: [row, column, block], .. }: Slot) -> DigitSet {
        !(self.used[0][row] | self.used[1][column] | self.used[2][block])
    }

    fn is_forced(&self, slot: Slot) -> bool {
        let candidates = self.candidates(slot);
        candidates.is_empty() || candidates.single().is_some()
    }

    /// Writes `digit`, or frees it again. A freed cell keeps its digit until it is overwritten.
    fn toggle(&mut self, slot: Slot, digit: Digit) {
        self.grid.set(slot.cell, Some(digit));
        for (used, house) in self.used.iter_mut().zip(slot.houses) {
            used[house] ^= DigitSet::of(digit);
        }
    }
}
