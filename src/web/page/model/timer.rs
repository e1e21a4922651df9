//! The time spent on a game.

use std::fmt;

use super::{Effect, Model, Notice};
use crate::game::Moment;

/// The page ticks every second, so a gap this long means that the device slept.
const LONGEST_GAP_MILLIS: u64 = 10 * 60_000;

/// Milliseconds, printed as `4:07`, or past an hour `1:04:07`.
pub(crate) struct Elapsed(pub u64);

impl fmt::Display for Elapsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, seconds) = (self.0 / 60_000, self.0 / 1000 % 60);
        match minutes / 60 {
            0 => write!(f, "{minutes}:{seconds:02}"),
            hours => write!(f, "{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }
}

impl Model {
    /// Whether there is a game whose time still counts. Undoing a finish does not restart it.
    pub(crate) const fn is_timed(&self) -> bool {
        self.is_solving() && self.session.play().facts.finished.is_none()
    }

    pub(super) fn advance_clock(&mut self, now: Moment) {
        let gap = now.millis.saturating_sub(std::mem::replace(&mut self.now, now).millis);
        if self.is_timed() && self.visible && !self.paused && gap <= LONGEST_GAP_MILLIS {
            let facts = self.session.facts_mut();
            facts.millis = facts.millis.saturating_add(gap);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        self.paused = !self.paused && self.is_timed();
        self.announce(if self.paused { "paused" } else { "playing" }.to_owned());
        self.session.save_facts();
        if !self.paused {
            self.notice.take_if(|notice| *notice == Notice::paused());
            self.effects.push(Effect::FocusBoard);
        }
    }
}
