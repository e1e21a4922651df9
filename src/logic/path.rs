//! Which steps to take: the next one, all the way to the solution, or all that are open.

use std::iter;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::pattern::CandidateSet;
use super::{Level, Step, Technique};
use crate::grid::Position;

/// Chains and almost locked sets come in hundreds, so a list takes only this many of each kind.
const MOST_CHAINS: usize = 8;
/// How many steps of one technique are looked through for those worth listing.
const MOST_EXAMINED: usize = 2_000;

/// Whether techniques may rely on the puzzle having exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Uniqueness {
    /// They may. On a puzzle with several solutions, their steps can lose some or all of them.
    Assumed,
    /// They may not, so every step holds in every solution.
    Unknown,
}

/// The step of the simplest technique that finds one.
pub fn next_step(position: &Position, uniqueness: Uniqueness) -> Option<Step> {
    techniques(uniqueness).find_map(|technique| technique.first_step(position))
}

/// [`next_step`] again and again, each taken in turn, until there is none.
pub fn path(position: &Position, uniqueness: Uniqueness) -> impl Iterator<Item = Step> + use<> {
    let mut position = position.clone();
    iter::from_fn(move || {
        let step = next_step(&position, uniqueness)?;
        step.apply(&mut position);
        Some(step)
    })
}

/// The steps that are open in `position`, simplest first.
///
/// Of steps that make the same changes, only the simplest is listed. Each master technique adds at
/// most eight steps, each with a removal that no earlier one makes. An extreme technique appears
/// only where there is nothing else.
pub fn open_steps(position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    let mut steps = Vec::new();
    for technique in techniques(uniqueness) {
        if technique.level() < Level::Extreme || steps.is_empty() {
            add_steps(technique, position, &mut steps);
        }
    }
    steps
}

/// Adds those steps of `technique` that are worth listing after `steps`.
pub(super) fn add_steps(technique: Technique, position: &Position, steps: &mut Vec<Step>) {
    let removals = |step: &Step| CandidateSet::from_slice(step.removals());
    let mut removed = steps.iter().fold(CandidateSet::EMPTY, |all, step| all | removals(step));
    let mut room = match technique.level() {
        Level::Extreme => 1,
        Level::Master => MOST_CHAINS,
        _ => usize::MAX,
    };
    let mut examined = 0;
    technique.visit_steps(position, &mut |step| {
        examined += 1;
        let is_new = if technique.level() == Level::Master {
            step.removals().iter().any(|&candidate| !removed.contains(candidate))
        } else {
            !steps.iter().any(|earlier| earlier.has_same_changes(&step))
        };
        if is_new {
            removed = removed | removals(&step);
            steps.push(step);
            room -= 1;
        }
        if room == 0 || examined == MOST_EXAMINED {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
}

pub(super) fn techniques(uniqueness: Uniqueness) -> impl Iterator<Item = Technique> {
    Technique::all().filter(move |technique| technique.is_sound(uniqueness))
}
