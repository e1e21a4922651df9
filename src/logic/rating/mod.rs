//! Ratings on the scale of Nicolas Juillerat's Sudoku Explainer (SE) 1.2.1, uniqueness rules on.
//!
//! A puzzle is solved by always taking the first step in SE's order, and its rating is the highest
//! score of any step. `ladder` has the order; the other modules find the steps that are SE's own.

mod aligned;
mod chains;
mod direct;
mod extras;
mod grave;
mod ladder;
mod loops;
mod nets;
mod score;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Position};
use crate::solve::count;
use score::Score;

/// How hard a puzzle is, on Sudoku Explainer's scale from 1.0 to about 12.
///
/// It prints as `7.2`, or as `9.5+` if the puzzle is known only to be at least that hard. A bound
/// sorts just after the exact rating of the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating {
    tenths: u8,
    is_bound: bool,
}

impl Rating {
    /// Ten times the number: 72 for `7.2`, and 95 for `9.5+`.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// Whether the number is only a lower bound.
    pub const fn is_bound(self) -> bool {
        self.is_bound
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.is_bound { "+" } else { "" };
        f.pad(&format!("{}.{}{plus}", self.tenths / 10, self.tenths % 10))
    }
}

/// The rating of `puzzle`, or `None` unless it has exactly one solution. A full grid rates 0.0.
pub fn rate(puzzle: &Grid) -> Option<Rating> {
    if count(puzzle, 2) != 1 {
        return None;
    }
    let mut position = Position::new(puzzle);
    let mut hardest = Score(0);
    while !position.open_cells().is_empty() {
        let Some(score) = ladder::advance(&mut position, hardest) else {
            return Some(Rating { tenths: hardest.max(ladder::BEYOND).0, is_bound: true });
        };
        hardest = hardest.max(score);
    }
    Some(Rating { tenths: hardest.0, is_bound: false })
}
