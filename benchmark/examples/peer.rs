//! The `sudoku` crate as a command, to be timed beside `ninefold`.
//!
//! - `peer count FILE` prints the number of solutions of each line, up to two.
//! - `peer hard N` prints N hard puzzles, by drawing symmetric minimal ones and keeping the hard.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::{env, fs};

use ninefold::logic::{Level, level};
use sudoku::{Sudoku, Symmetry};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let mut output = BufWriter::new(stdout().lock());
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, file] if command == "count" => count(file, &mut output)?,
        [command, number] if command == "hard" => hard(number.parse()?, &mut output)?,
        _ => return Err("usage: peer count FILE | peer hard N".into()),
    }
    Ok(output.flush()?)
}

fn count(file: &str, output: &mut impl Write) -> Outcome {
    for line in fs::read_to_string(file)?.lines() {
        let found = Sudoku::from_str_line(line)?.solutions_count_up_to(2);
        output.write_all([b"0\n", b"1\n", b"2\n"][found])?;
    }
    Ok(())
}

fn hard(mut wanted: usize, output: &mut impl Write) -> Outcome {
    while wanted > 0 {
        let line = Sudoku::generate_with_symmetry(Symmetry::HalfRotation).to_str_line();
        if level(&line.parse()?) == Some(Level::Hard) {
            writeln!(output, "{line}")?;
            wanted -= 1;
        }
    }
    Ok(())
}
