use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_maze)
        .reference(by_straight_runs)
        .survives_junk()
        .bench("open-1000", || across(grids::open(1000, '.')))
        .bench("random-1000", || scattered(1000))
        .bench_with_reference("random-300", || scattered(300))
        .bench("hidden-goal-1000", || hidden_goal(1000))
        .bench("staircases-1000", || staircases(1000))
        .bench_with_reference("staircases-400", || staircases(400))
        .scaling("side", [200, 400, 800], scattered)
        .run();
}

/// With no headings: one move is a straight run of any length.
fn by_straight_runs(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start, goal) = (input.pos(size, 1)?, input.pos(size, 1)?);
    let maze = input.byte_grid(size)?;
    let runs = |from: Pos| {
        let mut ends = Vec::new();
        for side in 0..4 {
            let mut pos = naive::sides(from)[side];
            while maze.get(pos) == Some(&b'.') {
                ends.push((pos, 1));
                pos = naive::sides(pos)[side];
            }
        }
        ends
    };
    output.int(naive::cheapest([start], runs)[&goal] - 1)
}

fn small_maze(random: &mut Random) -> String {
    let size = Size::new(random.int(2..=9), random.int(2..=9));
    let (start, mut maze) = (random.pos(size), random.grid(size, ".#"));
    maze[start] = '.';
    maze[size.wrap(start + Pos::new(0, if start.col == 0 { 1 } else { -1 }))] = '.';
    let reached = naive::distances(&maze.map(|&cell| cell == '.'), [start]);
    let goal = random.pick(&reached.into_keys().filter(|&pos| pos != start).collect_vec());
    text(&maze, [start, goal])
}

fn scattered(side: usize) -> String {
    across(Random::new(1).scatter(Size::new(side, side), ".#", 0.2))
}

/// The whole open floor comes before the goal. Looking from each cell to the walls takes n³ steps.
fn hidden_goal(side: usize) -> String {
    let mut maze = grids::open(side, '.');
    for (pos, &cell) in grids::spiral(11, ['#', '.']).iter() {
        maze[pos + Pos::new(1, 1)] = cell;
    }
    text(&maze, [maze.size().last(), Pos::new(6, 6)])
}

/// One corridor that turns in nearly every cell, and fills two thirds of the maze. Every third
/// diagonal is a wall, with a gap at alternate ends. `side` is one more than a multiple of 3.
fn staircases(side: usize) -> String {
    let last = side as i32 - 1;
    let maze =
        Grid::from_fn(Size::new(side, side), |Pos { row, col }| match (last + row - col) % 6 {
            2 if row.min(col) != 0 => '#',
            5 if row.max(col) != last => '#',
            _ => '.',
        });
    text(&maze, [Pos::new(0, last), Pos::new(last, 0)])
}

/// From corner to corner. Both are cleared, so that neither is shut in.
fn across(mut maze: Grid<char>) -> String {
    let last = maze.size().last();
    for pos in Size::new(5, 5).positions() {
        maze[pos] = '.';
        maze[last - pos] = '.';
    }
    text(&maze, [Pos::new(0, 0), last])
}

fn text(maze: &Grid<char>, ends: [Pos; 2]) -> String {
    let ends = ends.iter().map(|pos| format!("{} {}\n", pos.row + 1, pos.col + 1)).join("");
    format!("{} {}\n{ends}{}", maze.size().rows, maze.size().cols, grids::text(maze, ""))
}
