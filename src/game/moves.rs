//! What a player can do to a board, and how a save writes it.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Candidate, Cell, CellSet, Digit};

/// One step of history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Write(Cell, Digit),
    Erase(Cell),
    /// Strikes a candidate, or brings a struck one back.
    Toggle(Cell, Digit),
    /// Applies a hint.
    Deduce {
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
    },
    Recalculate,
    ClearAll,
}

impl Move {
    /// The one cell that the move is made in, unless it is made on the whole board.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Write(cell, _) | Self::Erase(cell) | Self::Toggle(cell, _) => Some(cell),
            Self::Deduce { ref place, ref remove } => {
                let changed = if place.is_empty() { remove } else { place };
                changed.iter().map(|candidate| candidate.cell).collect::<CellSet>().single()
            }
            Self::Recalculate | Self::ClearAll => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(cell, digit) => write!(f, "{cell}={digit}"),
            Self::Erase(cell) => write!(f, "{cell}="),
            Self::Toggle(cell, digit) => write!(f, "{cell}~{digit}"),
            Self::Deduce { place, remove } => {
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
            _ => word.strip_prefix("hint,").map_or_else(|| in_cell(word), deduction),
        }
        .ok_or(UnknownMove)
    }
}

fn in_cell(word: &str) -> Option<Move> {
    let (name, rest) = word.split_at_checked(4)?;
    let cell = Cell::from_name(name)?;
    match *rest.as_bytes() {
        [b'='] => Some(Move::Erase(cell)),
        [b'=', digit] => Some(Move::Write(cell, Digit::from_char(digit.into())?)),
        [b'~', digit] => Some(Move::Toggle(cell, Digit::from_char(digit.into())?)),
        _ => None,
    }
}

fn deduction(parts: &str) -> Option<Move> {
    let (mut place, mut remove) = (Vec::new(), Vec::new());
    for part in parts.split(',') {
        match in_cell(part)? {
            Move::Write(cell, digit) => place.push(Candidate { cell, digit }),
            Move::Toggle(cell, digit) => remove.push(Candidate { cell, digit }),
            _ => return None,
        }
    }
    Some(Move::Deduce { place, remove })
}
