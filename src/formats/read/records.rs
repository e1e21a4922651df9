//! Gathers lines into records: a puzzle on one line, on nine, or as a JSON board on any number.

use std::fmt::{self, Display};

use super::{LONGEST, Line};
use crate::formats::{self, read_fragment};
use crate::grid::{Cell, Digit, DigitSet, Grid};

pub(super) type Record = Result<formats::Record, Flaw>;

/// Why a record is unreadable, and which lines it covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    first: u64,
    last: u64,
    cause: String,
}

impl Flaw {
    pub(super) fn at(line: u64, cause: impl Display) -> Self {
        Self { first: line, last: line, cause: cause.to_string() }
    }
}

impl std::error::Error for Flaw {}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { first: 0, cause, .. } => f.write_str(cause),
            Self { first, last, cause } if first == last => write!(f, "line {first}: {cause}"),
            Self { first, last, cause } => write!(f, "lines {first} to {last}: {cause}"),
        }
    }
}

/// Takes a source's lines one at a time, and gives each record as soon as it is whole.
#[derive(Default)]
pub(super) struct Records {
    open: Option<Block>,
}

impl Records {
    #[inline]
    pub(super) fn feed(&mut self, line: Line<'_>, emit: &mut impl FnMut(Record)) {
        if let Some(puzzle) = Grid::from_clean_line(line.bytes) {
            self.interrupt(emit);
            emit(Ok(formats::Record::from(puzzle).on_line(line.number)));
        } else if line.bytes.len() > LONGEST {
            self.interrupt(emit);
            emit(Err(Flaw::at(line.number, format_args!("longer than {LONGEST} bytes"))));
        } else {
            let text = String::from_utf8_lossy(line.bytes);
            self.feed_text(line.number, text.trim_start_matches('\u{feff}'), emit);
        }
    }

    /// Ends the record of several lines that is under way, if one is.
    #[inline]
    pub(super) fn interrupt(&mut self, emit: &mut impl FnMut(Record)) {
        if let Some(block) = self.open.take() {
            emit(block.finish());
        }
    }

    fn feed_text(&mut self, number: u64, text: &str, emit: &mut impl FnMut(Record)) {
        let kind = Kind::of(text);
        if !self.open.as_ref().is_some_and(|block| block.continues_with(kind, text)) {
            self.interrupt(emit);
        }
        let block = match (&mut self.open, kind) {
            (Some(block), _) => block,
            (None, Kind::Blank | Kind::Decoration) => return,
            (None, Kind::Other) => {
                return emit(
                    one_line(text)
                        .map(|it| it.on_line(number))
                        .map_err(|why| Flaw::at(number, why)),
                );
            }
            (None, Kind::Json) => self.open.insert(Block::new(number, Shape::Json { depth: 0 })),
            (None, Kind::Row) => self.open.insert(Block::new(number, Shape::NO_ROWS)),
        };
        block.push(number, kind, text);
        if block.is_whole() {
            self.interrupt(emit);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    /// A comment, or a border between rows.
    Decoration,
    /// It opens a JSON array.
    Json,
    /// About nine cells. A mistyped row still counts as one, so that later puzzles stay in step.
    Row,
    Other,
}

impl Kind {
    fn of(text: &str) -> Self {
        let is_border = || text.contains('+') && marks(text).all(|mark| matches!(mark, '+' | '-'));
        let cells = marks(text).filter(|&mark| is_cell(mark)).count();
        match text.trim_start().chars().next() {
            None => Self::Blank,
            Some('#') => Self::Decoration,
            Some('[') => Self::Json,
            _ if is_border() => Self::Decoration,
            _ if (7..=11).contains(&cells) && marks(text).count() <= cells + 1 => Self::Row,
            _ => Self::Other,
        }
    }
}

/// The characters of a row, less spaces and borders.
fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&found| !found.is_whitespace() && found != '|')
}

const fn is_cell(mark: char) -> bool {
    matches!(mark, '0'..='9' | '.')
}

/// A record that may run over several lines.
struct Block {
    first: u64,
    last: u64,
    text: String,
    shape: Shape,
}

enum Shape {
    /// A JSON board, and how many of its brackets are open.
    Json { depth: usize },
    /// How many rows have come, which bands had a gap after them, and the first bad row.
    Rows { count: usize, gaps: [bool; 2], flaw: Option<Flaw> },
}

impl Shape {
    const NO_ROWS: Self = Self::Rows { count: 0, gaps: [false; 2], flaw: None };
}

impl Block {
    const fn new(line: u64, shape: Shape) -> Self {
        Self { first: line, last: line, text: String::new(), shape }
    }

    fn continues_with(&self, kind: Kind, text: &str) -> bool {
        match self.shape {
            // A board that was never closed must not swallow the puzzles after it.
            Shape::Json { .. } => {
                !text.trim_start().starts_with("[[") && text.parse::<Grid>().is_err()
            }
            // Gaps may part the bands, both or neither. Otherwise they mean that rows are missing.
            Shape::Rows { count, gaps, .. } => match kind {
                Kind::Row => count != 6 || gaps[0] == gaps[1],
                Kind::Blank | Kind::Decoration => count == 3 || (count == 6 && gaps[0]),
                Kind::Json | Kind::Other => false,
            },
        }
    }

    fn push(&mut self, number: u64, kind: Kind, text: &str) {
        match &mut self.shape {
            Shape::Json { depth } => {
                *depth += text.matches('[').count();
                *depth = depth.saturating_sub(text.matches(']').count());
                self.text.extend([text, "\n"]);
            }
            Shape::Rows { count, flaw, .. } if kind == Kind::Row => {
                *count += 1;
                *flaw = flaw.take().or_else(|| Some(Flaw::at(number, row_fault(*count, text)?)));
                self.text.extend(marks(text));
            }
            Shape::Rows { count, gaps, .. } => {
                gaps[*count / 3 - 1] = true;
                return;
            }
        }
        self.last = number;
    }

    fn is_whole(&self) -> bool {
        matches!(self.shape, Shape::Json { depth: 0 } | Shape::Rows { count: 9, .. })
            || self.text.len() > LONGEST
    }

    fn finish(self) -> Record {
        let Self { first, last, text, shape } = self;
        let flaw = |cause| Flaw { first, last, cause };
        match shape {
            Shape::Json { depth: 1.. } => Err(flaw("the JSON board is never closed".to_owned())),
            Shape::Rows { count: 2.., flaw: Some(bad_row), .. } => Err(bad_row),
            Shape::Rows { count: count @ 2..9, .. } => Err(flaw(format!("only {count} rows of 9"))),
            _ => text
                .parse::<Grid>()
                .map(|it| formats::Record::from(it).on_line(first))
                .map_err(|error| flaw(error.to_string())),
        }
    }
}

fn row_fault(row: usize, text: &str) -> Option<String> {
    match (marks(text).find(|&mark| !is_cell(mark)), marks(text).count()) {
        (Some(mark), _) => {
            Some(format!("{mark:?} in row {row} is not a digit or a blank (0 or .)"))
        }
        (None, 9) => None,
        (None, cells) => Some(format!("row {row} has {cells} cells, not 9")),
    }
}

fn one_line(text: &str) -> Result<formats::Record, formats::ParseError> {
    if let Some(start) = text.find("#p=") {
        let (givens, position) = read_fragment(&text[start..])?;
        return Ok(position.map_or_else(|| givens.into(), |it| formats::Record::new(givens, it)));
    }
    let first = text.split_whitespace().next().unwrap_or(text);
    let found = library_line(text).or_else(|| sukaku(first));
    found.map_or_else(|| Ok(first.parse().or_else(|_| text.parse::<Grid>())?.into()), Ok)
}

fn library_line(text: &str) -> Option<formats::Record> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next()?;
    let state: Grid = cells.replace('+', "").parse().ok()?;
    let mut givens = state;
    for (count, (offset, _)) in cells.match_indices('+').enumerate() {
        givens.set(Cell::all().nth(offset - count)?, None);
    }
    let mut marks = [DigitSet::ALL; Cell::COUNT];
    for item in fields.next()?.split_whitespace() {
        let digits: Vec<_> = item.chars().filter_map(Digit::from_char).collect();
        let [digit, row, column] = digits[..] else { return None };
        marks[Cell::new(row.index(), column.index())?.index()].remove(digit);
    }
    Some(formats::Record::marked(givens, &state, |cell| marks[cell.index()]))
}

fn sukaku(text: &str) -> Option<formats::Record> {
    let marks = |cell: Cell| -> DigitSet {
        let symbols = text.as_bytes()[cell.index() * 9..][..9].iter();
        symbols.filter_map(|&symbol| Digit::from_char(symbol.into())).collect()
    };
    (text.len() == 729).then(|| {
        let givens = Cell::all().filter_map(|cell| Some((cell, marks(cell).single()?))).collect();
        formats::Record::marked(givens, &givens, marks)
    })
}
