use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::iproduct;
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
        .bench("serpentine-1000", || {
            text(grids::serpentine(1000, ['.', '#']), [Pos::new(0, 0), Pos::new(998, 0)])
        })
        .bench_with_reference("stepping-stones-1000", stepping_stones)
        .run();
}

fn by_dijkstra(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start, goal) = (input.pos(size, 1)?, input.pos(size, 1)?);
    let road = input.grid(size, &[(b'.', true), (b'#', false)])?;
    let costs = naive::cheapest([start], |from: Pos| {
        let block = iproduct!(-2..=2, -2..=2).map(|(row, col)| from + Pos::new(row, col));
        let roads = block.filter(|&to| road.get(to) == Some(&true));
        roads.map(|to| (to, usize::from(from.manhattan(to) > 1))).collect()
    });
    output.line(costs.get(&goal).map_or(-1, |&cost| cost as i64))
}

fn small_maze(random: &mut Random) -> String {
    let rows = random.int(1..=16);
    let size = Size::new(rows, random.int(if rows == 1 { 2..=16 } else { 1..=16 }));
    let (ends, walls) = (random.two_positions(size), random.pick(&[0.3, 0.5, 0.6, 0.7, 0.8]));
    text(random.scatter(size, ".#", walls), ends)
}

/// Walling the goal off makes the search visit everything else.
fn unreachable_goal(mut maze: Grid<char>) -> String {
    Size::new(3, 3).positions().for_each(|pos| maze[pos] = '#');
    text(maze, [Pos::new(999, 999), Pos::new(0, 0)])
}

/// Every other cell of every third row, joined at alternate ends. Nearly every move is a warp.
fn stepping_stones() -> String {
    let maze = Grid::from_fn(Size::new(1000, 1000), |Pos { row, col }| match row % 6 {
        0 | 3 if col % 2 == 1 => '.',
        1 if col == 999 => '.',
        4 if col == 1 => '.',
        _ => '#',
    });
    text(maze, [Pos::new(0, 1), Pos::new(999, 1)])
}

fn text(mut maze: Grid<char>, ends: [Pos; 2]) -> String {
    let Size { rows, cols } = maze.size();
    let [start, goal] = ends.map(|pos| {
        maze[pos] = '.';
        format!("{} {}", pos.row + 1, pos.col + 1)
    });
    format!("{rows} {cols}\n{start}\n{goal}\n{}", grids::text(&maze, ""))
}
