//! The board at one moment, and the board that a move leads to.

use super::Move;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// Everything that Undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    digits: Grid,
    given: CellSet,
    /// Only the player's edits are kept. The rest follows from the digits, so it is never stale.
    struck: [DigitSet; Cell::COUNT],
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The move would change nothing.
    Pointless,
    Given(Cell),
    /// A filled cell has no candidates.
    Filled(Cell),
    /// The rules do not allow the candidate, because its digit stands in `by`.
    RuledOut {
        candidate: Candidate,
        by: Cell,
    },
    /// Other moves were made after the number in this cell, and must leave first.
    OutOfOrder(Cell),
}

impl Board {
    /// A board whose digits can all be edited.
    pub(super) const fn editable(digits: Grid) -> Self {
        Self { digits, given: CellSet::EMPTY, struck: [DigitSet::EMPTY; Cell::COUNT] }
    }

    /// A board whose digits are all givens.
    pub(super) fn frozen(givens: Grid) -> Self {
        Self { given: givens.filled(), ..Self::editable(givens) }
    }

    /// A board part of the way through, with the digits and candidates of `position`.
    pub(super) fn under_way(givens: &Grid, position: &Position) -> Self {
        let mut board = Self { given: givens.filled(), ..Self::editable(*position.grid()) };
        givens.digits().for_each(|(cell, digit)| board.digits.set(cell, Some(digit)));
        position.struck().for_each(|it| board.struck[it.cell.index()].insert(it.digit));
        board
    }

    /// Whether `solution` is still within reach: no wrong number, no needed candidate struck.
    pub(super) fn leads_to(&self, solution: &Grid) -> bool {
        solution.digits().all(|(cell, needed)| match self.digits.get(cell) {
            Some(digit) => digit == needed,
            None => !self.struck[cell.index()].contains(needed),
        })
    }

    /// The givens and the player's numbers together.
    pub(crate) const fn digits(&self) -> &Grid {
        &self.digits
    }

    pub(crate) const fn given_cells(&self) -> CellSet {
        self.given
    }

    pub(super) fn givens(&self) -> Grid {
        self.digits.digits().filter(|&(cell, _)| self.given.contains(cell)).collect()
    }

    /// The digits, with the candidates that the rules allow and the player has not struck.
    pub(crate) fn position(&self) -> Position {
        let mut position = Position::new(&self.digits);
        for cell in position.open_cells() {
            for digit in self.struck[cell.index()] {
                position.strike(Candidate { cell, digit });
            }
        }
        position
    }

    pub(super) fn after(&self, change: &Move) -> Result<Self, Refusal> {
        if let Some(cell) = change.cell().filter(|&cell| self.given.contains(cell)) {
            return Err(Refusal::Given(cell));
        }
        let mut next = self.clone();
        match *change {
            Move::Write(cell, digit) => next.digits.set(cell, Some(digit)),
            Move::Erase(cell) => next.digits.set(cell, None),
            Move::Toggle(cell, digit) => {
                self.allows(cell, digit)?;
                next.struck[cell.index()] ^= DigitSet::of(digit);
            }
            Move::Deduce { ref place, ref remove } => {
                for &Candidate { cell, digit } in place {
                    next = next.after(&Move::Write(cell, digit))?;
                }
                remove.iter().for_each(|it| next.struck[it.cell.index()].insert(it.digit));
            }
            Move::Recalculate => next.struck.fill(DigitSet::EMPTY),
            Move::ClearAll => next = Self::frozen(self.givens()),
        }
        if next == *self { Err(Refusal::Pointless) } else { Ok(next) }
    }

    fn allows(&self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        if self.digits.get(cell).is_some() {
            return Err(Refusal::Filled(cell));
        }
        match cell.peers().iter().find(|&peer| self.digits.get(peer) == Some(digit)) {
            Some(by) => Err(Refusal::RuledOut { candidate: Candidate { cell, digit }, by }),
            None => Ok(()),
        }
    }
}
