//! Runs a command, then prints the microseconds that it took to standard error.
//!
//! Node takes longer to start a process than Ninefold takes over a small set, which would flatter
//! the slower engine.

use std::env;
use std::error::Error;
use std::process::Command;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().ok_or("usage: stopwatch COMMAND...")?);
    command.args(words);

    let start = Instant::now();
    let status = command.status()?;
    let elapsed = start.elapsed();
    if !status.success() {
        return Err(status.to_string().into());
    }
    eprintln!("{}", elapsed.as_micros());
    Ok(())
}
