//! How far the rules of a level get, for any choice of givens from one solution.
//!
//! This gives the same verdicts as [`crate::logic`] in a small part of the time, since it explains
//! nothing, makes all of a rule's deductions at once, and knows the solution. A position is then
//! just the solved cells and the *false* candidates that are left. The order of deductions does
//! not matter: one that is open stays open, or is overtaken by a simpler one.

#![expect(clippy::inline_always, reason = "only inlined code gets the wider vector instructions")]

mod bands;
mod subsets;

pub(super) use bands::Bands;
use bands::Planes;
use fearless_simd::{Simd, dispatch};
use subsets::Matching;

use crate::grid::{Digit, Grid};
use crate::logic::Level;

pub(super) struct Grader {
    solution: Grid,
    /// Where each digit truly goes.
    truth: Planes,
    matching: Matching,
    instructions: fearless_simd::Level,
}

/// A position on the way to a [`Grader`]'s solution.
pub(super) struct Marks {
    /// The cells that are given or deduced.
    pub(super) solved: Bands,
    /// The hardest level that it took to get here.
    pub(super) level: Level,
    /// The false candidates of each digit.
    wrong: Planes,
}

impl Marks {
    #[inline(always)]
    pub(super) fn has_solved(&self, cells: Bands) -> bool {
        cells.is_subset(self.solved)
    }
}

impl Grader {
    pub(super) fn new(solution: &Grid) -> Self {
        let mut truth = Planes::default();
        for (cell, digit) in solution.digits() {
            truth.set(digit.index(), truth.get(digit.index()) | Bands::of(cell));
        }
        Self {
            solution: *solution,
            truth,
            matching: Matching::new(solution),
            instructions: fearless_simd::Level::new(),
        }
    }

    /// The solution's digits in `givens`.
    pub(super) fn puzzle(&self, givens: Bands) -> Grid {
        let mut puzzle = Grid::EMPTY;
        givens.cells().for_each(|cell| puzzle.set(cell, self.solution.get(cell)));
        puzzle
    }

    /// Applies the rules of `up_to`, easiest first, until they stall or solve the `goal` cells.
    pub(super) fn deduce(&self, givens: Bands, goal: Bands, up_to: Level) -> Marks {
        dispatch!(self.instructions, simd => self.deduce_with(simd, givens, goal, up_to))
    }

    /// This and all that it calls are compiled once for each set of vector instructions.
    #[inline(always)]
    fn deduce_with(&self, simd: impl Simd, givens: Bands, goal: Bands, up_to: Level) -> Marks {
        let mut marks = Marks { solved: givens, level: Level::Easy, wrong: Planes::default() };
        for digit in 0..Digit::COUNT {
            marks.wrong.set(digit, !self.truth.get(digit));
        }
        while !marks.has_solved(goal) {
            let Some(level) = self.advance(simd, &mut marks, up_to) else { break };
            marks.level = marks.level.max(level);
        }
        marks
    }

    /// Sets of cells in which two digits could change places. A puzzle needs a given in each.
    pub(super) fn swappable_sets(&self) -> Vec<Bands> {
        let mut sets = Vec::new();
        for (a, b) in (0..Digit::COUNT).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut rest = self.truth.get(a) | self.truth.get(b);
            while let Some(first) = rest.cells().next() {
                let (mut set, mut grown) = (Bands::EMPTY, Bands::of(first));
                while grown != set {
                    set = grown;
                    let [rows, columns, boxes] = set.houses();
                    grown = rest & (rows | columns | boxes);
                }
                sets.push(set);
                rest = rest & !set;
            }
        }
        sets
    }

    #[inline(always)]
    fn advance(&self, simd: impl Simd, marks: &mut Marks, up_to: Level) -> Option<Level> {
        if self.place_singles(marks) {
            Some(Level::Easy)
        } else if up_to == Level::Easy {
            None
        } else if self.strike_by_intersections(&mut marks.wrong) {
            Some(Level::Medium)
        } else {
            self.matching.strike(simd, &mut marks.wrong, up_to)
        }
    }

    /// Strikes what the solved cells rule out, then solves every naked and hidden single.
    #[inline(always)]
    fn place_singles(&self, marks: &mut Marks) -> bool {
        let solved = marks.solved;
        let (mut contested, mut hidden) = (Bands::EMPTY, Bands::EMPTY);
        for digit in 0..Planes::LANES {
            let truth = self.truth.get(digit);
            let [rows, columns, boxes] = (truth & solved).houses();
            let wrong = marks.wrong.get(digit) & !(solved | rows | columns | boxes);
            marks.wrong.set(digit, wrong);
            let [rows, columns, boxes] = wrong.houses();
            hidden = hidden | truth & !(rows & columns & boxes);
            contested = contested | wrong;
        }
        marks.solved = hidden | !contested;
        marks.solved != solved
    }

    #[inline(always)]
    fn strike_by_intersections(&self, wrong: &mut Planes) -> bool {
        let mut struck = Bands::EMPTY;
        for digit in 0..Planes::LANES {
            let before = wrong.get(digit);
            let ruled_out = (before | self.truth.get(digit)).ruled_out_by_intersections();
            wrong.set(digit, before & !ruled_out);
            struck = struck | before & ruled_out;
        }
        struck != Bands::EMPTY
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::random::below;
    use crate::generate::{seeded, solved_grid};
    use crate::grid::{CellSet, Position};
    use crate::logic::Technique;

    /// Random givens seldom have one solution, so the rules stall in all sorts of positions.
    #[test]
    fn stalls_on_the_same_candidates_as_the_rules_that_return_steps() {
        let mut used = std::collections::BTreeSet::new();
        for seed in 0..1500 {
            let rng = &mut seeded(seed);
            let grader = Grader::new(&solved_grid(rng));
            let givens = Bands::from(CellSet::ALL.filter(|_| below(81, rng) < 29));
            let mut position = Position::new(&grader.puzzle(givens));
            let mut hardest = Level::Easy;
            for up_to in [Level::Easy, Level::Medium, Level::Hard] {
                let rules = Technique::all().filter(|rule| rule.level() <= up_to);
                while let Some(step) = rules.clone().find_map(|rule| rule.first_step(&position)) {
                    used.insert(step.technique());
                    hardest = hardest.max(step.technique().level());
                    step.apply(&mut position);
                }
                let marks = grader.deduce(givens, Bands::ALL, up_to);
                assert_eq!(marks.level, hardest, "seed {seed}, {up_to}");
                assert_eq!(!marks.solved, position.open_cells().into(), "seed {seed}, {up_to}");
                for digit in Digit::all() {
                    let places = marks.wrong.get(digit.index()) | grader.truth.get(digit.index());
                    let places = places & !marks.solved;
                    assert_eq!(places, position.places(digit).into(), "seed {seed}, {up_to}");
                }
            }
        }
        assert_eq!(used.len(), 10, "only {used:?} were tried");
    }
}
