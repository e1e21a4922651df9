//! The rules behind the techniques, a family a file.

pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod subsets;

use std::ops::ControlFlow;

use super::step::Deduction;
use crate::grid::Position;

/// Takes each deduction as it is found, and breaks once it has enough.
pub(super) type Sink<'a> = dyn FnMut(Deduction) -> ControlFlow<()> + 'a;

/// Hands every deduction of one technique to a [`Sink`], in a fixed order.
pub(super) type Rule = fn(&Position, &mut Sink<'_>) -> ControlFlow<()>;
