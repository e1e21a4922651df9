//! Nested arrays and objects: JSON, and the literals of Python, JavaScript, C and their kin.
//!
//! A JSON parser cannot serve here. It pulls its input, where this is given pieces; it stops at the
//! first fault, where each later board must still be read; and it refuses most of what people
//! paste. So one lexer takes all these languages, and each board is given up as it closes.

mod frame;
mod token;

use std::mem;

use frame::Frames;
use logos::Logos;
use token::Token;

use super::puzzles::Puzzles;
use super::{LONGEST_LINE, ReadError, one_line};

/// The most brackets that may be open at once. A board needs two.
const DEEPEST: usize = 64;

#[derive(Default)]
pub(super) struct Nested {
    frames: Frames,
    /// The start of a token whose end is in the next piece of a long line.
    unfinished: String,
    /// The last value, until it is known not to be a key.
    value: Option<String>,
    /// The first two characters of the document.
    opening: String,
    last: Option<Token>,
    first_line: u64,
    line: u64,
}

/// The rest of `line` from where a nested value starts, if one does.
pub(super) fn start(line: &str) -> Option<&str> {
    const LONGEST_DECLARATION: usize = 60;
    memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).take(8).find_map(|at| {
        let (before, value) = (line[..at].trim_ascii_end(), &line[at..]);
        let is_placed = before.is_empty()
            || before.ends_with(['=', '(', ':', ']']) && before.len() < LONGEST_DECLARATION;
        // As in `grid: [[u8; 9]; 9] = …`.
        let is_type = || value.split_once("] =").is_some_and(|(name, _)| name.len() < 30);
        (is_placed && is_nested(value) && !is_type()).then_some(value)
    })
}

/// Whether the bracket that `value` starts with holds more brackets, or members.
fn is_nested(value: &str) -> bool {
    let (bracket, inside) = (&value[..1], value[1..].trim_ascii_start());
    if bracket == "(" {
        return inside.starts_with('(') && inside.matches(',').count() >= 8;
    }
    let has_key = inside.split_once(':').is_some_and(|(key, _)| {
        key.starts_with(['"', '\'']) || key.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let has_comment = inside.starts_with("//") || inside.starts_with("/*");
    inside.is_empty() || inside.starts_with(['[', '{']) || has_comment || bracket == "{" && has_key
}

impl Nested {
    pub(super) fn is_open(&self) -> bool {
        self.frames.depth() > 0
    }

    /// Whether `line` is something new, which a board that was never closed must not swallow.
    pub(super) fn is_broken_by(&self, line: &str) -> bool {
        let is_bare_puzzle = !line.contains(['"', '\'', ',', '[', ']'])
            && one_line::read(line).first().is_some_and(Result::is_ok);
        let is_awaited = match self.last {
            Some(Token::Colon | Token::Open) => true,
            Some(Token::Comma) => self.line > self.first_line,
            _ => false,
        };
        let starts_afresh = self.opening.len() == 2 && line.starts_with(&self.opening);
        is_bare_puzzle || starts_afresh && !is_awaited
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
        let text = mem::take(&mut self.unfinished) + text;
        let mut lexer = Token::lexer(&text);
        loop {
            if !self.is_open() {
                // Between values there may be prose, whose apostrophes open no string.
                let rest = lexer.remainder();
                lexer.bump(rest.find(['[', '{', '(', '#', '/']).unwrap_or(rest.len()));
            }
            let Some(token) = lexer.next() else { return };
            match token {
                Ok(Token::Open) if self.frames.depth() == DEEPEST => {
                    self.fail(format!("brackets nest more than {DEEPEST} deep"), puzzles);
                    if !text.ends_with('\n') {
                        // The rest of the line goes by as a comment.
                        self.unfinished.push('#');
                    }
                    return;
                }
                _ if lexer.remainder().is_empty() => self.keep(lexer.slice(), puzzles),
                Ok(token) => self.take(token, lexer.slice(), puzzles),
                Err(()) => {}
            }
        }
    }

    /// Keeps a token that may go on in the next piece.
    fn keep(&mut self, token: &str, puzzles: &mut Puzzles) {
        if token.len() <= LONGEST_LINE {
            self.unfinished = token.into();
            return;
        }
        if token.starts_with(['"', '\'']) && one_line::read(token).iter().any(Result::is_ok) {
            let cause = format!("a string of puzzles is longer than {LONGEST_LINE} bytes");
            puzzles.flaw(ReadError::at(self.line, cause));
        }
        self.unfinished = token::shortened(token);
    }

    fn take(&mut self, token: Token, text: &str, puzzles: &mut Puzzles) {
        if !matches!(token, Token::Colon | Token::Comment) {
            self.end_value(puzzles);
        }
        match token {
            Token::Open => self.frames.open(self.line),
            Token::Close => self.frames.close(self.line, puzzles),
            Token::Colon => self.frames.key(&self.value.take().unwrap_or_default()),
            Token::Quoted => self.value = Some(token::unquoted(text).into()),
            Token::Bare => self.value = Some(text.into()),
            Token::Comma => {}
            Token::Comment => return,
        }
        self.last = Some(token);
    }

    fn end_value(&mut self, puzzles: &mut Puzzles) {
        if let Some(value) = self.value.take() {
            self.frames.value(value.trim_ascii(), self.line, puzzles);
        }
    }
}
