//! What a player can do to a board, and how a save writes it.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, Digit};

/// One step of history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Write(Cell, Digit),
    Erase(Cell),
    /// Strikes a candidate, or brings a struck one back.
    Toggle(Cell, Digit),
    Recalculate,
    ClearAll,
}

impl Move {
    /// The one cell that the move is made in, unless it is made on the whole board.
    pub(crate) const fn cell(self) -> Option<Cell> {
        match self {
            Self::Write(cell, _) | Self::Erase(cell) | Self::Toggle(cell, _) => Some(cell),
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
        let in_cell = || {
            let (name, rest) = word.split_at_checked(4)?;
            let cell = Cell::from_name(name)?;
            match *rest.as_bytes() {
                [b'='] => Some(Self::Erase(cell)),
                [b'=', digit] => Some(Self::Write(cell, Digit::from_char(digit.into())?)),
                [b'~', digit] => Some(Self::Toggle(cell, Digit::from_char(digit.into())?)),
                _ => None,
            }
        };
        match word {
            "recalculate" => Ok(Self::Recalculate),
            "clear" => Ok(Self::ClearAll),
            _ => in_cell().ok_or(UnknownMove),
        }
    }
}
