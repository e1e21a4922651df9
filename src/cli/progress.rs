//! The progress bar.

use std::io::{self, IsTerminal};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// A bar on standard error if that is a terminal, and otherwise nothing.
pub(super) struct Progress {
    bar: Option<ProgressBar>,
    shares_terminal: bool,
}

impl Progress {
    pub(super) const HIDDEN: Self = Self { bar: None, shares_terminal: false };

    /// `total` is asked only if there is a bar to draw. Without one the bar is a running count.
    pub(super) fn new(total: impl FnOnce() -> Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self::HIDDEN;
        }
        let (bar, template) = match total() {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent:>3}%  {msg}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {msg} in {elapsed}"),
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is well formed"));
        bar.set_message("0 done");
        Self { bar: Some(bar), shares_terminal: io::stdout().is_terminal() }
    }

    pub(super) fn advance(&self, by: u64, puzzles: u64) {
        if let Some(bar) = &self.bar {
            bar.inc(by);
            bar.set_message(format!("{} done", HumanCount(puzzles)));
        }
    }

    /// Calls `print`, with the bar taken down if the text would run into it.
    pub(super) fn make_way<T>(&self, has_messages: bool, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if has_messages || self.shares_terminal => bar.suspend(print),
            _ => print(),
        }
    }

    pub(super) fn clear(&self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
