//! The last resort: a digit found by search, and said to be.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::grid::{Candidate, CellSet, Position};
use crate::logic::account::Account;
use crate::logic::pattern::{CandidateSet, Deduction, Pattern, Sink};
use crate::logic::rules::singles;
use crate::logic::words::{agree, all_of};
use crate::logic::{Picture, Role};
use crate::solve::{Answer, solve};

/// Places the solution's digit in a cell with the fewest candidates: the one that the most singles
/// then follow from, so that few trials are needed. It finds nothing unless there is one solution.
pub fn trial(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let Answer::Unique(solution) = solve(position.grid()) else { return ControlFlow::Continue(()) };
    let answers = solution.digits().map(|(cell, digit)| Candidate { cell, digit });
    let open = answers.filter(|it| {
        let candidates = position.candidates(it.cell);
        candidates.contains(it.digit) && candidates.len() > 1
    });
    let best = open.min_by_key(|&answer| {
        let mut after = position.clone();
        after.place(answer);
        singles::place_all(&mut after);
        (position.candidates(answer.cell).len(), Reverse((!after.open_cells()).len()))
    });
    best.into_iter().try_for_each(|answer| sink(Deduction::placing(answer, Trial(answer))))
}

struct Trial(Candidate);

impl Pattern for Trial {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let Candidate { cell, digit } = self.0;
        let (here, others) = (CellSet::of(cell), position.candidates(cell).without(digit));
        let picture = Picture::default().tint(here, Role::Special);
        let picture = picture.ring(position, here, others, Role::Secondary);
        let lead = agree(others.len(), "leads", "lead");
        Account::looking_at(&cell.to_string(), here, picture)
            .say("This step is trial and error: it comes from a computer search, not from reasoning that you can follow on the board.".to_owned())
            .say(format!(
                "In {cell}, {} {lead} only to dead ends, however the other cells are filled, while {digit} leads to the solution.",
                all_of(others)
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::EMPTY
    }
}
