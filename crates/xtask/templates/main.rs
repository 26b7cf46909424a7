//! The idea, why it is right, and what it costs. As it stands, this counts a map's floor cells.

use grid_io::{Grid, Input, Output, Result};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
    output.line(count_floor(&floor))
}

fn count_floor(floor: &Grid<bool>) -> usize {
    floor.size().positions().filter(|&pos| floor[pos]).count()
}
