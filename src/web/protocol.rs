//! What the page asks of the worker, and what comes back. Both travel as JSON text.

use serde::{Deserialize, Serialize};

use crate::grid::{CellSet, Grid};
use crate::logic::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Examine(Grid),
    Rate(Grid),
    Generate { level: Level, seed: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Verdict(Verdict),
    Rated(Option<Level>),
    Puzzle(Grid),
}

/// What a search found, with what a player needs to mend a mistyped puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Unique(Grid),
    Multiple(Grid, Grid),
    /// Removing any one of the `suspects` would make the puzzle solvable.
    Unsolvable {
        suspects: CellSet,
    },
    Clashing,
}
