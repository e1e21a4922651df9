//! Puzzles that are one word of a line, among any ratings, hashes, solutions, prose or link.

use super::csv::Csv;
use super::prose::{count, is_letter, names_solution, runs};
use super::sheet::{Entry, Sheet, is_cell};
use super::{hodoku, sukaku};
use crate::formats::read_fragment;
use crate::grid::{Cell, Grid};

/// A word with fewer cells than this is not taken for a puzzle, even a damaged one.
pub(super) const FEWEST_CELLS: usize = 25;

const ROUNDED: &str = "a spreadsheet has rounded the puzzle as a number: format its column as text";

pub(super) type Reading = Result<Sheet, String>;

/// What `line` has in the way of puzzles, whole or damaged, less their solutions.
pub(super) fn read(line: &str) -> Vec<Reading> {
    if let Some(givens) = leading_puzzle(line) {
        return vec![Ok(givens.into())];
    } else if let Some(reading) = hodoku::read(line) {
        return vec![reading];
    }
    let is_link = line.contains("://") || line.contains("#p=") || line.contains("www.");
    let decoded = is_link.then(|| link_text(line));
    let line = decoded.as_deref().unwrap_or(line);
    let mut readings: Vec<Reading> = line.split("#p=").skip(1).filter_map(own_link).collect();
    if readings.is_empty() {
        let is_tabular = line.contains([',', ';', '\t']);
        let words = runs(line, |found| is_cell(found) || is_letter(found) || found == '+');
        // Addresses are full of long numbers.
        let is_address = is_link || line.contains('@') && line.contains(':');
        let words = words.filter(|word| word.len() > 60 || !is_address);
        readings.extend(words.filter_map(|word| read_word(word, is_tabular)));
    }
    readings.dedup();
    if readings.len() > 1 {
        drop_companions(&mut readings);
    }
    readings
}

/// The commonest line of large files, at speed: a puzzle, then at most a solution and short fields.
fn leading_puzzle(line: &str) -> Option<Grid> {
    let (cells, rest) = line.split_at_checked(Cell::COUNT)?;
    let givens = Grid::from_clean_line(cells.as_bytes())?;
    let is_solution =
        |word: &str| word.bytes().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'));
    let has_no_other =
        rest.len() < 60 || rest.len() < 140 && rest.get(1..=Cell::COUNT).is_some_and(is_solution);
    let is_whole_field = rest.starts_with([',', ';', ':', '\t', ' ']);
    let has_blanks = givens.values().contains(&0);
    (is_whole_field && has_no_other && has_blanks && !is_rounded(cells)).then_some(givens)
}

/// Keeps only the puzzles of a line that also has solutions, or long numbers of other kinds.
fn drop_companions(readings: &mut Vec<Reading>) {
    let is_puzzle = |reading: &Reading| reading.as_ref().is_ok_and(|sheet| !sheet.is_full());
    let is_full = |reading: &Reading| reading.as_ref().is_ok_and(Sheet::is_full);
    let puzzles = readings.iter().filter(|reading| is_puzzle(reading)).count();
    if puzzles == 1 {
        readings.retain(is_puzzle);
    } else if !readings.iter().all(is_full) {
        readings.retain(|reading| !is_full(reading));
        if puzzles == 0 {
            readings.truncate(1);
        }
    }
}

fn own_link(fields: &str) -> Option<Reading> {
    let fields = fields.split([' ', '\t', ']', '"', '<', '>', ',']).next().unwrap_or(fields);
    (fields.len() >= FEWEST_CELLS).then(|| {
        let (givens, position) =
            read_fragment(&format!("#p={fields}")).map_err(|error| error.to_string())?;
        let mut sheet = Sheet::from(givens);
        if let Some(position) = position {
            sheet.state = *position.grid();
            position
                .open_cells()
                .iter()
                .for_each(|cell| *sheet.marks_mut(cell) = position.candidates(cell));
        }
        Ok(sheet)
    })
}

/// `line` with its percent escapes undone, and its question marks no longer like blanks.
fn link_text(line: &str) -> String {
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(['%', '?']) {
        let code = after.get(..2).filter(|_| rest[before.len()..].starts_with('%'));
        let byte = code.and_then(|code| u8::from_str_radix(code, 16).ok());
        text += before;
        text.push(byte.map_or('/', char::from));
        rest = &after[byte.map_or(0, |_| 2)..];
    }
    text + rest
}

fn read_word(word: &str, is_tabular: bool) -> Option<Reading> {
    if is_scientific(word) || is_tabular && is_rounded(word) {
        return Some(Err(ROUNDED.into()));
    } else if let Some(givens) = Grid::from_clean_line(word.as_bytes()) {
        return Some(Ok(givens.into()));
    } else if !resembles_puzzle(word) {
        return None;
    }
    let hint = if is_tabular && has_lost_zeros(word) {
        ": a spreadsheet may have dropped its leading zeros"
    } else {
        ""
    };
    sukaku::read(word).or_else(|| Some(Sheet::of(&entries(word)).map_err(|flaw| flaw.cause + hint)))
}

fn resembles_puzzle(word: &str) -> bool {
    if word.len() < FEWEST_CELLS {
        return false;
    }
    let count = |test: fn(char) -> bool| count(word, test);
    let cells = count(|found| is_cell(found) || found == '+');
    let is_near_length = word.len().abs_diff(Cell::COUNT) <= 3;
    let is_hex = word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_hash = is_hex && count(is_letter) > 1 && !is_near_length;
    let is_rule = count(|found| found.is_ascii_digit()) < 5 && !is_near_length
        || !word.contains(|found| matches!(found, '0'..='9' | '.' | 'x' | 'X'));
    let is_mostly_cells = cells * 4 >= word.chars().count() * 3;
    cells >= FEWEST_CELLS && is_mostly_cells && !is_hash && !is_rule
}

/// The cells of `word`, less any emphasis, final full stop or marks between the rows.
fn entries(word: &str) -> Vec<Entry> {
    let mut entries = hodoku::entries(word);
    let spare = entries.len().saturating_sub(Cell::COUNT);
    let is_apart =
        |mark: u8, count| word.bytes().filter(|&byte| byte == mark).take(3).count() == count;
    match word.as_bytes() {
        [b'*', b'*', .., b'*', b'*'] | [b'_', b'_', .., b'_', b'_'] if spare == 4 => {
            entries = entries[2..][..Cell::COUNT].into();
        }
        [mark @ (b'*' | b'_'), .., last] if spare == 2 && mark == last && is_apart(*mark, 2) => {
            entries = entries[1..][..Cell::COUNT].into();
        }
        [.., b'.', b'a'..=b'w', b'a'..=b'z', b'a'..=b'z'] if spare == 4 => {
            entries.truncate(Cell::COUNT);
        }
        [.., mark @ (b'.' | b'?')] if spare == 1 && is_apart(*mark, 1) => {
            _ = entries.pop();
        }
        _ if spare == 8
            && matches!(entries[9], Entry::Blank('-' | '_' | '.') | Entry::Stray('+'))
            && entries.iter().skip(9).step_by(10).all(|&mark| mark == entries[9]) =>
        {
            entries = entries.chunks(10).flat_map(|row| &row[..9]).copied().collect();
        }
        _ => {}
    }
    entries
}

/// Whether `word` is a number of about 81 digits in the form `4.30021E+78`.
fn is_scientific(word: &str) -> bool {
    let Some((digits, power)) =
        word.get(..word.len().min(30)).and_then(|it| it.split_once(['E', 'e']))
    else {
        return false;
    };
    (power.starts_with('+') || digits.contains('.'))
        && digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        && power.parse().is_ok_and(|power: u8| (50..=81).contains(&power))
}

/// Whether `word` is what is left of a number that was kept to about fifteen figures.
fn is_rounded(word: &str) -> bool {
    let figures = word.trim_end_matches('0');
    word.len() > 60
        && (9..=17).contains(&figures.len())
        && has_only_digits(figures)
        && !word.starts_with('0')
}

fn has_lost_zeros(word: &str) -> bool {
    word.len() < Cell::COUNT
        && has_only_digits(word)
        && !word.starts_with('0')
        && word.contains('0')
}

fn has_only_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The column of a table that its header says holds solutions.
#[derive(Clone, Copy)]
pub(super) struct SolutionColumn {
    separator: u8,
    index: usize,
    columns: usize,
}

impl SolutionColumn {
    pub(super) fn of_header(line: &str, csv: &mut Csv) -> Option<Self> {
        let separator = b"\t;,".iter().copied().find(|byte| line.as_bytes().contains(byte))?;
        let fields = csv.fields(line, separator);
        let names: Vec<&str> = fields.iter().map(|name| name.trim_matches([' ', '"'])).collect();
        let is_puzzle = |name: &&str| {
            let name = name.to_ascii_lowercase();
            ["puzzle", "quiz", "question", "problem"].iter().any(|start| name.starts_with(start))
        };
        let index = names.iter().position(|name| names_solution(name))?;
        names.iter().any(is_puzzle).then_some(Self { separator, index, columns: names.len() })
    }

    /// Whether the only puzzle-like field of `line` is in this column.
    pub(super) fn stands_alone(self, line: &str, csv: &mut Csv) -> bool {
        let fields = csv.fields(line, self.separator);
        fields.len().abs_diff(self.columns) < 2
            && fields
                .iter()
                .enumerate()
                .all(|(index, field)| (index == self.index) == (field.len() > 60))
    }
}
