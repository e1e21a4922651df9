//! Ready-made puzzles for the techniques that are too rare to search for while someone waits.
//!
//! `scripts/make-stock` remakes them.

use std::array;

use rand::Rng;

use super::random::{below, choose, shuffle};
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Technique;

/// A line for each puzzle: the technique's name, a space, and the givens.
const STOCK: &str = include_str!("stock.txt");

/// One of the stock's puzzles for `technique`, in disguise.
pub(super) fn draw(technique: Technique, rng: &mut impl Rng) -> Option<Grid> {
    let puzzles: Vec<Grid> = puzzles(technique).collect();
    Some(disguise(choose(puzzles.iter(), rng)?, rng))
}

pub(super) fn puzzles(technique: Technique) -> impl Iterator<Item = Grid> {
    STOCK.lines().filter_map(move |line| {
        let givens = line.strip_prefix(technique.name())?.strip_prefix(' ')?;
        Grid::from_clean_line(givens.as_bytes())
    })
}

/// The same puzzle with its digits renamed, its lines reordered, and perhaps transposed.
fn disguise(puzzle: &Grid, rng: &mut impl Rng) -> Grid {
    let mut digits: [Digit; 9] = array::from_fn(Digit::from_index);
    shuffle(&mut digits, rng);
    let (rows, columns) = (line_order(rng), line_order(rng));
    let (down, across) = if below(2, rng) == 0 { (9, 1) } else { (1, 9) };
    let moved = |cell: Cell| rows[cell.index() / 9] * down + columns[cell.index() % 9] * across;
    puzzle
        .digits()
        .map(|(cell, digit)| (Cell::from_index(moved(cell)), digits[digit.index()]))
        .collect()
}

/// An order of nine lines that keeps each three of a box together.
fn line_order(rng: &mut impl Rng) -> [usize; 9] {
    let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    shuffle(&mut thirds, rng);
    for lines in &mut thirds {
        shuffle(lines, rng);
    }
    array::from_fn(|line| thirds[line / 3][line % 3])
}
