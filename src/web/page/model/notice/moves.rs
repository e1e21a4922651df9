//! What the page says of a move, and of one that it could not make.

use super::{Notice, counted};
use crate::game::{Move, Refusal};
use crate::grid::{Candidate, Cell, Digit};
use crate::web::page::model::{Action, BoardAction, Settings};

impl Notice {
    fn asking_for_setting(self) -> Self {
        Self { asks_for_setting: true, ..self }
    }

    pub(crate) fn paused() -> Self {
        Self::plain("The game is paused. Press Resume, or P.")
    }

    pub(crate) fn already_on_the_board() -> Self {
        Self::plain(
            "That is the position on the board. To enter another puzzle, paste or type over it.",
        )
    }

    pub(crate) fn no_selection() -> Self {
        Self::plain("Select a cell first, with a click or the arrow keys.")
    }

    pub(crate) fn or_digit_first(self, settings: Settings) -> Self {
        let action = Action::Configure(Settings { digit_first: true, ..settings });
        self.offering("Let me pick the digit first", action).asking_for_setting()
    }

    pub(crate) fn candidates_hidden() -> Self {
        Self::plain("To edit candidates, turn on Show Candidates or press Ctrl+C.")
            .asking_for_setting()
    }

    pub(crate) fn notes_hidden() -> Self {
        Self::plain("Your own notes are hidden behind the candidates. Turn off Show Candidates or press Ctrl+C.").asking_for_setting()
    }

    pub(crate) fn marks_need_a_game() -> Self {
        Self::plain("Notes, colours and Show Candidates come after Freeze.")
    }

    pub(crate) fn nothing_to_colour(digit: Digit) -> Self {
        Self::plain(format!(
            "No selected cell shows a small {digit} to colour. Fill cells colours the cells themselves."
        ))
    }

    pub(crate) fn swept(change: &Move, changed: bool) -> Self {
        Self::plain(match (change, changed) {
            (Move::Recalculate, true) => "Every candidate that the rules allow is back.",
            (Move::Recalculate, false) => "The candidates are already all that the rules allow.",
            (_, true) => "Cleared. Undo brings everything back.",
            (_, false) => "There is nothing to clear.",
        })
    }

    pub(crate) fn undone_back_to(cell: Cell, moves: usize) -> Self {
        Self::plain(format!(
            "Undid {}, so {cell} is empty. Redo puts them back.",
            counted(moves, "move")
        ))
    }

    pub(crate) fn bookmarked() -> Self {
        Self::plain("Bookmarked. Try something, and Back to bookmark returns here.")
    }

    pub(crate) fn returned_to_bookmark(returned: bool) -> Self {
        Self::plain(if returned {
            "Back at the bookmark. Redo retraces your trial."
        } else {
            "No bookmark is set. One is dropped if you undo past it and play on."
        })
    }

    /// `wanted` is what the player tried to write.
    pub(crate) fn refusal(refusal: Refusal, wanted: Option<Digit>) -> Option<Self> {
        Some(match refusal {
            Refusal::Pointless => return None,
            Refusal::Given(cell) => Self::plain(format!("{cell} is a given, so it cannot change.")),
            Refusal::Filled(cell) => {
                Self::plain(format!("{cell} holds a number, so it takes no marks."))
            }
            Refusal::RuledOut { candidate: Candidate { cell, digit }, by } => Self::plain(format!(
                "{digit} is not a candidate in {cell}: the {digit} in {by} rules it out."
            )),
            Refusal::OutOfOrder(cell) => Self::plain(format!(
                "Numbers leave in the reverse order of entry, and there are moves after {cell}."
            ))
            .offering("Undo back to this move", BoardAction::UndoUntilEmpty(cell))
            .offering("Turn on free editing", BoardAction::EditFreely(cell, wanted)),
        })
    }
}
