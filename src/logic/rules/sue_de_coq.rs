//! Sue de Coq, named after the forum member who found it: cells where a box and a line cross have
//! too many candidates, and other cells of the box and of the line take up exactly the surplus.

use std::ops::ControlFlow;

use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{CellSet, DigitSet, House, Position};
use crate::logic::account::Account;
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::words::{agree, all_of, number};
use crate::logic::{Picture, Role};

pub fn find(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for block in Box.houses() {
        for line in Row.houses().chain(Column.houses()) {
            let crossing = block.cells() & line.cells() & position.open_cells();
            if crossing.len() < 2 {
                continue;
            }
            for core in Part::all(position, crossing) {
                if core.cells.len() >= 2 && core.digits.len() >= core.cells.len() + 2 {
                    complete(position, core, [line, block], sink)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn complete(
    position: &Position,
    core: Part,
    houses: [House; 2],
    sink: &mut Sink<'_>,
) -> ControlFlow<()> {
    // Each cell of a wing takes a digit from the core, unless it brings one of its own.
    let uptake = |wing: &Part| wing.cells.len().saturating_sub((wing.digits - core.digits).len());
    let [on_line, in_box] = houses.map(|house| {
        let mut wings = Part::all(position, (house.cells() & position.open_cells()) - core.cells);
        wings.retain(|wing| !core.digits.is_subset(wing.digits) && uptake(wing) > 0);
        wings
    });
    for &first in &on_line {
        for &second in &in_box {
            if !(first.digits & second.digits).intersects(core.digits)
                && !first.cells.intersects(second.cells)
                && core.cells.len() + uptake(&first) + uptake(&second) == core.digits.len()
            {
                let pattern = SueDeCoq { core, houses, wings: [first, second] };
                offer(sink, &pattern.targets(position), || pattern)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Some cells and all their candidates.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

impl Part {
    /// Every choice from `cells`.
    fn all(position: &Position, cells: CellSet) -> Vec<Self> {
        let mut parts = Vec::with_capacity(1 << cells.len());
        parts.push(Self::default());
        for cell in cells {
            for index in 0..parts.len() {
                let Self { cells, digits } = parts[index];
                parts.push(Self {
                    cells: cells.with(cell),
                    digits: digits | position.candidates(cell),
                });
            }
        }
        parts
    }
}

struct SueDeCoq {
    core: Part,
    /// The line and the box, and the other cells in each.
    houses: [House; 2],
    wings: [Part; 2],
}

impl SueDeCoq {
    /// The core's digits that neither wing has.
    fn unshared(&self) -> DigitSet {
        self.core.digits - self.wings[0].digits - self.wings[1].digits
    }

    fn cells(&self) -> CellSet {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
    }

    fn targets(&self, position: &Position) -> CandidateSet {
        let [on_line, in_box] = [0, 1].map(|side| {
            let Part { cells, digits } = self.wings[side];
            let rest = self.houses[side].cells() - self.core.cells - cells;
            CandidateSet::present(position, rest, digits | self.unshared())
        });
        on_line | in_box
    }
}

impl Pattern for SueDeCoq {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Self { core, houses: [line, block], wings } = *self;
        let (count, unshared) = (number(self.cells().len()), self.unshared());
        let mut picture = Picture::default().tint(core.cells, Role::Special);
        picture = picture.ring(position, core.cells, unshared, Role::Special);
        let mut limits = Vec::new();
        for (wing, house, role) in
            [(wings[0], line, Role::Primary), (wings[1], block, Role::Secondary)]
        {
            picture = picture.outline(&[house], role).tint(wing.cells, role);
            picture = picture.ring(position, core.cells | wing.cells, wing.digits, role);
            limits.push(format!(
                "Those in {house} can use each of {} only once.",
                all_of(wing.digits)
            ));
        }
        if !unshared.is_empty() {
            let each = agree(unshared.len(), "", "each of ");
            limits
                .push(format!("Where the two cross, {each}{} can be used once.", all_of(unshared)));
        }
        let subject = format!("where {line} crosses {block}");
        Account::looking_at(&subject, line.cells() | block.cells(), picture)
            .say(format!(
                "Take {}, where {line} crosses {block}, with candidates {}. Add {} from the {}, \
                 with {}, and {} from the box, with {}. That makes {count} cells to fill.",
                all_of(core.cells),
                all_of(core.digits),
                all_of(wings[0].cells),
                line.kind(),
                all_of(wings[0].digits),
                all_of(wings[1].cells),
                all_of(wings[1].digits)
            ))
            .say(limits.join(" "))
            .say(format!(
                "That is just enough for {count} cells, so every one is used: {} in {line}, and {} \
                 in {block}. The other cells of those houses cannot have them.",
                all_of(wings[0].digits | unshared),
                all_of(wings[1].digits | unshared)
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(self.cells())
    }
}
