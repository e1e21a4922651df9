//! XML and HTML, whole or a scrap of them, reduced to lines of text and the data of games.
//!
//! It builds no tree and expands no declared entity, so nesting costs nothing.

mod tokens;

use std::mem;

use quick_xml::events::BytesStart;
use tokens::{Token, Tokens, attributes, unescaped};

use super::LONGEST_LINE;
use super::one_line::FEWEST_CELLS;
use super::prose::names_solution;
use crate::grid::Cell;

/// The elements that may stand in the middle of a line.
const INLINE: [&str; 6] = ["b", "i", "span", "strong", "font", "wbr"];

pub(super) enum Piece {
    /// Text, with the cells of a table's row parted by tabs.
    Line(String),
    /// What must be a puzzle.
    Game(String),
}

#[derive(Default)]
pub(super) struct Markup {
    tokens: Tokens,
    line: String,
    is_in_row: bool,
    pieces: Vec<Piece>,
}

/// Whether `line` starts with a tag, rather than with an address in angle brackets.
pub(super) fn opens(line: &str) -> bool {
    line.trim_ascii_start().strip_prefix('<').is_some_and(|tag| {
        let after_name = tag.trim_start_matches(|found: char| found.is_ascii_alphanumeric());
        let is_element = tag.starts_with(|first: char| first.is_ascii_alphabetic())
            && (after_name.is_empty() || after_name.starts_with([' ', '>', '/']));
        is_element || tag.starts_with(['?', '!'])
    })
}

impl Markup {
    pub(super) const fn is_in_tag(&self) -> bool {
        self.tokens.is_in_tag()
    }

    /// Takes more text, and returns the pieces that it completes.
    pub(super) fn feed(&mut self, mut text: &str) -> Vec<Piece> {
        while let Some(token) = self.tokens.next(&mut text) {
            match token {
                Token::Text(_) if self.tokens.is_in_code => {}
                Token::Text(text) => self.text(text),
                Token::Tag(tag) => self.tag(&tag),
            }
        }
        mem::take(&mut self.pieces)
    }

    fn text(&mut self, text: &str) {
        if self.is_in_row {
            return push_bounded(&mut self.line, &text.replace(['\n', '\t'], ""));
        }
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            push_bounded(&mut self.line, line);
        }
    }

    fn tag(&mut self, tag: &BytesStart) {
        let name = tag.name().0.to_ascii_lowercase();
        match &*name {
            "script" | "style" if !tag.ends_with('/') => self.tokens.is_in_code = true,
            "/script" | "/style" => self.tokens.is_in_code = false,
            "tr" | "/tr" | "/table" => {
                self.end_line();
                self.is_in_row = name == "tr";
            }
            "td" | "th" => push_bounded(&mut self.line, "\t"),
            // A cell may be a text field.
            _ if self.is_in_row => {
                if let Some((_, value)) = attributes(tag).find(|(key, _)| *key == "value") {
                    push_bounded(&mut self.line, value.get(..1).unwrap_or_default());
                }
            }
            _ if INLINE.contains(&name.trim_start_matches('/')) => {}
            _ => self.block(&name, tag),
        }
    }

    fn block(&mut self, name: &str, tag: &BytesStart) {
        if matches!(name, "/values" | "/solution") {
            self.line = ksudoku_digits(&self.line);
        }
        self.end_line();
        if names_solution(name) {
            self.pieces.push(Piece::Line("Solution:".into()));
        }
        for (key, value) in attributes(tag).filter(|(key, _)| !names_solution(key)) {
            let is_link = key == "href" && value.len() > FEWEST_CELLS;
            if name == "game" && key.ends_with("data") {
                self.pieces.push(Piece::Game(unescaped(&value)));
            } else if is_link || name != "game" && value.len() == Cell::COUNT {
                self.pieces.push(Piece::Line(unescaped(&value)));
            }
        }
    }

    fn end_line(&mut self) {
        let line = mem::take(&mut self.line);
        let row = line.trim_start_matches(' ').strip_prefix('\t').filter(|_| self.is_in_row);
        if row.is_some() || !line.trim_ascii().is_empty() {
            self.pieces.push(Piece::Line(unescaped(row.unwrap_or(&line))));
        }
    }
}

fn push_bounded(text: &mut String, more: &str) {
    text.extend(more.chars().take(LONGEST_LINE.saturating_sub(text.len())));
}

/// KSudoku writes the digits as the letters `b` to `j`.
fn ksudoku_digits(text: &str) -> String {
    if text.len() == Cell::COUNT && text.bytes().all(|byte| matches!(byte, b'_' | b'b'..=b'j')) {
        text.bytes().map(|byte| char::from(byte.saturating_sub(b'a') + b'0')).collect()
    } else {
        text.into()
    }
}
