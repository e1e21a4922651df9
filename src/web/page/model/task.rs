//! Work for the engine, and what is done with its replies.

use std::rc::Rc;

use super::{Model, Notice};
use crate::game::{Day, Origin};
use crate::grid::{Grid, Position};
use crate::logic::{Level, Technique};
use crate::web::protocol::{Question, Reply, Request, Verdict};

/// Work for the engine, named by what its reply is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Freeze(Grid),
    Reveal(Grid),
    /// Checks a puzzle that a link has already opened.
    Vet(Grid),
    Rate(Grid),
    Generate(Level, u64),
    Daily(Level, Day),
    Advise(Box<Question>),
    Lesson(Technique),
    Example(Technique, u64),
    Practise(Technique, u64),
    Recall(Technique, Grid, Box<Position>),
    Read(Rc<[u8]>),
    /// Grades rows of the picker.
    Levels(Vec<(usize, Grid)>),
    BookletPuzzle(Level, u64),
}

/// What the worker is sent.
pub(crate) enum Message<'a> {
    Request(Request),
    File(&'a [u8]),
}

impl Task {
    pub(crate) fn message(&self) -> Message<'_> {
        Message::Request(match *self {
            Self::Read(ref bytes) => return Message::File(bytes),
            Self::Freeze(puzzle) | Self::Reveal(puzzle) | Self::Vet(puzzle) => {
                Request::Examine(puzzle)
            }
            Self::Rate(puzzle) => Request::Rate(puzzle),
            Self::Levels(ref batch) => {
                Request::Levels(batch.iter().map(|&(_, puzzle)| puzzle).collect())
            }
            Self::Generate(level, seed) | Self::BookletPuzzle(level, seed) => {
                Request::Generate { level, seed }
            }
            Self::Daily(level, day) => Request::Generate { level, seed: day.seed(level) },
            Self::Advise(ref question) => Request::Advise(question.clone()),
            Self::Recall(technique, givens, ref position) => {
                Request::Recall { technique, givens, position: position.clone() }
            }
            Self::Lesson(technique) => Request::Lesson(technique),
            Self::Example(technique, seed) | Self::Practise(technique, seed) => {
                Request::Exercise { technique, seed }
            }
        })
    }

    /// Whether the task is for a dialog, and so has nothing to do with the open puzzle.
    pub(super) const fn outlives_puzzle(&self) -> bool {
        matches!(
            self,
            Self::Lesson(_) | Self::Example(..) | Self::Levels(_) | Self::BookletPuzzle(..)
        )
    }

    /// What to call the task while the player waits for it; `None` if nobody waits.
    pub(crate) const fn caption(&self) -> Option<&'static str> {
        match self {
            Self::Generate(..) | Self::Daily(..) | Self::Practise(..) => Some("Making a puzzle…"),
            Self::Advise(_) => Some("Working it out…"),
            Self::Freeze(_) | Self::Reveal(_) => Some("Checking the puzzle…"),
            Self::Read(_) => Some("Reading…"),
            Self::BookletPuzzle(..) => Some("Making the booklet…"),
            Self::Vet(_)
            | Self::Recall(..)
            | Self::Rate(_)
            | Self::Levels(_)
            | Self::Lesson(_)
            | Self::Example(..) => None,
        }
    }
}

impl Model {
    /// Starts `task`, in place of any other of its kind.
    pub(super) fn ask(&mut self, task: Task) {
        self.pending.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&task));
        self.progress = None;
        self.pending.push(task);
    }

    /// `None` means that the worker did not load, or stopped.
    pub(super) fn receive(&mut self, task: Task, reply: Option<Box<Reply>>) {
        let Some(index) = self.pending.iter().position(|pending| *pending == task) else { return };
        self.pending.remove(index);
        let Some(reply) = reply else { return self.tell(Notice::engine_failed(&task)) };
        match (task, *reply) {
            (Task::Generate(level, _), Reply::Puzzle { givens, .. }) => {
                self.open_generated(&givens, level);
            }
            (Task::BookletPuzzle(level, _), Reply::Puzzle { givens, solution }) => {
                self.add_to_booklet(level, givens, solution);
            }
            (Task::Daily(level, day), Reply::Puzzle { givens, .. }) => {
                self.open_frozen(&givens, None, Origin::Daily(day), Notice::daily(level, day));
            }
            (Task::Read(_), Reply::Import(import)) => self.take_import(import),
            (Task::Levels(asked), Reply::Levels(levels)) => self.take_levels(&asked, &levels),
            (Task::Rate(_), Reply::Rated(grade)) => self.take_grade(grade),
            (Task::Freeze(_), Reply::Verdict(Verdict::Unique(_))) => self.freeze(Notice::frozen()),
            (Task::Freeze(givens), Reply::Verdict(verdict)) => {
                self.notice =
                    Notice::flaw(&givens, &verdict).map(|flaw| flaw.on_freezing(&verdict));
            }
            (Task::Vet(givens), Reply::Verdict(verdict)) => {
                if let Some(flaw) = Notice::flaw(&givens, &verdict) {
                    self.tell(flaw.in_play());
                }
            }
            (Task::Reveal(givens), Reply::Verdict(verdict)) => self.reveal(&givens, &verdict),
            (Task::Advise(question), Reply::Advice(advice)) => self.take_advice(*question, advice),
            (Task::Lesson(_), Reply::Lesson(paragraphs)) => self.show_lesson(paragraphs),
            (Task::Example(..), Reply::Exercise(example)) => self.show_example(example),
            (Task::Recall(..), Reply::Exercise(exercise)) => self.take_exercise(exercise),
            (Task::Practise(..), Reply::Exercise(exercise)) => self.begin_exercise(exercise),
            (task, _) => self.tell(Notice::engine_failed(&task)),
        }
    }
}
