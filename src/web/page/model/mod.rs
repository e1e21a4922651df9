//! The page's state and its one reducer. Nothing here touches the browser.

mod action;
mod notice;
mod play;
mod puzzles;
mod settings;
#[cfg(all(test, feature = "worker"))]
mod tests;

pub(super) use action::{Action, Effect, EngineFailure, Motion, Task};
pub(super) use notice::{Mark, Notice, Tone};
pub(super) use settings::Settings;

use crate::game::{Draft, Move, Phase, Session};
use crate::grid::{Cell, Grid};
use crate::logic::Level;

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
    pub(super) level: Option<Level>,
    /// The tasks whose replies are still wanted.
    pending: Vec<Task>,
    next_seed: u64,
    warned_of_storage: bool,
    effects: Vec<Effect>,
}

impl Model {
    pub(super) fn new(settings: Settings, seed: u64) -> Self {
        Self {
            session: Session::new(),
            settings,
            selected: None,
            pad_mode: false,
            typed: None,
            notice: None,
            solution: None,
            level: None,
            pending: Vec::new(),
            next_seed: seed,
            warned_of_storage: false,
            effects: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Start { saved, link } => self.start(saved, link),
            Action::Replied(task, reply) => self.receive(&task, reply),
            Action::ChangedElsewhere(session) => self.follow(session),
            Action::SaveFailed => {
                if !std::mem::replace(&mut self.warned_of_storage, true) {
                    self.tell(Notice::not_saved());
                }
            }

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
            Action::Recalculate => self.sweep(Move::Recalculate),
            Action::ClearAll => self.sweep(Move::ClearAll),
            Action::CheckConsistency => {
                self.tell(Notice::consistency(self.phase().board().digits()));
            }

            Action::ToggleCandidateView => self.show_candidates(!self.settings.show_candidates),
            Action::TogglePadMode => {
                self.pad_mode = !self.pad_toggles();
                self.show_candidates(self.settings.show_candidates || self.pad_mode);
            }
            Action::ToggleSolution => self.toggle_solution(),
            Action::Configure(settings) => self.configure(settings),

            Action::EditText(text) => self.typed = Some(text),
            Action::EnterText => self.enter_text(),
            Action::EnterNewPuzzle => {
                self.open(Phase::Entering(Draft::new(Grid::EMPTY)), Notice::new_entry());
                self.select(Cell::FIRST);
            }
            Action::EditGivens => {
                self.open(Phase::Entering(Draft::new(self.phase().puzzle())), Notice::entered());
            }
            Action::Freeze => self.check_draft(),
            Action::PlayAnyway => self.freeze(Notice::playing_anyway()),
            Action::GetNewPuzzle => {
                self.notice = None;
                self.generate(self.settings.difficulty);
            }
            Action::OpenLink(text) => self.open_link(&text),
            Action::ReturnToPrevious => self.return_to_previous(),
        }
        std::mem::take(&mut self.effects)
    }

    pub(super) const fn session(&self) -> &Session {
        &self.session
    }

    pub(super) const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) const fn phase(&self) -> &Phase {
        &self.session.phase
    }

    /// Whether to show the solving phase, which includes waiting for the very first puzzle.
    pub(super) fn is_solving(&self) -> bool {
        self.phase().game().is_some() || (self.is_generating() && self.session == Session::new())
    }

    pub(super) fn is_generating(&self) -> bool {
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
        self.notice = Some(notice);
    }

    fn select(&mut self, cell: Cell) {
        self.selected = Some(cell);
        self.effects.push(Effect::FocusBoard);
    }

    fn show_candidates(&mut self, show_candidates: bool) {
        self.configure(Settings { show_candidates, ..self.settings.clone() });
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.pad_mode &= self.settings.show_candidates;
        if self.shows_candidates() {
            self.notice.take_if(|notice| *notice == Notice::candidates_hidden());
        }
        self.effects.push(Effect::SaveSettings);
    }

    fn ask(&mut self, task: Task) {
        self.pending.push(task.clone());
        self.effects.push(Effect::Ask(task));
    }
}
