//! The order of requests and replies, which a browser test cannot control.

use super::*;
use crate::game::Memory;
use crate::web::protocol::Reply;
use crate::web::worker;

const PUZZLE: &str =
    "080004000000003005005000007002000000000070006400001030000000000000000140007250000";

/// Sends `action`, and returns the replies that the worker would give, still undelivered.
fn send(model: &mut Model, action: Action) -> Vec<Action> {
    let before = model.pending().to_vec();
    model.update(action, Moment::default());
    let started = model.pending().iter().filter(|task| !before.contains(task));
    let reply = |task: &Task| match task.message() {
        Message::Request(request) => worker::reply(&request, &mut |_| {}),
        Message::File(bytes) => Reply::Import(worker::import(bytes)),
    };
    started.map(|task| Action::Replied(task.clone(), Some(reply(task)))).collect()
}

fn settle(model: &mut Model, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        let replies = send(model, action);
        settle(model, replies);
    }
}

fn model() -> Model {
    Model::new(Session::new(Box::new(Memory::default()), Box::new(Memory::default()), 0), 0)
}

fn drafting(text: &str) -> Model {
    let mut model = model();
    settle(&mut model, [Action::EditText(text.to_owned()), Action::EnterText]);
    model
}

#[test]
fn a_verdict_on_a_draft_that_has_since_changed_is_dropped() {
    let mut model = drafting(PUZZLE);
    let late = send(&mut model, Action::Freeze);
    settle(&mut model, [Action::Select(Cell::from_name("r1c2").unwrap()), Action::Clear]);
    settle(&mut model, late);
    assert!(model.phase().game().is_none());
}

#[test]
fn a_solution_to_a_puzzle_that_has_been_left_is_dropped() {
    let mut model = drafting(PUZZLE);
    let late = send(&mut model, Action::ToggleSolution);
    settle(&mut model, [Action::GetNewPuzzle]);
    settle(&mut model, late);
    assert_eq!(model.solution, None);
}

#[test]
fn the_first_puzzle_does_not_replace_what_the_player_opened_meanwhile() {
    let mut model = model();
    let late = send(&mut model, Action::Start(None));
    assert!(model.is_solving());
    settle(&mut model, [Action::EnterNewPuzzle]);
    settle(&mut model, late);
    assert!(!model.is_solving());
    assert_eq!(model.phase().puzzle(), Grid::EMPTY);
}

#[test]
fn suspects_are_exactly_the_givens_whose_removal_allows_a_solution() {
    let mistyped: Grid = PUZZLE.replacen('0', "1", 1).parse().unwrap();
    let mut model = drafting(&mistyped.to_string());
    settle(&mut model, [Action::Freeze]);
    let (mark, suspects) = model.notice.unwrap().marks.unwrap();
    assert_eq!(mark, Mark::Suspect);
    assert!(suspects.contains(Cell::FIRST));
    for given in mistyped.filled() {
        let without: Grid = mistyped.digits().filter(|&(cell, _)| cell != given).collect();
        let solvable = crate::solve::solve(&without) != crate::solve::Answer::Unsolvable;
        assert_eq!(suspects.contains(given), solvable, "{given}");
    }
}
