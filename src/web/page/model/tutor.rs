//! Hints, the walkthrough and the list of open steps.

use super::reading::{Order, Place, Reading};
use super::{Effect, Model, Motion, Notice, Task};
use crate::game::{Move, Refusal};
use crate::grid::{Grid, Position};
use crate::web::protocol::{Advice, Question, Want};

/// What the tutor is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tutor {
    pub view: TutorView,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TutorView {
    /// A hint's first depth.
    WhereToLook,
    /// A hint's second depth.
    WhichTechnique,
    /// A hint's last depth.
    Reasoning,
    /// The reasoning behind a deduction that the player has found in practice.
    Confirmation,
    Walkthrough,
    OpenSteps,
}

impl TutorView {
    /// Whether the view takes the place of the game, rather than sitting beside it.
    pub(crate) const fn is_study(self) -> bool {
        matches!(self, Self::Walkthrough | Self::OpenSteps)
    }

    pub(crate) const fn draws_step(self) -> bool {
        !matches!(self, Self::WhereToLook | Self::WhichTechnique)
    }
}

impl Model {
    pub(crate) fn study(&self) -> Option<&Tutor> {
        self.tutor.as_ref().filter(|tutor| tutor.view.is_study())
    }

    /// The steps whose current one is drawn on the board.
    pub(crate) fn drawn_step(&self) -> Option<&Reading> {
        self.tutor.as_ref().filter(|tutor| tutor.view.draws_step()).map(|tutor| &tutor.reading)
    }

    pub(super) fn hint(&mut self) {
        let Some(tutor) = &mut self.tutor else {
            return match self.exercise_reading(0) {
                Some(reading) => self.teach(TutorView::WhereToLook, reading),
                None if self.keeps_candidates() => {
                    self.consult(Want::SimplestStep);
                }
                None => self.consult(Want::NextDigit),
            };
        };
        self.effects.push(Effect::RevealMessage);
        match tutor.view {
            TutorView::WhereToLook => tutor.view = TutorView::WhichTechnique,
            TutorView::WhichTechnique => tutor.view = TutorView::Reasoning,
            TutorView::Reasoning | TutorView::Confirmation | TutorView::OpenSteps => {
                self.apply_reading();
            }
            TutorView::Walkthrough => {}
        }
    }

    fn keeps_candidates(&self) -> bool {
        self.shows_candidates() || self.noted_position().is_some()
    }

    /// The player's own candidates, for one who keeps them all by hand.
    fn noted_position(&self) -> Option<Position> {
        self.phase().board().noted_position().filter(|_| !self.shows_candidates())
    }

    pub(super) fn consult(&mut self, want: Want) {
        let Some(game) = self.phase().game() else { return };
        let givens = game.givens();
        let (entered, position) = match want {
            Want::Path => (Vec::new(), Position::new(&givens)),
            _ if game.is_finished() => return self.tell(Notice::finished(None)),
            _ => (
                game.entered(),
                self.noted_position().unwrap_or_else(|| self.phase().board().position()),
            ),
        };
        let uniqueness = self.settings.uniqueness;
        self.ask(Task::Advise(Box::new(Question { want, givens, entered, position, uniqueness })));
    }

    pub(super) fn take_advice(&mut self, question: Question, advice: Advice) {
        self.note_help();
        let steps = match advice {
            Advice::Steps(steps) => steps,
            Advice::Mistaken { solution, wrong, struck } => {
                if !struck.is_empty() && !self.keeps_candidates() {
                    self.show_candidates(true);
                }
                return self.tell(Notice::mistaken(wrong, struck, &solution));
            }
            Advice::Flawed(verdict) => {
                self.notice = Notice::flaw(&question.givens, &verdict).map(Notice::in_play);
                return;
            }
        };
        let (view, order) = match question.want {
            Want::Check => return self.tell(Notice::sound(self.keeps_candidates())),
            Want::SimplestStep | Want::NextDigit => (TutorView::WhereToLook, Order::InTurn),
            Want::Path => (TutorView::Walkthrough, Order::InTurn),
            Want::OpenSteps => (TutorView::OpenSteps, Order::SideBySide),
        };
        let is_full = question.position.open_cells().is_empty();
        match Reading::new(question.position, steps, order) {
            Some(reading) => self.teach(view, reading),
            None if is_full => self.tell(Notice::finished(None)),
            None => self.tell(Notice::no_step()),
        }
    }

    pub(super) fn teach(&mut self, view: TutorView, reading: Reading) {
        (self.notice, self.paused) = (None, false);
        self.tutor = Some(Tutor { view, reading });
        if view.is_study() {
            self.effects.extend([Effect::ScrollToTop, Effect::FocusStep]);
        } else {
            self.effects.push(Effect::RevealMessage);
        }
    }

    /// Moves within the lesson's example if one is open, and otherwise within the tutor's steps.
    pub(super) fn read_at(&mut self, place: Place) {
        if let Some(example) = self.example_mut() {
            example.go_to(place);
        } else if let Some(tutor) = &mut self.tutor {
            tutor.reading.go_to(place);
            self.notice = None;
            self.effects.push(Effect::RevealStep);
        }
    }

    pub(super) fn page_through(&mut self, motion: Motion) {
        let Some(Tutor { reading, .. }) = &self.tutor else { return };
        let step = match motion {
            Motion::Up | Motion::Left => reading.place().step.saturating_sub(1),
            Motion::Down | Motion::Right | Motion::Next => reading.place().step + 1,
            Motion::RowStart => 0,
            Motion::RowEnd => reading.steps().len() - 1,
        };
        self.read_at(Place { step, passage: None });
        self.effects.push(Effect::FocusStep);
    }

    pub(super) fn apply_reading(&mut self) {
        let Some(Tutor { reading, .. }) = self.tutor.take() else { return };
        let (place, remove) = reading.changes();
        let applied = Notice::applied(&place, &remove);
        if place.is_empty() && !self.keeps_candidates() {
            self.show_candidates(true);
        }
        self.play(Move::Deduce { place, remove });
        self.notice.get_or_insert(applied);
    }

    pub(super) fn undo_until_sound(&mut self, solution: &Grid) {
        let by_notes = self.noted_position().is_some();
        let undone = self.try_edit(|phase| {
            phase.game_mut()?.undo_until_sound(solution, by_notes).ok_or(Refusal::Pointless)
        });
        self.tell(Notice::undone_to_sound(undone.ok()));
        self.effects.push(Effect::FocusBoard);
    }
}
