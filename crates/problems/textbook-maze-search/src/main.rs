//! # Maze Search with a Stack
//!
//! Print the cells that a search with a stack visits, and say whether it finds an exit.
//!
//! Pop a cell and print it. Unless it is an exit, mark it as passed and push its unpassed
//! neighbours: up, down, left, right. The stack holds the turnings not yet taken, so when it runs
//! empty every reachable cell has been passed and there is no way out.
//!
//! The book marks a cell when it is popped, not when it is pushed, and never skips a popped cell.
//! So a cell is pushed once by each neighbour that sees it unpassed, and every copy is printed
//! unless an exit is popped first. We keep that, byte for byte.
//!
//! The search is linear all the same. By the time that a cell is popped again, all that its first
//! pop pushed has been popped too, because that lay above it on the stack. So its neighbours are
//! all passed, and it pushes nothing. Only a first pop pushes, and at most four cells.
//!
//! Time and memory: O(rows · cols).
//! Limits: 100 million cells (the statement stops at 500 by 500). Rows may be spaced, and `E` and
//! `X` may be capitals.
//!
//! Practise next: Counting Rooms (CSES 1192), then Labyrinth (CSES 1193).

use grid_io::{Dir, Grid, Input, Output, Pos, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Path,
    Exit,
    Wall,
    Passed,
}

const LEGEND: [(u8, Cell); 6] = [
    (b'0', Cell::Path),
    (b'1', Cell::Wall),
    (b'e', Cell::Path),
    (b'E', Cell::Path),
    (b'x', Cell::Exit),
    (b'X', Cell::Exit),
];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut search = read(input)?;
    search.try_for_each(|pos| print(pos, output))?;
    output.line(if search.escaped { "Maze Search Success" } else { "Maze Search Fail" })
}

pub fn read(input: &mut Input) -> Result<Search> {
    let size = input.size()?;
    let (maze, [entrance]) = input.marked_grid(size, &LEGEND, ["eE"])?;
    Ok(Search { maze, stack: vec![entrance], escaped: false })
}

/// The search at work: an iterator over the cells that it pops.
pub struct Search {
    pub maze: Grid<Cell>,
    pub stack: Vec<Pos>,
    pub escaped: bool,
}

impl Iterator for Search {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.escaped {
            return None;
        }
        let pos = self.stack.pop()?;
        self.escaped = self.maze[pos] == Cell::Exit;
        if !self.escaped {
            self.maze[pos] = Cell::Passed;
            for dir in [Dir::North, Dir::South, Dir::West, Dir::East] {
                if let Some(Cell::Path | Cell::Exit) = self.maze.get(pos + dir) {
                    self.stack.push(pos + dir);
                }
            }
        }
        Some(pos)
    }
}

fn print(pos: Pos, output: &mut Output) -> Result<()> {
    output.bytes(b"(")?;
    output.int_then(pos.row, b", ")?;
    output.int_then(pos.col, b")\n")
}
