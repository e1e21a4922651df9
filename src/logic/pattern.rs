//! What a rule finds: changes, and the pattern that they follow from.

use std::ops::{BitAnd, BitOr, ControlFlow};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::account::Account;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Position};

/// The evidence for a deduction. It is plain data until someone asks for the words.
pub(super) trait Pattern: Send + Sync + RefUnwindSafe {
    /// Why the pattern removes `targets`, or places its digit, in the position it was found in.
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account;

    /// The candidates that the reasoning counts. It holds wherever these are as they were.
    fn premises(&self) -> CandidateSet;
}

/// Takes each deduction as it is found, and breaks once it has enough.
pub(super) type Sink<'a> = dyn FnMut(Deduction) -> ControlFlow<()> + 'a;

#[derive(Clone)]
pub(super) struct Deduction {
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    pub pattern: Arc<dyn Pattern>,
}

impl Deduction {
    pub(super) fn placing(candidate: Candidate, pattern: impl Pattern + 'static) -> Self {
        Self { place: Some(candidate), remove: Vec::new(), pattern: Arc::new(pattern) }
    }

    pub(super) fn removing(targets: &CandidateSet, pattern: impl Pattern + 'static) -> Self {
        Self { place: None, remove: targets.to_vec(), pattern: Arc::new(pattern) }
    }
}

/// Hands `sink` the removal of `targets`, unless there are none.
pub(super) fn offer<P: Pattern + 'static>(
    sink: &mut Sink<'_>,
    targets: &CandidateSet,
    pattern: impl FnOnce() -> P,
) -> ControlFlow<()> {
    if targets.is_empty() {
        return ControlFlow::Continue(());
    }
    sink(Deduction::removing(targets, pattern()))
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);
    pub(super) const ALL: Self = Self([CellSet::ALL; Digit::COUNT]);

    /// Every digit in each of `cells`.
    pub(super) const fn in_cells(cells: CellSet) -> Self {
        Self([cells; Digit::COUNT])
    }

    /// `digit` in each of `cells`.
    pub(super) fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set.add(digit, cells);
        set
    }

    /// Those of `digits` that are candidates in `cells`.
    pub(super) fn present(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.add(digit, cells & position.places(digit)));
        set
    }

    pub(super) fn from_slice(candidates: &[Candidate]) -> Self {
        let mut set = Self::EMPTY;
        for each in candidates {
            set.add(each.digit, CellSet::of(each.cell));
        }
        set
    }

    pub(super) fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    pub(super) fn without(mut self, digits: DigitSet) -> Self {
        digits.iter().for_each(|digit| self.0[digit.index()] = CellSet::EMPTY);
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(super) const fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.places(digit).contains(cell)
    }

    pub(super) const fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub(super) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn digits(&self) -> DigitSet {
        DigitSet::ALL.filter(|digit| !self.places(digit).is_empty())
    }

    /// The members, in reading order.
    pub(super) fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::new();
        for cell in self.cells() {
            let digits = Digit::all().filter(|&digit| self.places(digit).contains(cell));
            members.extend(digits.map(|digit| Candidate { cell, digit }));
        }
        members
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        Digit::all().for_each(|digit| self.add(digit, other.places(digit)));
        self
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(cells, other)| *cells &= other);
        self
    }
}
