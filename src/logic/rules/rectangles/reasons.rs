//! How each type of unique rectangle is explained.

use super::Rectangle;
use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::account::Account;
use crate::logic::geometry::{cells_of, houses_of};
use crate::logic::pattern::{CandidateSet, Pattern};
use crate::logic::words::{all_of, any_of, houses, number, sees_all};
use crate::logic::{Picture, Role};

pub struct UniqueRectangle {
    pub(super) rectangle: Rectangle,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// Only one corner has other candidates.
    OneCorner,
    /// The corners have only one other candidate between them.
    OneExtra,
    /// With one corner of the roof, `cells` use up `digits`.
    Subset { cells: CellSet, digits: DigitSet },
    /// `house` has `digit` only in the roof.
    Side { digit: Digit, house: House },
    /// Two parallel sides have `digit` only in the corners.
    XWing { digit: Digit, lines: [House; 2] },
    /// The row and the column of `corner` have `digit` only in the corners.
    Hidden { digit: Digit, corner: Cell },
}

impl Reason {
    /// The digit, and the houses that confine it to the rectangle.
    fn confinement(self) -> Option<(Digit, Vec<House>)> {
        match self {
            Self::OneCorner | Self::OneExtra | Self::Subset { .. } => None,
            Self::Side { digit, house } => Some((digit, vec![house])),
            Self::XWing { digit, lines } => Some((digit, lines.to_vec())),
            Self::Hidden { digit, corner } => {
                Some((digit, vec![corner.house(Row), corner.house(Column)]))
            }
        }
    }
}

impl UniqueRectangle {
    fn picture(&self, position: &Position) -> Picture {
        let Rectangle { corners, digits, roof, extras, .. } = self.rectangle;
        let picture = Picture::default().tint(corners, Role::Primary);
        let picture = picture.ring(position, corners, digits, Role::Primary);
        if let Some((digit, houses)) = self.reason.confinement() {
            let confined = corners & cells_of(&houses);
            let picture = picture.outline(&houses, Role::Secondary);
            return picture.ring(position, confined, DigitSet::of(digit), Role::Secondary);
        }
        let picture = picture.ring(position, roof, extras, Role::Special);
        match self.reason {
            Reason::Subset { cells, digits } => {
                picture.tint(cells, Role::Secondary).ring(position, cells, digits, Role::Secondary)
            }
            _ => picture,
        }
    }

    /// What the rectangle has, and what follows.
    fn argument(&self, targets: &CandidateSet) -> [String; 2] {
        let Rectangle { corners, digits, roof, extras, .. } = self.rectangle;
        let (either, floor) = (any_of(digits), all_of(corners - roof));
        let other = |digit: Digit| digits.without(digit);
        let way_out = || {
            let (cells, extras) = (any_of(roof), any_of(extras));
            format!("Their other candidates leave only one way out: {cells} is {extras}.")
        };
        match self.reason {
            Reason::OneCorner => [
                format!("Three of them, {floor}, can only be {either}."),
                format!("The only way out is for {roof} to be some other digit."),
            ],
            Reason::OneExtra => {
                let clash = extras.first().map(|extra| sees_all(targets.cells(), roof, extra));
                [way_out(), clash.unwrap_or_default()]
            }
            Reason::Subset { cells, digits } => {
                let count = number(digits.len());
                let subset = format!(
                    "That corner and {} then make {count} cells with only the {count} digits {}. \
                     They use them all up, in any house that they share.",
                    all_of(cells),
                    all_of(digits)
                );
                [way_out(), subset]
            }
            Reason::Side { digit, house } => [
                format!(
                    "{floor} can only be {either}. And one of {} is {digit}, since {house} has no \
                     other place for it.",
                    all_of(roof)
                ),
                format!("If the other were {}, all four would be {either}.", other(digit)),
            ],
            Reason::XWing { digit, lines } => [
                format!(
                    "{floor} can only be {either}. And in {}, {digit} can go only in the corners, \
                     so it fills two opposite ones.",
                    houses(&lines)
                ),
                format!(
                    "If those were {}, then {floor} would both be {}, and all four would be \
                     {either}.",
                    all_of(roof),
                    other(digit)
                ),
            ],
            Reason::Hidden { digit, corner } => {
                let (sides, opposite) = (corners & corner.peers(), corners - corner.peers());
                let opposite = opposite.without(corner);
                [
                    format!(
                        "{opposite} can only be {either}. And in {} and {}, {digit} can go only in \
                         the corners.",
                        corner.house(Row),
                        corner.house(Column)
                    ),
                    format!(
                        "If {corner} were {}, then {} would both be {digit}, and all four would \
                         be {either}.",
                        other(digit),
                        all_of(sides)
                    ),
                ]
            }
        }
    }
}

impl Pattern for UniqueRectangle {
    fn account(&self, position: &Position, targets: &CandidateSet) -> Account {
        let Rectangle { corners, digits, .. } = self.rectangle;
        let boxes = houses_of(corners, Box);
        let subject = format!("{} in {}", all_of(digits), houses(&boxes));
        let [facts, consequence] = self.argument(targets);
        Account::looking_at(&subject, cells_of(&boxes), self.picture(position))
            .say(format!(
                "{} are the corners of a rectangle in two boxes. They cannot all be {}: you could \
                 then swap those digits and have a second solution, and this puzzle has only one.",
                all_of(corners),
                any_of(digits)
            ))
            .say(facts)
            .say(consequence)
    }

    fn premises(&self) -> CandidateSet {
        let Rectangle { corners, roof, .. } = self.rectangle;
        let floor = CandidateSet::in_cells(corners - roof);
        match (self.reason, self.reason.confinement()) {
            (Reason::OneCorner, _) => floor,
            (_, Some((digit, houses))) => floor | CandidateSet::of_digit(digit, cells_of(&houses)),
            (Reason::Subset { cells, .. }, _) => CandidateSet::in_cells(corners | cells),
            _ => CandidateSet::in_cells(corners),
        }
    }
}
