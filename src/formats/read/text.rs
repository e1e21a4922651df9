//! Recognises each line, and hands it to the format that it belongs to.

use super::csv::Csv;
use super::markup::{self, Markup, Piece};
use super::nested::{self, Nested};
use super::one_line::{self, Reading, SolutionColumn};
use super::puzzles::{Layout, Puzzles};
use super::row::{self, Row};
use super::rows::{BLANK_LINE, BORDER, HEADING, Rows};
use super::sadman::{self, Section};
use super::sheet::{Entry, Sheet, is_cell};
use super::table::{self, Table};
use super::wrapped::{self, Scatter};
use super::{LONGEST_LINE, Outcome, ReadError, opensudoku, prose, tidy};
use crate::grid::Cell;

#[derive(Default)]
pub(super) struct Text {
    puzzles: Puzzles,
    rows: Rows,
    table: Table,
    csv: Csv,
    nested: Nested,
    /// Once a text has shown a tag, all the rest of it is markup.
    markup: Option<Markup>,
    section: Option<Section>,
    /// A line of words that ends in what may be the start of a wrapped puzzle.
    stub: Option<(u64, String)>,
    scatter: Scatter,
    solutions: Option<SolutionColumn>,
    /// Whether the last one-line puzzle had a number or a rating beside it.
    has_columns: bool,
    last_line: u64,
}

impl Text {
    pub(super) fn outcomes(&mut self) -> impl Iterator<Item = Outcome> {
        let ready = if self.scatter.is_possible() { 0 } else { self.puzzles.ready.len() };
        self.puzzles.ready.drain(..ready)
    }

    /// Whether a clean line can go straight out, with nothing here needing to see it.
    #[inline]
    pub(super) fn is_in_plain_list(&self) -> bool {
        let is_in_document = self.nested.is_open() || self.markup.is_some();
        let is_waiting = self.puzzles.is_holding() || self.stub.is_some();
        self.puzzles.is_in_plain_list() && !self.is_in_grid() && !is_in_document && !is_waiting
    }

    pub(super) fn is_holding(&self) -> bool {
        self.rows.may_be_complete()
            || self.table.len() >= 9
            || self.stub.is_some()
            || !self.puzzles.ready.is_empty()
            || self.puzzles.is_holding() && !self.is_in_grid()
    }

    fn is_in_grid(&self) -> bool {
        !self.rows.is_empty() || self.table.len() > 0 || self.section.is_some()
    }

    /// Gives up all that is waiting on later lines.
    pub(super) fn release(&mut self) {
        self.scatter.rule_out();
        if let Some((number, line)) = self.stub.take() {
            self.recognise(number, &line);
        }
        self.close_grids();
        self.puzzles.release();
    }

    pub(super) fn finish(&mut self) {
        if let Some((givens, line)) = self.scatter.puzzle() {
            *self = Self::default();
            self.puzzles.found(givens.into(), Layout::Line, line);
        }
        self.close_section();
        self.puzzles.restore_lone_solution();
        self.release();
        self.nested.abandon(&mut self.puzzles);
        if self.markup.as_ref().is_some_and(Markup::is_in_tag) {
            self.puzzles
                .flaw(ReadError::at(self.last_line, "the text breaks off inside a tag".into()));
        }
        self.puzzles.finish();
    }

    pub(super) fn line(&mut self, number: u64, raw: &str) {
        self.last_line = number;
        let mut text = tidy::characters(raw);
        if !raw.is_ascii() && raw.contains(tidy::EM_DASH) && is_short_of_cells(&text, &mut self.csv)
        {
            text = tidy::characters(&raw.replace(tidy::EM_DASH, "--")).into_owned().into();
        }
        let line = if self.markup.as_ref().is_some_and(Markup::is_in_tag) {
            &text
        } else {
            tidy::margins(&text)
        };
        self.scatter.push(number, line);
        if self.markup.is_some() || self.opens_markup(line) {
            self.feed_markup(number, &[line, "\n"].concat());
        } else {
            self.unwrap(number, line);
        }
    }

    /// Takes part of a line that is too long to hold. Returns false if its format cannot do that.
    pub(super) fn piece(&mut self, number: u64, raw: &str, is_first: bool) -> bool {
        let text = tidy::characters(raw);
        let opens_nested =
            || text.trim_ascii_start().starts_with(['[', '{']) || nested::start(&text).is_some();
        self.last_line = number;
        self.scatter.rule_out();
        if self.markup.is_some() || is_first && self.opens_markup(&text) {
            self.feed_markup(number, &text);
        } else if !is_first || self.nested.is_open() {
            self.nested.feed(number, &text, &mut self.puzzles);
        } else if opens_nested() {
            self.release();
            self.nested.feed(number, &text, &mut self.puzzles);
        } else {
            self.release();
            self.puzzles
                .flaw_in_list(ReadError::at(number, format!("longer than {LONGEST_LINE} bytes")));
            return false;
        }
        true
    }

    /// In a list of one-line puzzles, a stray tag is one bad line and must not swallow the rest.
    fn opens_markup(&self, line: &str) -> bool {
        let is_stray = self.puzzles.is_in_plain_list() && !line.starts_with("<?xml");
        markup::opens(line) && !self.nested.is_open() && !is_stray
    }

    fn feed_markup(&mut self, number: u64, text: &str) {
        for piece in self.markup.get_or_insert_default().feed(text) {
            match piece {
                Piece::Line(line) => self.unwrap(number, &tidy::characters(&line)),
                Piece::Game(data) => {
                    let cells = || Entry::each(data.trim_ascii());
                    let reading =
                        opensudoku::read(&data).unwrap_or_else(|| Ok(Sheet::of(&cells())?));
                    self.release();
                    self.give(number, reading, Layout::Structured);
                }
            }
        }
    }

    /// Rejoins a puzzle that was wrapped in the middle of a sentence or a link.
    fn unwrap(&mut self, number: u64, line: &str) {
        if let Some((above, start)) = self.stub.take() {
            if let Some(whole) = wrapped::joined(&start, line) {
                self.recognise(above, &whole);
                return self.puzzles.set_whole_lines(false);
            }
            self.recognise(above, &start);
        }
        let is_stub = wrapped::is_stub(line, !self.rows.is_empty());
        let is_in_list = self.puzzles.is_among_whole_lines() && !line.contains(' ');
        if is_stub && !is_in_list && !self.nested.is_open() && !prose::is_comment(line) {
            self.stub = Some((number, line.into()));
        } else {
            self.recognise(number, line);
        }
    }

    fn recognise(&mut self, number: u64, line: &str) {
        if self.continue_nested(number, line) || self.continue_section(number, line) {
            return;
        }
        if prose::is_comment(line) || prose::is_total(line) {
            self.widen_gap(HEADING);
        } else if let Some(start) = nested::start(line) {
            self.start_nested(number, start);
        } else {
            self.recognise_words(number, line);
        }
    }

    fn start_nested(&mut self, number: u64, value: &str) {
        self.close_grids();
        let (is_in_list, ready) = (self.puzzles.is_in_plain_list(), self.puzzles.ready.len());
        self.nested.feed(number, &[value, "\n"].concat(), &mut self.puzzles);
        let was_barren = !self.nested.is_open() && self.puzzles.ready.len() == ready;
        if is_in_list && was_barren {
            self.refuse_in_list(number, value);
        } else {
            self.puzzles.end_list();
        }
    }

    /// Looks for puzzles that are one word each, and failing that for cells.
    fn recognise_words(&mut self, number: u64, line: &str) {
        let mut readings = one_line::read(line);
        if readings.iter().any(Result::is_ok) {
            return self.give_line(number, line, readings);
        }
        readings.truncate(1);
        match readings.pop().filter(|_| !wrapped::is_in_parts(line, self.has_columns)) {
            Some(Err(cause)) if prose::is_numbered_title(line) => {
                self.close_grids();
                self.puzzles.aside(ReadError::at(number, cause));
            }
            Some(damaged) => self.give_line(number, line, vec![damaged]),
            None => self.recognise_cells(number, line),
        }
    }

    fn continue_nested(&mut self, number: u64, line: &str) -> bool {
        if self.nested.is_open() && self.nested.is_broken_by(line) {
            self.nested.abandon(&mut self.puzzles);
        }
        let is_open = self.nested.is_open();
        if is_open {
            self.nested.feed(number, &[line, "\n"].concat(), &mut self.puzzles);
        }
        is_open
    }

    fn continue_section(&mut self, number: u64, line: &str) -> bool {
        if let Some(name) = sadman::heading(line) {
            self.close_grids();
            self.close_section();
            self.section = Section::open(&name, number, &mut self.puzzles);
            return true;
        }
        let Some(section) = &mut self.section else { return false };
        let is_taken = section.takes(line);
        if !is_taken || section.push(line) {
            self.close_section();
        }
        is_taken
    }

    fn recognise_cells(&mut self, number: u64, line: &str) {
        if let Some(entries) =
            table::fields(line, &mut self.csv).or_else(|| self.trimmed_fields(line))
        {
            self.rows.close(&mut self.puzzles);
            if let Some(reading) = table::whole_puzzle(&entries) {
                self.give_line(number, line, vec![reading]);
            } else {
                self.table.push(Row::new(number, entries), &mut self.puzzles);
            }
            return;
        } else if line.trim_ascii().is_empty() {
            return self.widen_gap(BLANK_LINE);
        }
        let row = Row::read(number, line).filter(|_| !prose::is_date(line));
        let drawn = Some(row::without_words(line)).filter(|drawn| drawn.contains(['+', '|']));
        let is_border = prose::is_border(drawn.unwrap_or(line));
        let may_be_blanks = !line.contains(['+', ':', '=']) && self.table.len() == 0;
        let is_ornament = !line.contains(|found| is_cell(found) || prose::is_letter(found))
            && !self.puzzles.wants_puzzle();
        match row {
            Some(row) if row.entries.len() == Cell::COUNT && !is_border => {
                self.give_line(number, "", vec![Sheet::of(&row.entries).map_err(String::from)]);
            }
            Some(row) if !is_border || row.is_rule() && may_be_blanks => {
                self.table.close(&mut self.puzzles);
                self.rows.push(row, &mut self.puzzles);
            }
            _ if is_border || is_ornament => self.widen_gap(BORDER),
            _ if line.trim_matches([',', ';', ' ', '\t', '"']).is_empty() => {
                self.widen_gap(BLANK_LINE);
            }
            _ => self.words(number, line),
        }
    }

    /// A row of an open table that has lost its separators, having only a first digit.
    fn trimmed_fields(&self, line: &str) -> Option<Vec<Entry>> {
        let is_digit = matches!(line.as_bytes(), [b'1'..=b'9']);
        (is_digit && !self.table.len().is_multiple_of(9)).then(|| vec![Entry::of_field(line)])
    }

    fn words(&mut self, number: u64, line: &str) {
        self.close_grids();
        let header = SolutionColumn::of_header(line, &mut self.csv);
        let is_heading = header.is_some() || prose::is_caption(line);
        if self.puzzles.wants_puzzle() && self.markup.is_none() && !is_heading {
            return self.refuse_in_list(number, line);
        } else if header.is_none() && prose::announces_solution(line) {
            self.puzzles.announce_solution();
        }
        self.solutions = header.or(self.solutions);
        self.puzzles.title(header.is_some());
    }

    fn refuse_in_list(&mut self, number: u64, line: &str) {
        let cause = format!("\"{:.20}\" stands among puzzles but is not one", line.trim_ascii());
        self.puzzles.flaw_in_list(ReadError::at(number, cause));
    }

    fn give_line(&mut self, number: u64, line: &str, mut readings: Vec<Reading>) {
        self.close_grids();
        if readings[0].is_ok() {
            self.has_columns = line.trim_ascii().len() > Cell::COUNT;
        }
        if readings[0].as_ref().is_ok_and(Sheet::is_full) {
            if self.solutions.is_some_and(|column| column.stands_alone(line, &mut self.csv)) {
                readings = vec![Err("there is a solution but no puzzle".into())];
            } else if line.starts_with(prose::is_letter) && prose::announces_solution(line) {
                self.puzzles.announce_solution();
            }
        }
        for reading in readings {
            if reading.is_ok() {
                self.puzzles.set_whole_lines(true);
            }
            self.give(number, reading, Layout::Line);
        }
    }

    fn give(&mut self, number: u64, reading: Reading, layout: Layout) {
        match reading {
            Ok(sheet) => self.puzzles.found(sheet, layout, number),
            Err(cause) => self.puzzles.flaw_in_list(ReadError::at(number, cause)),
        }
    }

    fn widen_gap(&mut self, by: u8) {
        self.rows.widen_gap(by);
        self.table.widen_gap(by);
        if by == BLANK_LINE && self.rows.is_empty() {
            self.puzzles.end_list();
        }
    }

    fn close_grids(&mut self) {
        self.rows.close(&mut self.puzzles);
        self.table.close(&mut self.puzzles);
    }

    fn close_section(&mut self) {
        if let Some(section) = self.section.take() {
            section.close(&mut self.puzzles);
        }
    }
}

/// Whether `line` is neither a whole row nor a whole puzzle.
fn is_short_of_cells(line: &str, csv: &mut Csv) -> bool {
    !one_line::read(line).iter().any(Result::is_ok)
        && table::fields(line, csv).is_none()
        && Row::read(0, line).is_none_or(|row| !matches!(row.entries.len(), 9 | Cell::COUNT))
}
