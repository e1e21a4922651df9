//! The player's choices, which outlast any one game.

use serde::{Deserialize, Serialize};

use crate::game::Editing;
use crate::logic::Level;

/// A setting that a stored record lacks takes its default, so new ones need no migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    pub difficulty: Level,
    pub show_candidates: bool,
    pub free_editing: bool,
    pub digit_first: bool,
    pub highlight: bool,
    pub live: Live,
    pub show_timer: bool,
    pub show_grade: bool,
    pub uniqueness: bool,
    pub theme: Theme,
}

/// What is marked as the player goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Live {
    Nothing,
    Clashes,
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub(crate) const fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Level::Easy,
            show_candidates: false,
            free_editing: false,
            digit_first: false,
            highlight: true,
            live: Live::Nothing,
            show_timer: true,
            show_grade: true,
            uniqueness: true,
            theme: Theme::System,
        }
    }
}

impl Settings {
    pub(super) const fn editing(self) -> Editing {
        if self.free_editing { Editing::Free } else { Editing::InOrder }
    }
}
