//! The table of techniques, simplest first.

use std::collections::HashSet;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pattern::Sink;
use super::{Level, Step, Uniqueness, rules};
use crate::grid::Position;

/// A row is the variant, name, title, level and rule, and `Assumed` if the rule needs uniqueness.
/// Each column becomes a `match` of its own, so a program that only names techniques links no rule.
macro_rules! techniques {
    ($(
        $(#[$doc:meta])* $variant:ident, $name:literal, $title:literal, $level:ident,
        $family:ident::$rule:ident($($argument:expr),*) $(, $needs:ident)?;
    )*) => {
        /// A way of reasoning that people use. Techniques sort simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::$variant),*].iter().copied()
            }

            /// The name as it prints and parses, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The name in a heading, such as "X-Wing".
            pub const fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// The first level that uses this technique.
            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }

            /// Whether the technique is sound, given what is known of the puzzle.
            pub fn is_sound(self, uniqueness: Uniqueness) -> bool {
                match self { $(Self::$variant => true $(&& uniqueness == Uniqueness::$needs)?,)* }
            }

            /// Hands every deduction to `sink`, in a fixed order.
            fn run(self, position: &Position, sink: &mut Sink<'_>) -> ControlFlow<()> {
                match self {
                    $(Self::$variant => rules::$family::$rule(position, $($argument,)* sink),)*
                }
            }
        }
    };
}

techniques! {
    /// A house has one empty cell left.
    FullHouse, "full-house", "Full House", Easy, singles::full_house();
    /// A digit has one place left in a house.
    HiddenSingle, "hidden-single", "Hidden Single", Easy, singles::hidden();
    /// A cell has one candidate left.
    NakedSingle, "naked-single", "Naked Single", Easy, singles::naked();

    /// A digit's places in a box lie on one line.
    Pointing, "pointing", "Pointing", Medium, intersections::pointing();
    /// A digit's places on a line lie in one box.
    Claiming, "claiming", "Claiming", Medium, intersections::claiming();
    /// Two cells of a house share two candidates.
    NakedPair, "naked-pair", "Naked Pair", Medium, subsets::naked(2);

    /// Two digits share two places in a house.
    HiddenPair, "hidden-pair", "Hidden Pair", Hard, subsets::hidden(2);
    /// Three cells of a house share three candidates.
    NakedTriple, "naked-triple", "Naked Triple", Hard, subsets::naked(3);
    /// Three digits share three places in a house.
    HiddenTriple, "hidden-triple", "Hidden Triple", Hard, subsets::hidden(3);
    /// A digit's places on two lines lie on two crossing lines.
    XWing, "x-wing", "X-Wing", Hard, fish::plain(2);

    /// A digit's places on three lines lie on three crossing lines.
    Swordfish, "swordfish", "Swordfish", Expert, fish::plain(3);
    /// Cells with the same two candidates alternate along a chain.
    RemotePair, "remote-pair", "Remote Pair", Expert, remote_pair::find();
    /// One candidate is all that keeps a grid of two-candidate cells from two solutions.
    BugPlusOne, "bug-plus-one", "BUG+1", Expert, bug::plus_one(), Assumed;
    /// Two parallel lines have two places each for a digit, and one pair of them lines up.
    Skyscraper, "skyscraper", "Skyscraper", Expert, single_digit::skyscraper();
    /// A row and a column have two places each for a digit, and meet in a box.
    TwoStringKite, "two-string-kite", "Two-String Kite", Expert, single_digit::kite();
    /// Any two houses have two places each for a digit, and one of each see each other.
    TurbotFish, "turbot-fish", "Turbot Fish", Expert, single_digit::turbot_fish();
    /// An X-Wing but for spare places in one box.
    FinnedXWing, "finned-x-wing", "Finned X-Wing", Expert, fish::finned(2);
    /// A finned X-Wing that lacks a corner.
    SashimiXWing, "sashimi-x-wing", "Sashimi X-Wing", Expert, fish::sashimi(2);
    /// A digit's places in a box lie on one row and one column.
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", Expert, single_digit::empty_rectangle();
    /// A cell with two candidates forces a third digit into one of two others.
    XyWing, "xy-wing", "XY-Wing", Expert, wings::xy();
    /// An XY-Wing whose pivot also has the third digit.
    XyzWing, "xyz-wing", "XYZ-Wing", Expert, wings::xyz();
    /// Two cells with the same two candidates cannot both be the same one of them.
    WWing, "w-wing", "W-Wing", Expert, wings::w();
    /// One corner of a rectangle has candidates besides its pair.
    UniqueRectangle1, "unique-rectangle-1", "Unique Rectangle 1", Expert,
        rectangles::type_1(), Assumed;
    /// Two neighbouring corners have the same one extra candidate.
    UniqueRectangle2, "unique-rectangle-2", "Unique Rectangle 2", Expert,
        rectangles::type_2(), Assumed;
    /// The extra candidates of two corners make a subset with other cells.
    UniqueRectangle3, "unique-rectangle-3", "Unique Rectangle 3", Expert,
        rectangles::type_3(), Assumed;
    /// Two neighbouring corners must hold one digit of the pair.
    UniqueRectangle4, "unique-rectangle-4", "Unique Rectangle 4", Expert,
        rectangles::type_4(), Assumed;
    /// Two opposite corners, or three, have the same one extra candidate.
    UniqueRectangle5, "unique-rectangle-5", "Unique Rectangle 5", Expert,
        rectangles::type_5(), Assumed;
    /// Two opposite corners have extra candidates, and one digit of the pair is an X-Wing.
    UniqueRectangle6, "unique-rectangle-6", "Unique Rectangle 6", Expert,
        rectangles::type_6(), Assumed;
    /// One corner's row and column confine a digit of the pair to the rectangle.
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", Expert, rectangles::hidden(), Assumed;
    /// Four cells of a house share four candidates.
    NakedQuad, "naked-quad", "Naked Quad", Expert, subsets::naked(4);
    /// Four digits share four places in a house.
    HiddenQuad, "hidden-quad", "Hidden Quad", Expert, subsets::hidden(4);
    /// A digit's places on four lines lie on four crossing lines.
    Jellyfish, "jellyfish", "Jellyfish", Expert, fish::plain(4);
    /// A digit's linked places fall into two sides, of which exactly one is true.
    SimpleColouring, "simple-colouring", "Simple Colouring", Expert, colouring::simple();
    /// A Swordfish but for spare places in one box.
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", Expert, fish::finned(3);
    /// A finned Swordfish with a line that has one place besides its fins.
    SashimiSwordfish, "sashimi-swordfish", "Sashimi Swordfish", Expert, fish::sashimi(3);
    /// A Jellyfish but for spare places in one box.
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", Expert, fish::finned(4);
    /// A finned Jellyfish with a line that has one place besides its fins.
    SashimiJellyfish, "sashimi-jellyfish", "Sashimi Jellyfish", Expert, fish::sashimi(4);

    /// A chain on one digit.
    XChain, "x-chain", "X-Chain", Master, chains::x();
    /// A chain of cells with two candidates each.
    XyChain, "xy-chain", "XY-Chain", Master, chains::xy();
    /// Cells where a box and a line cross share out their candidates with cells of each.
    SueDeCoq, "sue-de-coq", "Sue de Coq", Master, sue_de_coq::find();
    /// A chain, or a loop, with links of any kind.
    Aic, "aic", "Alternating Inference Chain", Master, chains::alternating();
    /// A chain in which a digit's places where a box and a line cross count as one.
    GroupedAic, "grouped-aic", "Grouped Chain", Master, chains::grouped();
    /// Two almost locked sets cannot both hold a digit that they share.
    AlsXz, "als-xz", "ALS-XZ", Master, almost_locked::xz();
    /// An XY-Wing of almost locked sets.
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing", Master, almost_locked::xy_wing();

    /// Chains from every case of a cell or house agree, or those from one candidate clash.
    ForcingChain, "forcing-chain", "Forcing Chain", Extreme, forcing::chain();
    /// As a forcing chain, but consequences combine.
    ForcingNet, "forcing-net", "Forcing Net", Extreme, forcing::net();
    /// A digit found by search, where no reasoning is left.
    Trial, "trial", "Trial and Error", Extreme, forcing::trial();
}

impl Technique {
    /// The first step that this technique finds in `position`. Check [`Self::is_sound`] first.
    pub fn first_step(self, position: &Position) -> Option<Step> {
        let mut first = None;
        self.visit_steps(position, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// Every different step that this technique finds in `position`, shortest first where they
    /// differ in length. Check [`Self::is_sound`] first.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        let (mut steps, mut seen) = (Vec::new(), HashSet::new());
        self.visit_steps(position, &mut |step| {
            if seen.insert([step.placements(), step.removals()].concat()) {
                steps.push(step);
            }
            ControlFlow::Continue(())
        });
        steps
    }

    pub(super) fn visit_steps(
        self,
        position: &Position,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) {
        let _ = self.run(position, &mut |deduction| visit(Step::new(self, deduction)));
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not one of the [`Technique`]s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique")]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        let found = Self::all().find(|technique| technique.name() == name);
        found.ok_or_else(|| UnknownTechnique(name.to_owned()))
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
