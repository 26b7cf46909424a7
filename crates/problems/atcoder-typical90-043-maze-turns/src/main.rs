//! # Maze Challenge with Lack of Sleep (AtCoder Typical 90, 043)
//!
//! Walk through a maze with as few turns as possible.
//!
//! `plain.rs` searches over cells and headings, with steps that cost 0 or 1. But a *run*, a
//! straight stretch of open cells from wall to wall, costs the same from end to end. So search over
//! runs. Every cell lies in two, one across and one upright, and a turn leads from one to the
//! other. All moves then cost 1, and ordinary breadth-first search will do.
//!
//! Round 0 sweeps the two runs through the start. Each later round takes the cells that the last
//! one reached first, and sweeps their other runs. So round k reaches the cells that need k turns.
//! Going back along a run is never of use, so it does not matter from which side we come.
//!
//! A cell needs two flags and no cost, and is swept at most twice. The worst maze has many short
//! runs, because the processor cannot guess where each one ends.
//!
//! Time and memory: O(rows · cols). Limits: sides up to 2000 (the judge stops at 1000).
//!
//! Practise next: Labyrinth (Codeforces 1063B).

use grid_io::{Grid, Input, Output, Pos, Result, Size};

/// Which of a cell's two runs have not been swept. A wall has none.
type Runs = u8;

const ACROSS: Runs = 1;
const UPRIGHT: Runs = 2;
const BOTH: Runs = ACROSS | UPRIGHT;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("H", 1..=2000)?, input.int("W", 1..=2000)?);
    let place = input.place()?;
    let (start, goal) = (input.pos(size, 1)?, input.pos(size, 1)?);
    let open = input.grid(size, &[(b'.', true), (b'#', false)])?;
    if !open[start] || !open[goal] {
        return Err(place.error("the start or the goal is a wall"));
    }
    let turns = fewest_turns(&open, start, goal);
    output.line(turns.ok_or_else(|| place.error("the goal cannot be reached"))?)
}

fn fewest_turns(open: &Grid<bool>, start: Pos, goal: Pos) -> Option<u32> {
    let mut maze = Maze::new(open);
    let (start, goal) = (maze.cell(start), maze.cell(goal));
    maze.sweep(start, ACROSS);
    maze.sweep(start, UPRIGHT);
    let mut corners = vec![0; maze.reached.len()];
    let mut turns = 0;
    while maze.unswept[goal] == BOTH {
        std::mem::swap(&mut corners, &mut maze.reached);
        let count = std::mem::take(&mut maze.count);
        if count == 0 {
            return None;
        }
        for &cell in &corners[..count] {
            let run = maze.unswept[cell as usize];
            if run != 0 {
                maze.sweep(cell as usize, run);
            }
        }
        turns += 1;
    }
    Some(turns)
}

/// The maze inside a border of walls, its cells numbered in reading order.
struct Maze {
    width: usize,
    unswept: Vec<Runs>,
    /// The first `count` are the cells that this round was the first to reach.
    reached: Vec<u32>,
    count: usize,
}

impl Maze {
    fn new(open: &Grid<bool>) -> Self {
        let width = open.size().cols + 1;
        let mut unswept = vec![0; (open.size().rows + 2) * width];
        for (line, row) in unswept.chunks_mut(width).skip(1).zip(open.rows()) {
            for (runs, &is_open) in line.iter_mut().zip(row) {
                *runs = if is_open { BOTH } else { 0 };
            }
        }
        Self { width, unswept, reached: vec![0; open.cells().len() + 1], count: 0 }
    }

    fn cell(&self, pos: Pos) -> usize {
        (pos.row as usize + 1) * self.width + pos.col as usize
    }

    /// Goes from `cell` to both ends of one of its runs.
    fn sweep(&mut self, cell: usize, run: Runs) {
        let step = if run == ACROSS { 1 } else { self.width as isize };
        let (unswept, reached) = (&mut self.unswept[..], &mut self.reached[..]);
        let mut count = self.count;
        for (mut cell, step) in [(cell, step), (cell.wrapping_add_signed(-step), -step)] {
            while unswept[cell] != 0 {
                // Every cell is noted, and kept only if it is new. An `if` would cost more, because
                // the processor cannot guess it.
                reached[count] = cell as u32;
                count += usize::from(unswept[cell] == BOTH);
                unswept[cell] ^= run;
                cell = cell.wrapping_add_signed(step);
            }
        }
        self.count = count;
    }
}
