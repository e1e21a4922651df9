//! The table of techniques, simplest first.

use std::fmt;
use std::ops::ControlFlow;

use super::rules::{Rule, fish, intersections, singles, subsets};
use super::{Level, Step};
use crate::grid::Position;

struct Row {
    technique: Technique,
    name: &'static str,
    level: Level,
    rule: Rule,
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident, $name:literal, $level:ident, $rule:expr;)*) => {
        /// A way of reasoning that people use. Techniques sort simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        const TABLE: &[Row] = &[$(Row {
            technique: Technique::$variant,
            name: $name,
            level: Level::$level,
            rule: $rule,
        },)*];
    };
}

techniques! {
    /// A digit has one place left in a house.
    HiddenSingle, "hidden-single", Easy, singles::hidden;
    /// A cell has one candidate left.
    NakedSingle, "naked-single", Easy, singles::naked;
    /// A digit's places in a box lie on one line.
    Pointing, "pointing", Medium, intersections::pointing;
    /// A digit's places on a line lie in one box.
    Claiming, "claiming", Medium, intersections::claiming;
    /// Two cells of a house share two candidates.
    NakedPair, "naked-pair", Medium, subsets::naked::<2>;
    /// Two digits share two places in a house.
    HiddenPair, "hidden-pair", Hard, subsets::hidden::<2>;
    /// Three cells of a house share three candidates.
    NakedTriple, "naked-triple", Hard, subsets::naked::<3>;
    /// Three digits share three places in a house.
    HiddenTriple, "hidden-triple", Hard, subsets::hidden::<3>;
    /// A digit's places on two lines lie on two crossing lines.
    XWing, "x-wing", Hard, fish::plain::<2>;
}

impl Technique {
    /// Every technique, simplest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.technique)
    }

    /// The name, such as `x-wing`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The first level that uses this technique.
    pub const fn level(self) -> Level {
        self.row().level
    }

    /// The first step that this technique finds in `position`.
    pub fn first_step(self, position: &Position) -> Option<Step> {
        let mut first = None;
        let _ = (self.row().rule)(position, &mut |deduction| {
            first = Some(Step::new(self, deduction));
            ControlFlow::Break(())
        });
        first
    }

    /// Every step that this technique finds in `position`.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = (self.row().rule)(position, &mut |deduction| {
            steps.push(Step::new(self, deduction));
            ControlFlow::Continue(())
        });
        steps
    }

    const fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
