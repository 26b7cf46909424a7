//! The idea, why it is right, and what it costs. As it stands, this adds up a grid.

use grid_io::{Input, Output, Result};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let grid = input.arg("grid")?.array(|row| row.array(|cell| cell.int("a cell", ..)))?;
    output.line(Solution::total(grid))
}

struct Solution;

impl Solution {
    // Put the judge's signature here. Only this block and what it uses are submitted.
    pub fn total(grid: Vec<Vec<i32>>) -> i32 {
        grid.iter().flatten().sum()
    }
}
