//! Almost locked sets: cells of one house with one more candidate than there are cells. Such a set
//! lacks exactly one of its digits, so if it loses any one, it holds all the others.

use std::ops::ControlFlow;

use crate::grid::{CellSet, Digit, DigitSet, House, Position};
use crate::logic::account::Account;
use crate::logic::geometry::{seeing_all, shared_house};
use crate::logic::pattern::{CandidateSet, Pattern, Sink, offer};
use crate::logic::subsets::cell_choices;
use crate::logic::words::{a, all_of, any_of, number, sees_all};
use crate::logic::{Node, Picture, Role};

/// The work grows with the cube of the number of sets, and marks made at random can give thousands.
const MOST_SETS: usize = 400;

pub fn xz(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let sets = Entry::all(position);
    for (index, second) in sets.iter().enumerate() {
        for first in &sets[..index] {
            if first.set.cells.intersects(second.set.cells) {
                continue;
            }
            let bonds = first.bonds(second, position);
            if let Some(bond) = bonds.single() {
                let targets = first.common_targets(second, bonds);
                offer(sink, &targets, || Series {
                    sets: vec![first.set, second.set],
                    bonds: vec![bond],
                })?;
            } else if bonds.len() == 2 {
                let targets = first.ring_targets(second, bonds);
                offer(sink, &targets, || Ring { sets: [first.set, second.set], bonds })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Adds the sets one at a time, smallest first, and tries the wings that each makes possible.
pub fn xy_wing(position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
    let sets = Entry::all(position);
    let mut neighbours: Vec<Vec<(usize, Digit)>> = vec![Vec::new(); sets.len()];
    for newest in 0..sets.len() {
        for earlier in 0..newest {
            for bond in sets[earlier].bonds(&sets[newest], position) {
                for (pivot, wing) in [(earlier, newest), (newest, earlier)] {
                    for &(other, other_bond) in &neighbours[pivot] {
                        if other != wing && other_bond != bond {
                            let three = [other, pivot, wing].map(|index| &sets[index]);
                            offer_wing(three, [other_bond, bond], sink)?;
                        }
                    }
                    neighbours[pivot].push((wing, bond));
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn offer_wing(sets: [&Entry; 3], bonds: [Digit; 2], sink: &mut Sink<'_>) -> ControlFlow<()> {
    let [first, _, last] = sets;
    let spent = DigitSet::from_iter(bonds);
    let mut shared = ((first.set.digits & last.set.digits) - spent).iter();
    if !shared.any(|digit| first.sees.places(digit).intersects(last.sees.places(digit))) {
        return ControlFlow::Continue(());
    }
    let pattern = || Series { sets: sets.map(|entry| entry.set).to_vec(), bonds: bonds.to_vec() };
    offer(sink, &first.common_targets(last, spent), pattern)
}

#[derive(Clone, Copy)]
struct Set {
    cells: CellSet,
    digits: DigitSet,
}

impl Set {
    fn node(self, position: &Position, digit: Digit) -> Node {
        Node { cells: self.cells & position.places(digit), digit }
    }
}

struct Entry {
    set: Set,
    /// The candidates that are false if the set holds their digit.
    sees: CandidateSet,
}

impl Entry {
    /// The almost locked sets, smallest first.
    fn all(position: &Position) -> Vec<Self> {
        let mut entries = Vec::new();
        for size in 1..Digit::COUNT {
            for house in House::all() {
                let open = house.cells() & position.open_cells();
                if open.len() <= size {
                    continue;
                }
                let _ = cell_choices(position, open, size, size + 1, &mut |cells, digits| {
                    if digits.len() > size && shared_house(cells) == Some(house) {
                        entries.push(Self::new(position, Set { cells, digits }));
                    }
                    ControlFlow::Continue(())
                });
            }
        }
        entries.truncate(MOST_SETS);
        entries
    }

    fn new(position: &Position, set: Set) -> Self {
        let mut sees = CandidateSet::EMPTY;
        for digit in set.digits {
            sees.add(digit, seeing_all(set.node(position, digit).cells) & position.places(digit));
        }
        Self { set, sees }
    }

    /// The digits that both sets have as candidates, but that only one of them can hold.
    fn bonds(&self, other: &Self, position: &Position) -> DigitSet {
        (self.set.digits & other.set.digits).filter(|digit| {
            other.set.node(position, digit).cells.is_subset(self.sees.places(digit))
        })
    }

    /// What goes, if each shared digit other than `bonds` is in one set or the other.
    fn common_targets(&self, other: &Self, bonds: DigitSet) -> CandidateSet {
        (self.sees & other.sees).without(bonds)
    }

    /// What goes, if each set holds one of the two `bonds` and all of its other digits.
    fn ring_targets(&self, other: &Self, bonds: DigitSet) -> CandidateSet {
        (self.sees | other.sees).without(bonds) | self.sees & other.sees
    }
}

const NAMES: [&str; 3] = ["A", "B", "C"];
const ROLES: [Role; 3] = [Role::Primary, Role::Secondary, Role::Special];

fn cells_of(sets: &[Set]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |cells, set| cells | set.cells)
}

/// Names and draws the sets, and draws each bond between the two sets that it is listed with.
fn introduce(position: &Position, sets: &[Set], bonds: &[(Digit, &[Set])]) -> Account {
    let draw = |picture: Picture, (set, role): (&Set, Role)| {
        picture.tint(set.cells, role).ring(position, set.cells, set.digits, role)
    };
    let mut picture = sets.iter().zip(ROLES).fold(Picture::default(), draw);
    for &(bond, ends) in bonds {
        picture = picture.weak(ends[0].node(position, bond), ends[1].node(position, bond));
    }
    let subject = format!("the candidates of {}", all_of(cells_of(sets)));
    let mut account = Account::looking_at(&subject, cells_of(sets), picture);
    for ((set, role), name) in sets.iter().zip(ROLES).zip(NAMES) {
        let (cells, digits) = (all_of(set.cells), all_of(set.digits));
        let text = match shared_house(set.cells).filter(|_| set.cells.len() > 1) {
            Some(house) => format!(
                "Set {name} is {cells}: {} cells of {house} with the {} candidates {digits}. It \
                 holds all of those digits but one.",
                number(set.cells.len()),
                number(set.digits.len())
            ),
            None => format!("Set {name} is just {cells}, which is {}.", any_of(set.digits)),
        };
        account = account.show(text, draw(Picture::default(), (set, role)));
    }
    account
}

/// Why two sets cannot both hold `bond`.
fn bond_reason(position: &Position, bond: Digit, ends: &[Set], names: &[&str]) -> String {
    let cells = cells_of(ends) & position.places(bond);
    let house = shared_house(cells).map_or("sight of each other".to_owned(), |it| it.to_string());
    format!(
        "{} cannot both hold {}, as their places for it are all in {house}.",
        all_of(names),
        a(bond)
    )
}

/// Sets in a row, each with a bond to the next.
struct Series {
    sets: Vec<Set>,
    bonds: Vec<Digit>,
}

impl Pattern for Series {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let bonds: Vec<_> = self.bonds.iter().copied().zip(self.sets.windows(2)).collect();
        let mut account = introduce(position, &self.sets, &bonds);
        for (&(bond, ends), names) in bonds.iter().zip(NAMES.windows(2)) {
            account = account.say(bond_reason(position, bond, ends, names));
        }
        let last = self.sets.len() - 1;
        account = account.say(match self.bonds[..] {
            [first, second] => format!(
                "B holds {first} or {second}, or both. So A lacks {first} or C lacks {second}, and \
                 that set holds all its other digits."
            ),
            _ => {
                format!("So A or B lacks {}, and holds all its other digits.", all_of(&self.bonds))
            }
        });
        for digit in targets.digits() {
            let holders = (self.sets[0].cells | self.sets[last].cells) & position.places(digit);
            account = account.say(format!(
                "A and {} both have {digit} among those, so {digit} goes in {}. {}",
                NAMES[last],
                any_of(holders),
                sees_all(targets.places(digit), holders, digit)
            ));
        }
        account
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(cells_of(&self.sets))
    }
}

/// Two sets with two bonds.
struct Ring {
    sets: [Set; 2],
    bonds: DigitSet,
}

impl Pattern for Ring {
    fn account(&self, position: &Position, _: &CandidateSet) -> Account {
        let bonds: Vec<_> = self.bonds.iter().map(|bond| (bond, &self.sets[..])).collect();
        let mut account = introduce(position, &self.sets, &bonds);
        for bond in self.bonds {
            account = account.say(bond_reason(position, bond, &self.sets, &NAMES[..2]));
        }
        account
            .say(format!(
                "Neither set can lack both {}. So each takes one of the two, lacks the other, and \
                 holds all the rest of its digits.",
                all_of(self.bonds)
            ))
            .say(format!(
                "A cell cannot have one of those digits if it shares a row, column or box with \
                 every place for it: in both sets for {}, or in one set for the rest.",
                all_of(self.bonds)
            ))
    }

    fn premises(&self) -> CandidateSet {
        CandidateSet::in_cells(cells_of(&self.sets))
    }
}
