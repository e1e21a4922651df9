//! Intersections: a digit that one house confines to its overlap with another leaves the rest of
//! that other house.

use std::ops::ControlFlow;

use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Digit, House, HouseKind, Position};
use crate::logic::account::Account;
use crate::logic::pattern::{CandidateSet, Deduction, Pattern, Sink};
use crate::logic::words::{a, any_of};
use crate::logic::{Node, Picture, Role};

pub fn pointing(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    confined(position, Box, Row, sink)?;
    confined(position, Box, Column, sink)
}

pub fn claiming(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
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
            let rest = (target.cells() - source.cells()) & position.places(digit);
            if places.is_subset(target.cells()) && !rest.is_empty() && places.len() > 1 {
                let targets = CandidateSet::of_digit(digit, rest);
                sink(Deduction::removing(&targets, Intersection { digit, source, target }))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Every place for `digit` in `source` is also in `target`.
struct Intersection {
    digit: Digit,
    source: House,
    target: House,
}

impl Pattern for Intersection {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Self { digit, source, target } = *self;
        let cells = position.places(digit) & source.cells();
        let start = Picture::default()
            .outline(&[source], Role::Primary)
            .ring_node(Node { cells, digit }, Role::Primary);
        Account::in_house(source, start.clone().outline(&[target], Role::Secondary))
            .show(format!("In {source}, {digit} can go only in {}.", any_of(cells)), start)
            .say(format!(
                "Those cells are also in {target}. Whichever it is, {target} gets {} there and \
                 cannot have another.",
                a(digit)
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.source.cells())
    }
}
