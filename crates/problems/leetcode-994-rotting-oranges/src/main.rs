//! # Rotting Oranges (LeetCode 994)
//!
//! Rot spreads to the neighbouring oranges each minute. How long is it until none is fresh?
//!
//! We could scan the whole box each minute. But an orange that rotted earlier has no fresh
//! neighbours left, so only those that rotted in the last minute matter. Keep them in a list, and
//! make the next minute's list from it. The first list has all the oranges that start rotten.
//!
//! This is breadth-first search from *many starts*. It finds each cell's distance to the nearest
//! start, and costs no more than a search from one.
//!
//! Time and memory: O(rows · cols). Limits: sides up to 2000 (the judge stops at 10).
//!
//! Practise next: Fire Again (Codeforces 35C) and Tomatoes (Baekjoon 7569).

use grid_io::{Grid, Pos};

pub const FRESH: i32 = 1;
pub const ROTTEN: i32 = 2;

impl Solution {
    pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        let mut oranges = Grid::from_rows(grid);
        let mut newest = all_rotten(&oranges);
        let mut minutes = 0;
        loop {
            newest = spread(&mut oranges, &newest);
            if newest.is_empty() {
                return if oranges.cells().contains(&FRESH) { -1 } else { minutes };
            }
            minutes += 1;
        }
    }
}

pub fn all_rotten(oranges: &Grid<i32>) -> Vec<Pos> {
    oranges.size().positions().filter(|&pos| oranges[pos] == ROTTEN).collect()
}

/// One minute. Gives the oranges that rot in it.
pub fn spread(oranges: &mut Grid<i32>, from: &[Pos]) -> Vec<Pos> {
    let mut newest = Vec::new();
    for &pos in from {
        for next in oranges.neighbours(pos) {
            if oranges[next] == FRESH {
                oranges[next] = ROTTEN;
                newest.push(next);
            }
        }
    }
    newest
}

struct Solution;
leetcode::main!(Solution::oranges_rotting(grid in leetcode::grid(2000, 0..=2)));
