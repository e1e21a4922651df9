//! The worker's side of the protocol.

use super::protocol::{Reply, Request, Verdict};
use crate::generate::{self, Recipe};
use crate::grid::Grid;
use crate::logic;
use crate::solve::{self, Answer};

/// Answers one request, given and returned as JSON.
///
/// # Errors
/// If the text is not a request.
pub fn answer(request: &str) -> serde_json::Result<String> {
    serde_json::to_string(&reply(&serde_json::from_str(request)?))
}

pub(super) fn reply(request: &Request) -> Reply {
    match *request {
        Request::Examine(ref puzzle) => Reply::Verdict(examine(puzzle)),
        Request::Rate(ref puzzle) => Reply::Rated(logic::level(puzzle)),
        Request::Generate { level, seed } => {
            Reply::Puzzle(Recipe::new(level).generate(&mut generate::seeded(seed)))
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
