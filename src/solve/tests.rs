//! The search against the referee, at every vector level that this machine offers.

#[path = "../../tests/support/referee.rs"]
mod referee;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::grid::{Cell, Digit};

const LIMIT: u64 = 40;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best]).collect()
}

fn random_digit(rng: &mut Pcg32) -> Option<Digit> {
    Digit::new(rng.random_range(1..=9))
}

fn shuffled_cells(rng: &mut Pcg32) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(rng);
    cells
}

/// Up to `tries` digits that do not clash, scattered with no solution in mind.
fn scattered(rng: &mut Pcg32, tries: usize) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in shuffled_cells(rng).into_iter().take(tries) {
        let digit = random_digit(rng);
        if cell.peers().iter().all(|peer| grid.get(peer) != digit) {
            grid.set(cell, digit);
        }
    }
    grid
}

/// A random full grid with only `givens` digits left.
fn thinned(rng: &mut Pcg32, givens: usize) -> Grid {
    let mut starts = std::iter::repeat_with(|| scattered(rng, 9).to_string());
    let full = starts.find_map(|start| referee::solutions(&start, 1).pop());
    let mut grid: Grid = full.unwrap().parse().unwrap();
    shuffled_cells(rng).into_iter().skip(givens).for_each(|cell| grid.set(cell, None));
    grid
}

fn random_grid(rng: &mut Pcg32) -> Grid {
    let (sparse, dense) = (rng.random_range(22..40), rng.random_range(0..=81));
    match rng.random_range(0..4) {
        0 => thinned(rng, sparse),
        1 => thinned(rng, dense),
        2 => scattered(rng, sparse),
        _ => {
            let mut mistyped = thinned(rng, dense);
            mistyped.set(shuffled_cells(rng)[0], random_digit(rng));
            mistyped
        }
    }
}

fn random_grids() -> Vec<Grid> {
    let mut rng = Pcg32::seed_from_u64(9);
    (0..800).map(|_| random_grid(&mut rng)).collect()
}

fn referee_count(grid: &Grid, limit: u64) -> u64 {
    referee::solutions(&grid.to_string(), limit.try_into().unwrap()).len() as u64
}

fn assert_referee_agrees(grid: &Grid, answer: Answer) {
    let puzzle = grid.to_string();
    let (solutions, clashing) = (referee::solutions(&puzzle, 2), referee::clashing_cells(&puzzle));
    let agrees = match answer {
        Answer::Unique(only) => solutions == [only.to_string()],
        Answer::Multiple(a, b) => {
            a != b && [a, b].iter().all(|grid| referee::solves(&grid.to_string(), &puzzle))
        }
        Answer::Unsolvable => solutions.is_empty() && clashing.is_empty(),
        Answer::Clashing(cells) => !cells.is_empty() && cells.iter().map(Cell::index).eq(clashing),
    };
    assert!(agrees, "{grid} gave {answer:?}");
}

#[test]
fn answers_match_the_referee_and_are_the_same_at_every_level() {
    let mut kinds = std::collections::HashMap::new();
    for grid in random_grids() {
        let answer = solve(&grid);
        assert_referee_agrees(&grid, answer);
        for level in levels() {
            let at_level = search::run(level, &grid, FirstTwo::default()).answer(&grid);
            assert_eq!(at_level, answer, "{grid} at {level:?}");
        }
        *kinds.entry(std::mem::discriminant(&answer)).or_insert(0) += 1;
    }
    assert!(kinds.len() == 4 && kinds.values().all(|&grids| grids >= 50), "{kinds:?}");
}

#[test]
fn counts_match_the_referee_at_every_level() {
    for grid in random_grids() {
        let expected = referee_count(&grid, LIMIT);
        for level in levels() {
            let found = search::run(level, &grid, Count::up_to(LIMIT)).found();
            assert_eq!(found, expected, "{grid} at {level:?}");
        }
    }
}
