//! Solve, count and generate classic 9×9 Sudoku.

pub mod formats;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod solve;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
