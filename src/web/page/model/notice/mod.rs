//! Everything that the page says to the player.

mod games;
mod moves;
mod tutor;

use std::fmt::Display;

use super::{Action, Elapsed, Task};
use crate::formats::ParseError;
use crate::game::Day;
use crate::grid::{CellSet, Clash, Grid};
use crate::logic::Level;
use crate::web::protocol::Verdict;

/// A message, with the cells that it speaks of and the ways out that it offers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    pub(crate) marks: Option<(Mark, CellSet)>,
    pub(crate) offers: Vec<(&'static str, Action)>,
    /// Whether all that it asks is a change of setting.
    pub(super) asks_for_setting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Warning,
}

/// Why a cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Clash,
    Suspect,
    Ambiguous,
    Mistake,
}

impl Mark {
    pub(crate) const fn name(self) -> &'static str {
        ["clash", "suspect", "ambiguous", "mistake"][self as usize]
    }
}

impl Notice {
    fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), marks: None, offers: Vec::new(), asks_for_setting: false }
    }

    fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Plain, text)
    }

    fn marking(self, mark: Mark, cells: CellSet) -> Self {
        Self { marks: Some((mark, cells)), ..self }
    }

    fn offering(mut self, label: &'static str, action: impl Into<Action>) -> Self {
        self.offers.push((label, action.into()));
        self
    }

    fn after(self, opening: &str) -> Self {
        Self { text: format!("{opening} {}", self.text), ..self }
    }

    fn followed_by(self, sentence: &str) -> Self {
        Self { text: format!("{} {sentence}", self.text), ..self }
    }

    pub(super) fn ready() -> Self {
        Self::plain("Pick a cell, then a number. Each row, column and box needs 1 to 9 once.")
    }

    pub(super) fn generated(level: Level) -> Self {
        Self::ready().after(&format!("A new {level} puzzle."))
    }

    pub(super) fn new_entry() -> Self {
        Self::plain(
            "Type the puzzle's digits; Space skips to the next cell. Or paste a string below the board. Then press Freeze.",
        )
    }

    pub(super) fn entered() -> Self {
        Self::plain("The puzzle is on the board, and can still be edited. Press Freeze to play it.")
    }

    pub(super) fn frozen() -> Self {
        Self::new(Tone::Good, "Frozen. The puzzle has exactly one solution.")
    }

    pub(super) fn playing_anyway() -> Self {
        Self::plain("Frozen. Any grid that keeps the rules will finish it.")
    }

    pub(super) fn daily(level: Level, day: Day) -> Self {
        Self::plain(format!("The {level} daily puzzle of {day}. Everyone gets the same one."))
    }

    pub(super) fn finished(millis: Option<u64>) -> Self {
        let time =
            millis.map(|millis| format!(" It took you {}.", Elapsed(millis))).unwrap_or_default();
        Self::new(
            Tone::Good,
            format!("Solved! Every row, column and box is complete.{time} Well done."),
        )
        .offering("Play another", Action::GetNewPuzzle)
    }

    pub(super) fn revealed() -> Self {
        Self::plain("The solution is below the board.")
    }

    pub(super) fn bad_link(error: &ParseError) -> Self {
        Self::new(Tone::Warning, format!("The link holds no puzzle: {error}."))
    }

    pub(super) fn consistency(digits: &Grid) -> Self {
        const SCOPE: &str = "This checks the rules only; it does not compare with the solution.";
        let clashes: Vec<Clash> = digits.clashes().collect();
        let notice = if clashes.is_empty() {
            Self::new(Tone::Good, "No digit breaks the rules.")
        } else {
            Self::clashes(&clashes)
        };
        notice.followed_by(SCOPE)
    }

    pub(super) fn full_but_wrong(digits: &Grid) -> Self {
        Self::clashes(&digits.clashes().collect::<Vec<_>>())
            .after("The grid is full, but not right yet.")
    }

    pub(super) fn cannot_freeze(clashes: &[Clash]) -> Self {
        Self::clashes(clashes).after("Not frozen.")
    }

    fn clashes(clashes: &[Clash]) -> Self {
        // Two cells that share both a line and a box clash twice, but are named once.
        let mut named: Vec<&Clash> = Vec::new();
        for clash in clashes {
            if !named.iter().any(|earlier| clash.cells.is_subset(earlier.cells)) {
                named.push(clash);
            }
        }
        let phrases = named.iter().map(|clash| {
            format!(
                "{} in {} ({})",
                clash.digit,
                clash.house,
                clash.cells.to_string().replace(' ', ", ")
            )
        });
        let cells = clashes.iter().fold(CellSet::EMPTY, |cells, clash| cells | clash.cells);
        Self::new(Tone::Warning, format!("Digits clash: {}.", list(phrases, 6)))
            .marking(Mark::Clash, cells)
    }

    /// What is wrong with `givens` as a puzzle, if anything.
    pub(super) fn flaw(givens: &Grid, verdict: &Verdict) -> Option<Self> {
        let warning = |text: String| Self::new(Tone::Warning, format!("This puzzle has {text}"));
        Some(match verdict {
            Verdict::Unique(_) => return None,
            Verdict::Clashing => Self::clashes(&givens.clashes().collect::<Vec<_>>())
                .after("This puzzle has no solution."),
            Verdict::Unsolvable { suspects } => warning(match suspects.len() {
                0 => {
                    "no solution. Removing one digit would not mend it, so at least two are wrong."
                        .to_owned()
                }
                1 => format!("no solution. Check {suspects}: without it, there would be one."),
                _ => format!(
                    "no solution. Removing any one of {} would make it solvable.",
                    list(suspects.iter(), 10)
                ),
            })
            .marking(Mark::Suspect, *suspects),
            Verdict::Multiple(one, another) => {
                let cells = one.differences(another);
                let cause = match givens.filled().len() {
                    ..Grid::FEWEST_GIVENS => {
                        format!("it takes at least {} givens to have just one", Grid::FEWEST_GIVENS)
                    }
                    _ => "a given may be missing".to_owned(),
                };
                warning(format!(
                    "more than one solution; {cause}. Two of them differ in {}.",
                    list(cells.iter(), 6)
                ))
                .marking(Mark::Ambiguous, cells)
            }
        })
    }

    pub(super) fn on_freezing(self, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Multiple(..) => self.offering("Play anyway", Action::PlayAnyway),
            _ => self.after("Not frozen."),
        }
    }

    pub(super) fn on_revealing(self, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Multiple(..) => self.followed_by("One is below the board."),
            _ => self,
        }
    }

    pub(super) fn in_play(self) -> Self {
        self.offering("Edit the givens", Action::EditGivens)
    }

    pub(super) fn no_levels() -> Self {
        Self::new(Tone::Warning, "Choose at least one level for the booklet.")
    }

    pub(super) fn engine_failed(task: &Task) -> Self {
        let notice = Self::new(
            Tone::Warning,
            "The solver could not be loaded, so puzzles cannot be made, checked or solved. Check the connection, or reload.",
        );
        match task {
            Task::Generate(..) => notice.offering("Try again", Action::GetNewPuzzle),
            Task::Freeze(_) => notice.offering("Play anyway", Action::PlayAnyway),
            _ => notice,
        }
    }
}

/// "a, b and c", or past `most` items "a, b and 5 more".
fn list(items: impl ExactSizeIterator<Item: Display>, most: usize) -> String {
    let left_out = items.len().saturating_sub(most);
    let mut words: Vec<String> = items.take(most).map(|item| item.to_string()).collect();
    if left_out > 0 {
        words.push(format!("{left_out} more"));
    }
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// "1 move", "2 moves".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
