//! `ninefold hints`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::batch::Batch;
use crate::cli::output::Status;
use crate::cli::tutor::{Told, Tutor};
use crate::grid::Position;
use crate::logic::{Step, Technique, Uniqueness, open_steps};

const EXAMPLES: &str = "\
Examples:
  ninefold hints puzzle.txt
  ninefold hints --technique x-wing --json < positions.txt";

/// List the steps that are open in a position, simplest first
///
/// A position is a puzzle, a line of the form `:0300:9:grid:struck::`, or 729 characters that give
/// each cell's candidates. Its candidates are respected.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Hints {
    /// List every step of this technique, and no others
    #[arg(long, value_name = "T", ignore_case = true, value_parser = technique_parser(Technique::all()))]
    technique: Option<Technique>,

    #[command(flatten)]
    tutor: Tutor,

    #[command(flatten)]
    batch: Batch,
}

impl Hints {
    pub(in crate::cli) fn run(&self) -> Status {
        self.batch.answer_records(|record, report| {
            let position = &record.position();
            let lesson = self.tutor.lesson(position, |uniqueness| {
                self.steps(position, uniqueness)
                    .iter()
                    .map(|step| Told::new(step, position))
                    .collect()
            });
            self.tutor.print(&lesson, report);
        })
    }

    fn steps(&self, position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
        match self.technique {
            None => open_steps(position, uniqueness),
            Some(technique) if technique.is_sound(uniqueness) => technique.steps(position),
            Some(_) => Vec::new(),
        }
    }
}

pub(super) fn technique_parser(
    choices: impl Iterator<Item = Technique>,
) -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(choices.map(Technique::name))
        .try_map(|name| name.to_lowercase().parse::<Technique>())
}
