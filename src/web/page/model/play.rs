//! Moves on the open puzzle.

use super::practice::Claim;
use super::{Live, Mark, Mode, Model, Notice, Task};
use crate::game::{Game, Layer, Move, Phase, Refusal};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::web::protocol::Want;

impl Model {
    /// Enters `digit` in the selected cells. Several at once get marks, whatever the mode.
    pub(super) fn enter(&mut self, digit: Digit, mode: Mode) {
        let (cells, solving) = (self.selection.cells, self.is_solving());
        match mode {
            Mode::Mark(_) if !solving => self.tell(Notice::marks_need_a_game()),
            Mode::Mark(Layer::Struck) if !self.shows_candidates() => {
                self.tell(Notice::candidates_hidden());
            }
            _ if cells.is_empty() => self.tell(Notice::no_selection()),
            Mode::Number if solving && cells.len() > 1 => {
                self.enter(digit, Mode::Mark(self.visible_layer()));
            }
            Mode::Number => self.write(self.selection.cursor, Some(digit)),
            Mode::Mark(Layer::Struck) => {
                let claim = cells.single().map(|cell| Claim::IsNot(Candidate { cell, digit }));
                if claim.and_then(|claim| self.judge(claim)).is_none() {
                    self.play(Move::Toggle(Layer::Struck, cells, digit));
                }
            }
            Mode::Mark(_) if self.shows_candidates() => self.tell(Notice::notes_hidden()),
            Mode::Mark(layer) => self.play(Move::Toggle(layer, cells, digit)),
            Mode::Colour => match cells.filter(|cell| self.marks_in(cell).contains(digit)) {
                CellSet::EMPTY => self.tell(Notice::nothing_to_colour(digit)),
                marked => self.play(Move::Paint(marked, Some(digit), self.pen.colour)),
            },
        }
    }

    /// The small digits that `cell` shows.
    fn marks_in(&self, cell: Cell) -> DigitSet {
        let board = self.phase().board();
        match board.pencilling(cell) {
            _ if self.shows_candidates() => board.position().candidates(cell),
            _ if board.digits().get(cell).is_some() => DigitSet::EMPTY,
            notes => notes.digits(Layer::Corner) | notes.digits(Layer::Centre),
        }
    }

    pub(super) fn fill_with_colour(&mut self) {
        match self.selection.cells {
            _ if !self.is_solving() => self.tell(Notice::marks_need_a_game()),
            CellSet::EMPTY => self.tell(Notice::no_selection()),
            cells => self.play(Move::Paint(cells, None, self.pen.colour)),
        }
    }

    /// Clears a single cell's number, or else the selected cells' notes and colours.
    pub(super) fn clear(&mut self) {
        let (cells, solving) = (self.selection.cells, self.is_solving());
        if cells.is_empty() {
            self.tell(Notice::no_selection());
        } else if solving && (cells.len() > 1 || self.mode() == Mode::Colour) {
            self.play(Move::Wipe(cells));
        } else {
            self.write(self.selection.cursor, None);
        }
    }

    pub(super) fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if digit.and_then(|digit| self.judge(Claim::Is(Candidate { cell, digit }))).is_some() {
            return;
        }
        let editing = self.settings.editing();
        match self.try_edit(|phase| phase.enter(cell, digit, editing)) {
            Ok(()) => self.announce_cells(CellSet::of(cell)),
            Err(refusal) => self.explain(refusal, digit),
        }
        if self.live_marks().is_some_and(|(mark, cells)| mark == Mark::Mistake && !cells.is_empty())
        {
            self.note_help();
        }
    }

    pub(super) fn play(&mut self, change: Move) {
        let cells = change.cells();
        match self.try_edit(|phase| phase.history_mut().play(change)) {
            Ok(()) => self.announce_cells(cells),
            Err(refusal) => self.explain(refusal, None),
        }
    }

    /// Makes a move on the whole board. Its effect may be out of sight, so it is put in words.
    pub(super) fn sweep(&mut self, change: &Move) {
        let changed = self.try_edit(|phase| phase.history_mut().play(change.clone())).is_ok();
        self.tell(Notice::swept(change, changed));
    }

    pub(super) fn undo(&mut self) {
        let undone = self.try_edit(|phase| phase.history_mut().undo());
        self.announce_retraced("undo", undone.ok());
    }

    pub(super) fn redo(&mut self) {
        let redone = self.try_edit(|phase| phase.history_mut().redo());
        self.announce_retraced("redo", redone.ok());
    }

    pub(super) fn undo_until_empty(&mut self, cell: Cell) {
        if let Ok(undone) = self.try_edit(|phase| phase.game_mut()?.undo_until_empty(cell)) {
            self.select(super::Selection::only(cell));
            self.tell(Notice::undone_back_to(cell, undone));
        }
    }

    pub(super) fn set_bookmark(&mut self) {
        if self.session.edit(self.now, |phase| phase.game_mut().map(Game::set_bookmark)).is_ok() {
            self.tell(Notice::bookmarked());
        }
    }

    pub(super) fn return_to_bookmark(&mut self) {
        let returned = self.try_edit(|phase| phase.history_mut().return_to_bookmark());
        self.tell(Notice::returned_to_bookmark(returned.is_ok()));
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
        if !self.is_solving() {
            // In a draft, every edit makes a different puzzle.
            self.solution = None;
            self.pending.retain(|task| !matches!(task, Task::Freeze(_) | Task::Reveal(_)));
        }
    }

    /// Drops all that was said of, or asked about, the position before.
    pub(super) fn leave_position(&mut self) {
        (self.typed, self.tutor, self.paused) = (None, None, false);
        self.pending
            .retain(|task| !matches!(task, Task::Advise(question) if question.want != Want::Path));
    }

    pub(super) fn full_board_notice(&self) -> Option<Notice> {
        let digits = self.phase().board().digits();
        if Game::is_finished(self.phase().game()?) {
            Some(Notice::finished(
                self.settings.show_timer.then_some(self.session.play().facts.millis),
            ))
        } else {
            (!digits.filled()).is_empty().then(|| Notice::full_but_wrong(digits))
        }
    }

    /// The cells to mark: those that the message speaks of, or else those that a setting asks for.
    pub(crate) fn marks(&self) -> Option<(Mark, CellSet)> {
        self.notice.as_ref().and_then(|notice| notice.marks).or_else(|| self.live_marks())
    }

    fn live_marks(&self) -> Option<(Mark, CellSet)> {
        let digits = self.phase().board().digits();
        match (self.settings.live, self.grade) {
            (Live::Nothing, _) => None,
            (Live::Mistakes, Some(grade)) => {
                Some((Mark::Mistake, digits.differences(&grade.solution) & digits.filled()))
            }
            _ => Some((Mark::Clash, digits.clashing_cells())),
        }
    }
}
