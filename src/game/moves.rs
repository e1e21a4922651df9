//! What a player can do to a board, and how a save writes it.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Layer};
use crate::grid::{Candidate, Cell, CellSet, Digit};

/// One step of history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Write(Cell, Digit),
    Erase(Cell),
    /// Adds the digit to the layer in all the cells, or if they all have it, takes it out.
    Toggle(Layer, CellSet, Digit),
    /// Colours the cells, or one digit's marks in them; if all have that colour, takes it off.
    Paint(CellSet, Option<Digit>, Colour),
    /// Takes the notes and colours off the cells.
    Wipe(CellSet),
    /// Applies a hint.
    Deduce {
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
    },
    Recalculate,
    ClearAll,
}

impl Move {
    /// The cells that the move is made in; none if it is made on the whole board.
    pub(crate) fn cells(&self) -> CellSet {
        match *self {
            Self::Write(cell, _) | Self::Erase(cell) => CellSet::of(cell),
            Self::Toggle(_, cells, _) | Self::Paint(cells, ..) | Self::Wipe(cells) => cells,
            Self::Deduce { ref place, ref remove } => {
                let changed = if place.is_empty() { remove } else { place };
                changed.iter().map(|candidate| candidate.cell).collect()
            }
            Self::Recalculate | Self::ClearAll => CellSet::EMPTY,
        }
    }
}

const LAYER_SIGNS: [(Layer, u8); 3] =
    [(Layer::Struck, b'~'), (Layer::Corner, b'^'), (Layer::Centre, b'*')];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self, Self::Deduce { .. }) {
            self.cells().iter().try_for_each(|cell| cell.fmt(f))?;
        }
        match *self {
            Self::Write(_, digit) => write!(f, "={digit}"),
            Self::Erase(_) => f.write_str("="),
            Self::Toggle(layer, _, digit) => {
                write!(f, "{}{digit}", char::from(LAYER_SIGNS[layer as usize].1))
            }
            Self::Paint(_, None, colour) => write!(f, "#{}", colour.letter()),
            Self::Paint(_, Some(digit), colour) => write!(f, "#{}{digit}", colour.letter()),
            Self::Wipe(_) => f.write_str("-"),
            Self::Deduce { ref place, ref remove } => {
                f.write_str("hint")?;
                place.iter().try_for_each(|it| write!(f, ",{}={}", it.cell, it.digit))?;
                remove.iter().try_for_each(|it| write!(f, ",{}~{}", it.cell, it.digit))
            }
            Self::Recalculate => f.write_str("recalculate"),
            Self::ClearAll => f.write_str("clear"),
        }
    }
}

/// A word that no [`Move`] prints as.
#[derive(Debug)]
pub(crate) struct UnknownMove;

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(word: &str) -> Result<Self, UnknownMove> {
        match word {
            "recalculate" => Some(Self::Recalculate),
            "clear" => Some(Self::ClearAll),
            _ => word.strip_prefix("hint,").map_or_else(|| in_cells(word), deduction),
        }
        .ok_or(UnknownMove)
    }
}

fn in_cells(mut word: &str) -> Option<Move> {
    let mut cells = CellSet::EMPTY;
    while let Some(cell) = word.get(..4).and_then(Cell::from_name) {
        cells.insert(cell);
        word = &word[4..];
    }
    let digit = |byte: u8| Digit::from_char(byte.into());
    let colour =
        |byte: u8| Colour::ALL.into_iter().find(|colour| colour.letter() == char::from(byte));
    Some(match *word.as_bytes() {
        [b'='] => Move::Erase(cells.single()?),
        [b'=', value] => Move::Write(cells.single()?, digit(value)?),
        [b'-'] => Move::Wipe(cells),
        [b'#', letter] => Move::Paint(cells, None, colour(letter)?),
        [b'#', letter, value] => Move::Paint(cells, Some(digit(value)?), colour(letter)?),
        [sign, value] => {
            Move::Toggle(LAYER_SIGNS.into_iter().find(|it| it.1 == sign)?.0, cells, digit(value)?)
        }
        _ => return None,
    })
}

fn deduction(parts: &str) -> Option<Move> {
    let (mut place, mut remove) = (Vec::new(), Vec::new());
    for part in parts.split(',') {
        match in_cells(part)? {
            Move::Write(cell, digit) => place.push(Candidate { cell, digit }),
            Move::Toggle(Layer::Struck, cells, digit) => {
                remove.push(Candidate { cell: cells.single()?, digit });
            }
            _ => return None,
        }
    }
    Some(Move::Deduce { place, remove })
}
