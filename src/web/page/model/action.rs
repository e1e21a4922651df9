//! What goes into the model, and what comes out.

use super::Settings;
use crate::game::Session;
use crate::game::saved::Unreadable;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Level;
use crate::web::protocol::{Reply, Request};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Start {
        saved: Option<Result<Session, Unreadable>>,
        link: Option<String>,
    },
    Replied(Task, Result<Reply, EngineFailure>),
    ChangedElsewhere(Session),
    SaveFailed,

    Select(Cell),
    Move(Motion),
    Digit(Digit),
    /// A digit from the on-screen pad, which has a candidate mode of its own.
    PadDigit(Digit),
    ToggleCandidate(Digit),
    Clear,
    Undo,
    Redo,
    UndoUntilEmpty(Cell),
    /// Turns free editing on, and makes the edit that the lack of it refused.
    EditFreely(Cell, Option<Digit>),
    Recalculate,
    ClearAll,
    CheckConsistency,

    ToggleCandidateView,
    TogglePadMode,
    ToggleSolution,
    Configure(Settings),

    EditText(String),
    EnterText,
    EnterNewPuzzle,
    EditGivens,
    Freeze,
    PlayAnyway,
    GetNewPuzzle,
    OpenLink(String),
    ReturnToPrevious,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    /// On in reading order, from the end of one row to the start of the next.
    Next,
}

impl Motion {
    /// The cell that this leads to from `cell`. The edges of the board stop it.
    pub(super) fn from(self, cell: Cell) -> Cell {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (row, column) = match self {
            Self::Up => (row.saturating_sub(1), column),
            Self::Down => (row + 1, column),
            Self::Left => (row, column.saturating_sub(1)),
            Self::Right => (row, column + 1),
            Self::RowStart => (row, 0),
            Self::RowEnd => (row, 8),
            Self::Next => (row + column / 8, (column + 1) % 9),
        };
        Cell::new(row, column).unwrap_or(cell)
    }
}

/// What the model needs the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Ask(Task),
    SaveSession,
    SaveSettings,
    FocusBoard,
    ScrollToSolution,
}

/// Work for the engine, named by what its reply is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Freeze(Grid),
    Reveal(Grid),
    /// Checks a puzzle that a link has already opened.
    Vet(Grid),
    Rate(Grid),
    Generate(Level, u64),
}

impl Task {
    pub(crate) const fn request(&self) -> Request {
        match *self {
            Self::Freeze(puzzle) | Self::Reveal(puzzle) | Self::Vet(puzzle) => {
                Request::Examine(puzzle)
            }
            Self::Rate(puzzle) => Request::Rate(puzzle),
            Self::Generate(level, seed) => Request::Generate { level, seed },
        }
    }
}

/// The worker did not load, or stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EngineFailure;
