//! A chain as evidence: strong links, each joined to the next by a weak one.

use super::account::Account;
use super::geometry::shared_house;
use super::links::Strong;
use super::pattern::{CandidateSet, Pattern};
use super::words::{all_of, any_of, is, is_not, sees_all};
use super::{Node, Picture, Role};
use crate::grid::{Candidate, CellSet, Position};

/// If the first node is false then the last is true, so at least one of them is true.
pub(super) struct Chain {
    /// There is at least one.
    links: Vec<Strong>,
    /// Whether the reasoning also joins the last node to the first.
    is_loop: bool,
}

impl Chain {
    pub(super) const fn open(links: Vec<Strong>) -> Self {
        Self { links, is_loop: false }
    }

    /// Closes the chain into a loop if it can be closed and removes more that way.
    pub(super) fn closed_if_useful(self, position: &Position) -> Self {
        let [start, end] = self.ends();
        if !start.excludes(end) {
            return self;
        }
        let when_open = self.targets(position);
        let closed = Self { is_loop: true, ..self };
        Self { is_loop: closed.targets(position) != when_open, ..closed }
    }

    pub(super) fn targets(&self, position: &Position) -> CandidateSet {
        let pairs = self.alternatives().into_iter();
        pairs.fold(CandidateSet::EMPTY, |all, pair| all | ruled_out(position, pair))
    }

    pub(super) fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// The pairs of which the chain proves that one is true. In a loop, that is every weak link.
    fn alternatives(&self) -> Vec<[Node; 2]> {
        let mut pairs = vec![self.ends()];
        if self.is_loop {
            pairs.extend(self.links.windows(2).map(|pair| [pair[0].to, pair[1].from]));
        }
        pairs
    }

    /// The first `count` links.
    pub(super) fn picture(&self, count: usize) -> Picture {
        let mut picture = Picture::default();
        let mut previous = None;
        for link in self.links.iter().take(count) {
            if let Some(previous) = previous.replace(link.to) {
                picture = picture.weak(previous, link.from);
            }
            picture = picture.strong(link.from, link.to);
            picture =
                picture.ring_node(link.from, Role::Secondary).ring_node(link.to, Role::Primary);
        }
        picture
    }

    fn introduction(&self, position: &Position) -> Account {
        let [start, end] = self.ends();
        let mut picture = self.picture(self.links.len());
        if self.is_loop {
            picture = picture.weak(end, start);
        }
        if self.links.iter().all(|link| link.house.is_some() && link.to.digit == start.digit) {
            Account::about_digit(position, start.digit, picture)
        } else {
            let subject = format!("what follows if {}", is_not(start));
            Account::looking_at(&subject, start.cells, picture)
        }
    }

    fn loop_conclusion(&self, position: &Position) -> [String; 2] {
        let [start, end] = self.ends();
        let mut useful = self.alternatives();
        useful.retain(|&pair| !ruled_out(position, pair).is_empty());
        let choices: Vec<String> = useful.into_iter().map(choice).collect();
        [
            format!(
                "Then {}, which is where we began: the chain is a loop. If instead {}, then {}, \
                 and the same links run backwards and turn every statement round.",
                is_not(start),
                is(start),
                is_not(end)
            ),
            format!(
                "Either way round, {}. Whatever clashes with both choices can go.",
                choices.join("; ")
            ),
        ]
    }
}

impl Pattern for Chain {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let mut account = self.introduction(position);
        let mut previous = None;
        for (index, &link) in self.links.iter().enumerate() {
            let text = format!("{} {}", denial(previous, link.from), consequence(link));
            let picture = self.picture(index + 1).outline(link.house.as_slice(), Role::Primary);
            account = account.show(text, picture);
            previous = Some(link.to);
        }
        let [claim, clash] = if self.is_loop {
            self.loop_conclusion(position)
        } else {
            conclusion(self.ends(), targets)
        };
        account.say(claim).say(clash)
    }

    fn premises(&self) -> CandidateSet {
        self.links.iter().fold(CandidateSet::EMPTY, |all, link| all | link.premises())
    }
}

/// The candidates that are false whichever of the two is true.
fn ruled_out(position: &Position, [first, second]: [Node; 2]) -> CandidateSet {
    if first == second && !first.is_group() {
        // The cell is settled, and the single that follows will clear its peers.
        return first.rivals(position) & CandidateSet::in_cells(first.cells);
    }
    first.rivals(position) & second.rivals(position)
}

/// Why `node` is false: by supposition, or because `cause` is true.
fn denial(cause: Option<Node>, node: Node) -> String {
    let Some(cause) = cause else { return format!("Suppose that {}.", is_not(node)) };
    match shared_house(cause.cells | node.cells).filter(|_| cause.digit == node.digit) {
        Some(house) => format!("Then {}, as {house} now has its {}.", is_not(node), node.digit),
        None => format!("Then that cell is not {}.", node.digit),
    }
}

fn consequence(Strong { to, house, .. }: Strong) -> String {
    match house {
        Some(house) => format!("So {}: {house} has no other place for it.", is(to)),
        None => format!("So it is {}, its only other candidate.", to.digit),
    }
}

/// `r1c2 is 4 or 7`, or `4 goes in r1c2 or r5c2`.
fn choice([first, second]: [Node; 2]) -> String {
    if first.digit == second.digit {
        format!("{} goes in {}", first.digit, any_of(first.cells | second.cells))
    } else if first.cells == second.cells {
        format!("{} is {} or {}", first.cells, first.digit, second.digit)
    } else {
        format!("{} or {}", is(first), is(second))
    }
}

fn conclusion([start, end]: [Node; 2], targets: &CandidateSet) -> [String; 2] {
    if start == end {
        let claim = "That contradicts what we supposed, so the supposition was wrong.";
        return [claim.to_owned(), format!("In fact, {}.", is(start))];
    }
    let claim = format!("That leaves two possibilities: {} after all, or {}.", is(start), is(end));
    let clash = if start.digit == end.digit {
        sees_all(targets.cells(), start.cells | end.cells, start.digit)
    } else if start.cells == end.cells {
        format!("Either way, {} has no room for another digit.", start.cells)
    } else {
        let clashes = targets.to_vec().into_iter().map(|Candidate { cell, digit }| {
            let (own, seen) = if digit == end.digit { (start, end) } else { (end, start) };
            let house = shared_house(seen.cells | CellSet::of(cell));
            format!(
                "Either way {cell} is not {digit}: it is {}, or else {} has its {digit} in {}.",
                own.digit,
                all_of(house),
                any_of(seen.cells)
            )
        });
        clashes.collect::<Vec<_>>().join(" ")
    };
    [claim, clash]
}
