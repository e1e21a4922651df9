//! The player's rules as pure state: phases, moves, history and the saved form.
//!
//! A [`Move`] takes one [`Board`] to the next, and a [`History`] keeps the boards that moves have
//! led through. A [`Draft`] is a puzzle being entered; freezing it gives a [`Game`].

mod board;
mod history;
mod moves;
mod phases;
pub(crate) mod saved;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Refusal};
pub(crate) use history::History;
pub(crate) use moves::Move;
pub(crate) use phases::{Draft, Editing, Game};
pub(crate) use session::{Phase, Session};
