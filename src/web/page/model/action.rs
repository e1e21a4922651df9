//! What goes into the model, and what comes out.

use super::{Dialog, Place, Settings, Task};
use crate::game::Session;
use crate::game::saved::Unreadable;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Technique;
use crate::web::protocol::{Reply, Want};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Start {
        saved: Option<Result<Session, Unreadable>>,
        link: Option<String>,
    },
    /// `None` if the worker stopped.
    Replied(Task, Option<Reply>),
    /// No worker could be loaded for these.
    Unanswered(Vec<Task>),
    /// The cells filled so far by a long task.
    Progressed(u8),
    Cancel,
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

    Hint,
    Consult(Want),
    ReadAt(Place),
    ApplyStep,
    UndoUntilSound(Grid),
    /// Puts away whatever the tutor is showing.
    Dismiss,
    OpenLesson(Technique),
    Practise(Technique),

    OpenDialog(Dialog),
    CloseDialog,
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
    SaveSession,
    SaveSettings,
    FocusBoard,
    FocusStep,
    RevealStep,
    ScrollToSolution,
}
