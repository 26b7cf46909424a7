//! # Cleaning Robot (Baekjoon 4991)
//!
//! Between one dirty cell and the next the robot takes a shortest path, so only the order of the
//! dirty cells is left to choose. A breadth-first search from each gives their distances. The rest
//! is a travelling salesman who need not return: the best way to clean a set of cells and end on
//! one of them extends the best way to clean the set without it.
//!
//! Time: O(d · cells + d² · 2^d) a room, for d dirty cells. Memory: O(cells + d · 2^d).
//! Limits: 100 million cells and 16 dirty ones (the judge stops at 20 by 20, and 10).

use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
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
        let (place, cols) = (input.place()?, input.int("the width", 0..=100_000_000)?);
        if cols == 0 {
            return input.int("the closing height", 0..=0).map(drop);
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
    let between =
        dirty.iter().map(|&from| distances(room, from, dirty)).collect::<Option<Vec<_>>>()?;
    let count = dirty.len();
    let members = |set: usize| (0..count).filter(move |cell| set >> cell & 1 == 1);
    // The fewest moves that clean a set of cells, by that set and the cell cleaned last.
    let mut best = vec![[0; MAX_DIRTY]; 1 << count];
    for (set, last) in iproduct!(1..best.len(), 0..count).filter(|(set, last)| set >> last & 1 == 1)
    {
        let rest = set ^ (1 << last);
        let ways = members(rest).map(|previous| best[rest][previous] + between[previous][last]);
        best[set][last] = ways.min().unwrap_or(first[last]);
    }
    Some(best[best.len() - 1][..count].iter().copied().min().unwrap_or(0))
}

/// How far each of `targets` is from `start`, if all can be reached.
fn distances(room: &Grid<Cell>, start: Pos, targets: &[Pos]) -> Option<Vec<i32>> {
    let mut distance = Grid::new(room.size(), None);
    distance[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((pos, moves)) = queue.pop_front() {
        for next in pos.neighbours() {
            if distance.get(next) == Some(&None) && room[next] != Cell::Furniture {
                distance[next] = Some(moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    targets.iter().map(|&target| distance[target]).collect()
}
