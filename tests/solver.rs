//! The solver's public face. Its comparison with the referee at each vector level needs private
//! entry points, and is in `src/solve/tests.rs`.

mod support;

use std::alloc::{GlobalAlloc, Layout, System};

use ninefold::grid::{Cell, Grid};
use ninefold::solve::{Answer, BoardError, complete, count, solve};
use support::referee;

const KNOWN: [(&str, &str); 4] = [
    (
        "080004000000003005005000007002000000000070006400001030000000000000000140007250000",
        "789564321624713985315982467972635814831479256456821739293146578568397142147258693",
    ),
    (
        "........2..28..4595...2783..23.549674.5.7..8369....1..95.7...14134.6972.2783..596",
        "381495672762813459549627831823154967415976283697238145956782314134569728278341596",
    ),
    (
        "9.3.2....52..1.39.81..6.7.227...9....4..3.82.63527.9.43.2...6.97..4.62..4...5217.",
        "963527481527814396814963752278149563149635827635278914352781649781496235496352178",
    ),
    (
        "59.8.21...8...1.5973.9.62.....1..5....529....817..5...6.9....1...85.3964.534....7",
        "596842173482371659731956248924187536365294781817635492649728315278513964153469827",
    ),
];

/// `start`, then blanks.
fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

fn grid(start: &str) -> Grid {
    padded(start).parse().unwrap()
}

fn board(start: &str) -> [[char; 9]; 9] {
    let characters: Vec<char> = padded(&start.replace('0', ".")).chars().collect();
    characters.as_chunks().0.try_into().unwrap()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

#[test]
fn known_puzzles_get_their_answers() {
    for (puzzle, solution) in KNOWN {
        assert_eq!(solve(&grid(puzzle)), Answer::Unique(grid(solution)));
        assert_eq!(solve(&grid(solution)), Answer::Unique(grid(solution)));
        assert_eq!(referee::solutions(puzzle, 2), [solution]);
    }
}

#[test]
fn the_two_solutions_shown_never_change() {
    // Seeded output may rest on the order of the search, so every platform must give these.
    let first = "123456798456798132798132465261943857975681324834275916382514679619827543547369281";
    let second =
        "123456798456798132798132465261943857975681324834275916342517689619824573587369241";
    assert_eq!(solve(&Grid::EMPTY), Answer::Multiple(grid(first), grid(second)));
}

#[test]
fn counting_stops_at_the_limit() {
    let two_bands = &KNOWN[0].1[..54];
    let all = referee::solutions(&padded(two_bands), usize::MAX).len() as u64;
    assert!(all > 50);
    for limit in [0, 1, 2, all - 1, all, all + 1, u64::MAX] {
        assert_eq!(count(&grid(two_bands), limit), limit.min(all));
    }
    assert_eq!(count(&Grid::EMPTY, 10_000), 10_000);
}

#[test]
fn any_two_clashing_digits_are_found_on_an_empty_grid() {
    let five = grid("5").get(cell(1, 1));
    for first in Cell::all() {
        for second in first.peers() {
            let mut grid = Grid::EMPTY;
            grid.set(first, five);
            grid.set(second, five);
            assert_eq!(solve(&grid), Answer::Clashing(grid.filled()));
            assert_eq!(count(&grid, 2), 0);
        }
    }
}

#[test]
fn a_board_is_completed_in_place() {
    for (puzzle, solution) in KNOWN {
        let mut characters = board(puzzle);
        assert_eq!(complete(&mut characters), Ok(()));
        assert_eq!(characters, board(solution));
    }
}

fn faulty_boards() -> [([[char; 9]; 9], BoardError); 5] {
    let mut zero = board(KNOWN[0].0);
    zero[8][7] = '0';
    [
        (zero, BoardError::Character { cell: cell(9, 8), found: '0' }),
        (board("11.........٣x"), BoardError::Character { cell: cell(2, 3), found: '٣' }),
        (board("7..3..7"), BoardError::Clashing([cell(1, 1), cell(1, 7)].into_iter().collect())),
        (board("12345678.........9"), BoardError::Unsolvable),
        (board("123"), BoardError::Multiple),
    ]
}

#[test]
fn a_faulty_board_is_named_and_left_alone() {
    for (before, error) in faulty_boards() {
        let mut after = before;
        assert_eq!(complete(&mut after), Err(error));
        assert_eq!(after, before);
    }
    let messages = faulty_boards().map(|(_, error)| error.to_string());
    assert_eq!(messages[0], "r9c8 holds '0', which is neither a digit from 1 to 9 nor '.'");
    assert_eq!(messages[2], "the digits in r1c1 r1c7 clash");
}

thread_local! {
    static ALLOCATIONS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

struct Counting;

#[expect(unsafe_code, reason = "allocations can only be counted by an allocator")]
// SAFETY: every request goes unchanged to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_of<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    std::hint::black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn nothing_uses_the_heap() {
    assert_eq!(allocations_of(|| Box::new(9)), 1, "the counter works");
    let sound = KNOWN.map(|(puzzle, _)| board(puzzle));
    for mut board in sound.into_iter().chain(faulty_boards().map(|(board, _)| board)) {
        assert_eq!(allocations_of(|| complete(&mut board)), 0);
    }
    let sparse = grid("123");
    assert_eq!(allocations_of(|| (solve(&sparse), count(&sparse, 1000))), 0);
}
