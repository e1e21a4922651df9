//! The rules behind the techniques, a family a file.
//!
//! A rule hands each of its deductions to a [`Sink`](super::pattern::Sink), in a fixed order,
//! with the [`Pattern`](super::pattern::Pattern) that explains it.

pub(super) mod almost_locked;
pub(super) mod bug;
pub(super) mod chains;
pub(super) mod colouring;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod rectangles;
pub(super) mod remote_pair;
pub(super) mod single_digit;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod wings;

pub(super) use super::forcing;
