//! Solving as people do: techniques that each justify a [`Step`], and the [`Level`]s they define.

mod level;
mod rules;
mod step;
mod subsets;
mod technique;

pub use level::{Level, UnknownLevel, level};
pub use step::Step;
pub use technique::Technique;

use crate::grid::Position;

/// The step that the simplest technique of `up_to` or below finds in `position`.
pub fn next_step(position: &Position, up_to: Level) -> Option<Step> {
    Technique::all()
        .take_while(|technique| technique.level() <= up_to)
        .find_map(|technique| technique.first_step(position))
}
