//! # Grid 2 (AtCoder Educational DP, Y)
//!
//! The grid is too large to store, but it has few walls, and with none in the way C(r + c, r)
//! paths go r cells down and c right. Call a path to a wall *clean* if it meets no wall before.
//! Every other path to that wall has exactly one first wall, so
//!
//! clean(w) = paths(start, w) − Σ clean(v) · paths(v, w), over the walls v before w.
//!
//! Sorted order puts each such v before w. Treat the goal as a last wall, and that is the answer.
//!
//! Time: O(n² + rows + cols) for n walls. Memory: O(n + rows + cols).
//! Limits: sides up to 10⁶ and 30,000 walls (the judge stops at 10⁵ and 3000).

use grid_io::{Input, Output, Pos, Result, Size};

const MOD: u64 = 1_000_000_007;
const START: Pos = Pos::new(0, 0);

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("H", 1..=1_000_000)?, input.int("W", 1..=1_000_000)?);
    let goal = Pos::new(size.rows as i32 - 1, size.cols as i32 - 1);
    let count = input.int("N", 0..=30_000)?;
    let walls = input.list(count, |input| match (input.place()?, input.pos(size, 1)?) {
        (place, wall) if wall == START || wall == goal => {
            Err(place.error("a wall is on the start or the goal"))
        }
        (_, wall) => Ok(wall),
    })?;
    output.line(count_paths(walls, goal))
}

fn count_paths(mut walls: Vec<Pos>, goal: Pos) -> u64 {
    let open = OpenGrid::new((goal.row + goal.col) as usize);
    walls.sort_unstable();
    walls.push(goal);
    let mut clean = Vec::new();
    for &wall in &walls {
        let before = walls.iter().zip(&clean).filter(|(first, _)| first.col <= wall.col);
        let blocked: u64 = before.map(|(&first, ways)| ways * open.paths(first, wall) % MOD).sum();
        clean.push((open.paths(START, wall) + MOD - blocked % MOD) % MOD);
    }
    clean[clean.len() - 1]
}

/// Counts paths where there are no walls.
struct OpenGrid {
    factorial: Vec<u64>,
    inverse_factorial: Vec<u64>,
}

impl OpenGrid {
    fn new(longest: usize) -> Self {
        let mut factorial = vec![1; longest + 1];
        let (mut inverse, mut inverse_factorial) = (factorial.clone(), factorial.clone());
        for k in 2..=longest {
            factorial[k] = factorial[k - 1] * k as u64 % MOD;
            // MOD = q·k + r, so 1/k = −q/r, and r is smaller than k.
            inverse[k] = (MOD - MOD / k as u64) * inverse[MOD as usize % k] % MOD;
            inverse_factorial[k] = inverse_factorial[k - 1] * inverse[k] % MOD;
        }
        Self { factorial, inverse_factorial }
    }

    fn paths(&self, from: Pos, to: Pos) -> u64 {
        let (down, right) = ((to.row - from.row) as usize, (to.col - from.col) as usize);
        let divisor = self.inverse_factorial[down] * self.inverse_factorial[right] % MOD;
        self.factorial[down + right] * divisor % MOD
    }
}
