use grid_io::{Input, Output, Result};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

// crates/grid-io/README.md shows how to read and print. A plain `main` of your own works too.
fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    todo!()
}
