//! The moves made on one puzzle, and the place that Undo and Redo have reached among them.

use super::{Board, Move, Refusal};
use crate::grid::CellSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    /// `boards[n]` is the board after `n` moves, so there is always one more board than moves.
    boards: Vec<Board>,
    moves: Vec<Move>,
    /// How many of the moves are in force. Redo brings back the others.
    done: usize,
    /// A value of `done` to return to. It goes if the moves that led there are replaced.
    pub(super) bookmark: Option<usize>,
}

impl History {
    pub(super) fn new(start: Board) -> Self {
        Self { boards: vec![start], moves: Vec::new(), done: 0, bookmark: None }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.boards[self.done]
    }

    pub(crate) fn start(&self) -> &Board {
        self.board_after(0)
    }

    pub(super) fn board_after(&self, moves: usize) -> &Board {
        &self.boards[moves]
    }

    /// Every move, undone ones included.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves in force, oldest first.
    pub(crate) fn made(&self) -> &[Move] {
        &self.moves[..self.done]
    }

    pub(crate) const fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(crate) const fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Makes a move, which forgets the undone ones.
    pub(crate) fn play(&mut self, change: Move) -> Result<(), Refusal> {
        let next = self.board().after(&change)?;
        self.bookmark.take_if(|bookmark| *bookmark > self.done);
        self.moves.truncate(self.done);
        self.boards.truncate(self.done + 1);
        self.moves.push(change);
        self.boards.push(next);
        self.done += 1;
        Ok(())
    }

    /// Returns the cells of the move undone.
    pub(crate) fn undo(&mut self) -> Result<CellSet, Refusal> {
        self.seek(self.done.checked_sub(1).ok_or(Refusal::Pointless)?)?;
        Ok(self.moves[self.done].cells())
    }

    /// Returns the cells of the move redone.
    pub(crate) fn redo(&mut self) -> Result<CellSet, Refusal> {
        self.seek(self.done + 1)?;
        Ok(self.moves[self.done - 1].cells())
    }

    pub(crate) const fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    pub(crate) fn return_to_bookmark(&mut self) -> Result<(), Refusal> {
        self.seek(self.bookmark.ok_or(Refusal::Pointless)?)
    }

    /// Undoes or redoes until `done` moves are in force.
    pub(super) fn seek(&mut self, done: usize) -> Result<(), Refusal> {
        if done > self.moves.len() {
            return Err(Refusal::Pointless);
        }
        self.done = done;
        Ok(())
    }

    /// The most moves that can stay in force with the board passing `test`.
    pub(super) fn latest(&self, test: impl Fn(&Board) -> bool) -> Option<usize> {
        self.boards[..=self.done].iter().rposition(test)
    }
}
