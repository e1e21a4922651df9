//! Opening, checking and revealing puzzles.

use super::{Effect, Model, Notice, Task};
use crate::game::{Draft, Game, GameId, Origin, Phase, Play};
use crate::generate::{Symmetry, easy_puzzle, seeded};
use crate::grid::{CellSet, Grid, Position};
use crate::logic::Level;
use crate::web::protocol::{Grade, Verdict};

impl Model {
    pub(super) fn start(&mut self, link: Option<String>) {
        match self.session.restore() {
            Some(Ok(())) => self.opened(None),
            Some(Err(problem)) => self.tell(Notice::set_aside(&problem)),
            None => {}
        }
        if let Some(fragment) = link {
            self.open_link(&fragment);
        }
        if self.session.is_blank() {
            // Made here, so that play can begin before the worker has loaded.
            let givens = easy_puzzle(Symmetry::HalfTurn, &mut seeded(self.fresh_seed()));
            let warning = self.notice.take();
            self.open_generated(&givens, Level::Easy);
            self.notice = warning.or(self.notice.take());
        }
    }

    pub(super) fn open(&mut self, phase: Phase, origin: Origin, notice: Notice) {
        self.session.begin(phase, origin, self.now);
        self.opened(Some(notice));
    }

    pub(super) fn open_draft(&mut self, digits: Grid, notice: Notice) {
        self.open(Phase::Entering(Draft::new(digits)), Origin::Entered, notice);
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        match self.session.resume(id) {
            Some(Ok(())) => {
                self.close_dialog();
                self.opened(Some(Notice::resumed()));
            }
            Some(Err(problem)) => self.tell(Notice::set_aside(&problem)),
            None => self.tell(Notice::game_gone()),
        }
    }

    pub(super) fn opened(&mut self, notice: Option<Notice>) {
        self.leave_position();
        (self.solution, self.grade) = (None, None);
        self.selection.cells &= CellSet::of(self.selection.cursor);
        self.pen.put_down();
        self.pending.retain(Task::outlives_puzzle);
        if let Some(game) = self.phase().game() {
            self.ask(Task::Rate(game.givens()));
        }
        self.recall_exercise();
        self.notice = self.full_board_notice().or(notice);
        self.effects.push(Effect::ScrollToTop);
    }

    /// Opens a puzzle ready to play. Without a `position`, a game already begun on it is resumed;
    /// with one, only a game that is at that very position, so that no progress is written over.
    pub(super) fn open_frozen(
        &mut self,
        givens: &Grid,
        position: Option<&Position>,
        origin: Origin,
        notice: Notice,
    ) {
        let saved = self.session.library.games_of(givens).into_iter();
        let fitting =
            saved.filter(|play| position.is_none_or(|it| play.phase.board().position() == *it));
        if let Some(play) = fitting.max_by_key(|play| (play.is_begun(), play.facts.changed_at)) {
            self.resume(&play.id);
            if !play.is_begun() {
                self.tell(notice);
            }
        } else {
            match Game::resume(givens, &position.cloned().unwrap_or_else(|| Position::new(givens)))
            {
                Ok(game) => self.open(Phase::Solving(game), origin, notice),
                Err(clashes) => return self.open_draft(*givens, Notice::cannot_freeze(&clashes)),
            }
        }
        if position.is_some_and(|it| it.struck().next().is_some()) {
            self.show_candidates(true);
        }
        if origin.is_brought() {
            self.ask(Task::Vet(*givens));
        }
    }

    pub(super) fn generate(&mut self, level: Level) {
        let seed = self.fresh_seed();
        self.ask(Task::Generate(level, seed));
    }

    pub(super) fn open_generated(&mut self, givens: &Grid, level: Level) {
        if let Ok(game) = Game::freeze(givens) {
            self.open(Phase::Solving(game), Origin::Generated, Notice::generated(level));
            self.session.facts_mut().level = Some(level);
        }
    }

    pub(super) fn take_grade(&mut self, grade: Option<Grade>) {
        self.grade = grade;
        self.session.facts_mut().level = grade.map(|grade| grade.level);
        self.session.save_facts();
    }

    /// Clashes are refused at once; the rest needs a search.
    pub(super) fn check_draft(&mut self) {
        let givens = self.phase().puzzle();
        match Game::freeze(&givens) {
            Ok(_) => self.ask(Task::Freeze(givens)),
            Err(clashes) => self.tell(Notice::cannot_freeze(&clashes)),
        }
    }

    pub(super) fn freeze(&mut self, notice: Notice) {
        let (draft, givens) = (self.session.play().id.clone(), self.phase().puzzle());
        let game = match Game::freeze(&givens) {
            Ok(game) => game,
            Err(clashes) => return self.tell(Notice::cannot_freeze(&clashes)),
        };
        let begun = self.session.library.games_of(&givens).into_iter().filter(Play::is_begun);
        let notice = match begun.max_by_key(|play| play.facts.changed_at) {
            Some(earlier) => notice.with_earlier_game(earlier.id),
            None => notice,
        };
        self.open(Phase::Solving(game), Origin::Entered, notice);
        self.session.delete(&draft, self.now);
        self.effects.push(Effect::FocusBoard);
    }

    pub(super) fn toggle_solution(&mut self) {
        if self.solution.take().is_some() {
            self.notice = self.full_board_notice();
        } else {
            self.ask(Task::Reveal(self.phase().puzzle()));
        }
    }

    pub(super) fn reveal(&mut self, givens: &Grid, verdict: &Verdict) {
        if let Verdict::Unique(solution) | Verdict::Multiple(solution, _) = verdict {
            self.solution = Some(*solution);
            self.note_help();
            self.effects.push(Effect::ScrollToSolution);
        }
        let flaw = Notice::flaw(givens, verdict).map(|flaw| flaw.on_revealing(verdict));
        self.tell(flaw.unwrap_or_else(Notice::revealed));
    }

    /// Help after the finish takes nothing from it.
    pub(super) fn note_help(&mut self) {
        let facts = self.session.facts_mut();
        if !facts.helped && facts.finished.is_none() {
            facts.helped = true;
            self.session.save_facts();
        }
    }
}
