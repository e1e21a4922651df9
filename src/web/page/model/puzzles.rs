//! Opening, checking and revealing puzzles.

use super::{Effect, Model, Notice, Task};
use crate::game::saved::Unreadable;
use crate::game::{Draft, Game, Phase, Session};
use crate::grid::Grid;
use crate::logic::Level;
use crate::web::protocol::Verdict;

impl Model {
    pub(super) fn start(
        &mut self,
        saved: Option<Result<Session, Unreadable>>,
        link: Option<String>,
    ) {
        let restored = matches!(saved, Some(Ok(_)));
        match saved {
            Some(Ok(session)) => self.follow(session),
            Some(Err(problem)) => self.tell(Notice::set_aside(&problem)),
            None => {}
        }
        if let Some(text) = link {
            self.open_link(&text);
        }
        if !restored && self.session == Session::new() {
            self.generate(Level::Easy);
        }
    }

    /// Takes on a session that is already saved.
    pub(super) fn follow(&mut self, session: Session) {
        let before = std::mem::replace(&mut self.session, session).phase;
        if before.game().map(Game::givens).is_none_or(|givens| givens != self.phase().puzzle()) {
            self.puzzle_changed();
        }
        self.leave_position();
        self.notice = self.full_board_notice();
    }

    pub(super) fn open(&mut self, phase: Phase, notice: Notice) {
        self.session.open(phase);
        self.opened(notice);
    }

    pub(super) fn return_to_previous(&mut self) {
        self.session.return_to_previous();
        self.opened(Notice::resumed());
    }

    fn opened(&mut self, notice: Notice) {
        self.puzzle_changed();
        self.tell(self.full_board_notice().unwrap_or(notice));
        self.effects.push(Effect::SaveSession);
    }

    fn puzzle_changed(&mut self) {
        self.leave_position();
        (self.solution, self.grade) = (None, None);
        self.pending.clear();
        if let Some(game) = self.phase().game() {
            self.ask(Task::Rate(game.givens()));
        }
    }

    pub(super) fn enter_text(&mut self) {
        match self.text().parse() {
            Ok(digits) => self.open(Phase::Entering(Draft::new(digits)), Notice::entered()),
            Err(error) => self.tell(Notice::unreadable("That is not a puzzle", &error)),
        }
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let givens: Grid = match text.parse() {
            Ok(givens) => givens,
            Err(error) => return self.tell(Notice::unreadable("The link holds no puzzle", &error)),
        };
        let is_linked = |game: Option<&Game>| game.is_some_and(|game| game.givens() == givens);
        if is_linked(self.phase().game()) {
            return;
        }
        if is_linked(self.session.previous()) {
            return self.return_to_previous();
        }
        match Game::freeze(&givens) {
            Ok(game) => {
                self.open(Phase::Solving(game), Notice::ready());
                self.ask(Task::Vet(givens));
            }
            Err(clashes) => {
                self.open(Phase::Entering(Draft::new(givens)), Notice::cannot_freeze(&clashes));
            }
        }
    }

    pub(super) fn generate(&mut self, level: Level) {
        let seed = self.fresh_seed();
        self.ask(Task::Generate(level, seed));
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
        match Game::freeze(&self.phase().puzzle()) {
            Ok(game) => {
                self.open(Phase::Solving(game), notice);
                self.effects.push(Effect::FocusBoard);
            }
            Err(clashes) => self.tell(Notice::cannot_freeze(&clashes)),
        }
    }

    pub(super) fn toggle_solution(&mut self) {
        if self.solution.take().is_some() {
            self.notice = self.full_board_notice();
        } else {
            self.ask(Task::Reveal(self.phase().puzzle()));
        }
    }

    pub(super) fn open_generated(&mut self, givens: &Grid, level: Level) {
        // On a first visit, what went wrong while starting matters more than a greeting.
        let warning = self.notice.take().filter(|_| self.session == Session::new());
        if let Ok(game) = Game::freeze(givens) {
            self.open(Phase::Solving(game), warning.unwrap_or_else(|| Notice::generated(level)));
        }
    }

    pub(super) fn reveal(&mut self, givens: &Grid, verdict: &Verdict) {
        if let Verdict::Unique(solution) | Verdict::Multiple(solution, _) = verdict {
            self.solution = Some(*solution);
            self.effects.push(Effect::ScrollToSolution);
        }
        let flaw = Notice::flaw(givens, verdict).map(|flaw| flaw.on_revealing(verdict));
        self.tell(flaw.unwrap_or_else(Notice::revealed));
    }
}
