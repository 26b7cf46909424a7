use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_maze)
        .reference(with_both_budgets)
        .survives_junk()
        .bench("open-2000", || unlimited(grids::open(2000, '.')))
        .bench("spiral-2000", || unlimited(grids::spiral(2000, ['.', '*'])))
        .bench("serpentine-2000", || unlimited(grids::serpentine(2000, ['.', '*'])))
        .bench("tight-budgets-2000", || {
            let maze = Random::new(1).scatter(Size::new(2000, 2000), ".*", 0.25);
            text(maze, Pos::new(1000, 1000), [700, 500])
        })
        // The budgets do not fit in 16 bits, and still run out.
        .bench("large-budgets-2000", || {
            text(grids::serpentine(2000, ['.', '*']), Pos::new(1000, 1000), [300_000, 300_500])
        })
        .bench("random-2000", || {
            unlimited(Random::new(1).scatter(Size::new(2000, 2000), ".*", 0.25))
        })
        .run();
}

/// Every combination of a cell and what is left of each budget.
fn with_both_budgets(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let start = (input.pos(size, 1)?, input.int("x", 0..)?, input.int("y", 0..)?);
    let free = input.grid(size, &[(b'.', true), (b'*', false)])?;
    let states = naive::cheapest([start], |(pos, x, y)| {
        let [up, down, left, right] = naive::sides(pos);
        let moves = [(up, x, y), (down, x, y), (left, x - 1, y), (right, x, y - 1)];
        let allowed = |&(pos, x, y): &_| free.get(pos) == Some(&true) && x >= 0 && y >= 0;
        moves.into_iter().filter(allowed).map(|state| (state, 0)).collect()
    });
    output.line(states.keys().unique_by(|state| state.0).count())
}

fn small_maze(random: &mut Random) -> String {
    // Only a tall maze has several words in a column.
    let size = if random.chance(0.3) { random.size(200, 5) } else { random.size(8, 8) };
    let (start, budgets) = (random.pos(size), [random.int(0..=5), random.int(0..=5)]);
    let maze = if size.rows > 8 {
        let obstacles = random.pick(&[0.01, 0.05, 0.15]);
        random.scatter(size, ".*", obstacles)
    } else {
        random.grid(size, ".*")
    };
    text(maze, start, budgets)
}

fn unlimited(maze: Grid<char>) -> String {
    text(maze, Pos::new(1000, 1000), [1_000_000_000; 2])
}

fn text(mut maze: Grid<char>, start: Pos, [x, y]: [u32; 2]) -> String {
    maze[start] = '.';
    let Size { rows, cols } = maze.size();
    format!(
        "{rows} {cols}\n{} {}\n{x} {y}\n{}",
        start.row + 1,
        start.col + 1,
        grids::text(&maze, "")
    )
}
