//! Puzzles going out: as text, links and printed pages.

use std::rc::Rc;

use super::{Effect, Model, Notice, Task};
use crate::formats::Record;
use crate::grid::Grid;
use crate::logic::Level;

/// What the player wants in a booklet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BookletPlan {
    pub count: usize,
    pub levels: Vec<Level>,
    pub per_page: usize,
    pub solutions: bool,
}

/// Puzzles laid out for the printer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printout {
    pub puzzles: Vec<Printed>,
    pub per_page: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub givens: Grid,
    pub level: Option<Level>,
    pub solution: Option<Grid>,
}

impl BookletPlan {
    pub(crate) const MOST_PUZZLES: usize = 200;

    pub(super) fn new() -> Self {
        Self {
            count: 12,
            levels: vec![Level::Easy, Level::Medium, Level::Hard],
            per_page: 4,
            solutions: true,
        }
    }

    /// The levels share the booklet evenly, easiest first.
    fn level_of(&self, index: usize) -> Option<Level> {
        let mut chosen = Level::all().filter(|level| self.levels.contains(level));
        chosen.nth(index * self.levels.len() / self.count.max(1)).filter(|_| index < self.count)
    }
}

impl Model {
    /// The open puzzle at its current position.
    pub(crate) fn record(&self) -> Record {
        Record::new(self.phase().puzzle(), self.phase().board().position())
    }

    /// What printing the page gives: the booklet just made, or else the open puzzle.
    pub(crate) fn printout(&self) -> Rc<Printout> {
        self.booklet.clone().unwrap_or_else(|| {
            let level = self.session.play().facts.level.filter(|_| self.settings.show_grade);
            let puzzles = vec![Printed { givens: self.phase().puzzle(), level, solution: None }];
            Rc::new(Printout { puzzles, per_page: 1 })
        })
    }

    pub(super) fn print_puzzle(&mut self) {
        self.booklet = None;
        self.effects.push(Effect::Print);
    }

    pub(super) fn begin_booklet(&mut self) {
        if self.booklet_plan.levels.is_empty() {
            return self.tell(Notice::no_levels());
        }
        self.booklet =
            Some(Rc::new(Printout { puzzles: Vec::new(), per_page: self.booklet_plan.per_page }));
        self.continue_booklet(0);
    }

    pub(super) fn add_to_booklet(&mut self, level: Level, givens: Grid, solution: Grid) {
        let Some(booklet) = &mut self.booklet else { return };
        let puzzles = &mut Rc::make_mut(booklet).puzzles;
        puzzles.push(Printed {
            givens,
            level: Some(level),
            solution: self.booklet_plan.solutions.then_some(solution),
        });
        let made = puzzles.len();
        self.continue_booklet(made);
    }

    /// One puzzle at a time, so that there is progress to show and a cancel takes effect at once.
    fn continue_booklet(&mut self, made: usize) {
        let Some(level) = self.booklet_plan.level_of(made) else {
            return self.effects.push(Effect::Print);
        };
        let seed = self.fresh_seed();
        self.ask(Task::BookletPuzzle(level, seed));
        self.progress = Some((made, self.booklet_plan.count));
    }
}
