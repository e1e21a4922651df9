//! What `steps` and `hints` share: what may be assumed of a position, and how steps print.

use clap::Args;
use serde::Serialize;

use super::output::Report;
use crate::grid::{Candidate, Grid, Position};
use crate::logic::{Step, Technique, Uniqueness};
use crate::solve::{Answer, solve};

#[derive(Args, Clone, Copy)]
pub(super) struct Tutor {
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,

    /// Use no technique that relies on the puzzle having one solution
    #[arg(long)]
    no_uniqueness: bool,
}

/// The answer for one position.
#[derive(Serialize)]
pub(super) struct Lesson {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) puzzle: Option<Grid>,
    steps: Vec<Told>,
    /// Why the position has no single answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Told {
    technique: Technique,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    text: String,
}

impl Told {
    pub(super) fn new(step: &Step, position: &Position) -> Self {
        Self {
            technique: step.technique(),
            place: step.placements().to_vec(),
            remove: step.removals().to_vec(),
            text: step.text(position),
        }
    }
}

impl Tutor {
    /// Asks `find` for the steps, unless the position is known to have no solution.
    pub(super) fn lesson(
        self,
        position: &Position,
        find: impl FnOnce(Uniqueness) -> Vec<Told>,
    ) -> Lesson {
        let is_struck = |solution: &Grid| {
            position.struck().any(|struck| solution.get(struck.cell) == Some(struck.digit))
        };
        let (steps, error) = match solve(position.grid()) {
            Answer::Unique(solution) if !is_struck(&solution) => (
                find(if self.no_uniqueness { Uniqueness::Unknown } else { Uniqueness::Assumed }),
                None,
            ),
            Answer::Multiple(..) => {
                // Struck candidates may leave one solution where the digits alone have several.
                let is_certain = position.struck().next().is_none();
                (find(Uniqueness::Unknown), is_certain.then(|| "multiple solutions".to_owned()))
            }
            Answer::Unique(_) | Answer::Unsolvable => (Vec::new(), Some("no solution".to_owned())),
            Answer::Clashing(cells) => (Vec::new(), Some(format!("invalid: {cells}"))),
        };
        Lesson { puzzle: None, steps, error }
    }

    pub(super) fn print(self, lesson: &Lesson, report: &mut Report) {
        if self.json {
            let line = serde_json::to_string(lesson).expect("a lesson is plain data");
            return if lesson.error.is_some() { report.no_answer(line) } else { report.line(line) };
        }
        if let Some(puzzle) = lesson.puzzle {
            report.line(puzzle);
        }
        for (number, Told { technique, text, .. }) in (1..).zip(&lesson.steps) {
            report.line(format_args!("{number}. {}: {text}", technique.title()));
        }
        match &lesson.error {
            Some(error) => report.no_answer(error),
            None if lesson.steps.is_empty() => report.line("no steps"),
            None => {}
        }
        report.line("");
    }
}
