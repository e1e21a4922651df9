//! One saved game: its starting position and its moves, as versioned JSON.
//!
//! Reading replays the moves, so a record that breaks the rules is refused whole.

use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{Draft, Facts, Game, Origin, Phase};
use crate::grid::{Grid, Position};

const VERSION: u32 = 1;
/// Far more than any game takes. It bounds the memory that a crafted record can claim.
const MOST_MOVES: usize = 100_000;

/// A game or draft, with its name in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub id: GameId,
    pub phase: Phase,
    pub facts: Facts,
}

/// A hash of the puzzle, so that its games are found without reading any, then a random part, so
/// that games begun on two devices never share a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameId(pub(super) String);

/// What a list shows of a game. It takes no replaying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub id: GameId,
    /// `None` for a draft.
    pub givens: Option<Grid>,
    pub digits: Grid,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it was written by a newer Ninefold")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    /// Absent from a draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<Grid>,
    /// Absent from a game that starts at its givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Box<Position>>,
    moves: String,
    done: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    bookmark: Option<usize>,
    digits: Grid,
    facts: Facts,
}

impl GameId {
    pub(crate) fn new(puzzle: &Grid, random: u64) -> Self {
        Self(format!("{}{:08x}", Self::prefix(puzzle), hash(&random.to_le_bytes())))
    }

    pub(super) fn prefix(puzzle: &Grid) -> String {
        format!("{:08x}-", hash(&puzzle.to_ascii()))
    }
}

impl Play {
    pub(crate) fn is_begun(&self) -> bool {
        !self.phase.history().moves().is_empty()
    }

    pub(crate) fn is_worth_keeping(&self) -> bool {
        would_be_missed(self.is_begun(), self.phase.game().is_some(), self.facts.origin)
    }

    pub(crate) fn to_text(&self) -> String {
        let history = self.phase.history();
        let givens = self.phase.game().map(Game::givens);
        let start = history.start().position();
        let mut moves = String::new();
        for change in history.moves() {
            let gap = if moves.is_empty() { "" } else { " " };
            write!(moves, "{gap}{change}").ok();
        }
        write(&Record {
            givens,
            start: (start != Position::new(&givens.unwrap_or_default())).then(|| Box::new(start)),
            moves,
            done: history.made().len(),
            bookmark: history.bookmark,
            digits: *history.board().digits(),
            facts: self.facts.clone(),
        })
    }

    pub(crate) fn from_text(id: GameId, text: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        let record: Record = read(text)?;
        let start = record
            .start
            .map_or_else(|| Position::new(&record.givens.unwrap_or_default()), |it| *it);
        let mut phase = match record.givens {
            Some(givens) => Phase::Solving(
                Game::resume(&givens, &start).map_err(|_| damaged("its givens clash"))?,
            ),
            None => Phase::Entering(Draft::new(*start.grid())),
        };
        let history = phase.history_mut();
        for (number, word) in (1_usize..).zip(record.moves.split_whitespace()) {
            if number > MOST_MOVES || !word.parse().is_ok_and(|change| history.play(change).is_ok())
            {
                return Err(damaged(&format!("move {number} cannot be made")));
            }
        }
        history.bookmark = record.bookmark;
        if history.seek(record.done).is_err() || *history.board().digits() != record.digits {
            return Err(damaged("its moves do not lead to its position"));
        }
        Ok(Self { id, phase, facts: record.facts })
    }
}

impl Summary {
    /// `Ok(None)` for a game that was opened, but is not worth listing.
    pub(super) fn from_text(id: GameId, text: &str) -> Result<Option<Self>, Unreadable> {
        let Record { givens, moves, digits, facts, .. } = read(text)?;
        let listed = would_be_missed(!moves.is_empty(), givens.is_some(), facts.origin);
        Ok(listed.then_some(Self { id, givens, digits, facts }))
    }
}

/// Decides both what is listed and what is kept, so that no listed game is deleted unasked.
const fn would_be_missed(begun: bool, frozen: bool, origin: Origin) -> bool {
    begun || (frozen && origin.is_brought())
}

/// `value`'s JSON object, with the format's version as its first field.
pub(super) fn write(value: &impl Serialize) -> String {
    let object = serde_json::to_string(value).expect("plain data always serialises");
    format!("{{\"version\":{VERSION},{}", &object[1..])
}

/// The version is read first, since a newer record may have any shape.
pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

/// FNV-1a, by Fowler, Noll and Vo. Stored names rest on it, so it can never change.
pub(super) fn hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
