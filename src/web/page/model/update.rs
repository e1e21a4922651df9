//! The reducer: which part of the model each action goes to.

use super::{Action, BoardAction, Effect, Model, Notice, Selection, Settings, Task};
use crate::game::{Moment, Move};
use crate::grid::{Cell, Grid};

impl Model {
    pub(crate) fn update(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        self.advance_clock(now);
        self.catch_up();
        self.reduce(action);
        self.watch_storage();
        std::mem::take(&mut self.effects)
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Board(_) | Action::Hint if self.paused => self.tell(Notice::paused()),
            Action::Board(action) if self.study().is_some() => self.reduce_in_study(action),
            Action::Board(action) => self.reduce_on_board(action),

            Action::Start(link) => self.start(link),
            Action::Tick => {}
            Action::Visible(visible) => {
                self.visible = visible;
                self.session.save_facts();
            }
            Action::StorageChanged => self.storage_changed(),
            Action::UpdateReady => drop(self.notice.get_or_insert_with(Notice::update_ready)),
            Action::Reload => self.effects.push(Effect::Reload),

            Action::Replied(task, reply) => self.receive(task, reply),
            Action::Unanswered(tasks) => {
                for task in tasks {
                    self.receive(task, None);
                }
            }
            Action::Progressed(cells) => self.progress = Some((cells, Cell::COUNT)),
            Action::Cancel => self.pending.retain(|task| task.caption().is_none()),

            Action::Hint => self.hint(),
            Action::Consult(want) => self.consult(want),
            Action::ReadAt(place) => self.read_at(place),
            Action::ApplyStep => self.apply_reading(),
            Action::UndoUntilSound(solution) => self.undo_until_sound(&solution),
            Action::Dismiss => self.dismiss(),
            Action::OpenLastLesson => self.open_lesson(self.last_lesson),
            Action::OpenLesson(technique) => self.open_lesson(technique),
            Action::Practise(technique) => self.practise(technique),

            Action::OpenDialog(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::ToggleCandidateView => {
                self.show_candidates(!self.is_candidate_view_on());
            }
            Action::ToggleSolution => self.toggle_solution(),
            Action::TogglePause => self.toggle_pause(),
            Action::Configure(settings) => self.configure(settings),

            Action::EditText(text) => self.typed = Some(text),
            Action::EnterText if self.typed.is_none() => self.tell(Notice::already_on_the_board()),
            Action::EnterText => self.import(self.text().into_bytes().into()),
            Action::EnterNewPuzzle => {
                self.open_draft(Grid::EMPTY, Notice::new_entry());
                self.select(Selection::only(Cell::FIRST));
            }
            Action::EditGivens => self.open_draft(self.phase().puzzle(), Notice::entered()),
            Action::Freeze => self.check_draft(),
            Action::PlayAnyway => self.freeze(Notice::playing_anyway()),
            Action::GetNewPuzzle => self.generate(self.settings.difficulty),
            Action::GetDailyPuzzle => self.ask(Task::Daily(self.settings.difficulty, self.now.day)),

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

    /// A walkthrough and the list of open steps never touch the game.
    fn reduce_in_study(&mut self, action: BoardAction) {
        match action {
            BoardAction::Move(motion) => self.page_through(motion),
            BoardAction::Tap(cell) | BoardAction::Select(cell) => {
                self.select(Selection::only(cell));
            }
            BoardAction::ReadOut(kind) => self.announce_house(kind),
            _ => {}
        }
    }

    fn reduce_on_board(&mut self, action: BoardAction) {
        let selection = self.selection;
        match action {
            BoardAction::Tap(cell) => self.tap(cell),
            BoardAction::Select(cell) => self.select(Selection::only(cell)),
            BoardAction::AlsoSelect(cell) => self.select(selection.with(cell)),
            BoardAction::Move(motion) => self.select(Selection::only(selection.after(motion))),
            BoardAction::Extend(motion) => self.select(selection.with(selection.after(motion))),
            BoardAction::ReadOut(kind) => self.announce_house(kind),

            BoardAction::Digit(digit) => self.enter(digit, self.mode()),
            BoardAction::DigitAs(digit, mode) => self.enter(digit, mode),
            BoardAction::Pad(key) => self.press_pad(key),
            BoardAction::Clear => self.clear(),
            BoardAction::FillWithColour => self.fill_with_colour(),
            BoardAction::TogglePencil => self.toggle_pencil(),
            BoardAction::NextMode => self.next_mode(),
            BoardAction::SetMode(mode) => self.set_mode(mode),
            BoardAction::NextColour => self.choose_colour(self.pen.colour.next()),
            BoardAction::SetColour(colour) => self.choose_colour(colour),

            BoardAction::Undo => self.undo(),
            BoardAction::Redo => self.redo(),
            BoardAction::UndoUntilEmpty(cell) => self.undo_until_empty(cell),
            BoardAction::EditFreely(cell, digit) => {
                self.configure(Settings { free_editing: true, ..self.settings });
                self.select(Selection::only(cell));
                self.write(cell, digit);
            }
            BoardAction::SetBookmark => self.set_bookmark(),
            BoardAction::ReturnToBookmark => self.return_to_bookmark(),
            BoardAction::Recalculate => self.sweep(&Move::Recalculate),
            BoardAction::ClearAll => self.sweep(&Move::ClearAll),
            BoardAction::CheckConsistency => {
                self.tell(Notice::consistency(self.phase().board().digits()));
            }
        }
    }
}
