//! Solving a board of characters in place.

use super::{Answer, solve};
use crate::grid::{Cell, CellSet, Digit, Grid};

/// Why [`complete`] left a board as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A cell holds something other than `1` to `9` or `.`.
    #[error("{cell} holds {found:?}, which is neither a digit from 1 to 9 nor '.'")]
    Character {
        /// The first such cell in reading order.
        cell: Cell,
        /// What it holds.
        found: char,
    },
    /// The digits in these cells already break the rules.
    #[error("the digits in {0} clash")]
    Clashing(CellSet),
    /// No digits clash, yet the board cannot be completed.
    #[error("the board has no solution")]
    Unsolvable,
    /// The board can be completed in more than one way.
    #[error("the board has several solutions")]
    Multiple,
}

/// Replaces each `.` of `board`, a list of rows, with the digit of its one solution. It uses no
/// heap memory.
///
/// ```
/// use ninefold::solve::{BoardError, complete};
///
/// let mut board = [['.'; 9]; 9];
/// assert_eq!(complete(&mut board), Err(BoardError::Multiple));
/// assert_eq!(board, [['.'; 9]; 9]);
/// ```
///
/// # Errors
///
/// If the board holds any other character, or has not exactly one solution. It is then unchanged.
pub fn complete(board: &mut [[char; 9]; 9]) -> Result<(), BoardError> {
    let characters = board.as_flattened_mut();
    match solve(&read(characters)?) {
        Answer::Unique(solution) => {
            for (cell, digit) in solution.digits() {
                characters[cell.index()] = digit.to_char();
            }
            Ok(())
        }
        Answer::Multiple(..) => Err(BoardError::Multiple),
        Answer::Unsolvable => Err(BoardError::Unsolvable),
        Answer::Clashing(cells) => Err(BoardError::Clashing(cells)),
    }
}

fn read(characters: &[char]) -> Result<Grid, BoardError> {
    Cell::all()
        .zip(characters)
        .filter(|&(_, &found)| found != '.')
        .map(|(cell, &found)| match Digit::from_char(found) {
            Some(digit) => Ok((cell, digit)),
            None => Err(BoardError::Character { cell, found }),
        })
        .collect()
}
