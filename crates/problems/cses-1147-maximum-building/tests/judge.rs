use grid_io::{Input, Output, Pos, Result, Size};
use itertools::iproduct;
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(every_rectangle)
        .survives_junk()
        .bench("open-1000", || grids::with_size(&grids::open(1000, '.')))
        .bench("random-1000", || {
            grids::with_size(&Random::new(1).scatter(Size::new(1000, 1000), ".*", 0.2))
        })
        .run();
}

fn every_rectangle(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let empty = input.grid(size, &[(b'.', true), (b'*', false)])?;
    let mut best = 0;
    for (corner, rows, cols) in iproduct!(size.positions(), 1..=size.rows, 1..=size.cols) {
        let is_empty = |offset: Pos| empty.get(corner + offset) == Some(&true);
        if Size::new(rows, cols).positions().all(is_empty) {
            best = best.max(rows * cols);
        }
    }
    output.line(best)
}

fn small_forest(random: &mut Random) -> String {
    let size = random.size(8, 8);
    grids::with_size(&random.grid(size, ".*"))
}
