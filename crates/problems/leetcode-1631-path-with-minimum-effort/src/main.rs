//! # Path With Minimum Effort (LeetCode 1631)
//!
//! A walk's effort is its steepest step. Find the least effort from corner to corner.
//!
//! Breadth-first search takes cells in order of distance. Dijkstra's algorithm does the same with
//! any cost that cannot fall as a walk goes on, by keeping the waiting cells in a heap. Of those,
//! the one with the least effort is settled: any other way to it would pass through a waiting cell
//! that costs at least as much already. The usual cost is a sum, but a maximum works as well.
//!
//! Time: O(n log n) for n cells. Memory: O(n).
//! Limits: sides up to 1000 and heights from 0 to 10⁹ (the judge stops at 100 and 10⁶).

use grid_io::{Grid, Input, Output, Pos, Result};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_SIDE: usize = 1000;
const START: Pos = Pos::new(0, 0);

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    output.int(Solution::minimum_effort_path(read(input)?))
}

pub fn read(input: &mut Input) -> Result<Vec<Vec<i32>>> {
    let place = input.arg("heights")?.place()?;
    let rows = input.array(|row| row.array(|cell| cell.int("a height", 0..=1_000_000_000)))?;
    let cols = rows.first().map_or(0, Vec::len);
    if cols == 0 || cols.max(rows.len()) > MAX_SIDE {
        return Err(place.error(format!("expected 1 to {MAX_SIDE} rows and columns")));
    }
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(place.error(format!("rows 1 and {} differ in length", row + 1))),
        None => Ok(rows),
    }
}

struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let goal = Pos::new(heights.len() as i32 - 1, heights[0].len() as i32 - 1);
        least_efforts(&Grid::from_rows(heights))[goal]
    }
}

/// The least effort from the start to each cell.
pub fn least_efforts(heights: &Grid<i32>) -> Grid<i32> {
    let mut best = Grid::new(heights.size(), i32::MAX);
    best[START] = 0;
    let mut waiting = BinaryHeap::from([(Reverse(0), START)]);
    while let Some((Reverse(effort), pos)) = waiting.pop() {
        // A cell is pushed again whenever it improves, which leaves its older entries out of date.
        if effort > best[pos] {
            continue;
        }
        for next in pos.neighbours() {
            let Some(height) = heights.get(next) else { continue };
            let through_here = effort.max((height - heights[pos]).abs());
            if through_here < best[next] {
                best[next] = through_here;
                waiting.push((Reverse(through_here), next));
            }
        }
    }
    best
}
