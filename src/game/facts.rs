//! What is known of a game apart from its moves. Undo changes none of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::logic::{Level, Technique};

/// A date on the player's own calendar, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub u32);

impl Day {
    /// The seed of this day's puzzle. Everyone's daily puzzles rest on it, so it can never change.
    pub(crate) fn seed(self, level: Level) -> u64 {
        u64::from(self.0) << 8 | level as u64
    }
}

/// As `2026-12-25`, by Howard Hinnant's method: years start in March, so leap days come last.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ERA: u64 = 146_097;
        let days = u64::from(self.0) + 719_468;
        let of_era = days % ERA;
        let years = (of_era - of_era / 1460 + of_era / 36_524 - of_era / (ERA - 1)) / 365;
        let of_year = of_era - (365 * years + years / 4 - years / 100);
        let months = (5 * of_year + 2) / 153;
        let year = days / ERA * 400 + years + months / 10;
        write!(f, "{year}-{:02}-{:02}", (months + 2) % 12 + 1, of_year - (153 * months + 2) / 5 + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    /// Since 1970, in UTC.
    pub millis: u64,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    #[default]
    Generated,
    /// Typed in, pasted or linked.
    Entered,
    /// The same, but part of the way through.
    Position,
    Daily(Day),
    Practice(Technique),
}

impl Origin {
    /// Whether the player brought the puzzle, so that it cannot be had again at a press.
    pub(crate) const fn is_brought(self) -> bool {
        matches!(self, Self::Entered | Self::Position)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub origin: Origin,
    pub level: Option<Level>,
    /// Time spent solving.
    pub millis: u64,
    /// Whether the player has had a hint, or seen or checked against the solution.
    pub helped: bool,
    /// When it last changed, as [`Moment::millis`].
    pub changed_at: u64,
    /// When it was first completed.
    pub finished: Option<Day>,
}
