//! The bivalue universal grave: if every empty cell has two candidates, and every candidate two
//! places in each house, then any solution has a twin that takes the other candidate everywhere.

use std::ops::ControlFlow;

use crate::grid::{Candidate, CellSet, Digit, DigitSet, House, Position};
use crate::logic::account::Account;
use crate::logic::geometry::cells_by_count;
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::{Node, Picture, Role};

pub fn plus_one(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, with_two, with_three] = cells_by_count(position);
    let odd_one = (position.open_cells() - with_two).single();
    let Some(cell) = odd_one.filter(|&cell| with_three.contains(cell)) else {
        return ControlFlow::Continue(());
    };
    for digit in position.candidates(cell) {
        let escape = Candidate { cell, digit };
        if is_grave_without(position, escape) {
            let targets = CandidateSet::present(position, CellSet::of(cell), !DigitSet::of(digit));
            offer(sink, &targets, || Grave { escape, open: position.open_cells() })?;
        }
    }
    ControlFlow::Continue(())
}

fn is_grave_without(position: &Position, escape: Candidate) -> bool {
    let mut rest = position.clone();
    rest.strike(escape);
    Digit::all().all(|digit| {
        House::all().all(|house| matches!((rest.places(digit) & house.cells()).len(), 0 | 2))
    })
}

struct Grave {
    escape: Candidate,
    open: CellSet,
}

impl Pattern for Grave {
    fn account(&self, _: &Position, _: &CandidateSet) -> Account {
        let Candidate { cell, digit } = self.escape;
        let picture = Picture::default()
            .tint(self.open.without(cell), Role::Primary)
            .tint(CellSet::of(cell), Role::Special)
            .ring_node(Node::at(cell, digit), Role::Special);
        Account::looking_at("how many candidates each empty cell has", self.open, picture)
            .say(format!("Every empty cell has two candidates, except {cell}, which has three."))
            .say(format!(
                "Without the {digit} in {cell}, every candidate would also appear exactly twice in \
                 its row, its column and its box. You could then take any solution, switch every \
                 empty cell to its other candidate, and have a second one."
            ))
            .say(format!("This puzzle has only one solution, so {cell} must be {digit}."))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::ALL
    }
}
