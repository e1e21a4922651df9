//! What goes into the model, and what comes out.

use std::rc::Rc;

use super::{BookletPlan, Dialog, Place, Settings, Task};
use crate::game::GameId;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Technique;
use crate::web::protocol::{Reply, Want};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// With the link that the page was opened by.
    Start(Option<String>),
    /// `None` if the worker stopped.
    Replied(Task, Option<Reply>),
    /// No worker could be loaded for these.
    Unanswered(Vec<Task>),
    /// The cells filled so far by a long task.
    Progressed(usize),
    Cancel,
    StorageChanged,
    Visible(bool),
    UpdateReady,
    Reload,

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
    Import(Rc<[u8]>),
    FileTooLarge(String),
    FileUnreadable(String),
    ScrollPicker(usize),
    Pick(usize),
    Copy(String),
    Copied(bool),
    Download {
        name: String,
        text: String,
    },
    PlanBooklet(BookletPlan),
    PrintBooklet,
    PrintPuzzle,

    Resume(GameId),
    Delete(GameId),
    Undelete,
    DownloadBackup,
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
    FocusBoard,
    FocusStep,
    RevealStep,
    ScrollToSolution,
    Copy(String),
    Download { name: String, text: String },
    Print,
    Reload,
}
