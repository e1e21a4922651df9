//! What a key press means.
//!
//! Digits are matched by the key's place, because AZERTY, macOS Option and the numeric pad all
//! report other characters for them. Letters are matched by character, because Z and Y move.

use super::model::{Action, BoardAction, Dialog, Mode, Motion};
use crate::game::Layer;
use crate::grid::{Digit, HouseKind};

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
    /// The status region, which arrows scroll.
    Message,
    TextField,
    Dialog,
}

impl KeyPress<'_> {
    pub(super) fn action(&self, focus: Focus, text_selected: bool) -> Option<Action> {
        if matches!(focus, Focus::TextField | Focus::Dialog) {
            return None;
        }
        let modified = self.command || self.alt;
        Some(match self.number().map(Digit::new) {
            Some(Some(digit)) if modified => {
                BoardAction::DigitAs(digit, Mode::Mark(Layer::Struck)).into()
            }
            Some(Some(digit)) if self.is_shifted_digit() => {
                BoardAction::DigitAs(digit, Mode::Mark(Layer::Corner)).into()
            }
            Some(Some(digit)) => BoardAction::Digit(digit).into(),
            // Ctrl+0 resets the browser's zoom.
            Some(None) if !modified => BoardAction::Clear.into(),
            None if self.command && !self.alt => self.shortcut(text_selected)?,
            None if !modified && self.key == "?" => Action::OpenDialog(Dialog::Help),
            None if !modified && focus != Focus::List => {
                self.named(focus).or_else(|| self.lettered())?
            }
            _ => return None,
        })
    }

    fn shortcut(&self, text_selected: bool) -> Option<Action> {
        match (self.letter()?, self.shift) {
            ('c', false) if !text_selected => Some(Action::ToggleCandidateView),
            ('z', false) => Some(BoardAction::Undo.into()),
            ('z', true) | ('y', false) => Some(BoardAction::Redo.into()),
            _ => None,
        }
    }

    fn named(&self, focus: Focus) -> Option<Action> {
        let on_board = focus == Focus::Board;
        let motion = match self.key {
            "Escape" => return Some(Action::Dismiss),
            "Delete" | "Backspace" => return Some(BoardAction::Clear.into()),
            "Enter" if on_board => return Some(BoardAction::Clear.into()),
            _ if focus == Focus::Message => return None,
            "ArrowUp" => Motion::Up,
            "ArrowDown" => Motion::Down,
            "ArrowLeft" => Motion::Left,
            "ArrowRight" => Motion::Right,
            "Home" => Motion::RowStart,
            "End" => Motion::RowEnd,
            " " if on_board => Motion::Next,
            _ => return (self.code == "NumpadDecimal").then_some(BoardAction::Clear.into()),
        };
        Some(
            if self.shift { BoardAction::Extend(motion) } else { BoardAction::Move(motion) }.into(),
        )
    }

    /// The help dialog lists these.
    fn lettered(&self) -> Option<Action> {
        Some(Action::Board(match self.letter()? {
            'h' => return Some(Action::Hint),
            'p' => return Some(Action::TogglePause),
            'x' => BoardAction::Clear,
            'n' => BoardAction::TogglePencil,
            'm' => BoardAction::NextMode,
            'f' => BoardAction::FillWithColour,
            'k' => BoardAction::NextColour,
            's' => BoardAction::SetBookmark,
            't' => BoardAction::ReturnToBookmark,
            'r' => BoardAction::ReadOut(HouseKind::Row),
            'c' => BoardAction::ReadOut(HouseKind::Column),
            'b' => BoardAction::ReadOut(HouseKind::Box),
            _ => return None,
        }))
    }

    /// Shift on the top row, where it was not needed to get the digit.
    fn is_shifted_digit(&self) -> bool {
        let typed_digit =
            self.key.bytes().all(|byte| byte.is_ascii_digit()) || self.key == "Process";
        self.shift && self.code.starts_with("Digit") && !typed_digit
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
            ("1/Digit1", Some(BoardAction::Digit(digit(1)))),
            ("é/Digit2", Some(BoardAction::Digit(digit(2)))),
            ("Shift+2/Digit2", Some(BoardAction::Digit(digit(2)))),
            ("ArrowLeft/Numpad4", Some(BoardAction::Digit(digit(4)))),
            ("Process/Digit7", Some(BoardAction::Digit(digit(7)))),
            ("Alt+¡/Digit1", Some(BoardAction::DigitAs(digit(1), Mode::Mark(Layer::Struck)))),
            ("Ctrl+9/Digit9", Some(BoardAction::DigitAs(digit(9), Mode::Mark(Layer::Struck)))),
            ("Shift+End/Numpad1", Some(BoardAction::Digit(digit(1)))),
            ("Shift+§/Digit3", Some(BoardAction::DigitAs(digit(3), Mode::Mark(Layer::Corner)))),
            ("Shift+ArrowUp/ArrowUp", Some(BoardAction::Extend(Motion::Up))),
            ("à/Digit0", Some(BoardAction::Clear)),
            ("Shift+X/KeyX", Some(BoardAction::Clear)),
            ("Ctrl+z/KeyY", Some(BoardAction::Undo)),
            ("Ctrl+я/KeyZ", Some(BoardAction::Undo)),
            ("Ctrl+Shift+Z/KeyZ", Some(BoardAction::Redo)),
            ("Ctrl+y/KeyZ", Some(BoardAction::Redo)),
            ("Ctrl+0/Digit0", None),
            ("Ctrl+-/Digit6", None),
            ("Ctrl+x/KeyX", None),
            ("Alt+ArrowLeft/ArrowLeft", None),
        ] {
            assert_eq!(press(chord, Focus::Board, false), meant.map(Action::Board), "{chord}");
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
