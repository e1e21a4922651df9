//! What the words around puzzles say about them.

use super::sheet::is_cell;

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

/// What programs print in place of a puzzle, as in `error: timed out`.
const COMPLAINTS: [&str; 3] = ["error", "failed", "invalid"];

/// Any character beyond ASCII counts, which spares the worker Unicode's tables.
pub(super) const fn is_letter(found: char) -> bool {
    found.is_ascii_alphabetic() || !found.is_ascii()
}

/// How many characters of `text` are wanted.
pub(super) fn count(text: &str, is_wanted: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&found| is_wanted(found)).count()
}

/// The runs of characters in `text` that are wanted.
pub(super) fn runs(text: &str, is_wanted: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |found| !is_wanted(found)).filter(|run| !run.is_empty())
}

pub(super) fn names_solution(word: &str) -> bool {
    SOLUTION
        .iter()
        .any(|name| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}

/// Whether `line` says that solutions follow.
pub(super) fn announces_solution(line: &str) -> bool {
    let line = line.trim_ascii_end();
    runs(line, is_letter).take(if line.ends_with(':') { 20 } else { 1 }).any(names_solution)
}

/// Whether `line` is plainly a heading or a remark, even in the middle of a list.
pub(super) fn is_caption(line: &str) -> bool {
    let line = line.trim_ascii();
    let first = runs(line, is_letter).next().unwrap_or_default();
    let is_rating =
        line.len() < 5 && line.contains('.') && line.starts_with(|it: char| it.is_ascii_digit());
    let is_named_value =
        (line.starts_with(is_letter) || line.starts_with('[')) && line.contains([':', '=']);
    let is_complaint = COMPLAINTS.iter().any(|word| first.eq_ignore_ascii_case(word));
    is_rating
        || is_named_value && !is_complaint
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
    let line = line.trim_matches([' ', '\t', ',', ';', '"']);
    let (date, time) = line.split_once([' ', 'T']).unwrap_or((line, ":"));
    if date.len() > 10
        || !time.contains(':')
        || !date.bytes().all(|byte| matches!(byte, b'-'..=b'9'))
    {
        return None;
    }
    let [first, month, last] = date.split(['-', '.', '/']).collect::<Vec<_>>()[..] else {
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
    let start = line.get(..8).unwrap_or(line);
    let first = start.split([',', ';', '\t']).next().unwrap_or(start).trim_matches([' ', '"']);
    ["total", "sum"].iter().any(|name| first.eq_ignore_ascii_case(name))
}

/// Whether `line` is a comment. `#12` before a puzzle is its number, and `#367` a marked cell.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with('%');
    };
    let after = rest.trim_start_matches(|found: char| found.is_ascii_digit());
    let is_number =
        (1..7).contains(&(rest.len() - after.len())) && after.starts_with([' ', '\t', ':', ',']);
    !(is_number && after.len() > 16 || rest.starts_with("p="))
}

/// Whether `line` is a border of a grid, or a rule across the page.
pub(super) fn is_border(line: &str) -> bool {
    let line = line.trim_ascii();
    let is_stroke = |byte| matches!(byte, b'-' | b'=' | b'_' | b'~' | b'*');
    let is_joint = |byte| {
        matches!(byte, b'+' | b'|' | b':' | b'.' | b'\'' | b'!' | b'#' | b'o' | b'/' | b'\\')
    };
    let is_drawn = |byte| is_stroke(byte) || is_joint(byte) || matches!(byte, b' ' | b'\t');
    let strokes = || line.bytes().filter(|&byte| is_stroke(byte)).count();
    line.bytes().all(is_drawn) && (line.contains('+') || strokes() > line.matches('.').count())
}

/// Whether `line` is words and a number that is long, but far too short to be a puzzle.
pub(super) fn is_numbered_title(line: &str) -> bool {
    let is_number = |run: &str| run.bytes().all(|byte| byte.is_ascii_digit()) && run.len() < 50;
    let mut long_runs = runs(line, is_cell).filter(|run| run.len() > 10);
    line.starts_with(is_letter)
        && line.contains(' ')
        && long_runs.next().is_some_and(is_number)
        && long_runs.next().is_none()
}
