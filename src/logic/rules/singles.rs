//! Singles: the rules that place a digit.

use std::ops::ControlFlow;

use super::Sink;
use crate::grid::{Candidate, Digit, HouseKind, Position};
use crate::logic::step::{Deduction, Evidence};

pub(in crate::logic) fn naked(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for cell in position.open_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            sink(Deduction::placing(Candidate { cell, digit }, Evidence::OnlyCandidate))?;
        }
    }
    ControlFlow::Continue(())
}

pub(in crate::logic) fn hidden(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    // Boxes first: that is where people see them soonest.
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
    for house in kinds.into_iter().flat_map(HouseKind::houses) {
        for digit in Digit::all() {
            if let Some(cell) = (position.places(digit) & house.cells()).single() {
                sink(Deduction::placing(Candidate { cell, digit }, Evidence::OnlyPlace { house }))?;
            }
        }
    }
    ControlFlow::Continue(())
}
