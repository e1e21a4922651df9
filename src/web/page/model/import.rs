//! Puzzles coming in: as text, files and links, one or thousands at a time.

use std::ops::Range;
use std::rc::Rc;

use super::{Dialog, Model, Notice, Task};
use crate::formats;
use crate::game::{self, Origin};
use crate::logic::Level;
use crate::web::protocol::{Found, Import};

/// About 400,000 one-line puzzles.
pub(crate) const MOST_FILE_BYTES: u32 = 32 << 20;

/// A file's puzzles, to pick from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picker {
    pub import: Import,
    pub levels: Vec<Graded>,
    /// The row at the top of the list's window.
    top: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graded {
    NotYet,
    As(Level),
    NoSingleSolution,
}

impl Picker {
    /// The rows that are in view, or a quick scroll away. No others are drawn or graded.
    pub(crate) fn window(&self) -> Range<usize> {
        self.top.saturating_sub(6)..(self.top + 22).min(self.levels.len())
    }
}

impl Model {
    pub(super) fn import(&mut self, bytes: Rc<[u8]>) {
        if bytes.len() > MOST_FILE_BYTES as usize {
            self.tell(Notice::too_large("The text"));
        } else if game::is_backup(&bytes) {
            self.merge_backup(&String::from_utf8_lossy(&bytes));
        } else if let Some(digits) = str::from_utf8(&bytes).ok().and_then(formats::plain_line) {
            // The commonest case needs no worker.
            self.close_dialog();
            self.open_draft(digits, Notice::entered());
        } else {
            self.ask(Task::Read(bytes));
        }
    }

    pub(super) fn take_import(&mut self, import: Import) {
        self.close_dialog();
        match (&import.puzzles[..], &import.problems[..]) {
            ([], problems) => self.tell(Notice::no_puzzle(problems, import.more_problems)),
            ([Found { givens, position: None, .. }], []) => {
                self.open_draft(*givens, Notice::entered());
            }
            ([only], []) => self.open_found(only),
            (puzzles, _) => {
                self.picker =
                    Some(Picker { levels: vec![Graded::NotYet; puzzles.len()], import, top: 0 });
                self.open_dialog(Dialog::Picker);
            }
        }
    }

    pub(super) fn pick(&mut self, index: usize) {
        if let Some(found) =
            self.picker.as_ref().and_then(|it| it.import.puzzles.get(index)).cloned()
        {
            self.close_dialog();
            self.open_found(&found);
        }
    }

    fn open_found(&mut self, found: &Found) {
        let (origin, notice) = match found.position {
            Some(_) => (Origin::Position, Notice::position_opened()),
            None => (Origin::Entered, Notice::ready()),
        };
        self.open_frozen(&found.givens, found.position.as_deref(), origin, notice);
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        self.close_dialog();
        match formats::read_fragment(fragment) {
            Ok((givens, position)) => {
                self.open_found(&Found { givens, position: position.map(Box::new), line: 1 });
            }
            Err(error) => self.tell(Notice::bad_link(&error)),
        }
    }

    pub(super) fn scroll_picker(&mut self, top: usize) {
        if let Some(picker) = &mut self.picker {
            picker.top = top.min(picker.levels.len());
        }
        self.grade_more();
    }

    pub(super) fn take_levels(
        &mut self,
        asked: &[(usize, crate::grid::Grid)],
        levels: &[Option<Level>],
    ) {
        let Some(picker) = &mut self.picker else { return };
        for (&(index, givens), level) in asked.iter().zip(levels) {
            // Another file may have been opened meanwhile.
            if picker.import.puzzles.get(index).is_some_and(|found| found.givens == givens) {
                picker.levels[index] = level.map_or(Graded::NoSingleSolution, Graded::As);
            }
        }
        self.grade_more();
    }

    /// A batch under way is left to finish, since stopping it would end its worker.
    fn grade_more(&mut self) {
        let Some(picker) = &self.picker else { return };
        let ungraded = picker.window().filter(|&index| picker.levels[index] == Graded::NotYet);
        let batch: Vec<_> =
            ungraded.take(8).map(|index| (index, picker.import.puzzles[index].givens)).collect();
        if !batch.is_empty() && !self.pending.iter().any(|task| matches!(task, Task::Levels(_))) {
            self.ask(Task::Levels(batch));
        }
    }
}
