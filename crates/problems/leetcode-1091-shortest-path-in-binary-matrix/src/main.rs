//! # Shortest Path in Binary Matrix (LeetCode 1091)
//!
//! Count the cells of the shortest path from corner to corner, with diagonal steps allowed.
//!
//! Breadth-first search takes all the cells that are one move away, then those that are two away,
//! and so on. Every move costs the same, diagonal or not, so it first reaches the far corner by a
//! shortest path. A cell is marked as it joins the queue, and so joins only once.
//!
//! The answer counts cells, not moves, and both corners must be clear. Starting outside the grid,
//! one diagonal step before the first corner, takes care of both: that step counts the first cell,
//! and is checked like any other.
//!
//! Time and memory: O(n²). Limits: n up to 10,000 (the judge stops at 100).
//!
//! Practise next: Labyrinth (CSES 1193) and Rotting Oranges (LeetCode 994).

use grid_io::{Grid, Pos};
use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let mut unseen = Grid::from_rows(grid).map(|&cell| cell == 0);
        let goal = unseen.size().last();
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

struct Solution;
leetcode::main!(Solution::shortest_path_binary_matrix(grid in leetcode::square(10_000, 0..=1)));
