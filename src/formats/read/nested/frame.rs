//! Finds the boards among nested values.

use std::mem;

use crate::formats::read::ReadError;
use crate::formats::read::one_line::{self, FEWEST_CELLS, Reading};
use crate::formats::read::prose::names_solution;
use crate::formats::read::puzzles::{Layout, Puzzles};
use crate::formats::read::row::Row;
use crate::formats::read::sheet::{Entry, Sheet, digit_set, miscount};
use crate::grid::{Cell, DigitSet, Grid};

/// More items than any board has are counted no further.
const MOST_ITEMS: usize = 1000;

/// What a key says of its value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Unknown,
    Puzzle,
    Candidates,
    Solution,
}

impl Role {
    fn of(key: &str) -> Self {
        match &*key.to_ascii_lowercase() {
            "puzzle" | "givens" | "clues" | "quiz" | "question" | "initial" | "original" => {
                Self::Puzzle
            }
            "candidates" | "pencilmarks" | "notes" => Self::Candidates,
            key if names_solution(key) => Self::Solution,
            _ => Self::Unknown,
        }
    }
}

struct Board {
    reading: Reading,
    role: Role,
    first: u64,
    last: u64,
}

impl Board {
    fn give(self, puzzles: &mut Puzzles) {
        if self.role == Role::Solution {
            puzzles.announce_solution();
        }
        match self.reading {
            Ok(sheet) => puzzles.found(sheet, Layout::Structured, self.first),
            Err(cause) => puzzles.flaw(ReadError::over(self.first, self.last, cause)),
        }
    }

    fn is_puzzle(&self) -> bool {
        !matches!(self.role, Role::Candidates | Role::Solution)
            && !self.reading.as_ref().is_ok_and(Sheet::is_full)
    }
}

/// An array or an object that is still open.
#[derive(Default)]
struct Frame {
    line: u64,
    /// The role of the member under way, and how many arrays lie between here and its key.
    role: Role,
    depth: usize,
    is_object: bool,
    is_in_object: bool,
    is_list: bool,
    cells: Vec<Entry>,
    rows: Vec<Vec<Entry>>,
    /// The boards among an object's members, which are weighed together.
    boards: Vec<Board>,
}

#[derive(Default)]
pub(super) struct Frames(Vec<Frame>);

impl Frames {
    pub(super) const fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn open(&mut self, line: u64) {
        let (role, depth, is_in_object) = self
            .0
            .last()
            .map_or((Role::Unknown, 1, false), |it| (it.role, it.depth + 1, it.is_in_object));
        self.0.push(Frame { line, role, depth, is_in_object, ..Frame::default() });
    }

    pub(super) fn key(&mut self, key: &str) {
        if let Some(frame) = self.0.last_mut() {
            (frame.role, frame.depth, frame.is_object, frame.is_in_object) =
                (Role::of(key), 0, true, true);
        }
    }

    pub(super) fn value(&mut self, text: &str, line: u64, puzzles: &mut Puzzles) {
        let Some(frame) = self.0.last_mut() else { return };
        let role = frame.role;
        let mut readings = read_string(text);
        let is_wanted =
            if frame.is_object { role == Role::Puzzle && text.len() > 8 } else { frame.is_list };
        if readings.is_empty() && is_wanted {
            readings.push(Err(format!("\"{text:.20}\" is not a puzzle")));
        }
        if readings.is_empty() && !frame.is_object {
            frame.push_item(text);
        }
        for reading in readings {
            self.add(Board { reading, role, first: line, last: line }, puzzles);
        }
    }

    pub(super) fn close(&mut self, line: u64, puzzles: &mut Puzzles) {
        let Some(mut frame) = self.0.pop() else { return };
        if frame.is_object {
            return give_members(frame.boards, puzzles);
        }
        // Each cell's candidates may be a list of their own.
        let holds_lists = frame.depth == 2 || frame.rows.len() == Cell::COUNT;
        if frame.role == Role::Candidates && holds_lists && !frame.rows.is_empty() {
            frame.cells =
                mem::take(&mut frame.rows).iter().map(|list| Entry::Marks(united(list))).collect();
        }
        let parent = self.0.last_mut().filter(|parent| !parent.is_object);
        match parent {
            Some(parent) if frame.is_row() => parent.push_row(frame.cells),
            _ if frame.is_board() => {
                self.add(
                    Board {
                        reading: frame.read(),
                        role: frame.role,
                        first: frame.line,
                        last: line,
                    },
                    puzzles,
                );
            }
            _ => {}
        }
    }

    /// Gives up the boards that were whole when the text broke off.
    pub(super) fn salvage(self, puzzles: &mut Puzzles) {
        self.0.into_iter().for_each(|frame| give_members(frame.boards, puzzles));
    }

    fn add(&mut self, board: Board, puzzles: &mut Puzzles) {
        match self.0.last_mut() {
            Some(object) if object.is_object => {
                // An object with this many is a collection under names.
                if object.boards.len() == MOST_ITEMS {
                    give_members(mem::take(&mut object.boards), puzzles);
                }
                object.boards.push(board);
            }
            Some(list) => {
                list.is_list = true;
                if board.role != Role::Candidates {
                    board.give(puzzles);
                }
            }
            None => board.give(puzzles),
        }
    }
}

impl Frame {
    fn push_item(&mut self, text: &str) {
        // NumPy prints whole numbers as `5.`.
        let text = if let [b'0'..=b'9', b'.'] = text.as_bytes() { &text[..1] } else { text };
        let row =
            (text.len() > 6 && self.role != Role::Candidates).then(|| Row::read(0, text)).flatten();
        match (row, Entry::of_field(text)) {
            (Some(row), _) => self.push_row(row.entries),
            _ if self.cells.len() == MOST_ITEMS => {}
            (None, _) if self.role == Role::Candidates && text.is_empty() => {
                self.cells.push(Entry::Marks(DigitSet::EMPTY));
            }
            (None, _) if self.role == Role::Candidates => {
                self.cells.push(digit_set(text).map_or(Entry::EMPTY, Entry::Marks));
            }
            (None, Entry::Blank(_)) => self.cells.push(Entry::EMPTY),
            (None, entry) => self.cells.push(entry),
        }
    }

    fn push_row(&mut self, row: Vec<Entry>) {
        if self.rows.len() < MOST_ITEMS {
            self.rows.push(row);
        }
    }

    fn is_row(&self) -> bool {
        self.rows.is_empty() && !self.is_list && self.cells.len() < FEWEST_CELLS
    }

    /// Whether it was meant for a board. Objects have many other arrays in them.
    fn is_board(&self) -> bool {
        let cells =
            self.rows.iter().flatten().chain(&self.cells).filter(|entry| !entry.is_stray()).count();
        let is_likely =
            !self.is_in_object || self.role == Role::Puzzle || (60..100).contains(&cells);
        cells > 0 && !self.is_list && is_likely
    }

    fn read(&self) -> Reading {
        if !self.rows.is_empty() && (self.rows.len() != 9 || !self.cells.is_empty()) {
            return Err(miscount(self.rows.len() + self.cells.len(), 9, "row")
                .replace(", 0 too many", ", not all arrays"));
        } else if let Some((number, row)) = (1..).zip(&self.rows).find(|(_, row)| row.len() != 9) {
            return Err(format!("row {number} has {} cells, not 9", row.len()));
        }
        let entries: Vec<Entry> = self.rows.iter().flatten().chain(&self.cells).copied().collect();
        if self.role == Role::Candidates && entries.len() == Cell::COUNT {
            let mut sheet = Sheet::from(Grid::EMPTY);
            Cell::all().zip(entries).for_each(|(cell, entry)| sheet.set(cell, entry));
            return Ok(sheet);
        }
        Ok(Sheet::of(&entries)?)
    }
}

/// The puzzles in a string, which may have its rows parted by spaces or escaped line ends.
fn read_string(text: &str) -> Vec<Reading> {
    if text.len() < FEWEST_CELLS {
        return Vec::new();
    }
    let readings = one_line::read(text);
    let spaced = readings
        .is_empty()
        .then(|| Row::read(0, text))
        .flatten()
        .filter(|row| row.entries.len() > 60);
    spaced.map_or(readings, |row| vec![Sheet::of(&row.entries).map_err(String::from)])
}

fn united(list: &[Entry]) -> DigitSet {
    let marks =
        |entry: &Entry| if let Entry::Marks(marks) = entry { *marks } else { DigitSet::EMPTY };
    // Other programs write an empty list for a cell that the player has not marked.
    list.iter().map(marks).reduce(|all, marks| all | marks).unwrap_or(DigitSet::ALL)
}

/// Gives the puzzles among an object's boards, with their progress and without their solutions.
fn give_members(mut boards: Vec<Board>, puzzles: &mut Puzzles) {
    let named = boards.iter().position(|board| board.role == Role::Puzzle);
    let only = || {
        boards
            .iter()
            .position(Board::is_puzzle)
            .filter(|_| boards.iter().filter(|it| it.is_puzzle()).count() == 1)
    };
    let Some(index) = named.or_else(only) else {
        let has_puzzle = boards.iter().any(Board::is_puzzle);
        let wanted = boards
            .into_iter()
            .filter(|it| it.is_puzzle() || !has_puzzle && it.role != Role::Candidates);
        return wanted.for_each(|board| board.give(puzzles));
    };
    let mut puzzle = boards.remove(index);
    boards.retain(|other| {
        let is_state = other.role == Role::Unknown && named.is_some();
        match (&mut puzzle.reading, &other.reading) {
            (Ok(sheet), Ok(marks)) if other.role == Role::Candidates => {
                sheet.marks.clone_from(&marks.marks);
            }
            (Ok(sheet), Ok(state)) if is_state && state.has_digits_of(&sheet.givens) => {
                sheet.state = state.state;
            }
            (Ok(_), Err(_)) if other.role == Role::Candidates => return true,
            _ => return other.is_puzzle(),
        }
        false
    });
    [puzzle].into_iter().chain(boards).for_each(|board| board.give(puzzles));
}
