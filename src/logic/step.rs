//! A deduction, as data.

use super::Technique;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House, Position};

/// One deduction: the technique that justifies it and what it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    deduction: Deduction,
}

impl Step {
    pub(super) const fn new(technique: Technique, deduction: Deduction) -> Self {
        Self { technique, deduction }
    }

    /// The technique that justifies the step.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that the step places.
    pub fn placements(&self) -> &[Candidate] {
        &self.deduction.place
    }

    /// The candidates that the step removes, apart from those that its placements rule out.
    pub fn removals(&self) -> &[Candidate] {
        &self.deduction.remove
    }

    /// Makes the step's changes.
    pub fn apply(&self, position: &mut Position) {
        self.placements().iter().for_each(|&candidate| position.place(candidate));
        self.removals().iter().for_each(|&candidate| position.strike(candidate));
    }
}

/// What a rule finds: changes, and the pattern that they follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deduction {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    evidence: Evidence,
}

impl Deduction {
    pub(super) fn placing(candidate: Candidate, evidence: Evidence) -> Self {
        Self { place: vec![candidate], remove: Vec::new(), evidence }
    }

    /// Removes `digits` from `cells`, or is `None` if none of them is a candidate there.
    pub(super) fn removing(
        position: &Position,
        cells: CellSet,
        digits: DigitSet,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Self> {
        let remove: Vec<Candidate> = (cells & position.open_cells())
            .iter()
            .flat_map(|cell| {
                let present = position.candidates(cell) & digits;
                present.iter().map(move |digit| Candidate { cell, digit })
            })
            .collect();
        (!remove.is_empty()).then(|| Self { place: Vec::new(), remove, evidence: evidence() })
    }
}

/// The pattern behind a deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The cell has one candidate left.
    OnlyCandidate,
    /// The digit has one place left in `house`.
    OnlyPlace { house: House },
    /// Every place for `digit` in `source` is also in `target`.
    Intersection { digit: Digit, source: House, target: House },
    /// `cells` can hold only `digits`, and there are as many of one as of the other.
    NakedSubset { house: House, cells: CellSet, digits: DigitSet },
    /// In `house`, `digits` can go only in `cells`, and there are as many of one as of the other.
    HiddenSubset { house: House, cells: CellSet, digits: DigitSet },
    /// Every place for `digit` in the `base` lines is in as many `cover` lines.
    Fish { digit: Digit, base: Vec<House>, cover: Vec<House> },
}
