//! The player's choices, which outlast any one game.

use serde::{Deserialize, Serialize};

use crate::game::Editing;
use crate::logic::Level;

/// A setting that a stored record lacks takes its default, so new ones need no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    pub(crate) difficulty: Level,
    pub(crate) show_candidates: bool,
    pub(crate) free_editing: bool,
    pub(crate) show_grade: bool,
    pub(crate) uniqueness: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Level::Easy,
            show_candidates: false,
            free_editing: false,
            show_grade: true,
            uniqueness: true,
        }
    }
}

impl Settings {
    pub(super) const fn editing(&self) -> Editing {
        if self.free_editing { Editing::Free } else { Editing::InOrder }
    }
}
