//! Subsets: `N` cells and `N` digits of a house that belong to each other.

use std::ops::ControlFlow;

use super::Sink;
use crate::grid::{CellSet, Digit, DigitSet, House, Position};
use crate::logic::step::{Deduction, Evidence};
use crate::logic::subsets::tight_choices;

pub(in crate::logic) fn naked<const N: usize>(
    position: &Position,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    House::all().try_for_each(|house| {
        let open = house.cells() & position.open_cells();
        let candidates = open.iter().map(|cell| (cell, position.candidates(cell)));
        tight_choices::<N, _, _>(candidates, N, |cells, digits| {
            let cells = CellSet::from_iter(cells);
            let evidence = || Evidence::NakedSubset { house, cells, digits };
            Deduction::removing(position, open - cells, digits, evidence)
                .into_iter()
                .try_for_each(&mut *sink)
        })
    })
}

pub(in crate::logic) fn hidden<const N: usize>(
    position: &Position,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    House::all().try_for_each(|house| {
        let places = Digit::all().map(|digit| (digit, position.places(digit) & house.cells()));
        tight_choices::<N, _, _>(places, N, |digits, cells| {
            let digits = DigitSet::from_iter(digits);
            let evidence = || Evidence::HiddenSubset { house, cells, digits };
            Deduction::removing(position, cells, !digits, evidence)
                .into_iter()
                .try_for_each(&mut *sink)
        })
    })
}
