//! Reasoning from a supposition, for when no named pattern applies.
//!
//! `engine` finds the smallest argument, `proof` keeps only what its conclusion needs, and
//! `wording` tells it. `trial` is the last resort.

pub(super) mod engine;
mod proof;
mod trial;
mod wording;

use std::ops::ControlFlow;

use super::pattern::{CandidateSet, Deduction, Sink};
use crate::grid::Position;
use engine::{Choice, Choices, Fact, Form, Inference, Inquiry};
use proof::Proof;
pub use trial::trial;

/// Almost any conclusion has some forcing argument, so a rule offers only this many, smallest first.
const MOST_OFFERED: usize = 12;

/// Forcing chains: in each branch, every link follows from the one before it alone.
pub fn chain(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    offer_smallest(&Choices::new(position), Inference::Linear, sink).map_continue(drop)
}

/// Forcing nets: consequences combine. Patterns join in only if singles alone prove nothing.
pub fn net(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let choices = Choices::new(position);
    if offer_smallest(&choices, Inference::Dynamic, sink)? == 0 {
        offer_smallest(&choices, Inference::Patterns, sink)?;
    }
    ControlFlow::Continue(())
}

/// Offers the smallest arguments, each for a conclusion of its own, and says how many there were.
fn offer_smallest(
    choices: &Choices,
    inference: Inference,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), usize> {
    // Supposing that a candidate is false would prove no more, and is harder to follow.
    let refutations = choices.ids().map(|id| Form::Refutation(id.is_true()));
    let cases = Choice::all().filter(|&choice| choices.members(choice).len() > 1).map(Form::Cases);
    let forms: Vec<Form> = refutations.chain(cases).collect();
    let inquiry = Inquiry::new(choices, inference);
    let mut concluded: Vec<Fact> = Vec::new();
    while concluded.len() < MOST_OFFERED
        && let Some(argument) = inquiry.smallest(&forms, &concluded)
    {
        concluded.push(argument.conclusion);
        let proof = Proof::new(choices, &inquiry, argument);
        let candidate = choices.candidate(argument.conclusion.id());
        sink(if argument.conclusion.affirms() {
            Deduction::placing(candidate, proof)
        } else {
            Deduction::removing(&CandidateSet::from_slice(&[candidate]), proof)
        })?;
    }
    ControlFlow::Continue(concluded.len())
}
