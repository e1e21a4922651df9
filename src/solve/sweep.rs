//! Propagation: singles and locked candidates, for every digit and cell at once.
//!
//! A *triad* is the three cells that a line shares with a box. Only boxes are searched for singles:
//! locked candidates carry a filled cell along its row and column, and turn a hidden single of a
//! line into a hidden single of a box.

#![expect(clippy::many_single_char_names, reason = "spots are lettered as in the layout drawing")]

use fearless_simd::Simd;

use super::boxes::{Boxes, DIGITS, GUARDS, ONES};

/// What a sweep saw. Each part concerns the board in the same 128 bits.
pub(super) struct Sweep<V> {
    /// Not zero if the board has no solution.
    pub broken: V,
    /// Not zero if a cell had several candidates. A board neither broken nor open is solved.
    pub open: V,
    /// The sum of the board's vectors afterwards, which shows cheaply that sweeps have stalled.
    /// It can only wrap round to its old value when a box has lost a digit altogether.
    pub checksum: V,
}

/// Applies each rule once.
#[inline(always)]
pub(super) fn sweep<S: Simd, V: Boxes<S>>(spots: &mut [V; 9]) -> Sweep<V> {
    let (broken, open) = naked_singles(spots);

    let [a, b, c, d, e, f, g, h, i] = *spots;
    let rows = locked_candidates::<S, V, true>([a | b | c, d | e | f, g | h | i]);
    for (index, spot) in spots.iter_mut().enumerate() {
        *spot &= rows[index / 3];
    }

    let [a, b, c, d, e, f, g, h, i] = *spots;
    let columns = locked_candidates::<S, V, false>([a | d | g, b | e | h, c | f | i]);
    for (index, spot) in spots.iter_mut().enumerate() {
        *spot &= columns[index % 3];
    }

    hidden_singles(spots, rows, columns);
    let homeless = (columns[0] | columns[1] | columns[2]) ^ DIGITS;
    Sweep { broken: broken | homeless, open, checksum: checksum(spots) }
}

/// The value for [`Sweep::checksum`].
#[inline(always)]
pub(super) fn checksum<S: Simd, V: Boxes<S>>(spots: &[V; 9]) -> V {
    let [a, b, c, d, e, f, g, h, i] = *spots;
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// Takes the digit of each filled cell from the rest of its box. Returns what is broken and what
/// is open.
#[inline(always)]
fn naked_singles<S: Simd, V: Boxes<S>>(spots: &mut [V; 9]) -> (V, V) {
    let zero = V::splat(spots[0].token(), 0);
    let (mut placed, mut placed_sum, mut borrows) = (zero, zero, zero);
    let mut singles = [zero; 9];
    for (single, &spot) in singles.iter_mut().zip(&*spots) {
        // Only an empty field borrows from its guard.
        borrows |= spot - ONES;
        *single = spot & !spot.without_lowest().occupied();
        placed |= *single;
        placed_sum += *single;
    }
    for (spot, &single) in spots.iter_mut().zip(&singles) {
        *spot = *spot & !placed | single;
    }
    // A sum differs from a union just when a digit was counted twice.
    let repeated = placed ^ placed_sum;
    (borrows & GUARDS | repeated, placed ^ DIGITS)
}

/// Keeps a digit in a triad only if it can then take the other two lines in the other two boxes,
/// one way round or the other. The lines are rows if `ACROSS`, and otherwise columns.
#[inline(always)]
fn locked_candidates<S: Simd, V: Boxes<S>, const ACROSS: bool>(triads: [V; 3]) -> [V; 3] {
    let [a, b, c] = triads;
    let [next_a, next_b, next_c] =
        [next::<S, V, ACROSS>(a), next::<S, V, ACROSS>(b), next::<S, V, ACROSS>(c)];
    [
        a & next::<S, V, ACROSS>(b & next_c | c & next_b),
        b & next::<S, V, ACROSS>(c & next_a | a & next_c),
        c & next::<S, V, ACROSS>(a & next_b | b & next_a),
    ]
}

#[inline(always)]
fn next<S: Simd, V: Boxes<S>, const ACROSS: bool>(boxes: V) -> V {
    if ACROSS { boxes.next_across() } else { boxes.next_down() }
}

/// Fills each cell where a digit's only row in a box meets its only column.
#[inline(always)]
fn hidden_singles<S: Simd, V: Boxes<S>>(spots: &mut [V; 9], rows: [V; 3], columns: [V; 3]) {
    let (rows, columns) = (confined(rows), confined(columns));
    for (index, spot) in spots.iter_mut().enumerate() {
        let single = rows[index / 3] & columns[index % 3];
        *spot &= !(single.occupied() ^ single);
    }
}

/// The digits of each triad that the other two lack.
#[inline(always)]
fn confined<S: Simd, V: Boxes<S>>([a, b, c]: [V; 3]) -> [V; 3] {
    [a & !(b | c), b & !(c | a), c & !(a | b)]
}
