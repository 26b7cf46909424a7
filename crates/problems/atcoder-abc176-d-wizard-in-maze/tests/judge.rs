use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_maze)
        .reference(by_dijkstra)
        .survives_junk()
        .bench("open-1000", || unreachable_goal(grids::open(1000, '.')))
        .bench("checkerboard-1000", || unreachable_goal(grids::checkerboard(1000, ['.', '#'])))
        .bench("random-1000", || {
            unreachable_goal(Random::new(1).scatter(Size::new(1000, 1000), ".#", 0.4))
        })
        .run();
}

fn by_dijkstra(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start, goal) = (input.pos(size, 1)?, input.pos(size, 1)?);
    let road = input.grid(size, &[(b'.', true), (b'#', false)])?;
    let costs = naive::cheapest([start], |from: Pos| {
        let price = |to: Pos| match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => Some((to, 0)),
            (0..=2, 0..=2) => Some((to, 1)),
            _ => None,
        };
        size.positions().filter(|&to| road[to]).filter_map(price).collect()
    });
    output.line(costs.get(&goal).map_or(-1, |&cost| cost as i64))
}

fn small_maze(random: &mut Random) -> String {
    let size = Size::new(random.int(1..=8), random.int(2..=8));
    let (ends, walls) = (random.two_positions(size), random.pick(&[0.3, 0.6, 0.8]));
    text(random.scatter(size, ".#", walls), ends)
}

/// Walling the goal off makes the search visit everything else.
fn unreachable_goal(mut maze: Grid<char>) -> String {
    Size::new(3, 3).positions().for_each(|pos| maze[pos] = '#');
    text(maze, [Pos::new(999, 999), Pos::new(0, 0)])
}

fn text(mut maze: Grid<char>, ends: [Pos; 2]) -> String {
    let Size { rows, cols } = maze.size();
    let [start, goal] = ends.map(|pos| {
        maze[pos] = '.';
        format!("{} {}", pos.row + 1, pos.col + 1)
    });
    format!("{rows} {cols}\n{start}\n{goal}\n{}", grids::text(&maze, ""))
}
