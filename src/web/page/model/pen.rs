//! What a digit key or a tap does: the pen's mode, its colour, and the digit that it may hold.

use super::{Model, Notice, Selection};
use crate::game::{Colour, Layer};
use crate::grid::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Number,
    Mark(Layer),
    Colour,
}

pub(crate) struct Pen {
    /// Whether digits make marks rather than numbers.
    pencil: bool,
    colouring: bool,
    /// The notes to make while the automatic candidates are hidden.
    notes: Layer,
    pub colour: Colour,
    /// In digit-first entry, what each tapped cell gets.
    pub held: Option<PadKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadKey {
    Digit(Digit),
    Erase,
}

impl Pen {
    pub(super) const fn new() -> Self {
        Self {
            pencil: false,
            colouring: false,
            notes: Layer::Centre,
            colour: Colour::Blue,
            held: None,
        }
    }

    pub(super) const fn put_down(&mut self) {
        (self.pencil, self.held) = (false, None);
    }
}

impl Model {
    pub(crate) const fn mode(&self) -> Mode {
        match self.pen {
            _ if !self.is_solving() => Mode::Number,
            Pen { pencil: false, .. } => Mode::Number,
            Pen { colouring: true, .. } => Mode::Colour,
            _ => Mode::Mark(self.visible_layer()),
        }
    }

    /// Candidates and notes share a cell's space, so only one kind is in view and being edited.
    pub(super) const fn visible_layer(&self) -> Layer {
        if self.shows_candidates() { Layer::Struck } else { self.pen.notes }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        (self.pen.pencil, self.pen.colouring) = (mode != Mode::Number, mode == Mode::Colour);
        if let Mode::Mark(layer) = mode {
            self.show_candidates(layer == Layer::Struck);
            if layer != Layer::Struck {
                self.pen.notes = layer;
            }
        }
        self.announce_mode();
    }

    pub(super) fn toggle_pencil(&mut self) {
        let off = self.mode() == Mode::Number;
        self.set_mode(if off { Mode::Mark(self.visible_layer()) } else { Mode::Number });
    }

    pub(super) fn next_mode(&mut self) {
        let next = match self.mode() {
            Mode::Number if self.shows_candidates() => Mode::Mark(Layer::Struck),
            Mode::Number => Mode::Mark(Layer::Centre),
            Mode::Mark(Layer::Centre) => Mode::Mark(Layer::Corner),
            Mode::Mark(Layer::Corner | Layer::Struck) => Mode::Colour,
            Mode::Colour => Mode::Number,
        };
        self.set_mode(next);
    }

    pub(super) fn choose_colour(&mut self, colour: Colour) {
        self.pen.colour = colour;
        self.announce(colour.name().to_owned());
    }

    pub(super) fn press_pad(&mut self, key: PadKey) {
        if self.settings.digit_first {
            self.pen.held = (self.pen.held != Some(key)).then_some(key);
        } else if self.selection.cells.is_empty() {
            self.tell(Notice::no_selection().or_digit_first(self.settings));
        } else {
            self.use_key(key);
        }
    }

    /// In digit-first entry, a given lends its digit, and any other cell gets the one held.
    pub(super) fn tap(&mut self, cell: Cell) {
        self.select(Selection::only(cell));
        let board = self.phase().board();
        let given = board.digits().get(cell).filter(|_| board.given_cells().contains(cell));
        if let Some(digit) =
            given.filter(|_| self.settings.digit_first && self.mode() != Mode::Colour)
        {
            self.pen.held = Some(PadKey::Digit(digit));
            return;
        }
        match self.pen.held {
            // A second tap takes the number out again.
            Some(PadKey::Digit(digit))
                if self.mode() == Mode::Number
                    && self.phase().board().digits().get(cell) == Some(digit) =>
            {
                self.clear();
            }
            Some(key) => self.use_key(key),
            None => {}
        }
    }

    fn use_key(&mut self, key: PadKey) {
        match key {
            PadKey::Digit(digit) => self.enter(digit, self.mode()),
            PadKey::Erase => self.clear(),
        }
    }

    /// The digit whose every instance stands out.
    pub(crate) fn highlighted_digit(&self) -> Option<Digit> {
        match self.pen.held {
            Some(PadKey::Digit(digit)) => Some(digit),
            _ => self.phase().board().digits().get(self.selection.cells.single()?),
        }
    }
}
