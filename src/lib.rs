//! Solve, count and generate classic 9×9 Sudoku.

pub mod formats;
pub mod grid;
pub mod solve;
