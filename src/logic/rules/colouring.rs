//! Simple colouring: a digit's places that strong links join fall into two sides, and the digit
//! fills the whole of one side and none of the other.

use std::ops::ControlFlow;

use crate::grid::{CellSet, Digit, Position};
use crate::logic::account::Account;
use crate::logic::geometry::{pair, seeing_any, shared_house};
use crate::logic::links::{Strong, in_houses};
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::words::{agree, all_of};
use crate::logic::{Node, Picture, Role};

pub fn simple(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    for digit in Digit::all() {
        let mut links: Vec<Strong> = in_houses(position, digit).collect();
        while let Some(seed) = links.first().map(|link| link.from) {
            let cluster = Cluster::grow(seed, &mut links);
            if cluster.links.len() > 1 {
                let targets = cluster.targets() & position.places(digit);
                offer(sink, &CandidateSet::of_digit(digit, targets), || cluster)?;
            }
        }
    }
    ControlFlow::Continue(())
}

struct Cluster {
    digit: Digit,
    sides: [CellSet; 2],
    /// Each leads from a cell that is already on a side to a new one.
    links: Vec<Strong>,
}

impl Cluster {
    /// Takes from `unused` every link that can be reached from `seed`.
    fn grow(seed: Node, unused: &mut Vec<Strong>) -> Self {
        let (mut sides, mut links) = ([seed.cells, CellSet::EMPTY], Vec::new());
        while let Some(next) =
            unused.iter().position(|it| it.cells().intersects(sides[0] | sides[1]))
        {
            let (link, known) = (unused.remove(next), sides[0] | sides[1]);
            let link = if link.from.cells.is_subset(known) { link } else { link.reversed() };
            if !link.to.cells.is_subset(known) {
                sides[usize::from(link.from.cells.is_subset(sides[0]))] |= link.to.cells;
                links.push(link);
            }
        }
        Self { digit: seed.digit, sides, links }
    }

    /// A side that has two cells in one house, and those cells.
    fn clash(&self) -> Option<(CellSet, CellSet)> {
        self.sides.into_iter().find_map(|side| {
            side.iter().find_map(|cell| Some((side, pair(cell, (side & cell.peers()).first()?))))
        })
    }

    fn targets(&self) -> CellSet {
        let [first, second] = self.sides;
        let seeing_both = (seeing_any(first) & seeing_any(second)) - first - second;
        self.clash().map_or(seeing_both, |(side, _)| side)
    }
}

impl Pattern for Cluster {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let Self { digit, sides: [first, second], .. } = *self;
        let mut picture = Picture::default();
        for (cells, role) in [(first, Role::Primary), (second, Role::Secondary)] {
            picture = picture.tint(cells, role).ring_node(Node { cells, digit }, role);
        }
        let mut pairs = Vec::new();
        for link in &self.links {
            picture = picture.strong(link.from, link.to);
            pairs.push(format!(
                "{} and {} in {}",
                link.from.cells,
                link.to.cells,
                all_of(link.house)
            ));
        }
        let verdict = if let Some((_, cells)) = self.clash() {
            let house = shared_house(cells);
            picture = picture.outline(house.as_slice(), Role::Special);
            format!(
                "But {} are on the same side and both in {}, so that side cannot be the one.",
                all_of(cells),
                all_of(house)
            )
        } else {
            format!(
                "{} {} a row, column or box with a cell of each side, so would clash either way.",
                all_of(targets.cells()),
                agree(targets.cells().len(), "shares", "each share")
            )
        };
        Account::about_digit(position, digit, picture)
            .say(format!(
                "Each of these pairs is the only two places for {digit} in its house, so exactly \
                 one of the two is {digit}: {}.",
                pairs.join("; ")
            ))
            .say(format!(
                "That sorts the cells into two sides. Either {digit} goes in {}, or it goes in {}.",
                all_of(first),
                all_of(second)
            ))
            .say(verdict)
    }

    fn premises(&self) -> CandidateSet {
        self.links.iter().fold(CandidateSet::EMPTY, |all, link| all | link.premises())
    }
}
