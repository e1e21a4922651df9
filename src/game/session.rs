//! What is open now, and the game that it took the place of.

use super::{Board, Draft, Editing, Game, History, Refusal};
use crate::grid::{Cell, Digit, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Entering(Draft),
    Solving(Game),
}

impl Phase {
    pub(crate) const fn history(&self) -> &History {
        match self {
            Self::Entering(Draft { history }) | Self::Solving(Game { history }) => history,
        }
    }

    pub(crate) const fn history_mut(&mut self) -> &mut History {
        match self {
            Self::Entering(Draft { history }) | Self::Solving(Game { history }) => history,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.history().board()
    }

    pub(crate) const fn game(&self) -> Option<&Game> {
        match self {
            Self::Entering(_) => None,
            Self::Solving(game) => Some(game),
        }
    }

    /// What there is to solve: a game's givens, or a draft's digits.
    pub(crate) fn puzzle(&self) -> Grid {
        match self {
            Self::Entering(draft) => *draft.digits(),
            Self::Solving(game) => game.givens(),
        }
    }

    /// Writes a digit in `cell`, or clears it, by the rules of this phase.
    pub(crate) fn enter(
        &mut self,
        cell: Cell,
        digit: Option<Digit>,
        editing: Editing,
    ) -> Result<(), Refusal> {
        match (self, digit) {
            (Self::Entering(draft), _) => draft.enter(cell, digit),
            (Self::Solving(game), Some(digit)) => game.write(cell, digit, editing),
            (Self::Solving(game), None) => game.clear(cell, editing),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    pub(crate) phase: Phase,
    pub(super) previous: Option<Game>,
}

impl Session {
    pub(crate) fn new() -> Self {
        Self { phase: Phase::Entering(Draft::new(Grid::EMPTY)), previous: None }
    }

    pub(crate) const fn previous(&self) -> Option<&Game> {
        self.previous.as_ref()
    }

    /// Opens `next`. A game that was open is kept, unless that would lose one with more in it.
    pub(crate) fn open(&mut self, next: Phase) {
        if let Phase::Solving(left) = std::mem::replace(&mut self.phase, next) {
            let in_progress = |game: &Game| game.is_begun() && !game.is_finished();
            if in_progress(&left) || !self.previous.as_ref().is_some_and(in_progress) {
                self.previous = Some(left);
            }
        }
    }

    /// Changes places with the previous game.
    pub(crate) fn return_to_previous(&mut self) {
        if let Some(game) = self.previous.take() {
            self.open(Phase::Solving(game));
        }
    }
}
