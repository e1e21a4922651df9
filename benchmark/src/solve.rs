//! Solving and proving unique, one call for each puzzle, as the page does it.

use std::hint::black_box;

use ninefold::solve::{Answer, count, solve};
use sudoku::Sudoku;

use crate::{PUZZLES, Puzzle};

#[unsafe(no_mangle)]
extern "C" fn ninefold_solve(from: usize, to: usize) {
    each(from, to, |puzzle| solve(&puzzle.grid));
}

#[unsafe(no_mangle)]
extern "C" fn peer_solve(from: usize, to: usize) {
    each(from, to, |puzzle| first_two(puzzle.sudoku));
}

#[unsafe(no_mangle)]
extern "C" fn ninefold_count(index: usize, limit: u64) -> u64 {
    PUZZLES.with_borrow(|puzzles| count(&puzzles[index].grid, limit))
}

/// Whether the engines agree on none, one or several solutions, and on a unique one's digits.
#[unsafe(no_mangle)]
extern "C" fn engines_agree(index: usize) -> bool {
    PUZZLES.with_borrow(|puzzles| {
        let (found, [first, _]) = first_two(puzzles[index].sudoku);
        match solve(&puzzles[index].grid) {
            Answer::Unique(only) => found == 1 && only.digits().map(|(_, d)| d.get()).eq(first),
            Answer::Multiple(a, b) => found == 2 && a != b && a.is_solved() && b.is_solved(),
            Answer::Unsolvable | Answer::Clashing(_) => found == 0,
        }
    })
}

fn first_two(sudoku: Sudoku) -> (usize, [[u8; 81]; 2]) {
    let mut solutions = [[0; 81]; 2];
    (sudoku.solutions_up_to_buffer(&mut solutions, 2), solutions)
}

fn each<T>(from: usize, to: usize, work: impl Fn(&Puzzle) -> T) {
    PUZZLES.with_borrow(|puzzles| {
        for puzzle in &puzzles[from..to] {
            black_box(work(puzzle));
        }
    });
}
