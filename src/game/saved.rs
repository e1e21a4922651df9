//! The stored form of a session: each starting grid and its moves, as versioned JSON.
//!
//! Reading replays the moves, so a save that breaks the rules is refused whole.

use serde::{Deserialize, Serialize};

use super::{Draft, Game, History, Phase, Session};
use crate::grid::{Grid, Position};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it was written by a newer Ninefold")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedSession {
    version: u32,
    frozen: bool,
    open: SavedHistory,
    previous: Option<SavedHistory>,
}

#[derive(Serialize, Deserialize)]
struct SavedHistory {
    givens: Grid,
    start: Position,
    moves: String,
    done: usize,
}

pub(crate) fn write(session: &Session) -> String {
    let saved = SavedSession {
        version: VERSION,
        frozen: session.phase.game().is_some(),
        open: SavedHistory::of(session.phase.history()),
        previous: session.previous().map(|game| SavedHistory::of(&game.history)),
    };
    serde_json::to_string(&saved).expect("strings and numbers always serialise")
}

pub(crate) fn read(text: &str) -> Result<Session, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    let saved: SavedSession = serde_json::from_str(text).map_err(damaged)?;
    let phase = if saved.frozen {
        Phase::Solving(saved.open.game()?)
    } else {
        Phase::Entering(saved.open.draft()?)
    };
    Ok(Session { phase, previous: saved.previous.map(|saved| saved.game()).transpose()? })
}

impl SavedHistory {
    fn of(history: &History) -> Self {
        let moves: Vec<String> = history.moves().iter().map(ToString::to_string).collect();
        Self {
            givens: history.start().givens(),
            start: history.start().position(),
            moves: moves.join(" "),
            done: history.made().len(),
        }
    }

    fn draft(&self) -> Result<Draft, Unreadable> {
        let mut draft = Draft::new(*self.start.grid());
        self.replay(&mut draft.history)?;
        Ok(draft)
    }

    fn game(&self) -> Result<Game, Unreadable> {
        let mut game = Game::resume(&self.givens, &self.start)
            .map_err(|_| Unreadable::Damaged("its givens clash".to_owned()))?;
        self.replay(&mut game.history)?;
        Ok(game)
    }

    fn replay(&self, history: &mut History) -> Result<(), Unreadable> {
        for (number, word) in (1_usize..).zip(self.moves.split_whitespace()) {
            let played = word.parse().is_ok_and(|change| history.play(change).is_ok());
            if !played {
                return Err(Unreadable::Damaged(format!("move {number} cannot be made")));
            }
        }
        history.seek(self.done).map_err(|_| Unreadable::Damaged("moves are missing".to_owned()))
    }
}
