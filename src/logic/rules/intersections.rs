//! Intersections: a digit that one house confines to its overlap with another leaves the rest of
//! that other house.

use std::ops::ControlFlow;

use super::Sink;
use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Digit, DigitSet, HouseKind, Position};
use crate::logic::step::{Deduction, Evidence};

pub(in crate::logic) fn pointing(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    confined(position, Box, Row, sink)?;
    confined(position, Box, Column, sink)
}

pub(in crate::logic) fn claiming(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    confined(position, Row, Box, sink)?;
    confined(position, Column, Box, sink)
}

fn confined(
    position: &Position,
    from: HouseKind,
    to: HouseKind,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    for source in from.houses() {
        for digit in Digit::all() {
            let places = position.places(digit) & source.cells();
            let Some(target) = places.first().map(|cell| cell.house(to)) else { continue };
            if places.len() > 1 && places.is_subset(target.cells()) {
                let rest = (target.cells() - source.cells()) & position.places(digit);
                let evidence = || Evidence::Intersection { digit, source, target };
                Deduction::removing(position, rest, DigitSet::of(digit), evidence)
                    .into_iter()
                    .try_for_each(&mut *sink)?;
            }
        }
    }
    ControlFlow::Continue(())
}
