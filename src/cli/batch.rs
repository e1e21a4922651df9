//! What the commands that read puzzles share.

use std::ffi::OsString;

use clap::Args;

use super::input::{Chunk, Input, Item, Source};
use super::output::{Output, Report, Status, say};
use super::pipeline::Threads;
use super::progress::Progress;
use crate::formats::Record;
use crate::grid::Grid;

#[derive(Args)]
pub(super) struct Batch {
    /// Files of puzzles, or a puzzle itself [default: standard input, also named -]
    ///
    /// The format is recognised from the content: lines of 81 cells, grids, candidate grids, CSV,
    /// JSON, links, and the files of other Sudoku programs.
    #[arg(value_name = "FILE|PUZZLE")]
    inputs: Vec<OsString>,

    /// Print "unreadable" for each bad record, so that output lines match input records
    #[arg(long)]
    align: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Batch {
    /// Streams the input's givens through `answer`, which reports on each puzzle in turn.
    pub(super) fn answer(&self, answer: impl Fn(&[Grid], &mut Report) + Sync) -> Status {
        self.stream(answer)
    }

    /// Streams the input through `answer`, with each puzzle's entered digits and candidates.
    pub(super) fn answer_records(&self, answer: impl Fn(&Record, &mut Report) + Sync) -> Status {
        self.stream(|records, report| records.iter().for_each(|record| answer(record, report)))
    }

    fn stream<T: Item>(&self, answer: impl Fn(&[T], &mut Report) + Sync) -> Status {
        let sources = Source::all(&self.inputs);
        let mut output = Output::new(if sources.iter().any(Source::is_keyboard) {
            say("type or paste puzzles, and end with Ctrl+D");
            Progress::HIDDEN
        } else {
            Progress::new(|| sources.iter().map(Source::size).sum())
        });
        let mut input = Input::new(sources);
        self.threads.run(
            |most| input.next_chunk(most),
            |chunk| self.report_on(chunk, &answer),
            |report| output.emit(&report),
        );
        let puzzles = output.puzzles();
        let status = output.finish();
        if puzzles > 0 {
            return status;
        }
        if status == Status::Success {
            say("the input holds no puzzle");
        }
        Status::Failure
    }

    fn report_on<T>(&self, chunk: Chunk<T>, answer: impl Fn(&[T], &mut Report)) -> Report {
        let mut report = Report::default();
        report.puzzles = chunk.puzzles.len() as u64;
        report.advance = chunk.bytes;
        let mut answered = 0;
        for fault in chunk.faults {
            answer(&chunk.puzzles[answered..fault.after], &mut report);
            answered = fault.after;
            report.complain(fault.message);
            if self.align && fault.is_record {
                report.no_answer("unreadable");
            }
        }
        answer(&chunk.puzzles[answered..], &mut report);
        report
    }
}
