//! The rules behind the techniques, a family a file.
//!
//! A rule hands each of its deductions to a [`Sink`](super::pattern::Sink), in a fixed order,
//! with the [`Pattern`](super::pattern::Pattern) that explains it.

pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod subsets;
