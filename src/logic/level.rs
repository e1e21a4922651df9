//! How hard a puzzle is, by the techniques that it needs.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rules::singles;
use super::{Step, Technique};
use crate::grid::{Grid, Position};
use crate::solve::count;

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
    /// The other patterns: larger subsets and fish, wings, colouring and uniqueness.
    Expert,
    /// Chains and almost locked sets.
    Master,
    /// Forcing chains and nets, and past those, trial.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme]
            .into_iter()
    }

    /// The name in lower case, as it prints and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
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

/// The level of `puzzle`, or `None` unless it has exactly one solution.
///
/// It is the level of the hardest step on the puzzle's [`path`](super::path()), uniqueness assumed.
pub fn level(puzzle: &Grid) -> Option<Level> {
    (count(puzzle, 2) == 1).then(|| level_up_to(puzzle, Level::Master).unwrap_or(Level::Extreme))
}

/// The level of a puzzle that has one solution, unless that is above `limit`.
pub(crate) fn level_up_to(puzzle: &Grid, limit: Level) -> Option<Level> {
    let last = Technique::all().filter(|technique| technique.level() <= limit).last()?;
    let mut position = Position::new(puzzle);
    let mut hardest = Level::Easy;
    while let Some(step) = next_step_past_singles(&mut position, last) {
        step.apply(&mut position);
        if step.technique().level() > hardest {
            hardest = step.technique().level();
            if hardest == Level::Master && yields_to_chains(position.clone()) {
                return Some(hardest);
            }
        }
    }
    position.open_cells().is_empty().then_some(hardest)
}

/// Whether a few techniques finish the puzzle, taking many steps from each search. If they do then
/// so would the path, and this spares it the search for every simpler pattern before each chain.
fn yields_to_chains(mut position: Position) -> bool {
    const STEPS_A_SEARCH: usize = 16;
    loop {
        singles::place_all(&mut position);
        if position.open_cells().is_empty() {
            return true;
        }
        let before = position.clone();
        for technique in [Technique::Pointing, Technique::Claiming, Technique::Aic] {
            let mut room = STEPS_A_SEARCH;
            technique.visit_steps(&before, &mut |step| {
                step.apply(&mut position);
                room -= 1;
                if room == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            if position != before {
                break;
            }
        }
        if position == before {
            return false;
        }
    }
}

/// Follows the path as far as singles go, and returns its next step unless that needs a technique
/// after `last`.
pub(crate) fn next_step_past_singles(position: &mut Position, last: Technique) -> Option<Step> {
    singles::place_all(position);
    if position.open_cells().is_empty() {
        return None;
    }
    Technique::all()
        .filter(|&technique| technique.level() > Level::Easy && technique <= last)
        .find_map(|technique| technique.first_step(position))
}
