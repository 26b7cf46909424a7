//! # Grid Puzzle II (CSES 2131)
//!
//! Mark a given number of cells in each row and column, so that they hold the most coins.
//!
//! Taking the richest cell first can force poor ones later, so marks must be able to move. The
//! network of Grid Puzzle I allows that. Give each cell's pipe a price: minus its coins. Taking
//! water back returns the price. We want the greatest flow that costs the least.
//!
//! Send each unit along the *cheapest* path that has room. The flow is then always the cheapest of
//! its size: any flow with one unit more differs from it by a path and some loops, and a loop that
//! saved money could have been used before. Prices can be negative, so Dijkstra's algorithm alone
//! will not do. Use that of Bellman and Ford: whenever a node gets cheaper, look at its pipes
//! again.
//!
//! Time: O(n⁵) at worst, for n² searches that each cross n² pipes up to n times. A few crossings
//! are usual. Memory: O(n²). Limits: the judge's.
//!
//! Practise next: Grid Coloring II (CSES 3312).

use grid_io::{Grid, Input, Output, Result, Size};
use std::collections::VecDeque;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.int("n", 1..=50)?;
    let mut read_counts = || input.list(side, |input| input.int("a count", 0..=side));
    let (rows, cols) = (read_counts()?, read_counts()?);
    let coins = input.grid_of(Size::new(side, side), |input| input.int("coins", 0..=1000))?;
    let Some(marks) = best_marking(&rows, &cols, &coins) else { return output.int(-1) };
    output.int(coins.iter().filter(|&(pos, _)| marks[pos]).map(|(_, coins)| coins).sum::<i32>())?;
    output.grid(&marks.map(|&is_marked| if is_marked { 'X' } else { '.' }), "")
}

fn best_marking(rows: &[usize], cols: &[usize], coins: &Grid<i32>) -> Option<Grid<bool>> {
    // The nodes are the rows, then the columns, then these two.
    let side = rows.len();
    let (source, sink) = (2 * side, 2 * side + 1);
    let mut network = Network::new(sink + 1);
    for line in 0..side {
        network.add_pipe(source, line, rows[line], 0);
        network.add_pipe(side + line, sink, cols[line], 0);
    }
    for (pos, coins) in coins.iter() {
        network.add_pipe(pos.row as usize, side + pos.col as usize, 1, -coins);
    }

    let mut flow = 0;
    while network.send_one(source, sink) {
        flow += 1;
    }
    let is_marked = |row: i32, col: i32| network.room[row as usize][side + col as usize] == 0;
    let fits = [rows, cols].iter().all(|counts| counts.iter().sum::<usize>() == flow);
    fits.then(|| Grid::from_fn(coins.size(), |pos| is_marked(pos.row, pos.col)))
}

/// Two nodes have at most one pipe between them.
struct Network {
    /// By the node that the water leaves and the node that it enters.
    room: Vec<Vec<usize>>,
    /// For each node, the other end and the price of every way out that has room.
    exits: Vec<Vec<(usize, i32)>>,
}

impl Network {
    fn new(nodes: usize) -> Self {
        Self { room: vec![vec![0; nodes]; nodes], exits: vec![Vec::new(); nodes] }
    }

    fn add_pipe(&mut self, from: usize, to: usize, room: usize, price: i32) {
        if self.room[from][to] == 0 && room > 0 {
            self.exits[from].push((to, price));
        }
        self.room[from][to] += room;
    }

    /// Sends one unit along the cheapest path, if there is a path.
    fn send_one(&mut self, source: usize, sink: usize) -> bool {
        let came_by = self.cheapest_paths(source);
        let mut to = sink;
        while let Some((from, price)) = came_by[to] {
            self.room[from][to] -= 1;
            if self.room[from][to] == 0 {
                self.exits[from].retain(|&(end, _)| end != to);
            }
            self.add_pipe(to, from, 1, -price);
            to = from;
        }
        to == source
    }

    /// For each node in reach, the node before it on a cheapest path, and the price from there.
    fn cheapest_paths(&self, source: usize) -> Vec<Option<(usize, i32)>> {
        let nodes = self.exits.len();
        let (mut cost, mut came_by) = (vec![i32::MAX; nodes], vec![None; nodes]);
        let (mut queue, mut is_waiting) = (VecDeque::from([source]), vec![false; nodes]);
        cost[source] = 0;
        while let Some(from) = queue.pop_front() {
            is_waiting[from] = false;
            let so_far = cost[from];
            for &(to, price) in &self.exits[from] {
                if so_far + price < cost[to] {
                    cost[to] = so_far + price;
                    came_by[to] = Some((from, price));
                    if !is_waiting[to] {
                        is_waiting[to] = true;
                        queue.push_back(to);
                    }
                }
            }
        }
        came_by
    }
}
