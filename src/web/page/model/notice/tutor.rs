//! What the tutor says, apart from the steps themselves.

use super::{Mark, Notice, Tone, counted, list};
use crate::grid::{Candidate, CellSet, Grid};
use crate::logic::Technique;
use crate::web::page::model::{Action, BoardAction};

impl Notice {
    pub(crate) fn mistaken(wrong: CellSet, struck: CellSet, solution: &Grid) -> Self {
        let mut sentences = Vec::new();
        match wrong.len() {
            0 => {}
            1 => sentences.push(format!("The number in {wrong} is wrong.")),
            _ => sentences.push(format!("The numbers in {} are wrong.", list(wrong.iter(), 6))),
        }
        if !struck.is_empty() {
            sentences.push(format!(
                "A needed candidate has been struck from {}.",
                list(struck.iter(), 6)
            ));
        }
        Self::new(Tone::Warning, sentences.join(" "))
            .marking(Mark::Mistake, wrong | struck)
            .offering("Undo to the last sound position", Action::UndoUntilSound(*solution))
    }

    pub(crate) fn undone_to_sound(moves: Option<usize>) -> Self {
        match moves {
            Some(moves) => Self::new(
                Tone::Good,
                format!("Undid {}, back to the last sound position.", counted(moves, "move")),
            ),
            None => Self::new(
                Tone::Warning,
                "The mistake was there when this position was opened, so Undo cannot reach it.",
            )
            .offering("Start from the givens", BoardAction::ClearAll),
        }
    }

    pub(crate) fn sound(with_candidates: bool) -> Self {
        let checked = if with_candidates { "numbers and candidates" } else { "numbers" };
        Self::new(Tone::Good, format!("So far, so good: your {checked} agree with the solution."))
    }

    pub(crate) fn no_step() -> Self {
        Self::plain(
            "Logic cannot go further: the puzzle has more than one solution, so the next number is your choice.",
        )
    }

    pub(crate) fn applied(place: &[Candidate], remove: &[Candidate]) -> Self {
        let placed = place.iter().map(|it| format!("{} in {}", it.digit, it.cell));
        let removed = remove.iter().map(|it| format!("{} from {}", it.digit, it.cell));
        let text = if place.is_empty() {
            format!("Removed {}.", list(removed, 5))
        } else {
            format!("Placed {}.", list(placed, 5))
        };
        Self::plain(text)
    }

    pub(crate) fn exercise(technique: Technique, removes: bool) -> Self {
        let task = if removes {
            "strike a candidate that it removes"
        } else {
            "enter the number that it places"
        };
        Self::plain(format!("Practice: {}. Find it on this board, then {task}.", technique.title()))
    }

    pub(crate) fn not_the_deduction(technique: Technique, is_true: bool) -> Self {
        let title = technique.title();
        let text = if is_true {
            format!(
                "That is true, but no {title} that Ninefold finds here shows it. Keep looking, or press Hint."
            )
        } else {
            format!(
                "Not right: that contradicts the solution. Look again for the {title}, or press Hint."
            )
        };
        Self::new(Tone::Warning, text)
    }

    pub(crate) fn no_exercise() -> Self {
        Self::new(Tone::Warning, "No puzzle for that technique turned up. Try again.")
    }
}
