//! Grids from spreadsheets and Markdown, where a blank may be an empty field, and the grid may lie
//! anywhere among empty rows and columns.

use std::mem;

use super::ReadError;
use super::csv::Csv;
use super::puzzles::{Layout, Puzzles};
use super::row::{Row, is_counting};
use super::rows::{BLANK_LINE, MOST_CELLS, MOST_ROWS, Rows};
use super::sheet::{Entry, Sheet};
use crate::grid::Cell;

/// The nine rows, or columns, of a table that a grid lies on.
type Window = [usize; 9];

/// A grid is either solid, or has an empty row or column between its boxes.
const SHAPES: [Window; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]];

/// The fields of `line`, if it is a row of a table with a cell to a field.
pub(super) fn fields(line: &str, csv: &mut Csv) -> Option<Vec<Entry>> {
    let count = |separator: &u8| memchr::memchr_iter(*separator, line.as_bytes()).count();
    let separator = b"&,;\t|".iter().copied().max_by_key(count).filter(|it| count(it) > 0)?;
    let delimited;
    let fields = if separator == b'|' {
        between_bars(line)?
    } else {
        delimited = csv.fields(without_brackets(line), separator);
        delimited
            .iter()
            .map(|field| field.trim_matches([' ', '\t', '"', '\'', '|', '[', ']']))
            .collect()
    };
    let entries: Vec<Entry> = fields.iter().map(|field| Entry::of_field(field)).collect();
    let cells = entries.iter().filter(|&&entry| is_filled(entry)).count();
    let texts = || fields.iter().zip(&entries).filter(|(_, entry)| entry.is_stray());
    let is_title = cells < 2 && texts().any(|(text, _)| text.len() > 2 && !is_label(text));
    let is_row = match entries.len() {
        // Some programs leave out the separators after a row's last digit.
        ..8 => (cells > 0 || separator != b'\t') && fields.iter().all(|field| field.len() < 2),
        _ => texts().count() <= 2 && !is_title,
    };
    is_row.then_some(entries)
}

fn is_label(text: &str) -> bool {
    text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("row"))
}

/// `line` less what makes it a row in LaTeX, YAML or a program.
fn without_brackets(line: &str) -> &str {
    let line = line.trim_matches([' ', '\\']);
    let line = line.strip_prefix("- ").filter(|item| item.starts_with('[')).unwrap_or(line);
    line.strip_prefix(['[', '{', '('])
        .map_or(line, |inner| inner.trim_end_matches([']', '}', ')', ',', ';']))
}

fn between_bars(line: &str) -> Option<Vec<&str>> {
    let mut fields: Vec<&str> = line.trim_ascii().split('|').collect();
    // LaTeX's sudoku package ends each row with a dot.
    if let ["", inner @ .., last] = &fields[..]
        && (last.is_empty() || *last == "." && inner.len() == 9)
    {
        fields = inner.into();
    } else {
        fields = line.split('|').collect();
    }
    // Double bars part the boxes.
    if fields.len() > 9 && fields.iter().filter(|field| !field.is_empty()).count() == 9 {
        fields.retain(|field| !field.is_empty());
    }
    let bare = |field| {
        let field = str::trim_ascii(field);
        field.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(field)
    };
    (fields.len() >= 8).then(|| fields.into_iter().map(bare).collect())
}

fn is_filled(entry: Entry) -> bool {
    entry != Entry::EMPTY && !entry.is_stray()
}

fn is_used(row: &Row) -> bool {
    row.entries.iter().any(|&entry| is_filled(entry))
}

/// The puzzle, if `entries` are all its cells, perhaps with its solution after them.
pub(super) fn whole_puzzle(entries: &[Entry]) -> Option<Result<Sheet, String>> {
    let (cells, rest) = entries.split_at_checked(Cell::COUNT)?;
    let is_solution =
        rest.len() == Cell::COUNT && rest.iter().all(|entry| matches!(entry, Entry::Given(_)));
    let cells = if is_solution || rest == [Entry::EMPTY] { cells } else { entries };
    Some(Sheet::of(cells).map_err(String::from))
}

#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Row>,
    cells: usize,
    gap: u8,
}

impl Table {
    pub(super) const fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn widen_gap(&mut self, by: u8) {
        self.gap = self.gap.max(by);
    }

    pub(super) fn push(&mut self, row: Row, puzzles: &mut Puzzles) {
        let is_break = self.gap >= BLANK_LINE || self.rows.len().is_multiple_of(90);
        let is_large =
            |share: usize| self.rows.len() >= MOST_ROWS / share || self.cells > MOST_CELLS / share;
        if is_large(1) || is_break && is_large(2) {
            self.close(puzzles);
        }
        self.cells += row.entries.len();
        self.rows.push(Row { gap: mem::take(&mut self.gap), ..row });
    }

    pub(super) fn close(&mut self, puzzles: &mut Puzzles) {
        if self.rows.is_empty() {
            self.gap = 0;
            return;
        }
        let mut rows: Vec<Row> =
            mem::take(self).rows.chunk_by(is_unparted).flat_map(without_labels).collect();
        let count = |test: fn(&Entry) -> bool| {
            rows.iter()
                .filter(|row| !row.is_rule())
                .flat_map(|row| &row.entries)
                .filter(|entry| test(entry))
                .count()
        };
        let written = count(|entry| matches!(entry, Entry::Blank(mark) if *mark != ' '));
        let is_gapless = count(|entry| *entry == Entry::EMPTY) == 0
            && rows.iter().all(|row| row.entries.len() > 7);
        if written > 8 || is_gapless || rows.len() < 3 {
            return close_up(rows, puzzles);
        }
        rows.retain(|row| !row.is_rule());
        let (mut start, mut end) = (0, 0);
        // A blank line parts two tables, unless it has strayed into one.
        for piece in rows.chunk_by(is_unparted) {
            if piece.len() >= 9 {
                find_grids(&rows[start..end], puzzles);
                start = end;
            }
            end += piece.len();
            if end - start >= 9 {
                find_grids(&rows[start..end], puzzles);
                start = end;
            }
        }
        find_grids(&rows[start..], puzzles);
    }
}

const fn is_unparted(_: &Row, next: &Row) -> bool {
    next.gap < BLANK_LINE
}

/// `table` less a first row, and a first column, that only count the others.
fn without_labels(table: &[Row]) -> Vec<Row> {
    let mut rows = table.to_vec();
    let mut top = rows.iter().position(is_used).unwrap_or(0);
    let has_tenth_row = !rows.len().is_multiple_of(9) && rows.get(top + 9).is_some_and(is_used);
    let labels = || rows[top].entries.iter().copied().filter(|&entry| is_filled(entry));
    if has_tenth_row && is_counting(&labels().collect::<Vec<_>>()) {
        rows.drain(..=top);
        rows[0].gap = table[0].gap;
        top = 0;
    }
    if let Some(grid) = rows.get_mut(top..top + 9)
        && let Some(labels) = label_column(grid)
    {
        for row in grid {
            row.entries.drain(..=labels);
        }
    }
    rows
}

/// The column that counts the rows of `grid`, unless it is the first of a full grid.
fn label_column(grid: &[Row]) -> Option<usize> {
    let left = grid[0].entries.iter().position(|&entry| is_filled(entry))?;
    let width = grid.iter().map(|row| row.entries.len()).max()? - left;
    let is_full = grid
        .iter()
        .all(|row| (0..10).all(|column| is_filled(entry(row, left + column)) == (column < 9)));
    let column: Vec<Entry> = grid.iter().map(|row| entry(row, left)).collect();
    ((10..18).contains(&width) && !is_full && is_counting(&column)).then_some(left)
}

/// Where blanks are written out, empty fields are only spacing, and these are ordinary rows.
fn close_up(table: Vec<Row>, puzzles: &mut Puzzles) {
    let mut rows = Rows::default();
    for mut row in table {
        row.entries.retain(|&entry| entry != Entry::EMPTY);
        if row.entries.iter().filter(|entry| !entry.is_stray()).count() == 9 {
            row.entries.retain(|entry| !entry.is_stray());
        }
        rows.widen_gap(row.gap);
        if row.entries.is_empty() {
            rows.widen_gap(BLANK_LINE);
        } else {
            rows.push(row, puzzles);
        }
    }
    rows.close(puzzles);
}

fn entry(row: &Row, column: usize) -> Entry {
    row.entries.get(column).copied().unwrap_or(Entry::EMPTY)
}

fn find_grids(rows: &[Row], puzzles: &mut Puzzles) {
    let used: Vec<bool> = rows.iter().map(is_used).collect();
    let mut top = 0;
    while let Some(first) = (top..rows.len()).find(|&index| used[index]) {
        top = band(rows, &windows(&used, top), puzzles).unwrap_or_else(|cause| {
            let end = (first + 8..rows.len()).find(|&index| !used[index]).unwrap_or(rows.len());
            let cause = cause.unwrap_or_else(|| match end - top {
                count @ ..9 => format!("only {count} rows of 9"),
                _ => "the digits do not lie in 9 rows of 9 columns".into(),
            });
            puzzles.flaw(ReadError::over(rows[first].line, rows[end - 1].line, cause));
            puzzles.expect_solution();
            end
        });
    }
}

/// Reads the grids that lie side by side on one of `heights`, and returns the row after them.
fn band(rows: &[Row], heights: &[Window], puzzles: &mut Puzzles) -> Result<usize, Option<String>> {
    let mut heights = heights.to_vec();
    let mut used: Vec<Vec<bool>> = heights.iter().map(|down| used_columns(rows, down)).collect();
    let mut left = 0;
    loop {
        let mut placings = Vec::new();
        for (index, down) in heights.iter().enumerate() {
            for across in windows(&used[index], left) {
                let cells =
                    down.iter().flat_map(|&row| across.map(|column| entry(&rows[row], column)));
                let blanked = cells.map(|entry| {
                    if let Entry::Blank('0' | '.') = entry { Entry::EMPTY } else { entry }
                });
                placings.push((
                    index,
                    across[8],
                    Sheet::of(&blanked.collect::<Vec<_>>()).map_err(String::from),
                ));
            }
        }
        let (index, right, sheet) = choose(placings)?;
        let down = heights[index];
        check_widths(&down.map(|row| &rows[row]))?;
        puzzles.found(sheet?, Layout::Grid, rows[down[0]].line);
        left = right + 1;
        if !used[index][left..].contains(&true) {
            return Ok(down[8] + 1);
        }
        (heights, used) = (vec![down], vec![used.swap_remove(index)]);
    }
}

type Placing = (usize, usize, Result<Sheet, String>);

/// The only way that the grid can lie. A shift across the boxes nearly always makes digits clash.
fn choose(mut placings: Vec<Placing>) -> Result<Placing, Option<String>> {
    let is_lawful = |(.., sheet): &Placing| sheet.as_ref().is_ok_and(Sheet::is_lawful);
    if placings.iter().any(is_lawful) {
        placings.retain(is_lawful);
    }
    placings.dedup_by(|next, first| next.2 == first.2);
    if placings.len() > 1 && placings[0].2.is_ok() {
        return Err(Some(
            "empty rows or columns hide where the grid's edges are: write 0 in its corners".into(),
        ));
    }
    placings.into_iter().next().ok_or(None)
}

fn used_columns(rows: &[Row], down: &Window) -> Vec<bool> {
    let width = down.iter().map(|&row| rows[row].entries.len()).fold(9, usize::max);
    (0..width).map(|column| down.iter().any(|&row| is_filled(entry(&rows[row], column)))).collect()
}

/// Rows differ in width only where each stops at its last digit. Otherwise a separator is missing
/// or spare, and the digits after it are in the wrong columns.
fn check_widths(rows: &[&Row]) -> Result<(), String> {
    let widths: Vec<usize> = rows.iter().map(|row| row.entries.len()).collect();
    let usual = widths
        .iter()
        .copied()
        .max_by_key(|width| widths.iter().filter(|&other| other == width).count());
    let is_trimmed = |row: &Row| row.entries.last() != Some(&Entry::EMPTY) || !is_used(row);
    // Pasted text often loses the tabs at its very end.
    let is_odd = |&(index, row): &(usize, &&Row)| {
        let width = Some(row.entries.len());
        let is_cut_short = index == 8 && is_trimmed(row) && width < usual;
        width != usual && !is_cut_short
    };
    match rows.iter().enumerate().find(is_odd) {
        Some((index, row)) if !rows.iter().all(|row| is_trimmed(row)) => Err(format!(
            "row {} has {} cells, not {}",
            index + 1,
            row.entries.len(),
            usual.unwrap_or(9)
        )),
        _ => Ok(()),
    }
}

/// Every way that nine lines from `from` on can hold the first used one, and end at an edge.
fn windows(used: &[bool], from: usize) -> Vec<Window> {
    let Some(first) = (from..used.len()).find(|&index| used[index]) else { return Vec::new() };
    let mut windows = Vec::new();
    for shape in SHAPES {
        for start in from.max(first.saturating_sub(3))..=first {
            let window = shape.map(|offset| start + offset);
            let end = window[8] + 1;
            let is_stacked = start == from && (used.len() - start).is_multiple_of(9);
            let has_edge = end <= used.len() && (used.get(end) != Some(&true) || is_stacked);
            if has_edge && (start..end).all(|index| window.contains(&index) || !used[index]) {
                windows.push(window);
            }
        }
    }
    windows
}
