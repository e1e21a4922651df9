//! Wings: whichever way one choice falls, a digit lands in one of two cells.

use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseKind, Position};
use crate::logic::account::Account;
use crate::logic::geometry::{cells_by_count, pair, seeing_all};
use crate::logic::links::{Strong, in_houses};
use crate::logic::pattern::{CandidateSet, Deduction, Pattern, Sink};
use crate::logic::words::{any_of, sees_all};
use crate::logic::{Node, Picture, Role};

pub fn xy(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, with_two, _] = cells_by_count(position);
    pivoting(position, with_two, sink)
}

pub fn xyz(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, _, with_three] = cells_by_count(position);
    pivoting(position, with_three, sink)
}

fn pivoting(position: &Position, pivots: CellSet, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, with_two, _] = cells_by_count(position);
    for pivot in pivots {
        let choices = position.candidates(pivot);
        for (first, second) in pairs(with_two & pivot.peers()) {
            let (one, other) = (position.candidates(first), position.candidates(second));
            let Some(digit) = (one & other).single() else { continue };
            if choices.with(digit) != one | other {
                continue;
            }
            let (Some(x), Some(y)) = (one.without(digit).single(), other.without(digit).single())
            else {
                continue;
            };
            let arms = [
                Arm { trigger: Node::at(pivot, x), tip: first },
                Arm { trigger: Node::at(pivot, y), tip: second },
            ];
            let holders = pair(first, second).with(pivot) & position.places(digit);
            Wing { digit, arms, holders, bridge: None }.offer(position, sink)?;
        }
    }
    ControlFlow::Continue(())
}

pub fn w(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [_, with_two, _] = cells_by_count(position);
    for (first, second) in pairs(with_two) {
        let (digits, holders) = (position.candidates(first), pair(first, second));
        if digits != position.candidates(second) || first.peers().contains(second) {
            continue;
        }
        for digit in digits.iter().filter(|&it| position.places(it).intersects(seeing_all(holders)))
        {
            let links = digits.without(digit).iter().flat_map(|other| in_houses(position, other));
            for link in links.flat_map(|link| [link, link.reversed()]) {
                if link.from.cells.is_subset(first.peers())
                    && link.to.cells.is_subset(second.peers())
                {
                    let arms = [
                        Arm { trigger: link.from, tip: first },
                        Arm { trigger: link.to, tip: second },
                    ];
                    Wing { digit, arms, holders, bridge: Some(link) }.offer(position, sink)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn pairs(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |second| {
        cells.iter().take_while(move |&first| first < second).map(move |first| (first, second))
    })
}

/// If `trigger` is true, `tip` is left with only the wing's digit.
#[derive(Clone, Copy)]
struct Arm {
    trigger: Node,
    tip: Cell,
}

struct Wing {
    digit: Digit,
    arms: [Arm; 2],
    /// One of these is the digit: the tips, and the pivot if it has that candidate.
    holders: CellSet,
    /// What makes one trigger true in a W-Wing. Otherwise both are in one cell, the pivot.
    bridge: Option<Strong>,
}

impl Wing {
    fn offer(self, position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
        let targets = seeing_all(self.holders) & position.places(self.digit);
        if targets.is_empty() {
            return ControlFlow::Continue(());
        }
        sink(Deduction::removing(&CandidateSet::of_digit(self.digit, targets), self))
    }

    fn tips(&self) -> CellSet {
        pair(self.arms[0].tip, self.arms[1].tip)
    }

    fn centre(&self) -> CellSet {
        self.arms[0].trigger.cells | self.arms[1].trigger.cells
    }

    fn picture(&self, arms: &[Arm]) -> Picture {
        let mut picture = Picture::default().tint(self.centre(), Role::Special);
        picture = picture.tint(self.tips(), Role::Primary);
        for &Arm { trigger, tip } in arms {
            let (lost, left) = (Node::at(tip, trigger.digit), Node::at(tip, self.digit));
            picture = (picture.weak(trigger, lost).strong(lost, left))
                .ring_node(trigger, Role::Special)
                .ring_node(lost, Role::Secondary)
                .ring_node(left, Role::Primary);
        }
        picture
    }
}

impl Pattern for Wing {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let Self { digit, arms, holders, bridge } = *self;
        let centre = self.centre();
        let picture =
            self.picture(&arms).ring(position, holders, DigitSet::of(digit), Role::Primary);
        let mut account = if let Some(link) = bridge {
            let picture =
                picture.strong(link.from, link.to).outline(link.house.as_slice(), Role::Special);
            let subject = format!("the cells that can only be {digit} or {}", link.to.digit);
            Account::looking_at(&subject, self.tips(), picture)
                .say(format!("There are two cases: {}.", link.statement()))
        } else {
            let pivot = centre.first().unwrap_or(arms[0].tip);
            let block = pivot.house(HouseKind::Box);
            let subject = format!("the cells with few candidates in and around {block}");
            Account::looking_at(&subject, block.cells() | self.tips(), picture).say(format!(
                "Start from {pivot}, the pivot, which can only be {}.",
                any_of(position.candidates(pivot))
            ))
        };
        for arm @ Arm { trigger: Node { cells, digit: taken }, tip } in arms {
            let text = format!(
                "If {cells} is {taken}, then {tip} is not. Its only other candidate is {digit}."
            );
            account = account.show(text, self.picture(&[arm]));
        }
        let third = if holders == self.tips() {
            ""
        } else {
            "The only other case is that the pivot itself takes that digit. "
        };
        account
            .say(format!("{third}In every case, {digit} goes in {}.", any_of(holders)))
            .say(sees_all(targets.cells(), holders, digit))
    }

    fn premises(&self) -> CandidateSet {
        let centre = self.bridge.map_or(CandidateSet::in_cells(self.centre()), Strong::premises);
        CandidateSet::in_cells(self.tips()) | centre
    }
}
