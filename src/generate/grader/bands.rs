//! Sets of cells as three words, on which whole houses are handled by shifts and masks.
//!
//! A word holds a band of three rows:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! A *triad* is the three cells that a box shares with a line. In octal, a digit is a row's triad.

use std::ops::{BitAnd, BitOr, Not};

use crate::grid::{Cell, CellSet};

const BAND: u32 = 0o777_777_777;
const FIRST_ROW: u32 = 0o777;
const TRIAD_STARTS: u32 = 0o111_111_111;
const ROW_STARTS: u32 = 0o001_001_001;
const BOX_STARTS: u32 = 0o111;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::generate) struct Bands(pub(super) [u32; 3]);

impl Bands {
    pub(in crate::generate) const EMPTY: Self = Self([0; 3]);
    pub(in crate::generate) const ALL: Self = Self([BAND; 3]);

    #[inline(always)]
    pub(in crate::generate) fn of(cell: Cell) -> Self {
        let mut words = [0; 3];
        words[cell.index() / 27] = 1 << (cell.index() % 27);
        Self(words)
    }

    #[inline(always)]
    pub(in crate::generate) fn is_subset(self, other: Self) -> bool {
        let [top, middle, bottom] = (self & !other).0;
        top | middle | bottom == 0
    }

    pub(in crate::generate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let [top, middle, bottom] = self.0.map(u128::from);
        let mut bits = top | middle << 27 | bottom << 54;
        std::iter::from_fn(move || {
            let cell = (bits != 0).then(|| Cell::from_index(bits.trailing_zeros() as usize))?;
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// The whole of each row, of each column and of each box that holds a member.
    #[inline(always)]
    pub(super) fn houses(self) -> [Self; 3] {
        let triads = self.map(row_triads);
        let rows = triads.map(|t| fill_row((t | t >> 3 | t >> 6) & ROW_STARTS));
        let boxes = triads.map(|t| fill_down(fill_triad(column_triads(t) & BOX_STARTS)));
        let [top, middle, bottom] = self.0;
        [rows, Self([fill_down(column_triads(top | middle | bottom)); 3]), boxes]
    }

    /// Given all of a digit's places, the cells that pointing and claiming rule out.
    #[inline(always)]
    pub(super) fn ruled_out_by_intersections(self) -> Self {
        let across = self.map(|word| {
            let triads = row_triads(word);
            let pointing = triads & !others_down(triads);
            let claiming = triads & !others_across(triads);
            fill_triad(others_across(pointing) | others_down(claiming))
        });
        let triads = self.map(column_triads);
        let pointing = triads & !triads.map(others_in_triad);
        let claiming = triads & !triads.other_bands();
        across | (pointing.other_bands() | claiming.map(others_in_triad)).map(fill_down)
    }

    #[inline(always)]
    fn other_bands(self) -> Self {
        let [top, middle, bottom] = self.0;
        Self([middle | bottom, top | bottom, top | middle])
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2])])
    }
}

/// The first cell of each row's triad that holds a member.
const fn row_triads(word: u32) -> u32 {
    (word | word >> 1 | word >> 2) & TRIAD_STARTS
}

/// The first cell of each column's triad that holds a member.
const fn column_triads(word: u32) -> u32 {
    (word | word >> 9 | word >> 18) & FIRST_ROW
}

const fn fill_triad(starts: u32) -> u32 {
    (starts << 3) - starts
}

const fn fill_row(starts: u32) -> u32 {
    (starts << 9) - starts
}

const fn fill_down(first_row: u32) -> u32 {
    first_row | first_row << 9 | first_row << 18
}

/// Moves each member to the same place in the band's other two rows.
const fn others_down(word: u32) -> u32 {
    (word >> 9 | word >> 18 | word << 9 | word << 18) & BAND
}

/// Moves each member to the same place in the band's other two boxes.
const fn others_across(word: u32) -> u32 {
    let (left, right) = (0o007_007_007, 0o700_700_700);
    (word & !left) >> 3 | (word & right) >> 6 | (word & !right) << 3 | (word & left) << 6
}

/// Moves each member of the first row to the other two cells of its row's triad.
const fn others_in_triad(row: u32) -> u32 {
    let (left, right) = (0o111, 0o444);
    (row & !left) >> 1 | (row & right) >> 2 | (row & !right) << 1 | (row & left) << 2
}

impl From<CellSet> for Bands {
    fn from(cells: CellSet) -> Self {
        cells.iter().map(Self::of).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitOr for Bands {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self(other): Self) -> Self {
        Self([self.0[0] | other[0], self.0[1] | other[1], self.0[2] | other[2]])
    }
}

impl BitAnd for Bands {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self(other): Self) -> Self {
        Self([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]])
    }
}

impl Not for Bands {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|word| word ^ BAND)
    }
}

/// A set of cells for each digit. The digits' words lie side by side, so that a loop over the
/// digits compiles to vector instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Planes([[u32; Self::LANES]; 3]);

impl Planes {
    /// Nine digits, and empty lanes to fill whole vectors.
    pub(super) const LANES: usize = 12;

    #[inline(always)]
    pub(super) const fn get(&self, lane: usize) -> Bands {
        Bands([self.0[0][lane], self.0[1][lane], self.0[2][lane]])
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, lane: usize, Bands(words): Bands) {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane]] = words;
    }
}
