//! Nested arrays and objects: JSON, and the literals of Python, JavaScript, C and their kin.
//!
//! A strict parser would refuse most of what people paste, and hold a whole collection in memory.
//! This one takes a character at a time, and gives up each board as it closes.

mod frame;

use std::mem;

use frame::Frames;

use super::puzzles::Puzzles;
use super::scan::Scan;
use super::{LONGEST_LINE, ReadError, one_line};

/// The most brackets that may be open at once. A board needs two.
const DEEPEST: usize = 64;

#[derive(Default)]
pub(super) struct Nested {
    frames: Frames,
    token: Token,
    text: String,
    /// The last value, until it is known not to be a key.
    value: Option<String>,
    /// The first two characters of the document, and the last that was not white space.
    opening: String,
    last: char,
    first_line: u64,
    line: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Token {
    #[default]
    Bare,
    Quoted(char),
    Escaped(char),
    /// The rest of the line is passed over.
    Comment,
}

/// The rest of `line` from where a nested value starts, if one does.
pub(super) fn start(line: &str) -> Option<&str> {
    memchr::memchr2_iter(b'[', b'{', line.as_bytes()).take(8).find_map(|at| {
        let (before, after) = (line[..at].trim_ascii_end(), line[at + 1..].trim_ascii_start());
        let is_value =
            before.is_empty() || before.ends_with(['=', '(', ':', ']']) && before.len() < 60;
        let is_key = after
            .cut(":")
            .is_some_and(|(key, _)| key.bytes().all(|byte| byte.is_ascii_alphabetic()));
        let is_nested = after.is_empty()
            || after.opens_in("[{")
            || line[at..].starts_with('{') && (is_key || after.opens_in("\"'") && after.has(":"));
        (is_value && is_nested).then(|| &line[at..])
    })
}

impl Nested {
    pub(super) fn is_open(&self) -> bool {
        self.frames.depth() > 0
    }

    /// Whether `line` is something new, which a board that was never closed must not swallow.
    pub(super) fn is_broken_by(&self, line: &str) -> bool {
        let is_bare_puzzle =
            !line.has("\"',[]") && one_line::read(line).first().is_some_and(Result::is_ok);
        let is_awaited =
            matches!(self.last, ':' | '[') || self.last == ',' && self.line > self.first_line;
        is_bare_puzzle || self.opening.len() == 2 && line.starts_with(&self.opening) && !is_awaited
    }

    pub(super) fn abandon(&mut self, puzzles: &mut Puzzles) {
        if self.is_open() {
            self.fail("the JSON board is never closed".into(), puzzles);
        }
    }

    fn fail(&mut self, cause: String, puzzles: &mut Puzzles) {
        let Self { frames, first_line, line, .. } = mem::take(self);
        frames.salvage(puzzles);
        puzzles.flaw(ReadError::over(first_line, line, cause));
    }

    pub(super) fn feed(&mut self, line: u64, text: &str, puzzles: &mut Puzzles) {
        if !self.is_open() {
            self.first_line = line;
            self.opening =
                text.chars().take(2).filter(|&found| matches!(found, '[' | '{' | '"')).collect();
        }
        self.line = line;
        for found in text.chars() {
            match (self.token, found) {
                (_, '\n') => self.end_token(puzzles),
                (Token::Comment, _) => {}
                (Token::Quoted(quote), '\\') => self.token = Token::Escaped(quote),
                (Token::Quoted(quote), _) if found == quote => self.end_token(puzzles),
                (Token::Quoted(_), _) => self.push(found),
                (Token::Escaped(quote), _) => {
                    self.push(if matches!(found, 'n' | 'r' | 't') { ' ' } else { found });
                    self.token = Token::Quoted(quote);
                }
                (Token::Bare, _) => self.bare(found, puzzles),
            }
        }
    }

    fn bare(&mut self, found: char, puzzles: &mut Puzzles) {
        if !found.is_ascii_whitespace() {
            self.last = found;
        }
        if !matches!(
            found,
            ' ' | '\t'
                | ','
                | ';'
                | ':'
                | '"'
                | '\''
                | '#'
                | '/'
                | '['
                | ']'
                | '{'
                | '}'
                | '('
                | ')'
        ) {
            return self.push(found);
        }
        self.end_token(puzzles);
        match found {
            ' ' | '\t' => {}
            '"' | '\'' if self.is_open() => self.token = Token::Quoted(found),
            '#' | '/' => self.token = Token::Comment,
            ':' => self.frames.key(&self.value.take().unwrap_or_default()),
            _ => self.end_value(puzzles),
        }
        match found {
            '[' | '{' | '(' if self.frames.depth() == DEEPEST => {
                self.fail(format!("brackets nest more than {DEEPEST} deep"), puzzles);
                self.token = Token::Comment;
            }
            '[' | '{' | '(' => self.frames.open(self.line),
            ']' | '}' | ')' => self.frames.close(self.line, puzzles),
            _ => {}
        }
    }

    fn push(&mut self, found: char) {
        if self.text.len() < LONGEST_LINE {
            self.text.push(found);
        }
    }

    fn end_token(&mut self, puzzles: &mut Puzzles) {
        let is_quoted = matches!(mem::take(&mut self.token), Token::Quoted(_));
        if is_quoted || !self.text.is_empty() {
            self.end_value(puzzles);
            self.value = Some(mem::take(&mut self.text));
        }
    }

    fn end_value(&mut self, puzzles: &mut Puzzles) {
        if let Some(value) = self.value.take() {
            self.frames.value(value.trim_ascii(), self.line, puzzles);
        }
    }
}
