//! Puzzles to practise a technique on.

use rand::Rng;

use super::Recipe;
use crate::grid::{Grid, Position};
use crate::logic::{Technique, Uniqueness, path};

/// A puzzle that needs a technique, at the position where that is the next step.
pub(crate) struct Exercise {
    pub givens: Grid,
    pub position: Position,
}

pub(crate) fn practice(technique: Technique, rng: &mut impl Rng) -> Option<Exercise> {
    (0..200).find_map(|_| {
        let givens = Recipe::new(technique.level().min(crate::logic::Level::Hard)).generate(rng);
        let mut position = Position::new(&givens);
        for step in path(&position, Uniqueness::Assumed) {
            if step.technique() == technique {
                return Some(Exercise { givens, position });
            }
            step.apply(&mut position);
        }
        None
    })
}
