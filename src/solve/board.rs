//! The candidates of a grid, and the way between them and a [`Grid`].

use fearless_simd::{prelude::*, u32x4};

use super::boxes::{FIELD, STRIDE};
use crate::grid::{Cell, Grid};

/// Where a cell's candidates lie in a [`Board`].
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The cell's place in its box, in reading order, which picks the vector.
    pub spot: usize,
    /// Picks the lane.
    pub band: usize,
    /// Picks the field.
    pub stack: usize,
}

impl Slot {
    /// The slot of the cell with this index in reading order.
    #[inline(always)]
    pub const fn of(cell: usize) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        Self { spot: row % 3 * 3 + column % 3, band: row / 3, stack: column / 3 }
    }

    /// The slot's field within its vector.
    #[inline(always)]
    fn mask(self) -> [u32; 4] {
        const BANDS: [[u32; 4]; 3] = [[!0, 0, 0, !0], [0, !0, 0, 0], [0, 0, !0, 0]];
        BANDS[self.band].map(|lane| lane & FIELD << (STRIDE as usize * self.stack))
    }
}

/// The candidates of all 81 cells, as drawn in the [module docs](super). A filled cell is one with
/// a single candidate.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Board([[u32; 4]; 9]);

impl Board {
    /// No candidates anywhere.
    pub const VOID: Self = Self([[0; 4]; 9]);

    /// The givens of `grid`, with every digit open in the other cells.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        // An entry for every byte spares a bounds check on each cell.
        const CANDIDATES: [u32; 256] = {
            let mut candidates = [FIELD; 256];
            let mut digit = 1;
            while digit <= 9 {
                candidates[digit] = 1 << (digit - 1);
                digit += 1;
            }
            candidates
        };
        let mut board = Self::VOID;
        for (row, values) in grid.values().as_chunks::<9>().0.iter().enumerate() {
            for column in 0..3 {
                let field = |stack: usize| CANDIDATES[usize::from(values[3 * stack + column])];
                board.0[row % 3 * 3 + column][row / 3] =
                    field(0) | field(1) << STRIDE | field(2) << (2 * STRIDE);
            }
        }
        for lanes in &mut board.0 {
            lanes[3] = lanes[0];
        }
        board
    }

    /// The digits of a solved board.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a field has nine bits")]
    pub fn to_grid(self) -> Grid {
        let mut values = [0; Cell::COUNT];
        for (row, values) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value = self.candidates(Slot::of(9 * row + column)).trailing_zeros() as u8 + 1;
            }
        }
        Grid::from_values(values)
    }

    /// The candidates of one cell, with digit 1 in the lowest bit.
    #[inline(always)]
    pub fn candidates(&self, slot: Slot) -> u32 {
        self.0[slot.spot][slot.band] >> (STRIDE as usize * slot.stack) & FIELD
    }

    /// Fills a cell with its lowest candidate, and returns the board where it holds any other.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S, slot: Slot, otherwise: &mut Self) {
        let spot = u32x4::simd_from(simd, self.0[slot.spot]);
        let cell = spot & u32x4::simd_from(simd, slot.mask());
        let higher = cell & (cell - 1);
        *otherwise = *self;
        otherwise.0[slot.spot] = (spot ^ cell ^ higher).into();
        self.0[slot.spot] = (spot ^ higher).into();
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> [u32x4<S>; 9] {
        let mut spots = [u32x4::splat(simd, 0); 9];
        for (spot, &lanes) in spots.iter_mut().zip(&self.0) {
            *spot = lanes.simd_into(simd);
        }
        spots
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, spots: &[u32x4<S>; 9]) {
        for (lanes, spot) in self.0.iter_mut().zip(spots) {
            spot.store_array(lanes);
        }
    }
}
