//! # Cleaning Robot (Baekjoon 4991)
//!
//! Find the fewest moves in which a robot visits every dirty cell.
//!
//! Between one dirty cell and the next the robot takes a shortest path, so only the order of the
//! dirty cells is left to choose. A breadth-first search from each gives their distances.
//!
//! Ten cells have 3.6 million orders, and trying them all repeats much work. How the robot can go
//! on depends only on the set of cells that it has cleaned, and on which was last: about 5000
//! possibilities. The best way to clean a set and end on one cell is a way to clean the rest of
//! that set, best for the cell that it ends on, followed by the walk from there.
//!
//! Time: O(d · cells + d² · 2^d) a room, for d dirty cells. Memory: O(cells + d · 2^d).
//! Limits: 100 million cells and 16 dirty ones (the judge stops at 20 by 20, and 10). At both
//! limits at once, 17 searches can each cross the whole room: that can take a minute or two,
//! and 200 MB.
//!
//! Practise next: Runner's Problem (Codeforces 954F), then Counting Tilings (CSES 2181).

use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use std::collections::VecDeque;

const MAX_DIRTY: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Clean,
    Dirty,
    Furniture,
}

const LEGEND: [(u8, Cell); 4] =
    [(b'.', Cell::Clean), (b'*', Cell::Dirty), (b'x', Cell::Furniture), (b'o', Cell::Clean)];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    loop {
        let place = input.place()?;
        let cols = input.int("the width", 0..=100_000_000)?;
        if cols == 0 {
            input.int("the closing height", 0..=0)?;
            return Ok(());
        }
        let size = Size::new(input.int("the height", 1..=100_000_000)?, cols);
        let (room, [robot]) = input.marked_grid(size, &LEGEND, ["o"])?;
        let dirty = size.positions().filter(|&pos| room[pos] == Cell::Dirty).collect_vec();
        if dirty.len() > MAX_DIRTY {
            return Err(place.error(format!("this room has over {MAX_DIRTY} dirty cells")));
        }
        output.line(fewest_moves(&room, robot, &dirty).unwrap_or(-1))?;
        output.flush()?;
    }
}

fn fewest_moves(room: &Grid<Cell>, robot: Pos, dirty: &[Pos]) -> Option<i32> {
    let first = distances(room, robot, dirty)?;
    // A distance is the same both ways, so each cell need only search for those before it.
    let mut to_earlier = Vec::new();
    for (cell, &pos) in dirty.iter().enumerate() {
        to_earlier.push(distances(room, pos, &dirty[..cell])?);
    }
    Some(best_order(&first, |a, b| to_earlier[a.max(b)][a.min(b)]))
}

/// The fewest moves over all the cells, given how far each is as the `first`, and `between` two.
fn best_order(first: &[i32], between: impl Fn(usize, usize) -> i32) -> i32 {
    let count = first.len();
    let members = |set: usize| (0..count).filter(move |cell| set & (1 << cell) != 0);
    let all = (1 << count) - 1;
    // The fewest moves that clean a set of cells, by that set and the cell cleaned last.
    let mut best = vec![[0; MAX_DIRTY]; all + 1];
    for set in 1..=all {
        for last in members(set) {
            let rest = set ^ (1 << last);
            let ways = members(rest).map(|previous| best[rest][previous] + between(previous, last));
            best[set][last] = ways.min().unwrap_or(first[last]);
        }
    }
    members(all).map(|last| best[all][last]).min().unwrap_or(0)
}

/// How far each of the dirty `targets` is from `start`, if all can be reached.
fn distances(room: &Grid<Cell>, start: Pos, targets: &[Pos]) -> Option<Vec<i32>> {
    let mut found = vec![0; targets.len()];
    let mut missing = targets.len();
    // Blocking the cells that have been seen takes less memory than a distance for each.
    let mut room = room.clone();
    room[start] = Cell::Furniture;
    let mut queue = VecDeque::from([(start, 0)]);
    while missing > 0 {
        let (pos, moves) = queue.pop_front()?;
        for next in pos.neighbours() {
            let Some(cell @ (Cell::Clean | Cell::Dirty)) = room.get_mut(next) else { continue };
            if *cell == Cell::Dirty {
                if let Some(target) = targets.iter().position(|&target| target == next) {
                    found[target] = moves + 1;
                    missing -= 1;
                }
            }
            *cell = Cell::Furniture;
            queue.push_back((next, moves + 1));
        }
    }
    Some(found)
}
