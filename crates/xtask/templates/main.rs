use grid_io::{Input, Output, Result};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let grid = input.byte_grid(size)?;
    output.line(grid.cells().iter().filter(|&&cell| cell == b'.').count())
}
