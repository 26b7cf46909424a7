//! # Shortest Path to Get All Keys (LeetCode 864)
//!
//! Collect every key of a maze in the fewest moves, where a lock lets only its key through.
//!
//! A plain breadth-first search never comes back to a cell, but this walk must: it may fetch a key
//! from a dead end and return to the lock. Coming back is only of use with more keys than before.
//!
//! So search over *states*, each a cell together with the keys held there. Think of one copy of
//! the maze for each set of keys, with its own locks open, where picking up a key leads to another
//! copy. No state is worth a second visit, and the first with every key is the nearest.
//!
//! Time and memory: O(2ᵏ · rows · cols) for k keys.
//! Limits: sides up to 300 (the judge stops at 30), and any of the keys `a` to `f`, once each.
//!
//! Practise next: Marble Escape 2 (Baekjoon 13460), then Cleaning Robot (Baekjoon 4991).

use grid_io::Grid;
use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let maze = Grid::from_rows(grid.into_iter().map(String::into_bytes).collect());
        fewest_moves(&maze).unwrap_or(-1)
    }
}

/// A set of keys, with bit 0 for `a`.
type Keys = usize;

fn fewest_moves(maze: &Grid<u8>) -> Option<i32> {
    let start = maze.position(|&cell| cell == b'@')?;
    let all_keys = maze.cells().iter().fold(0, |keys, &cell| pick_up(keys, cell));
    let mut seen = vec![Grid::new(maze.size(), false); all_keys + 1];
    seen[0][start] = true;
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((pos, keys, moves)) = queue.pop_front() {
        if keys == all_keys {
            return Some(moves);
        }
        for next in pos.neighbours() {
            let Some(&cell) = maze.get(next) else { continue };
            let held = pick_up(keys, cell);
            if can_enter(keys, cell) && !seen[held][next] {
                seen[held][next] = true;
                queue.push_back((next, held, moves + 1));
            }
        }
    }
    None
}

fn pick_up(keys: Keys, cell: u8) -> Keys {
    match cell {
        b'a'..=b'f' => keys | (1 << (cell - b'a')),
        _ => keys,
    }
}

fn can_enter(keys: Keys, cell: u8) -> bool {
    match cell {
        b'#' => false,
        b'A'..=b'F' => keys & (1 << (cell - b'A')) != 0,
        _ => true,
    }
}

fn is_maze(rows: &[String]) -> bool {
    let cells = rows.concat();
    cells.contains('@') && "@abcdef".chars().all(|symbol| cells.matches(symbol).count() <= 1)
}

struct Solution;
leetcode::main!(Solution::shortest_path_all_keys(
    grid in leetcode::such_that(
        leetcode::grid(300, ".#@abcdefABCDEF"),
        "one `@`, and no key twice",
        is_maze,
    )
));
