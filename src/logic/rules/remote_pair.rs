//! Remote pairs: cells with the same two candidates, each seeing the next, take them in turn.

use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, DigitSet, Position};
use crate::logic::account::Account;
use crate::logic::geometry::{cells_by_count, seeing_any};
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::words::{agree, all_of, any_of};
use crate::logic::{Node, Picture, Role};

/// Two cells would be a naked pair, and the ends of three hold the same digit.
const FEWEST_CELLS: usize = 4;

pub fn find(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, mut unvisited, _] = cells_by_count(position);
    while let Some(first) = unvisited.first() {
        let digits = position.candidates(first);
        let alike = digits.iter().fold(unvisited, |cells, digit| cells & position.places(digit));
        unvisited -= alike;
        if alike.len() >= FEWEST_CELLS {
            follow(position, alike, digits, sink)?;
        }
    }
    ControlFlow::Continue(())
}

/// A breadth-first search from each of `alike` at once.
fn follow(
    position: &Position,
    alike: CellSet,
    digits: DigitSet,
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    let mut unreached = [alike; Cell::COUNT];
    let mut paths: Vec<Vec<Cell>> = alike.iter().map(|cell| vec![cell]).collect();
    let mut index = 0;
    while let Some(cells) = paths.get(index).cloned() {
        let (start, end) = (cells[0], cells[cells.len() - 1]);
        let onward = unreached[start.index()].without(start) & end.peers();
        unreached[start.index()] -= onward;
        paths.extend(onward.iter().map(|next| [&cells[..], &[next]].concat()));
        let by_ends = CandidateSet::present(position, start.peers() & end.peers(), digits);
        if cells.len() >= FEWEST_CELLS && cells.len().is_multiple_of(2) && !by_ends.is_empty() {
            let chain = RemotePair { cells, digits };
            let [odd, even] = chain.sides();
            let seeing = (seeing_any(odd) & seeing_any(even)) - odd - even;
            offer(sink, &CandidateSet::present(position, seeing, digits), || chain)?;
        }
        index += 1;
    }
    ControlFlow::Continue(())
}

struct RemotePair {
    cells: Vec<Cell>,
    digits: DigitSet,
}

impl RemotePair {
    fn sides(&self) -> [CellSet; 2] {
        [0, 1].map(|first| self.cells.iter().copied().skip(first).step_by(2).collect())
    }
}

impl Pattern for RemotePair {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let [odd, even] = self.sides();
        let mut picture = Picture::default();
        for (side, role) in [(odd, Role::Primary), (even, Role::Secondary)] {
            picture = picture.tint(side, role).ring(position, side, self.digits, role);
        }
        for (pair, digit) in self.cells.windows(2).zip(self.digits.iter().cycle()) {
            picture = picture.weak(Node::at(pair[0], digit), Node::at(pair[1], digit));
        }
        let (either, targets) = (any_of(self.digits), targets.cells());
        Account::looking_at(&format!("the cells that can only be {either}"), odd | even, picture)
            .say(format!(
                "Each of {} can only be {either}, and shares a row, column or box with the next.",
                all_of(&self.cells)
            ))
            .say(format!(
                "The two digits must alternate along that chain: {} hold one of them, and {} hold \
                 the other.",
                all_of(odd),
                all_of(even)
            ))
            .say(format!(
                "{} {} a row, column or box with a cell of each kind, and so with both digits.",
                all_of(targets),
                agree(targets.len(), "shares", "each share")
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(self.cells.iter().copied().collect())
    }
}
