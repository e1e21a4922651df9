//! Unique rectangles. Four empty cells in two rows, two columns and two boxes cannot all take one
//! of the same two digits, since the digits could then change places and give a second solution.
//!
//! That holds even where some of those candidates have already gone.

mod reasons;

use std::ops::ControlFlow;

use reasons::{Reason, UniqueRectangle};

use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Position};
use crate::logic::geometry::{cells_by_count, digits_in, pair, seeing_all, shared_house};
use crate::logic::pattern::{CandidateSet, Sink, offer};
use crate::logic::subsets::cell_choices;

pub fn type_1(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        if rectangle.roof.len() != 1 {
            return ControlFlow::Continue(());
        }
        let targets = CandidateSet::present(position, rectangle.roof, rectangle.digits);
        rectangle.offer(&targets, Reason::OneCorner, sink)
    })
}

pub fn type_2(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    one_extra(position, true, sink)
}

pub fn type_5(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    one_extra(position, false, sink)
}

fn one_extra(position: &Position, in_line: bool, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        let Rectangle { roof, extras, .. } = rectangle;
        if roof.len() < 2 || extras.len() != 1 || shared_house(roof).is_some() != in_line {
            return ControlFlow::Continue(());
        }
        let targets = CandidateSet::present(position, seeing_all(roof), extras);
        rectangle.offer(&targets, Reason::OneExtra, sink)
    })
}

pub fn type_3(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        for house in rectangle.roof_houses() {
            let others = (house.cells() & position.open_cells()) - rectangle.roof;
            for size in 1..others.len() {
                cell_choices(position, others, size, size + 1, &mut |cells, digits| {
                    let digits = digits | rectangle.extras;
                    if digits.len() != size + 1 || digits.intersects(rectangle.digits) {
                        return ControlFlow::Continue(());
                    }
                    let seeing = seeing_all(cells | rectangle.roof);
                    let targets = CandidateSet::present(position, seeing, digits);
                    rectangle.offer(&targets, Reason::Subset { cells, digits }, sink)
                })?;
            }
        }
        ControlFlow::Continue(())
    })
}

pub fn type_4(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        for house in rectangle.roof_houses() {
            for digit in rectangle.confined(position, &[house]) {
                let other = rectangle.digits.without(digit);
                let targets = CandidateSet::present(position, rectangle.roof, other);
                rectangle.offer(&targets, Reason::Side { digit, house }, sink)?;
            }
        }
        ControlFlow::Continue(())
    })
}

pub fn type_6(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        let Rectangle { roof, diagonal, .. } = rectangle;
        if roof.len() != 2 || shared_house(roof).is_some() {
            return ControlFlow::Continue(());
        }
        for lines in [Row, Column].map(|kind| diagonal.map(|corner| corner.house(kind))) {
            for digit in rectangle.confined(position, &lines) {
                let targets = CandidateSet::present(position, roof, DigitSet::of(digit));
                rectangle.offer(&targets, Reason::XWing { digit, lines }, sink)?;
            }
        }
        ControlFlow::Continue(())
    })
}

pub fn hidden(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    each_rectangle(position, &mut |rectangle| {
        for corner in rectangle.corners {
            let opposite = (rectangle.corners - corner.peers()).without(corner);
            if opposite.is_subset(rectangle.roof) {
                continue;
            }
            for digit in rectangle.confined(position, &[corner.house(Row), corner.house(Column)]) {
                let other = rectangle.digits.without(digit);
                let targets = CandidateSet::present(position, CellSet::of(corner), other);
                rectangle.offer(&targets, Reason::Hidden { digit, corner }, sink)?;
            }
        }
        ControlFlow::Continue(())
    })
}

#[derive(Clone, Copy)]
struct Rectangle {
    corners: CellSet,
    /// Two opposite corners.
    diagonal: [Cell; 2],
    /// The two digits that must not fill it.
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
    /// Those other candidates.
    extras: DigitSet,
}

impl Rectangle {
    /// The houses that hold the whole of a roof of two cells.
    fn roof_houses(self) -> impl Iterator<Item = House> {
        let houses = self.roof.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.roof.len() == 2 && self.roof.is_subset(house.cells()))
    }

    /// Those of the two digits that have no place outside the rectangle in any of `houses`.
    fn confined(self, position: &Position, houses: &[House]) -> DigitSet {
        self.digits.filter(|digit| {
            houses
                .iter()
                .map(|house| position.places(digit) & house.cells())
                .all(|places| !places.is_empty() && places.is_subset(self.corners))
        })
    }

    fn offer(self, targets: &CandidateSet, reason: Reason, sink: &mut Sink<'_>) -> ControlFlow<()> {
        offer(sink, targets, || UniqueRectangle { rectangle: self, reason })
    }
}

/// Visits each rectangle that has a corner with just two candidates, and that those could fill.
fn each_rectangle(
    position: &Position,
    visit: &mut dyn FnMut(Rectangle) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let [_, with_two, _] = cells_by_count(position);
    for anchor in with_two {
        let digits = position.candidates(anchor);
        let mut places = digits.iter().map(|digit: Digit| position.places(digit));
        let (Some(low), Some(high)) = (places.next(), places.next()) else { continue };
        let along = |kind: HouseKind| ((low | high) & anchor.house(kind).cells()).without(anchor);
        let is_in_box = |cell: Cell| cell.house(Box) == anchor.house(Box);
        for beside in along(Row) {
            for below in along(Column).iter().filter(|&it| is_in_box(it) != is_in_box(beside)) {
                let opposite = Cell::from_index(below.index() + beside.index() - anchor.index());
                let (main, cross) = (pair(anchor, opposite), pair(beside, below));
                let fits = |one, other| main.is_subset(one) && cross.is_subset(other);
                let corners = main | cross;
                // Each rectangle is visited from the first of its corners that could anchor it.
                if (fits(low, high) || fits(high, low))
                    && (corners & with_two & low & high).first() == Some(anchor)
                {
                    let roof = corners.filter(|cell| !position.candidates(cell).is_subset(digits));
                    let extras = digits_in(position, roof) - digits;
                    visit(Rectangle {
                        corners,
                        diagonal: [anchor, opposite],
                        digits,
                        roof,
                        extras,
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
