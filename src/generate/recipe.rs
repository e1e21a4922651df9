//! What kind of puzzle to make.

use rand::Rng;

use super::random::{below, shuffle};
use super::{Symmetry, solved_grid};
use crate::grid::{CellSet, Grid};
use crate::logic::{Level, level};
use crate::solve::count;

/// What kind of puzzle to make. Every puzzle has one solution, which logic alone finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    level: Level,
    symmetry: Symmetry,
    minimal: bool,
}

impl Recipe {
    /// Puzzles of exactly `level`, with half-turn symmetry. Easy ones have 32 to 40 givens.
    pub const fn new(level: Level) -> Self {
        Self { level, symmetry: Symmetry::HalfTurn, minimal: false }
    }

    /// Sets the pattern that the givens make.
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// Asks for puzzles that have several solutions once any given, together with its image under
    /// the symmetry, is taken away. Easy puzzles then have fewer givens than usual.
    pub const fn minimal(mut self, minimal: bool) -> Self {
        self.minimal = minimal;
        self
    }

    /// Makes a puzzle. The same recipe and the same random numbers give the same one everywhere.
    pub fn generate(&self, rng: &mut impl Rng) -> Grid {
        let mut groups: Vec<CellSet> = self.symmetry.groups().collect();
        let roomy = self.level == Level::Easy && !self.minimal;
        loop {
            let solution = solved_grid(rng);
            let only = |cells: CellSet| -> Grid {
                solution.digits().filter(|&(cell, _)| cells.contains(cell)).collect()
            };
            let fewest = if roomy { 32 + below(8, rng) } else { 0 };
            shuffle(&mut groups, rng);
            let mut givens = CellSet::ALL;
            for &group in &groups {
                let rest = givens - group;
                if rest.len() >= fewest
                    && level(&only(rest)).is_some_and(|level| level <= self.level)
                {
                    givens = rest;
                }
            }
            let spare =
                |&group: &CellSet| givens.intersects(group) && count(&only(givens - group), 2) == 1;
            if givens.len() <= 40
                && level(&only(givens)) == Some(self.level)
                && !(self.minimal && groups.iter().any(spare))
            {
                return only(givens);
            }
        }
    }
}
