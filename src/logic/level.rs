//! How hard a puzzle is, by the techniques that it needs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::next_step;
use crate::grid::{Grid, Position};

/// A puzzle's level is the first whose techniques, with those of the levels before, solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Naked and hidden singles.
    Easy,
    /// Intersections of a box and a line, and naked pairs.
    Medium,
    /// Naked triples, hidden pairs and triples, and X-Wings.
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard].into_iter()
    }

    /// The name in lower case, as it prints and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not one of the [`Level`]s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::all().find(|level| level.name() == name).ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

/// The level of `puzzle`, or `None` if no level's techniques solve it.
pub fn level(puzzle: &Grid) -> Option<Level> {
    let mut position = Position::new(puzzle);
    let mut hardest = Level::Easy;
    while let Some(step) = next_step(&position, Level::Hard) {
        hardest = hardest.max(step.technique().level());
        step.apply(&mut position);
    }
    position.grid().is_solved().then_some(hardest)
}
