//! # Labyrinth (CSES 1193)
//!
//! Breadth-first search reaches cells in order of distance, so the step by which it first reaches
//! a cell lies on a shortest path. Search from B and note in each cell the way back. Following
//! those notes from A then spells the path in the right order, with nothing to reverse.
//!
//! Time and memory: O(rows · cols). Limits: 100 million cells (the judge stops at 1000 by 1000).

use grid_io::{Dir, Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Wall,
    Unseen,
    /// The next step towards the goal.
    Leads(Dir),
    Goal,
}

const LEGEND: [(u8, Cell); 4] =
    [(b'.', Cell::Unseen), (b'#', Cell::Wall), (b'A', Cell::Unseen), (b'B', Cell::Goal)];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (map, [start, goal]) = input.marked_grid(size, &LEGEND, ["A", "B"])?;
    match shortest_path(map, start, goal) {
        Some(path) => output.line(format_args!("YES\n{}\n{path}", path.len())),
        None => output.line("NO"),
    }
}

fn shortest_path(mut map: Grid<Cell>, start: Pos, goal: Pos) -> Option<String> {
    let mut queue = VecDeque::from([goal]);
    while map[start] == Cell::Unseen {
        let pos = queue.pop_front()?;
        for dir in Dir::ALL {
            if let Some(cell @ Cell::Unseen) = map.get_mut(pos + dir) {
                *cell = Cell::Leads(dir.back());
                queue.push_back(pos + dir);
            }
        }
    }
    let (mut pos, mut path) = (start, String::new());
    while let Cell::Leads(dir) = map[pos] {
        path.push(dir.letter());
        pos = pos + dir;
    }
    Some(path)
}
