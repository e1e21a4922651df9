//! `ninefold count`.

use clap::{Args, value_parser};

use crate::cli::batch::Batch;
use crate::cli::output::Status;
use crate::solve::count_each;

const EXAMPLES: &str = "\
Examples:
  ninefold count puzzles.txt | sort | uniq -c
  ninefold count --limit 1000000 draft.txt";

/// Count the solutions of puzzles
///
/// Prints a number for each puzzle. Givens that clash count 0. Only the givens are used, not
/// entered digits or candidates.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Count {
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u64).range(1..))]
    limit: u64,

    #[command(flatten)]
    batch: Batch,
}

impl Count {
    pub(in crate::cli) fn run(&self) -> Status {
        self.batch.answer(|puzzles, report| {
            let mut counts = vec![0; puzzles.len()];
            count_each(puzzles, self.limit, |index, count| counts[index] = count);
            for count in counts {
                report.number(count);
            }
        })
    }
}
