//! The saved games: listing, deleting, backing up, and following other tabs.

use super::{Dialog, Effect, Model, Notice};
use crate::game::GameId;

pub(super) struct Deleted {
    id: GameId,
    record: String,
    was_open: bool,
}

impl Model {
    /// Runs before every action, so that none is made on a position that another tab has left.
    pub(super) fn catch_up(&mut self) {
        if self.session.catch_up(self.now) {
            self.board_changed();
        }
    }

    pub(super) fn storage_changed(&mut self) {
        self.settings = self.session.library.settings().unwrap_or_default();
        self.refresh_listing();
    }

    /// Reads every record, so it is done only while a dialog shows them.
    pub(super) fn refresh_listing(&mut self) {
        if matches!(self.dialog, Some(Dialog::Games { .. } | Dialog::Statistics(_))) {
            self.listing = self.session.library.list();
        }
    }

    pub(super) fn delete_game(&mut self, id: GameId) {
        let was_open = id == self.session.play().id;
        let Some(record) = self.session.delete(&id, self.now) else { return };
        if was_open {
            self.opened(None);
            self.generate(self.settings.difficulty);
        }
        self.deleted.push(Deleted { id, record, was_open });
        self.refresh_listing();
        self.tell(Notice::deleted(self.deleted.len()));
    }

    pub(super) fn undelete_game(&mut self) {
        let Some(Deleted { id, record, was_open }) = self.deleted.pop() else { return };
        // If another tab has played it since, that record is the fuller one.
        if self.session.library.game_text(&id).is_none() {
            self.session.library.set_game_text(&id, &record);
        }
        if was_open && self.session.resume(&id) == Some(Ok(())) {
            self.opened(Some(Notice::resumed()));
        }
        self.refresh_listing();
        self.tell(Notice::undeleted(self.deleted.len()));
    }

    pub(super) fn download_backup(&mut self) {
        self.session.save_facts();
        let name = format!("ninefold-backup-{}.json", self.now.day);
        self.effects.push(Effect::Download { name, text: self.session.library.backup() });
    }

    pub(super) fn merge_backup(&mut self, file: &str) {
        let outcome = self.session.library.merge(file);
        self.catch_up();
        self.storage_changed();
        self.tell(Notice::merged(outcome));
    }

    /// Warns when saving begins to fail. The masthead keeps the warning in view after that.
    pub(super) fn watch_storage(&mut self) {
        let failing = self.session.library.has_unsaved_games();
        if failing && !self.storage_failing {
            self.tell(Notice::not_saved());
        }
        self.storage_failing = failing;
    }
}
