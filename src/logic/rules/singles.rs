//! Singles: the rules that place a digit.

use std::ops::ControlFlow;

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Position};
use crate::logic::account::Account;
use crate::logic::geometry::cells_by_count;
use crate::logic::pattern::{CandidateSet, Deduction, Pattern, Sink};
use crate::logic::words::{a, agree, all_of, any_of};
use crate::logic::{Picture, Role};

pub fn full_house(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for house in boxes_first() {
        if let Some(cell) = (house.cells() & position.open_cells()).single()
            && let Some(digit) = position.candidates(cell).single()
        {
            let found = Candidate { cell, digit };
            sink(Deduction::placing(found, LastCell { house, found }))?;
        }
    }
    ControlFlow::Continue(())
}

pub fn hidden(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for house in boxes_first() {
        for digit in Digit::all() {
            if let Some(cell) = (position.places(digit) & house.cells()).single() {
                let found = Candidate { cell, digit };
                sink(Deduction::placing(found, OnlyPlace { house, found }))?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub fn naked(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for cell in position.open_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            let found = Candidate { cell, digit };
            sink(Deduction::placing(found, OnlyCandidate(found)))?;
        }
    }
    ControlFlow::Continue(())
}

/// Places singles until there are none, without the cost of a step for each.
pub fn place_all(position: &mut Position) {
    loop {
        let before = position.open_cells();
        let [naked, ..] = cells_by_count(position);
        for cell in naked {
            if let Some(digit) = position.candidates(cell).single() {
                position.place(Candidate { cell, digit });
            }
        }
        if naked.is_empty() {
            place_hidden(position);
        }
        if position.open_cells() == before {
            return;
        }
    }
}

fn place_hidden(position: &mut Position) {
    for digit in Digit::all() {
        for house in House::all() {
            if let Some(cell) = (position.places(digit) & house.cells()).single() {
                position.place(Candidate { cell, digit });
            }
        }
    }
}

/// Boxes are where people see a single soonest.
fn boxes_first() -> impl Iterator<Item = House> {
    [HouseKind::Box, HouseKind::Row, HouseKind::Column].into_iter().flat_map(HouseKind::houses)
}

/// The cells among `cells` where `digit` has been placed.
fn holding(position: &Position, digit: Digit, cells: CellSet) -> CellSet {
    cells.filter(|cell| position.grid().get(cell) == Some(digit))
}

struct LastCell {
    house: House,
    found: Candidate,
}

impl Pattern for LastCell {
    fn account(&self, _: &Position, _: &CandidateSet) -> Account {
        let Self { house, found: Candidate { cell, digit } } = *self;
        Account::in_house(house, Picture::default().outline(&[house], Role::Primary)).say(format!(
            "The only empty cell in {house} is {cell}, and the only digit missing there is {digit}."
        ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::EMPTY
    }
}

struct OnlyPlace {
    house: House,
    found: Candidate,
}

impl Pattern for OnlyPlace {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Self { house, found: Candidate { cell, digit } } = *self;
        let mut others = (house.cells() & position.open_cells()).without(cell);
        let placed = holding(position, digit, CellSet::ALL);
        let mut picture = Picture::default().outline(&[house], Role::Primary);
        let mut reasons = vec![format!("There must be {} somewhere in {house}.", a(digit))];
        // The placed digit that rules out most comes first, so that few are needed.
        while let Some(blocker) = placed.iter().max_by_key(|each| (each.peers() & others).len())
            && blocker.peers().intersects(others)
        {
            let blocked = blocker.peers() & others;
            let through = lines_of_sight(blocker, blocked);
            reasons.push(format!(
                "The {digit} in {blocker} rules out {}, in the same {}.",
                all_of(blocked),
                any_of(through.iter().map(|house| house.kind()))
            ));
            picture = picture.tint(CellSet::of(blocker), Role::Secondary);
            picture = picture.outline(&through, Role::Secondary);
            others -= blocked;
        }
        if !others.is_empty() {
            reasons.push(format!("The {digit} has already been removed from {}.", all_of(others)));
        }
        Account::in_house(house, picture.tint(others, Role::Special))
            .say(reasons.join(" "))
            .say(format!("That leaves {cell} as the only place for {digit} in {house}."))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::of_digit(self.found.digit, self.house.cells())
    }
}

/// The fewest houses through which `blocker` sees all of `cells`.
fn lines_of_sight(blocker: Cell, cells: CellSet) -> Vec<House> {
    let houses = blocker.houses().into_iter().filter(|house| house.cells().intersects(cells));
    let whole = houses.clone().find(|house| cells.is_subset(house.cells()));
    whole.map_or_else(|| houses.collect(), |house| vec![house])
}

struct OnlyCandidate(Candidate);

impl Pattern for OnlyCandidate {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Candidate { cell, digit } = self.0;
        let mut others = DigitSet::ALL.without(digit);
        let mut picture = Picture::default().tint(CellSet::of(cell), Role::Primary);
        let mut reasons = vec![format!("Try each digit in {cell}.")];
        for house in cell.houses() {
            let is_other =
                |peer: Cell| position.grid().get(peer).is_some_and(|it| others.contains(it));
            let blockers = house.cells().filter(is_other);
            let digits: DigitSet =
                blockers.iter().filter_map(|it| position.grid().get(it)).collect();
            if !digits.is_empty() {
                reasons.push(format!("Its {} already has {}.", house.kind(), all_of(digits)));
                picture = picture.tint(blockers, Role::Secondary);
                others -= digits;
            }
        }
        if !others.is_empty() {
            let has = agree(others.len(), "has", "have");
            reasons.push(format!("The {} {has} already been removed from it.", all_of(others)));
        }
        Account::in_house(cell.house(HouseKind::Box), picture)
            .say(reasons.join(" "))
            .say(format!("That leaves {digit} as the only digit that fits."))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(CellSet::of(self.0.cell))
    }
}
