//! What goes into the model, and what comes out.

use std::rc::Rc;

use super::{BookletPlan, Dialog, Mode, Motion, PadKey, Place, Settings, Task};
use crate::game::{Colour, GameId};
use crate::grid::{Cell, Digit, Grid, HouseKind};
use crate::logic::Technique;
use crate::web::protocol::{Reply, Want};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Board(BoardAction),

    /// With the link that the page was opened by.
    Start(Option<String>),
    Tick,
    Visible(bool),
    StorageChanged,
    UpdateReady,
    Reload,

    /// `None` if the worker stopped.
    Replied(Task, Option<Box<Reply>>),
    /// No worker could be loaded for these.
    Unanswered(Vec<Task>),
    /// The cells filled so far by a long task.
    Progressed(usize),
    Cancel,

    Hint,
    Consult(Want),
    ReadAt(Place),
    ApplyStep,
    UndoUntilSound(Grid),
    /// Puts away whatever the tutor is showing, and all but the cursor of the selection.
    Dismiss,
    OpenLastLesson,
    OpenLesson(Technique),
    Practise(Technique),

    OpenDialog(Dialog),
    CloseDialog,
    ToggleCandidateView,
    ToggleSolution,
    TogglePause,
    Configure(Settings),

    EditText(String),
    EnterText,
    EnterNewPuzzle,
    EditGivens,
    Freeze,
    PlayAnyway,
    GetNewPuzzle,
    GetDailyPuzzle,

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

/// What a player does on the board. A pause or a walkthrough holds most of it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardAction {
    /// A click or a touch, which in digit-first entry also enters.
    Tap(Cell),
    Select(Cell),
    AlsoSelect(Cell),
    Move(Motion),
    Extend(Motion),
    ReadOut(HouseKind),

    /// A digit key, in the pen's mode.
    Digit(Digit),
    /// A digit key with a modifier, which chooses the mode.
    DigitAs(Digit, Mode),
    Pad(PadKey),
    Clear,
    FillWithColour,
    TogglePencil,
    NextMode,
    SetMode(Mode),
    NextColour,
    SetColour(Colour),

    Undo,
    Redo,
    UndoUntilEmpty(Cell),
    /// Turns free editing on, and makes the edit that the lack of it refused.
    EditFreely(Cell, Option<Digit>),
    SetBookmark,
    ReturnToBookmark,
    Recalculate,
    ClearAll,
    CheckConsistency,
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

/// What the model needs the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    FocusBoard,
    FocusStep,
    RevealStep,
    RevealMessage,
    ScrollToTop,
    ScrollToSolution,
    Copy(String),
    Download { name: String, text: String },
    Print,
    Reload,
}
