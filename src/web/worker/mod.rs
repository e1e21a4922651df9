//! The worker's side of the protocol.

mod advice;
mod lessons;

use super::protocol::{Exercise, Grade, Reply, Request, Verdict};
use crate::generate::{self, Recipe};
use crate::grid::Grid;
use crate::logic::{self, Technique};
use crate::solve::{self, Answer};

/// Hears how many of the 81 cells a long task has filled.
type Progress<'a> = &'a mut dyn FnMut(usize);

/// Answers one request, given and returned as JSON.
///
/// # Errors
/// If the text is not a request.
pub fn answer(request: &str, mut progress: impl FnMut(usize)) -> serde_json::Result<String> {
    serde_json::to_string(&reply(&serde_json::from_str(request)?, &mut progress))
}

pub(super) fn reply(request: &Request, progress: Progress<'_>) -> Reply {
    match *request {
        Request::Examine(ref puzzle) => Reply::Verdict(examine(puzzle)),
        Request::Rate(ref puzzle) => Reply::Rated(grade(puzzle)),
        Request::Generate { level, seed } => {
            Reply::Puzzle(Recipe::new(level).generate(&mut generate::seeded(seed)))
        }
        Request::Advise(ref question) => Reply::Advice(advice::advise(question, progress)),
        Request::Lesson(technique) => Reply::Lesson(lessons::lesson(technique)),
        Request::Exercise { technique, seed } => {
            Reply::Exercise(exercise(technique, seed).map(Box::new))
        }
    }
}

fn examine(puzzle: &Grid) -> Verdict {
    match solve::solve(puzzle) {
        Answer::Unique(solution) => Verdict::Unique(solution),
        Answer::Multiple(one, another) => Verdict::Multiple(one, another),
        Answer::Clashing(_) => Verdict::Clashing,
        Answer::Unsolvable => {
            let suspects = puzzle.filled().filter(|given| {
                let mut without = *puzzle;
                without.set(given, None);
                solve::count(&without, 1) > 0
            });
            Verdict::Unsolvable { suspects }
        }
    }
}

fn grade(puzzle: &Grid) -> Option<Grade> {
    Some(Grade { level: logic::level(puzzle)?, rating: logic::rate(puzzle)? })
}

fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let generate::Exercise { givens, position } =
        generate::practice(technique, &mut generate::seeded(seed))?;
    let Answer::Unique(solution) = solve::solve(&givens) else { return None };
    let steps: Vec<_> =
        technique.steps(&position).iter().map(|step| step.explain(&position)).collect();
    (!steps.is_empty()).then_some(Exercise { technique, givens, position, solution, steps })
}
