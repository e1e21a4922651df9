//! Puzzles that need a chosen technique.

use rand::Rng;

use super::random::shuffle;
use super::{Symmetry, minimal, stock};
use crate::grid::{Grid, Position};
use crate::logic::{Level, Technique, Uniqueness, next_step, next_step_past_singles};
use crate::solve::{Answer, solve};

/// The rarest technique without a stock turns up in one try of a few hundred.
const MOST_TRIES: usize = 20_000;

/// A puzzle that needs a technique, at the position where that is the next step.
pub(crate) struct Exercise {
    pub givens: Grid,
    pub position: Position,
}

/// A puzzle that the techniques before `technique` cannot finish, and that one takes further.
/// There is none for `trial`, which is not a skill.
pub(crate) fn practice(technique: Technique, rng: &mut impl Rng) -> Option<Exercise> {
    if technique.name() == "trial" {
        return None;
    }
    let found = (0..MOST_TRIES).find_map(|_| {
        let stocked = stock::draw(technique, rng);
        Exercise::new(stocked.unwrap_or_else(|| minimal::puzzle(Symmetry::None, rng)), technique)
    })?;
    Some(if technique.level() == Level::Extreme { found } else { found.tamed(technique, rng) })
}

impl Exercise {
    pub(super) fn new(givens: Grid, technique: Technique) -> Option<Self> {
        let mut position = Position::new(&givens);
        loop {
            let step = if technique.level() == Level::Easy {
                next_step(&position, Uniqueness::Assumed).filter(|it| it.technique() <= technique)
            } else {
                next_step_past_singles(&mut position, technique)
            }?;
            if step.technique() == technique {
                return Some(Self { givens, position });
            }
            step.apply(&mut position);
        }
    }

    /// Adds givens until the puzzle needs nothing harder, as far as `technique` stays needed.
    fn tamed(mut self, technique: Technique, rng: &mut impl Rng) -> Self {
        let Answer::Unique(solution) = solve(&self.givens) else { return self };
        let mut stuck = self.stuck_after(technique);
        let mut cells: Vec<_> = stuck.open_cells().iter().collect();
        shuffle(&mut cells, rng);
        for cell in cells {
            let mut givens = self.givens;
            givens.set(cell, solution.get(cell));
            if stuck.open_cells().contains(cell)
                && let Some(easier) = Self::new(givens, technique)
            {
                self = easier;
                stuck = self.stuck_after(technique);
            }
        }
        self
    }

    /// As far as `technique` and the simpler ones get.
    fn stuck_after(&self, technique: Technique) -> Position {
        let mut position = self.position.clone();
        while let Some(step) = next_step_past_singles(&mut position, technique) {
            step.apply(&mut position);
        }
        position
    }
}
