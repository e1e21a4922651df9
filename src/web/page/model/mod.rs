//! The page's state. Nothing here touches the browser; `update.rs` is the way in.

mod action;
mod export;
mod games;
mod import;
mod notice;
mod pen;
mod play;
mod practice;
mod puzzles;
mod reading;
mod selection;
mod settings;
mod speech;
mod task;
#[cfg(all(test, feature = "worker"))]
mod tests;
mod timer;
mod tutor;
mod update;

use std::rc::Rc;

pub(super) use action::{Action, BoardAction, Effect};
pub(super) use export::{BookletPlan, Printed, Printout};
pub(super) use import::{Graded, MOST_FILE_BYTES, Picker};
pub(super) use notice::{Mark, Notice, Tone};
pub(super) use pen::{Mode, PadKey};
pub(super) use practice::Lesson;
pub(super) use reading::{Place, Reading};
pub(super) use selection::{Motion, Selection};
pub(super) use settings::{Live, Settings, Theme};
pub(super) use speech::Content;
pub(super) use task::{Message, Task};
pub(super) use timer::Elapsed;
pub(super) use tutor::{Tutor, TutorView};

use crate::formats::Format;
use crate::game::{Help, Listing, Moment, Phase, Session};
use crate::grid::Grid;
use crate::logic::Technique;
use crate::web::protocol::{Exercise, Grade};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Learn(Box<Lesson>),
    Games { shown: usize },
    Statistics(Help),
    Picker,
    Share(Format),
    Settings,
    Help,
}

/// The view reads it through a shared reference, so only [`Model::update`] can change it.
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(super) struct Model {
    pub session: Session,
    pub settings: Settings,
    pub now: Moment,
    visible: bool,
    pub paused: bool,
    pub storage_failing: bool,

    pub selection: Selection,
    pub pen: pen::Pen,
    /// What has been typed over the position in the text field.
    typed: Option<String>,
    pub notice: Option<Notice>,
    /// What a screen reader says of the last move.
    pub announcement: String,
    pub solution: Option<Grid>,
    pub grade: Option<Grade>,
    pub tutor: Option<Tutor>,
    /// The start of the open practice game.
    exercise: Option<Box<Exercise>>,
    /// Whether practice is showing the candidates, whatever the setting.
    candidates_lent: bool,
    last_lesson: Technique,

    pub dialog: Option<Dialog>,
    /// What is said inside the dialog, since the status region is then out of reach.
    pub dialog_notice: Option<Notice>,
    pub listing: Listing,
    /// The records of deleted games, latest last, until the dialog closes.
    deleted: Vec<games::Deleted>,
    pub picker: Option<Picker>,
    pub booklet_plan: BookletPlan,
    booklet: Option<Rc<Printout>>,

    /// The tasks that the engine should be working on. A reply to any other is dropped.
    pub pending: Vec<Task>,
    /// How far a long task has come, and how far it has to go.
    pub progress: Option<(usize, usize)>,
    next_seed: u64,
    effects: Vec<Effect>,
}

impl Model {
    pub(super) fn new(mut session: Session, seed: u64) -> Self {
        Self {
            settings: session.library.settings().unwrap_or_default(),
            session,
            now: Moment::default(),
            visible: true,
            paused: false,
            storage_failing: false,
            selection: Selection::NONE,
            pen: pen::Pen::new(),
            typed: None,
            notice: None,
            announcement: String::new(),
            solution: None,
            grade: None,
            tutor: None,
            exercise: None,
            candidates_lent: false,
            last_lesson: Technique::FullHouse,
            dialog: None,
            dialog_notice: None,
            listing: Listing::default(),
            deleted: Vec::new(),
            picker: None,
            booklet_plan: BookletPlan::new(),
            booklet: None,
            pending: Vec::new(),
            progress: None,
            next_seed: seed,
            effects: Vec::new(),
        }
    }

    pub(super) const fn phase(&self) -> &Phase {
        &self.session.play().phase
    }

    pub(super) const fn is_solving(&self) -> bool {
        self.phase().game().is_some()
    }

    pub(super) const fn shows_candidates(&self) -> bool {
        self.is_candidate_view_on() && self.is_solving()
    }

    const fn is_candidate_view_on(&self) -> bool {
        self.settings.show_candidates || self.candidates_lent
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
            if notice.tone != Tone::Plain || !notice.offers.is_empty() {
                self.effects.push(Effect::RevealMessage);
            }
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

    fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.effects.push(Effect::FocusBoard);
    }

    fn dismiss(&mut self) {
        (self.tutor, self.pen.held) = (None, None);
        self.select(Selection::only(self.selection.cursor));
    }

    fn show_candidates(&mut self, show_candidates: bool) {
        if show_candidates != self.is_candidate_view_on() {
            self.candidates_lent = false;
            self.configure(Settings { show_candidates, ..self.settings });
            self.announce(format!(
                "candidates {}",
                if show_candidates { "shown" } else { "hidden" }
            ));
        }
    }

    fn configure(&mut self, settings: Settings) {
        if settings.uniqueness != self.settings.uniqueness {
            self.tutor = None;
        }
        self.pen.held.take_if(|_| !settings.digit_first);
        self.settings = settings;
        self.session.library.save_settings(&settings);
        // Advice to change a setting has served its turn.
        self.notice.take_if(|notice| notice.asks_for_setting);
    }

    const fn fresh_seed(&mut self) -> u64 {
        self.next_seed = self.next_seed.wrapping_add(1);
        self.next_seed
    }
}
