use grid_io::{Grid, Input, Output, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_matrix)
        .reference(by_dijkstra)
        .survives_junk()
        .bench("open-100", || nested(&grids::open(100, '0')))
        .bench("serpentine-100", || nested(&grids::serpentine(100, ['0', '1'])))
        .run();
}

fn by_dijkstra(input: &mut Input, output: &mut Output) -> Result<()> {
    let grid = input.arg("grid")?.array(|row| row.array(|cell| cell.int("a cell", 0..=1)))?;
    let last = grid.len() - 1;
    let is_clear = |&(row, col): &(usize, usize)| grid[row][col] == 0;
    let around = |i: usize| i.saturating_sub(1)..=last.min(i + 1);
    let moves = naive::cheapest(Some((0, 0)).filter(is_clear), |(row, col)| {
        iproduct!(around(row), around(col)).filter(is_clear).map(|next| (next, 1)).collect()
    });
    output.line(moves.get(&(last, last)).map_or(-1, |&moves| moves as i64 + 1))
}

fn small_matrix(random: &mut Random) -> String {
    let n = random.int(1..=8);
    nested(&random.grid(Size::new(n, n), "01"))
}

fn nested(grid: &Grid<char>) -> String {
    format!("[[{}]]\n", grids::text(grid, ",").lines().join("],["))
}
