//! Links between candidates, which every chain and single-digit pattern is made of.
//!
//! A *strong* link says that at least one of its ends is true. A *weak* link says that at most one
//! is. An end is a candidate, or a *group*: a digit's places where a box and a line cross.

use super::geometry::{cells_by_count, seeing_all};
use super::pattern::CandidateSet;
use super::{Node, words};
use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, Position};

impl Node {
    pub(super) const fn at(cell: Cell, digit: Digit) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }

    pub(super) const fn is_group(self) -> bool {
        self.cells.single().is_none()
    }

    /// Whether the two cannot both be true.
    pub(super) fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(seeing_all(self.cells))
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }

    /// The candidates that are false if this is true.
    pub(super) fn rivals(self, position: &Position) -> CandidateSet {
        let mut rivals = match self.cells.single() {
            Some(_) => CandidateSet::present(position, self.cells, !DigitSet::of(self.digit)),
            None => CandidateSet::EMPTY,
        };
        rivals.add(self.digit, seeing_all(self.cells) & position.places(self.digit));
        rivals
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Strong {
    pub from: Node,
    pub to: Node,
    /// The house that has no other place for the digit, or `None` for a cell with two candidates.
    pub house: Option<House>,
}

impl Strong {
    pub(super) const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub(super) fn cells(self) -> CellSet {
        self.from.cells | self.to.cells
    }

    pub(super) const fn has_group(self) -> bool {
        self.from.is_group() || self.to.is_group()
    }

    pub(super) fn premises(self) -> CandidateSet {
        match self.house {
            Some(house) => CandidateSet::of_digit(self.from.digit, house.cells()),
            None => CandidateSet::in_cells(self.from.cells),
        }
    }

    /// `row 3 has 4 only in r3c1 or r3c8`, or `r3c1 can only be 4 or 7`.
    pub(super) fn statement(self) -> String {
        let (cells, digit) = (words::any_of(self.cells()), self.from.digit);
        match self.house {
            Some(house) => format!("in {house}, {digit} can go only in {cells}"),
            None => format!("{cells} can only be {digit} or {}", self.to.digit),
        }
    }
}

/// A link for each cell with two candidates.
pub(super) fn in_cells(position: &Position) -> impl Iterator<Item = Strong> {
    let [_, with_two, _] = cells_by_count(position);
    with_two.iter().filter_map(|cell| {
        let mut ends = position.candidates(cell).iter().map(|digit| Node::at(cell, digit));
        Some(Strong { from: ends.next()?, to: ends.next()?, house: None })
    })
}

/// A link for each house with two places for `digit`.
pub(super) fn in_houses(position: &Position, digit: Digit) -> impl Iterator<Item = Strong> {
    House::all().filter_map(move |house| {
        let places = position.places(digit) & house.cells();
        let first = places.first()?;
        let second = places.without(first).single()?;
        Some(Strong {
            from: Node::at(first, digit),
            to: Node::at(second, digit),
            house: Some(house),
        })
    })
}

/// The links in `house` that have a group at one end or both. Two groups may share a cell.
pub(super) fn between_groups(position: &Position, digit: Digit, house: House) -> Vec<Strong> {
    let places = position.places(digit) & house.cells();
    let mut links = Vec::new();
    if !(3..=6).contains(&places.len()) {
        return links;
    }
    let kinds: &[_] = if house.kind() == Box { &[Row, Column] } else { &[Box] };
    let node = |cells| Node { cells, digit };
    let mut add = |from: CellSet, to: CellSet| {
        let link = Strong { from: node(from), to: node(to), house: Some(house) };
        if !links.contains(&link) && !links.contains(&link.reversed()) {
            links.push(link);
        }
    };
    let groups_with = |cell: Cell| kinds.iter().map(move |&kind| places & cell.house(kind).cells());
    for group in places.iter().flat_map(groups_with).filter(|group| group.single().is_none()) {
        let rest = places - group;
        match (rest.first(), rest.single()) {
            (_, Some(_)) => add(group, rest),
            (Some(cell), None) => {
                groups_with(cell)
                    .filter(|&other| rest.is_subset(other))
                    .for_each(|to| add(group, to));
            }
            (None, None) => {}
        }
    }
    links
}
