//! Randomness that a seed fixes for good.
//!
//! Only [`Rng::next_u32`] is ever called. The ranges and shuffles of `rand` may change from one
//! release to the next, and a seed has to keep its puzzle.

use rand::Rng;
use rand_pcg::Pcg32;

/// A random number generator that gives the same values for `seed` on every platform and in every
/// release: Melissa O'Neill's PCG32.
pub fn seeded(seed: u64) -> impl Rng + Clone + use<> {
    seeded_for_item(seed, 0)
}

/// The generator for one item of a batch. Each has its own, so they can be made in any order.
pub(crate) fn seeded_for_item(seed: u64, item: u64) -> impl Rng + Clone + use<> {
    let state = scramble(scramble(seed).wrapping_add(item));
    Pcg32::new(state, scramble(state ^ seed))
}

/// Spreads neighbouring seeds far apart, by the finaliser of Steele, Lea and Flood's `SplitMix64`.
const fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// A number below `bound`. No bound here is over 81, so the bias is under one in fifty million.
pub(super) fn below(bound: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

/// The Fisher–Yates shuffle.
pub(super) fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, rng));
    }
}

/// One of `items`, if there are any.
pub(super) fn choose<I: ExactSizeIterator>(mut items: I, rng: &mut impl Rng) -> Option<I::Item> {
    items.nth(below(items.len(), rng))
}
