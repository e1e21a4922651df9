//! The page's state and its one reducer. Nothing here touches the browser.

mod action;
mod export;
mod games;
mod import;
mod notice;
mod play;
mod practice;
mod puzzles;
mod reading;
mod settings;
mod task;
#[cfg(all(test, feature = "worker"))]
mod tests;
mod tutor;

pub(super) use action::{Action, Effect, Motion};
pub(super) use export::{BookletPlan, Printed, Printout};
pub(super) use import::{Graded, MOST_FILE_BYTES, Picker};
pub(super) use notice::{Mark, Notice, Tone};
pub(super) use practice::Lesson;
pub(super) use reading::{Place, Reading, technique_of};
pub(super) use settings::Settings;
pub(super) use task::{Message, Task};
pub(super) use tutor::{Tutor, TutorView};

use std::rc::Rc;

use crate::formats::Format;
use crate::game::{GameId, Listing, Moment, Move, Phase, Session};
use crate::grid::{Cell, Grid};
use crate::web::protocol::{Exercise, Grade};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Learn(Box<Lesson>),
    Settings,
    Games { shown: usize },
    Picker,
    Share(Format),
}

pub(super) struct Model {
    session: Session,
    settings: Settings,
    pub(super) selected: Option<Cell>,
    /// Whether the on-screen pad toggles candidates.
    pad_mode: bool,
    /// What has been typed over the position in the text field.
    typed: Option<String>,
    pub(super) notice: Option<Notice>,
    pub(super) solution: Option<Grid>,
    pub(super) grade: Option<Grade>,
    pub(super) tutor: Option<Tutor>,
    /// The deduction that the player has been asked to find.
    exercise: Option<Box<Exercise>>,
    pub(super) dialog: Option<Dialog>,
    /// What is said inside the dialog, since the status region is then out of reach.
    pub(super) dialog_notice: Option<Notice>,
    pub(super) listing: Listing,
    /// The records of deleted games, latest last, until the dialog closes.
    deleted: Vec<(GameId, String)>,
    pub(super) picker: Option<Picker>,
    pub(super) booklet_plan: BookletPlan,
    booklet: Option<Rc<Printout>>,
    /// How far a long task has come, and how far it has to go.
    pub(super) progress: Option<(usize, usize)>,
    now: Moment,
    visible: bool,
    /// The tasks whose replies are still wanted.
    pending: Vec<Task>,
    next_seed: u64,
    pub(super) storage_failing: bool,
    effects: Vec<Effect>,
}

impl Model {
    pub(super) fn new(mut session: Session, seed: u64) -> Self {
        Self {
            settings: session.library.settings().unwrap_or_default(),
            session,
            selected: None,
            pad_mode: false,
            typed: None,
            notice: None,
            solution: None,
            grade: None,
            tutor: None,
            exercise: None,
            dialog: None,
            progress: None,
            pending: Vec::new(),
            next_seed: seed,
            storage_failing: false,
            dialog_notice: None,
            listing: Listing::default(),
            deleted: Vec::new(),
            picker: None,
            booklet_plan: BookletPlan::new(),
            booklet: None,
            now: Moment::default(),
            visible: true,
            effects: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        self.now = now;
        self.catch_up();
        self.reduce(action);
        self.watch_storage();
        std::mem::take(&mut self.effects)
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Start(link) => self.start(link),
            Action::Replied(task, reply) => self.receive(task, reply),
            Action::Unanswered(tasks) => {
                tasks.into_iter().for_each(|task| self.receive(task, None))
            }
            Action::Progressed(cells) => self.progress = Some((cells, Cell::COUNT)),
            Action::Cancel => self.pending.retain(|task| task.caption().is_none()),
            Action::StorageChanged => self.storage_changed(),
            Action::Visible(visible) => {
                self.visible = visible;
                self.session.save_facts();
            }
            Action::UpdateReady => drop(self.notice.get_or_insert_with(Notice::update_ready)),
            Action::Reload => self.effects.push(Effect::Reload),

            Action::Move(motion) if self.study().is_some() => self.page_through(motion),
            Action::Digit(_)
            | Action::ToggleCandidate(_)
            | Action::Clear
            | Action::Undo
            | Action::Redo
                if self.study().is_some() => {}
            Action::Select(cell) => self.select(cell),
            Action::Move(motion) => {
                self.select(self.selected.map_or(Cell::FIRST, |at| motion.from(at)));
            }
            Action::PadDigit(digit) if self.pad_toggles() => self.toggle_candidate(digit),
            Action::Digit(digit) | Action::PadDigit(digit) => self.enter(Some(digit)),
            Action::ToggleCandidate(digit) => self.toggle_candidate(digit),
            Action::Clear => self.enter(None),
            Action::Undo => self.edit(|phase| phase.history_mut().undo()),
            Action::Redo => self.edit(|phase| phase.history_mut().redo()),
            Action::UndoUntilEmpty(cell) => self.undo_until_empty(cell),
            Action::EditFreely(cell, digit) => {
                self.configure(Settings { free_editing: true, ..self.settings.clone() });
                self.select(cell);
                self.enter(digit);
            }
            Action::Recalculate => self.sweep(&Move::Recalculate),
            Action::ClearAll => self.sweep(&Move::ClearAll),
            Action::CheckConsistency => {
                self.tell(Notice::consistency(self.phase().board().digits()));
            }

            Action::Hint => self.hint(),
            Action::Consult(want) => self.consult(want),
            Action::ReadAt(place) => self.read_at(place),
            Action::ApplyStep => self.apply_reading(),
            Action::UndoUntilSound(solution) => self.undo_until_sound(&solution),
            Action::Dismiss => self.dismiss_tutor(),
            Action::OpenLesson(technique) => self.open_lesson(technique),
            Action::Practise(technique) => self.practise(technique),

            Action::OpenDialog(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::ToggleCandidateView => self.show_candidates(!self.settings.show_candidates),
            Action::TogglePadMode => {
                self.pad_mode = !self.pad_toggles();
                self.show_candidates(self.settings.show_candidates || self.pad_mode);
            }
            Action::ToggleSolution => self.toggle_solution(),
            Action::Configure(settings) => self.configure(settings),

            Action::EditText(text) => self.typed = Some(text),
            Action::EnterText => self.import(self.text().into_bytes().into()),
            Action::EnterNewPuzzle => {
                self.open_draft(Grid::EMPTY, Notice::new_entry());
                self.select(Cell::FIRST);
            }
            Action::EditGivens => {
                self.open_draft(self.phase().puzzle(), Notice::entered());
            }
            Action::Freeze => self.check_draft(),
            Action::PlayAnyway => self.freeze(Notice::playing_anyway()),
            Action::GetNewPuzzle => {
                self.notice = None;
                self.generate(self.settings.difficulty);
            }

            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Import(bytes) => self.import(bytes),
            Action::FileTooLarge(name) => self.tell(Notice::too_large(&name)),
            Action::FileUnreadable(name) => self.tell(Notice::file_unreadable(&name)),
            Action::ScrollPicker(top) => self.scroll_picker(top),
            Action::Pick(index) => self.pick(index),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            Action::Copied(copied) => self.tell(Notice::copied(copied)),
            Action::Download { name, text } => self.effects.push(Effect::Download { name, text }),
            Action::PlanBooklet(plan) => self.booklet_plan = plan,
            Action::PrintBooklet => self.begin_booklet(),
            Action::PrintPuzzle => self.print_puzzle(),

            Action::Resume(id) => self.resume(&id),
            Action::Delete(id) => self.delete_game(id),
            Action::Undelete => self.undelete_game(),
            Action::DownloadBackup => self.download_backup(),
        }
    }

    pub(super) const fn session(&self) -> &Session {
        &self.session
    }

    pub(super) const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The tasks that the engine should be working on.
    pub(super) fn pending(&self) -> &[Task] {
        &self.pending
    }

    pub(super) const fn phase(&self) -> &Phase {
        &self.session.play().phase
    }

    /// Whether to show the solving phase, which includes waiting for the very first puzzle.
    pub(super) fn is_solving(&self) -> bool {
        self.phase().game().is_some() || (self.is_generating() && self.session.is_blank())
    }

    fn is_generating(&self) -> bool {
        self.pending.iter().any(|task| matches!(task, Task::Generate(..)))
    }

    pub(super) const fn shows_candidates(&self) -> bool {
        self.settings.show_candidates && self.phase().game().is_some()
    }

    pub(super) const fn pad_toggles(&self) -> bool {
        self.pad_mode && self.shows_candidates()
    }

    /// What the text field shows.
    pub(super) fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.phase().board().digits().to_string())
    }

    fn tell(&mut self, notice: Notice) {
        if self.dialog.is_some() {
            self.dialog_notice = Some(notice);
        } else {
            self.tutor.take_if(|tutor| !tutor.view.is_study());
            self.notice = Some(notice);
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        if self.dialog.is_none() {
            self.dialog_notice = None;
            self.deleted.clear();
        }
        if dialog == Dialog::Picker {
            self.scroll_picker(0);
        }
        self.dialog = Some(dialog);
        self.session.save_facts();
        self.refresh_listing();
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.booklet) = (None, None);
        self.pending.retain(|task| !task.outlives_puzzle());
    }

    fn select(&mut self, cell: Cell) {
        self.selected = Some(cell);
        self.effects.push(Effect::FocusBoard);
    }

    fn show_candidates(&mut self, show_candidates: bool) {
        self.configure(Settings { show_candidates, ..self.settings.clone() });
    }

    fn configure(&mut self, settings: Settings) {
        if settings.uniqueness != self.settings.uniqueness {
            self.tutor = None;
        }
        self.settings = settings;
        self.pad_mode &= self.settings.show_candidates;
        if self.shows_candidates() {
            self.notice.take_if(|notice| *notice == Notice::candidates_hidden());
        }
        self.session.library.save_settings(&self.settings);
    }

    const fn fresh_seed(&mut self) -> u64 {
        self.next_seed = self.next_seed.wrapping_add(1);
        self.next_seed
    }
}
