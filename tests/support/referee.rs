//! A plain solver that shares nothing with Ninefold's, to judge it by.
//!
//! Grids are 81 characters of text, in which anything but `1` to `9` is a blank.

/// The solutions of `puzzle`, at most `limit` of them.
pub fn solutions(puzzle: &str, limit: usize) -> Vec<String> {
    let mut found = Vec::new();
    if clashing_cells(puzzle).is_empty() {
        extend(&mut read(puzzle), limit, &mut found);
    }
    found
}

/// The indices of the cells whose digit stands again in their row, column or box.
pub fn clashing_cells(puzzle: &str) -> Vec<usize> {
    let cells = read(puzzle);
    let clash = |a: usize, b: usize| {
        a != b && cells[a] == cells[b] && houses(a).iter().any(|house| houses(b).contains(house))
    };
    (0..81).filter(|&a| cells[a] != 0 && (0..81).any(|b| clash(a, b))).collect()
}

/// Whether `solution` is a full, legal grid that keeps the givens of `puzzle`.
pub fn solves(solution: &str, puzzle: &str) -> bool {
    let mut pairs = read(solution).into_iter().zip(read(puzzle));
    pairs.all(|(digit, given)| digit != 0 && (given == 0 || given == digit))
        && clashing_cells(solution).is_empty()
}

fn read(puzzle: &str) -> [u8; 81] {
    let values = puzzle.bytes().map(|byte| if byte.is_ascii_digit() { byte - b'0' } else { 0 });
    values.collect::<Vec<_>>().try_into().expect("a grid has 81 cells")
}

/// The row, column and box of a cell, numbered from 0 to 26.
fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn extend(cells: &mut [u8; 81], limit: usize, found: &mut Vec<String>) {
    if found.len() == limit {
        return;
    }
    let Some(moves) = narrowest_choice(cells) else {
        return found.push(cells.iter().map(|&digit| char::from(b'0' + digit)).collect());
    };
    for (cell, digit) in moves {
        cells[cell] = digit;
        extend(cells, limit, found);
        cells[cell] = 0;
    }
}

/// The shortest list of moves of which just one must be made: the digits that fit an empty cell,
/// or the places for a digit that a house lacks. A full grid has none.
fn narrowest_choice(cells: &[u8; 81]) -> Option<Vec<(usize, u8)>> {
    let mut taken = [[false; 10]; 27];
    for (cell, &digit) in cells.iter().enumerate() {
        for house in houses(cell) {
            taken[house][usize::from(digit)] = true;
        }
    }
    let empty = (0..81).filter(|&cell| cells[cell] == 0);
    let moves: Vec<(usize, u8)> = (empty.clone())
        .flat_map(|cell| (1..=9).map(move |digit| (cell, digit)))
        .filter(|&(cell, digit)| houses(cell).iter().all(|&h| !taken[h][usize::from(digit)]))
        .collect();

    let (mut digits_for, mut places_for) = ([0; 81], [[0; 10]; 27]);
    for &(cell, digit) in &moves {
        digits_for[cell] += 1;
        for house in houses(cell) {
            places_for[house][usize::from(digit)] += 1;
        }
    }
    let cell = empty.min_by_key(|&cell| digits_for[cell])?;
    let (house, digit) = (0..27)
        .flat_map(|house| (1..=9).map(move |digit| (house, digit)))
        .filter(|&(house, digit)| !taken[house][digit])
        .min_by_key(|&(house, digit)| places_for[house][digit])?;

    let moves = moves.into_iter();
    Some(if digits_for[cell] <= places_for[house][digit] {
        moves.filter(|&(other, _)| other == cell).collect()
    } else {
        moves.filter(|&(c, d)| usize::from(d) == digit && houses(c).contains(&house)).collect()
    })
}
