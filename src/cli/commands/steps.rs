//! `ninefold steps`.

use clap::Args;

use crate::cli::batch::Batch;
use crate::cli::output::Status;
use crate::cli::tutor::{Told, Tutor};
use crate::grid::Position;
use crate::logic::{Uniqueness, path};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --level expert | ninefold steps
  ninefold steps --json --no-uniqueness puzzles.txt";

/// Explain the whole way to the solution, always by the simplest step
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Steps {
    #[command(flatten)]
    tutor: Tutor,

    #[command(flatten)]
    batch: Batch,
}

impl Steps {
    pub(in crate::cli) fn run(&self) -> Status {
        self.batch.answer_records(|record, report| {
            let position = &record.position();
            let mut lesson = self.tutor.lesson(position, |uniqueness| tell(position, uniqueness));
            lesson.puzzle = Some(*position.grid());
            self.tutor.print(&lesson, report);
        })
    }
}

fn tell(start: &Position, uniqueness: Uniqueness) -> Vec<Told> {
    let mut position = start.clone();
    let tell = |step| {
        let told = Told::new(&step, &position);
        step.apply(&mut position);
        told
    };
    path(start, uniqueness).map(tell).collect()
}
