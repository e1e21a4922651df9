//! Naked subsets, hidden subsets and X-Wings, all found at once as paths in small graphs.
//!
//! Each house has a graph on the nine digits, with a link from `a` to `b` when `a` is still a
//! candidate in the cell whose answer is `b`. Digits with no link leading out are a hidden subset,
//! which cuts the links that lead in. Digits with no link leading in are a naked subset, which
//! cuts the links that lead out. This is Jean-Charles Régin's view of "all different", with the
//! solution as the matching.
//!
//! Each digit has a like graph on the nine columns, with a link from `a` to `b` when the digit is
//! a candidate in column `b` of the row that truly has it in column `a`. There a subset of two is an X-Wing.
//!
//! A vector holds one node of sixteen graphs, each lane being the set of nodes that it links to.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Bands, Planes};
use crate::grid::{Cell, Digit, Grid, House, HouseKind};
use crate::logic::Level;

const LANES: usize = 16;
const HOUSES: usize = 27;
/// The houses' graphs fill the first two vectors, and the digits' graphs the third.
const DIGIT_GRAPHS: usize = 2;

/// The links from each node of sixteen graphs.
type Links<S> = [u16x16<S>; 9];

/// What the graphs need to know of the solution.
pub(super) struct Matching {
    /// For each cell: its answer in the lanes of its houses, then its column in the lane of its row.
    footprints: [[[u16; LANES]; 3]; Cell::COUNT],
    /// For each house and digit: the cell that holds it.
    homes: [[Cell; Digit::COUNT]; HOUSES],
}

impl Matching {
    pub(super) fn new(solution: &Grid) -> Self {
        let mut footprints = [[[0; LANES]; 3]; Cell::COUNT];
        let mut homes = [[Cell::from_index(0); Digit::COUNT]; HOUSES];
        for (cell, digit) in solution.digits() {
            let footprint = &mut footprints[cell.index()];
            for graph in cell.houses().map(graph_of) {
                footprint[graph / LANES][graph % LANES] = 1 << digit.index();
                homes[graph][digit.index()] = cell;
            }
            footprint[DIGIT_GRAPHS][cell.index() / 9] = 1 << (cell.index() % 9);
        }
        Self { footprints, homes }
    }

    /// Strikes what the easiest level's subsets and fish rule out, and returns that level.
    /// There must be no singles left.
    #[inline(always)]
    pub(super) fn strike<S: Simd>(
        &self,
        simd: S,
        wrong: &mut Planes,
        up_to: Level,
    ) -> Option<Level> {
        let links = self.links(simd, wrong);
        let (first, second) = (Graphs::new(links[0]), Graphs::new(links[1]));
        if self.cut(wrong, 0, &first.cuts(2, 0)) | self.cut(wrong, 1, &second.cuts(2, 0)) {
            return Some(Level::Medium);
        }
        let struck = up_to >= Level::Hard
            && (self.cut(wrong, 0, &first.cuts(3, 3)) | self.cut(wrong, 1, &second.cuts(3, 3))
                || self.cut(wrong, DIGIT_GRAPHS, &Graphs::new(links[DIGIT_GRAPHS]).cuts(2, 2)));
        struck.then_some(Level::Hard)
    }

    #[inline(always)]
    fn links<S: Simd>(&self, simd: S, wrong: &Planes) -> [Links<S>; 3] {
        let none = u16x16::splat(simd, 0);
        let mut links = [[none; 9]; 3];
        let mut by_column = [[0; LANES]; 9];
        for digit in 0..Digit::COUNT {
            let mut union = [none; 3];
            for cell in wrong.get(digit).cells() {
                for (union, footprint) in union.iter_mut().zip(&self.footprints[cell.index()]) {
                    *union |= u16x16::from_slice(simd, footprint);
                }
            }
            (links[0][digit], links[1][digit]) = (union[0], union[1]);
            let by_row: [u16; LANES] = union[DIGIT_GRAPHS].into();
            for (column, links) in by_column.iter_mut().enumerate() {
                links[digit] = by_row[self.row_of(digit, column)];
            }
        }
        for (links, column) in links[DIGIT_GRAPHS].iter_mut().zip(&by_column) {
            *links = u16x16::from_slice(simd, column);
        }
        links
    }

    /// Strikes the candidates behind one vector's `cuts`, and says whether there were any.
    #[inline(always)]
    fn cut<S: Simd>(&self, wrong: &mut Planes, vector: usize, cuts: &Links<S>) -> bool {
        let mut any = false;
        for (from, &cuts) in cuts.iter().enumerate() {
            if cuts.simd_eq(0).any_false() {
                self.cut_from(wrong, vector, from, cuts.into());
                any = true;
            }
        }
        any
    }

    fn cut_from(&self, wrong: &mut Planes, vector: usize, from: usize, cuts: [u16; LANES]) {
        for (lane, cut) in cuts.into_iter().enumerate().filter(|&(_, cut)| cut != 0) {
            for to in (0..9).filter(|to| cut >> to & 1 != 0) {
                let (digit, cell) = if vector == DIGIT_GRAPHS {
                    (lane, Cell::from_index(self.row_of(lane, from) * 9 + to))
                } else {
                    (from, self.homes[vector * LANES + lane][to])
                };
                wrong.set(digit, wrong.get(digit) & !Bands::of(cell));
            }
        }
    }

    #[inline(always)]
    fn row_of(&self, digit: usize, column: usize) -> usize {
        self.homes[graph_of(House::from_index(HouseKind::Column, column))][digit].index() / 9
    }
}

const fn graph_of(house: House) -> usize {
    house.kind() as usize * 9 + house.index()
}

/// Sixteen graphs, with their paths worked out. Every node reaches itself.
struct Graphs<S: Simd> {
    /// The links with no way back, which are the only ones that a subset can cut.
    one_way: Links<S>,
    reaches: Links<S>,
    reached_by: Links<S>,
}

impl<S: Simd> Graphs<S> {
    #[inline(always)]
    fn new(links: Links<S>) -> Self {
        let mut reaches = links;
        for (node, reach) in reaches.iter_mut().enumerate() {
            *reach |= 1_u16 << node;
        }
        // Warshall's transitive closure.
        for via in 0..9 {
            let onward = reaches[via];
            for reach in &mut reaches {
                *reach |= onward & holding(*reach, via);
            }
        }
        let (mut one_way, mut reached_by) = (links, reaches);
        for to in 0..9 {
            let mut sources = u16x16::splat(links[0].simd, 0);
            for (from, &reach) in reaches.iter().enumerate() {
                sources |= holding(reach, to) & 1_u16 << from;
            }
            reached_by[to] = sources;
            one_way[to] &= !sources;
        }
        Self { one_way, reaches, reached_by }
    }

    /// The links cut by naked subsets of up to `naked` nodes and hidden ones of up to `hidden`.
    #[inline(always)]
    fn cuts(&self, naked: usize, hidden: usize) -> Links<S> {
        let mut in_hidden = u16x16::splat(self.reaches[0].simd, 0);
        for (node, &reach) in self.reaches.iter().enumerate() {
            in_hidden |= at_most(reach, hidden) & 1_u16 << node;
        }
        let mut cuts = self.one_way;
        for (cut, &sources) in cuts.iter_mut().zip(&self.reached_by) {
            *cut &= in_hidden | at_most(sources, naked);
        }
        cuts
    }
}

/// All ones in the lanes whose sets hold `node`.
#[inline(always)]
fn holding<S: Simd>(sets: u16x16<S>, node: usize) -> u16x16<S> {
    let bit = 1_u16 << node;
    (sets & bit).simd_eq(bit).select(u16x16::splat(sets.simd, !0), u16x16::splat(sets.simd, 0))
}

/// All ones in the lanes whose sets have at most `size` members.
#[inline(always)]
fn at_most<S: Simd>(mut sets: u16x16<S>, size: usize) -> u16x16<S> {
    for _ in 0..size {
        sets &= sets - 1;
    }
    sets.simd_eq(0).select(u16x16::splat(sets.simd, !0), u16x16::splat(sets.simd, 0))
}
