//! Fish: `N` lines that confine a digit to `N` crossing lines.

use std::ops::ControlFlow;

use super::Sink;
use crate::grid::HouseKind::{Column, Row};
use crate::grid::{CellSet, Digit, DigitSet, House, Position};
use crate::logic::step::{Deduction, Evidence};
use crate::logic::subsets::tight_choices;

pub(in crate::logic) fn plain<const N: usize>(
    position: &Position,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    for digit in Digit::all() {
        let places = position.places(digit);
        for (along, across) in [(Row, Column), (Column, Row)] {
            // A crossing line is named by its first cell, so that a set of lines is a set of cells.
            let crossings = |line: House| -> CellSet {
                let cells = (places & line.cells()).iter();
                cells.filter_map(|cell| cell.house(across).cells().first()).collect()
            };
            let lines = along.houses().map(|line| (line, crossings(line)));
            tight_choices::<N, _, _>(lines, N, |base, heads| {
                let cover = || heads.iter().map(|head| head.house(across));
                let rest = cells_of(cover()) - cells_of(base);
                let evidence =
                    || Evidence::Fish { digit, base: base.to_vec(), cover: cover().collect() };
                Deduction::removing(position, rest & places, DigitSet::of(digit), evidence)
                    .into_iter()
                    .try_for_each(&mut *sink)
            })?;
        }
    }
    ControlFlow::Continue(())
}

fn cells_of(houses: impl IntoIterator<Item = House>) -> CellSet {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}
