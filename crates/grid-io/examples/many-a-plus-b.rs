//! Library Checker's Many A + B: nothing but reading and writing, for `scripts/compare`.

use grid_io::{Input, Output, Result};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count: usize = input.read()?;
    for _ in 0..count {
        let (a, b): (u64, u64) = input.read()?;
        output.int(a + b)?;
    }
    Ok(())
}
