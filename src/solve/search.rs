//! Backtracking, one grid at a time.

use fearless_simd::{Level, Simd, dispatch};

use super::Answer;
use super::board::Board;
use super::boxes::Boxes;
use super::guess::{best_pair, fewest_candidates, rank_pairs};
use super::sweep::{checksum, sweep};
use crate::grid::{Cell, Grid};

/// What a search does with its solutions.
pub(super) trait Goal {
    fn record(&mut self, solution: &Board);
    fn is_met(&self) -> bool;
}

/// Counts solutions, up to a limit.
pub(super) struct Count {
    found: u64,
    limit: u64,
}

impl Count {
    pub fn up_to(limit: u64) -> Self {
        Self { found: 0, limit }
    }

    pub fn found(&self) -> u64 {
        self.found
    }
}

impl Goal for Count {
    fn record(&mut self, _: &Board) {
        self.found += 1;
    }

    fn is_met(&self) -> bool {
        self.found >= self.limit
    }
}

/// Keeps the first two solutions.
#[derive(Default)]
pub(super) struct FirstTwo([Option<Grid>; 2]);

impl FirstTwo {
    pub fn answer(&self, grid: &Grid) -> Answer {
        match self.0 {
            [Some(first), Some(second)] => Answer::Multiple(first, second),
            [Some(only), None] => Answer::Unique(only),
            [None, _] => match grid.clashing_cells() {
                cells if cells.is_empty() => Answer::Unsolvable,
                cells => Answer::Clashing(cells),
            },
        }
    }
}

impl Goal for FirstTwo {
    #[inline(always)]
    fn record(&mut self, solution: &Board) {
        self.0[usize::from(self.0[0].is_some())] = Some(solution.to_grid());
    }

    fn is_met(&self) -> bool {
        self.0[1].is_some()
    }
}

/// Searches `grid` until `goal` is met or no solution is left.
pub(super) fn run<G: Goal>(level: Level, grid: &Grid, mut goal: G) -> G {
    if !goal.is_met() {
        dispatch!(level, simd => search(simd, grid, &mut goal));
    }
    goal
}

#[inline(always)]
fn search<S: Simd>(simd: S, grid: &Grid, goal: &mut impl Goal) {
    let mut board = Board::new(grid);
    let mut pending = None;
    let mut depth = 0;
    loop {
        let mut spots = board.load(simd);
        let mut before = checksum(&spots);
        loop {
            let seen = sweep(&mut spots);
            if seen.broken.any() {
                break;
            }
            if !seen.open.any() {
                board.store(&spots);
                goal.record(&board);
                if goal.is_met() {
                    return;
                }
                break;
            }
            if !(seen.checksum ^ before).any() {
                board.store(&spots);
                let key = rank_pairs(&spots)[0];
                if let Some(slot) = best_pair(key).or_else(|| fewest_candidates(&board)) {
                    let pending = pending.get_or_insert_with(|| [Board::VOID; Cell::COUNT]);
                    board.split(simd, slot, &mut pending[depth]);
                    depth += 1;
                    spots = board.load(simd);
                }
                before = checksum(&spots);
            } else {
                before = seen.checksum;
            }
        }
        let (Some(pending), 1..) = (&pending, depth) else { return };
        depth -= 1;
        board = pending[depth];
    }
}
