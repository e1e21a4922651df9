//! Arithmetic on all nine boxes at once.

use fearless_simd::{prelude::*, u8x16, u32x4};

/// The bits from one stack's field to the next: nine digits and a guard.
pub(super) const STRIDE: u32 = 10;
/// Every digit of the lowest field.
pub(super) const FIELD: u32 = 0x1ff;
/// The lowest bit of each field.
pub(super) const ONES: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
/// Every digit of each field.
pub(super) const DIGITS: u32 = FIELD * ONES;
/// The bit above each field.
pub(super) const GUARDS: u32 = ONES << 9;

/// A vector with a nine-bit field for each box. Every 128 bits of it are a separate board.
pub(super) trait Boxes<S: Simd>: SimdInt<S, Element = u32, Block = u32x4<S>> {
    /// Each field without its lowest digit. An empty field spoils those above it.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - ONES)
    }

    /// The guard bit of each field that is not empty.
    #[inline(always)]
    fn occupied_guards(self) -> Self {
        (self + DIGITS) & GUARDS
    }

    /// Every digit in each field that is not empty.
    #[inline(always)]
    fn occupied(self) -> Self {
        let guards = self.occupied_guards();
        guards - (guards >> 9)
    }

    /// Gives each box the field of the next box to its right, wrapping round. It leaves litter
    /// above the top field, for the caller to mask.
    #[inline(always)]
    fn next_across(self) -> Self {
        self >> STRIDE | self << (2 * STRIDE)
    }

    /// Gives each box the field of the next box below it, wrapping round.
    #[inline(always)]
    fn next_down(self) -> Self {
        let bytes = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7];
        let order: u32x4<S> = u8x16::simd_from(self.token(), bytes).bitcast();
        self.swizzle_dyn_within_blocks(Self::block_splat(order).to_bytes())
    }

    /// One bit for each lane that is not zero.
    #[inline(always)]
    fn nonzero_lanes(self) -> u64 {
        self.simd_ne(0).to_bitmask()
    }
}

impl<S: Simd, V: SimdInt<S, Element = u32, Block = u32x4<S>>> Boxes<S> for V {}
