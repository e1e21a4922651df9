//! Moves on the open puzzle.

use super::practice::Claim;
use super::{Model, Notice, Task};
use crate::game::{Game, Move, Phase, Refusal};
use crate::grid::{Candidate, Cell, Digit};
use crate::web::protocol::Want;

impl Model {
    pub(super) fn enter(&mut self, digit: Option<Digit>) {
        let Some(cell) = self.selected else { return self.tell(Notice::no_selection()) };
        if digit.and_then(|digit| self.judge(Claim::Is(Candidate { cell, digit }))).is_some() {
            return;
        }
        let editing = self.settings.editing();
        if let Err(refusal) = self.try_edit(|phase| phase.enter(cell, digit, editing)) {
            self.explain(refusal, digit);
        }
    }

    pub(super) fn toggle_candidate(&mut self, digit: Digit) {
        match self.selected {
            _ if self.phase().game().is_none() => self.tell(Notice::candidates_need_a_game()),
            _ if !self.shows_candidates() => self.tell(Notice::candidates_hidden()),
            None => self.tell(Notice::no_selection()),
            Some(cell) => {
                if self.judge(Claim::IsNot(Candidate { cell, digit })).is_none() {
                    self.edit(|phase| phase.history_mut().play(Move::Toggle(cell, digit)));
                }
            }
        }
    }

    /// Makes a move on the whole board. Its effect may be out of sight, so it is put in words.
    pub(super) fn sweep(&mut self, change: &Move) {
        let changed = self.try_edit(|phase| phase.history_mut().play(change.clone())).is_ok();
        self.tell(Notice::swept(change, changed));
    }

    pub(super) fn undo_until_empty(&mut self, cell: Cell) {
        if let Ok(undone) = self.try_edit(|phase| phase.game_mut()?.undo_until_empty(cell)) {
            self.select(cell);
            self.tell(Notice::undone_back_to(cell, undone));
        }
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Phase) -> Result<(), Refusal>) {
        if let Err(refusal) = self.try_edit(change) {
            self.explain(refusal, None);
        }
    }

    pub(super) fn try_edit<T>(
        &mut self,
        change: impl FnOnce(&mut Phase) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let outcome = self.session.edit(self.now, change)?;
        self.board_changed();
        Ok(outcome)
    }

    fn explain(&mut self, refusal: Refusal, wanted: Option<Digit>) {
        if let Some(notice) = Notice::refusal(refusal, wanted) {
            self.tell(notice);
        }
    }

    pub(super) fn board_changed(&mut self) {
        self.leave_position();
        self.notice = self.full_board_notice();
        if self.phase().game().is_none() {
            // In a draft, every edit makes a different puzzle.
            self.solution = None;
            self.pending.retain(|task| !matches!(task, Task::Freeze(_) | Task::Reveal(_)));
        }
    }

    /// Drops all that was said of, or asked about, the position before.
    pub(super) fn leave_position(&mut self) {
        (self.typed, self.tutor, self.exercise) = (None, None, None);
        self.pending
            .retain(|task| !matches!(task, Task::Advise(question) if question.want != Want::Path));
    }

    pub(super) fn full_board_notice(&self) -> Option<Notice> {
        let digits = self.phase().board().digits();
        if self.phase().game().is_some_and(Game::is_finished) {
            Some(Notice::finished())
        } else {
            (self.phase().game().is_some() && (!digits.filled()).is_empty())
                .then(|| Notice::full_but_wrong(digits))
        }
    }
}
