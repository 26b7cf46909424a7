//! # Shortest Path in Binary Matrix (LeetCode 1091)
//!
//! Every move costs the same, diagonal or not, so breadth-first search first reaches the far corner
//! by a shortest path. The answer counts cells, not moves, and both corners must be clear. Starting
//! outside the grid, one diagonal step before the first corner, takes care of both: that step
//! counts the first cell, and is checked like any other.
//!
//! Time and memory: O(n²). Limits: any square that fits in memory (the judge stops at n = 100).

use grid_io::{Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let place = input.arg("grid")?.place()?;
    let grid = input.array(|row| row.array(|cell| cell.int("a cell", 0..=1)))?;
    if grid.is_empty() || grid.iter().any(|row| row.len() != grid.len()) {
        return Err(place.error("expected n rows of n cells, with n at least 1"));
    }
    output.int(Solution::shortest_path_binary_matrix(grid))
}

struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() as i32 - 1;
        let goal = Pos::new(last, last);
        let mut unseen = Grid::from_rows(grid).map(|&cell| cell == 0);
        let mut queue = VecDeque::from([(Pos::new(-1, -1), 0)]);
        while let Some((pos, cells)) = queue.pop_front() {
            if pos == goal {
                return cells;
            }
            for next in pos.neighbours8() {
                if unseen.get(next) == Some(&true) {
                    unseen[next] = false;
                    queue.push_back((next, cells + 1));
                }
            }
        }
        -1
    }
}
