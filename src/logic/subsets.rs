//! The one search behind naked subsets, hidden subsets and fish: `N` things that between them
//! have only `N` options.

use std::ops::{BitOr, ControlFlow};

/// Calls `visit` with each choice of `N` of `items` whose sets unite to at most `most` members,
/// and with that union. Items with fewer than two options belong to simpler rules and are skipped.
pub(super) fn tight_choices<const N: usize, Item, Set>(
    items: impl Iterator<Item = (Item, Set)>,
    most: usize,
    mut visit: impl FnMut([Item; N], Set) -> ControlFlow<()>,
) -> ControlFlow<()>
where
    Item: Copy,
    Set: Copy + Default + BitOr<Output = Set> + IntoIterator<IntoIter: ExactSizeIterator>,
{
    let size = |set: Set| set.into_iter().len();
    let mut items = items.filter(|&(_, set)| (2..=most).contains(&size(set)));
    let Some(first) = items.next() else { return ControlFlow::Continue(()) };
    let mut pool = [first; 9];
    let pool_len = 1 + pool[1..].iter_mut().zip(items).map(|(slot, item)| *slot = item).count();

    // An odometer over ascending indices, which skips every choice whose start is already too wide.
    let mut chosen = [0; N];
    let mut unions = [Set::default(); N];
    let mut depth = 0;
    loop {
        if chosen[depth] + (N - depth) > pool_len {
            let Some(parent) = depth.checked_sub(1) else { return ControlFlow::Continue(()) };
            depth = parent;
        } else {
            let before = depth.checked_sub(1).map_or_else(Set::default, |parent| unions[parent]);
            unions[depth] = before | pool[chosen[depth]].1;
            if size(unions[depth]) <= most {
                if depth + 1 < N {
                    chosen[depth + 1] = chosen[depth];
                    depth += 1;
                } else {
                    visit(chosen.map(|index| pool[index].0), unions[depth])?;
                }
            }
        }
        chosen[depth] += 1;
    }
}
