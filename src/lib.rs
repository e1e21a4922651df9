//! Solve, count and generate classic 9×9 Sudoku.

pub mod formats;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod solve;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "page", test))]
#[cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "the page is its user")
)]
mod game;
#[cfg(any(feature = "page", feature = "worker"))]
#[doc(hidden)]
pub mod web;
