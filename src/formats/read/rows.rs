//! Parts a run of rows into grids. It looks at the whole run first, so that a missing row is
//! reported where it is missing and never borrowed from the next grid.

use std::mem;

use super::ReadError;
use super::one_line::FEWEST_CELLS;
use super::puzzles::{Layout, Puzzles};
use super::row::{Row, is_counting};
use super::sheet::{Entry, Sheet, miscount};
use crate::grid::Cell;

/// What each kind of line adds to the gap between two rows.
pub(super) const BORDER: u8 = 1;
pub(super) const BLANK_LINE: u8 = 3;
pub(super) const HEADING: u8 = 15;

/// A longer run is read in parts of about this many rows, or cells.
pub(super) const MOST_ROWS: usize = 9 * 1024;
pub(super) const MOST_CELLS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Rows {
    run: Vec<Row>,
    cells: usize,
    gap: u8,
}

impl Rows {
    pub(super) const fn is_empty(&self) -> bool {
        self.run.is_empty()
    }

    /// Whether its writer could think it complete.
    pub(super) fn may_be_complete(&self) -> bool {
        let rows = self.run.iter().filter(|row| !row.is_rule()).count();
        self.cells > 60 && (!is_grid(&self.run) || rows >= 9 && rows % 9 < 2)
    }

    pub(super) fn widen_gap(&mut self, by: u8) {
        self.gap = (self.gap + by).min(HEADING);
    }

    pub(super) fn push(&mut self, row: Row, puzzles: &mut Puzzles) {
        self.cells += row.entries.len();
        self.run.push(Row { gap: mem::take(&mut self.gap), ..row });
        if self.run.len() > MOST_ROWS || self.cells > MOST_CELLS {
            let rest = self.run.split_off(self.last_start());
            self.close(puzzles);
            self.cells = rest.iter().map(|row| row.entries.len()).sum();
            self.run = rest;
        }
    }

    /// Where a puzzle starts late in the run, so that what is before can be read by itself.
    fn last_start(&self) -> usize {
        let half = self.run.len() / 2;
        let mut cells = 0;
        let starts = self.run.iter().enumerate().map(|(index, row)| {
            let is_in_step = cells % Cell::COUNT == 0;
            cells += if row.is_rule() { 0 } else { row.entries.len() };
            (row.gap, is_in_step, index)
        });
        starts.skip(half + 1).max().map_or(self.run.len(), |(.., index)| index)
    }

    pub(super) fn close(&mut self, puzzles: &mut Puzzles) {
        if self.run.is_empty() {
            self.gap = 0;
            return;
        }
        let Self { run: mut rows, gap, .. } = mem::take(self);
        settle_rules(&mut rows);
        if is_grid(&rows) || is_side_by_side(&rows) {
            make_gaps(&mut rows, HEADING, |row| row.entries.len() < 5);
            part(&rows, puzzles);
        } else {
            unwrap(&rows, puzzles);
        }
        if gap >= BLANK_LINE {
            puzzles.end_list();
        }
    }
}

/// Whether `rows` are rows of grids, rather than parts of wrapped lines.
fn is_grid(rows: &[Row]) -> bool {
    let count = |length| rows.iter().filter(|row| row.entries.len() == length).count();
    let is_wrapped =
        rows.len() != 9 && cells(rows) == Cell::COUNT && !rows.iter().any(|row| row.is_worded);
    let usual = [9, 10, 11, 18].map(count).into_iter().max().unwrap_or(0);
    rows.len() > 1 && usual * 2 > rows.len() && !is_wrapped && (count(9) > 1 || usual > 7)
}

/// Whether `rows` are three or more grids abreast. Three look just like lines wrapped at 27 cells,
/// so it goes by which reading has digits that clash.
fn is_side_by_side(rows: &[Row]) -> bool {
    let is_lawful = |entries: &[Entry]| Sheet::of(entries).is_ok_and(|sheet| sheet.is_lawful());
    let is_abreast = |band: &[Row]| {
        let width = band[0].entries.len();
        let is_even = band.len() == 9 && band.iter().all(|row| row.entries.len() == width);
        is_even
            && width.is_multiple_of(9)
            && width < Cell::COUNT
            && (0..width).step_by(9).all(|left| is_lawful(&nine_columns(band, left)))
    };
    let joined = || rows.iter().flat_map(|row| &row.entries).copied().collect::<Vec<_>>();
    rows.chunks(9).all(is_abreast) && !joined().chunks(Cell::COUNT).all(is_lawful)
}

fn nine_columns(rows: &[Row], left: usize) -> Vec<Entry> {
    rows.iter().flat_map(|row| &row.entries[left..][..9]).copied().collect()
}

fn cells(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.entries.len()).sum()
}

/// A line of dashes is a row only among rows that have dashes for blanks, and only if it fits.
fn settle_rules(rows: &mut Vec<Row>) {
    let others = || rows.iter().filter(|row| !row.is_rule());
    let blank = others()
        .flat_map(|row| &row.entries)
        .find(|entry| matches!(entry, Entry::Blank(_)))
        .copied();
    let is_needed =
        !others().map(|row| row.entries.len()).sum::<usize>().is_multiple_of(Cell::COUNT);
    let is_grid = others().filter(|row| row.entries.len() == 9).count() > 4;
    make_gaps(rows, BORDER, |row| {
        let fits = is_needed
            && row.entries.first().copied() == blank
            && (!is_grid || row.entries.len() == 9);
        row.is_rule() && !fits
    });
}

/// Turns the rows that pass `test` into gaps.
fn make_gaps(rows: &mut Vec<Row>, width: u8, test: impl Fn(&Row) -> bool) {
    let mut gap = 0;
    rows.retain_mut(|row| {
        let is_gap = test(row);
        gap = (gap + row.gap + if is_gap { width } else { 0 }).min(HEADING);
        if !is_gap {
            row.gap = mem::take(&mut gap);
        }
        !is_gap
    });
}

/// Parts `rows` at their widest gaps, and those parts again, until they come in nines.
fn part(rows: &[Row], puzzles: &mut Puzzles) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let pieces = || rows.chunk_by(|_, next| next.gap < widest);
    if widest == 0 || pieces().all(|piece| piece.len() < 9) {
        return in_nines(rows, puzzles);
    }
    let (mut start, mut end) = (0, 0);
    for piece in pieces() {
        if piece.len() >= 9 {
            in_nines(&rows[start..end], puzzles);
            part(piece, puzzles);
            start = end + piece.len();
        }
        end += piece.len();
    }
    in_nines(&rows[start..], puzzles);
}

/// Reads rows that no gap parts clearly.
fn in_nines(all: &[Row], puzzles: &mut Puzzles) {
    let rows = without_titles(all);
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let is_in_step = |grid: &[Row]| {
        let inner = grid[1..].iter().map(|row| row.gap);
        inner.clone().all(|gap| gap <= grid[0].gap)
            || inner.eq(rows[1..9].iter().map(|row| row.gap))
    };
    let cause = match rows.len() {
        count if count % 9 == 0 && rows.chunks(9).skip(1).all(is_in_step) => {
            return rows.chunks(9).for_each(|rows| grid(rows, puzzles));
        }
        1 => return unwrap(rows, puzzles),
        count @ ..9 => format!("only {count} rows of 9"),
        count @ ..14 => miscount(count, 9, "row"),
        count => {
            format!("{count} rows do not part into grids of 9: put a blank line after each grid")
        }
    };
    fail(rows, ReadError::over(first.line, last.line, cause), puzzles);
}

/// `rows` less the doubtful ones at either end, if that leaves whole grids.
fn without_titles(rows: &[Row]) -> &[Row] {
    let spare = rows.len() % 9;
    let fitting = (0..=spare).rev().map(|above| (above, rows.len() - (spare - above))).filter(
        |&(start, end)| {
            rows.len() > 9 && rows[..start].iter().chain(&rows[end..]).all(Row::is_doubtful)
        },
    );
    let doubts =
        |rows: &[Row]| rows.iter().filter(|row| row.entries.len() != rows[4].entries.len()).count();
    fitting.map(|(start, end)| &rows[start..end]).min_by_key(|rows| doubts(rows)).unwrap_or(rows)
}

/// Reads nine rows, which may be numbered, or hold grids side by side.
fn grid(rows: &[Row], puzzles: &mut Puzzles) {
    let width = rows[0].entries.len();
    let is_even = rows.iter().all(|row| row.entries.len() == width);
    let columns = match width {
        10 | 11 if is_even && (0..width - 9).all(|column| is_label_column(rows, column)) => {
            width - 9..width
        }
        _ if is_even && width.is_multiple_of(9) => 0..width,
        _ => {
            let (number, row) =
                (1..).zip(rows).find(|(_, row)| row.entries.len() != 9).unwrap_or((1, &rows[0]));
            let cause = format!("row {number} has {} cells, not 9", row.entries.len());
            return fail(rows, ReadError::at(row.line, cause), puzzles);
        }
    };
    for left in columns.step_by(9) {
        match Sheet::of(&nine_columns(rows, left)) {
            Ok(sheet) => puzzles.found(sheet, Layout::Grid, rows[0].line),
            Err(flaw) => {
                let row = &rows[flaw.cell.map_or(0, |cell| cell.index() / 9)];
                fail(rows, ReadError::at(row.line, flaw.cause), puzzles);
            }
        }
    }
}

/// Whether `column` numbers the rows, or has the same bullet or full stop in each.
fn is_label_column(rows: &[Row], column: usize) -> bool {
    let labels: Vec<Entry> = rows.iter().map(|row| row.entries[column]).collect();
    let first = rows[0].entries[column];
    is_counting(&labels)
        || matches!(first, Entry::Blank('-' | '*' | '.'))
            && labels.iter().all(|&label| label == first)
}

fn fail(rows: &[Row], error: ReadError, puzzles: &mut Puzzles) {
    puzzles.flaw(error);
    if rows.iter().flat_map(|row| &row.entries).any(|entry| matches!(entry, Entry::Blank(_))) {
        puzzles.expect_solution();
    }
}

/// Joins the parts of wrapped lines.
fn unwrap(mut rows: &[Row], puzzles: &mut Puzzles) {
    let mut title = 0;
    while let Some(first) = rows.first() {
        if first.gap >= BLANK_LINE {
            puzzles.end_list();
        }
        let (parts, rest) = rows.split_at(if puzzles.is_among_whole_lines() {
            1
        } else {
            parts_of_line(rows, title)
        });
        rows = rest;
        title = if parts.len() == 1 { first.entries.len() } else { 0 };
        let entries: Vec<Entry> = parts.iter().flat_map(|row| &row.entries).copied().collect();
        match Sheet::of(&entries) {
            Ok(sheet) => puzzles.found(sheet, Layout::Line, first.line),
            Err(flaw) => {
                let error = ReadError::over(first.line, parts[parts.len() - 1].line, flaw.cause);
                if parts.iter().all(is_title) && entries.len() < FEWEST_CELLS {
                    puzzles.aside(error);
                } else {
                    puzzles.flaw_in_list(error);
                }
            }
        }
    }
}

/// Whether a row that makes no puzzle is more like a number or a title than a broken one.
fn is_title(row: &Row) -> bool {
    let is_ornament = |entry: &Entry| {
        matches!(entry, Entry::Blank('-' | '*' | '_' | '?' | 'x' | 'X' | 'o' | 'O'))
    };
    row.entries.len() < FEWEST_CELLS
        && (row.entries.len() < 5 || row.is_worded || row.entries.iter().any(is_ornament))
}

/// How many of the first rows make one puzzle, whole or broken. A number that is as short as the
/// `title` above is the next title, and makes up for no missing cell.
fn parts_of_line(rows: &[Row], title: usize) -> usize {
    let length = |index: usize| rows[index].entries.len();
    let reach = |start: usize| {
        let (mut cells, mut end) = (length(start), start + 1);
        while end < rows.len()
            && (cells + length(end)).abs_diff(Cell::COUNT) < cells.abs_diff(Cell::COUNT)
        {
            cells += length(end);
            end += 1;
        }
        (end, cells == Cell::COUNT)
    };
    let (end, is_whole) = reach(0);
    // Where a shorter part comes first and more follow, it is a title or the end of a broken line.
    let is_tail = end > 1 && length(0) < length(1) && length(0) < FEWEST_CELLS;
    let has_rival = is_tail && reach(1).1;
    let is_title = rows[0].is_worded && (!is_whole || length(0) <= 10);
    let borrows_next_title = is_whole && end == 2 && length(1) < 3 && length(1) == title;
    if has_rival || is_title || borrows_next_title { 1 } else { end }
}
