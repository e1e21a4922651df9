//! What the words around puzzles say about them.

use super::scan::Scan;

/// How the word for a solution starts, in the languages that puzzle files are mostly in.
const SOLUTION: [&str; 8] =
    ["solu", "solved", "answer", "lösung", "loesung", "oplossing", "答", "解"];

/// The first words of headings, and of the totals that spreadsheets end with.
const CAPTIONS: [&str; 16] = [
    "puzzle",
    "puzzles",
    "sudoku",
    "grid",
    "level",
    "page",
    "total",
    "simple",
    "easy",
    "medium",
    "intermediate",
    "hard",
    "expert",
    "master",
    "extreme",
    "diabolical",
];

/// Any character beyond ASCII counts, which spares the worker Unicode's tables.
pub(super) const fn is_letter(found: char) -> bool {
    found.is_ascii_alphabetic() || !found.is_ascii()
}

pub(super) fn names_solution(word: &str) -> bool {
    SOLUTION
        .iter()
        .any(|name| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}

/// Whether `line` says that solutions follow.
pub(super) fn announces_solution(line: &str) -> bool {
    let line = line.trim_ascii_end();
    line.runs(is_letter)
        .into_iter()
        .take(if line.ends_with(':') { 20 } else { 1 })
        .any(names_solution)
}

/// Whether `line` is plainly a heading or a remark, even in the middle of a list.
pub(super) fn is_caption(line: &str) -> bool {
    let line = line.trim_ascii();
    let first = line.runs(is_letter).first().copied().unwrap_or_default();
    let is_rating =
        line.len() < 5 && line.has(".") && line.opens_with(|it: char| it.is_ascii_digit());
    let is_named_value = (line.opens_with(is_letter) || line.starts_with('[')) && line.has(":=");
    is_rating
        || is_named_value
        || is_date(line)
        || names_solution(first)
        || CAPTIONS.iter().any(|caption| first.eq_ignore_ascii_case(caption))
}

/// Whether `line` is a date of this century in figures, and perhaps a time. No row looks like that.
pub(super) fn is_date(line: &str) -> bool {
    year(line).is_some_and(|year| year.len() == 4 && year.starts_with("20"))
}

/// Whether `line` reads as a date, though it might also be cells: `12.3.1987` or `20251201`.
pub(super) fn may_be_date(line: &str) -> bool {
    year(line).is_some()
        || matches!(
            line.trim_ascii().as_bytes(),
            [b'2', b'0', _, _, b'0' | b'1', _, b'0'..=b'3', _]
        )
}

fn year(line: &str) -> Option<&str> {
    let line = line.stripped(" \t,;\"");
    let (date, time) = line.cut(" T").unwrap_or((line, ":"));
    if date.len() > 10 || !time.has(":") || !date.bytes().all(|byte| matches!(byte, b'-'..=b'9')) {
        return None;
    }
    let [first, month, last] = date.fields("-./")[..] else {
        return None;
    };
    match [first.len(), month.len(), last.len()] {
        [4, 1 | 2, 1 | 2] => Some(first),
        [1 | 2, 1 | 2, 2 | 4] => Some(last),
        _ => None,
    }
}

/// Whether `line` is the sum of a table's columns, which is a long number but no puzzle.
pub(super) fn is_total(line: &str) -> bool {
    let first = line.get(..8).unwrap_or(line).before(",;\t").stripped(" \"");
    ["total", "sum"].iter().any(|name| first.eq_ignore_ascii_case(name))
}

/// Whether `line` is a comment. `#12` before a puzzle is its number, and `#367` a marked cell.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with('%');
    };
    let after = rest.after(|found: char| found.is_ascii_digit());
    let is_number = (1..7).contains(&(rest.len() - after.len())) && after.opens_in(" \t:,");
    !(is_number && after.len() > 16 || rest.starts_with("p="))
}

/// Whether `line` is a border of a grid, or a rule across the page.
pub(super) fn is_border(line: &str) -> bool {
    let line = line.trim_ascii();
    let is_stroke = |byte| matches!(byte, b'-' | b'=' | b'_' | b'~' | b'*');
    let is_joint = |byte| {
        matches!(byte, b'+' | b'|' | b':' | b'.' | b'\'' | b'!' | b'#' | b'o' | b'/' | b'\\')
    };
    line.bytes().all(|byte| is_stroke(byte) || is_joint(byte) || matches!(byte, b' ' | b'\t'))
        && (line.bytes().filter(|&byte| is_stroke(byte)).count() > line.count_of(".")
            || line.has("+"))
}
