//! Unique rectangles and longer loops: cells that, with only two digits between them, could be
//! filled in two ways.

use std::ops::ControlFlow;

use super::extras::{common_houses, naked_subset};
use super::score::{Removal, Score};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, House, Position};
use crate::logic::geometry::{cells_by_count, digits_in, seeing_all};
use crate::logic::subsets::digit_choices;

pub(super) fn unique_loop(position: &mut Position) -> Option<Score> {
    let mut best: Option<(Type, Removal)> = None;
    let mut searched = CellSet::EMPTY;
    let [_, bivalue, _] = cells_by_count(position);
    for start in bivalue {
        let pair = position.candidates(start);
        let room = pair.iter().fold(!searched, |room, digit| room & position.places(digit));
        searched.insert(start);
        let mut search = Search { position, pair, room, loops: Vec::new() };
        search.grow([CellSet::of(start), CellSet::EMPTY]);
        for cells in search.loops {
            let Some((kind, step)) = (Loop { position, pair, cells }).step() else { continue };
            if best.as_ref().is_none_or(|(least, it)| (step.score, kind) < (it.score, *least)) {
                best = Some((kind, step));
            }
        }
    }
    Some(best?.1.apply(position))
}

/// The ways of using a loop, in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Type {
    OneCell,
    OneDigit,
    Subset,
    LockedDigit,
}

struct Search<'a> {
    position: &'a Position,
    pair: DigitSet,
    /// The cells that a loop may use.
    room: CellSet,
    loops: Vec<CellSet>,
}

impl Search<'_> {
    /// A loop has two halves, and each house that it enters holds one cell of each. This finds a
    /// house that lacks its second cell, and tries each way of supplying it.
    fn grow(&mut self, halves: [CellSet; 2]) {
        let cells = halves[0] | halves[1];
        let roof = cells.filter(|cell| self.position.candidates(cell) != self.pair);
        if roof.len() > 2 && (digits_in(self.position, roof) - self.pair).len() > 1 {
            return;
        }
        let lacking = |half: usize| {
            let mut houses = halves[1 - half].iter().flat_map(Cell::houses);
            Some((half, houses.find(|house| !house.cells().intersects(halves[half]))?))
        };
        let Some((half, house)) = lacking(0).or_else(|| lacking(1)) else {
            return self.loops.push(cells);
        };
        for cell in (house.cells() & self.room) - cells {
            if !cell.peers().intersects(halves[half]) {
                let mut grown = halves;
                grown[half].insert(cell);
                self.grow(grown);
            }
        }
    }
}

struct Loop<'a> {
    position: &'a Position,
    pair: DigitSet,
    cells: CellSet,
}

impl Loop<'_> {
    fn score(&self) -> Score {
        Score(match self.cells.len() {
            ..6 => 45,
            6..8 => 46,
            8..10 => 47,
            10.. => 50,
        })
    }

    /// The easiest step that the loop gives. Its *roof* is the cells with extra digits.
    fn step(&self) -> Option<(Type, Removal)> {
        let roof = self.cells.filter(|cell| self.position.candidates(cell) != self.pair);
        let extras = digits_in(self.position, roof) - self.pair;
        let remove = |kind, cells, digits| {
            Some((kind, Removal::new(self.position, self.score(), &[(cells, digits)])?))
        };
        if roof.len() == 1 {
            return remove(Type::OneCell, roof, self.pair);
        }
        let by_extras = match extras.len() {
            1 => remove(Type::OneDigit, seeing_all(roof), extras),
            _ => self.subset(roof, extras).map(|step| (Type::Subset, step)),
        };
        let locked = self.pair.iter().filter(|_| roof.len() == 2).find(|&digit| {
            common_houses(roof).any(|house| self.position.places(digit) & house.cells() == roof)
        });
        let by_lock = locked.and_then(|it| remove(Type::LockedDigit, roof, self.pair.without(it)));
        by_extras.into_iter().chain(by_lock).min_by_key(|(_, step)| step.score)
    }

    /// A subset in which the two cells of the roof count as one, no larger than half its house.
    fn subset(&self, roof: CellSet, extras: DigitSet) -> Option<Removal> {
        let shared = roof.iter().fold(extras, |all, cell| all & self.position.candidates(cell));
        let mut steps = Vec::new();
        for size in extras.len()..=4 {
            for house in common_houses(roof) {
                let open = house.cells() & self.position.open_cells();
                if 2 * size <= open.len() {
                    let score = self.score().plus(size - 1);
                    let digits = (extras, shared);
                    steps.extend(naked_subset(self.position, open - roof, digits, size, score));
                }
                if 2 * size < open.len() {
                    steps.extend(self.hidden_subset(house, roof, extras, size));
                }
            }
        }
        steps.into_iter().min_by_key(|step| step.score)
    }

    /// The roof holds at most one of the pair, so it is one place for a hidden subset with both.
    fn hidden_subset(
        &self,
        house: House,
        roof: CellSet,
        extras: DigitSet,
        size: usize,
    ) -> Option<Removal> {
        let mut merged = self.position.clone();
        let cell = roof.first()?;
        self.pair.iter().for_each(|digit| merged.strike(Candidate { cell, digit }));
        let (mut step, score) = (None, self.score().plus(size - 2));
        let _ = digit_choices(&merged, house, size, &mut |digits, cells| {
            if step.is_none() && self.pair.is_subset(digits) && !digits.intersects(extras) {
                step = Removal::new(self.position, score, &[(cells - roof, !digits)]);
            }
            ControlFlow::Continue(())
        });
        step
    }
}
