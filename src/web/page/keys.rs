//! What a key press means.
//!
//! Digits are matched by the key's place, because AZERTY, macOS Option and the numeric pad all
//! report other characters for them. Letters are matched by character, because Z and Y move.

use super::model::{Action, Motion};
use crate::grid::Digit;

pub(super) struct KeyPress<'a> {
    /// The character or function, as `KeyboardEvent.key`.
    pub(super) key: &'a str,
    /// The place on the keyboard, as `KeyboardEvent.code`.
    pub(super) code: &'a str,
    /// Ctrl, or Cmd on macOS.
    pub(super) command: bool,
    pub(super) alt: bool,
    pub(super) shift: bool,
}

/// What else could want the key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    /// The board, or nothing at all.
    Board,
    /// A button or link, which Enter and Space press.
    Control,
    /// A list of choices, which has its own use for arrows and letters.
    List,
    TextField,
    Dialog,
}

impl KeyPress<'_> {
    pub(super) fn action(&self, focus: Focus, text_selected: bool) -> Option<Action> {
        if matches!(focus, Focus::TextField | Focus::Dialog) {
            return None;
        }
        let modified = self.command || self.alt;
        match self.number().map(Digit::new) {
            Some(Some(digit)) if modified => Some(Action::ToggleCandidate(digit)),
            Some(Some(digit)) => Some(Action::Digit(digit)),
            // Ctrl+0 resets the browser's zoom.
            Some(None) => (!modified).then_some(Action::Clear),
            None if self.alt => None,
            None if self.command => self.shortcut(text_selected),
            None if focus == Focus::List => None,
            None => self.plain(focus),
        }
    }

    fn shortcut(&self, text_selected: bool) -> Option<Action> {
        match (self.letter()?, self.shift) {
            ('c', false) if !text_selected => Some(Action::ToggleCandidateView),
            ('z', false) => Some(Action::Undo),
            ('z', true) | ('y', false) => Some(Action::Redo),
            _ => None,
        }
    }

    fn plain(&self, focus: Focus) -> Option<Action> {
        let on_board = focus == Focus::Board;
        Some(match self.key {
            "ArrowUp" => Action::Move(Motion::Up),
            "ArrowDown" => Action::Move(Motion::Down),
            "ArrowLeft" => Action::Move(Motion::Left),
            "ArrowRight" => Action::Move(Motion::Right),
            "Home" if on_board => Action::Move(Motion::RowStart),
            "End" if on_board => Action::Move(Motion::RowEnd),
            " " if on_board => Action::Move(Motion::Next),
            "Enter" if on_board => Action::Clear,
            "Delete" | "Backspace" => Action::Clear,
            "Escape" => Action::Dismiss,
            _ if self.letter() == Some('h') => Action::Hint,
            _ if self.letter() == Some('x') || self.code == "NumpadDecimal" => Action::Clear,
            _ => return None,
        })
    }

    /// 0 to 9, from the top row, the numeric pad, or a layout that keeps its digits elsewhere.
    fn number(&self) -> Option<u8> {
        let single = |text: &str| match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(digit - b'0'),
            _ => None,
        };
        // On AZERTY the browser's zoom-out shortcut is on the 6 key.
        let zooming = self.command && matches!(self.key, "-" | "+") && !self.shift;
        let place = self.code.strip_prefix("Digit").or_else(|| self.code.strip_prefix("Numpad"));
        single(self.key).or_else(|| single(place.filter(|_| !zooming)?))
    }

    /// The Latin letter; on other scripts and under an input method, the one at the key's place.
    fn letter(&self) -> Option<char> {
        let text = if self.key.len() == 1 { self.key } else { self.code.strip_prefix("Key")? };
        text.chars().next().map(|letter| letter.to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `"Ctrl+Shift+key/code"`.
    fn press(chord: &str, focus: Focus, text_selected: bool) -> Option<Action> {
        let (key, code) = chord.rsplit('+').next().unwrap().split_once('/').unwrap();
        let held = |modifier: &str| chord.contains(modifier);
        KeyPress { key, code, command: held("Ctrl+"), alt: held("Alt+"), shift: held("Shift+") }
            .action(focus, text_selected)
    }

    #[test]
    fn every_layout_enters_what_the_player_meant() {
        let digit = |value| Digit::new(value).unwrap();
        for (chord, meant) in [
            ("1/Digit1", Some(Action::Digit(digit(1)))),
            ("é/Digit2", Some(Action::Digit(digit(2)))),
            ("Shift+2/Digit2", Some(Action::Digit(digit(2)))),
            ("ArrowLeft/Numpad4", Some(Action::Digit(digit(4)))),
            ("Process/Digit7", Some(Action::Digit(digit(7)))),
            ("Alt+¡/Digit1", Some(Action::ToggleCandidate(digit(1)))),
            ("Ctrl+9/Digit9", Some(Action::ToggleCandidate(digit(9)))),
            ("à/Digit0", Some(Action::Clear)),
            ("Shift+X/KeyX", Some(Action::Clear)),
            ("Ctrl+z/KeyY", Some(Action::Undo)),
            ("Ctrl+я/KeyZ", Some(Action::Undo)),
            ("Ctrl+Shift+Z/KeyZ", Some(Action::Redo)),
            ("Ctrl+y/KeyZ", Some(Action::Redo)),
            ("Ctrl+0/Digit0", None),
            ("Ctrl+-/Digit6", None),
            ("Ctrl+x/KeyX", None),
            ("Alt+ArrowLeft/ArrowLeft", None),
        ] {
            assert_eq!(press(chord, Focus::Board, false), meant, "{chord}");
        }
    }

    #[test]
    fn other_owners_keep_their_keys() {
        assert_eq!(press("Ctrl+c/KeyC", Focus::Board, false), Some(Action::ToggleCandidateView));
        assert_eq!(press("Ctrl+c/KeyC", Focus::Board, true), None);
        assert_eq!(press("5/Digit5", Focus::TextField, false), None);
        assert_eq!(press("Enter/Enter", Focus::Control, false), None);
        assert_eq!(press("ArrowDown/ArrowDown", Focus::List, false), None);
    }
}
