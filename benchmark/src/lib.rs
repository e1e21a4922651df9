//! Both engines as one wasm module, for `lib/browser.mjs` to time.
//!
//! The page writes puzzles to the address from [`text`], calls [`load`], and then names them by
//! their index. Every export takes and returns plain numbers, so no glue code is timed.

mod generate;
mod solve;

use std::cell::RefCell;

use ninefold::grid::Grid;
use sudoku::Sudoku;

/// One puzzle, as each engine holds it.
struct Puzzle {
    grid: Grid,
    sudoku: Sudoku,
}

thread_local! {
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
    static PUZZLES: RefCell<Vec<Puzzle>> = RefCell::default();
}

/// Makes room for `length` bytes of puzzles, one a line.
#[unsafe(no_mangle)]
extern "C" fn text(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Reads the text, and returns the number of puzzles in it.
#[unsafe(no_mangle)]
extern "C" fn load() -> usize {
    let read = |line: &str| Puzzle {
        grid: line.parse().expect("a line is a puzzle"),
        sudoku: Sudoku::from_str_line(line).expect("a line is a puzzle"),
    };
    PUZZLES.set(String::from_utf8_lossy(&TEXT.take()).lines().map(read).collect());
    PUZZLES.with_borrow(Vec::len)
}
