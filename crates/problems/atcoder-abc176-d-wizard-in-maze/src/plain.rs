//! # Wizard in Maze (AtCoder ABC176 D), by 0-1 BFS
//!
//! Cross a maze with the fewest warps, where walking is free and a warp stays in a 5 by 5 block.
//!
//! Moves have different costs, so this is a task for Dijkstra's algorithm. With only the costs 0
//! and 1, its heap can be a deque: a free move goes to the front and a warp to the back, so the
//! deque stays sorted, and the first time that a cell comes off it is the cheapest.
//!
//! A cell is not finished when it goes on the deque. A warp may put it there, and a free walk may
//! reach it afterwards. So keep each cell's best cost, and add the cell again when that falls.
//!
//! Time and memory: O(rows · cols). Limits: 100 million cells (the judge stops at 1000 by 1000).
//!
//! Practise next: Maze Challenge with Lack of Sleep (AtCoder Typical 90 043), then Labyrinth
//! (Codeforces 1063B).

use grid_io::{Grid, Input, Output, Pos, Result};
use itertools::iproduct;
use std::collections::VecDeque;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start_place, start) = (input.place()?, input.pos(size, 1)?);
    let (goal_place, goal) = (input.place()?, input.pos(size, 1)?);
    let road = input.grid(size, &[(b'.', true), (b'#', false)])?;
    if !road[start] {
        return Err(start_place.error("the start is a wall"));
    }
    if !road[goal] {
        return Err(goal_place.error("the goal is a wall"));
    }
    output.line(fewest_warps(&road, start, goal).unwrap_or(-1))
}

fn fewest_warps(road: &Grid<bool>, start: Pos, goal: Pos) -> Option<i32> {
    let jumps: Vec<Pos> = iproduct!(-2..=2, -2..=2).map(|(row, col)| Pos::new(row, col)).collect();
    // Nothing improves on a wall's cost of 0, so no move enters one.
    let mut best = road.map(|&is_road| if is_road { i32::MAX } else { 0 });
    best[start] = 0;
    let mut deque = VecDeque::from([(start, 0)]);
    while let Some((pos, warps)) = deque.pop_front() {
        if pos == goal {
            return Some(warps);
        }
        // A cheaper way here was found while this one waited.
        if warps > best[pos] {
            continue;
        }
        for next in pos.neighbours() {
            if best.get(next).is_some_and(|&old| warps < old) {
                best[next] = warps;
                deque.push_front((next, warps));
            }
        }
        for &jump in &jumps {
            let next = pos + jump;
            if best.get(next).is_some_and(|&old| warps + 1 < old) {
                best[next] = warps + 1;
                deque.push_back((next, warps + 1));
            }
        }
    }
    None
}
