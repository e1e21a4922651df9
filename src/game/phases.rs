//! The two phases of a puzzle: entering it, and solving it.

use super::{Board, History, Layer, Move, Refusal};
use crate::grid::{Candidate, Cell, CellSet, Clash, Digit, Grid, Position};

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

    pub(crate) const fn game_mut(&mut self) -> Result<&mut Game, Refusal> {
        match self {
            Self::Entering(_) => Err(Refusal::Pointless),
            Self::Solving(game) => Ok(game),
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

/// A puzzle being entered. Any digit can change, and digits may clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(super) history: History,
}

impl Draft {
    pub(crate) fn new(digits: Grid) -> Self {
        Self { history: History::new(Board::new(&Grid::EMPTY, &Position::new(&digits))) }
    }

    pub(crate) fn digits(&self) -> &Grid {
        self.history.board().digits()
    }

    pub(super) fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Refusal> {
        self.history.play(digit.map_or(Move::Erase(cell), |digit| Move::Write(cell, digit)))
    }
}

/// Which of a player's numbers may be cleared or overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Editing {
    /// Only the last: numbers leave in the reverse order of entry.
    InOrder,
    Free,
}

/// A puzzle being solved. Its givens are fixed, and never clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(super) history: History,
}

impl Game {
    /// Makes `givens` a puzzle to solve, unless they clash.
    pub(crate) fn freeze(givens: &Grid) -> Result<Self, Vec<Clash>> {
        Self::resume(givens, &Position::new(givens))
    }

    /// Like [`Self::freeze`], but starting from `position`.
    pub(crate) fn resume(givens: &Grid, position: &Position) -> Result<Self, Vec<Clash>> {
        let clashes: Vec<Clash> = givens.clashes().collect();
        if clashes.is_empty() {
            Ok(Self { history: History::new(Board::new(givens, position)) })
        } else {
            Err(clashes)
        }
    }

    pub(crate) fn givens(&self) -> Grid {
        self.history.start().givens()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.history.board().digits().is_solved()
    }

    /// The cell that the next Undo will change, unless it will change several.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.history.made().last()?.cells().single()
    }

    pub(crate) fn set_bookmark(&mut self) {
        self.history.bookmark = Some(self.history.made().len());
    }

    /// The player's numbers, oldest first.
    pub(crate) fn entered(&self) -> Vec<Candidate> {
        let board = self.history.board();
        let numbers =
            board.digits().digits().filter(|&(cell, _)| !board.given_cells().contains(cell));
        let mut numbers: Vec<Candidate> =
            numbers.map(|(cell, digit)| Candidate { cell, digit }).collect();
        numbers.sort_by_key(|it| {
            self.history.latest(|board| board.digits().get(it.cell) != Some(it.digit))
        });
        numbers
    }

    /// Undoes moves until `solution` is within reach, and says how many that took, if it ever was.
    pub(crate) fn undo_until_sound(&mut self, solution: &Grid, by_notes: bool) -> Option<usize> {
        let sound = self.history.latest(|board| board.leads_to(solution, by_notes))?;
        let undone = self.history.made().len() - sound;
        self.history.seek(sound).ok().map(|()| undone)
    }

    /// Undoes moves until `cell` is empty, and says how many that took.
    pub(crate) fn undo_until_empty(&mut self, cell: Cell) -> Result<usize, Refusal> {
        let undone = self.moves_since_empty(cell).len();
        self.history.seek(self.history.made().len() - undone)?;
        Ok(undone)
    }

    pub(super) fn write(
        &mut self,
        cell: Cell,
        digit: Digit,
        editing: Editing,
    ) -> Result<(), Refusal> {
        if self.history.board().digits().get(cell) != Some(digit) {
            self.check_order(cell, editing)?;
        }
        self.history.play(Move::Write(cell, digit))
    }

    pub(super) fn clear(&mut self, cell: Cell, editing: Editing) -> Result<(), Refusal> {
        self.check_order(cell, editing)?;
        let since_empty = self.moves_since_empty(cell);
        if !since_empty.is_empty()
            && since_empty.iter().all(|change| change.cells() == CellSet::of(cell))
        {
            return self.undo_until_empty(cell).map(drop);
        }
        match self.history.made().last() {
            Some(&Move::Toggle(Layer::Struck, last, _)) if last == CellSet::of(cell) => {
                self.history.undo().map(drop)
            }
            _ if self.history.board().digits().get(cell).is_some() => {
                self.history.play(Move::Erase(cell))
            }
            _ => self.history.play(Move::Wipe(CellSet::of(cell))),
        }
    }

    fn check_order(&self, cell: Cell, editing: Editing) -> Result<(), Refusal> {
        let later = self.moves_since_empty(cell).len();
        let Some(filled) = (later > 0).then(|| self.history.made().len() + 1 - later) else {
            return Ok(());
        };
        // Notes and colours assert nothing, so they do not hold a number in place.
        let buried =
            !self.history.board_after(filled).agrees_apart_from(self.history.board(), cell);
        if buried && editing == Editing::InOrder && self.last_cell() != Some(cell) {
            return Err(Refusal::OutOfOrder(cell));
        }
        Ok(())
    }

    /// The move that filled `cell` and all after it; none if it is empty or was never so.
    fn moves_since_empty(&self, cell: Cell) -> &[Move] {
        let empty = self.history.latest(|board| board.digits().get(cell).is_none());
        empty.map_or(&[], |done| &self.history.made()[done..])
    }
}
