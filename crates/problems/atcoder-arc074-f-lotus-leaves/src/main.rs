//! # Lotus Leaves (AtCoder ARC074 F)
//!
//! Take away the fewest leaves so that a frog, which jumps along rows and columns, cannot reach the
//! goal.
//!
//! There are far too many sets of leaves to try. Look at the *lines* instead: the rows and the
//! columns. The frog moves freely along a line, and needs a leaf only to change from a row to a
//! column, or back. So the lines are the nodes of a graph, and each leaf is an edge between its row
//! and its column. We must cut the start's two lines off from the goal's two with the fewest edges.
//! That is a *minimum cut*. If the start and the goal share a line, there is none.
//!
//! Find as many routes as possible that share no leaf. This is a maximum flow, as in Grid Puzzle I,
//! where each leaf carries one unit in either direction. Each route must lose a leaf, so no cut is
//! smaller. When no more can be sent, take the lines that the search still reaches. Each leaf
//! between them and the rest carries a route outwards, and none carries one back. So those leaves
//! are a cut, with just one leaf for each route.
//!
//! Time: O((H + W)³), since each of fewer than H + W routes takes one search. Memory: O((H + W)²).
//!
//! Practise next: Grid Puzzle II (CSES 2131), where the flow also has a cost.

use grid_io::{Grid, Input, Output, Pos, Result, Size};
use std::collections::VecDeque;

/// The start and the goal cannot be taken away. Each is a pair of lines, and needs no edge.
const LEGEND: [(u8, bool); 4] = [(b'.', false), (b'o', true), (b'S', false), (b'T', false)];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("H", 2..=100)?, input.int("W", 2..=100)?);
    let (leaves, [start, goal]) = input.marked_grid(size, &LEGEND, ["S", "T"])?;
    match fewest_leaves(&leaves, start, goal) {
        Some(count) => output.line(count),
        None => output.line(-1),
    }
}

fn fewest_leaves(leaves: &Grid<bool>, start: Pos, goal: Pos) -> Option<usize> {
    if start.row == goal.row || start.col == goal.col {
        return None;
    }
    // The rows are numbered first, and then the columns.
    let Size { rows, cols } = leaves.size();
    let lines_of = |pos: Pos| [pos.row as usize, rows + pos.col as usize];
    let mut room = vec![vec![0; rows + cols]; rows + cols];
    for [row, col] in leaves.size().positions().filter(|&pos| leaves[pos]).map(lines_of) {
        room[row][col] = 1;
        room[col][row] = 1;
    }

    let mut routes = 0;
    while let Some(route) = find_route(&room, lines_of(start), lines_of(goal)) {
        for (from, to) in route {
            room[from][to] -= 1;
            room[to][from] += 1;
        }
        routes += 1;
    }
    Some(routes)
}

/// The edges of a route that has `room`, by breadth-first search. They are listed from its end.
fn find_route(
    room: &[Vec<u8>],
    starts: [usize; 2],
    goals: [usize; 2],
) -> Option<Vec<(usize, usize)>> {
    let mut came_from = vec![None; room.len()];
    let mut queue = VecDeque::from(starts);
    while let Some(line) = queue.pop_front() {
        for (next, from) in came_from.iter_mut().enumerate() {
            if room[line][next] > 0 && from.is_none() && !starts.contains(&next) {
                *from = Some(line);
                queue.push_back(next);
            }
        }
    }
    let mut line = goals.into_iter().find(|&goal| came_from[goal].is_some())?;
    let mut route = Vec::new();
    while let Some(from) = came_from[line] {
        route.push((from, line));
        line = from;
    }
    Some(route)
}
