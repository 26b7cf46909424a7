//! # Grid Puzzle I (CSES 2432)
//!
//! Mark cells so that each row and each column has a given number of marks.
//!
//! Marking any free cell whose row and column both want more can get stuck. A more careful greedy
//! works: take the rows one by one, and mark the columns that still want the most. If a right
//! marking uses column q in this row where the greedy takes p, then p wants at least as much as q.
//! So some later row has p and not q, and the two rows can trade. That takes O(n² log n).
//!
//! But the trade fails once cells are forbidden or have prices, so here is the method that lasts:
//! move earlier marks, by *maximum flow*. Let water run from a source to the rows, from rows to
//! columns, and from the columns to a sink. The pipe to a row holds as much as that row wants, and
//! so does the pipe from a column. A cell is a pipe of size 1 from its row to its column. A marking
//! is then just a flow that fills all the pipes at both ends.
//!
//! To find the greatest flow, send one unit at a time along any path that has room. Sending water
//! through a pipe makes room in the other direction, so a later path can take it back: this is the
//! moving of a mark. When no path is left, all the pipes that leave the part in reach are full, so
//! no flow can be greater.
//!
//! Time: O(n⁴), a search of n² pipes for each of n² units. Memory: O(n²).
//! Limits: n up to 100 (the judge stops at 50).
//!
//! Practise next: Lotus Leaves (AtCoder ARC074 F), then Grid Puzzle II (CSES 2131).

use grid_io::{Grid, Input, Output, Result, Size};

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.int("n", 1..=100)?;
    let mut read_counts = || input.list(side, |input| input.int("a count", 0..=side));
    let (rows, cols) = (read_counts()?, read_counts()?);
    match marking(&rows, &cols) {
        Some(marks) => output.grid(&marks, ""),
        None => output.int(-1),
    }
}

fn marking(rows: &[usize], cols: &[usize]) -> Option<Grid<char>> {
    let (mut network, mut flow) = (Network::new(rows, cols), 0);
    while network.send_one() {
        flow += 1;
    }
    let fits = [rows, cols].iter().all(|counts| counts.iter().sum::<usize>() == flow);
    fits.then(|| network.marks())
}

/// Its nodes are the rows, then the columns, then the source and the sink.
pub struct Network {
    side: usize,
    /// By the node that the water leaves and the node that it enters.
    room: Vec<Vec<usize>>,
}

impl Network {
    pub fn new(rows: &[usize], cols: &[usize]) -> Self {
        let side = rows.len();
        let (source, sink) = (2 * side, 2 * side + 1);
        let mut room = vec![vec![0; sink + 1]; sink + 1];
        for line in 0..side {
            room[source][line] = rows[line];
            room[line][side..2 * side].fill(1);
            room[side + line][sink] = cols[line];
        }
        Self { side, room }
    }

    /// Says whether there was a path.
    pub fn send_one(&mut self) -> bool {
        let (source, sink) = (2 * self.side, 2 * self.side + 1);
        send_from(&mut self.room, source, sink, &mut vec![false; sink + 1])
    }

    /// A cell is marked if its pipe is full.
    pub fn marks(&self) -> Grid<char> {
        Grid::from_fn(Size::new(self.side, self.side), |pos| {
            let is_full = self.room[pos.row as usize][self.side + pos.col as usize] == 0;
            if is_full { 'X' } else { '.' }
        })
    }
}

/// Looks for a path with room from `node` to `sink`, depth first, and sends one unit along it.
fn send_from(room: &mut [Vec<usize>], node: usize, sink: usize, seen: &mut [bool]) -> bool {
    if node == sink {
        return true;
    }
    seen[node] = true;
    // From the last node, so that the sink is tried first.
    for next in (0..room.len()).rev() {
        if room[node][next] > 0 && !seen[next] && send_from(room, next, sink, seen) {
            room[node][next] -= 1;
            room[next][node] += 1;
            return true;
        }
    }
    false
}
