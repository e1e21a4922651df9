//! What a screen reader says of cells, houses and moves.

use std::fmt;

use super::{Mark, Mode, Model};
use crate::game::{Layer, Pencilling};
use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseKind, Position};

/// All that a cell shows. The view draws it, and this module words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub digit: Option<Digit>,
    pub given: bool,
    pub candidates: DigitSet,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// For its colours.
    pub pencilling: Pencilling,
    pub mark: Option<Mark>,
}

impl Content {
    pub(crate) fn describe(&self, cell: Cell) -> String {
        format!("{}, {}, {self}", cell.house(HouseKind::Row), cell.house(HouseKind::Column))
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digit {
            Some(digit) => write!(f, "{digit}{}", if self.given { ", given" } else { "" })?,
            None => f.write_str("empty")?,
        }
        let kinds = [
            ("candidates", self.candidates),
            ("corner notes", self.corner),
            ("centre notes", self.centre),
        ];
        for (name, digits) in kinds.into_iter().filter(|(_, digits)| !digits.is_empty()) {
            write!(f, ", {name}")?;
            for digit in digits {
                write!(f, " {digit}")?;
                if let Some(colour) = self.pencilling.colour(Some(digit)) {
                    write!(f, " {}", colour.name())?;
                }
            }
        }
        if let Some(colour) = self.pencilling.colour(None) {
            write!(f, ", {} cell", colour.name())?;
        }
        self.mark.map_or(Ok(()), |mark| write!(f, ", {}", mark.name()))
    }
}

impl Model {
    /// What each cell shows. While a step is drawn, that is the position that it is made in.
    pub(crate) fn contents(&self) -> impl Fn(Cell) -> Content {
        let (board, drawn) = (self.phase().board(), self.drawn_step());
        let position: Position = drawn.map_or_else(|| board.position(), super::Reading::position);
        let with_candidates =
            self.shows_candidates() || drawn.is_some_and(super::Reading::needs_candidates);
        let marks = self.marks().filter(|_| drawn.is_none());
        move |cell| {
            let digit = position.grid().get(cell);
            let pencilling =
                if drawn.is_some() { Pencilling::default() } else { *board.pencilling(cell) };
            let notes = |layer| {
                if with_candidates || digit.is_some() {
                    DigitSet::EMPTY
                } else {
                    pencilling.digits(layer)
                }
            };
            Content {
                digit,
                given: board.given_cells().contains(cell),
                candidates: if with_candidates {
                    position.candidates(cell)
                } else {
                    DigitSet::EMPTY
                },
                corner: notes(Layer::Corner),
                centre: notes(Layer::Centre),
                pencilling,
                mark: marks.filter(|(_, cells)| cells.contains(cell)).map(|(mark, _)| mark),
            }
        }
    }

    pub(super) fn announce(&mut self, mut text: String) {
        // A live region speaks only when its text changes.
        if text == self.announcement {
            text.push('\u{a0}');
        }
        self.announcement = text;
    }

    pub(super) fn announce_cells(&mut self, cells: CellSet) {
        self.announce(self.describe_cells(cells));
    }

    /// `cells` are those of the move, if there was one to undo or redo.
    pub(super) fn announce_retraced(&mut self, verb: &str, cells: Option<CellSet>) {
        self.announce(match cells {
            Some(cells) => format!("{verb}: {}", self.describe_cells(cells)),
            None => format!("nothing to {verb}"),
        });
    }

    fn describe_cells(&self, cells: CellSet) -> String {
        match cells.single() {
            Some(cell) => self.contents()(cell).describe(cell),
            None if cells.is_empty() => "the whole board changed".to_owned(),
            None => format!("{} cells changed", cells.len()),
        }
    }

    pub(super) fn announce_mode(&mut self) {
        let name = match self.mode() {
            Mode::Number => "numbers",
            Mode::Mark(Layer::Struck) => "candidates",
            Mode::Mark(Layer::Corner) => "corner notes",
            Mode::Mark(Layer::Centre) => "centre notes",
            Mode::Colour => "colours",
        };
        self.announce(format!("entering {name}"));
    }

    /// Reads out the cursor's row, column or box, and what it lacks.
    pub(super) fn announce_house(&mut self, kind: HouseKind) {
        let house = self.selection.cursor.house(kind);
        let digits: Vec<Option<Digit>> =
            house.cells().iter().map(self.contents()).map(|it| it.digit).collect();
        let words: Vec<String> = digits
            .iter()
            .map(|it| it.map_or_else(|| "blank".to_owned(), |it| it.to_string()))
            .collect();
        let present: DigitSet = digits.into_iter().flatten().collect();
        let missing: Vec<String> = (!present).iter().map(|digit| digit.to_string()).collect();
        let missing = if missing.is_empty() { "nothing".to_owned() } else { missing.join(", ") };
        self.announce(format!("{house}: {}. Missing {missing}.", words.join(", ")));
    }
}
