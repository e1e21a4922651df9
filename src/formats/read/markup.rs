//! XML and HTML, whole or a scrap of them, reduced to lines of text and the data of games.
//!
//! It builds no tree and expands no declared entity, so nesting costs nothing.

use std::mem;

use super::LONGEST_LINE;
use super::one_line::FEWEST_CELLS;
use super::prose::names_solution;
use super::scan::Scan;

pub(super) enum Piece {
    /// Text, with the cells of a table's row parted by tabs.
    Line(String),
    /// What must be a puzzle.
    Game(String),
}

#[derive(Default)]
pub(super) struct Markup {
    text: String,
    /// What has come of a tag since its `<`.
    tag: Option<String>,
    quote: Option<char>,
    place: Place,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Text,
    TableRow,
    /// A script or a style sheet.
    Code,
}

/// Whether `line` starts with a tag, rather than with an address in angle brackets.
pub(super) fn opens(line: &str) -> bool {
    line.trim_ascii_start().strip_prefix('<').is_some_and(|tag| {
        let after = tag.after(|found: char| found.is_ascii_alphanumeric());
        tag.opens_in("?!")
            || tag.opens_with(|first: char| first.is_ascii_alphabetic())
                && (after.is_empty() || after.opens_in(" >/"))
    })
}

impl Markup {
    pub(super) const fn is_in_tag(&self) -> bool {
        self.tag.is_some()
    }

    /// Takes more text, and returns the pieces that it completes.
    pub(super) fn feed(&mut self, text: &str) -> Vec<Piece> {
        for found in text.chars() {
            match (&mut self.tag, found) {
                (None, '<') => self.tag = Some(String::new()),
                (None, '\n' | '\t') if self.place == Place::TableRow => {}
                (None, _) if self.place == Place::Code => {}
                (None, '\n') => self.end_line(),
                (None, _) => push_bounded(&mut self.text, found),
                (Some(_), _) => self.in_tag(found),
            }
        }
        mem::take(&mut self.pieces)
    }

    fn in_tag(&mut self, found: char) {
        let Some(tag) = &mut self.tag else { return };
        let is_comment = tag.starts_with("!--");
        if tag.is_empty() && !(found.is_ascii_alphabetic() || matches!(found, '/' | '?' | '!')) {
            self.tag = None;
        } else if found == '>'
            && self.quote.is_none()
            && (!is_comment || tag.ends_with("--") || tag.len() >= LONGEST_LINE)
        {
            let tag = mem::take(tag);
            self.tag = None;
            self.end_tag(&tag);
        } else {
            if self.quote == Some(found) {
                self.quote = None;
            } else if self.quote.is_none()
                && matches!(found, '"' | '\'')
                && tag.ends_with('=')
                && !is_comment
            {
                self.quote = Some(found);
            }
            push_bounded(tag, found);
            if tag == "![CDATA[" || self.place == Place::Code && !tag.starts_with('/') {
                self.tag = None;
            }
        }
    }

    fn end_tag(&mut self, tag: &str) {
        let name = tag.before(" \t\n").trim_end_matches('/').to_ascii_lowercase();
        match &*name {
            "script" | "style" if !tag.ends_with('/') => self.place = Place::Code,
            "/script" | "/style" => self.place = Place::Text,
            "tr" | "/tr" | "/table" => {
                self.end_line();
                self.place = if name == "tr" { Place::TableRow } else { Place::Text };
            }
            "td" | "th" => push_bounded(&mut self.text, '\t'),
            _ if self.place == Place::TableRow => {
                self.text.extend(
                    attributes(tag)
                        .filter(|(name, _)| *name == "value")
                        .flat_map(|(_, value)| value.chars())
                        .take(1),
                );
            }
            "!--" | "b" | "/b" | "i" | "/i" | "span" | "/span" | "strong" | "/strong" | "font"
            | "/font" | "wbr" => {}
            _ if name.starts_with("!--") => {}
            _ => self.end_element(&name, tag),
        }
    }

    fn end_element(&mut self, name: &str, tag: &str) {
        if name == "/values" || name == "/solution" {
            self.text = ksudoku_digits(&self.text);
        }
        self.end_line();
        if names_solution(name) {
            self.pieces.push(Piece::Line("Solution:".into()));
        }
        for (key, value) in attributes(tag).filter(|(key, _)| !names_solution(key)) {
            if name == "game" && key.ends_with("data") {
                self.pieces.push(Piece::Game(unescaped(value)));
            } else if value.len() > FEWEST_CELLS
                && (key == "href" || name != "game" && value.len() == 81)
            {
                self.pieces.push(Piece::Line(unescaped(value)));
            }
        }
    }

    fn end_line(&mut self) {
        let text = mem::take(&mut self.text);
        let row = text
            .trim_start_matches(' ')
            .strip_prefix('\t')
            .filter(|_| self.place == Place::TableRow);
        if row.is_some() || !text.trim_ascii().is_empty() {
            self.pieces.push(Piece::Line(unescaped(row.unwrap_or(&text))));
        }
    }
}

fn push_bounded(text: &mut String, found: char) {
    if text.len() < LONGEST_LINE {
        text.push(found);
    }
}

/// KSudoku writes the digits as the letters `b` to `j`.
fn ksudoku_digits(text: &str) -> String {
    if text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'_' | b'b'..=b'j')) {
        text.bytes().map(|byte| char::from(byte.saturating_sub(b'a') + b'0')).collect()
    } else {
        text.into()
    }
}

fn attributes(mut tag: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (before, after) = tag.cut("=")?;
        let after = after.trim_ascii_start();
        let (value, rest) = match after.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split_once(&after[..1])?,
            None => after.cut(" ").unwrap_or((after, "")),
        };
        tag = rest;
        Some((before.split_ascii_whitespace().next_back().unwrap_or_default(), value))
    })
}

fn unescaped(text: &str) -> String {
    let mut parts = text.fields("&").into_iter();
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.cut(";").and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((found, rest)) => plain.extend([found].into_iter().chain(rest.chars())),
            None => plain.extend(["&", part]),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    Some(match name {
        "amp" => '&',
        "gt" => '>',
        "quot" => '"',
        "nbsp" => ' ',
        "hellip" => '…',
        "middot" => '.',
        _ => {
            let code = name.strip_prefix('#')?;
            let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    })
}
