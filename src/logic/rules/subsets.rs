//! Subsets: some cells of a house, and as many digits, that belong to each other.

use std::ops::ControlFlow;

use crate::grid::{CellSet, DigitSet, House, Position};
use crate::logic::account::Account;
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::subsets::{cell_choices, digit_choices};
use crate::logic::words::{all_of, number};
use crate::logic::{Picture, Role};

pub fn naked(position: &Position, size: usize, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for house in roomy_houses(position, size) {
        let open = house.cells() & position.open_cells();
        cell_choices(position, open, size, size, &mut |cells, digits| {
            let targets = CandidateSet::present(position, open - cells, digits);
            offer(sink, &targets, || Naked(Subset { house, cells, digits }))
        })?;
    }
    ControlFlow::Continue(())
}

pub fn hidden(position: &Position, size: usize, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for house in roomy_houses(position, size) {
        digit_choices(position, house, size, &mut |digits, cells| {
            let targets = CandidateSet::present(position, cells, !digits);
            offer(sink, &targets, || Hidden(Subset { house, cells, digits }))
        })?;
    }
    ControlFlow::Continue(())
}

/// The houses with more empty cells than a subset would take up.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = House> {
    House::all().filter(move |house| (house.cells() & position.open_cells()).len() > size)
}

#[derive(Clone, Copy)]
struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    fn introduce(self, position: &Position) -> Account {
        let picture = Picture::default()
            .outline(&[self.house], Role::Primary)
            .tint(self.cells, Role::Primary)
            .ring(position, self.cells, self.digits, Role::Primary);
        Account::in_house(self.house, picture)
    }
}

/// The cells can hold only the digits.
struct Naked(Subset);

impl Pattern for Naked {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Subset { house, cells, digits } = self.0;
        let (count, cells, digits) = (number(cells.len()), all_of(cells), all_of(digits));
        (self.0.introduce(position))
            .say(format!("In {house}, the cells {cells} have no candidates but {digits}."))
            .say(format!(
                "Those {count} cells need {count} different digits, so they use all of these up, \
                 in some order. No other cell of {house} can have one."
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(self.0.cells)
    }
}

/// The digits can go only in the cells.
struct Hidden(Subset);

impl Pattern for Hidden {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Subset { house, cells, digits } = self.0;
        let (count, cells, digits) = (number(cells.len()), all_of(cells), all_of(digits));
        (self.0.introduce(position))
            .say(format!("In {house}, the digits {digits} have no places but {cells}."))
            .say(format!(
                "Those {count} digits need {count} cells, so they fill all of these, in some \
                 order. There is no room in them for any other digit."
            ))
    }

    fn premises(&self) -> CandidateSet {
        let mut premises = CandidateSet::EMPTY;
        self.0.digits.iter().for_each(|digit| premises.add(digit, self.0.house.cells()));
        premises
    }
}
