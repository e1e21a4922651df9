//! What the page says of files, saved games and releases.

use super::{Notice, Tone, counted};
use crate::game::{GameId, Merged, Unreadable};
use crate::web::page::model::{Action, MOST_FILE_BYTES};

impl Notice {
    pub(crate) fn resumed() -> Self {
        Self::plain("Your game is back, as you left it.")
    }

    pub(crate) fn game_gone() -> Self {
        Self::new(Tone::Warning, "That game is no longer saved here.")
    }

    pub(crate) fn with_earlier_game(self, id: GameId) -> Self {
        self.followed_by("You have begun it before.")
            .offering("Resume that game", Action::Resume(id))
    }

    pub(crate) fn position_opened() -> Self {
        Self::plain("The position is on the board, with its numbers and candidates.")
    }

    pub(crate) fn no_puzzle(problems: &[String], more: usize) -> Self {
        let first = problems.first().map_or("it is empty", String::as_str);
        let notice = Self::new(Tone::Warning, format!("That could not be read: {first}."));
        match problems.len().saturating_sub(1) + more {
            0 => notice,
            others => notice.followed_by(&format!("It has {}.", counted(others, "other fault"))),
        }
    }

    pub(crate) fn too_large(what: &str) -> Self {
        let megabytes = MOST_FILE_BYTES >> 20;
        Self::new(
            Tone::Warning,
            format!(
                "{what} is over {megabytes} MB, the most that the page opens. The ninefold command has no such limit."
            ),
        )
    }

    pub(crate) fn file_unreadable(name: &str) -> Self {
        Self::new(Tone::Warning, format!("The browser could not read {name}."))
    }

    pub(crate) fn copied(copied: bool) -> Self {
        if copied {
            Self::new(Tone::Good, "Copied.")
        } else {
            Self::new(
                Tone::Warning,
                "The browser would not copy. Select the text and copy it yourself.",
            )
        }
    }

    pub(crate) fn deleted(undoable: usize) -> Self {
        Self::plain(format!("Deleted {}.", counted(undoable, "game")))
            .offering("Undo delete", Action::Undelete)
    }

    pub(crate) fn undeleted(still_deleted: usize) -> Self {
        const BACK: &str = "The game is back.";
        if still_deleted == 0 {
            Self::new(Tone::Good, BACK)
        } else {
            Self::deleted(still_deleted).after(BACK)
        }
    }

    pub(crate) fn merged(outcome: Result<Merged, Unreadable>) -> Self {
        match outcome {
            Ok(Merged { added, updated, already_here, set_aside }) => {
                let notice = Self::new(
                    Tone::Good,
                    format!(
                        "Backup merged: {} added, {updated} updated, {already_here} already here.",
                        counted(added, "game")
                    ),
                );
                match set_aside {
                    0 => notice,
                    _ => notice.followed_by(&format!(
                        "Kept aside unread: {}.",
                        counted(set_aside, "record")
                    )),
                }
            }
            Err(problem) => Self::new(
                Tone::Warning,
                format!("The backup could not be opened: {problem}. Nothing has changed."),
            ),
        }
    }

    pub(crate) fn not_saved() -> Self {
        Self::new(Tone::Warning, "The browser's storage is blocked or full. You can play on, but a reload will lose your moves.")
            .offering("Download my games", Action::DownloadBackup)
    }

    pub(crate) fn set_aside(problem: &Unreadable) -> Self {
        Self::new(
            Tone::Warning,
            format!("A saved game could not be opened: {problem}. It has been kept aside."),
        )
    }

    pub(crate) fn update_ready() -> Self {
        Self::plain("A new version of Ninefold is ready for your next visit. Your game will carry on in it.")
            .offering("Reload now", Action::Reload)
    }
}
