//! The bivalue universal grave: but for a few extra candidates, every cell would have two digits
//! and every digit two places in each house, which no puzzle with one solution can reach.

use super::extras::{common_houses, naked_subset};
use super::score::{Removal, Score};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::geometry::{cells_by_count, seeing_all};

pub(super) fn bivalue_universal_grave(position: &mut Position) -> Option<Score> {
    Some(Grave::find(position)?.step()?.apply(position))
}

struct Grave<'a> {
    position: &'a Position,
    /// The position without its extra candidates.
    bare: Position,
    /// The cells that have extra candidates.
    roof: CellSet,
    extras: DigitSet,
}

impl<'a> Grave<'a> {
    fn find(position: &'a Position) -> Option<Self> {
        let [_, bivalue, _] = cells_by_count(position);
        let crowded = position.open_cells() - bivalue;
        let (mut bare, mut roof, mut extras) = (position.clone(), CellSet::EMPTY, DigitSet::EMPTY);
        for (digit, places) in unpaired(position) {
            let suspects = places & crowded;
            if suspects.is_empty() {
                return None;
            }
            if let Some(cell) = suspects.single() {
                bare.strike(Candidate { cell, digit });
                roof.insert(cell);
                extras.insert(digit);
            }
        }
        let is_grave =
            cells_by_count(&bare)[1] == bare.open_cells() && unpaired(&bare).next().is_none();
        is_grave.then_some(Self { position, bare, roof, extras })
    }

    fn step(&self) -> Option<Removal> {
        let remove = |score, cells, digits| Removal::new(self.position, score, &[(cells, digits)]);
        if self.roof.len() == 1 {
            remove(Score(56), self.roof, !self.extras)
        } else if self.extras.len() == 1 {
            remove(Score(57), seeing_all(self.roof), self.extras).or_else(|| self.locked_digit())
        } else {
            self.locked_digit().or_else(|| self.subset())
        }
    }

    /// One of two cells holds a digit that they alone share, so the other holds an extra.
    fn locked_digit(&self) -> Option<Removal> {
        let cells: Vec<Cell> = self.roof.iter().collect();
        let [one, other] = cells.try_into().ok()?;
        let shared = self.position.candidates(one) & self.position.candidates(other);
        let locked = (shared - self.extras).single().filter(|_| one.peers().contains(other))?;
        let rest = |cell| (CellSet::of(cell), self.bare.candidates(cell).without(locked));
        Removal::new(self.position, Score(57), &[rest(one), rest(other)])
    }

    fn subset(&self) -> Option<Removal> {
        common_houses(self.roof).find_map(|house| {
            let others = (house.cells() & self.position.open_cells()) - self.roof;
            (2..=6).find_map(|size| {
                let digits = (self.extras, DigitSet::EMPTY);
                naked_subset(self.position, others, digits, size, Score(57).plus(size - 1))
            })
        })
    }
}

/// Each digit's places in each house where it has some, but not two.
fn unpaired(position: &Position) -> impl Iterator<Item = (Digit, CellSet)> {
    House::all()
        .flat_map(move |house| {
            Digit::all().map(move |it| (it, position.places(it) & house.cells()))
        })
        .filter(|(_, places)| !matches!(places.len(), 0 | 2))
}
