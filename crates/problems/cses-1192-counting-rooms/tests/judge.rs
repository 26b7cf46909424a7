use grid_io::{Input, Output, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_map)
        .reference(count_first_cells)
        .survives_junk()
        .bench("open-1000", || grids::with_size(&grids::open(1000, '.')))
        .bench("spiral-1000", || grids::with_size(&grids::spiral(1000, ['.', '#'])))
        .bench("checkerboard-1000", || grids::with_size(&grids::checkerboard(1000, ['.', '#'])))
        .bench("random-1000", || {
            grids::with_size(&Random::new(1).scatter(Size::new(1000, 1000), ".#", 0.35))
        })
        .run();
}

/// Each room has exactly one cell that reaches no earlier cell.
fn count_first_cells(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
    let is_first = |pos| naive::distances(&floor, [pos]).into_keys().min() == Some(pos);
    output.line(size.positions().filter(|&pos| floor[pos] && is_first(pos)).count())
}

fn small_map(random: &mut Random) -> String {
    let size = random.size(6, 6);
    grids::with_size(&random.grid(size, ".#"))
}
