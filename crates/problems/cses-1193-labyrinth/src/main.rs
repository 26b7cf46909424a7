//! # Labyrinth (CSES 1193)
//!
//! Print a shortest path from A to B through a grid with walls.
//!
//! Breadth-first search reaches cells in order of distance, one ring after another, so the step by
//! which it first reaches a cell lies on a shortest path. Mark the cell at that moment. If it were
//! marked only when its own turn came, it would join the ring once for each shortest path to it,
//! and on open floor their number grows exponentially.
//!
//! A path can have over half a million moves, so a cell cannot hold a copy of its own. It holds one
//! step: the way back. The usual search starts at A, follows those steps from B, and reverses them.
//! This one starts at B, so the steps from A spell the path in the right order.
//!
//! Time and memory: O(rows · cols). Limits: 100 million cells (the judge stops at 1000 by 1000).
//!
//! Practise next: Rotting Oranges (LeetCode 994), then Monsters (CSES 1194).

use grid_io::{Dir, Grid, Input, Output, Pos, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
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
    let mut search = read(input)?;
    while !search.is_over() {
        search.spread();
    }
    let path: String = search.path().into_iter().map(Dir::letter).collect();
    if path.is_empty() {
        output.line("NO")
    } else {
        writeln!(output, "YES\n{}\n{path}", path.len())
    }
}

pub fn read(input: &mut Input) -> Result<Search> {
    let size = input.size()?;
    let (map, [start, goal]) = input.marked_grid(size, &LEGEND, ["A", "B"])?;
    Ok(Search { map, start, ring: vec![goal], old_ring: Vec::new() })
}

pub struct Search {
    pub map: Grid<Cell>,
    pub start: Pos,
    /// The farthest cells reached, which are all equally far from the goal.
    pub ring: Vec<Pos>,
    /// Kept only so that its memory is used again.
    old_ring: Vec<Pos>,
}

impl Search {
    pub fn is_over(&self) -> bool {
        self.ring.is_empty() || self.map[self.start] != Cell::Unseen
    }

    /// Moves the ring one step outwards.
    pub fn spread(&mut self) {
        std::mem::swap(&mut self.ring, &mut self.old_ring);
        self.ring.clear();
        for &pos in &self.old_ring {
            for dir in Dir::ALL {
                if let Some(cell @ Cell::Unseen) = self.map.get_mut(pos + dir) {
                    *cell = Cell::Leads(dir.back());
                    self.ring.push(pos + dir);
                }
            }
        }
    }

    /// The moves from the start to the goal, or none if the start was not reached.
    pub fn path(&self) -> Vec<Dir> {
        let (mut pos, mut path) = (self.start, Vec::new());
        while let Cell::Leads(dir) = self.map[pos] {
            path.push(dir);
            pos += dir;
        }
        path
    }
}
